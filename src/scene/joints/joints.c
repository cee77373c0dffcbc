/* The keys that [joint] sections and a chain's hinges share. */
#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/polyarc.h>

enum { MOST_KEYS = 10, MOST_NEEDED = 2 };

/* Each bead of a section looks at every point of its wire to find its place. */
enum { MOST_THREADING = 20000000 };

/* Both lists end at their room, or at the first zero. */
typedef struct JointRule {
    Key keys[MOST_KEYS]; /* beside those that every joint takes */
    Key needed[MOST_NEEDED];
    bool slides;   /* its limits and spring act along a line, not about a point */
    bool overlaps; /* one body is meant to pass over the other */
} JointRule;

static const JointRule JOINT_RULES[] = {
    [MP_JOINT_REVOLUTE] = {.keys = {KEY_ANCHOR, KEY_LIMITS, KEY_MOTOR_SPEED, KEY_MAX_TORQUE,
                                    KEY_STIFFNESS, KEY_DAMPING, KEY_REST, KEY_FRICTION_TORQUE}},
    [MP_JOINT_PRISMATIC] = {{KEY_ANCHOR, KEY_AXIS, KEY_LIMITS, KEY_MOTOR_SPEED, KEY_MAX_FORCE,
                             KEY_STIFFNESS, KEY_DAMPING, KEY_REST, KEY_FRICTION_FORCE},
                            .slides = true},
    [MP_JOINT_DISTANCE] = {{KEY_ANCHOR_A, KEY_ANCHOR_B, KEY_JOINT_LENGTH}, .slides = true},
    [MP_JOINT_ROPE] = {{KEY_ANCHOR_A, KEY_ANCHOR_B, KEY_JOINT_LENGTH, KEY_WOUND}, .slides = true},
    [MP_JOINT_SPRING] = {{KEY_ANCHOR_A, KEY_ANCHOR_B, KEY_JOINT_LENGTH, KEY_STIFFNESS, KEY_DAMPING},
                         .slides = true},
    [MP_JOINT_ANGLE_LIMIT] = {{KEY_LIMITS}, .needed = {KEY_LIMITS}},
    [MP_JOINT_MOTOR] = {{KEY_MOTOR_SPEED, KEY_MAX_TORQUE}, .needed = {KEY_MOTOR_SPEED}},
    [MP_JOINT_WELD] = {.keys = {KEY_ANCHOR}},
    [MP_JOINT_WHEEL] = {{KEY_ANCHOR, KEY_AXIS, KEY_LIMITS, KEY_MOTOR_SPEED, KEY_MAX_TORQUE,
                         KEY_STIFFNESS, KEY_DAMPING, KEY_REST},
                        .slides = true},
    [MP_JOINT_PULLEY] = {{KEY_ANCHOR_A, KEY_ANCHOR_B, KEY_OVER_A, KEY_OVER_B, KEY_RATIO},
                         .needed = {KEY_OVER_A, KEY_OVER_B}},
    [MP_JOINT_GEAR] = {.keys = {KEY_RATIO, KEY_JOINTS}},
    [MP_JOINT_SLOT] = {{KEY_ANCHOR, KEY_AXIS, KEY_LIMITS, KEY_STIFFNESS, KEY_DAMPING, KEY_REST,
                        KEY_FRICTION_FORCE},
                       .slides = true,
                       .overlaps = true},
    [MP_JOINT_FRICTION] = {{KEY_ANCHOR, KEY_MAX_FORCE, KEY_MAX_TORQUE}, .overlaps = true},
    [MP_JOINT_RAIL] = {{KEY_ANCHOR, KEY_FRICTION_FORCE}, .overlaps = true}};

bool joint_type_takes(mp_joint_type type, Key key) {
    for (int i = 0; i < MOST_KEYS; i++) {
        if (JOINT_RULES[type].keys[i] == key) {
            return true;
        }
    }
    return key < KEY_ANCHOR || key > KEY_FRICTION_TORQUE;
}

