#include "online/client.h"

#include "online/outbox.h"
#include "replay/code.h"
#include "replay/ranking.h"
#include "replay/replay_bytes.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DOUBLINGS = 7 }; /* the wait after a failure doubles, from a second to two minutes */

static void drop_ticket(RunTicket *ticket) {
    fetch_free(ticket->fetch);
    *ticket = (RunTicket){0};
}

static void drop_delivery(Delivery *delivery) {
    drop_ticket(&delivery->ticket);
    fetch_free(delivery->fetch);
    free(delivery->bytes);
    *delivery = (Delivery){0};
}

static bool is_under_way(const Delivery *delivery) {
    return delivery->state == DELIVERY_DUE || delivery->state == DELIVERY_SENDING;
}

/* Forgets all that belongs to one server and one token. */
static void reset(Client *client) {
    drop_ticket(&client->ticket);
    drop_ticket(&client->attempt);
    drop_delivery(&client->latest);
    drop_delivery(&client->backlog);
    fetch_free(client->join);
    client->join = NULL;
    client->joining = client->backlog_checked = client->has_best = false;
    client->race = 0;
}

bool client_open(Client *client, const char *folder, Problem *problem) {
    *client = (Client){0};
    snprintf(client->folder, sizeof client->folder, "%s", folder);
    return account_load(folder, NULL, &client->account, problem);
}

void client_close(Client *client) {
    reset(client);
    fetch_close();
}

bool client_choose_server(Client *client, const char *text, Problem *problem) {
    char address[SERVER_ADDRESS_SIZE] = "";
    ServerAccount account;
    if ((*text != '\0' && !account_parse_address(text, address, problem)) ||
        !account_load(client->folder, address, &account, problem) ||
        !account_choose_server(client->folder, address, problem)) {
        return false;
    }
    reset(client);
    client->account = account;
    return true;
}

bool client_set_account(Client *client, const ServerAccount *account, Problem *problem) {
    if (client_has_joined(client) && strcmp(account->token, client->account.token) != 0) {
        reset(client);
    }
    client->account = *account;
    return account_save(client->folder, account, problem);
}

void client_join(Client *client, const char *name) {
    if (!client->joining) {
        client->joining = true;
        client->join = request_join(&client->account, name);
    }
}

static bool update_join(Client *client) {
    FetchReply reply;
    if (!client->joining || !fetch_poll(client->join, &reply)) {
        return false;
    }
    ServerAccount account = client->account;
    bool joined = reply_account(&reply, true, &account, &client->news);
    fetch_free(client->join);
    client->join = NULL;
    client->joining = false;
    if (joined) {
        client_set_account(client, &account, &client->news);
    }
    return true;
}

void client_hold_attempt(Client *client, int64_t race, const TicketReply *ticket) {
    client->race = client->attempt.race = race;
    client->race_rules = ticket->rules;
    memcpy(client->attempt.text, ticket->text, SECRET_SIZE);
}

/* A run that is being sent goes on as the backlog, so that it keeps its ticket. */
static void set_latest_aside(Client *client) {
    if (is_under_way(&client->latest)) {
        drop_delivery(&client->backlog);
        client->backlog = client->latest;
        client->latest = (Delivery){0};
        client->backlog_checked = false;
    }
    drop_delivery(&client->latest);
}

void client_start_run(Client *client, const Rules *rules, bool shared) {
    drop_ticket(&client->ticket);
    if (client->attempt.race != 0 && client_race_of(client, rules) != 0) {
        client->ticket = client->attempt;
    } else if (shared && client_has_joined(client)) {
        char code[CODE_SIZE];
        code_write(rules, code);
        client->ticket = (RunTicket){true, .fetch = request_ticket(&client->account, code)};
    }
    client->attempt = (RunTicket){0};
}

static void queue(Client *client, const Replay *replay) {
    Delivery *latest = &client->latest;
    uint8_t *bytes = NULL;
    if (!replay_encode(replay, &bytes, &latest->size, &latest->reason)) {
        latest->state = DELIVERY_REFUSED;
        return;
    }
    client->has_best = false;
    client->best_rules = replay->rules;
    client->best_key = ranking_key(&replay->rules, replay->outcome.ticks, replay->outcome.score);
    latest->state = DELIVERY_DUE;
    latest->bytes = (char *)bytes;
    /* If it cannot be saved, it is still sent from memory. */
    outbox_add(client->folder, client->account.address, bytes, latest->size, latest->file,
               &client->news);
}

void client_send(Client *client, const Replay *replay) {
    set_latest_aside(client);
    queue(client, replay);
}

