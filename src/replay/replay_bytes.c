#include "replay/replay_bytes.h"

#include "replay/code.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    MAGIC_SIZE = sizeof REPLAY_MAGIC - 1,
    CRC_SIZE = 4,
    HEADER_ROOM = 256,
    WAIT_MAX_SIZE = 4, /* seven bits a byte */
    CHANGE_MAX_SIZE = WAIT_MAX_SIZE + 1,
    PLAYER_SHIFT = 5,
    ENDING_COUNT = 3,
};

static const Status ENDINGS[ENDING_COUNT] = {STATUS_PLAYING, STATUS_FINISHED, STATUS_OVER};

/* Writing. Integers are little-endian. */

static void put(uint8_t **at, int size, uint64_t value) {
    for (int i = 0; i < size; i++) {
        *(*at)++ = (uint8_t)(value >> (8 * i));
    }
}

static void put_text(uint8_t **at, const char *text) {
    while (*text != '\0') {
        put(at, 1, (uint8_t)*text++);
    }
}

static void put_header(uint8_t **at, const Replay *replay) {
    char code[CODE_SIZE];
    code_write(&replay->rules, code);
    put_text(at, REPLAY_MAGIC);
    put(at, 2, REPLAY_FORMAT);
    put(at, 1, strlen(code));
    put_text(at, code);

    const Outcome *outcome = &replay->outcome;
    put(at, 8, (uint64_t)outcome->ticks);
    put(at, 1, outcome->status == ENDINGS[2] ? 2 : outcome->status == ENDINGS[1]);
    put(at, 8, (uint64_t)outcome->depth);
    put(at, 8, (uint64_t)outcome->score);
    put(at, 4, (uint64_t)outcome->deaths);
    put(at, 8, outcome->hash);

    const Claims *claims = &replay->claims;
    put(at, 8, (uint64_t)claims->date);
    put(at, 8, (uint64_t)claims->real_ms);
    put(at, 4, (uint64_t)claims->pauses);
    put(at, 1, (uint64_t)claims->speed);
    put(at, 4, claims->assists);
    put(at, 1, claims->autopilot);

    put(at, 4, replay->change_count);
}

static void put_changes(uint8_t **at, const Replay *replay) {
    int32_t tick = 0;
    for (size_t i = 0; i < replay->change_count; i++) {
        const Change *change = &replay->changes[i];
        uint32_t wait = (uint32_t)(change->tick - tick);
        for (; wait >= 128; wait /= 128) {
            put(at, 1, 128 + wait % 128);
        }
        put(at, 1, wait);
        put(at, 1, (unsigned)change->player << PLAYER_SHIFT | change->input);
        tick = change->tick;
    }
}

bool replay_encode(const Replay *replay, uint8_t **bytes, size_t *size, Problem *problem) {
    size_t plain_room = replay->change_count * CHANGE_MAX_SIZE + 1;
    uLongf packed_size = compressBound((uLong)plain_room);
    uint8_t *plain = malloc(plain_room);
    *bytes = malloc(HEADER_ROOM + 2 * replay->check_count + packed_size + CRC_SIZE);
    uint8_t *at = *bytes;
    bool ok = plain != NULL && at != NULL;
    if (ok) {
        put_header(&at, replay);
        for (size_t i = 0; i < replay->check_count; i++) {
            put(&at, 2, replay->checks[i]);
        }
        uint8_t *plain_end = plain;
        put_changes(&plain_end, replay);
        ok = compress(at, &packed_size, plain, (uLong)(plain_end - plain)) == Z_OK;
    }
    free(plain);
    if (!ok) {
        free(*bytes);
        *bytes = NULL;
        return problem_set(problem, "there is not enough memory to save the replay");
    }
    at += packed_size;
    put(&at, CRC_SIZE, crc32_z(0, *bytes, (size_t)(at - *bytes)));
    *size = (size_t)(at - *bytes);
    return true;
}

/* Reading. Past the end, every value is 0 and `cut` is set. */

typedef struct {
    const uint8_t *at;
    size_t left;
    bool cut;
} Reader;

static uint64_t take(Reader *in, int size) {
    uint64_t value = 0;
    in->cut = in->cut || in->left < (size_t)size;
    for (int i = 0; i < size && !in->cut; i++, in->left--) {
        value |= (uint64_t)*in->at++ << (8 * i);
    }
    return value;
}

static bool damaged(Problem *problem, const char *how) {
    return problem_set(problem, "the replay is damaged: %s", how);
}

/* Leaves the reader on what lies between the format's version and the checksum. */
static bool open_envelope(Reader *in, Problem *problem) {
    const Reader whole = *in;
    if (in->left < MAGIC_SIZE || memcmp(in->at, REPLAY_MAGIC, MAGIC_SIZE) != 0) {
        return problem_set(problem, in->left == 0 ? "it is empty" : "it is not a Tombfall replay");
    }
    if (in->left > REPLAY_MAX_BYTES) {
        return problem_set(problem, "a replay has at most %d bytes", REPLAY_MAX_BYTES);
    }
    take(in, MAGIC_SIZE);
    int format = (int)take(in, 2);
    if (format > REPLAY_FORMAT) {
        return problem_set(problem, "the replay is from a newer version of Tombfall (format %d)",
                           format);
    }
    if (format < REPLAY_FORMAT || in->left < CRC_SIZE) {
        return damaged(problem, "it is cut short");
    }
    in->left -= CRC_SIZE;
    Reader trailer = {.at = in->at + in->left, .left = CRC_SIZE};
    return take(&trailer, CRC_SIZE) == crc32_z(0, whole.at, whole.left - CRC_SIZE) ||
           damaged(problem, "it fails its checksum, so it was changed or cut short");
}

