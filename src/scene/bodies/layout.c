/* How many copies a section has, and where a layout puts them. */
#include "sections/sections.h"
#include <base/polyarc.h>
#include <base/trig.h>

Copies read_copies(Fields *fields) {
    if (!field_given(fields, KEY_COUNT)) {
        const char *why = "without 'count'; say how many copies there are";
        field_refuse(fields, KEY_LAYOUT, KEY_COUNT, why);
        field_refuse(fields, KEY_SPACING, KEY_COUNT, why);
        field_refuse(fields, KEY_EVERY, KEY_COUNT, why);
        return (Copies){LAYOUT_NONE, 1, 1, 1};
    }
    if (!field_given(fields, KEY_LAYOUT)) {
        field_refuse(fields, KEY_SPACING, KEY_LAYOUT,
                     "without 'layout'; add layout = row, column, grid or pyramid");
    }
    Value count = field_value(fields, KEY_COUNT);
    Copies copies = {(Layout)field_whole(fields, KEY_LAYOUT), (int)count.numbers[0],
                     (int)count.numbers[1], 0};
    if (!fields->failed && count.count == 2 && copies.layout != LAYOUT_GRID) {
        field_fail(fields, KEY_COUNT,
                   "count takes one number; columns, rows need a body with layout = grid");
    }
    if (fields->failed) {
        return copies;
    }
    if (copies.layout == LAYOUT_COLUMN) {
        copies.columns = 1;
    } else if (copies.layout == LAYOUT_ROW || copies.layout == LAYOUT_NONE) {
        copies.rows = 1;
    }
    copies.count = (int64_t)copies.columns * copies.rows;
    if (copies.layout == LAYOUT_PYRAMID) {
        copies.count = (copies.count + copies.rows) / 2;
    }
    return copies;
}

/* The width and height of a body as it stands. */
static Vec2 extent_of(const Loader *loader, const SceneBody *body) {
    const SceneShape *shapes = loader->description.shapes + body->shapes.first;
    Rotation rotation = rotation_from_angle(body->angle);
    Box box = EMPTY_BOX;
    for (const SceneShape *shape = shapes; shape < shapes + body->shapes.count; shape++) {
        Polyarc core = {loader->description.points + shape->points.first, shape->bulges,
                        shape->points.count, shape->closed};
        box = box_union(box, box_grown(polyarc_box(&core, rotation), shape->radius));
    }
    return box_size(box);
}

/* The spacing at which the largest of the copies would touch. */
static Vec2 snug_spacing(const Loader *loader, Copies copies, const SceneBody *bodies) {
    const SceneShape *shapes = loader->description.shapes;
    Vec2 spacing = {0, 0};
    bool are_circles = true;
    for (const SceneBody *body = bodies; body < bodies + copies.count; body++) {
        Vec2 extent = extent_of(loader, body);
        spacing = (Vec2){max_of(spacing.x, extent.x), max_of(spacing.y, extent.y)};
        are_circles &=
            body->shapes.count == 1 && shapes[body->shapes.first].kind == MP_SHAPE_CIRCLE;
    }
    if (are_circles && copies.layout == LAYOUT_PYRAMID) {
        /* Each sits in the hollow between the two below it. */
        spacing.y *= sqrt(0.75);
    }
    return spacing;
}

void lay_out(Fields *fields, Copies copies, SceneBody *bodies) {
    bool is_spaced = field_given(fields, KEY_SPACING);
    Vec2 spacing = is_spaced ? (Vec2){0, 0} : snug_spacing(fields->loader, copies, bodies);
    fields->copy = 0;
    for (int row = 0; row < copies.rows; row++) {
        int width = copies.layout == LAYOUT_PYRAMID ? copies.columns - row : copies.columns;
        for (int column = 0; column < width; column++, fields->copy++) {
            spacing = is_spaced ? field_vector(fields, KEY_SPACING) : spacing;
            Vec2 *position = &bodies[fields->copy].position;
            position->x += (column - (width - 1) / 2.0) * spacing.x;
            position->y += row * spacing.y;
        }
    }
}