Dimension motor_dimension(mp_joint_type type) {
    return joint_type_takes(type, KEY_MAX_FORCE) ? IN_SPEED : IN_SPIN;
}

static const char *why_not(Fields *fields, mp_joint_type type) {
    Arena *arena = &fields->loader->arena;
    const char *why =
        arena_format(arena, "with type = %.*s", SHOWN(fields->entries[KEY_JOINT_TYPE]->text));
    for (int i = 0; i < MOST_KEYS && JOINT_RULES[type].keys[i]; i++) {
        why = arena_format(arena, "%s%s%s", why, i ? ", " : ", which takes ",
                           KEY_RULES[JOINT_RULES[type].keys[i]].name);
    }
    return why;
}

static void check_keys(Fields *fields, mp_joint_type type) {
    for (Key key = KEY_ANCHOR; key <= KEY_FRICTION_TORQUE; key++) {
        if (field_given(fields, key) && !joint_type_takes(type, key)) {
            field_refuse(fields, key, KEY_JOINT_TYPE,
                         field_is_own(fields, key) ? why_not(fields, type) : "");
        }
    }
    for (int i = 0; i < MOST_NEEDED && JOINT_RULES[type].needed[i]; i++) {
        Key key = JOINT_RULES[type].needed[i];
        if (!field_given(fields, key)) {
            fields_lack(fields, arena_format(&fields->loader->arena, "'%s'", KEY_RULES[key].name));
        }
    }
    if (type == MP_JOINT_SPRING && !field_given(fields, KEY_FREQUENCY) &&
        !field_given(fields, KEY_DAMPING)) {
        field_require(fields, KEY_STIFFNESS, "'stiffness', in N/m");
    }
    if (type == MP_JOINT_FRICTION && !field_given(fields, KEY_MAX_TORQUE)) {
        field_require(fields, KEY_MAX_FORCE, "'max_force', in N, or 'max_torque', in N·m");
    }
    if (!field_given(fields, KEY_STIFFNESS)) {
        field_refuse(fields, KEY_REST, KEY_STIFFNESS, "without a spring; add 'stiffness'");
    }
}

static void read_anchors(Fields *fields, SceneJoint *joint) {
    bool is_single = !joint_type_takes(joint->type, KEY_ANCHOR_A);
    Key key_a = is_single ? KEY_ANCHOR : KEY_ANCHOR_A;
    Key key_b = is_single ? KEY_ANCHOR : KEY_ANCHOR_B;
    SceneAnchor default_a = is_single ? SCENE_ANCHOR_CENTER_OF_B : SCENE_ANCHOR_CENTER_OF_A;
    joint->anchor_a_at = field_given(fields, key_a) ? SCENE_ANCHOR_GIVEN : default_a;
    joint->anchor_b_at = field_given(fields, key_b) ? SCENE_ANCHOR_GIVEN : SCENE_ANCHOR_CENTER_OF_B;
    joint->anchor_a = field_vector(fields, key_a);
    joint->anchor_b = is_single ? joint->anchor_a : field_vector(fields, key_b);
}

static void read_geometry(Fields *fields, SceneJoint *joint) {
    read_anchors(fields, joint);
    joint->axis = joint->type == MP_JOINT_WHEEL ? (Vec2){0, 1} : (Vec2){1, 0};
    if (field_given(fields, KEY_AXIS)) {
        Vec2 axis = field_vector(fields, KEY_AXIS);
        if (vec_length(axis) < SMALLEST_SIZE) {
            field_fail(fields, KEY_AXIS, "the axis needs a direction, as in 1, 0 or 1 at 30");
        }
        joint->axis = vec_unit_or(axis, joint->axis);
    }
    joint->over_a = field_vector(fields, KEY_OVER_A);
    joint->over_b = field_vector(fields, KEY_OVER_B);
    joint->live_length = field_live(fields, KEY_JOINT_LENGTH, LIVE_OF_ANYTHING);
    bool is_known = field_given(fields, KEY_JOINT_LENGTH) && joint->live_length.is_of_time;
    joint->length = is_known ? joint->live_length.number : MP_UNSET;
    if (is_known && joint->length <= 0 && joint->type != MP_JOINT_SPRING) {
        field_fail(
            fields, KEY_JOINT_LENGTH,
            "length must be greater than 0; to hold two points together, write type = hinge");
    }
    joint->ratio = field_number(fields, KEY_RATIO);
    if (joint->ratio == 0 || (joint->ratio < 0 && joint->type == MP_JOINT_PULLEY)) {
        field_fail(fields, KEY_RATIO, "ratio must be %s than 0",
                   joint->type == MP_JOINT_PULLEY ? "greater" : "more or less");
    }
}

