#include "bodies/form.h"

#include "collision/stretch.h"
#include "world.h"
#include <base/width.h>
#include <string.h>

/* Keeps every index, and the block's size, within 32 bits. */
enum { MAX_POINTS = 1 << 24 };

/* The caller's array steps by the caller's size of a shape. */
static bool read_shape(mp_shape_def *shape, const mp_shape_def *shapes, size_t index) {
    return shapes &&
           shape_def_copy(shape, (const void *)((const char *)shapes + index * shapes->size));
}

static FormCounts count_on(FormCounts before, const mp_shape_def *shape) {
    uint32_t points = (uint32_t)shape->point_count;
    if (shape->kind == MP_SHAPE_CURVE) {
        return curve_cut(shape, NULL, before);
    }
    if (shape->kind != MP_SHAPE_POLYLINE) {
        return (FormCounts){before.pieces + 1, before.points + points,
                            before.normals + (points > 1 ? points : 0)};
    }
    uint32_t segments = shape->closed ? points : points - 1;
    return (FormCounts){before.pieces + segments, before.points + segments + 1,
                        before.normals + 2 * segments};
}

static FormCounts add_hulls(Form *form, const mp_shape_def *shape, FormCounts before) {
    FormCounts own = count_on((FormCounts){0}, shape);
    bool reversed = shape->kind == MP_SHAPE_POLYGON &&
                    polygon_winding(shape->points, (int)shape->point_count) < 0;
    for (uint32_t i = 0; i < own.points; i++) {
        size_t source = reversed ? own.points - 1 - i : i % shape->point_count;
        form->points[before.points + i] = shape->points[source];
    }
    for (uint32_t i = 0; i < own.pieces; i++) {
        Piece *piece = &form->pieces[before.pieces + i];
        piece->first_point = before.points + i;
        piece->first_normal = before.normals + 2 * i;
        piece->count = shape->kind == MP_SHAPE_POLYLINE ? 2 : (int)own.points;
        uint32_t last = own.pieces - 1;
        piece->beyond[0] = before.points + (i > 0 ? i - 1 : shape->closed ? last : 0);
        piece->beyond[1] = before.points + (i < last ? i + 2 : shape->closed ? 1 : i + 1);
        Hull hull = form_hull(form, piece);
        hull_find_normals(hull.points, hull_face_count(&hull), form->normals + piece->first_normal);
    }
    return count_on(before, shape);
}

static FormCounts add_shape(Form *form, const mp_shape_def *shape, FormCounts before) {
    FormCounts after = shape->kind == MP_SHAPE_CURVE ? curve_cut(shape, form, before)
                                                     : add_hulls(form, shape, before);
    form->pieces[before.pieces].shape_points = after.points - before.points;
    for (Piece *piece = form->pieces + before.pieces; piece < form->pieces + after.pieces;
         piece++) {
        piece->kind = (uint8_t)shape->kind;
        piece->is_sensor = shape->sensor;
        piece->radius = shape->radius;
        piece->material = (Material){shape->friction, shape->static_friction, shape->restitution,
                                     shape->rolling_resistance, shape->surface_speed};
    }
    return after;
}

/* Moves the inertia to the new centre by the parallel-axis theorem. */
static void add_mass(Form *form, HullMass unit, double density) {
    double mass = density * unit.area;
    if (mass == 0) {
        return;
    }
    double share = mass / (form->mass + mass);
    Vec2 apart = vec_sub(unit.centroid, form->local_center);
    form->inertia += density * unit.inertia + form->mass * share * vec_dot(apart, apart);
    form->local_center = vec_advance(form->local_center, apart, share);
    form->mass += mass;
}

/* Of the shape that starts with a piece. */
static void weigh_shape(Form *form, const Piece *piece, double density) {
    if (piece->kind != MP_SHAPE_CURVE) {
        Hull hull = form_hull(form, piece);
        add_mass(form, hull_mass(&hull), density);
        return;
    }
    for (int i = 0; i + 1 < (int)piece->shape_points; i++) {
        Arc arc = stretch_arc(form, piece, i);
        add_mass(form, wire_mass(&arc, piece->radius), density);
    }
}

static void measure_piece(Form *form, Piece *piece) {
    const Vec2 *points = form->points + piece->first_point;
    Polyarc core = {points, is_stretch(piece) ? form->bulges + piece->first_point : NULL,
                    piece->count, false};
    Box box = polyarc_box(&core, (Rotation){1, 0});
    piece->swing = polyarc_reach(&core);
    piece->middle = box_center(box);
    piece->half_extent = vec_sub(box.high, piece->middle);
    piece->size = convex_width(points, is_stretch(piece) ? 1 : piece->count, piece->radius);
    form->size = min_of(form->size, piece->size);
    form->swing = max_of(form->swing, piece->swing);
    form->extent = max_of(form->extent, piece->swing + piece->radius);
}

