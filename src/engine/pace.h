/* How finely time is cut. The caller takes steps; an island crosses a step in one or more strides,
 * each with its own contacts and impacts; and a stride is solved in substeps.
 *
 * One law sets the stride. A motion of frequency ω is followed at ω / θ strides a second, where the
 * angle θ is fine if the island can afford that, and never worse than coarse. */
#ifndef MOONPHYS_PACE_H
#define MOONPHYS_PACE_H

#include <base/vector.h>

/* The usual range of strides a second, and the most bodies that can afford the highest. */
enum { LOWEST_RATE = 60, HIGHEST_RATE = 1920, FEW_BODIES = 32 };

/* In radians a stride. At the coarse angle a body that is let go falls 1% of its size. */
#define FINE_ANGLE (1.0 / 1024)
#define COARSE_ANGLE (1.0 / 8)

typedef struct Stride {
    double seconds, rate;
    double fall; /* how far a body falls from rest in that time */
    /* Its length against that at the lowest rate, within the usual range. A shorter stride asks for
     * accuracy, so every tolerance shrinks with this. */
    double coarseness;
    double fineness; /* as in the world's settings */
    double tempo;    /* what the usual rates are multiplied by: that over the time scale */
    double parts;    /* the short strides that it stands for, whose tolerances it keeps */
} Stride;

Stride stride_of(const mp_world *world, double seconds);
Stride long_stride_of(const mp_world *world, double seconds, double shortest);

static inline bool is_long(const Stride *stride) {
    return stride->parts > 1;
}

/* Of an island, in radians a second. */
typedef struct Frequencies {
    double quickest; /* of any motion, which is followed finely if that can be afforded */
    double typical;  /* of a body's fall, which is always followed */
    double pressing; /* of the lightest body's fall under the weight of the heaviest */
} Frequencies;

/* Both are in strides a second. */
double affordable_rate(const Stride *stride, double bodies, double pressing);
double rate_needed(const Stride *stride, double bodies, Frequencies frequencies);

/* How many times as finely as the coarse angle so many bodies follow what an error would spoil for
 * good: an orbit, or a force that changes. */
static inline double care_among(double bodies) {
    return clamp(4 * FEW_BODIES / bodies, 1, FEW_BODIES);
}

/* The substeps a second for a vibration that needs `pace` of them at the coarsest. */
static inline double substeps_needed(const Stride *stride, double pace) {
    return pace * stride->fineness / sqrt(sqrt(stride->coarseness * stride->fineness));
}

/* A pile sags with the square of its stride. One that is given a shorter stride than its own, by an
 * event or by waking, would leap; so its overlaps are scaled to bear the same loads as before. */
void pace_keep_sag(mp_world *world);

/* Bounds a rate to what so many bodies can afford. The second notes two of them if that is a
 * shortcut. */
double affordable_part(const Stride *stride, double rate, double bodies);
double bound_rate(mp_world *world, double rate, double bodies, uint32_t body_a, uint32_t body_b);

/* Bounds the work that is spent on any one island, however much it needs. */
static inline bool is_affordable(const Stride *stride, double substeps_a_second, double bodies) {
    static const double MOST_BODY_SUBSTEPS_A_SECOND = 8e6;
    return substeps_a_second * bodies <= MOST_BODY_SUBSTEPS_A_SECOND * stride->tempo;
}

#endif
