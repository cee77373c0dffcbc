#include "scan.h"

static const double GOLDEN_SHARE = 0.3819660112501051;

/* Near 0 a place is known to a share of this much of the range instead. */
static const double SMALLEST_PLACE = 0.01;

int scan_probe(Scan *scan, double x) {
    x = clamp(x, scan->search.range.low, scan->search.range.high);
    double y = scan->search.function(scan->search.context, x);
    int index = scan->count;
    for (; index > 0 && scan->samples[index - 1].x > x; index--) {
        scan->samples[index] = scan->samples[index - 1];
    }
    scan->samples[index] = (Sample){x, isfinite(y) ? y : NAN, scan->count++};
    return index;
}

static Sample raised(Sample sample, Height *height) {
    sample.y = isnan(sample.y) ? INFINITY : height(sample.y);
    return sample;
}

/* From the first of three points to the vertex of the parabola through them. */
static double way_to_vertex(const Sample lowest[3]) {
    double to_second = lowest[0].x - lowest[1].x;
    double to_third = lowest[0].x - lowest[2].x;
    double r = to_second * (lowest[0].y - lowest[2].y);
    double q = to_third * (lowest[0].y - lowest[1].y);
    return (to_second * r - to_third * q) / (2 * (q - r));
}

static void rank(Sample lowest[3], Sample sample) {
    for (int i = 0; i < 3; i++) {
        if (sample.y < lowest[i].y) {
            Sample displaced = lowest[i];
            lowest[i] = sample;
            sample = displaced;
        }
    }
}

/* Parabolas while they make progress, and otherwise golden sections (Brent, 1973). */
Sample scan_descend(Scan *scan, int index, Height *height, double share) {
    Sample none = {NAN, INFINITY, 0};
    Sample lowest[3] = {raised(scan->samples[index], height), none, none};
    rank(lowest, raised(scan_at(scan, index - 1), height));
    rank(lowest, raised(scan_at(scan, index + 1), height));
    double last_way = INFINITY;
    double earlier_way = INFINITY;
    while (!scan_is_full(scan)) {
        double x = lowest[0].x;
        double least = share * (fabs(x) + SMALLEST_PLACE * scan_span(scan));
        double left = index > 0 ? scan->samples[index - 1].x - x : 0;
        double right = index + 1 < scan->count ? scan->samples[index + 1].x - x : 0;
        double wider = right > -left ? right : left;
        if (fabs(wider) <= 2 * least) {
            break;
        }
        /* At an end of the range, one small step shows whether the bottom is there. */
        double way = left == 0 || right == 0 ? 0 : way_to_vertex(lowest);
        if (way >= left && way <= right && fabs(way) < earlier_way / 2) {
            earlier_way = last_way;
        } else {
            way = GOLDEN_SHARE * wider;
            earlier_way = fabs(wider);
        }
        if (fabs(way) < least || way < left + least || way > right - least) {
            way = copysign(least, wider);
        }
        last_way = fabs(way);
        int probed = scan_probe(scan, x + way);
        rank(lowest, raised(scan->samples[probed], height));
        index = lowest[0].x != x ? probed : index + (way < 0);
    }
    return scan->samples[index];
}
