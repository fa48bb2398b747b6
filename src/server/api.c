#include "server/api.h"

#include "replay/clock_text.h"
#include "server/db/boards.h"
#include "server/db/races.h"
#include "server/db/runs.h"
#include "server/db/tickets.h"
#include "server/limits.h"
#include "server/moment.h"

#include <inttypes.h>
#include <string.h>

#define SEED_IS_HIDDEN "this seed belongs to a race, so it needs one of that race's tickets"

/* Reads the body as a JSON object, and passes it to the rest of a handler. */
static bool with_body(Call *call, bool (*handle)(Call *call, const json_t *body)) {
    const Request *request = call->request;
    json_error_t error;
    json_t *body = json_loadb(request->body != NULL ? request->body : "", request->body_size,
                              JSON_REJECT_DUPLICATES, &error);
    bool ok = json_is_object(body)
                  ? handle(call, body)
                  : call_refuse(call, HTTP_BAD_REQUEST, "the body must be a JSON object%s%s",
                                body == NULL ? ": " : "", body == NULL ? error.text : "");
    json_decref(body);
    return ok;
}

static bool add_player(Call *call, const json_t *body) {
    const char *typed = field_text(body, "name");
    char name[PLAYER_NAME_SIZE];
    if (!players_read_name(typed, strlen(typed), name, &call->problem)) {
        return call_refuse(call, HTTP_BAD_REQUEST, "%s", call->problem.text);
    }
    if (!call_begin_writing(call)) {
        return false;
    }
    Secret token = secret_draw();
    int64_t id = players_add(call->db, name, &token, call->now);
    if (id == 0) {
        return call_refuse(call, HTTP_CONFLICT, "the name %s is taken", name);
    }
    response_json(call->response, HTTP_CREATED,
                  json_pack("{ss sI ss}", "token", token.text, "id", (json_int_t)id, "name", name));
    return call_spend(call, ALLOW_JOINS, 1);
}

bool api_add_player(Call *call) {
    return with_body(call, add_player);
}

bool api_remove_player(Call *call) {
    if (!call_begin_writing(call)) {
        return false;
    }
    players_remove(call->db, call->account.id);
    call->response->status = HTTP_NO_CONTENT;
    return true;
}

static bool check_race_is_open(Call *call, const Race *race) {
    switch (races_state(race, call->now)) {
    case RACE_COMING:
        return call_refuse(call, HTTP_FORBIDDEN, "the race opens at %s UTC",
                           clock_date_text(race->opens).text);
    case RACE_CLOSED:
        return call_refuse(call, HTTP_FORBIDDEN, "the race closed at %s UTC",
                           clock_date_text(race->closes).text);
    default:
        return true;
    }
}

static bool admit(Call *call, const Race *race, const char *invitation) {
    switch (races_admit(call->db, race->id, call->account.id, invitation)) {
    case INVITATION_UNKNOWN:
        return call_refuse(call, HTTP_FORBIDDEN, "%s",
                           *invitation == '\0' ? "the race needs an invitation"
                                               : "that is not an invitation to this race");
    case INVITATION_USED:
        return call_refuse(call, HTTP_FORBIDDEN, "that invitation has been used");
    default:
        return true;
    }
}

/* The player is waiting for the seed, so this ticket's time starts as late as it can. */
static bool start_attempt(Call *call, const json_t *body, Ticket *ticket, json_t *reply) {
    const json_t *id = json_object_get(body, "race");
    Race race = races_find(call->db, json_is_string(id) ? call_read_number(json_string_value(id))
                                                        : json_integer_value(id));
    if (race.id == 0) {
        return call_refuse(call, HTTP_NOT_FOUND, "there is no such race");
    }
    int64_t left = races_attempts_left(call->db, &race, call->account.id);
    if (!check_race_is_open(call, &race) ||
        (left < 0 && !admit(call, &race, field_text(body, "invitation")))) {
        return false;
    }
    if (left == 0) {
        return call_refuse(call, HTTP_FORBIDDEN, "you have no attempts left in this race");
    }
    races_spend_attempt(call->db, race.id, call->account.id);
    json_object_set_new(reply, "attempts_left",
                        json_integer((left < 0 ? race.attempts : left) - 1));
    code_write(&race.rules, ticket->code);
    ticket->race = race.id;
    ticket->issued_ms = moment_now_ms();
    return true;
}

/* The game is already running, so this ticket's time starts when the request came. */
static bool start_run(Call *call, const json_t *body, Ticket *ticket) {
    Rules rules;
    if (!json_is_string(json_object_get(body, "code"))) {
        return call_refuse(call, HTTP_BAD_REQUEST, "give a code, or a race and an invitation");
    }
    if (!call_read_code(call, field_text(body, "code"), &rules)) {
        return false;
    }
    code_write(&rules, ticket->code);
    ticket->issued_ms = call->request->arrived_ms;
    return !races_hide_seed(call->db, rules.seed, call->now) ||
           call_refuse(call, HTTP_FORBIDDEN, SEED_IS_HIDDEN);
}

