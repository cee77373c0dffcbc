#include "counting_heap.h"
#include "reports.h"
#include "stage.h"

#include <stdio.h>

enum {
    ROWS = 100,
    BOXES = ROWS * (ROWS + 1) / 2,
    RATE = 60,
    SETTLING_STEPS = 240,
    STEADY_STEPS = 60
};

static void check(mp_status status) {
    if (status != MP_OK) {
        give_up("the pyramid", mp_status_describe(status));
    }
}

static mp_world *new_pyramid(Heap *heap) {
    mp_world_def def;
    check(mp_world_def_init(&def, sizeof def));
    def.sleep = false;
    def.allocator = heap_allocate;
    def.allocator_context = heap;
    mp_world *world = NULL;
    mp_builder *builder = NULL;
    check(mp_world_create(&def, &world));
    check(mp_builder_create(world, &builder));
    mp_builder_add_box(builder, MP_BODY_STATIC, (mp_vec2){0, -1}, (mp_vec2){4 * ROWS, 2}, NULL);
    for (int row = 0; row < ROWS; row++) {
        for (int i = row; i < ROWS; i++) {
            mp_vec2 center = {i - row / 2.0, row + 0.5};
            mp_builder_add_box(builder, MP_BODY_DYNAMIC, center, (mp_vec2){1, 1}, NULL);
        }
    }
    check(mp_builder_finish(builder));
    return world;
}

static void take_steps(mp_world *world, int count) {
    for (int step = 0; step < count; step++) {
        check(mp_world_step(world, 1.0 / RATE));
    }
}

void report_memory(const Request *request) {
    (void)request;
    Heap heap = {0};
    mp_world *world = new_pyramid(&heap);
    take_steps(world, SETTLING_STEPS);
    long settled = heap.requests;
    take_steps(world, STEADY_STEPS);
    printf("%zu bytes a body at the peak, in a pyramid of %d boxes\n", heap.peak_bytes / BOXES,
           BOXES);
    printf("%ld allocations in %d steady steps\n", heap.requests - settled, STEADY_STEPS);
    mp_world_destroy(world);
}
