/* Lets each island cross a step in strides of its own, by halving (block steps, after Sverre
 * Aarseth). Longer strides go first. An island that is waiting for shorter ones, or is already
 * ahead, is parked: it is not awake, so no pass sees it. If something reaches it meanwhile, it is
 * recalled to the present and goes on from there. Nothing is parked between steps. */
#ifndef MOONPHYS_STRIDES_H
#define MOONPHYS_STRIDES_H

#include "bodies/body.h"
#include "core/bitset.h"

/* Times within a step are counted in these parts of it. */
enum { WHOLE_STEP = 1 << 30 };

typedef struct Strides {
    uint32_t now, span; /* of the stride under way */
    Bitset parked;
    Bitset recalled;     /* bodies whose boxes and contacts are not yet those of this stride */
    ARRAY(Twist) starts; /* of each body: its pose before a stride that may take it ahead */
    uint32_t parked_count;
    bool has_deferred; /* whether any that are parked wait for a shorter stride from now */
    bool has_recalled;
} Strides;

static inline bool is_last_stride(const Strides *strides) {
    return strides->now + strides->span == WHOLE_STEP;
}

/* For one more body. */
bool strides_make_room(mp_world *world);

void strides_begin(mp_world *world);

/* Parks the awake islands that need a shorter stride. If that is all of them, it parks none and
 * returns true. */
bool strides_defer(mp_world *world);

/* Chooses the next stride, after one was taken or all were deferred, and wakes those that are due.
 * Returns false at the end of the step. */
bool strides_advance(mp_world *world, bool was_taken);

/* Wakes whatever a failed step left parked. */
void strides_abandon(mp_world *world);

/* A copy of a parked body, taken back along its path to the present. */
Body strides_rewind(const mp_world *world, uint32_t index);

/* For the caller to call as it wakes a body. One that is parked is taken back to the present. */
void strides_admit(mp_world *world, uint32_t index);

#endif
