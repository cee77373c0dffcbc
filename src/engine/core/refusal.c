#include "core/sized.h"
#include "world.h"

/* A call that only reads may refuse too. No world is truly const, and this changes no result. */
static mp_refusal *refusal_of(const mp_world *world) {
    return &((mp_world *)world)->refusal;
}

bool refuse(const mp_world *world, const char *argument, const char *reason) {
    if (world) {
        *refusal_of(world) = (mp_refusal){argument, reason, 0};
    }
    return false;
}

void refuse_element(const mp_world *world, size_t index) {
    if (world) {
        refusal_of(world)->index = index;
    }
}

mp_status mp_world_get_refusal(const mp_world *world, mp_refusal *refusal, size_t size) {
    if (!world || !refusal || size < SIZE_THROUGH(mp_refusal, index)) {
        return MP_ERROR_ARGUMENT;
    }
    sized_write(refusal, size, &world->refusal, sizeof world->refusal);
    return MP_OK;
}
