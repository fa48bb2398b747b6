/* The effects to play for one tick. */
#ifndef TOMBFALL_VIEW_CUE_LIST_H
#define TOMBFALL_VIEW_CUE_LIST_H

#include "view/sounds.h"

typedef struct {
    Sound sound;
    float pan;       /* -1 is the left wall, 1 the right */
    float gain;      /* 0 to 1 */
    float semitones; /* above the pitch of its file */
} Cue;

/* A sound is there at most once: a mirrored pair is heard on the side of the player who acted. */
typedef struct {
    int count;
    Cue list[SOUND_COUNT];
} Cues;

/* Of two cues for one sound, keeps the louder, or else the first. A silent cue is left out. */
static inline void cue_list_add(Cues *cues, Cue cue) {
    for (int i = 0; i < cues->count; i++) {
        if (cues->list[i].sound == cue.sound) {
            if (cue.gain > cues->list[i].gain) {
                cues->list[i] = cue;
            }
            return;
        }
    }
    if (cue.gain > 0) {
        cues->list[cues->count++] = cue;
    }
}

#endif
