/* What the page reads to draw the bodies. An axis is 0 for x and 1 for y. */
#include "playground.h"

typedef enum Presence { ABSENT, FIXED, AWAKE, ASLEEP } Presence;

static const Drop *drop_of(int body) {
    int index = body - playground.scene->body_count;
    return is_within(index, MAX_DROPS) ? &playground.drops[index] : NULL;
}

static bool is_written(int body) {
    return is_within(body, playground.scene->body_count);
}

/* All zeros while the body is absent. */
static mp_body_state state_of(int body) {
    mp_body handle = {0};
    if (is_written(body)) {
        handle = run_body_handle(playground.run, body);
    } else if (drop_of(body) != NULL) {
        handle = drop_of(body)->body;
    }
    mp_body_state state = {0};
    mp_body_get_state(playground.world, handle, &state, sizeof state);
    return state;
}

EXPORT(int, body_count, (void)) {
    int drops = playground.dropped < MAX_DROPS ? playground.dropped : MAX_DROPS;
    return playground.scene->body_count + drops;
}

EXPORT(Presence, body_presence, (int body)) {
    mp_body_state state = state_of(body);
    bool exists = state.body.index != 0 || state.body.generation != 0;
    if (!exists || (is_written(body) && !playground.scene->bodies[body].looks.visible)) {
        return ABSENT;
    }
    if (state.type != MP_BODY_DYNAMIC) {
        return FIXED;
    }
    return state.asleep ? ASLEEP : AWAKE;
}

EXPORT(double, body_position, (int body, int axis)) {
    return coordinate(state_of(body).position, axis);
}

EXPORT(double, body_angle, (int body)) {
    return state_of(body).angle;
}

/* Of one of the scene's bodies, present or not; 0 unless it is dynamic. */
EXPORT(double, body_mass, (int body)) {
    return is_written(body) ? playground.cast->bodies[body].mass : 0;
}

EXPORT(uint32_t, body_color, (int body, int color)) {
    if (!is_within(body, export_body_count()) || !is_within(color, BODY_COLORS)) {
        return 0;
    }
    int row = is_written(body) ? body : playground.scene->body_count;
    return playground.colors[row * BODY_COLORS + color];
}

/* In seconds. */
EXPORT(double, body_trail, (int body)) {
    return is_written(body) ? playground.scene->bodies[body].looks.trail : 0;
}

EXPORT(int, shape_count, (int body)) {
    return is_written(body) ? playground.cast->bodies[body].shape_count : drop_of(body) != NULL;
}

static CastShape shape_of(int body, int shape) {
    if (!is_within(shape, export_shape_count(body))) {
        return (CastShape){0};
    }
    return is_written(body) ? playground.cast->bodies[body].shapes[shape] : drop_of(body)->shape;
}

EXPORT(mp_shape_kind, shape_kind, (int body, int shape)) {
    return shape_of(body, shape).kind;
}

EXPORT(double, shape_radius, (int body, int shape)) {
    return shape_of(body, shape).radius;
}

/* A closed polyline counts its first point again at the end. */
EXPORT(int, shape_point_count, (int body, int shape)) {
    CastShape found = shape_of(body, shape);
    return found.point_count + (found.kind == MP_SHAPE_POLYLINE && found.closed);
}

/* In the body's axes, from its centre of mass. */
EXPORT(double, shape_point, (int body, int shape, int point, int axis)) {
    CastShape found = shape_of(body, shape);
    if (found.point_count == 0 || point < 0) {
        return 0;
    }
    return coordinate(found.points[point % found.point_count], axis);
}
