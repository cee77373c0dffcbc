/* A body's shapes: its own, and those of the [shape] sections on it. */
#include "sections/sections.h"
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

static void override_material(Fields *fields, SceneShape *shape) {
    override(fields, KEY_DENSITY, &shape->density);
    override(fields, KEY_FRICTION, &shape->friction);
    override(fields, KEY_RESTITUTION, &shape->restitution);
    override(fields, KEY_ROLLING_RESISTANCE, &shape->rolling_resistance);
    override(fields, KEY_SURFACE_SPEED, &shape->surface_speed);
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

static void check_polyline(Fields *fields, const Fields *owner, const SceneBody *body,
                           const SceneShape *shape) {
    bool is_type_sure = !owner->failed && !owner->section->incomplete;
    if (is_type_sure && shape->kind == MP_SHAPE_POLYLINE && body->type == MP_BODY_DYNAMIC) {
        field_fail(fields, KEY_POINTS,
                   "a polyline has no mass, so its body cannot be dynamic; give the body type = "
                   "static or kinematic, or write 'vertices' for a solid polygon");
    }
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
    if (has_outline(&fields) || fields_lack(&fields, WAYS_TO_SHAPE)) {
        read_outline(&fields, placement, &shape);
    }

    check_polyline(&fields, owner, body, &shape);
    double mass = field_number(&fields, KEY_MASS);
    if (!fields.failed && mass > 0 && body->type == MP_BODY_DYNAMIC) {
        shape.density = mass / shape_area(owner->loader, &shape);
    }
    add_shape(owner, &shape);
    owner->failed |= fields.failed;
    owner->varied |= fields.varied;
}

static void build_parts(Fields *fields, const SceneBody *body, const SceneShape *material) {
    const Part *parts = fields->section->parts;
    int index = (int)(body - fields->loader->bodies);
    for (int i = 0; i < fields->section->part_count && !loader_has_stopped(fields->loader); i++) {
        SceneRange on = parts[i].bodies;
        fields->varied |= on.count != fields->copy_count;
        if (index >= on.first && index < on.first + on.count) {
            build_part(fields, &parts[i], body, *material);
        }
    }
}

bool build_shapes(Fields *fields, SceneBody *body) {
    Loader *loader = fields->loader;
    fields->varied = false;
    body->shapes.first = loader->description.shape_count;
    SceneShape material = read_material(fields);
    if (has_outline(fields)) {
        SceneShape shape = material;
        read_outline(fields, IN_PLACE, &shape);
        check_polyline(fields, fields, body, &shape);
        add_shape(fields, &shape);
    }
    build_parts(fields, body, &material);
    body->shapes.count = loader->description.shape_count - body->shapes.first;
    const Entry *named = fields->entries[KEY_SHAPE];
    if (body->shapes.count == 0) {
        bool is_explained = loader->has_stray_shape || (named && named->failed);
        fields->failed = is_explained || !fields_lack(fields, WAYS_TO_SHAPE);
    }
    return !fields->varied;
}
