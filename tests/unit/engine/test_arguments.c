/* Null pointers, numbers that are not finite and malformed definitions are refused. */
#include "worlds.h"

#define REFUSED(call) EXPECT_STATUS(call, MP_ERROR_ARGUMENT)

static const double NOT_FINITE[] = {NAN, INFINITY, -INFINITY};

static mp_world *world;
static mp_body ball, other;
static mp_joint axle;
static uint64_t hash_at_start;

static mp_world *new_yard(void) {
    mp_world *yard = new_world(G);
    ball = add_dynamic(yard, circle(1), 0, 0);
    other = add_dynamic(yard, circle(1), 5, 0);
    axle = add_joint(yard, joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, ball, ORIGIN));
    return yard;
}

static void set_up(void) {
    world = new_yard();
    hash_at_start = hash_of(world);
}

/* What was refused has left no trace, now or in the motion that follows. */
static void finish(void) {
    cr_expect_eq(hash_of(world), hash_at_start);
    mp_world *untouched = new_yard();
    run_for(world, 0.1);
    run_for(untouched, 0.1);
    cr_expect_eq(hash_of(world), hash_of(untouched));
    mp_world_destroy(untouched);
    mp_world_destroy(world);
}

TestSuite(arguments, .init = set_up);

static mp_status create_world(const void *def) {
    mp_world *made = NULL;
    mp_status status = mp_world_create(def, &made);
    mp_world_destroy(made);
    return status;
}

static mp_status create_body(const void *def) {
    Figure figure = circle(1);
    mp_shape_def shape = shape_def(&figure);
    return mp_body_create(world, def, &shape, 1, NULL);
}

static mp_status create_shape(const void *def) {
    mp_body_def body = body_def(MP_BODY_DYNAMIC, ORIGIN);
    return mp_body_create(world, &body, def, 1, NULL);
}

static mp_status create_joint(const void *def) {
    return mp_joint_create(world, def, NULL);
}

static mp_refusal last_refusal(void) {
    mp_refusal refusal;
    MUST(mp_world_get_refusal(world, &refusal, sizeof refusal));
    return refusal;
}

/* Spoils each of a definition's numbers in turn. */
static void refuse_each(mp_status (*create)(const void *), const void *def, double *const *fields,
                        int field_count, const double *values, int value_count) {
    for (int i = 0; i < field_count; i++) {
        double sound = *fields[i];
        for (int k = 0; k < value_count; k++) {
            checking("field %d set to %g", i, values[k]);
            *fields[i] = values[k];
            REFUSED(mp_world_suggest_rate(world, 0, NULL));
            REFUSED(create(def));
            cr_expect(create == create_world || strcmp(last_refusal().argument, "rate") != 0,
                      "field %d was refused without a reason", i);
        }
        *fields[i] = sound;
    }
}

#define REFUSE_EACH(create, def, fields, values)                                                   \
    refuse_each(create, def, fields, COUNT_OF(fields), values, COUNT_OF(values))

static const double NEGATIVE[] = {-0.5};

Test(arguments, of_a_world) {
    mp_world_def def = world_def();
    double *numbers[] = {&def.gravity.x, &def.gravity.y, &def.attraction};
    REFUSE_EACH(create_world, &def, numbers, NOT_FINITE);
    const int counts[][2] = {
        {-1, 0}, {MP_MAX_SUBSTEPS + 1, 0}, {0, -1}, {0, MP_MAX_ITERATIONS + 1}};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        def.substeps = counts[i][0];
        def.iterations = counts[i][1];
        REFUSED(create_world(&def));
    }
    finish();
}

Test(arguments, of_a_body) {
    mp_body_def def = body_def(MP_BODY_DYNAMIC, ORIGIN);
    double *numbers[] = {&def.position.x, &def.position.y,       &def.angle,        &def.velocity.x,
                         &def.velocity.y, &def.angular_velocity, &def.gravity_scale};
    double *amounts[] = {&def.mass, &def.linear_damping, &def.angular_damping, &def.drag};
    REFUSE_EACH(create_body, &def, numbers, NOT_FINITE);
    REFUSE_EACH(create_body, &def, amounts, NOT_FINITE);
    REFUSE_EACH(create_body, &def, amounts, NEGATIVE);
    REFUSED(mp_body_create(world, &def, NULL, 0, NULL));
    def.type = (mp_body_type)3;
    REFUSED(create_body(&def));
    finish();
}

