#include <base/snapshot_json.h>
#include <data/data.h>

static void introduce(SnapshotJson *line, const CastBody *body) {
    snapshot_json_describe_body(line, body->type, body->mass, body->inertia);
    for (int i = 0; i < body->shape_count; i++) {
        const CastShape *shape = &body->shapes[i];
        SnapshotShape written = {shape->kind,     shape->points, (size_t)shape->point_count,
                                 shape->radius,   shape->closed, shape->bulges,
                                 shape->is_sensor};
        snapshot_json_add_shape(line, &written);
    }
}

void jsonl_write_frame(Sink *sink, const Cast *cast, const Frame *frame, bool *introduced) {
    SnapshotJson line = snapshot_json_begin(sink, (uint64_t)frame->index, frame->time);
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        const FrameBody *body = &frame->bodies[index];
        mp_body_state state = {
            .asleep = body->asleep,
            .position = body->position,
            .angle = body->angle,
            .velocity = body->velocity,
            .angular_velocity = body->angular_velocity,
        };
        snapshot_json_add_body(&line, cast->bodies[index].name, &state);
        if (!introduced[index]) {
            introduce(&line, &cast->bodies[index]);
            introduced[index] = true;
        }
    }
    snapshot_json_end(&line);
}
