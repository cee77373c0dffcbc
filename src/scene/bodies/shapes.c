/* A body's shapes: its own, and those of the [shape] sections on it. */
#include "sections/sections.h"
#include <base/numeral.h>
#include <base/polyarc.h>
#include <base/trig.h>

static const char *const WAYS_TO_SHAPE = "a shape: 'size' for a box, 'radius' for a circle, "
                                         "'vertices' for a polygon or 'points' for a line";

/* A [shape] section, and the bodies that it is on. */
typedef struct Part {
    Section *section;
    SceneRange bodies;
} Part;

void attach_shape(Fields *fields) {
    Reading reading;
    Reference owner = {0};
    fields_check_all(fields);
    if (field_require(fields, KEY_BODY, "'body', the name of the body that it is on") &&
        field_begin(fields, KEY_BODY, &reading) &&
        read_reference(&reading, reading.entry->text, REFER_TO_BODIES, &owner)) {
        if (owner.section->kind == KIND_CHAIN) {
            field_fail(fields, KEY_BODY,
                       "a chain's links cannot have more shapes; weld a body to one");
        } else if (reading.varies) {
            field_fail(fields, KEY_BODY, "to put a shape on every copy, write body = %.*s",
                       SHOWN(owner.name));
        } else {
            Part part = {fields->section, owner.range};
            ARENA_APPEND(&fields->loader->arena, owner.section->parts, owner.section->part_count,
                         part);
            int copies = fields->loader->groups[owner.section->group].bodies.count;
            count_geometry(fields, owner.range.count, copies - owner.range.count);
            return;
        }
    }
    fields->loader->has_stray_shape = true;
}

static void override(Fields *fields, Key key, double *property) {
    if (field_given(fields, key)) {
        *property = field_number(fields, key);
    }
}

/* One that is only inherited gives way to a greater friction. */
static void check_static_friction(Fields *fields, SceneShape *shape) {
    static const double USUAL_FRICTION = 0.5;
    double friction = shape->friction == MP_UNSET ? USUAL_FRICTION : shape->friction;
    if (shape->static_friction == MP_UNSET || shape->static_friction >= friction) {
        return;
    }
    const Entry *given = fields->entries[KEY_STATIC_FRICTION];
    const Entry *sliding = fields->entries[KEY_FRICTION];
    if (!fields->failed && given &&
        (given->section == fields->section || !sliding || sliding->section == given->section)) {
        field_fail(fields, KEY_STATIC_FRICTION,
                   "static_friction must be at least 'friction', which %s %s; lower that too",
                   sliding ? "is" : "is here by default",
                   numeral_format(&fields->loader->arena, friction));
    }
    shape->static_friction = MP_UNSET;
}

static void override_material(Fields *fields, SceneShape *shape) {
    override(fields, KEY_DENSITY, &shape->density);
    override(fields, KEY_FRICTION, &shape->friction);
    override(fields, KEY_RESTITUTION, &shape->restitution);
    override(fields, KEY_ROLLING_RESISTANCE, &shape->rolling_resistance);
    override(fields, KEY_SURFACE_SPEED, &shape->surface_speed);
    shape->sensor =
        field_given(fields, KEY_SENSOR) ? field_switch(fields, KEY_SENSOR) : shape->sensor;
    override(fields, KEY_STATIC_FRICTION, &shape->static_friction);
    check_static_friction(fields, shape);
}

SceneShape read_material(Fields *fields) {
    SceneShape shape = {.density = field_number(fields, KEY_DENSITY),
                        .friction = MP_UNSET,
                        .static_friction = MP_UNSET};
    override_material(fields, &shape);
    return shape;
}

void add_shape(Fields *fields, const SceneShape *shape) {
    DESCRIBE(fields->loader, shapes, shape_count, *shape);
    fields->failed |= fields->loader->arena.exhausted;
}

