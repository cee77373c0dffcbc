/* The samples that a search along one range has taken, in order of place. */
#ifndef MOONPHYS_STUDY_SCAN_H
#define MOONPHYS_STUDY_SCAN_H

#include "search.h"

enum { MOST_SAMPLES = 400 };

typedef struct Sample {
    double x, y;
    int turn; /* how many were taken before it */
} Sample;

typedef struct Scan {
    Search search;
    int count;
    Sample samples[MOST_SAMPLES];
} Scan;

static inline double scan_span(const Scan *scan) {
    return scan->search.range.high - scan->search.range.low;
}

static inline bool scan_is_full(const Scan *scan) {
    return scan->count == MOST_SAMPLES;
}

/* Past either end, a sample without a place or a value. */
static inline Sample scan_at(const Scan *scan, int index) {
    return index >= 0 && index < scan->count ? scan->samples[index] : (Sample){NAN, NAN, 0};
}

/* Returns the new sample's index. The scan must not be full. */
int scan_probe(Scan *scan, double x);

/* Of a value; lower is better. */
typedef double Height(double y);

/* Closes in on the bottom of the dip in which a sample is the lowest, until that is known to a
 * share of its place. */
Sample scan_descend(Scan *scan, int index, Height *height, double share);

#endif
