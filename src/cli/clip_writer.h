/* Makes a GIF or a video of part of a replay. The game draws the frames and mixes the sound, and
 * ffmpeg, as a separate program, encodes them.
 *
 * Frames are piped to it one at a time, so memory does not grow with the clip's length. */
#ifndef TOMBFALL_CLI_CLIP_WRITER_H
#define TOMBFALL_CLI_CLIP_WRITER_H

#include "cli/studio.h"

typedef enum { CLIP_GIF, CLIP_MP4, CLIP_WEBM, CLIP_FORMAT_COUNT } ClipFormat;

typedef struct {
    ClipFormat format;
    int64_t from, to; /* ticks */
    int scale;
    const char *path;
} ClipRequest;

/* The format that a file's ending names, in any letter case; CLIP_FORMAT_COUNT if none. */
ClipFormat clip_format_of(const char *path);

/* A failure leaves any file at that path as it was. */
bool clip_write(Studio *studio, const ClipRequest *request, Problem *problem);

#endif
