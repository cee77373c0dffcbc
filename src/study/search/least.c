/* The lowest point of a range: a coarse look at all of it, and then a close one at each dip. */
#include "scan.h"

enum { COARSE_STEPS = 8, FINE_STEPS = 64, MOST_DIPS = 4 };

/* A smooth bottom is flat, so its place is known only to the square root of the value's noise. */
static const double PLACE_SHARE = 1e-5;

/* Bottoms this alike, as a share of their height, are a tie, which the nearer wins. */
static const double TIE_SHARE = 1e-6;

static double as_it_is(double y) {
    return y;
}

/* Even steps, but for those beside an earlier sample. Returns whether any sample has a value. */
static bool look_over(Scan *scan, int steps) {
    Range range = scan->search.range;
    double width = scan_span(scan) / steps;
    bool has_value = false;
    for (int step = 0; step <= steps; step++) {
        double x = step == steps ? range.high : range.low + step * width;
        double near = step == 0 || step == steps ? 0 : width / 2;
        bool is_covered = false;
        for (int i = 0; i < scan->count; i++) {
            is_covered |= fabs(scan->samples[i].x - x) <= near;
        }
        if (!is_covered) {
            scan_probe(scan, x);
        }
    }
    for (int i = 0; i < scan->count; i++) {
        has_value |= !isnan(scan->samples[i].y);
    }
    return has_value;
}

static bool is_better(Sample sample, Sample other, double start) {
    double tie = TIE_SHARE * fabs(other.y);
    return isnan(other.y) || sample.y < other.y - tie ||
           (sample.y <= other.y + tie && fabs(sample.x - start) < fabs(other.x - start));
}

/* The lowest of the first `taken` samples that is a dip, and still has such neighbours. Or -1. */
static int next_dip(const Scan *scan, int taken) {
    int best = -1;
    for (int i = 0; i < scan->count; i++) {
        Sample sample = scan->samples[i];
        Sample left = scan_at(scan, i - 1);
        Sample right = scan_at(scan, i + 1);
        bool is_fresh = sample.turn < taken && left.turn < taken && right.turn < taken;
        bool is_dip = !isnan(sample.y) && !(left.y < sample.y) && !(right.y < sample.y);
        if (is_fresh && is_dip &&
            is_better(sample, scan_at(scan, best), scan->search.range.start)) {
            best = i;
        }
    }
    return best;
}

Found find_least(Search search) {
    Scan scan = {.search = search};
    scan_probe(&scan, search.range.start);
    if (!look_over(&scan, COARSE_STEPS) && !look_over(&scan, FINE_STEPS)) {
        return (Found){ENDS_WITHOUT_VALUE, .x = search.range.start};
    }
    int taken = scan.count;
    Sample best = {NAN, NAN, 0};
    for (int i = 0; i < MOST_DIPS && next_dip(&scan, taken) >= 0; i++) {
        Sample bottom = scan_descend(&scan, next_dip(&scan, taken), as_it_is, PLACE_SHARE);
        best = is_better(bottom, best, search.range.start) ? bottom : best;
    }
    return (Found){ENDS_FOUND, .x = best.x};
}
