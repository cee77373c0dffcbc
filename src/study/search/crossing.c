/* The crossing of 0 that is nearest the start. The samples part the range into gaps, and the next
 * one always goes into the nearest gap that may hold a crossing, until none is nearer than one that
 * has been found. */
#include "scan.h"

/* Shares of the range: the usual and the longest step outward, the widest gap that a thorough look
 * leaves, and the narrowest in which a dip is looked for. */
static const double USUAL_STEP = 1.0 / 16;
static const double LONGEST_STEP = 1.0 / 4;
static const double THOROUGH_GAP = 1.0 / 60;
static const double NARROWEST_DIP = 1e-4;

/* The share of its place to which each is found, and the share of the range that counts as 0. */
static const double ROOT_SHARE = 1e-9;
static const double EDGE_SHARE = 1e-7;
static const double SMALLEST_PLACE = 1e-6;

/* How much more a function may bend or climb within a gap than it does beside it. */
static const double CAUTION = 4;

/* What is timed by steps moves in small stairs, which are no jumps: they are below a share of the
 * rise around them, or of the numbers' size. */
static const double STAIR_OF_RISE = 0.02;
static const double STAIR_OF_SIZE = 1e-3;

/* As a share of the size or of a dip's depth: what comes this near to 0 touches it. */
static const double TOUCH = 1e-6;

typedef struct Hunt {
    Scan scan;
    double size;
    bool seeks_edge, is_thorough;
} Hunt;

/* Two neighbouring samples, from the start outward, and the next on either side. */
typedef struct Gap {
    Sample before, near, far, after;
    double width;
} Gap;

static double distance_of(const Hunt *hunt, double x) {
    return fabs(x - hunt->scan.search.range.start);
}

/* The gap below the sample with this index, which may be one past the last. */
static Gap gap_at(const Hunt *hunt, int index) {
    const Scan *scan = &hunt->scan;
    int outward = scan_at(scan, index).x <= scan->search.range.start ? -1 : 1;
    int near = outward < 0 ? index : index - 1;
    Gap gap = {scan_at(scan, near - outward), scan_at(scan, near), scan_at(scan, near + outward),
               .after = scan_at(scan, near + 2 * outward)};
    gap.width = fabs(gap.far.x - gap.near.x);
    return gap;
}

static double precision_at(const Hunt *hunt, double x) {
    return (hunt->seeks_edge ? EDGE_SHARE : ROOT_SHARE) *
           (fabs(x) + SMALLEST_PLACE * scan_span(&hunt->scan));
}

static bool is_closed(const Hunt *hunt, Gap gap) {
    return gap.width <= 2 * precision_at(hunt, gap.near.x);
}

static bool changes_sign(Gap gap) {
    return (gap.near.y < 0 && gap.far.y > 0) || (gap.near.y > 0 && gap.far.y < 0);
}

static double slope(Sample a, Sample b) {
    return (b.y - a.y) / (b.x - a.x);
}

/* Steps double while the function runs fairly straight. */
static double step_outward(const Hunt *hunt, int index, double reach) {
    const Scan *scan = &hunt->scan;
    Range range = scan->search.range;
    int outward = index == 0 ? -1 : 1;
    int last = index == 0 ? 0 : index - 1;
    Sample edge = scan_at(scan, last);
    Sample inner = scan_at(scan, last - outward);
    double rise = slope(inner, edge);
    bool is_straight =
        fabs(rise - slope(scan_at(scan, last - 2 * outward), inner)) < fabs(rise) / 2;
    double step = clamp(is_straight ? 2 * fabs(edge.x - inner.x) : 0, USUAL_STEP * scan_span(scan),
                        LONGEST_STEP * scan_span(scan));
    double x = clamp(clamp(edge.x + outward * step, range.start - reach, range.start + reach),
                     range.low, range.high);
    return x != edge.x ? x : NAN;
}

