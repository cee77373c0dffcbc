/* The one writer of a snapshot's line of JSON, for mp_world_write_json and the jsonl output.
 *
 * Call begin; then add_body for each body, followed in its first frame by describe_body and by
 * add_shape for each of its shapes; then end. A number that is not finite is written as null. */
#ifndef MOONPHYS_SNAPSHOT_JSON_H
#define MOONPHYS_SNAPSHOT_JSON_H

#include <base/sink.h>
#include <moonphys/moonphys.h>

typedef struct SnapshotJson {
    Sink *sink;
    bool has_bodies, in_shapes, has_shapes;
} SnapshotJson;

typedef struct SnapshotShape {
    mp_shape_kind kind;
    const mp_vec2 *points; /* in the body's axes, from its centre of mass */
    size_t point_count;
    double radius;
    bool closed;          /* a closed line is written with its first point again at the end */
    const double *bulges; /* of a curve */
    bool is_sensor;
} SnapshotShape;

SnapshotJson snapshot_json_begin(Sink *sink, uint64_t frame, double time);

/* Reads the position, angle, velocities and `asleep`. */
void snapshot_json_add_body(SnapshotJson *line, const char *name, const mp_body_state *state);

void snapshot_json_describe_body(SnapshotJson *line, mp_body_type type, double mass,
                                 double inertia);

void snapshot_json_add_shape(SnapshotJson *line, const SnapshotShape *shape);

/* Ends the line with a newline. It does not flush. */
void snapshot_json_end(SnapshotJson *line);

#endif
