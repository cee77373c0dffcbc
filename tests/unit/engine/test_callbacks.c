/* Forces and motions that change within a step, a mass that is set, and the ledger. */
#include "worlds.h"

static mp_world *new_space(bool refine) {
    mp_world_def def = world_def();
    def.gravity = ORIGIN;
    def.refine = refine;
    def.ledger = true;
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    return world;
}

static mp_body add_kilogram(mp_world *world, double x) {
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){x, 0});
    def.mass = 1;
    def.collides_with = 0;
    return add_body(world, def, circle(0.1));
}

static void take_steps(mp_world *world, int rate, double seconds) {
    for (int i = 0; i < (int)(rate * seconds); i++) {
        MUST(mp_world_step(world, 1.0 / rate));
    }
}

/* Toward another body, by a damped spring. */
static void tether(void *context, const mp_world *world, const mp_body_state *body, mp_push *push) {
    mp_body_state other = state_of(world, *(const mp_body *)context);
    push->force.x =
        5 * (other.position.x - body->position.x) + (other.velocity.x - body->velocity.x);
}

static double error_of_tethers(int rate) {
    mp_world *world = new_space(false);
    mp_body a = add_kilogram(world, 1);
    mp_body b = add_kilogram(world, -1);
    MUST(mp_body_set_force_callback(world, a, tether, &b));
    MUST(mp_body_set_force_callback(world, b, tether, &a));
    take_steps(world, rate, 1);
    double x = state_of(world, a).position.x;
    mp_world_destroy(world);
    return fabs(x - exp(-1) * (cos(3) + sin(3) / 3));
}

Test(callbacks, a_force_of_place_and_speed_is_of_the_second_order) {
    EXPECT_AT_MOST(error_of_tethers(100), 1e-3);
    EXPECT_NEAR(error_of_tethers(100) / error_of_tethers(200), 4, 0.2);
}

static void spring(void *context, const mp_world *world, const mp_body_state *body, mp_push *push) {
    (void)world;
    push->force.x = -*(const double *)context * body->position.x;
}

static uint64_t count_starved(const mp_world *world) {
    mp_shortcut shortcut;
    MUST(mp_world_get_shortcut(world, MP_SHORTCUT_FEW_SUBSTEPS, &shortcut, sizeof shortcut));
    return shortcut.count;
}

Test(callbacks, a_stiff_force_is_followed_or_else_reported) {
    double stiffness = 3600;
    for (int refines = 0; refines < 2; refines++) {
        mp_world *world = new_space(refines);
        mp_body body = add_kilogram(world, 1);
        MUST(mp_body_set_force_callback(world, body, spring, &stiffness));
        take_steps(world, 60, 10);
        cr_expect_eq(count_starved(world) == 0, refines);
        cr_expect_eq(fabs(state_of(world, body).position.x - cos(600)) < 1e-3, refines);
        mp_world_destroy(world);
    }
}

Test(callbacks, a_force_can_be_taken_away_and_adds_to_an_applied_one) {
    double stiffness = 1e-9;
    mp_world *world = new_space(false);
    mp_body body = add_kilogram(world, -1e9);
    MUST(mp_body_set_force_callback(world, body, spring, &stiffness));
    MUST(mp_body_apply_force(world, body, (mp_vec2){10, 0}, (mp_vec2){-1e9, 0}, 0));
    take_steps(world, 10, 1);
    MUST(mp_body_set_force_callback(world, body, NULL, NULL));
    take_steps(world, 10, 1);
    EXPECT_NEAR(state_of(world, body).velocity.x, 2, 1e-6);
    mp_ledger ledger;
    MUST(mp_world_get_ledger(world, &ledger, sizeof ledger));
    EXPECT_NEAR(ledger.work, 2, 1e-6);
    EXPECT_NEAR(ledger.heat, 0, 0);
    mp_world_destroy(world);
}

Test(callbacks, a_force_that_is_not_finite_fails_the_step_and_spares_the_body) {
    double stiffness = NAN;
    mp_world *world = new_space(true);
    mp_body body = add_kilogram(world, 1);
    MUST(mp_body_set_force_callback(world, body, spring, &stiffness));
    EXPECT_STATUS(mp_world_step(world, 0.01), MP_ERROR_NOT_FINITE);
    EXPECT_NEAR(state_of(world, body).position.x, 1, 0);
    MUST(mp_body_destroy(world, body));
    add_kilogram(world, 1);
    MUST(mp_world_step(world, 0.01));
    mp_world_destroy(world);
}

static void rise(void *context, double from, double to, mp_body_state *body) {
    (void)context;
    (void)from;
    body->position.y = to * to - 0.5;
    body->velocity.y = 2 * to;
}

Test(callbacks, what_rides_on_a_motion_feels_its_acceleration) {
    mp_world *world = new_space(false);
    mp_body lift = add_body(world, body_def(MP_BODY_KINEMATIC, (mp_vec2){0, -0.5}), box(4, 1));
    mp_body rider = add_dynamic(world, box(1, 1), 0, 0.5);
    MUST(mp_body_set_mass(world, rider, 3));
    MUST(mp_body_set_motion_callback(world, lift, rise, NULL));
    take_steps(world, 240, 1);
    mp_contact contacts[2];
    size_t count = 0;
    MUST(mp_body_get_contacts(world, rider, contacts, sizeof *contacts, 2, &count));
    cr_assert_eq(count, 2);
    EXPECT_NEAR(contacts[0].normal_force + contacts[1].normal_force, 6, 1e-4);
    EXPECT_NEAR(state_of(world, rider).inertia, 0.5, 1e-12);
    mp_ledger ledger;
    MUST(mp_world_get_ledger(world, &ledger, sizeof ledger));
    EXPECT_NEAR(ledger.work, 6, 1e-3);

    EXPECT_STATUS(mp_body_set_motion_callback(world, rider, rise, NULL), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_body_set_force_callback(world, lift, spring, NULL), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_body_set_mass(world, lift, 1), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_body_set_mass(world, rider, 0), MP_ERROR_ARGUMENT);
    mp_world_destroy(world);
}

Test(callbacks, a_world_without_a_ledger_gives_none) {
    mp_world *world = new_world(0);
    EXPECT_STATUS(mp_world_get_ledger(world, &(mp_ledger){0}, sizeof(mp_ledger)),
                  MP_ERROR_ARGUMENT);
    mp_world_destroy(world);
}