Test(arguments, of_a_shape) {
    Figure figure = capsule(1, 0.5);
    mp_shape_def def = shape_def(&figure);
    double *numbers[] = {&figure.points[0].x, &figure.points[1].y, &def.surface_speed};
    double *amounts[] = {&def.radius, &def.density, &def.friction, &def.restitution,
                         &def.rolling_resistance};
    REFUSE_EACH(create_shape, &def, numbers, NOT_FINITE);
    REFUSE_EACH(create_shape, &def, amounts, NOT_FINITE);
    REFUSE_EACH(create_shape, &def, amounts, NEGATIVE);
    def.restitution = 1.5;
    REFUSED(create_shape(&def));
    def = shape_def(&figure);
    def.points = NULL;
    REFUSED(create_shape(&def));
    finish();
}

Test(arguments, of_a_malformed_shape) {
    const Figure malformed[] = {
        circle(0),
        {.points = {{0, 0}, {1, 0}, {2, 0}}, .count = 3},
        {.points = {{0, 0}, {1, 0}, {1, 0}, {0, 1}}, .count = 4},
        {.points = {{0, 0}, {2, 0}, {0.5, 0.5}, {0, 2}}, .count = 4},
        {.points = {{0, 0}, {1, 1}, {1, 0}, {0, 1}}, .count = 4},
        /* A five-pointed star turns the same way at every vertex. */
        {.points = {{0, 10}, {-6, -8}, {10, 3}, {-10, 3}, {6, -8}}, .count = 5},
    };
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        checking("figure %d", i);
        mp_shape_def def = shape_def(&malformed[i]);
        REFUSED(create_shape(&def));
    }
    Figure square = box(1, 1);
    const mp_shape_kind wrong_kinds[] = {MP_SHAPE_CIRCLE, MP_SHAPE_CAPSULE, MP_SHAPE_POLYLINE, 4};
    for (int i = 0; i < COUNT_OF(wrong_kinds); i++) {
        checking("a dynamic square as kind %d", (int)wrong_kinds[i]);
        mp_shape_def def = shape_def(&square);
        def.kind = wrong_kinds[i];
        REFUSED(create_shape(&def));
    }
    mp_vec2 too_many[MP_MAX_POLYGON_VERTICES + 1];
    for (int i = 0; i < COUNT_OF(too_many); i++) {
        too_many[i] = rotated((mp_vec2){1, 0}, 2 * HALF_TURN * i / COUNT_OF(too_many));
    }
    mp_shape_def def = shape_def(&square);
    def.points = too_many;
    def.point_count = COUNT_OF(too_many);
    REFUSED(create_shape(&def));
    finish();
}

Test(arguments, of_a_joint) {
    mp_joint_def def = joint_def(MP_JOINT_WHEEL, ball, other, ORIGIN);
    def.limited = true;
    def.motor = true;
    double *numbers[] = {&def.anchor_a.x, &def.anchor_a.y, &def.anchor_b.x, &def.anchor_b.y,
                         &def.axis.x,     &def.axis.y,     &def.over_a.x,   &def.over_b.y,
                         &def.angle,      &def.ratio,      &def.lower,      &def.upper,
                         &def.motor_speed};
    double *amounts[] = {&def.length,        &def.motor_strength, &def.stiffness,
                         &def.damping,       &def.frequency,      &def.friction_torque,
                         &def.damping_ratio, &def.break_force};
    REFUSE_EACH(create_joint, &def, numbers, NOT_FINITE);
    REFUSE_EACH(create_joint, &def, amounts, NOT_FINITE);
    REFUSE_EACH(create_joint, &def, amounts, NEGATIVE);
    finish();
}

