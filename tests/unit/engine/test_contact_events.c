/* Bodies meeting and parting. */
#include "worlds.h"

enum { MOST_EVENTS = 64 };

static mp_contact_event events[MOST_EVENTS];
static size_t event_count;
static mp_world *world;

static void start(void) {
    mp_world_def def = world_def();
    def.gravity = (mp_vec2){0, -10};
    def.contact_events = true;
    MUST(mp_world_create(&def, &world));
    event_count = 0;
}

static void finish(void) {
    mp_world_destroy(world);
}

TestSuite(contact_events, .init = start, .fini = finish);

static void watch_for(double seconds) {
    for (int i = 0; i < (int)(seconds * 240); i++) {
        MUST(mp_world_step(world, 1.0 / 240));
        size_t count = 0;
        MUST(mp_world_get_contact_events(world, events + event_count, sizeof *events,
                                         MOST_EVENTS - event_count, &count));
        event_count += count;
        cr_assert_leq(event_count, MOST_EVENTS);
    }
}

static mp_body add_ball(mp_vec2 position, double speed, double restitution) {
    Figure figure = circle(0.1);
    mp_shape_def shape = shape_def(&figure);
    shape.restitution = restitution;
    shape.friction = 0;
    mp_body_def def = body_def(MP_BODY_DYNAMIC, position);
    def.mass = 2;
    def.velocity.x = speed;
    def.tag = 7;
    mp_body ball;
    MUST(mp_body_create(world, &def, &shape, 1, &ball));
    return ball;
}

Test(contact_events, a_bounce_has_its_own_time_place_and_impulse) {
    add_floor(world);
    add_ball((mp_vec2){0, 1.1}, 3, 0.5);
    watch_for(0.6);
    cr_assert_eq(event_count, 2);
    double time = sqrt(0.2);
    cr_expect(events[0].kind == MP_CONTACT_BEGIN && events[1].kind == MP_CONTACT_END);
    cr_expect_eq(events[0].tag_a + events[0].tag_b, 7);
    EXPECT_NEAR(events[0].time, time, 1e-9);
    EXPECT_VECTOR(events[0].point, 3 * time, 0, 1e-6);
    EXPECT_NEAR(events[0].speed, 10 * time, 1e-6);
    EXPECT_NEAR(events[0].impulse, 2 * 15 * time, 1e-6);
    EXPECT_NEAR(events[1].time, time, 1e-9);
    EXPECT_NEAR(events[1].speed, 5 * time, 1e-6);
}

Test(contact_events, a_touch_lasts_through_sleep_and_ends_with_its_body) {
    add_floor(world);
    mp_body ball = add_ball((mp_vec2){0, 0.3}, 0, 0);
    watch_for(2);
    cr_assert(event_count == 1 && state_of(world, ball).asleep);
    EXPECT_NEAR(events[0].impulse, 4, 1e-6);
    MUST(mp_body_destroy(world, ball));
    add_ball((mp_vec2){0, 30}, 0, 0);
    watch_for(0.1);
    cr_assert(event_count == 2 && events[1].kind == MP_CONTACT_END);
    EXPECT_NEAR(events[1].time, 2, 1e-9);
}

Test(contact_events, nothing_happens_between_segments_but_at_the_edge) {
    const mp_vec2 points[] = {{-1, 0}, {0.3, 0}, {0.7, 0}, {2, 0}};
    mp_shape_def shape;
    MUST(mp_shape_def_init(&shape, sizeof shape));
    shape.kind = MP_SHAPE_POLYLINE;
    shape.points = points;
    shape.point_count = COUNT_OF(points);
    mp_body_def def = body_def(MP_BODY_STATIC, ORIGIN);
    MUST(mp_body_create(world, &def, &shape, 1, NULL));
    add_ball((mp_vec2){0, 0.1}, 4, 0);
    watch_for(1);
    cr_assert_eq(event_count, 2);
    EXPECT_NEAR(events[0].time, 0, 1e-6);
    EXPECT_NEAR(events[1].time, 0.5, 0.01);
}
