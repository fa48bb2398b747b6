/* Rate limits. Any thread may call these.
 *
 * Each allowance is a store that refills steadily. It is kept as one number, the time at which it
 * will be full again, in a slot that a keyed hash picks. So memory is fixed and holds no address.
 * Two clients that land in one slot share an allowance, and nobody can choose whose they share. */
#ifndef TOMBFALL_SERVER_LIMITER_H
#define TOMBFALL_SERVER_LIMITER_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    ALLOW_REQUESTS, /* for each address */
    ALLOW_JOINS,    /* for each address */
    ALLOW_MINUTES,  /* of play to verify, for each address */
    ALLOW_TICKETS,  /* for each player */
    ALLOW_RUNS,     /* for each player */
    ALLOW_COUNT
} Allowance;

typedef struct Limiter Limiter;

/* `factor` multiplies every allowance, and 0 lifts them. NULL if memory runs out. */
Limiter *limiter_new(int factor);
void limiter_free(Limiter *limiter);

/* Takes `amount` from the allowance of whoever the bytes of `who` name, and returns 0. If there is
 * too little, it takes nothing, and returns the seconds to wait. */
int limiter_take(Limiter *limiter, Allowance allowance, const void *who, size_t size,
                 int64_t amount, int64_t now_ms);

/* Such as "new players from this address". */
const char *limiter_subject(Allowance allowance);

#endif
