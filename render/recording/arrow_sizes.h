/* How large the vectors of a run get, which sets the scales of its arrows. */
#ifndef MOONPHYS_RENDER_ARROW_SIZES_H
#define MOONPHYS_RENDER_ARROW_SIZES_H

#include <run/frames.h>

/* The quantities that arrows show. Each has one scale in a scene. */
typedef enum VectorKind {
    VECTOR_VELOCITY,
    VECTOR_ACCELERATION,
    VECTOR_MOMENTUM,
    VECTOR_FORCE,
    VECTOR_KIND_COUNT
} VectorKind;

/* Each frame's largest vector of a kind, sorted by its binary exponent. */
#define MAGNITUDE_BINS 256
typedef struct Magnitudes {
    int counts[MAGNITUDE_BINS];
    double largest[MAGNITUDE_BINS];
} Magnitudes;

typedef struct ArrowSizes {
    Magnitudes magnitudes[VECTOR_KIND_COUNT];
    double largest_forces[FORCE_KIND_COUNT], largest_net;
} ArrowSizes;

/* Takes a frame's largest vector of each kind. */
void arrow_sizes_add_frame(ArrowSizes *sizes, const double largest[VECTOR_KIND_COUNT]);

void arrow_sizes_merge(ArrowSizes *sizes, const ArrowSizes *other);

/* The largest of a kind, leaving out the brief spikes of impacts; 0 if there is none. */
double arrow_sizes_usual_peak(const ArrowSizes *sizes, VectorKind vector);

#endif