Test(arguments, of_a_joint_that_makes_no_sense) {
    mp_joint_def defs[] = {joint_def(MP_JOINT_REVOLUTE, ball, ball, ORIGIN),
                           joint_def((mp_joint_type)99, ball, other, ORIGIN),
                           joint_def(MP_JOINT_PRISMATIC, ball, other, ORIGIN),
                           joint_def(MP_JOINT_REVOLUTE, ball, other, ORIGIN)};
    defs[2].axis = ORIGIN;
    defs[3].limited = true;
    defs[3].lower = 1;
    for (int i = 0; i < COUNT_OF(defs); i++) {
        checking("joint %d", i);
        REFUSED(create_joint(&defs[i]));
    }
    finish();

    mp_world *still = new_world(G);
    mp_joint_def fixed = joint_def(MP_JOINT_WELD, (mp_body){0}, add_floor(still), ORIGIN);
    REFUSED(mp_joint_create(still, &fixed, NULL));
    mp_world_destroy(still);
}

static void refuse_vector(mp_vec2 bad) {
    mp_vec2 point;
    mp_ray_hit hit;
    size_t count = 0;
    REFUSED(mp_world_set_gravity(world, bad));
    REFUSED(mp_body_set_pose(world, other, bad, 1));
    REFUSED(mp_body_set_velocity(world, other, bad, 1));
    REFUSED(mp_body_apply_force(world, other, bad, ORIGIN, 1));
    REFUSED(mp_body_apply_force(world, other, ORIGIN, bad, 1));
    REFUSED(mp_body_apply_impulse(world, other, bad, ORIGIN, 1));
    REFUSED(mp_body_apply_impulse(world, other, ORIGIN, bad, 1));
    REFUSED(mp_body_get_world_point(world, other, bad, &point));
    REFUSED(mp_body_get_local_point(world, other, bad, &point));
    REFUSED(mp_world_cast_ray(world, bad, ORIGIN, ALL_LAYERS, &hit, sizeof hit));
    REFUSED(mp_world_cast_ray(world, ORIGIN, bad, ALL_LAYERS, &hit, sizeof hit));
    REFUSED(mp_world_query_box(world, bad, ORIGIN, ALL_LAYERS, NULL, 0, &count));
    REFUSED(mp_world_query_box(world, ORIGIN, bad, ALL_LAYERS, NULL, 0, &count));
    REFUSED(mp_world_query_point(world, bad, ALL_LAYERS, NULL, 0, &count));
}

Test(arguments, of_calls_must_be_finite) {
    const mp_vec2 sound = {1, 1};
    for (int i = 0; i < COUNT_OF(NOT_FINITE); i++) {
        double bad = NOT_FINITE[i];
        checking("with %g", bad);
        refuse_vector((mp_vec2){bad, 0});
        refuse_vector((mp_vec2){0, bad});
        REFUSED(mp_world_step(world, bad));
        REFUSED(mp_body_set_pose(world, other, sound, bad));
        REFUSED(mp_body_set_velocity(world, other, sound, bad));
        REFUSED(mp_body_apply_force(world, other, sound, sound, bad));
        REFUSED(mp_body_apply_impulse(world, other, sound, sound, bad));
        REFUSED(mp_joint_set_motor_speed(world, axle, bad));
    }
    REFUSED(mp_world_step(world, -1));
    finish();
}

