/* Making and freeing a world. */
#include "world.h"

#include "core/sized.h"

#define LEAST_WORLD_DEF SIZE_THROUGH(mp_world_def, allocator_context)

static const mp_world_def DEFAULT_WORLD = {.size = sizeof DEFAULT_WORLD,
                                           .gravity = {0, -9.81},
                                           .sleep = true,
                                           .max_pairs = 8000000,
                                           .time_scale = 1,
                                           .fineness = 1};

const char *mp_status_describe(mp_status status) {
    switch (status) {
    case MP_OK:
        return "done";
    case MP_ERROR_ARGUMENT:
        return "an argument is missing or out of range";
    case MP_ERROR_HANDLE:
        return "the body or joint does not exist";
    case MP_ERROR_MEMORY:
        return "out of memory";
    case MP_ERROR_LIMIT:
        return "too many pairs of shapes are near each other";
    case MP_ERROR_NOT_FINITE:
        return "a body's state is no longer finite";
    }
    return "unknown status";
}

const char *mp_version_get(void) {
    return MOONPHYS_VERSION;
}

mp_status mp_world_def_init(mp_world_def *def, size_t size) {
    return def_write(def, size, &DEFAULT_WORLD, LEAST_WORLD_DEF);
}

/* `world` is only where a refusal goes. */
static bool read_def(const mp_world *world, const mp_world_def *theirs, mp_world_def *def) {
    *def = DEFAULT_WORLD;
    return NEED(world, def, def_read(def, theirs, LEAST_WORLD_DEF),
                "must not be NULL, and must be filled by its init call") &&
           NEED_VECTOR(world, def->gravity) && NEED_FINITE(world, def->attraction) &&
           NEED(world, def->substeps, def->substeps >= 0 && def->substeps <= MP_MAX_SUBSTEPS,
                "must be from 0 to MP_MAX_SUBSTEPS") &&
           NEED(world, def->iterations,
                def->iterations >= 0 && def->iterations <= MP_MAX_ITERATIONS,
                "must be from 0 to MP_MAX_ITERATIONS") &&
           NEED(world, def->time_scale, def->time_scale >= 1e-28 && def->time_scale <= 1e28,
                "must be from 1e-28 to 1e28") &&
           NEED(world, def->fineness, def->fineness >= 1 && def->fineness <= 1024,
                "must be from 1 to 1024");
}

mp_status mp_world_def_check(const mp_world_def *def, mp_refusal *refusal, size_t size) {
    mp_world blank = {0};
    bool is_valid = read_def(&blank, def, &blank.settings);
    return mp_world_get_refusal(&blank, refusal, size) == MP_OK && is_valid ? MP_OK
                                                                            : MP_ERROR_ARGUMENT;
}

static mp_status add_ground(mp_world *world) {
    mp_body_def ground;
    mp_body_def_init(&ground, sizeof ground);
    ground.type = MP_BODY_STATIC;
    return mp_body_create(world, &ground, NULL, 0, NULL);
}

mp_status mp_world_create(const mp_world_def *def, mp_world **world) {
    mp_world_def own;
    if (!world || !read_def(NULL, def, &own)) {
        return MP_ERROR_ARGUMENT;
    }
    Memory memory = memory_open(own.allocator, own.allocator_context);
    mp_world *made = memory_take(&memory, sizeof *made);
    if (!made) {
        return MP_ERROR_MEMORY;
    }
    made->memory = memory;
    made->settings = own;
    made->stride = stride_of(made, own.time_scale / own.fineness / HIGHEST_RATE);
    made->solver.kernel = solver_choose_kernel();
    mp_status status = add_ground(made);
    if (status != MP_OK) {
        mp_world_destroy(made);
        return status;
    }
    *world = made;
    return MP_OK;
}

void mp_world_destroy(mp_world *world) {
    if (!world) {
        return;
    }
    Memory memory = world->memory;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        body_free(&memory, &world->bodies.items[index]);
    }
    form_release(&memory, world->recent_form);
    memory_free(&memory, world->broad_phase.pairs.keys);
    memory_free_arrays(&memory);
    memory_free(&memory, world);
}

mp_status mp_world_set_gravity(mp_world *world, mp_vec2 gravity) {
    if (!world || !NEED_VECTOR(world, gravity)) {
        return MP_ERROR_ARGUMENT;
    }
    Vec2 change = vec_sub(gravity, world->settings.gravity);
    world->settings.gravity = gravity;
    if (vec_is_zero(change)) {
        return MP_OK;
    }
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        Body *body = &world->bodies.items[index];
        if (is_dynamic(body)) {
            body->acceleration.linear =
                vec_advance(body->acceleration.linear, change, body->form->gravity_scale);
            body_wake(world, index);
        }
    }
    return MP_OK;
}

uint32_t world_next_generation(mp_world *world) {
    world->last_generation = world->last_generation == UINT32_MAX ? 1 : world->last_generation + 1;
    return world->last_generation;
}