void client_end_run(Client *client, const Replay *replay, bool shared) {
    Delivery *latest = &client->latest;
    set_latest_aside(client);
    if (!client_is_on(client) || !shared) {
        return;
    }
    latest->ticket = client->ticket;
    client->ticket = (RunTicket){0};
    const Rules *rules = &replay->rules;
    int64_t key = ranking_key(rules, replay->outcome.ticks, replay->outcome.score);
    bool same_rules = client->has_best && rules_equal(rules, &client->best_rules);
    if (ranking_screen(replay, &(RaceTerms){0}, &latest->reason) != EXCLUDED_NOT) {
        latest->state = DELIVERY_REFUSED;
    } else if (same_rules && key > client->best_key && latest->ticket.race == 0) {
        latest->state = DELIVERY_PLACED;
        latest->placing = client->best_placing;
        latest->placing.best = false;
    } else {
        queue(client, replay);
    }
}

static void update_ticket(RunTicket *ticket) {
    FetchReply reply;
    if (ticket->awaited && fetch_poll(ticket->fetch, &reply)) {
        TicketReply read;
        Problem problem;
        bool ok = reply_ticket(&reply, &read, &problem);
        drop_ticket(ticket);
        snprintf(ticket->text, sizeof ticket->text, "%s", ok ? read.text : "");
    }
}

static void take_answer(Client *client, Delivery *delivery, const FetchReply *reply, Nanos now) {
    bool placed = reply_placing(reply, &delivery->placing, &delivery->reason);
    bool refused = !placed && reply_is_refusal(reply);
    delivery->state = DELIVERY_DUE;
    if (refused && delivery->ticket.text[0] != '\0' && delivery->ticket.race == 0) {
        drop_ticket(&delivery->ticket); /* the fault may be the ticket's, so it goes without */
    } else if (placed || refused) {
        delivery->state = placed ? DELIVERY_PLACED : DELIVERY_REFUSED;
        /* A file that cannot be removed must not be sent again and again. */
        client->backlog_checked = !outbox_remove(client->folder, delivery->file);
        client->backlog.due = 0; /* the server is answering */
    } else {
        int doublings = delivery->failures < MAX_DOUBLINGS ? delivery->failures : MAX_DOUBLINGS;
        delivery->due = now + (SECOND << doublings);
        delivery->failures++;
    }
}

/* Returns whether the server has answered, or failed to. */
static bool update_delivery(Client *client, Delivery *delivery, Nanos now) {
    update_ticket(&delivery->ticket);
    if (delivery->state == DELIVERY_DUE && now >= delivery->due && !delivery->ticket.awaited) {
        delivery->fetch =
            request_place(&client->account, delivery->bytes, delivery->size, delivery->ticket.text);
        delivery->state = DELIVERY_SENDING;
    }
    FetchReply reply;
    if (delivery->state != DELIVERY_SENDING || !fetch_poll(delivery->fetch, &reply)) {
        return false;
    }
    take_answer(client, delivery, &reply, now);
    fetch_free(delivery->fetch);
    delivery->fetch = NULL;
    return true;
}

static void load_backlog(Client *client) {
    Delivery *backlog = &client->backlog;
    drop_delivery(backlog);
    client->backlog_checked = true;
    if (outbox_list(client->folder, client->account.address, client->latest.file, backlog->file) >
            0 &&
        outbox_read(client->folder, backlog->file, &backlog->bytes, &backlog->size,
                    &client->news)) {
        backlog->state = DELIVERY_DUE;
    }
}

bool client_update(Client *client, Nanos now) {
    bool changed = update_join(client);
    if (!client_has_joined(client)) {
        return changed;
    }
    update_ticket(&client->ticket);
    if (update_delivery(client, &client->latest, now)) {
        changed = true;
        client->has_best =
            client->latest.state == DELIVERY_PLACED && client->latest.ticket.race == 0;
        client->best_placing = client->latest.placing;
        if (client->latest.state == DELIVERY_REFUSED) {
            problem_write(&client->news, "the server refused the run: %s",
                          client->latest.reason.text);
        }
    }
    if (!client->backlog_checked && !is_under_way(&client->backlog)) {
        load_backlog(client);
    }
    if (update_delivery(client, &client->backlog, now)) {
        changed = true;
        if (client->backlog.state == DELIVERY_REFUSED) {
            problem_write(&client->news, "the server refused an earlier run: %s",
                          client->backlog.reason.text);
        }
    }
    return changed;
}

int client_count_unsent(const Client *client) {
    FileName first;
    return outbox_list(client->folder, client->account.address, "", first);
}

void client_discard_unsent(const Client *client) {
    FileName first;
    while (outbox_list(client->folder, client->account.address, "", first) > 0 &&
           outbox_remove(client->folder, first)) {
    }
}

bool client_is_sending(const Client *client) {
    return is_under_way(&client->latest);
}

int64_t client_race_of(const Client *client, const Rules *rules) {
    return client->race != 0 && rules_equal(rules, &client->race_rules) ? client->race : 0;
}