Test(arguments, must_not_be_null) {
    mp_world_def def = world_def();
    size_t count = 0;
    REFUSED(mp_world_def_init(NULL, sizeof(mp_world_def)));
    REFUSED(mp_body_def_init(NULL, sizeof(mp_body_def)));
    REFUSED(mp_shape_def_init(NULL, sizeof(mp_shape_def)));
    REFUSED(mp_joint_def_init(NULL, sizeof(mp_joint_def)));
    REFUSED(create_world(NULL));
    REFUSED(create_body(NULL));
    REFUSED(create_shape(NULL));
    REFUSED(create_joint(NULL));
    REFUSED(mp_world_create(&def, NULL));
    REFUSED(mp_world_suggest_rate(world, 0, NULL));
    REFUSED(mp_world_step_up_to(world, 0, 1, &(double){0}));
    REFUSED(mp_world_step_up_to(world, 0.01, NAN, &(double){0}));
    REFUSED(mp_world_step_up_to(world, 0.01, 1, NULL));
    REFUSED(mp_world_suggest_step(world, 1, NULL));
    REFUSED(mp_world_suggest_step(world, NAN, &(double){0}));
    REFUSED(mp_world_get_effort(world, NULL, sizeof(mp_effort)));
    REFUSED(mp_world_get_shortcut(world, MP_SHORTCUT_SWEPT_NET, NULL, sizeof(mp_shortcut)));
    REFUSED(mp_world_get_shortcut(world, MP_SHORTCUT_THINNED_HEAP + 1, &(mp_shortcut){0},
                                  sizeof(mp_shortcut)));
    REFUSED(mp_body_get_state(world, ball, NULL, sizeof(mp_body_state)));
    REFUSED(mp_body_get_world_point(world, ball, ORIGIN, NULL));
    REFUSED(mp_body_get_local_point(world, ball, ORIGIN, NULL));
    REFUSED(mp_joint_get_state(world, axle, NULL, sizeof(mp_joint_state)));
    REFUSED(mp_world_get_contacts(world, NULL, sizeof(mp_contact), 1, &count));
    REFUSED(mp_body_get_contacts(world, ball, NULL, sizeof(mp_contact), 0, NULL));
    REFUSED(mp_world_cast_ray(world, ORIGIN, ORIGIN, ALL_LAYERS, NULL, sizeof(mp_ray_hit)));
    REFUSED(mp_world_query_box(world, ORIGIN, ORIGIN, ALL_LAYERS, NULL, 1, &count));
    REFUSED(mp_world_query_point(world, ORIGIN, ALL_LAYERS, NULL, 0, NULL));
    REFUSED(mp_world_get_snapshot(world, NULL, sizeof(mp_body_state), 1, &count));
    REFUSED(mp_world_get_hash(world, NULL));
    REFUSED(mp_world_write_json(world, NULL, NULL));
    REFUSED(mp_builder_create(world, NULL));
    REFUSED(mp_builder_finish(NULL));
    REFUSED(mp_builder_set_material(NULL, 1, 1, 1));
    REFUSED(mp_builder_add_ball(NULL, MP_BODY_DYNAMIC, ORIGIN, 1, NULL));
    finish();
}

Test(arguments, must_name_a_world) {
    mp_body_state state;
    mp_joint_def hinge = joint_def(MP_JOINT_REVOLUTE, ball, other, ORIGIN);
    mp_builder *builder = NULL;
    size_t count = 0;
    uint64_t hash = 0;
    int rate = 0;
    REFUSED(mp_world_step(NULL, 1));
    REFUSED(mp_world_suggest_rate(NULL, 0, &rate));
    REFUSED(mp_world_step_up_to(NULL, 0.01, 1, &(double){0}));
    REFUSED(mp_world_suggest_step(NULL, 1, &(double){0}));
    REFUSED(mp_world_start_motors(NULL));
    REFUSED(mp_world_get_effort(NULL, &(mp_effort){0}, sizeof(mp_effort)));
    REFUSED(
        mp_world_get_shortcut(NULL, MP_SHORTCUT_SWEPT_NET, &(mp_shortcut){0}, sizeof(mp_shortcut)));
    REFUSED(mp_world_set_gravity(NULL, ORIGIN));
    REFUSED(mp_body_destroy(NULL, ball));
    REFUSED(mp_body_get_state(NULL, ball, &state, sizeof state));
    REFUSED(mp_body_set_pose(NULL, ball, ORIGIN, 0));
    REFUSED(mp_body_set_velocity(NULL, ball, ORIGIN, 0));
    REFUSED(mp_body_apply_force(NULL, ball, ORIGIN, ORIGIN, 0));
    REFUSED(mp_body_apply_impulse(NULL, ball, ORIGIN, ORIGIN, 0));
    REFUSED(mp_joint_create(NULL, &hinge, NULL));
    REFUSED(mp_joint_destroy(NULL, axle));
    REFUSED(mp_joint_set_motor_speed(NULL, axle, 0));
    REFUSED(mp_world_get_contacts(NULL, NULL, sizeof(mp_contact), 0, &count));
    REFUSED(mp_world_query_point(NULL, ORIGIN, ALL_LAYERS, NULL, 0, &count));
    REFUSED(mp_world_get_snapshot(NULL, NULL, sizeof state, 0, &count));
    REFUSED(mp_world_get_hash(NULL, &hash));
    REFUSED(mp_builder_create(NULL, &builder));
    mp_world_destroy(NULL);
    finish();
}

