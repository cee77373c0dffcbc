/* Counts the shapes and points that sections will make, before any is made. */
#include "sections/sections.h"

enum { BOX_CORNERS = 4 };

/* A list is as long for every copy and heir, so one reading serves them all. */
static int length_of_list(Fields *fields, Key key) {
    const Entry *entry = fields->entries[key];
    return entry && entry->value.count > 0 ? entry->value.count : field_value(fields, key).count;
}

static int most_sides(Fields *fields) {
    int sides = field_whole(fields, KEY_SIDES);
    const Entry *entry = fields->entries[KEY_SIDES];
    return entry && !entry->known ? MP_MAX_POLYGON_VERTICES : sides;
}

static int most_points(Fields *fields) {
    unsigned outlines = possible_outlines(fields->entries);
    if (fields->section->kind == KIND_CHAIN) {
        return BOX_CORNERS;
    }
    if (outlines & (OUTLINE_CIRCLE | OUTLINE_CAPSULE)) {
        return outlines & OUTLINE_CIRCLE ? 1 : 2;
    }
    if (outlines & OUTLINE_BOX) {
        return BOX_CORNERS;
    }
    if (outlines & OUTLINE_POLYGON) {
        return length_of_list(fields, KEY_VERTICES);
    }
    return outlines & OUTLINE_REGULAR ? most_sides(fields) : length_of_list(fields, KEY_POINTS);
}

static bool is_within_limits(Fields *fields, Key key) {
    Loader *loader = fields->loader;
    if (loader->shape_total <= MAX_SHAPES && loader->point_total <= MAX_POINTS) {
        return true;
    }
    field_fail(fields, key,
               "too many shapes: the limits are %d shapes and %d points, counting every copy",
               MAX_SHAPES, MAX_POINTS);
    loader->past_a_limit = true;
    return false;
}

bool count_geometry(Fields *fields, int64_t copies, int64_t passed_over) {
    Loader *loader = fields->loader;
    if (fields->section->kind != KIND_BODY || has_outline(fields)) {
        loader->shape_total += copies;
        loader->point_total += copies * most_points(fields);
    }
    /* Passing over a shape that is for another copy takes time too. */
    loader->point_total += passed_over;
    return is_within_limits(fields, KEY_COUNT);
}

bool count_curve(Fields *fields, Key key, int arcs) {
    int64_t copies = fields->copy == 0 ? fields->copy_count : 0;
    fields->loader->shape_total += copies;
    fields->loader->point_total += copies * arcs;
    return is_within_limits(fields, key);
}
