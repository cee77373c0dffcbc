/* A stretch is halved again and again, and each part is seen as a capsule around its chord. */
#include "collision/distance.h"

enum { MOST_HALVINGS = 64 };

/* A hull, or a part of a stretch: several of its arcs, or else some of one. */
typedef struct Strand {
    const Placed *placed; /* NULL for a hull */
    int first, count;
    Arc arc;
    Hull hull;
    Vec2 points[2], normals[2];
    double sag; /* how far from its chord it may stray */
} Strand;

static void wrap(Strand *strand) {
    const Placed *placed = strand->placed;
    Arc last = strand->arc;
    if (strand->count > 1) {
        last = stretch_arc(placed->form, placed->piece, strand->first + strand->count - 1);
    }
    Vec2 from = strand->arc.start_tangent;
    double lean = fabs(vec_cross(from, last.end_tangent)) / (1 + vec_dot(from, last.end_tangent));
    strand->sag = vec_length(vec_sub(last.end, strand->arc.start)) * lean / 2;
    strand->points[0] = placed_point(placed, strand->arc.start);
    strand->points[1] = placed_point(placed, last.end);
    hull_find_normals(strand->points, 2, strand->normals);
    strand->hull = (Hull){strand->points, strand->normals, 2, placed->piece->radius + strand->sag};
}

static void take_half(const Strand *whole, int which, Strand *half) {
    *half = *whole;
    if (whole->count > 1) {
        half->first += which * (whole->count / 2);
        half->count = (whole->count + which) / 2;
        half->arc = stretch_arc(whole->placed->form, whole->placed->piece, half->first);
    } else {
        half->arc = arc_half(&whole->arc, which);
    }
    wrap(half);
}

static Manifold collide_strands(const Strand *a, const Strand *b) {
    if (a->hull.count >= b->hull.count) {
        return collide(&a->hull, &b->hull, INFINITY, 0);
    }
    Manifold from_b = collide(&b->hull, &a->hull, INFINITY, 0);
    return manifold_swapped(&from_b);
}

/* Keeps the nearest of the parts. One overlap is enough. */
static void refine(const Strand *a, const Strand *b, double tolerance, int depth, Manifold *best) {
    Manifold rough = collide_strands(a, b);
    if (best->gap <= 0 || rough.gap >= best->gap) {
        return;
    }
    bool halves_a = a->sag > b->sag;
    const Strand *fatter = halves_a ? a : b;
    if (!fatter->placed || !(a->sag + b->sag > max_of(tolerance, rough.gap / 4)) ||
        depth == MOST_HALVINGS) {
        *best = rough;
        return;
    }
    for (int which = 0; which < 2; which++) {
        Strand half;
        take_half(fatter, which, &half);
        refine(halves_a ? &half : a, halves_a ? b : &half, tolerance, depth + 1, best);
    }
}

static void take_whole(const Placed *placed, Strand *strand, HullStorage *storage) {
    if (is_stretch(placed->piece)) {
        *strand = (Strand){placed, 0, placed->piece->count - 1,
                           .arc = stretch_arc(placed->form, placed->piece, 0)};
        wrap(strand);
    } else {
        Hull own = form_hull(placed->form, placed->piece);
        *strand = (Strand){.hull = hull_place(&own, placed->offset, placed->turn, storage)};
    }
}

static Manifold apart_from(const Strand *a, const Placed *b, double tolerance) {
    Strand strand;
    HullStorage storage;
    take_whole(b, &strand, &storage);
    Manifold best = {.gap = INFINITY};
    refine(a, &strand, tolerance, 0, &best);
    return best;
}

Manifold pieces_apart(const Placed *a, const Placed *b, double tolerance) {
    Strand strand;
    HullStorage storage;
    take_whole(a, &strand, &storage);
    return apart_from(&strand, b, tolerance);
}

Manifold hull_apart(const Hull *a, const Placed *b, double tolerance) {
    return apart_from(&(Strand){.hull = *a}, b, tolerance);
}
