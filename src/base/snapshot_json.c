#include <base/snapshot_json.h>

#include <base/polyarc.h>

static const char *const TYPE_NAMES[] = {
    [MP_BODY_DYNAMIC] = "dynamic",
    [MP_BODY_STATIC] = "static",
    [MP_BODY_KINEMATIC] = "kinematic",
};

static const char *const KIND_NAMES[] = {
    [MP_SHAPE_CIRCLE] = "circle",   [MP_SHAPE_CAPSULE] = "capsule",
    [MP_SHAPE_POLYGON] = "polygon", [MP_SHAPE_POLYLINE] = "polyline",
    [MP_SHAPE_CURVE] = "curve",
};

static inline void put_number(Sink *sink, const char *before, double number) {
    sink_put(sink, before);
    if (isfinite(number)) {
        sink_put_number(sink, number);
    } else {
        sink_put(sink, "null");
    }
}

static void close_body(SnapshotJson *line) {
    if (line->has_bodies) {
        sink_put(line->sink, line->in_shapes ? "]}" : "}");
    }
    line->in_shapes = false;
}

SnapshotJson snapshot_json_begin(Sink *sink, uint64_t frame, double time) {
    put_number(sink, "{\"frame\":", (double)frame);
    put_number(sink, ",\"time\":", time);
    sink_put(sink, ",\"bodies\":[");
    return (SnapshotJson){.sink = sink};
}

void snapshot_json_add_body(SnapshotJson *line, const char *name, const mp_body_state *state) {
    Sink *sink = line->sink;
    close_body(line);
    sink_put(sink, line->has_bodies ? ",{\"name\":" : "{\"name\":");
    sink_put_json_string(sink, name, "");
    put_number(sink, ",\"x\":", state->position.x);
    put_number(sink, ",\"y\":", state->position.y);
    put_number(sink, ",\"angle_rad\":", state->angle);
    put_number(sink, ",\"vx\":", state->velocity.x);
    put_number(sink, ",\"vy\":", state->velocity.y);
    put_number(sink, ",\"omega\":", state->angular_velocity);
    sink_put(sink, state->asleep ? ",\"asleep\":true" : ",\"asleep\":false");
    line->has_bodies = true;
}

void snapshot_json_describe_body(SnapshotJson *line, mp_body_type type, double mass,
                                 double inertia) {
    Sink *sink = line->sink;
    sink_put(sink, ",\"type\":");
    sink_put_json_string(sink, TYPE_NAMES[type], "");
    put_number(sink, ",\"mass\":", mass);
    put_number(sink, ",\"inertia\":", inertia);
    sink_put(sink, ",\"shapes\":[");
    line->in_shapes = true;
    line->has_shapes = false;
}

void snapshot_json_add_shape(SnapshotJson *line, const SnapshotShape *shape) {
    Sink *sink = line->sink;
    sink_put(sink, line->has_shapes ? ",{\"kind\":" : "{\"kind\":");
    sink_put_json_string(sink, KIND_NAMES[shape->kind], "");
    sink_put(sink, ",\"points\":[");
    bool loops = shape_is_line(shape->kind) && shape->closed;
    for (size_t i = 0; i < shape->point_count + loops; i++) {
        mp_vec2 point = shape->points[i < shape->point_count ? i : 0];
        put_number(sink, i > 0 ? ",[" : "[", point.x);
        put_number(sink, ",", point.y);
        sink_put(sink, "]");
    }
    put_number(sink, "],\"radius\":", shape->radius);
    if (shape->kind == MP_SHAPE_CURVE) {
        for (size_t i = 0; i + 1 < shape->point_count + loops; i++) {
            put_number(sink, i > 0 ? "," : ",\"bulges\":[", shape->bulges[i]);
        }
        sink_put(sink, "]");
    }
    sink_put(sink, shape->is_sensor ? ",\"sensor\":true}" : "}");
    line->has_shapes = true;
}

void snapshot_json_end(SnapshotJson *line) {
    close_body(line);
    sink_put(line->sink, "]}\n");
}
