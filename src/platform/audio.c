#include "platform/audio.h"

bool audio_open(Audio **audio, Problem *problem) {
    (void)problem;
    *audio = 0;
    return true;
}
void audio_close(Audio *audio) {
    (void)audio;
}
void audio_set_volumes(Audio *audio, int music, int effects) {
    (void)audio;
    (void)music;
    (void)effects;
}
void audio_play(Audio *audio, Sound sound) {
    (void)audio;
    (void)sound;
}
void audio_follow(Audio *audio, const Game *game, const Events *events) {
    (void)audio;
    (void)game;
    (void)events;
}
void audio_set_mood(Audio *audio, Mood mood) {
    (void)audio;
    (void)mood;
}
void audio_set_paused(Audio *audio, bool paused) {
    (void)audio;
    (void)paused;
}
