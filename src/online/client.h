/* The game's side of a race server: it asks for tickets, and sends runs until they are answered
 * for.
 *
 * A zeroed Client is off, and makes no request. No call waits for the network. A run is saved in
 * the outbox before it is sent, and leaves it only once the server has placed it or refused it. */
#ifndef TOMBFALL_ONLINE_CLIENT_H
#define TOMBFALL_ONLINE_CLIENT_H

#include "files/files.h"
#include "online/replies.h"
#include "platform/clock.h"

/* The ticket of a run. A race's comes whole; any other is asked for as the run starts. */
typedef struct {
    bool awaited;
    Fetch *fetch;
    char text[SECRET_SIZE]; /* empty if there is none */
    int64_t race;           /* or 0 */
} RunTicket;

typedef enum {
    DELIVERY_NONE,
    DELIVERY_DUE, /* it will be sent at `due`, or once the player has joined */
    DELIVERY_SENDING,
    DELIVERY_PLACED,
    DELIVERY_REFUSED, /* by the server, or because the game knew that it would be */
} DeliveryState;

typedef struct {
    DeliveryState state;
    FileName file; /* in the outbox */
    char *bytes;
    size_t size;
    RunTicket ticket;
    Fetch *fetch;
    Nanos due;
    int failures;
    Placing placing;
    Problem reason; /* of the refusal, or of the last failure */
} Delivery;

typedef struct {
    char folder[PATH_SIZE];
    ServerAccount account;
    bool joining;
    Fetch *join;

    RunTicket ticket;  /* of the run that is being played */
    RunTicket attempt; /* for the next run of `race_rules` */
    int64_t race;      /* the last one attempted */
    Rules race_rules;

    Delivery latest;  /* of the run that ended last */
    Delivery backlog; /* of an earlier one */
    bool backlog_checked;

    /* The last run that was placed. A worse one of the same rules need not be sent. */
    bool has_best;
    Rules best_rules;
    int64_t best_key;
    Placing best_placing;

    Problem news; /* a failure to tell the player of; whoever shows it empties it */
} Client;

/* Loads the server that the player chose earlier, if any. */
bool client_open(Client *client, const char *folder, Problem *problem);

/* What is unsent stays in the outbox. */
void client_close(Client *client);

static inline bool client_is_on(const Client *client) {
    return client->account.address[0] != '\0';
}

static inline bool client_has_joined(const Client *client) {
    return client->account.token[0] != '\0';
}

/* Takes an address as it was typed, and remembers it. An empty one turns Online off. */
bool client_choose_server(Client *client, const char *text, Problem *problem);

/* Stores a token and a name for the present server. They are used even if storing fails. */
bool client_set_account(Client *client, const ServerAccount *account, Problem *problem);

/* Asks for a name. A refusal comes as `news`. */
void client_join(Client *client, const char *name);

/* The next run of these rules is an attempt at the race. */
void client_hold_attempt(Client *client, int64_t race, const TicketReply *ticket);

/* Call these two as each run starts and ends. Only a run that is `shared` concerns the server. */
void client_start_run(Client *client, const Rules *rules, bool shared);
void client_end_run(Client *client, const Replay *replay, bool shared);

/* Sends a stored run, with no ticket. */
void client_send(Client *client, const Replay *replay);

/* Call it on every frame. Returns whether anything has changed that a screen may show. */
bool client_update(Client *client, Nanos now);

/* Whether the run that ended last has yet to be answered for. */
bool client_is_sending(const Client *client);

/* The race last attempted, if these are its rules; otherwise 0. */
int64_t client_race_of(const Client *client, const Rules *rules);

int client_count_unsent(const Client *client);
void client_discard_unsent(const Client *client);

#endif
