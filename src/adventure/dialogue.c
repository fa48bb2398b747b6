#include "adventure/dialogue.h"

#include "adventure/narration.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 1024, MAX_REPEAT = 999 };

typedef enum {
    VERB_GO,
    VERB_RUN,
    VERB_BREAK,
    VERB_MAKE,
    VERB_LOOK,
    VERB_MAP,
    VERB_HINT,
    VERB_HELP,
    VERB_QUIT,
    VERB_COUNT
} Verb;

/* The verbs up to VERB_MAKE take a direction. */
static const char *const VERBS[VERB_COUNT][4] = {
    [VERB_GO] = {"go", "walk", "move"},
    [VERB_RUN] = {"run", "r"},
    [VERB_BREAK] = {"break", "b", "dig"},
    [VERB_MAKE] = {"make", "build"},
    [VERB_LOOK] = {"look", "l", "inventory", "i"},
    [VERB_MAP] = {"map", "m"},
    [VERB_HINT] = {"hint"},
    [VERB_HELP] = {"help", "h", "?"},
    [VERB_QUIT] = {"x", "quit", "q", "exit"},
};

typedef struct {
    Adventure *adventure;
    FILE *out;
    Verb waiting;  /* the verb that still needs its direction, or VERB_COUNT */
    bool dropping; /* the rest of this line is being ignored */
    bool quit;
} Dialogue;

static bool is_over(const Dialogue *dialogue) {
    return dialogue->quit || dialogue->adventure->status != ADVENTURE_ON ||
           ferror(dialogue->out) != 0;
}

/* The only door that leads on, if the room offers no choice and no warning. Otherwise
 * DOOR_COUNT. */
static Door only_way_on(const Adventure *adventure, Door came) {
    Door onward = DOOR_COUNT;
    for (Door door = 0; door < DOOR_COUNT; door++) {
        unsigned contents = 0;
        Passage passage = adventure_look(adventure, door, &contents);
        if (passage == PASSAGE_WALL || door == door_opposite(came)) {
            continue;
        }
        if (onward != DOOR_COUNT || passage != PASSAGE_ROOM || contents != 0 ||
            adventure->room == ROOM_NONE ||
            rooms_is_one_way(&adventure->rooms, adventure->room, door)) {
            return DOOR_COUNT;
        }
        onward = door;
    }
    return onward;
}

/* Returns whether the player moved. */
static bool go(Dialogue *dialogue, Door door, bool runs) {
    Adventure *adventure = dialogue->adventure;
    unsigned met = 0;
    if (!adventure_move(adventure, door, &met)) {
        fprintf(dialogue->out, "You cannot go %s: %s.\n", DOOR_NAMES[door],
                adventure->room != ROOM_NONE ? "there is a wall" : "the entrance is the only way");
        return false;
    }
    int steps = 1;
    while (runs && met == 0 && adventure->status == ADVENTURE_ON && steps < MAX_REPEAT &&
           (door = only_way_on(adventure, door)) != DOOR_COUNT) {
        adventure_move(adventure, door, &met);
        steps++;
    }
    if (steps > 1) {
        fprintf(dialogue->out, "You follow the passage for %d moves.\n", steps);
    }
    narrate_meeting(dialogue->out, adventure, met);
    if (adventure->status == ADVENTURE_ON) {
        narrate_room(dialogue->out, adventure);
    }
    dialogue->dropping |= (met & ROOM_HAZARDS) != 0;
    return true;
}

static void obey_direction(Dialogue *dialogue, Door door, long times) {
    Verb verb = dialogue->waiting;
    dialogue->waiting = VERB_COUNT;
    if (verb == VERB_BREAK || verb == VERB_MAKE) {
        Attempt attempt = verb == VERB_BREAK ? ATTEMPT_BREAK : ATTEMPT_MAKE;
        Spend spend = adventure_spend(dialogue->adventure, attempt, door);
        narrate_spend(dialogue->out, dialogue->adventure, attempt, door, spend);
        return;
    }
    while (times-- > 0 && !dialogue->dropping && !is_over(dialogue) &&
           go(dialogue, door, verb == VERB_RUN)) {
    }
}

