/* Copying a world. Between steps its parts refer to one another by index, and the solver's pointers
 * are made anew for each use, so only what owns memory needs more than its bytes. */
#include "world.h"

#include <string.h>

static void *copy_block(const Memory *memory, const void *block, size_t bytes) {
    void *copy = memory_take(memory, bytes);
    return copy ? memcpy(copy, block, bytes) : NULL;
}

/* The last form that was copied, which the next body may well share. */
typedef struct Copied {
    const Form *original;
    Form *copy;
} Copied;

static Form *copy_form(const Memory *memory, const Form *form, Copied *last) {
    if (last->copy && form == last->original) {
        last->copy->users++;
        return last->copy;
    }
    Form *copy = copy_block(memory, form, form->bytes);
    if (copy) {
        copy->users = 1;
        copy->points = (void *)(copy->pieces + copy->piece_count);
        copy->normals = copy->points + (form->normals - form->points);
        if (form->bulges) {
            copy->bulges = (void *)((char *)copy + ((char *)form->bulges - (const char *)form));
        }
        *last = (Copied){form, copy};
    }
    return copy;
}

/* Leaves nothing of the original's in the copy even if it fails, so that it can be destroyed. */
static bool copy_owned(const mp_world *world, mp_world *copy) {
    const Memory *memory = &copy->memory;
    const PairSet *pairs = &world->broad_phase.pairs;
    if (pairs->keys) {
        copy->broad_phase.pairs.keys =
            copy_block(memory, pairs->keys, pairs->capacity * sizeof *pairs->keys);
    }
    bool is_whole = !pairs->keys || copy->broad_phase.pairs.keys;
    Copied last = {0};
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        const Body *from = &world->bodies.items[index];
        Body *to = &copy->bodies.items[index];
        to->form = is_whole ? copy_form(memory, from->form, &last) : NULL;
        to->name =
            to->form && from->name ? copy_block(memory, from->name, strlen(from->name) + 1) : NULL;
        is_whole = to->form && (to->name || !from->name);
    }
    copy->recent_form = NULL;
    return is_whole;
}

mp_status mp_world_clone(const mp_world *world, mp_world **copy) {
    if (!world || !NEED_POINTER(world, copy)) {
        return MP_ERROR_ARGUMENT;
    }
    mp_world *made = copy_block(&world->memory, world, sizeof *world);
    if (!made || !memory_part_from(&made->memory, &world->memory)) {
        memory_free(&world->memory, made);
        return MP_ERROR_MEMORY;
    }
    if (!copy_owned(world, made)) {
        mp_world_destroy(made);
        return MP_ERROR_MEMORY;
    }
    *copy = made;
    return MP_OK;
}