static void read_limits(Fields *fields, SceneJoint *joint) {
    Value limits =
        field_value_in(fields, KEY_LIMITS, JOINT_RULES[joint->type].slides ? IN_LENGTH : IN_ANGLE);
    joint->limited = field_given(fields, KEY_LIMITS);
    joint->lower = limits.numbers[0];
    joint->upper = limits.numbers[1];
    if (joint->lower > joint->upper) {
        field_fail(fields, KEY_LIMITS,
                   "these limits are the wrong way round; write the lower one first");
    }
}

static double strength_if_given(Fields *fields, Key key) {
    return field_given(fields, key) ? field_number(fields, key) : 0;
}

static void read_friction(Fields *fields, SceneJoint *joint) {
    bool is_all = joint->type == MP_JOINT_FRICTION;
    joint->friction_force = strength_if_given(fields, is_all ? KEY_MAX_FORCE : KEY_FRICTION_FORCE);
    joint->friction_torque =
        strength_if_given(fields, is_all ? KEY_MAX_TORQUE : KEY_FRICTION_TORQUE);
}

SceneJoint read_joint(Fields *fields, mp_joint_type type) {
    if (!field_given(fields, KEY_FREQUENCY)) {
        field_refuse(fields, KEY_DAMPING_RATIO, KEY_FREQUENCY,
                     "without 'frequency'; add one, in Hz");
    }
    bool slides = JOINT_RULES[type].slides;
    SceneJoint joint = {.group = fields->section->group,
                        .type = type,
                        .joint_a = SCENE_NONE,
                        .joint_b = SCENE_NONE};
    read_geometry(fields, &joint);
    read_limits(fields, &joint);
    joint.motor = field_given(fields, KEY_MOTOR_SPEED);
    joint.live_motor_speed =
        field_live_in(fields, KEY_MOTOR_SPEED, motor_dimension(type), LIVE_OF_ANYTHING);
    joint.motor_speed = joint.live_motor_speed.number;
    joint.motor_strength =
        field_number(fields, field_given(fields, KEY_MAX_FORCE) ? KEY_MAX_FORCE : KEY_MAX_TORQUE);
    joint.stiffness =
        field_value_in(fields, KEY_STIFFNESS, slides ? IN_STIFFNESS : IN_TURNING_STIFFNESS)
            .numbers[0];
    joint.damping =
        field_value_in(fields, KEY_DAMPING, slides ? IN_DAMPING : IN_TURNING_DAMPING).numbers[0];
    joint.live_rest =
        field_live_in(fields, KEY_REST, slides ? IN_LENGTH : IN_ANGLE, LIVE_OF_ANYTHING);
    joint.rest = joint.live_rest.number;
    read_friction(fields, &joint);
    joint.frequency = field_number(fields, KEY_FREQUENCY);
    joint.damping_ratio = field_number(fields, KEY_DAMPING_RATIO);
    joint.break_force = field_number(fields, KEY_BREAK_FORCE);
    joint.collide = field_switch(fields, KEY_COLLIDE);
    joint.says_whether_to_collide = field_given(fields, KEY_COLLIDE) || JOINT_RULES[type].overlaps;
    joint.vanish = field_number(fields, KEY_VANISH);
    joint.color = field_color(fields, KEY_COLOR);
    joint.visible = field_switch(fields, KEY_VISIBLE);
    return joint;
}

