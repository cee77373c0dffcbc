#include "worlds.h"

mp_world_def world_def(void) {
    mp_world_def def;
    MUST(mp_world_def_init(&def, sizeof def));
    return def;
}

mp_body_def body_def(mp_body_type type, mp_vec2 position) {
    mp_body_def def;
    MUST(mp_body_def_init(&def, sizeof def));
    def.type = type;
    def.position = position;
    return def;
}

mp_joint_def joint_def(mp_joint_type type, mp_body a, mp_body b, mp_vec2 anchor) {
    mp_joint_def def;
    MUST(mp_joint_def_init(&def, sizeof def));
    def.type = type;
    def.body_a = a;
    def.body_b = b;
    def.anchor_a = anchor;
    def.anchor_b = anchor;
    return def;
}

mp_shape_def shape_def(const Figure *figure) {
    mp_shape_def def;
    MUST(mp_shape_def_init(&def, sizeof def));
    def.kind = MP_SHAPE_POLYGON;
    if (figure->count <= 2) {
        def.kind = figure->count == 1 ? MP_SHAPE_CIRCLE : MP_SHAPE_CAPSULE;
    }
    def.points = figure->points;
    def.point_count = (size_t)figure->count;
    def.radius = figure->radius;
    return def;
}

mp_world *new_world(double gravity) {
    mp_world_def def = world_def();
    def.gravity = (mp_vec2){0, -gravity};
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    return world;
}

mp_body add_body(mp_world *world, mp_body_def def, Figure figure) {
    mp_shape_def shape = shape_def(&figure);
    mp_body body;
    MUST(mp_body_create(world, &def, &shape, 1, &body));
    return body;
}

mp_body add_dynamic(mp_world *world, Figure figure, double x, double y) {
    return add_body(world, body_def(MP_BODY_DYNAMIC, (mp_vec2){x, y}), figure);
}

mp_joint add_joint(mp_world *world, mp_joint_def def) {
    mp_joint joint;
    MUST(mp_joint_create(world, &def, &joint));
    return joint;
}

mp_body add_floor(mp_world *world) {
    return add_body(world, body_def(MP_BODY_STATIC, (mp_vec2){0, -0.5}), box(400, 1));
}

void run_for(mp_world *world, double seconds) {
    int rate = 0;
    MUST(mp_world_suggest_rate(world, 0, &rate));
    for (long step = lround(seconds * rate); step > 0; step--) {
        MUST(mp_world_step(world, 1.0 / rate));
    }
}

mp_body_state state_of(const mp_world *world, mp_body body) {
    mp_body_state state;
    MUST(mp_body_get_state(world, body, &state, sizeof state));
    return state;
}

mp_joint_state joint_state_of(const mp_world *world, mp_joint joint) {
    mp_joint_state state;
    MUST(mp_joint_get_state(world, joint, &state, sizeof state));
    return state;
}

uint64_t hash_of(const mp_world *world) {
    uint64_t hash = 0;
    MUST(mp_world_get_hash(world, &hash));
    return hash;
}

size_t body_count(const mp_world *world) {
    size_t count = 0;
    MUST(mp_world_get_snapshot(world, NULL, sizeof(mp_body_state), 0, &count));
    return count;
}

bool same_body(mp_body a, mp_body b) {
    return a.index == b.index && a.generation == b.generation;
}

Figure figure_now(const mp_world *world, mp_body body, Figure figure) {
    mp_vec2 origin;
    MUST(mp_body_get_world_point(world, body, ORIGIN, &origin));
    return placed(figure, origin, state_of(world, body).angle);
}