static bool take_rules(Reader *in, Rules *rules, Problem *problem) {
    char code[UINT8_MAX];
    size_t length = (size_t)take(in, 1);
    for (size_t i = 0; i < length; i++) {
        code[i] = (char)take(in, 1);
    }
    if (!code_parse(code, length, rules, problem)) {
        return false;
    }
    const char *fault = rules_check_playable(rules);
    return fault == NULL || damaged(problem, fault);
}

static bool take_header(Reader *in, Replay *replay, Problem *problem) {
    uint64_t ticks = take(in, 8);
    uint64_t ending = take(in, 1);
    Outcome *outcome = &replay->outcome;
    outcome->depth = (int64_t)take(in, 8);
    outcome->score = (int64_t)take(in, 8);
    outcome->deaths = (int64_t)take(in, 4);
    outcome->hash = take(in, 8);

    Claims *claims = &replay->claims;
    claims->date = (int64_t)take(in, 8);
    claims->real_ms = (int64_t)take(in, 8);
    claims->pauses = (int64_t)take(in, 4);
    claims->speed = (int)take(in, 1);
    claims->assists = (uint32_t)take(in, 4);
    claims->autopilot = take(in, 1) != 0;

    replay->change_count = (size_t)take(in, 4);
    if (ticks > REPLAY_MAX_TICKS) {
        return problem_set(problem, "the replay claims %" PRIu64 " ticks; the limit is %d hours",
                           ticks, REPLAY_MAX_HOURS);
    }
    if (replay->change_count > REPLAY_MAX_CHANGES) {
        return problem_set(problem, "the replay claims %zu changes of input; the limit is %d",
                           replay->change_count, REPLAY_MAX_CHANGES);
    }
    replay->check_count = (size_t)(ticks / REPLAY_CHECK_TICKS);
    if (in->cut || in->left < 2 * replay->check_count ||
        replay->change_count > MAX_PLAYERS * ticks) {
        return damaged(problem, "it is too short for the length that it claims");
    }
    if (ending >= ENDING_COUNT || claims->date < 0 || claims->real_ms < 0 ||
        claims->real_ms > REPLAY_MAX_REAL_MS) {
        return damaged(problem, "its header holds an impossible value");
    }
    outcome->ticks = (int64_t)ticks;
    outcome->status = ENDINGS[ending];
    return true;
}

static bool take_changes(Reader *in, Replay *replay) {
    int64_t tick = 0;
    int64_t last_place = -1;
    for (size_t i = 0; i < replay->change_count; i++) {
        uint64_t byte = 128;
        for (int size = 0; byte >= 128 && size < WAIT_MAX_SIZE; size++) {
            byte = take(in, 1);
            tick += (int64_t)(byte % 128) << (7 * size);
        }
        uint8_t both = (uint8_t)take(in, 1);
        uint8_t player = both >> PLAYER_SHIFT;
        int64_t place = tick * MAX_PLAYERS + player;
        if (in->cut || byte >= 128 || tick >= replay->outcome.ticks || place <= last_place ||
            player >= rules_players(&replay->rules)) {
            return false;
        }
        replay->changes[i] =
            (Change){.tick = (int32_t)tick, .player = player, .input = both & INPUT_ALL};
        last_place = place;
    }
    return in->left == 0;
}

static bool take_lists(Reader *in, Replay *replay, Problem *problem) {
    replay->check_room = replay->check_count + 1;
    replay->change_room = replay->change_count + 1;
    replay->checks = malloc(replay->check_room * sizeof(uint16_t));
    replay->changes = malloc(replay->change_room * sizeof(Change));
    uLongf plain_size = (uLongf)(replay->change_room * CHANGE_MAX_SIZE);
    uint8_t *plain = malloc(plain_size);
    if (replay->checks == NULL || replay->changes == NULL || plain == NULL) {
        free(plain);
        return problem_set(problem, "there is not enough memory to load the replay");
    }
    for (size_t i = 0; i < replay->check_count; i++) {
        replay->checks[i] = (uint16_t)take(in, 2);
    }
    uLong used = (uLong)in->left;
    bool ok = uncompress2(plain, &plain_size, in->at, &used) == Z_OK && used == in->left &&
              take_changes(&(Reader){.at = plain, .left = plain_size}, replay);
    free(plain);
    return ok || damaged(problem, "its inputs cannot be read");
}

bool replay_decode(const uint8_t *bytes, size_t size, Replay *replay, Problem *problem) {
    Reader in = {.at = bytes, .left = size};
    *replay = (Replay){0};
    bool ok = open_envelope(&in, problem) && take_rules(&in, &replay->rules, problem) &&
              take_header(&in, replay, problem) && take_lists(&in, replay, problem);
    if (!ok) {
        replay_free(replay);
    }
    return ok;
}
