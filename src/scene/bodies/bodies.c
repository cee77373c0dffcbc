/* The keys that [body] and [chain] sections share. */
#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/numeral.h>

static const Key ONLY_FOR_DYNAMIC[] = {KEY_DENSITY, KEY_LINEAR_DAMPING, KEY_ANGULAR_DAMPING,
                                       KEY_DRAG,    KEY_GRAVITY_SCALE,  KEY_FIXED_ROTATION,
                                       KEY_SLEEP,   KEY_INERTIA,        KEY_CENTER_OF_MASS};
static const Key ONLY_FOR_MOVING[] = {KEY_VELOCITY, KEY_ANGULAR_VELOCITY};
static const Key MARKS_OF_MOTION[] = {KEY_TRAIL, KEY_STROBE, KEY_ARROWS};

static void refuse_for_type(Fields *fields) {
    mp_body_type type = (mp_body_type)field_whole(fields, KEY_BODY_TYPE);
    bool is_static = type == MP_BODY_STATIC;
    for (size_t i = 0; type != MP_BODY_DYNAMIC && i < COUNT_OF(ONLY_FOR_DYNAMIC); i++) {
        field_refuse(fields, ONLY_FOR_DYNAMIC[i], KEY_BODY_TYPE,
                     is_static ? "for a static body; delete it"
                               : "for a kinematic body; delete it");
    }
    for (size_t i = 0; is_static && i < COUNT_OF(ONLY_FOR_MOVING); i++) {
        field_refuse(fields, ONLY_FOR_MOVING[i], KEY_BODY_TYPE,
                     "for a static body; write type = kinematic to move it, or surface_speed for a "
                     "conveyor");
    }
    for (size_t i = 0; is_static && i < COUNT_OF(MARKS_OF_MOTION); i++) {
        if (!field_is_own(fields, MARKS_OF_MOTION[i])) {
            fields->entries[MARKS_OF_MOTION[i]] = NULL;
        }
    }
    /* A mass meant for the moving bodies must not make the floor attract them. */
    const Entry *mass = fields->entries[KEY_MASS];
    if (type != MP_BODY_DYNAMIC && mass && mass->section->kind == KIND_DEFAULTS) {
        fields->entries[KEY_MASS] = NULL;
    }
    if (field_switch(fields, KEY_FIXED_ROTATION) &&
        field_live(fields, KEY_ANGULAR_VELOCITY, LIVE_OF_TIME).number != 0) {
        field_refuse(fields, KEY_ANGULAR_VELOCITY, KEY_FIXED_ROTATION,
                     "with fixed_rotation; delete one of the two");
    }
}

/* `label = true` shows the body's name. */
static const char *read_label(Fields *fields, const char *name) {
    const Entry *entry = fields->entries[KEY_LABEL];
    bool may_be_switch = entry && !entry->quoted && !is_digit(span_peek(entry->text));
    const Word *word = may_be_switch ? word_find(YES_OR_NO, entry->text) : NULL;
    if (word) {
        return word->value != 0 ? name : NULL;
    }
    return field_text(fields, KEY_LABEL);
}

SceneLooks read_looks(Fields *fields, const char *name) {
    SceneLooks looks = {0};
    looks.color = field_color(fields, KEY_COLOR);
    looks.visible = field_switch(fields, KEY_VISIBLE);
    looks.label = read_label(fields, name);
    looks.trail = field_number(fields, KEY_TRAIL);
    looks.strobe = field_number(fields, KEY_STROBE);
    looks.arrows = (unsigned)field_whole(fields, KEY_ARROWS);
    return looks;
}

/* Among copies that come in turn, `vanish` may be meant to stop the later ones. */
static void report_no_life(Fields *fields, Key key, const SceneBody *body) {
    static const char ADVICE[] =
        "'vanish' counts from the start of the run, and 'lifetime' from its appearing";
    const char *time = numeral_format(&fields->loader->arena, body->appear);
    const Entry *appear = fields->entries[KEY_APPEAR];
    bool others_may_live = fields->copy > 0 || (fields->copy_count > 1 && appear && !appear->known);
    if (others_may_live && isfinite(body->appear)) {
        const Entry *entry = fields->entries[key];
        loader_warning(fields->loader, entry ? entry->text : fields->section->header,
                       "%s never appears, as it is due at %s s; %s", body->name, time, ADVICE);
    } else {
        field_fail(fields, key, "it would vanish before it appears, at %s s; %s", time, ADVICE);
    }
}

