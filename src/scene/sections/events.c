/* An [event]: when it fires, on what, and what it does. */
#include "sections/sections.h"

typedef struct ActionKey {
    Key key;
    SceneAction action;
} ActionKey;

static const ActionKey ACTION_KEYS[] = {{KEY_IMPULSE, SCENE_ACTION_IMPULSE},
                                        {KEY_ANGULAR_IMPULSE, SCENE_ACTION_IMPULSE},
                                        {KEY_FORCE, SCENE_ACTION_FORCE},
                                        {KEY_TORQUE, SCENE_ACTION_FORCE},
                                        {KEY_NEW_VELOCITY, SCENE_ACTION_VELOCITY},
                                        {KEY_NEW_ANGULAR_VELOCITY, SCENE_ACTION_ANGULAR_VELOCITY},
                                        {KEY_MOTOR_SPEED, SCENE_ACTION_MOTOR_SPEED},
                                        {KEY_NEW_GRAVITY, SCENE_ACTION_GRAVITY},
                                        {KEY_REMOVE, SCENE_ACTION_REMOVE}};

/* What can be done to a target, and why nothing else can. */
typedef struct Abilities {
    unsigned actions;
    const char *why_not;
} Abilities;

static void read_trigger(Fields *fields, SceneEvent *event) {
    if (!field_given(fields, KEY_WHEN)) {
        field_require(fields, KEY_TIME, "'time' or 'when', to say when it fires");
    }
    event->time = field_number(fields, KEY_TIME);
    /* An event needs only the tree, so the quantity that stands for it is given back. */
    Description *scene = &fields->loader->description;
    int when = field_quantity(fields, KEY_WHEN, A_CONDITION);
    event->when =
        when == SCENE_NONE ? FORMULA_NONE : scene->quantities[--scene->quantity_count].root;
}

static bool read_target(Fields *fields, SceneEvent *event) {
    Reading reading;
    if (!field_begin(fields, KEY_TARGET, &reading)) {
        return false;
    }
    Reference target;
    if (!span_is(reading.entry->text, "world") &&
        read_reference(&reading, reading.entry->text, REFER_TO_EITHER, &target)) {
        *(target.is_joint ? &event->joints : &event->bodies) = target.range;
    }
    return field_end(fields, &reading);
}

static Abilities abilities_of(const Loader *loader, const SceneEvent *event) {
    enum {
        ANY_TARGET = SCENE_ACTION_GRAVITY | SCENE_ACTION_REMOVE,
        MOVING = SCENE_ACTION_VELOCITY | SCENE_ACTION_ANGULAR_VELOCITY
    };
    if (event->joints.count) {
        bool has_motor =
            joint_type_takes(loader->joints[event->joints.first].type, KEY_MOTOR_SPEED);
        return has_motor ? (Abilities){ANY_TARGET | SCENE_ACTION_MOTOR_SPEED,
                                       "for a joint; make the target a body"}
                         : (Abilities){ANY_TARGET, "for this joint, which can only be removed"};
    }
    if (!event->bodies.count) {
        return (Abilities){SCENE_ACTION_GRAVITY, "without a 'target'; name the body or joint"};
    }
    const SceneBody *body = &loader->bodies[event->bodies.first];
    switch (body->type) {
    case MP_BODY_STATIC:
        return (Abilities){ANY_TARGET, "for a static body, which can only be removed"};
    case MP_BODY_KINEMATIC:
        if (body->course) {
            const SceneCourse *course = body->course;
            bool moves =
                live_vector_changes(&course->position) || live_vector_changes(&course->velocity);
            bool turns = course->angle.formula != SCENE_NONE ||
                         course->angular_velocity.formula != SCENE_NONE;
            return (Abilities){ANY_TARGET | (moves ? 0 : SCENE_ACTION_VELOCITY) |
                                   (turns ? 0 : SCENE_ACTION_ANGULAR_VELOCITY),
                               "for a body that follows a formula; put the change in that, as in "
                               "{if(time < 1, ..., ...)}"};
        }
        return (Abilities){ANY_TARGET | MOVING,
                           "for a kinematic body; set its velocity or angular_velocity"};
    default:
        return (Abilities){ANY_TARGET | MOVING | SCENE_ACTION_IMPULSE | SCENE_ACTION_FORCE,
                           "for a body; make the target the joint that has the motor"};
    }
}