static void obey_verb(Dialogue *dialogue, Verb verb) {
    dialogue->waiting = verb <= VERB_MAKE ? verb : VERB_COUNT;
    dialogue->quit = verb == VERB_QUIT;
    if (verb == VERB_LOOK) {
        narrate_room(dialogue->out, dialogue->adventure);
        narrate_status(dialogue->out, dialogue->adventure);
    } else if (verb == VERB_MAP) {
        narrate_map(dialogue->out, dialogue->adventure);
    } else if (verb == VERB_HINT) {
        narrate_hint(dialogue->out, dialogue->adventure);
    } else if (verb == VERB_HELP) {
        narrate_help(dialogue->out);
    }
}

static Verb verb_named(const char *word) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        for (size_t i = 0; i < 4 && VERBS[verb][i] != NULL; i++) {
            if (strcmp(word, VERBS[verb][i]) == 0) {
                return verb;
            }
        }
    }
    return VERB_COUNT;
}

static Door door_named(const char *word) {
    Door door = 0;
    while (door < DOOR_COUNT && strcmp(word, DOOR_NAMES[door]) != 0 &&
           (word[0] != DOOR_NAMES[door][0] || word[1] != '\0')) {
        door++;
    }
    return door;
}

static void obey(Dialogue *dialogue, const char *word) {
    size_t digits = strspn(word, "0123456789");
    long times = digits > 0 ? strtol(word, NULL, 10) : 1;
    if (verb_named(word) != VERB_COUNT) {
        obey_verb(dialogue, verb_named(word));
    } else if (door_named(word + digits) != DOOR_COUNT && times >= 1 && times <= MAX_REPEAT) {
        obey_direction(dialogue, door_named(word + digits), times);
    } else if (word[strspn(word, "nsew")] == '\0') {
        for (; *word != '\0' && !is_over(dialogue); word++) {
            obey_direction(dialogue, door_named((const char[]){*word, '\0'}), 1);
        }
    } else {
        fputs("Unknown word. Try n, s, e, w, look, map, hint, help, or x to quit.\n",
              dialogue->out);
        dialogue->waiting = VERB_COUNT;
        dialogue->dropping = true;
    }
}

/* Returns the character that ended the word. A word that is too long, or that holds a NUL, comes
 * out as one that the game does not know. */
static int read_word(FILE *in, char word[WORD_SIZE]) {
    size_t length = 0;
    int c = 0;
    while ((c = getc(in)) != EOF && !isspace(c) && c != ',' && c != ';' && c != '.') {
        if (length + 1 < WORD_SIZE) {
            word[length++] = (char)(c == '\0' ? '!' : tolower(c));
        } else {
            word[0] = '!';
        }
        length = length == 3 && memcmp(word, "\xef\xbb\xbf", 3) == 0 ? 0 : length; /* a BOM */
    }
    word[length] = '\0';
    return c;
}

static void play_line(Dialogue *dialogue, FILE *in, bool prompts) {
    dialogue->waiting = VERB_COUNT;
    dialogue->dropping = false;
    int end = 0;
    while (end != '\n' && end != EOF && !is_over(dialogue)) {
        char word[WORD_SIZE];
        end = read_word(in, word);
        fputs(end == EOF && prompts ? "\n" : "", dialogue->out);
        if (word[0] != '\0' && !dialogue->dropping) {
            obey(dialogue, word);
        }
    }
    if (dialogue->waiting != VERB_COUNT) {
        const char *verb = VERBS[dialogue->waiting][0];
        fprintf(dialogue->out, "Say which way, as in: %s east.\n", verb);
    }
    dialogue->quit |= end == EOF;
}

void dialogue_play(Adventure *adventure, FILE *in, FILE *out, bool prompts) {
    Dialogue dialogue = {.adventure = adventure, .out = out};
    narrate_opening(out, adventure);
    narrate_room(out, adventure);
    while (!is_over(&dialogue)) {
        fputs(prompts ? "> " : "", out);
        if (fflush(out) == 0) {
            play_line(&dialogue, in, prompts);
        }
    }
    narrate_ending(out, adventure);
}