static void read_life(Fields *fields, SceneBody *body) {
    body->appear = field_number(fields, KEY_APPEAR);
    body->appear += fields->copy * field_number(fields, KEY_EVERY);
    bool has_lifetime = field_given(fields, KEY_LIFETIME);
    body->vanish = has_lifetime ? body->appear + field_number(fields, KEY_LIFETIME)
                                : field_number(fields, KEY_VANISH);
    body->vanish = min_of(body->vanish, SCENE_FOREVER);
    if (!fields->failed && body->vanish <= body->appear) {
        report_no_life(fields, has_lifetime ? KEY_LIFETIME : KEY_VANISH, body);
        body->vanish = body->appear;
    }
}

SceneBody read_body(Fields *fields) {
    SceneBody body = {.name = fields_name(fields, fields->section->indexed),
                      .group = fields->section->group};
    body.type = (mp_body_type)field_whole(fields, KEY_BODY_TYPE);
    read_course(fields, &body);
    body.linear_damping = field_number(fields, KEY_LINEAR_DAMPING);
    body.angular_damping = field_number(fields, KEY_ANGULAR_DAMPING);
    body.drag = field_number(fields, KEY_DRAG);
    body.gravity_scale = field_number(fields, KEY_GRAVITY_SCALE);
    body.fixed_rotation = field_switch(fields, KEY_FIXED_ROTATION);
    body.angular_velocity = body.fixed_rotation ? 0 : body.angular_velocity;
    body.sleep = field_switch(fields, KEY_SLEEP);
    body.sticky = field_switch(fields, KEY_STICKY);
    body.center_of_mass = field_vector(fields, KEY_CENTER_OF_MASS);
    body.has_center_of_mass = field_given(fields, KEY_CENTER_OF_MASS);
    body.layers = field_layers(fields, KEY_LAYER);
    body.collides_with = field_layers(fields, KEY_COLLIDES_WITH);
    read_life(fields, &body);
    body.looks = read_looks(fields, body.name);
    return body;
}

/* A word that is inherited is for the circles among its heirs. */
static void read_inertia(Fields *fields, SceneBody *body) {
    double given = field_number(fields, KEY_INERTIA);
    body->inertia = max_of(given, 0);
    if (given >= 0 || fields->failed) {
        return;
    }
    const SceneShape *shape = &fields->loader->description.shapes[body->shapes.first];
    if (body->shapes.count == 1 && shape->kind == MP_SHAPE_CIRCLE) {
        double mass =
            body->mass > 0 ? body->mass : shape->density * shape_area(fields->loader, shape);
        body->inertia = -given * mass * shape->radius * shape->radius;
        body->is_hoop = given == -1;
    } else if (field_is_own(fields, KEY_INERTIA)) {
        field_fail(fields, KEY_INERTIA,
                   "'%.*s' is for a body that is one circle; write a number, in kg·m²",
                   SHOWN(fields->entries[KEY_INERTIA]->text));
    }
}

static void check_copies_are_apart(Fields *fields, const SceneBody *first) {
    const Entry *position = fields->entries[KEY_POSITION];
    bool can_collide = first->type == MP_BODY_DYNAMIC && (first->layers & first->collides_with);
    bool come_in_turn = field_given(fields, KEY_EVERY) || first[0].appear != first[1].appear;
    bool is_explained = fields->section->incomplete || section_entry(fields->section, KEY_SPACING);
    if (can_collide && !come_in_turn && !is_explained && (!position || position->known)) {
        field_fail(fields, KEY_COUNT,
                   "these %d copies would all be in one place; add layout = row, or 'every', or "
                   "use i or random in the position",
                   fields->copy_count);
    }
}

void build_bodies(Fields *fields) {
    Loader *loader = fields->loader;
    Copies copies = read_copies(fields);
    refuse_for_type(fields);
    /* What follows the time must be read as such before it is checked. */
    read_course(fields, &(SceneBody){.type = (mp_body_type)field_whole(fields, KEY_BODY_TYPE)});
    fields_check_all(fields);
    if (!fields->section->counted) {
        return;
    }
    SceneBody *bodies = &loader->bodies[loader->groups[fields->section->group].bodies.first];
    fields->copy_count = (int)copies.count;
    bodies[0] = read_body(fields);
    bool are_shared = build_shapes(fields, &bodies[0]);
    read_inertia(fields, &bodies[0]);
    for (fields->copy = 1; fields->copy < copies.count && !fields->failed; fields->copy++) {
        SceneBody *body = &bodies[fields->copy];
        *body = read_body(fields);
        body->shapes = bodies[0].shapes;
        if (!are_shared) {
            build_shapes(fields, body);
        }
        read_inertia(fields, body);
    }
    fields->copy = 0;
    if (!fields->failed && copies.layout != LAYOUT_NONE) {
        lay_out(fields, copies, bodies);
    } else if (!fields->failed && copies.count > 1) {
        check_copies_are_apart(fields, bodies);
    }
}
