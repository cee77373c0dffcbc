#include "snapshot_json.h"

#include <math.h>

static const char *const TYPE_NAMES[] = {
    [MP_BODY_DYNAMIC] = "dynamic",
    [MP_BODY_STATIC] = "static",
    [MP_BODY_KINEMATIC] = "kinematic",
};

static const char *const KIND_NAMES[] = {
    [MP_SHAPE_CIRCLE] = "circle",
    [MP_SHAPE_CAPSULE] = "capsule",
    [MP_SHAPE_POLYGON] = "polygon",
    [MP_SHAPE_POLYLINE] = "polyline",
};

static inline void put_number(TextOutput *output, const char *before, double number) {
    text_put(output, before);
    if (isfinite(number)) {
        text_put_number(output, number);
    } else {
        text_put(output, "null");
    }
}

static void close_body(SnapshotJson *line) {
    if (line->has_bodies) {
        text_put(line->output, line->in_shapes ? "]}" : "}");
    }
    line->in_shapes = false;
}

SnapshotJson snapshot_json_begin(TextOutput *output, uint64_t frame, double time) {
    put_number(output, "{\"frame\":", (double)frame);
    put_number(output, ",\"time\":", time);
    text_put(output, ",\"bodies\":[");
    return (SnapshotJson){.output = output};
}

void snapshot_json_add_body(SnapshotJson *line, const char *name, const mp_body_state *state) {
    TextOutput *output = line->output;
    close_body(line);
    text_put(output, line->has_bodies ? ",{\"name\":" : "{\"name\":");
    text_put_json_string(output, name);
    put_number(output, ",\"x\":", state->position.x);
    put_number(output, ",\"y\":", state->position.y);
    put_number(output, ",\"angle_rad\":", state->angle);
    put_number(output, ",\"vx\":", state->velocity.x);
    put_number(output, ",\"vy\":", state->velocity.y);
    put_number(output, ",\"omega\":", state->angular_velocity);
    text_put(output, state->asleep ? ",\"asleep\":true" : ",\"asleep\":false");
    line->has_bodies = true;
}

void snapshot_json_describe_body(SnapshotJson *line, mp_body_type type, double mass,
                                 double inertia) {
    TextOutput *output = line->output;
    text_put(output, ",\"type\":");
    text_put_json_string(output, TYPE_NAMES[type]);
    put_number(output, ",\"mass\":", mass);
    put_number(output, ",\"inertia\":", inertia);
    text_put(output, ",\"shapes\":[");
    line->in_shapes = true;
    line->has_shapes = false;
}

void snapshot_json_add_shape(SnapshotJson *line, const SnapshotShape *shape) {
    TextOutput *output = line->output;
    text_put(output, line->has_shapes ? ",{\"kind\":" : "{\"kind\":");
    text_put_json_string(output, KIND_NAMES[shape->kind]);
    text_put(output, ",\"points\":[");
    bool loops = shape->kind == MP_SHAPE_POLYLINE && shape->closed;
    for (size_t i = 0; i < shape->point_count + loops; i++) {
        mp_vec2 point = shape->points[i < shape->point_count ? i : 0];
        put_number(output, i > 0 ? ",[" : "[", point.x);
        put_number(output, ",", point.y);
        text_put(output, "]");
    }
    put_number(output, "],\"radius\":", shape->radius);
    text_put(output, "}");
    line->has_shapes = true;
}

void snapshot_json_end(SnapshotJson *line) {
    close_body(line);
    text_put(line->output, "]}\n");
}
