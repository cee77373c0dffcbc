#include "arrow_sizes.h"

#include <base/span.h>
#include <base/vector.h>

/* The share of frames in which an acceleration or a force may be a spike. */
#define SPIKE_SHARE 0.1

static void add_magnitude(Magnitudes *magnitudes, double value) {
    if (value > 0 && isfinite(value)) {
        int exponent = 0;
        frexp(value, &exponent);
        int bin = (int)clamp(exponent + MAGNITUDE_BINS / 2.0, 0, MAGNITUDE_BINS - 1);
        magnitudes->counts[bin]++;
        magnitudes->largest[bin] = max_of(magnitudes->largest[bin], value);
    }
}

void arrow_sizes_add_frame(ArrowSizes *sizes, const double largest[VECTOR_KIND_COUNT]) {
    for (int vector = 0; vector < VECTOR_KIND_COUNT; vector++) {
        add_magnitude(&sizes->magnitudes[vector], largest[vector]);
    }
}

void arrow_sizes_merge(ArrowSizes *sizes, const ArrowSizes *other) {
    for (int vector = 0; vector < VECTOR_KIND_COUNT; vector++) {
        Magnitudes *own = &sizes->magnitudes[vector];
        for (int bin = 0; bin < MAGNITUDE_BINS; bin++) {
            own->counts[bin] += other->magnitudes[vector].counts[bin];
            own->largest[bin] = max_of(own->largest[bin], other->magnitudes[vector].largest[bin]);
        }
    }
    for (int kind = 0; kind < FORCE_KIND_COUNT; kind++) {
        sizes->largest_forces[kind] =
            max_of(sizes->largest_forces[kind], other->largest_forces[kind]);
    }
    sizes->largest_net = max_of(sizes->largest_net, other->largest_net);
}

/* No impact makes these, so however briefly they act they are not spikes. */
static double largest_smooth_force(const ArrowSizes *sizes) {
    static const ForceKind SMOOTH[] = {FORCE_WEIGHT,  FORCE_ATTRACTION, FORCE_SPRING,
                                       FORCE_APPLIED, FORCE_DRAG,       FORCE_DAMPING};
    double largest = 0;
    for (size_t i = 0; i < COUNT_OF(SMOOTH); i++) {
        largest = max_of(largest, sizes->largest_forces[SMOOTH[i]]);
    }
    return largest;
}

double arrow_sizes_usual_peak(const ArrowSizes *sizes, VectorKind vector) {
    const Magnitudes *magnitudes = &sizes->magnitudes[vector];
    double total = 0;
    for (int bin = 0; bin < MAGNITUDE_BINS; bin++) {
        total += (double)magnitudes->counts[bin];
    }
    bool has_spikes = vector == VECTOR_ACCELERATION || vector == VECTOR_FORCE;
    double spikes = has_spikes ? total * SPIKE_SHARE : 0;
    double least = vector == VECTOR_FORCE ? largest_smooth_force(sizes) : 0;
    for (int bin = MAGNITUDE_BINS; bin-- > 0;) {
        spikes -= (double)magnitudes->counts[bin];
        if (spikes < 0) {
            return max_of(magnitudes->largest[bin], least);
        }
    }
    return 0;
}