static bool issue_ticket(Call *call, const json_t *body) {
    Ticket ticket = {.player = call->account.id};
    json_t *reply = json_object();
    bool ok = call_spend(call, ALLOW_TICKETS, 1) && call_begin_writing(call) &&
              (json_object_get(body, "race") != NULL ? start_attempt(call, body, &ticket, reply)
                                                     : start_run(call, body, &ticket));
    if (ok) {
        Secret secret = tickets_issue(call->db, &ticket);
        json_object_set_new(reply, "ticket", json_string(secret.text));
        json_object_set_new(reply, "code", json_string(ticket.code));
        response_json(call->response, HTTP_CREATED, json_incref(reply));
    }
    json_decref(reply);
    return ok;
}

bool api_issue_ticket(Call *call) {
    return with_body(call, issue_ticket);
}

static bool judge(Call *call, Judged *judged) {
    Replay replay;
    if (!referee_read(call->request->body, call->request->body_size, &replay, &call->problem)) {
        return call_refuse(call, HTTP_UNPROCESSABLE, "%s", call->problem.text);
    }
    int64_t minutes = replay.outcome.ticks / (60 * TICKS_PER_SECOND) + 1;
    bool ok = call_spend(call, ALLOW_MINUTES, minutes) &&
              (referee_play(&replay, judged, &call->problem) ||
               call_refuse(call, HTTP_UNPROCESSABLE, "%s", call->problem.text));
    replay_free(&replay);
    return ok;
}

/* Uses up the request's ticket, and notes in `run` what that earns. */
static bool redeem_ticket(Call *call, const Judged *judged, StoredRun *run) {
    Ticket ticket = tickets_find(call->db, call->request->ticket);
    if (ticket.id == 0 || ticket.player != call->account.id) {
        return call_refuse(call, HTTP_FORBIDDEN, "this player has no such ticket");
    }
    if (ticket.used) {
        return call_refuse(call, HTTP_CONFLICT, "that ticket has been used for another run");
    }
    if (strcmp(ticket.code, judged->code) != 0) {
        return call_refuse(call, HTTP_FORBIDDEN, "that ticket is for another code");
    }
    tickets_use(call->db, ticket.id);
    int64_t late_ms =
        call->request->arrived_ms - ticket.issued_ms - clock_milliseconds(judged->outcome.ticks);
    run->timed = late_ms >= -TIMED_EARLY_MS && late_ms <= TIMED_LATE_MS;
    run->race = ticket.race;
    if (ticket.race == 0) {
        return true;
    }
    Race race = races_find(call->db, ticket.race);
    return check_race_is_open(call, &race) &&
           (run->timed ||
            call_refuse(call, HTTP_UNPROCESSABLE,
                        "only timed runs count in a race, and this one came %.1f s %s its length",
                        (double)imaxabs(late_ms) / 1000, late_ms < 0 ? "before" : "after"));
}

static bool send_place(Call *call, HttpStatus status, const StoredRun *run) {
    int64_t board = run->race != 0 ? races_find(call->db, run->race).board : run->board;
    json_t *own = boards_standing(call->db, board, run->player);
    response_json(call->response, status,
                  json_pack("{sI sI sI sb sb}", "id", (json_int_t)run->id, "place",
                            (json_int_t)field_number(own, "place"), "players",
                            (json_int_t)boards_players(call->db, board), "best",
                            field_number(own, "id") == run->id, "timed", run->timed));
    json_decref(own);
    return true;
}

bool api_add_run(Call *call) {
    const Request *request = call->request;
    Judged judged;
    if (!call_spend(call, ALLOW_RUNS, 1) || !judge(call, &judged) || !call_begin_writing(call)) {
        return false;
    }
    /* This comes before the ticket, which the first sending of the run used up. */
    StoredRun run = runs_find_same(call->db, &judged);
    if (run.id != 0) {
        return run.player == call->account.id
                   ? send_place(call, HTTP_OK, &run)
                   : call_refuse(call, HTTP_CONFLICT, "this is a copy of another player's run");
    }
    run.player = call->account.id;
    if (request->ticket != NULL && !redeem_ticket(call, &judged, &run)) {
        return false;
    }
    if (run.race == 0 && races_hide_seed(call->db, judged.seed, call->now)) {
        return call_refuse(call, HTTP_FORBIDDEN, SEED_IS_HIDDEN);
    }
    runs_add(call->db, &run, &judged, request->body, request->body_size, call->now);
    return send_place(call, HTTP_CREATED, &run);
}

bool api_send_replay(Call *call) {
    size_t size = 0;
    void *bytes = runs_public_replay(call->db, call_read_number(call->operand), call->now, &size);
    if (bytes == NULL) {
        return call_refuse(call, HTTP_NOT_FOUND,
                           "there is no such run, or its race has not closed");
    }
    response_bytes(call->response, HTTP_OK, "application/octet-stream", bytes, size);
    return true;
}