static bool read_ends(Reading *reading, SceneJoint *joint) {
    Span rest = reading->entry->text;
    Span first = span_take_item(&rest);
    Span second = span_take_item(&rest);
    Span third = span_take_item(&rest);
    if (!span_is_empty(third)) {
        return reading_fail(reading, third, "a joint has two bodies at most: bodies = A, B");
    }
    if (span_is_empty(second)) {
        second = first;
        first = span_of("world");
    }
    if (span_is(second, "world")) {
        return reading_fail(reading, second,
                            "the world can only be A; to tie a body to it, write that body alone");
    }
    return read_one_body(reading, first, "world", &joint->body_a) &&
           read_one_body(reading, second, "world", &joint->body_b);
}

bool can_move(const Loader *loader, int body) {
    return body != SCENE_NONE && loader->bodies[body].type == MP_BODY_DYNAMIC;
}

/* Those of its polylines and curves. One whose shapes had an error is taken to have some. */
static int count_line_points(const Loader *loader, int body) {
    if (body == SCENE_NONE) {
        return 0;
    }
    SceneRange shapes = loader->bodies[body].shapes;
    int count = loader->errors.count > 0;
    for (int i = shapes.first; i < shapes.first + shapes.count; i++) {
        const SceneShape *shape = &loader->description.shapes[i];
        count += shape_is_line(shape->kind) ? shape->points.count : 0;
    }
    return count;
}

static void read_bodies(Fields *fields, SceneJoint *joint) {
    Reading reading;
    if (!field_begin(fields, KEY_BODIES, &reading)) {
        return;
    }
    read_ends(&reading, joint);
    if (!field_end(fields, &reading)) {
        return;
    }
    if (reading.uses_i && !fields->section->indexed && field_is_own(fields, KEY_BODIES) &&
        !fields->section->incomplete) {
        field_fail(fields, KEY_BODIES, "'i' needs copies of the joint; add 'count'");
    } else if (joint->body_a == joint->body_b) {
        field_fail(fields, KEY_BODIES,
                   "this joins a body to itself; name two bodies, or one to tie it to the world");
    } else if (!can_move(fields->loader, joint->body_a) &&
               !can_move(fields->loader, joint->body_b)) {
        field_fail(fields, KEY_BODIES,
                   "this joint is between two things that it cannot move; one of them must be a "
                   "dynamic body");
    } else if (joint->body_a == SCENE_NONE && joint->type == MP_JOINT_GEAR) {
        field_fail(fields, KEY_BODIES,
                   "a gear needs two bodies: bodies = A, B; or two joints: joints = P, Q");
    } else if (joint->body_a == SCENE_NONE && joint->anchor_a_at == SCENE_ANCHOR_CENTER_OF_A) {
        fields_lack(fields, "'anchor_a', the point in the world that it is tied to");
    } else if (joint->type == MP_JOINT_RAIL &&
               count_line_points(fields->loader, joint->body_a) == 0) {
        field_fail(fields, KEY_BODIES,
                   "a rail's first body needs a polyline or a curve, and the second is the bead: "
                   "bodies = wire, bead");
    } else if (fields->copy == 1 && !reading.varies && !fields->varied) {
        field_fail(fields, KEY_BODIES,
                   "every copy of this joint is the same; use i, as in bodies = ball[i]");
    }
}

