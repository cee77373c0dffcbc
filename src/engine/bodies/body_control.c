/* Moving, pushing and measuring a body between steps. */
#include "world.h"

static mp_status check(const mp_world *world, mp_body body, bool arguments_are_valid) {
    return arguments_are_valid ? body_check(world, body) : MP_ERROR_ARGUMENT;
}

mp_status mp_body_set_pose(mp_world *world, mp_body body, mp_vec2 position, double angle) {
    mp_status status =
        check(world, body, NEED_VECTOR(world, position) && NEED_FINITE(world, angle));
    if (status != MP_OK) {
        return status;
    }
    body_wake(world, body.index);
    body_wake_neighbours(world, body.index);
    body_place(&world->bodies.items[body.index], position, angle);
    broad_phase_fit_pose(world, body.index);
    contacts_expire(world, body.index);
    world->attraction_is_stale = true;
    return MP_OK;
}

mp_status mp_body_set_velocity(mp_world *world, mp_body body, mp_vec2 velocity,
                               double angular_velocity) {
    Twist motion = {velocity, angular_velocity};
    mp_status status =
        check(world, body, NEED_VECTOR(world, velocity) && NEED_FINITE(world, angular_velocity));
    if (status != MP_OK) {
        return status;
    }
    Body *own = &world->bodies.items[body.index];
    if (!NEED(world, body, own->type != MP_BODY_STATIC, "must not be static")) {
        return MP_ERROR_ARGUMENT;
    }
    if (is_dynamic(own) && own->inverse_inertia == 0) {
        motion.angular = 0;
    }
    own->velocity = motion;
    body_wake(world, body.index);
    return MP_OK;
}

mp_status mp_body_set_mass(mp_world *world, mp_body body, double mass) {
    mp_status status = NEED_ABOVE_0(world, mass) ? body_check_type(world, body, MP_BODY_DYNAMIC)
                                                 : MP_ERROR_ARGUMENT;
    if (status != MP_OK) {
        return status;
    }
    Body *own = &world->bodies.items[body.index];
    if (mass != own->mass) {
        own->mass = mass;
        own->inverse_mass = 1 / mass;
        own->inverse_inertia = own->inverse_inertia == 0 ? 0 : 1 / body_inertia(own);
        world->attraction_is_stale = true;
        body_wake(world, body.index);
    }
    return MP_OK;
}

/* Checks a push at a point, and refers it to the centre of mass. */
static mp_status gather_push(mp_world *world, mp_body body, Vec2 point, Twist *push) {
    mp_status status = NEED_VECTOR(world, point) ? body_check_type(world, body, MP_BODY_DYNAMIC)
                                                 : MP_ERROR_ARGUMENT;
    if (status != MP_OK) {
        return status;
    }
    const Body *own = &world->bodies.items[body.index];
    push->angular += vec_cross(vec_sub(point, own->position), push->linear);
    if (!twist_is_zero(*push)) {
        body_wake(world, body.index);
    }
    return MP_OK;
}

mp_status mp_body_apply_force(mp_world *world, mp_body body, mp_vec2 force, mp_vec2 point,
                              double torque) {
    if (!(NEED_VECTOR(world, force) && NEED_FINITE(world, torque))) {
        return MP_ERROR_ARGUMENT;
    }
    Twist push = {force, torque};
    mp_status status = gather_push(world, body, point, &push);
    if (status == MP_OK) {
        Body *own = &world->bodies.items[body.index];
        own->force = twist_add(own->force, push);
        own->acceleration = twist_add(own->acceleration, body_yield(own, push));
    }
    return status;
}

mp_status mp_body_apply_impulse(mp_world *world, mp_body body, mp_vec2 impulse, mp_vec2 point,
                                double angular_impulse) {
    if (!(NEED_VECTOR(world, impulse) && NEED_FINITE(world, angular_impulse))) {
        return MP_ERROR_ARGUMENT;
    }
    Twist push = {impulse, angular_impulse};
    mp_status status = gather_push(world, body, point, &push);
    if (status == MP_OK) {
        body_push(&world->bodies.items[body.index], push);
    }
    return status;
}

mp_status mp_body_get_world_point(const mp_world *world, mp_body body, mp_vec2 local_point,
                                  mp_vec2 *world_point) {
    mp_status status =
        check(world, body, NEED_POINTER(world, world_point) && NEED_VECTOR(world, local_point));
    if (status == MP_OK) {
        const Body *own = &world->bodies.items[body.index];
        Vec2 arm = vec_sub(local_point, own->form->local_center);
        *world_point = vec_add(own->position, vec_rotate(own->rotation, arm));
    }
    return status;
}

mp_status mp_body_get_local_point(const mp_world *world, mp_body body, mp_vec2 world_point,
                                  mp_vec2 *local_point) {
    mp_status status =
        check(world, body, NEED_POINTER(world, local_point) && NEED_VECTOR(world, world_point));
    if (status == MP_OK) {
        const Body *own = &world->bodies.items[body.index];
        Vec2 arm = vec_unrotate(own->rotation, vec_sub(world_point, own->position));
        *local_point = vec_add(arm, own->form->local_center);
    }
    return status;
}