static unsigned choose_actions(Fields *fields, Abilities abilities) {
    unsigned written = 0;
    unsigned actions = 0;
    for (size_t i = 0; i < COUNT_OF(ACTION_KEYS); i++) {
        ActionKey known = ACTION_KEYS[i];
        written |= field_is_own(fields, known.key) ? known.action : 0;
        if (!(abilities.actions & known.action)) {
            field_refuse(fields, known.key, KEY_TARGET, abilities.why_not);
        }
        actions |= field_given(fields, known.key) ? known.action : 0;
    }
    if (!written && !actions) {
        fields_lack(fields, "something to do: impulse, angular_impulse, force, torque, velocity, "
                            "angular_velocity, motor_speed, gravity or remove");
    }
    if (!((written | actions) & SCENE_ACTION_FORCE)) {
        field_refuse(fields, KEY_UNTIL, KEY_FORCE,
                     "without a force or a torque to hold; delete it");
    }
    if (written == (written & actions) && !field_given(fields, KEY_FORCE) &&
        !field_given(fields, KEY_IMPULSE)) {
        field_refuse(fields, KEY_LOCAL_POINT, KEY_FORCE,
                     "without a force or an impulse; delete it");
    }
    return field_switch(fields, KEY_REMOVE) ? actions : actions & ~(unsigned)SCENE_ACTION_REMOVE;
}

static void read_amounts(Fields *fields, SceneEvent *event) {
    event->impulse = field_vector(fields, KEY_IMPULSE);
    event->angular_impulse = field_number(fields, KEY_ANGULAR_IMPULSE);
    event->force = field_vector(fields, KEY_FORCE);
    event->torque = field_number(fields, KEY_TORQUE);
    event->velocity = field_vector(fields, KEY_NEW_VELOCITY);
    event->angular_velocity = field_number(fields, KEY_NEW_ANGULAR_VELOCITY);
    if (event->joints.count) {
        Dimension dimension = motor_dimension(fields->loader->joints[event->joints.first].type);
        event->motor_speed = field_value_in(fields, KEY_MOTOR_SPEED, dimension).numbers[0];
    }
    event->has_local_point = field_given(fields, KEY_LOCAL_POINT);
    event->local_point = field_vector(fields, KEY_LOCAL_POINT);
}

static void refuse_too_many(Fields *fields) {
    field_fail(fields, KEY_TARGET,
               "too many events: the limit is %d, counting each copy that differs", MAX_EVENTS);
    fields->loader->past_a_limit = true;
}

static int copies_in_target(const Loader *loader, const Entry *target) {
    const Section *named = target ? section_named(loader, target->text) : NULL;
    if (!named || !named->counted) {
        return 1;
    }
    const SceneGroup *group = &loader->groups[named->group];
    return named->kind == KIND_JOINT ? group->joints.count : group->bodies.count;
}

/* An inherited amount may mean nothing for this target, so is left to the exact count. */
static bool own_amounts_vary(Fields *fields) {
    fields->section->indexed = true;
    for (size_t i = 0; i < COUNT_OF(ACTION_KEYS); i++) {
        Key key = ACTION_KEYS[i].key;
        if (field_is_own(fields, key) && key != KEY_NEW_GRAVITY && key != KEY_REMOVE) {
            field_value_in(fields, key, IN_ANY);
        }
    }
    fields->section->indexed = false;
    return fields->varied;
}

static int64_t count_events(Loader *loader, bool reads_amounts) {
    int64_t count = 0;
    for (Section *section = loader->sections; section && !loader_has_stopped(loader);
         section = section->next) {
        if (section->kind == KIND_EVENT) {
            Fields fields;
            fields_open(&fields, loader, section);
            int copies = copies_in_target(loader, fields.entries[KEY_TARGET]);
            count += copies > 1 && (!reads_amounts || own_amounts_vary(&fields)) ? copies : 1;
            if (reads_amounts && count > MAX_EVENTS) {
                refuse_too_many(&fields);
            }
        }
    }
    return count;
}

void plan_events(Loader *loader) {
    if (count_events(loader, false) > MAX_EVENTS) {
        count_events(loader, true);
    }
}

/* Amounts that use `i` or `random` make an event for each copy of the target. */
static void add_events(Fields *fields, SceneEvent event) {
    Loader *loader = fields->loader;
    SceneRange *target = event.joints.count ? &event.joints : &event.bodies;
    const Entry *named = fields->entries[KEY_TARGET];
    fields->section->indexed = named && !span_has(named->text, "[");
    fields->varied = false;
    read_amounts(fields, &event);
    if (fields->varied && target->count > 1) {
        fields->copy_count = target->count;
        target->count = 1;
    }
    if (loader->description.event_count + fields->copy_count > MAX_EVENTS) {
        refuse_too_many(fields);
    }
    DESCRIBE(loader, events, event_count, event);
    while (!fields->failed && ++fields->copy < fields->copy_count) {
        target->first++;
        read_amounts(fields, &event);
        DESCRIBE(loader, events, event_count, event);
    }
}

void build_event(Fields *fields) {
    SceneEvent event = {.name = fields_name(fields, false), .line = fields->section->line};
    read_trigger(fields, &event);
    if (read_target(fields, &event)) {
        event.actions = choose_actions(fields, abilities_of(fields->loader, &event));
    }
    event.gravity = field_vector(fields, KEY_NEW_GRAVITY);
    event.until = field_number(fields, KEY_UNTIL);
    if (!fields->failed && event.until <= event.time) {
        field_fail(fields, KEY_UNTIL,
                   "'until' counts from the start of the run, so it must be later than 'time'");
    }
    add_events(fields, event);
}
