/* The organiser's commands that change something. */
#include "files/files.h"
#include "replay/clock_text.h"
#include "server/commands/commands.h"
#include "server/db/players.h"
#include "server/db/races.h"
#include "server/db/runs.h"
#include "server/moment.h"
#include "sim/presets.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { MAX_ATTEMPTS = 1000, MAX_INVITATIONS = 100000 };

typedef struct {
    const CommandLine *line;
    Database *db;
    int64_t now;
    Race race;
    Problem done;        /* the line to print, once the change is stored */
    json_t *invitations; /* to print after it */
} Task;

static void print_result(const Task *task) {
    json_t *result =
        json_pack("{sI sO}", "race", (json_int_t)task->race.id, "invitations", task->invitations);
    if (!line_print_json(task->line, result)) {
        puts(task->done.text);
        for (size_t i = 0; i < json_array_size(task->invitations); i++) {
            puts(json_string_value(json_array_get(task->invitations, i)));
        }
    }
    json_decref(result);
}

static bool carry_out(Task task, bool create, bool (*change)(Task *, Problem *), Problem *problem) {
    char path[PATH_SIZE];
    task.db =
        line_database_path(task.line, create, path, problem) ? database_open(path, problem) : NULL;
    if (task.db == NULL) {
        return false;
    }
    task.now = moment_now_ms() / 1000;
    task.invitations = json_array();
    database_begin(task.db, DATABASE_WRITE);
    bool changed = change(&task, problem);
    bool ok = database_end(task.db, changed, problem) && changed;
    if (ok) {
        print_result(&task);
    }
    json_decref(task.invitations);
    database_close(task.db);
    return ok;
}

/* Races. */

static bool find_race(Task *task, Problem *problem) {
    int64_t id = 0;
    if (!line_number(task->line, OPTION_RACE, 1, INT32_MAX, &id, problem)) {
        return false;
    }
    task->race = races_find(task->db, id);
    return task->race.id != 0 || problem_set(problem, "there is no race %" PRId64, id);
}

static bool add_invitations(Task *task, Problem *problem) {
    int64_t count = 0;
    if (!line_number(task->line, OPTION_INVITATIONS, 1, MAX_INVITATIONS, &count, problem)) {
        return false;
    }
    for (int64_t i = 0; i < count; i++) {
        Secret invitation = races_invite(task->db, task->race.id);
        json_array_append_new(task->invitations, json_string(invitation.text));
    }
    problem_write(&task->done, "race %" PRId64, task->race.id);
    return true;
}

static bool read_rules(const char *text, Rules *rules, Problem *problem) {
    Preset preset = 0;
    while (preset < PRESET_COUNT && strcasecmp(PRESET_NAMES[preset], text) != 0) {
        preset++;
    }
    if (preset < PRESET_COUNT) {
        *rules = preset_rules(preset);
    } else if (!code_parse(text, strlen(text), rules, problem)) {
        return problem_set(problem, "--code takes a code or a preset's name: %s", problem->text);
    }
    /* A daily is an endless run whose seed is the date, and a race has a seed of its own. */
    rules->mode = rules->mode == MODE_DAILY ? MODE_ENDLESS : rules->mode;
    rules->seed = secret_draw_seed();
    const char *fault = rules->mode == MODE_PRACTICE ? "a practice run has no finish to race to"
                                                     : rules_check_playable(rules);
    return fault == NULL || problem_set(problem, "%s", fault);
}

static bool add_race(Task *task, Problem *problem) {
    races_add(task->db, &task->race);
    return add_invitations(task, problem);
}

bool command_race(const CommandLine *line, Problem *problem) {
    Race race = {0};
    int64_t now = moment_now_ms() / 1000;
    if (!read_rules(line->values[OPTION_CODE], &race.rules, problem) ||
        !moment_parse(line->values[OPTION_OPENS], false, now, &race.opens, problem) ||
        !moment_parse(line->values[OPTION_CLOSES], true, now, &race.closes, problem) ||
        !line_number(line, OPTION_ATTEMPTS, 1, MAX_ATTEMPTS, &race.attempts, problem) ||
        !line_title(line, race.title, sizeof race.title, problem)) {
        return false;
    }
    if (race.closes <= race.opens || race.closes <= now) {
        return problem_set(problem, "the race would close at %s UTC, %s",
                           clock_date_text(race.closes).text,
                           race.closes <= now ? "which has passed" : "before it has opened");
    }
    return carry_out((Task){.line = line, .race = race}, true, add_race, problem);
}

