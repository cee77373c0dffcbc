/* The whole world's state: as structs, as a hash, and as JSON. */
#include "core/sized.h"
#include "world.h"
#include <base/decimal.h>
#include <base/snapshot_json.h>
#include <base/state_hash.h>

mp_status mp_world_get_snapshot(const mp_world *world, mp_body_state *states, size_t element_size,
                                size_t capacity, size_t *count) {
    Listing list = {states, element_size, capacity, 0};
    if (!world ||
        !NEED_LISTING(world, states, &list, SIZE_THROUGH(mp_body_state, local_center), count)) {
        return MP_ERROR_ARGUMENT;
    }
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        if (index != GROUND) {
            mp_body_state state = state_of_body(world, index);
            listing_add(&list, &state, sizeof state);
        }
    }
    *count = list.count;
    return MP_OK;
}

mp_status mp_world_get_hash(const mp_world *world, uint64_t *hash) {
    if (!world || !NEED_POINTER(world, hash)) {
        return MP_ERROR_ARGUMENT;
    }
    *hash = STATE_HASH_START;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        if (index != GROUND) {
            mp_body_state state = state_of_body(world, index);
            *hash = state_hash_add(*hash, &state);
        }
    }
    return MP_OK;
}

static void write_shapes(SnapshotJson *line, const Form *form) {
    for (uint32_t i = 0; i < form->piece_count; i++) {
        const Piece *piece = &form->pieces[i];
        if (piece->shape_points > 0) {
            SnapshotShape shape = {.kind = piece->kind,
                                   .points = form->points + piece->first_point,
                                   .point_count = piece->shape_points,
                                   .radius = piece->radius,
                                   .bulges =
                                       form->bulges ? form->bulges + piece->first_point : NULL,
                                   .is_sensor = piece->is_sensor};
            snapshot_json_add_shape(line, &shape);
        }
    }
}

static void write_body(SnapshotJson *line, const mp_world *world, uint32_t index) {
    const Body *body = &world->bodies.items[index];
    mp_body_state state = state_of_body(world, index);
    char number[DECIMAL_CAPACITY];
    decimal_print(index, number);
    snapshot_json_add_body(line, body->name ? body->name : number, &state);
    if (is_new_body(world, body)) {
        snapshot_json_describe_body(line, state.type, state.mass, state.inertia);
        write_shapes(line, body->form);
    }
}

typedef struct CallersWriter {
    mp_writer *writer;
    void *context;
} CallersWriter;

static int hand_to_caller(void *context, const char *text, size_t length) {
    const CallersWriter *caller = context;
    caller->writer(caller->context, text, length);
    return 0;
}

mp_status mp_world_write_json(const mp_world *world, mp_writer *writer, void *context) {
    if (!world || !NEED_POINTER(world, writer)) {
        return MP_ERROR_ARGUMENT;
    }
    Sink sink = {.writer = hand_to_caller, .context = &(CallersWriter){writer, context}};
    SnapshotJson line = snapshot_json_begin(&sink, world->effort.steps, world_time(world));
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        if (index != GROUND) {
            write_body(&line, world, index);
        }
    }
    snapshot_json_end(&line);
    sink_flush(&sink);
    return MP_OK;
}