/* By an inverse parabola where that is safe, and otherwise by halving (Chandrupatla, 1997). */
static double narrow(const Hunt *hunt, Gap gap) {
    bool is_near_newer = gap.near.turn > gap.far.turn && !isnan(gap.before.y);
    bool leads_near = is_near_newer || isnan(gap.after.y);
    Sample a = leads_near ? gap.near : gap.far;
    Sample b = leads_near ? gap.far : gap.near;
    Sample c = leads_near ? gap.before : gap.after;
    double along = (a.x - b.x) / (c.x - b.x);
    double up = (a.y - b.y) / (c.y - b.y);
    double share = 0.5;
    if (up * up < along && (1 - up) * (1 - up) < 1 - along) {
        share = a.y / (b.y - a.y) * (c.y / (b.y - c.y)) +
                (c.x - a.x) / (b.x - a.x) * (a.y / (c.y - a.y)) * (b.y / (c.y - b.y));
    }
    double least = precision_at(hunt, gap.near.x) / gap.width;
    return a.x + clamp(share, least, 1 - least) * (b.x - a.x);
}

/* Toward 0, judging by a gap and a sample beside it. One that is very close tells only of noise, or
 * of a jump. */
static double bend_at(Sample beside, Sample end, Sample other_end) {
    double bend = (slope(end, other_end) - slope(beside, end)) / (other_end.x - beside.x);
    bool is_close = 2 * CAUTION * fabs(beside.x - end.x) < fabs(other_end.x - end.x);
    return is_close ? NAN : end.y + other_end.y > 0 ? bend : -bend;
}

/* Whether a parabola that bends as the function does beside the gap would reach 0 in it. */
static bool may_dip(const Hunt *hunt, Gap gap) {
    double bend =
        fmax(bend_at(gap.before, gap.near, gap.far), bend_at(gap.after, gap.far, gap.near));
    return gap.width > NARROWEST_DIP * scan_span(&hunt->scan) && bend > 0 &&
           gap.width * sqrt(CAUTION * bend) > sqrt(fabs(gap.near.y)) + sqrt(fabs(gap.far.y));
}

/* Whether the function may reach 0 before its values end, somewhere in the gap. */
static bool may_cross_at_its_end(const Hunt *hunt, Gap gap) {
    Sample last = isnan(gap.far.y) ? gap.near : gap.far;
    Sample inner = isnan(gap.far.y) ? gap.before : gap.after;
    double fall = (inner.y - last.y) / last.y / fabs(inner.x - last.x);
    return gap.width > (hunt->is_thorough || isnan(fall) ? NARROWEST_DIP : THOROUGH_GAP) *
                           scan_span(&hunt->scan) ||
           CAUTION * fall * gap.width > 1;
}

/* Where to sample a gap next; NaN if nowhere. */
static double next_in(const Hunt *hunt, Gap gap) {
    double middle = gap.near.x + (gap.far.x - gap.near.x) / 2;
    if (is_closed(hunt, gap)) {
        return NAN;
    }
    if (changes_sign(gap)) {
        return narrow(hunt, gap);
    }
    if (gap.far.y == 0) {
        /* The zeros may be a stretch, whose near end is wanted. */
        double beside = gap.far.x + copysign(precision_at(hunt, gap.far.x), gap.near.x - gap.far.x);
        return gap.after.y == 0 ? middle : beside;
    }
    bool is_doubtful = isnan(gap.near.y) != isnan(gap.far.y) ? may_cross_at_its_end(hunt, gap)
                                                             : may_dip(hunt, gap);
    bool is_wide = hunt->is_thorough && gap.width > THOROUGH_GAP * scan_span(&hunt->scan);
    return is_doubtful || is_wide ? middle : NAN;
}

static bool is_jump(const Hunt *hunt, int index) {
    const Scan *scan = &hunt->scan;
    const Sample *samples = scan->samples;
    double around = USUAL_STEP / 2 * scan_span(scan);
    int low = index - 1;
    int high = index;
    while (!isnan(scan_at(scan, low - 1).y) && samples[index].x - samples[low].x < around) {
        low--;
    }
    while (!isnan(scan_at(scan, high + 1).y) && samples[high].x - samples[index].x < around) {
        high++;
    }
    return fabs(samples[index].y - samples[index - 1].y) >
           max_of(STAIR_OF_RISE * fabs(samples[high].y - samples[low].y),
                  STAIR_OF_SIZE * hunt->size);
}

