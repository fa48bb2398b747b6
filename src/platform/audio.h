/* The sound device: effects and layered music, through SDL2_mixer.
 *
 * With no device the game is silent: the Audio is NULL, and every function here takes that. The
 * files are decoded on a thread of their own, so a launch does not wait for them. After that,
 * our code allocates nothing. Call from one thread, and open one at a time. */
#ifndef TOMBFALL_PLATFORM_AUDIO_H
#define TOMBFALL_PLATFORM_AUDIO_H

#include "base/problem.h"
#include "view/cues.h"

typedef struct Audio Audio;

/* Starts SDL's audio itself. Fails only for a missing file. */
bool audio_open(Audio **audio, Problem *problem);
void audio_close(Audio *audio);

/* Whether the files are decoded. Effects are dropped until then: SDL2_mixer holds its lock while it
 * decodes, so playing one would stall the game. */
bool audio_ready(Audio *audio);

/* Each from 0 to 100. */
void audio_set_volumes(Audio *audio, int music, int effects);

/* A sound of the screens, from the centre. */
void audio_play(Audio *audio, Sound sound);

/* After each game_step that the player should hear: plays its cues, and sets its mood. */
void audio_follow(Audio *audio, const Game *game, const Events *events);

/* The music glides to it. Until the first mood there is no music. */
void audio_set_mood(Audio *audio, Mood mood);

/* The music fades out, waits where it is, and costs nothing. Effects still play, for the menus. */
void audio_set_paused(Audio *audio, bool paused);

#endif
