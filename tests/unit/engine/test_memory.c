/* The engine under an allocator that counts, and that fails when told to. */
#include "counting_heap.h"
#include "worlds.h"

static mp_world_def world_on(Heap *heap) {
    mp_world_def def = world_def();
    def.allocator = heap_allocate;
    def.allocator_context = heap;
    return def;
}

static int failures_reported;

/* A call that ran out of memory must say so, and work when it is tried again. */
#define RETRY(call)                                                                                \
    do {                                                                                           \
        mp_status status = (call);                                                                 \
        failures_reported += status == MP_ERROR_MEMORY;                                            \
        MUST(status == MP_ERROR_MEMORY ? (call) : status);                                         \
    } while (0)

static void discard(void *context, const char *text, size_t length) {
    (void)text;
    *(size_t *)context += length;
}

static void add_bowl(mp_world *world) {
    Figure outline = {.points = {{-5, 30}, {-4, 0}, {0, -1}, {4, 0}, {5, 30}}, .count = 5};
    mp_shape_def shape = shape_def(&outline);
    shape.kind = MP_SHAPE_POLYLINE;
    mp_body_def def = body_def(MP_BODY_STATIC, ORIGIN);
    def.name = "bowl";
    RETRY(mp_body_create(world, &def, &shape, 1, NULL));
}

static mp_status build_pendulum(mp_world *world) {
    mp_builder *builder = NULL;
    mp_status status = mp_builder_create(world, &builder);
    if (status != MP_OK) {
        return status;
    }
    Figure figure = regular_polygon(12, 0.5);
    mp_shape_def shape = shape_def(&figure);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){21, 0});
    mp_body bob = {0};
    mp_builder_add_shape(builder, &shape);
    mp_builder_add_body(builder, &def, &bob);
    mp_builder_add_hinge(builder, (mp_body){0}, bob, (mp_vec2){20, 0}, NULL);
    return mp_builder_finish(builder);
}

/* Bouncy compounds, some joined, fall into a bowl, are looked at and thinned out, and settle. */
static void live_a_life(Heap *heap) {
    seed_random(1);
    mp_world_def world_settings = world_on(heap);
    mp_world *world = NULL;
    RETRY(mp_world_create(&world_settings, &world));
    add_bowl(world);
    RETRY(build_pendulum(world));
    mp_body bodies[12];
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        Figure figures[] = {random_figure(0.5), circle(0.2)};
        mp_shape_def shapes[] = {shape_def(&figures[0]), shape_def(&figures[1])};
        shapes[0].restitution = 0.4;
        mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){i % 6 - 2.5, 0.5 + floor(i / 6.0)});
        def.name = "stone";
        def.linear_damping = 2;
        def.angular_damping = 8;
        size_t before = body_count(world);
        RETRY(mp_body_create(world, &def, shapes, 2, &bodies[i]));
        cr_assert_eq(body_count(world), before + 1);
        if (i % 2) {
            mp_joint_def hinge =
                joint_def(MP_JOINT_REVOLUTE, bodies[i - 1], bodies[i], def.position);
            RETRY(mp_joint_create(world, &hinge, NULL));
        }
    }
    for (int step = 0; step < 240; step++) {
        RETRY(mp_world_step(world, 1.0 / 60));
        if (step % 60 == 59) {
            size_t count = 0;
            mp_ray_hit hit;
            RETRY(
                mp_world_query_box(world, (mp_vec2){-9, -9}, (mp_vec2){9, 9}, 1, NULL, 0, &count));
            RETRY(mp_world_cast_ray(world, (mp_vec2){0, 9}, ORIGIN, 1, &hit, sizeof hit));
            RETRY(mp_world_write_json(world, discard, &count));
            RETRY(mp_body_destroy(world, bodies[step / 60]));
        }
    }
    for (int i = 4; i < COUNT_OF(bodies); i++) {
        EXPECT_NEAR(state_of(world, bodies[i]).position.y, 1, 2);
    }
    mp_world_destroy(world);
}

