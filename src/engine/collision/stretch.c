#include "collision/stretch.h"

#include <base/trig.h>

/* In radians. A stretch whose curvature has doubled ends once that could have turned it this much,
 * so that a ball which is wedged in a tight place touches two. */
static const double UNEVEN_TURN = 0.1;
static const double MOST_TURN = PI / 4 + SMOOTH_JOIN;

typedef struct Cutter {
    Form *form;
    FormCounts done;
    uint32_t first_point; /* of the stretch under way */
    Arc first, last;      /* of the whole curve so far */
    bool has_begun;
    double turn, length;
    Interval curvatures;
} Cutter;

static void add_piece(Cutter *cutter, uint32_t first_point, uint32_t count, double curvature) {
    if (cutter->form) {
        Piece *piece = &cutter->form->pieces[cutter->done.pieces];
        piece->first_point = first_point;
        piece->count = (int)count;
        piece->curvature = (float)curvature;
    }
    cutter->done.pieces++;
}

static void add_point(Cutter *cutter, Vec2 point, double bulge_before) {
    if (cutter->form) {
        cutter->form->points[cutter->done.points] = point;
        cutter->form->bulges[cutter->done.points - cutter->has_begun] = bulge_before;
    }
    cutter->done.points++;
}

static void end_stretch(Cutter *cutter) {
    add_piece(cutter, cutter->first_point, cutter->done.points - cutter->first_point,
              cutter->turn / cutter->length);
    cutter->first_point = cutter->done.points - 1;
    cutter->turn = 0;
    cutter->length = 0;
    cutter->curvatures = EMPTY_INTERVAL;
}

static bool is_smooth(const Arc *before, const Arc *after) {
    return vec_length(vec_sub(after->start_tangent, before->end_tangent)) < SMOOTH_JOIN;
}

static bool suits_stretch(const Cutter *cutter, const Arc *arc, double length) {
    double last = cutter->last.curvature;
    Interval range = interval_with(cutter->curvatures, fabs(arc->curvature));
    return (arc->curvature > 0) == (last > 0) && (arc->curvature < 0) == (last < 0) &&
           cutter->turn + fabs(arc->curvature) * length <= MOST_TURN &&
           (range.high <= 2 * range.low ||
            (range.high - range.low) * (cutter->length + length) < UNEVEN_TURN);
}

static void add_arc(Cutter *cutter, const Arc *arc) {
    if (fabs(arc->bulge) > MOST_BULGE) {
        const Arc halves[] = {arc_half(arc, 0), arc_half(arc, 1)};
        add_arc(cutter, &halves[0]);
        add_arc(cutter, &halves[1]);
        return;
    }
    double length = arc_length(arc);
    if (!(length > 0)) {
        return;
    }
    if (!cutter->has_begun) {
        add_point(cutter, arc->start, 0);
        cutter->first = *arc;
        cutter->has_begun = true;
    } else if (!is_smooth(&cutter->last, arc)) {
        end_stretch(cutter);
        add_piece(cutter, cutter->first_point, 1, 0);
    } else if (!suits_stretch(cutter, arc, length)) {
        end_stretch(cutter);
    }
    add_point(cutter, arc->end, arc->bulge);
    cutter->last = *arc;
    cutter->length += length;
    cutter->turn += fabs(arc->curvature) * length;
    cutter->curvatures = interval_with(cutter->curvatures, fabs(arc->curvature));
}

/* The pieces lie in a ring. An open curve's two ends come last, and lead only inward. */
static void link_pieces(Form *form, uint32_t first, uint32_t last, bool is_closed) {
    for (uint32_t i = first; i <= last; i++) {
        form->pieces[i].beyond[BACKWARD] = i > first ? i - 1 : last;
        form->pieces[i].beyond[FORWARD] = i < last ? i + 1 : first;
    }
    if (!is_closed) {
        form->pieces[last - 1].beyond[FORWARD] = last - 1;
        form->pieces[last].beyond[BACKWARD] = last;
    }
}

