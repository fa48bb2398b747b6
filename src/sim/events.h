/* What happened during a tick, for whoever draws, sounds or times the game. */
#ifndef TOMBFALL_SIM_EVENTS_H
#define TOMBFALL_SIM_EVENTS_H

#include "sim/actor.h"

typedef enum {
    EVENT_STEP,       /* a player arrived in a cell */
    EVENT_BREAK,      /* one for each mirrored cell */
    EVENT_BUILD,      /* one for each mirrored cell */
    EVENT_REFUSED,    /* a make-break could not be used there */
    EVENT_ENTOMB,     /* value: points; kind: EnemyKind */
    EVENT_TREASURE,   /* value: points */
    EVENT_SUPPLY,     /* value: make-breaks now in hand */
    EVENT_RISE,       /* an enemy is announced; kind: EnemyKind */
    EVENT_SINK,       /* an enemy is harmless again; kind: EnemyKind */
    EVENT_MULTIPLIER, /* value: the new multiplier; kind: +1 if it rose, -1 if it fell */
    EVENT_SPLIT,      /* value: the zone just entered, from 0 */
    EVENT_DEATH,      /* kind: Cause */
    EVENT_RESPAWN,    /* the view and the players have jumped */
    EVENT_FINISH,     /* the status became STATUS_FINISHED */
    EVENT_GAME_OVER,  /* the status became STATUS_OVER */
    EVENT_TYPE_COUNT
} EventType;

typedef struct {
    EventType type;
    int player; /* whose doing it was; 0 if nobody's */
    Point cell;
    int kind;
    int64_t value;
} Event;

/* Room for every enemy to change phase and be entombed in one tick, and for the rest. */
enum { MAX_EVENTS = 192 };

typedef struct {
    int count;
    Event list[MAX_EVENTS];
} Events;

static inline void events_add(Events *events, Event event) {
    if (events->count < MAX_EVENTS) {
        events->list[events->count++] = event;
    }
}

#endif
