/* Follows any curve with pairs of arcs that keep its tangents: biarcs, after K. M. Bolton. */
#include "bodies/pen.h"

/* In radians: how far a pair's change of curvature may turn it. This keeps the curvature, and so
 * the normal force, within about 0.3%. */
static const double MOST_ERROR = 4e-5;
/* Of the curve's size. A very short pair, as at a cusp, need only be this near, up to a bound. */
static const double NEAR_ENOUGH = 1e-7;
static const double ROUGHEST = 0.01;
/* Likewise. What no pair this short can follow is a corner. */
static const double SHORTEST = 1e-9;

typedef struct Fit {
    Pen *pen;
    const Tracer *tracer;
    double size;
} Fit;

typedef struct Biarc {
    Arc arcs[2];
    double length; /* from end to end, by way of its samples */
    double error;  /* as a share of what is allowed */
} Biarc;

static Vec2 place_at(const Fit *fit, double share) {
    return fit->tracer->place(fit->tracer->context, share);
}

/* The way toward `other` of the circle through three places, which holds at a cusp too. */
static Vec2 heading_at(const Fit *fit, Vec2 place, double share, double other) {
    Vec2 near = vec_sub(place_at(fit, share + (other - share) / 16), place);
    Vec2 far = vec_sub(place_at(fit, share + (other - share) / 8), place);
    return vec_unit_or(
        vec_sub(vec_scale(near, vec_dot(far, far)), vec_scale(far, vec_dot(near, near))),
        (Vec2){0, 0});
}

/* `heading` is zero where the curve may start in any direction. */
static Biarc try_biarc(const Fit *fit, Vec2 heading, double from, double to) {
    enum { SAMPLES = 4 };
    static const double MOST_LEAN = 0.25;
    static const double ERROR_A_DISTANCE = 30; /* as for curvature that is a parabola */
    Vec2 start = fit->pen->place;
    Vec2 end = place_at(fit, to);
    Vec2 chord = vec_sub(end, start);
    Vec2 leaving = vec_is_zero(heading) ? heading_at(fit, place_at(fit, from), from, to) : heading;
    Vec2 arriving = vec_negate(heading_at(fit, end, to, from));
    double first = bulge_from_tangent(leaving, chord);
    double last = -bulge_from_tangent(arriving, chord);
    double sum = (first + last) / (1 - first * last);
    Arc mean = arc_between(start, end, sum / (1 + sqrt(1 + sum * sum)));
    Vec2 joint = arc_half(&mean, 0).end;
    Biarc pair = {
        .arcs = {arc_between(start, joint, bulge_from_tangent(leaving, vec_sub(joint, start))),
                 arc_between(joint, end, -bulge_from_tangent(arriving, vec_sub(end, joint)))}};
    double astray = 0;
    Vec2 before = start;
    for (int i = 1; i <= SAMPLES; i++) {
        Vec2 sample = i < SAMPLES ? place_at(fit, from + (to - from) * i / SAMPLES) : end;
        const Arc *arc = &pair.arcs[vec_dot(vec_sub(sample, joint), chord) > 0];
        astray = max_of(astray, vec_length(vec_sub(arc_nearest(arc, sample), sample)));
        pair.length += vec_length(vec_sub(sample, before));
        before = sample;
    }
    double error = max_of(8 * fabs(pair.arcs[0].bulge - pair.arcs[1].bulge),
                          ERROR_A_DISTANCE * astray / pair.length);
    pair.error = fabs(first) < MOST_LEAN && fabs(last) < MOST_LEAN
                     ? error / clamp(NEAR_ENOUGH * fit->size / pair.length, MOST_ERROR, ROUGHEST)
                     : INFINITY;
    return pair;
}

/* Draws from one share toward another, and stops short at a corner. Returns the stretch of shares
 * in which that lies, or else `to` at both ends. */
static Interval march(const Fit *fit, double from, double to) {
    static const double LEAST_STEP = 1e-13;
    Pen *pen = fit->pen;
    double longest = 1.0 / fit->tracer->least_parts;
    Vec2 heading = {0, 0};
    for (double step = longest; from < to && pen_is_well(pen);) {
        double left = to - from;
        double next = left <= step ? to : from + min_of(step, left / 2);
        Biarc pair = try_biarc(fit, heading, from, next);
        reading_charge(&pen->reading, fit->tracer->work);
        bool fits = pair.error <= 1;
        if (!fits && (pair.length <= SHORTEST * fit->size || next - from < LEAST_STEP)) {
            return (Interval){from, next};
        }
        double change =
            fits ? min_of(0.9 / sqrt(pair.error), 2) : max_of(0.7 / sqrt(pair.error), 0.3);
        step = min_of((next - from) * change, longest);
        if (fits) {
            pen_arc(pen, pair.arcs[0].end, pair.arcs[0].bulge);
            pen_arc(pen, pair.arcs[1].end, pair.arcs[1].bulge);
            heading = pair.arcs[1].end_tangent;
            from = next;
        }
    }
    return (Interval){to, to};
}

void pen_trace(Pen *pen, const Tracer *tracer) {
    Fit fit = {pen, tracer, 0};
    Box box = EMPTY_BOX;
    for (int i = 0; i <= tracer->least_parts; i++) {
        box = box_with_point(box, place_at(&fit, (double)i / tracer->least_parts));
    }
    fit.size = box_longer_side(box);
    for (double from = 0; from < 1 && pen_is_well(pen);) {
        Vec2 start = pen->place;
        int count = pen->count;
        Interval corner = march(&fit, from, 1);
        if (corner.low == 1) {
            return;
        }
        /* The arcs dwindled as they neared the corner. Now that it is known, they need not. */
        pen->place = start;
        pen->count = count;
        march(&fit, from, corner.low);
        from = corner.high;
        Vec2 beyond = place_at(&fit, from);
        if (!(vec_length(vec_sub(beyond, pen->place)) <= NEAR_ENOUGH * fit.size / 100)) {
            pen_arc(pen, beyond, 0);
        }
    }
}

static Vec2 place_on_cubic(const void *context, double share) {
    const Vec2 *points = context;
    Vec2 middle = vec_lerp(points[1], points[2], share);
    Vec2 place = vec_lerp(vec_lerp(vec_lerp(points[0], points[1], share), middle, share),
                          vec_lerp(middle, vec_lerp(points[2], points[3], share), share), share);
    return share == 1 ? points[3] : place;
}

void pen_cubic(Pen *pen, Vec2 first_control, Vec2 second_control, Vec2 to) {
    const Vec2 points[] = {pen->place, first_control, second_control, to};
    pen_trace(pen, &(Tracer){place_on_cubic, points, .least_parts = 3, .work = 32});
}