Test(arguments, need_their_init_call) {
    REFUSED(create_world(&(mp_world_def){0}));
    REFUSED(create_body(&(mp_body_def){0}));
    REFUSED(create_shape(&(mp_shape_def){0}));
    REFUSED(create_joint(&(mp_joint_def){.body_b = ball}));
    mp_body_def def;
    REFUSED(mp_body_def_init(&def, 1));
    finish();
}

Test(arguments, that_overflow_in_a_step_are_reported) {
    finish();
    mp_world *wild = new_world(0);
    mp_body rocket = add_dynamic(wild, circle(1), 0, 0);
    mp_status status = mp_body_set_velocity(wild, rocket, (mp_vec2){DBL_MAX, 0}, 0);
    for (int step = 0; step < 200 && status == MP_OK; step++) {
        status = mp_world_step(wild, 1.0 / 60);
    }
    EXPECT_STATUS(status, MP_ERROR_NOT_FINITE);
    mp_world_destroy(wild);
}

static void expect_refusal(mp_status status, const char *argument, const char *words) {
    mp_refusal refusal = last_refusal();
    cr_expect_neq(status, MP_OK, "%s", argument);
    cr_expect_str_eq(refusal.argument, argument);
    cr_expect(strstr(refusal.reason, words), "%s %s", argument, refusal.reason);
}

Test(arguments, a_refusal_names_the_argument_and_the_reason) {
    cr_expect_null(last_refusal().argument);
    expect_refusal(mp_world_step(world, -1), "seconds", "finite");
    expect_refusal(mp_body_set_pose(world, ball, ORIGIN, NAN), "angle", "finite");
    expect_refusal(mp_body_set_mass(world, ball, 0), "mass", "above 0");
    expect_refusal(mp_body_destroy(world, (mp_body){77, 1}), "body", "destroyed");
    expect_refusal(mp_joint_destroy(world, (mp_joint){77, 1}), "joint", "destroyed");
    expect_refusal(mp_body_get_state(world, ball, &(mp_body_state){0}, 1), "size", "size of");
    expect_refusal(mp_world_get_hash(world, NULL), "hash", "NULL");
    expect_refusal(mp_world_get_ledger(world, NULL, 0), "world", "ledger");

    mp_body_def body = body_def(MP_BODY_DYNAMIC, ORIGIN);
    Figure figure = circle(1);
    mp_shape_def shapes[] = {shape_def(&figure), shape_def(&figure)};
    shapes[1].restitution = 2;
    expect_refusal(mp_body_create(world, &body, shapes, 2, NULL), "shapes->restitution", "1");
    cr_expect_eq(last_refusal().index, 1);
    body.drag = -1;
    expect_refusal(create_body(&body), "def->drag", "at least 0");
    mp_joint_def joint = joint_def(MP_JOINT_SPRING, ball, other, ORIGIN);
    joint.stiffness = -1;
    expect_refusal(create_joint(&joint), "def->stiffness", "at least 0");

    mp_world_def def = world_def();
    mp_refusal refusal;
    MUST(mp_world_def_check(&def, &refusal, sizeof refusal));
    def.substeps = -1;
    REFUSED(mp_world_def_check(&def, &refusal, sizeof refusal));
    cr_expect_str_eq(refusal.argument, "def->substeps");
    finish();
}
