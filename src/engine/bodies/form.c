#include "bodies/form.h"

#include <base/width.h>
#include <string.h>

/* Keeps every index, and the block's size, within 32 bits. */
enum { MAX_POINTS = 1 << 24 };

typedef struct Counts {
    uint32_t pieces, points, normals;
} Counts;

/* The caller's array steps by the caller's size of a shape. */
static bool read_shape(mp_shape_def *shape, const mp_shape_def *shapes, size_t index) {
    return shapes &&
           shape_def_read(shape, (const void *)((const char *)shapes + index * shapes->size));
}

static Counts count_shape(const mp_shape_def *shape) {
    uint32_t points = (uint32_t)shape->point_count;
    if (shape->kind != MP_SHAPE_POLYLINE) {
        return (Counts){1, points, points > 1 ? points : 0};
    }
    uint32_t segments = shape->closed ? points : points - 1;
    return (Counts){segments, segments + 1, 2 * segments};
}

static Counts counts_add(Counts a, Counts b) {
    return (Counts){a.pieces + b.pieces, a.points + b.points, a.normals + b.normals};
}

static void add_shape(Form *form, const mp_shape_def *shape, Counts before) {
    Counts own = count_shape(shape);
    bool reversed = shape->kind == MP_SHAPE_POLYGON &&
                    polygon_winding(shape->points, (int)shape->point_count) < 0;
    for (uint32_t i = 0; i < own.points; i++) {
        size_t source = reversed ? own.points - 1 - i : i % shape->point_count;
        form->points[before.points + i] = shape->points[source];
    }
    for (uint32_t i = 0; i < own.pieces; i++) {
        Piece *piece = &form->pieces[before.pieces + i];
        piece->kind = shape->kind;
        piece->first_point = before.points + i;
        piece->first_normal = before.normals + 2 * i;
        piece->count = shape->kind == MP_SHAPE_POLYLINE ? 2 : (int)own.points;
        piece->shape_points = i == 0 ? own.points : 0;
        uint32_t last = own.pieces - 1;
        piece->beyond[0] = before.points + (i > 0 ? i - 1 : shape->closed ? last : 0);
        piece->beyond[1] = before.points + (i < last ? i + 2 : shape->closed ? 1 : i + 1);
        piece->radius = shape->radius;
        piece->material = (Material){shape->friction, shape->restitution, shape->rolling_resistance,
                                     shape->surface_speed};
        Hull hull = form_hull(form, piece);
        hull_find_normals(hull.points, hull_face_count(&hull), form->normals + piece->first_normal);
    }
}

/* Adds a piece's mass, moving the inertia to the new centre by the parallel-axis theorem. */
static void add_mass(Form *form, const Piece *piece, double density) {
    Hull hull = form_hull(form, piece);
    HullMass unit = hull_mass(&hull);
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

static void measure_piece(Form *form, Piece *piece) {
    Hull hull = form_hull(form, piece);
    Vec2 lower = hull.points[0];
    Vec2 upper = hull.points[0];
    for (int i = 0; i < hull.count; i++) {
        Vec2 point = hull.points[i];
        lower = (Vec2){min_of(lower.x, point.x), min_of(lower.y, point.y)};
        upper = (Vec2){max_of(upper.x, point.x), max_of(upper.y, point.y)};
        piece->swing = max_of(piece->swing, vec_length(point));
    }
    piece->middle = vec_lerp(lower, upper, 0.5);
    piece->half_extent = vec_sub(upper, piece->middle);
    piece->size = convex_width(hull.points, hull.count, hull.radius);
    form->size = min_of(form->size, piece->size);
    form->swing = max_of(form->swing, piece->swing);
    form->extent = max_of(form->extent, piece->swing + piece->radius);
}

static void fill(Form *form, const mp_body_def *def, const mp_shape_def *shapes, size_t count) {
    Counts done = {0};
    mp_shape_def shape;
    for (size_t i = 0; i < count && read_shape(&shape, shapes, i); i++) {
        add_shape(form, &shape, done);
        if (def->type == MP_BODY_DYNAMIC) {
            add_mass(form, &form->pieces[done.pieces], shape.density);
        }
        done = counts_add(done, count_shape(&shape));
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

static Form *allocate(const Memory *memory, Counts counts) {
    size_t bytes = sizeof(Form) + counts.pieces * sizeof(Piece) +
                   ((size_t)counts.points + counts.normals) * sizeof(Vec2);
    Form *form = memory_take(memory, bytes);
    if (form) {
        form->users = 1;
        form->bytes = bytes;
        form->piece_count = counts.pieces;
        form->points = (void *)(form->pieces + counts.pieces);
        form->normals = form->points + counts.points;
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

mp_status form_create(const Memory *memory, const mp_body_def *def, const mp_shape_def *shapes,
                      size_t shape_count, Form **recent, Form **form) {
    bool dynamic = def->type == MP_BODY_DYNAMIC;
    if (!is_finite_and_at_least(def->inertia, 0) || !vec_is_finite(def->center_of_mass)) {
        return MP_ERROR_ARGUMENT;
    }
    Counts counts = {0};
    for (size_t i = 0; i < shape_count; i++) {
        mp_shape_def shape;
        if (!read_shape(&shape, shapes, i) || (dynamic && shape.kind == MP_SHAPE_POLYLINE)) {
            return MP_ERROR_ARGUMENT;
        }
        counts = counts_add(counts, count_shape(&shape));
        if (counts.points > MAX_POINTS) {
            return MP_ERROR_ARGUMENT;
        }
    }
    Form *made = allocate(memory, counts);
    if (!made) {
        return MP_ERROR_MEMORY;
    }
    fill(made, def, shapes, shape_count);
    if (!isfinite(made->extent) || (dynamic && !can_be_moved(made))) {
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
