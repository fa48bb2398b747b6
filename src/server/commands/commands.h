/* What each command of tombfall-server does. main.c has the table of them.
 *
 * The organiser's commands open the database themselves, and each change is one transaction, so
 * they work whether or not the server is running. They print a result only once it is stored. */
#ifndef TOMBFALL_SERVER_COMMANDS_COMMANDS_H
#define TOMBFALL_SERVER_COMMANDS_COMMANDS_H

#include "server/commands/line.h"

bool command_serve(const CommandLine *line, Problem *problem);

bool command_race(const CommandLine *line, Problem *problem);
bool command_invite(const CommandLine *line, Problem *problem);
bool command_close(const CommandLine *line, Problem *problem);
bool command_remove(const CommandLine *line, Problem *problem);
bool command_rename(const CommandLine *line, Problem *problem);
bool command_ban(const CommandLine *line, Problem *problem);
bool command_unban(const CommandLine *line, Problem *problem);
bool command_token(const CommandLine *line, Problem *problem);

bool command_list(const CommandLine *line, Problem *problem);
bool command_backup(const CommandLine *line, Problem *problem);

#endif