static void fail_for_no_mass(Fields *fields, const SceneShape *shape) {
    Key key = KEY_POINTS;
    while (key < KEY_PATH && (!field_given(fields, key) || key == KEY_CURVE_RANGE)) {
        key++;
    }
    field_fail(fields, key,
               "a %s has no mass, so its body cannot be dynamic; give the body type = static or "
               "kinematic, or write 'thickness' for a wire%s",
               shape->kind == MP_SHAPE_CURVE ? "curve" : "polyline",
               key == KEY_POINTS ? ", or 'vertices' for a solid polygon" : "");
}

/* Adds the section's own shapes. Returns their area, if it is a [shape]. */
static double add_outline(Fields *fields, const Fields *owner, const SceneBody *body,
                          Placement placement, SceneShape material) {
    const Description *scene = &fields->loader->description;
    bool is_type_sure = !owner->failed && !owner->section->incomplete;
    int first = scene->shape_count;
    read_outline(fields, placement, material);
    double area = 0;
    for (int i = first; i < scene->shape_count && !fields->failed; i++) {
        const SceneShape *shape = &scene->shapes[i];
        bool is_massless = shape_is_line(shape->kind) && shape->radius == 0;
        if (is_type_sure && is_massless && body->type == MP_BODY_DYNAMIC) {
            fail_for_no_mass(fields, shape);
        }
        area += fields == owner ? 0 : shape_area(fields->loader, shape);
    }
    return area;
}

static void build_part(Fields *owner, const Part *part, const SceneBody *body, SceneShape shape) {
    Fields fields;
    fields_open(&fields, owner->loader, part->section);
    fields.copy = owner->copy;
    fields.copy_count = part->bodies.count;
    const Entry *type = owner->entries[KEY_BODY_TYPE];
    if (body->type != MP_BODY_DYNAMIC && !type->from_flag) {
        field_refuse(&fields, KEY_DENSITY, KEY_BODY, "on a body that is not dynamic; delete it");
        field_refuse(&fields, KEY_MASS, KEY_BODY, "on a body that is not dynamic; delete it");
    }
    override_material(&fields, &shape);
    shape.color = field_color(&fields, KEY_COLOR);
    Placement placement = {.position = field_vector(&fields, KEY_POSITION)};
    placement.rotation = rotation_from_angle(field_number(&fields, KEY_ANGLE));
    Description *scene = &owner->loader->description;
    int first = scene->shape_count;
    double area = 0;
    if (has_outline(&fields) || fields_lack(&fields, WAYS_TO_SHAPE)) {
        area = add_outline(&fields, owner, body, placement, shape);
    }
    double mass = field_number(&fields, KEY_MASS);
    for (int i = first; i < scene->shape_count && !fields.failed && mass > 0 && area > 0; i++) {
        ((SceneShape *)scene->shapes)[i].density = mass / area;
    }
    owner->failed |= fields.failed;
    owner->varied |= fields.varied;
}

/* Returns whether the body has any. */
static bool build_parts(Fields *fields, const SceneBody *body, const SceneShape *material) {
    bool has_parts = false;
    const Part *parts = fields->section->parts;
    int index = (int)(body - fields->loader->bodies);
    for (int i = 0; i < fields->section->part_count && !loader_has_stopped(fields->loader); i++) {
        SceneRange on = parts[i].bodies;
        fields->varied |= on.count != fields->copy_count;
        if (index >= on.first && index < on.first + on.count) {
            build_part(fields, &parts[i], body, *material);
            has_parts = true;
        }
    }
    return has_parts;
}

bool build_shapes(Fields *fields, SceneBody *body) {
    Loader *loader = fields->loader;
    fields->varied = false;
    body->shapes.first = loader->description.shape_count;
    SceneShape material = read_material(fields);
    if (has_outline(fields)) {
        add_outline(fields, fields, body, IN_PLACE, material);
    }
    bool has_parts = build_parts(fields, body, &material);
    body->shapes.count = loader->description.shape_count - body->shapes.first;
    const Entry *named = fields->entries[KEY_SHAPE];
    if (!has_outline(fields) && !has_parts) {
        bool is_explained = loader->has_stray_shape || (named && named->failed);
        fields->failed = is_explained || !fields_lack(fields, WAYS_TO_SHAPE);
    }
    return !fields->varied;
}