void build_joints(Fields *fields) {
    read_copies(fields);
    field_require(fields, KEY_JOINT_TYPE,
                  "a 'type': hinge, slider, rod, rope, spring, angle_limit, motor, weld, wheel, "
                  "pulley, gear, slot, rail or friction");
    if (field_given(fields, KEY_JOINTS)) {
        field_refuse(fields, KEY_BODIES, KEY_JOINTS,
                     "beside 'joints', which give a gear its bodies");
    } else {
        field_require(fields, KEY_BODIES, "bodies = A, B, or bodies = B to tie B to the world");
    }
    mp_joint_type type = (mp_joint_type)field_whole(fields, KEY_JOINT_TYPE);
    const Entry *named = fields->entries[KEY_JOINT_TYPE];
    if (!fields->section->counted || !named || named->failed) {
        SceneJoint unused = {0};
        read_bodies(fields, &unused);
        return;
    }
    check_keys(fields, type);
    SceneRange range = fields->loader->groups[fields->section->group].joints;
    fields->copy_count = range.count;
    int64_t threading = 0;
    do {
        SceneJoint *joint = &fields->loader->joints[range.first + fields->copy];
        *joint = read_joint(fields, type);
        joint->name = fields_name(fields, fields->section->indexed);
        read_bodies(fields, joint);
        read_wound(fields, joint);
        read_geared_joints(fields, joint);
        if (type == MP_JOINT_RAIL && !fields->failed) {
            threading += count_line_points(fields->loader, joint->body_a);
        }
    } while (++fields->copy < range.count && !fields->failed);
    if (threading > MOST_THREADING) {
        field_fail(fields, KEY_BODIES,
                   "too many beads for so long a wire: beads times points may be %d at most",
                   MOST_THREADING);
    }
}

/* A strength without a speed is only of use to an event that starts the motor later. */
void check_idle_motors(Loader *loader) {
    tie_gears(loader);
    bool *is_started = ARENA_NEW(&loader->arena, bool, loader->description.group_count);
    if (!is_started) {
        return;
    }
    const SceneEvent *events = loader->description.events;
    for (int i = 0; i < loader->description.event_count; i++) {
        if (events[i].actions & SCENE_ACTION_MOTOR_SPEED) {
            is_started[loader->joints[events[i].joints.first].group] = true;
        }
    }
    for (const Section *section = loader->sections; section; section = section->next) {
        const Entry *strength = section_entry(section, KEY_MAX_TORQUE);
        strength = strength ? strength : section_entry(section, KEY_MAX_FORCE);
        if (!strength || is_started[section->group]) {
            continue;
        }
        const SceneJoint *joint = &loader->joints[loader->groups[section->group].joints.first];
        if (!joint->motor && joint_type_takes(joint->type, strength->key) &&
            joint_type_takes(joint->type, KEY_MOTOR_SPEED)) {
            loader_error(
                loader, strength->name,
                "'%s' means nothing without a motor; add motor_speed, which may be 0 for a brake",
                KEY_RULES[strength->key].name);
        }
    }
}

bool check_joint_quantity(Reading *reading, Span name, SceneQuantity *quantity) {
    const SceneJoint *joint = &reading->loader->joints[quantity->subject];
    if (!joint->name) { /* it has had an error, or is yet to be read */
        return true;
    }
    switch (quantity->kind) {
    case QUANTITY_JOINT_TRAVEL:
        return joint_type_takes(joint->type, KEY_AXIS) ||
               joint_type_takes(joint->type, KEY_FRICTION_FORCE) ||
               reading_fail(reading, name,
                            "only a slider, slot, rail or wheel has travel; did you mean 'length' "
                            "or 'angle'?");
    case QUANTITY_JOINT_TENSION:
        return joint_type_takes(joint->type, KEY_ANCHOR_A) ||
               reading_fail(
                   reading, name,
                   "only a rod, rope, spring or pulley has tension; did you mean 'force'?");
    case QUANTITY_JOINT_MOTOR_FORCE:
        quantity->unit = motor_dimension(joint->type) == IN_SPEED ? "N" : "N·m";
        return joint_type_takes(joint->type, KEY_MOTOR_SPEED) ||
               reading_fail(reading, name,
                            "only a hinge, slider, wheel or motor has a motor; did you mean "
                            "'force' or 'torque'?");
    default:
        return true;
    }
}