static bool invite(Task *task, Problem *problem) {
    return find_race(task, problem) &&
           (races_state(&task->race, task->now) != RACE_CLOSED ||
            problem_set(problem, "race %" PRId64 " has closed", task->race.id)) &&
           add_invitations(task, problem);
}

bool command_invite(const CommandLine *line, Problem *problem) {
    return carry_out((Task){.line = line}, false, invite, problem);
}

static bool close_race(Task *task, Problem *problem) {
    if (!find_race(task, problem)) {
        return false;
    }
    races_close(task->db, task->race.id, task->now);
    problem_write(&task->done, "closed race %" PRId64, task->race.id);
    return true;
}

bool command_close(const CommandLine *line, Problem *problem) {
    return carry_out((Task){.line = line}, false, close_race, problem);
}

/* Players and runs. */

static bool find_player(Task *task, Account *player, Problem *problem) {
    const char *name = task->line->values[OPTION_PLAYER];
    *player = players_by_name(task->db, name);
    return player->id != 0 || problem_set(problem, "there is no player called %s", name);
}

static bool remove_player(Task *task, Problem *problem) {
    Account player;
    if (!find_player(task, &player, problem)) {
        return false;
    }
    players_remove(task->db, player.id);
    problem_write(&task->done, "removed %s and their runs", player.name);
    return true;
}

static bool remove_run(Task *task, Problem *problem) {
    int64_t id = 0;
    if (!line_number(task->line, OPTION_RUN, 1, INT64_MAX, &id, problem)) {
        return false;
    }
    StoredRun run = runs_find(task->db, id);
    if (run.id == 0) {
        return problem_set(problem, "there is no run %" PRId64, id);
    }
    runs_remove(task->db, &run);
    problem_write(&task->done, "removed run %" PRId64, id);
    return true;
}

static bool remove_race(Task *task, Problem *problem) {
    if (!find_race(task, problem)) {
        return false;
    }
    races_remove(task->db, &task->race);
    problem_write(&task->done, "removed race %" PRId64 " and its runs", task->race.id);
    return true;
}

bool command_remove(const CommandLine *line, Problem *problem) {
    bool player = line->values[OPTION_PLAYER] != NULL;
    bool run = line->values[OPTION_RUN] != NULL;
    bool race = line->values[OPTION_RACE] != NULL;
    if (player + run + race != 1) {
        return problem_set(problem, "remove needs one of --player, --run and --race");
    }
    return carry_out((Task){.line = line}, false,
                     player ? remove_player : (run ? remove_run : remove_race), problem);
}

static bool rename_player(Task *task, Problem *problem) {
    const char *typed = task->line->values[OPTION_TO];
    char name[PLAYER_NAME_SIZE];
    Account player;
    if (!find_player(task, &player, problem) ||
        !players_read_name(typed, strlen(typed), name, problem)) {
        return false;
    }
    problem_write(&task->done, "%s is now %s", player.name, name);
    return players_rename(task->db, player.id, name) ||
           problem_set(problem, "the name %s is taken", name);
}

bool command_rename(const CommandLine *line, Problem *problem) {
    return carry_out((Task){.line = line}, false, rename_player, problem);
}

static bool set_banned(Task *task, bool banned, Problem *problem) {
    Account player;
    if (!find_player(task, &player, problem)) {
        return false;
    }
    players_set_banned(task->db, player.id, banned);
    problem_write(&task->done, "%s %s", banned ? "banned" : "lifted the ban on", player.name);
    return true;
}

static bool ban(Task *task, Problem *problem) {
    return set_banned(task, true, problem);
}

static bool unban(Task *task, Problem *problem) {
    return set_banned(task, false, problem);
}

bool command_ban(const CommandLine *line, Problem *problem) {
    return carry_out((Task){.line = line}, false, ban, problem);
}

bool command_unban(const CommandLine *line, Problem *problem) {
    return carry_out((Task){.line = line}, false, unban, problem);
}

static bool replace_token(Task *task, Problem *problem) {
    Account player;
    if (!find_player(task, &player, problem)) {
        return false;
    }
    Secret token = secret_draw();
    players_set_token(task->db, player.id, &token);
    problem_write(&task->done, "%s", token.text);
    return true;
}

bool command_token(const CommandLine *line, Problem *problem) {
    return carry_out((Task){.line = line}, false, replace_token, problem);
}
