/* The one format in which everything is mixed. A frame is a left and a right float. */
#ifndef TOMBFALL_PLATFORM_AUDIO_FORMAT_H
#define TOMBFALL_PLATFORM_AUDIO_FORMAT_H

enum {
    AUDIO_RATE = 32000, /* frames a second */
    AUDIO_BLOCK = 512,  /* the most frames that are mixed at once: 16 ms */
    AUDIO_FRAME_BYTES = 2 * sizeof(float),
};

#endif