/* What the sample with this index, or the closed gap below it, amounts to. */
static Found finding_at(const Hunt *hunt, int index) {
    Sample sample = hunt->scan.samples[index];
    Gap gap = gap_at(hunt, index);
    if (sample.y == 0) {
        return (Found){ENDS_FOUND, .x = sample.x};
    }
    if (!changes_sign(gap) || !is_closed(hunt, gap)) {
        return (Found){.ending = ENDS_WITHOUT_VALUE};
    }
    bool is_near = hunt->seeks_edge ? gap.near.y > 0 : fabs(gap.near.y) <= fabs(gap.far.y);
    return (Found){hunt->seeks_edge || !is_jump(hunt, index) ? ENDS_FOUND : ENDS_AT_JUMP,
                   is_near ? gap.near.x : gap.far.x, is_near ? gap.far.x : gap.near.x};
}

static Found nearest_finding(const Hunt *hunt, Ending ending) {
    Found nearest = {.ending = ENDS_WITHOUT_VALUE, .x = INFINITY};
    for (int i = 0; i < hunt->scan.count; i++) {
        Found found = finding_at(hunt, i);
        if (found.ending == ending && distance_of(hunt, found.x) < distance_of(hunt, nearest.x)) {
            nearest = found;
        }
    }
    return nearest;
}

/* NaN once there is nothing left to look at. */
static double next_place(const Hunt *hunt) {
    double reach = distance_of(hunt, nearest_finding(hunt, ENDS_FOUND).x);
    double nearest = reach * (1 - ROOT_SHARE);
    double place = NAN;
    for (int i = 0; i <= hunt->scan.count; i++) {
        bool is_outermost = i == 0 || i == hunt->scan.count;
        Gap gap = gap_at(hunt, i);
        double x = is_outermost ? step_outward(hunt, i, reach) : next_in(hunt, gap);
        double distance = distance_of(hunt, gap.near.x);
        /* A crossing in hand goes first, since it bounds how far the other side need be seen. */
        if (!isnan(x) && distance < reach && changes_sign(gap)) {
            distance = -1 / distance;
        }
        if (!isnan(x) && distance < nearest) {
            nearest = distance;
            place = x;
        }
    }
    return place;
}

static Found look(Hunt *hunt) {
    for (double x = next_place(hunt); !isnan(x) && !scan_is_full(&hunt->scan);) {
        scan_probe(&hunt->scan, x);
        x = next_place(hunt);
    }
    return nearest_finding(hunt, ENDS_FOUND);
}

static Found look_twice(Hunt *hunt) {
    scan_probe(&hunt->scan, hunt->scan.search.range.start);
    Found found = look(hunt);
    hunt->is_thorough = true;
    return found.ending == ENDS_FOUND ? found : look(hunt);
}

static double size_of(double y) {
    return fabs(y);
}

static int nearest_to_zero(const Scan *scan) {
    int best = 0;
    for (int i = 1; i < scan->count; i++) {
        bool is_nearer = fabs(scan->samples[i].y) < fabs(scan->samples[best].y);
        best = is_nearer || isnan(scan->samples[best].y) ? i : best;
    }
    return best;
}

Found find_root(Search search, double size) {
    Hunt hunt = {.scan.search = search, .size = size};
    Scan *scan = &hunt.scan;
    Found found = look_twice(&hunt);
    int nearest = nearest_to_zero(scan);
    if (found.ending == ENDS_FOUND || isnan(scan->samples[nearest].y)) {
        return found.ending == ENDS_FOUND ? found
                                          : (Found){ENDS_WITHOUT_VALUE, .x = search.range.start};
    }
    double depth = min_of(fabs(scan_at(scan, 0).y), fabs(scan_at(scan, scan->count - 1).y));
    Sample bottom = scan_descend(scan, nearest, size_of, ROOT_SHARE);
    found = look(&hunt);
    if (found.ending == ENDS_FOUND) {
        return found;
    }
    if (fabs(bottom.y) <= TOUCH * fmax(size, depth)) {
        return (Found){ENDS_FOUND, .x = bottom.x};
    }
    found = nearest_finding(&hunt, ENDS_AT_JUMP);
    return found.ending == ENDS_AT_JUMP ? found : (Found){ENDS_SHORT, .x = bottom.x};
}

Found find_edge(Search search) {
    Hunt hunt = {.scan.search = search, .seeks_edge = true};
    Found found = look_twice(&hunt);
    return found.ending == ENDS_FOUND ? found : (Found){ENDS_SHORT, .x = search.range.start};
}