Test(memory, each_allocation_failing_in_turn_is_reported_and_leaks_nothing) {
    Heap ample = {0};
    live_a_life(&ample);
    cr_assert_eq(ample.live_bytes, 0);
    cr_assert_gt(ample.requests, 10);
    for (long request = 1; request <= ample.requests; request++) {
        checking("request %ld of %ld fails", request, ample.requests);
        Heap heap = {.failing_request = request};
        failures_reported = 0;
        live_a_life(&heap);
        EXPECT_NEAR(failures_reported, 1, 0);
        EXPECT_NEAR(heap.live_bytes, 0, 0);
    }
}

/* How far a heap that is thinned has spread after one step. A failing request counts from there. */
static double spread_heap(Heap *heap, long failing_request) {
    enum { DISCS = 480 };
    mp_world_def def = world_on(heap);
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    mp_body discs[DISCS];
    for (int i = 0; i < DISCS; i++) {
        discs[i] = add_dynamic(world, circle(0.5), 1e-4 * i, 0);
    }
    heap->requests = 0;
    heap->failing_request = failing_request;
    RETRY(mp_world_step(world, 1.0 / 60));
    double spread =
        state_of(world, discs[DISCS - 1]).position.x - state_of(world, discs[0]).position.x;
    mp_world_destroy(world);
    return spread;
}

Test(memory, a_heap_spreads_though_its_first_step_had_to_be_tried_again) {
    Heap ample = {0};
    double spread = spread_heap(&ample, 0);
    EXPECT_AT_LEAST(spread, 0.05);
    for (long request = 1; request <= ample.requests; request += 3) {
        checking("request %ld of %ld fails", request, ample.requests);
        EXPECT_NEAR(spread_heap(&(Heap){0}, request), spread, 0);
    }
}

static mp_world *new_pyramid(Heap *heap, int rows) {
    mp_world_def def = world_on(heap);
    def.sleep = false;
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    add_floor(world);
    for (int row = 0; row < rows; row++) {
        for (int i = row; i < rows; i++) {
            add_dynamic(world, box(1, 1), i - row / 2.0, row + 0.5);
        }
    }
    return world;
}

static void take_steps(mp_world *world, int count) {
    for (int step = 0; step < count; step++) {
        MUST(mp_world_step(world, 1.0 / 60));
    }
}

Test(memory, a_steady_step_allocates_nothing) {
    Heap heap = {0};
    mp_world *world = new_pyramid(&heap, 12);
    mp_body bob = add_dynamic(world, circle(0.2), -8, 5);
    add_joint(world, joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, bob, (mp_vec2){-10, 5}));
    Figure figure = circle(0.2);
    mp_shape_def rubber = shape_def(&figure);
    rubber.restitution = 1;
    mp_body_def bouncing = body_def(MP_BODY_DYNAMIC, (mp_vec2){-20, 1});
    MUST(mp_body_create(world, &bouncing, &rubber, 1, NULL));
    take_steps(world, 180);
    long warmed_up = heap.requests;
    take_steps(world, 300);
    EXPECT_NEAR(heap.requests - warmed_up, 0, 0);
    mp_world_destroy(world);
}

Test(memory, a_body_in_a_pile_takes_at_most_two_kilobytes) {
    for (int rows = 40; rows <= 64; rows += 6) {
        checking("%d rows", rows);
        Heap heap = {0};
        mp_world *world = new_pyramid(&heap, rows);
        take_steps(world, 10);
        EXPECT_AT_MOST((double)heap.peak_bytes / body_count(world), 2000);
        mp_world_destroy(world);
    }
}

Test(memory, bodies_that_come_and_go_do_not_make_it_grow) {
    Heap heap = {0};
    mp_world *world = new_pyramid(&heap, 3);
    size_t early_bytes = 0;
    for (int round = 0; round < 2000; round++) {
        mp_body visitor = add_dynamic(world, regular_polygon(3 + round % 9, 0.5), 10, 0.4);
        add_joint(world, joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, visitor, ORIGIN));
        take_steps(world, 1);
        MUST(mp_body_destroy(world, visitor));
        early_bytes = round < 200 ? heap.peak_bytes : early_bytes;
    }
    EXPECT_AT_MOST(heap.peak_bytes, early_bytes);
    mp_world_destroy(world);
}
