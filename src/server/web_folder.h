/* Serves the browser game: the plain files under one folder, and nothing else.
 *
 * No part of a path may start with a dot, and a link must not lead out of the folder. */
#ifndef TOMBFALL_SERVER_WEB_FOLDER_H
#define TOMBFALL_SERVER_WEB_FOLDER_H

#include "server/call.h"

bool web_folder_send(Call *call);

#endif