static void fill(Form *form, const mp_body_def *def, const mp_shape_def *shapes, size_t count) {
    FormCounts done = {0};
    mp_shape_def shape;
    for (size_t i = 0; i < count && read_shape(&shape, shapes, i); i++) {
        const Piece *first = &form->pieces[done.pieces];
        done = add_shape(form, &shape, done);
        if (def->type == MP_BODY_DYNAMIC) {
            weigh_shape(form, first, shape.density);
        }
    }
    if (def->mass > 0) {
        form->inertia *= def->type == MP_BODY_DYNAMIC ? def->mass / form->mass : 0;
        form->mass = def->mass;
    }
    if (def->type == MP_BODY_DYNAMIC) {
        form->inertia = def->inertia > 0 ? def->inertia : form->inertia;
        form->local_center = def->has_center_of_mass ? def->center_of_mass : form->local_center;
    }
    for (uint32_t i = 0; i < done.points; i++) {
        form->points[i] = vec_sub(form->points[i], form->local_center);
    }
    form->size = INFINITY;
    for (uint32_t i = 0; i < done.pieces; i++) {
        measure_piece(form, &form->pieces[i]);
    }
    form->linear_damping = def->linear_damping;
    form->angular_damping = def->angular_damping;
    form->drag = def->drag;
    form->gravity_scale = def->gravity_scale;
    form->layers = def->layers;
    form->collides_with = def->collides_with;
    form->may_sleep = def->sleep;
    form->is_sticky = def->sticky;
}

static Form *allocate(const Memory *memory, FormCounts counts, bool has_curve) {
    size_t bytes = sizeof(Form) + counts.pieces * sizeof(Piece) +
                   ((size_t)counts.points + counts.normals) * sizeof(Vec2) +
                   (has_curve ? counts.points * sizeof(double) : 0);
    Form *form = memory_take(memory, bytes);
    if (form) {
        form->users = 1;
        form->bytes = bytes;
        form->piece_count = counts.pieces;
        form->points = (void *)(form->pieces + counts.pieces);
        form->normals = form->points + counts.points;
        form->bulges = has_curve ? (void *)(form->normals + counts.normals) : NULL;
    }
    return form;
}

static bool can_be_moved(const Form *form) {
    return is_finite_and_at_least(form->mass, DBL_MIN) &&
           is_finite_and_at_least(form->inertia, DBL_MIN);
}

static bool are_equal(const Form *a, const Form *b) {
    size_t skipped = offsetof(Form, bytes);
    return a->bytes == b->bytes &&
           memcmp((const char *)a + skipped, (const char *)b + skipped, a->bytes - skipped) == 0;
}

/* Checks a shape, and counts on. */
static bool admit_shape(const mp_world *world, const mp_shape_def *shape, bool is_dynamic,
                        FormCounts *counts) {
    if (!shape_is_valid(world, shape, IN_SHAPES)) {
        return false;
    }
    uint32_t pieces_before = counts->pieces;
    *counts = count_on(*counts, shape);
    return NEED(world, shapes->kind,
                !is_dynamic || !shape_is_line(shape->kind) || shape->radius > 0,
                "must have mass on a dynamic body: no polyline, and a curve only with a radius") &&
           NEED(world, shapes->points, counts->pieces > pieces_before,
                "must not all be the same for a curve") &&
           NEED(world, shapes->point_count, counts->points <= MAX_POINTS,
                "must not add up to more than 2^24 for a body");
}

mp_status form_create(mp_world *world, const mp_body_def *def, const mp_shape_def *shapes,
                      size_t shape_count, Form **form) {
    const Memory *memory = &world->memory;
    Form **recent = &world->recent_form;
    bool dynamic = def->type == MP_BODY_DYNAMIC;
    if (!NEED_AT_LEAST_0(world, def->inertia) || !NEED_VECTOR(world, def->center_of_mass) ||
        !NEED(world, shape_count, shape_count > 0 || !dynamic,
              "must be at least 1 for a dynamic body")) {
        return MP_ERROR_ARGUMENT;
    }
    FormCounts counts = {0};
    bool has_curve = false;
    for (size_t i = 0; i < shape_count; i++) {
        mp_shape_def shape = {0};
        if (!NEED_DEFINITION(world, shapes, read_shape(&shape, shapes, i)) ||
            !admit_shape(world, &shape, dynamic, &counts)) {
            refuse_element(world, i);
            return MP_ERROR_ARGUMENT;
        }
        has_curve |= shape.kind == MP_SHAPE_CURVE;
    }
    Form *made = allocate(memory, counts, has_curve);
    if (!made) {
        return MP_ERROR_MEMORY;
    }
    fill(made, def, shapes, shape_count);
    if (!NEED(world, shapes->points, isfinite(made->extent), "must be near enough to measure") ||
        !NEED(world, shapes->density, !dynamic || can_be_moved(made),
              "must give a dynamic body a mass and an inertia that are finite and above 0")) {
        form_release(memory, made);
        return MP_ERROR_ARGUMENT;
    }
    if (*recent && are_equal(*recent, made)) {
        form_release(memory, made);
    } else {
        form_release(memory, *recent);
        *recent = made;
    }
    *form = *recent;
    (*form)->users++;
    return MP_OK;
}

void form_release(const Memory *memory, Form *form) {
    if (form && --form->users == 0) {
        memory_free(memory, form);
    }
}
