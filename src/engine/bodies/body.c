/* Making, removing and reading bodies. */
#include "core/sized.h"
#include "world.h"

#define LEAST_BODY_DEF SIZE_THROUGH(mp_body_def, name)

static const mp_body_def DEFAULT_BODY = {.size = sizeof DEFAULT_BODY,
                                         .gravity_scale = 1,
                                         .sleep = true,
                                         .layers = 1,
                                         .collides_with = UINT64_MAX};

mp_status mp_body_def_init(mp_body_def *def, size_t size) {
    return def_write(def, size, &DEFAULT_BODY, LEAST_BODY_DEF);
}

static bool def_is_valid(const mp_world *world, const mp_body_def *def) {
    return NEED(world, def->type, (unsigned)def->type <= MP_BODY_KINEMATIC,
                "must be an mp_body_type") &&
           NEED_VECTOR(world, def->position) && NEED_FINITE(world, def->angle) &&
           NEED_VECTOR(world, def->velocity) && NEED_FINITE(world, def->angular_velocity) &&
           NEED_AT_LEAST_0(world, def->mass) && NEED_AT_LEAST_0(world, def->linear_damping) &&
           NEED_AT_LEAST_0(world, def->angular_damping) && NEED_AT_LEAST_0(world, def->drag) &&
           NEED_FINITE(world, def->gravity_scale);
}

static void set_up(Body *body, const mp_body_def *def, Vec2 gravity) {
    const Form *form = body->form;
    body->mass = form->mass;
    body_place(body, def->position, def->angle);
    body->position = vec_add(def->position, vec_rotate(body->rotation, form->local_center));

    if (def->type != MP_BODY_STATIC) {
        bool cannot_turn = is_dynamic(body) && def->fixed_rotation;
        body->velocity = (Twist){def->velocity, cannot_turn ? 0 : def->angular_velocity};
    }
    if (is_dynamic(body)) {
        body->inverse_mass = 1 / form->mass;
        body->inverse_inertia = def->fixed_rotation ? 0 : 1 / form->inertia;
        body->acceleration.linear = vec_scale(gravity, form->gravity_scale);
    }
}

static bool copy_name(const Memory *memory, const char *name, Body *body) {
    if (!name) {
        return true;
    }
    size_t bytes = strlen(name) + 1;
    body->name = memory_take(memory, bytes);
    return body->name && memcpy(body->name, name, bytes);
}

mp_status mp_body_create(mp_world *world, const mp_body_def *def, const mp_shape_def *shapes,
                         size_t shape_count, mp_body *body) {
    mp_body_def own = DEFAULT_BODY;
    if (!world || !NEED_DEFINITION(world, def, def_read(&own, def, LEAST_BODY_DEF)) ||
        !def_is_valid(world, &own)) {
        return MP_ERROR_ARGUMENT;
    }
    Memory *memory = &world->memory;
    Body made = {.type = own.type,
                 .first_step = (uint32_t)world->effort.steps,
                 .tag = own.tag,
                 .first_contact = NONE,
                 .first_joint = NONE,
                 .first_proxy = NONE};
    mp_status status = form_create(world, &own, shapes, shape_count, &made.form);
    if (status != MP_OK) {
        return status;
    }
    if (!copy_name(memory, own.name, &made) || !POOL_MAKE_ROOM(memory, world->bodies, 1) ||
        !ARRAY_RESERVE(memory, world->briefs, world->bodies.count + 1) ||
        !strides_make_room(world) || !guides_make_room(world) ||
        !bitset_reserve(memory, &world->kinematic, world->bodies.capacity) ||
        !broad_phase_make_room(world, made.form->piece_count)) {
        body_free(memory, &made);
        return MP_ERROR_MEMORY;
    }
    set_up(&made, &own, world->settings.gravity);
    uint32_t index = POOL_TAKE(world->bodies);
    made.generation = index == GROUND ? 0 : world_next_generation(world);
    world->bodies.items[index] = made;
    world->briefs.items[index] = (BodyBrief){.room = -1,
                                             .size = (float)made.form->size,
                                             .member = NONE,
                                             .island_root = index,
                                             .island_size = is_dynamic(&made)};
    if (own.type == MP_BODY_KINEMATIC) {
        bitset_add(&world->kinematic, index);
    }
    broad_phase_add_body(world, index);
    body_wake(world, index);
    world->attraction_is_stale = true;
    if (body) {
        *body = body_handle(world, index);
    }
    return MP_OK;
}

void body_free(const Memory *memory, Body *body) {
    form_release(memory, body->form);
    memory_free(memory, body->name);
}

mp_status mp_body_destroy(mp_world *world, mp_body body) {
    mp_status status = body_check(world, body);
    if (status != MP_OK) {
        return status;
    }
    Body *gone = &world->bodies.items[body.index];
    body_wake_neighbours(world, body.index);
    while (gone->first_contact != NONE) {
        contact_destroy(world, edge_item(gone->first_contact));
    }
    while (gone->first_joint != NONE) {
        joint_destroy(world, edge_item(gone->first_joint));
    }
    broad_phase_remove_body(world, body.index);
    body_free(&world->memory, gone);
    bitset_remove(&world->kinematic, body.index);
    guide_remove(world, body.index);
    POOL_RELEASE(world->bodies, body.index);
    world->attraction_is_stale = true;
    return MP_OK;
}

bool body_exists(const mp_world *world, mp_body handle) {
    return handle.index != GROUND && bitset_has(&world->bodies.slots.used, handle.index) &&
           world->bodies.items[handle.index].generation == handle.generation;
}

mp_status body_check(const mp_world *world, mp_body body) {
    if (!world) {
        return MP_ERROR_ARGUMENT;
    }
    return NEED(world, body, body_exists(world, body), "was destroyed, or never made")
               ? MP_OK
               : MP_ERROR_HANDLE;
}

mp_status body_check_type(const mp_world *world, mp_body body, mp_body_type type) {
    mp_status status = body_check(world, body);
    return status != MP_OK ||
                   NEED(world, body, world->bodies.items[body.index].type == type,
                        type == MP_BODY_DYNAMIC ? "must be dynamic" : "must be kinematic")
               ? status
               : MP_ERROR_ARGUMENT;
}

mp_body body_handle(const mp_world *world, uint32_t index) {
    return (mp_body){index, world->bodies.items[index].generation};
}

mp_body_state state_of_body(const mp_world *world, uint32_t index) {
    const Body *body = &world->bodies.items[index];
    bool dynamic = is_dynamic(body);
    return (mp_body_state){.body = {index, body->generation},
                           .tag = body->tag,
                           .type = body->type,
                           .asleep = dynamic && !is_awake(world, index),
                           .position = body->position,
                           .angle = body->angle,
                           .velocity = body->velocity.linear,
                           .angular_velocity = body->velocity.angular,
                           .mass = dynamic ? body->mass : 0,
                           .inertia = body_inertia(body),
                           .local_center = body->form->local_center};
}

mp_status mp_body_get_state(const mp_world *world, mp_body body, mp_body_state *state,
                            size_t size) {
    if (!NEED_OUTPUT(world, state, size, SIZE_THROUGH(mp_body_state, local_center))) {
        return MP_ERROR_ARGUMENT;
    }
    mp_status status = body_check(world, body);
    if (status == MP_OK) {
        mp_body_state own = state_as_foreseen(world, body.index);
        sized_write(state, size, &own, sizeof own);
    }
    return status;
}
