/* Saves the map of a sprint as one large picture. */
#ifndef TOMBFALL_CLI_MAP_FILE_H
#define TOMBFALL_CLI_MAP_FILE_H

#include "view/map/sprint_map.h"

/* It is SVG if the path ends in .svg, and else PNG. */
bool map_file_save(const SprintMap *map, const char *path, Problem *problem);

#endif
