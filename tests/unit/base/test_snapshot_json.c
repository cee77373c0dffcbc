#include <base/snapshot_json.h>
#include <criterion/criterion.h>
#include <math.h>

static char written[4 * SINK_CAPACITY];

static int keep(void *context, const char *text, size_t length) {
    (void)context;
    size_t used = strlen(written);
    cr_assert_lt(used + length, sizeof written);
    memcpy(written + used, text, length);
    return 0;
}

static Sink sink = {.writer = keep};

static const char *flushed(void) {
    sink_flush(&sink);
    return written;
}

Test(json_string, escapes_only_what_it_must) {
    sink_put_json_string(&sink, "a\"b\\c\nd\x1f é</", "");
    cr_assert_str_eq(flushed(), "\"a\\\"b\\\\c\\u000ad\\u001f é</\"");
}

Test(text_output, keeps_the_order_of_pieces_larger_than_its_buffer) {
    static char wanted[2 * SINK_CAPACITY + 3];
    memset(wanted, 'x', sizeof wanted - 1);
    wanted[0] = '1';
    wanted[sizeof wanted - 2] = '2';
    sink_put_number(&sink, 1);
    sink_put_bytes(&sink, wanted + 1, sizeof wanted - 3);
    sink_put_number(&sink, 2);
    cr_assert_str_eq(flushed(), wanted);
}

Test(snapshot_json, an_empty_world_is_a_whole_line) {
    SnapshotJson line = snapshot_json_begin(&sink, 30, 0.5);
    snapshot_json_end(&line);
    cr_assert_str_eq(flushed(), "{\"frame\":30,\"time\":0.5,\"bodies\":[]}\n");
}

Test(snapshot_json, only_a_described_body_carries_its_shapes) {
    const mp_vec2 points[] = {{0, 0}, {1, 0}, {0, 2}};
    mp_body_state moving = {.asleep = true, .position = {1, 2}, .angle = 3, .velocity = {4, 5}};
    moving.angular_velocity = NAN;
    SnapshotJson line = snapshot_json_begin(&sink, 0, 0);
    snapshot_json_add_body(&line, "cup", &(mp_body_state){0});
    snapshot_json_describe_body(&line, MP_BODY_STATIC, 0, 0);
    snapshot_json_add_shape(&line, &(SnapshotShape){MP_SHAPE_POLYLINE, points, 3, .closed = true});
    snapshot_json_add_shape(&line, &(SnapshotShape){MP_SHAPE_CIRCLE, points, 1, .radius = 0.5});
    snapshot_json_add_body(&line, "ball", &moving);
    snapshot_json_end(&line);
    cr_assert_str_eq(
        flushed(),
        "{\"frame\":0,\"time\":0,\"bodies\":[{\"name\":\"cup\",\"x\":0,\"y\":0,\"angle_rad\":0,"
        "\"vx\":0,\"vy\":0,\"omega\":0,\"asleep\":false,\"type\":\"static\",\"mass\":0,"
        "\"inertia\":0,\"shapes\":[{\"kind\":\"polyline\",\"points\":[[0,0],[1,0],[0,2],[0,0]],"
        "\"radius\":0},{\"kind\":\"circle\",\"points\":[[0,0]],\"radius\":0.5}]},{\"name\":"
        "\"ball\","
        "\"x\":1,\"y\":2,\"angle_rad\":3,\"vx\":4,\"vy\":5,\"omega\":null,\"asleep\":true}]}\n");
}