FormCounts curve_cut(const mp_shape_def *shape, Form *form, FormCounts before) {
    Cutter cutter = {form, before, before.points, .curvatures = EMPTY_INTERVAL};
    Polyarc curve = {shape->points, shape->bulges, (int)shape->point_count, shape->closed};
    for (int i = 0; i < polyarc_count(&curve); i++) {
        Arc arc = polyarc_arc(&curve, i);
        add_arc(&cutter, &arc);
    }
    if (!cutter.has_begun) {
        return before;
    }
    end_stretch(&cutter);
    bool is_closed = vec_is_zero(vec_sub(cutter.last.end, cutter.first.start));
    if (!is_closed || !is_smooth(&cutter.last, &cutter.first)) {
        add_piece(&cutter, cutter.first_point, 1, 0);
    }
    if (!is_closed) {
        add_piece(&cutter, before.points, 1, 0);
    }
    if (form) {
        link_pieces(form, before.pieces, cutter.done.pieces - 1, is_closed);
    }
    return cutter.done;
}

Vec2 corner_arm(const Form *form, const Piece *corner, int way) {
    const Piece *next = &form->pieces[corner->beyond[way]];
    if (next == corner) {
        return (Vec2){0, 0};
    }
    Arc arc = stretch_end_arc(form, next, FORWARD - way);
    return way == FORWARD ? arc.start_tangent : vec_negate(arc.end_tangent);
}

/* What is sought: the place nearest a point, or lowest along a direction. */
typedef struct Goal {
    Vec2 vector;
    bool is_direction;
} Goal;

static bool lies_ahead(Goal goal, Vec2 place, Vec2 tangent) {
    return goal.is_direction ? vec_dot(goal.vector, tangent) <= 0
                             : vec_dot(vec_sub(goal.vector, place), tangent) >= 0;
}

static double cost_of(Goal goal, Vec2 place) {
    Vec2 apart = vec_sub(goal.vector, place);
    return goal.is_direction ? vec_dot(goal.vector, place) : vec_dot(apart, apart);
}

/* Two stretches judge the point that they share by the same tangent, so just one claims a place. */
static Spot search(const Form *form, const Piece *stretch, Goal goal) {
    Arc first = stretch_end_arc(form, stretch, BACKWARD);
    Arc last = stretch->count > 2 ? stretch_end_arc(form, stretch, FORWARD) : first;
    const Piece *next = &form->pieces[stretch->beyond[FORWARD]];
    Vec2 onward = is_stretch(next) ? stretch_arc(form, next, 0).start_tangent : last.end_tangent;
    bool is_before = !lies_ahead(goal, first.start, first.start_tangent);
    bool is_after = lies_ahead(goal, last.end, onward);
    if (is_before && (!is_after || cost_of(goal, first.start) < cost_of(goal, last.end))) {
        return (Spot){stretch, first, BACKWARD};
    }
    if (is_after) {
        return (Spot){stretch, last, FORWARD};
    }
    Spot spot = {stretch, first, WITHIN};
    for (int low = 0, high = stretch->count - 1; high - low > 1;) {
        int middle = (low + high) / 2;
        Arc arc = stretch_arc(form, stretch, middle);
        if (lies_ahead(goal, arc.start, arc.start_tangent)) {
            low = middle;
            spot.arc = arc;
        } else {
            high = middle;
        }
    }
    return spot;
}

Spot stretch_nearest(const Form *form, const Piece *stretch, Vec2 point) {
    return search(form, stretch, (Goal){point, false});
}

Spot curve_nearest(const Form *form, const Piece *stretch, Vec2 point) {
    Spot spot = stretch_nearest(form, stretch, point);
    for (int way = spot.past; way != WITHIN && spot.past == way;) {
        const Piece *next = &form->pieces[spot.stretch->beyond[way]];
        if (!is_stretch(next) || next == stretch) {
            break;
        }
        spot = stretch_nearest(form, next, point);
    }
    return spot;
}

Spot stretch_lowest(const Form *form, const Piece *stretch, Vec2 up, Vec2 *place) {
    Spot spot = search(form, stretch, (Goal){up, true});
    *place = spot.past == BACKWARD ? spot.arc.start : spot.arc.end;
    if (spot.past == WITHIN && vec_dot(up, spot.arc.end_tangent) > 0 && spot.arc.curvature != 0) {
        *place =
            arc_where_heading(&spot.arc, vec_scale(vec_left(up), spot.arc.curvature > 0 ? -1 : 1));
    }
    return spot;
}
