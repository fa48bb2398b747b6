/* An Ogg Vorbis file that is decoded a block at a time, and loops.
 *
 * Only the decoder is in memory, however long the file is. The file may be mono or stereo, at any
 * rate; what is read is in the format of audio_format.h. */
#ifndef TOMBFALL_PLATFORM_TRACK_H
#define TOMBFALL_PLATFORM_TRACK_H

#include "base/problem.h"

#include <SDL_audio.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

/* The decoder points into itself, so an open track must not be copied. */
typedef struct {
    OggVorbis_File file;
    SDL_AudioStream *converter; /* from the file's rate and channels to the mix's */
    long rate;
    int channels;
    uint64_t length; /* in the file's own frames */
    uint64_t next;   /* the place that follows the last read, in the mix's frames */
} Track;

/* The problem does not name the file. */
bool track_open(Track *track, const char *path, Problem *problem);
void track_close(Track *track);

/* Fills `stereo` with the frames that start `at` frames into the endless loop. Reading on from the
 * last read is cheap, and any other place costs a seek. Fails if the file is damaged there. */
bool track_read(Track *track, uint64_t at, float *stereo, size_t frames);

#endif
