/* Several doubles at once, as the compiler's vector types. Each lane is plain IEEE 754 arithmetic,
 * so the width changes the speed and never the bits. */
#ifndef MOONPHYS_LANES_H
#define MOONPHYS_LANES_H

#include "math/pair.h"
#include "solver/mover.h"

#ifdef __AVX2__
#include <immintrin.h>
#define LANE_COUNT 4
#else
#define LANE_COUNT 2
#endif

typedef double Lanes __attribute__((vector_size(LANE_COUNT * sizeof(double)), may_alias));
typedef int64_t LaneMask __attribute__((vector_size(LANE_COUNT * sizeof(int64_t))));

static const Lanes LANES_ZERO = {0};

/* Four fields of one struct for each lane, a field to a vector. */
typedef struct LaneTwist {
    Lanes x, y, angular, inverse;
} LaneTwist;

static inline Lanes lanes_select(LaneMask condition, Lanes if_true, Lanes if_false) {
    return (Lanes)((condition & (LaneMask)if_true) | (~condition & (LaneMask)if_false));
}

#ifdef __AVX2__
#define lanes_max _mm256_max_pd
#define lanes_min _mm256_min_pd
#else
#define lanes_max pair_max
#define lanes_min pair_min
#endif

static inline Lanes lanes_within(Lanes value, Lanes bound) {
    return lanes_min(lanes_max(value, -bound), bound);
}

/* 1 / value where that is positive, and otherwise 0. */
static inline Lanes lanes_invert(Lanes value) {
    return lanes_select((LaneMask)(value > LANES_ZERO), 1 / value, LANES_ZERO);
}

/* The two halves of a mover, each a twist and an inverse. */
typedef enum MoverHalf { VELOCITY_AND_MASS = 0, SHIFT_AND_INERTIA = 2 } MoverHalf;

#if LANE_COUNT == 4

/* Pair `pair` of the movers of lanes `lane` and `lane` + 2. */
static inline Lanes load_pairs(const Mover *movers, const uint32_t *index, int lane, int pair) {
    return _mm256_set_m128d(((const AnyPair *)&movers[index[lane + 2]])[pair],
                            ((const AnyPair *)&movers[index[lane]])[pair]);
}

static inline void store_pairs(Mover *movers, const uint32_t *index, int lane, int pair,
                               Lanes both) {
    ((AnyPair *)&movers[index[lane]])[pair] = _mm256_castpd256_pd128(both);
    ((AnyPair *)&movers[index[lane + 2]])[pair] = _mm256_extractf128_pd(both, 1);
}

#define FIRSTS _mm256_unpacklo_pd
#define SECONDS _mm256_unpackhi_pd

#else

static inline Lanes load_pairs(const Mover *movers, const uint32_t *index, int lane, int pair) {
    return ((const AnyPair *)&movers[index[lane]])[pair];
}

static inline void store_pairs(Mover *movers, const uint32_t *index, int lane, int pair,
                               Lanes both) {
    ((AnyPair *)&movers[index[lane]])[pair] = both;
}

#define FIRSTS pair_firsts
#define SECONDS pair_seconds

#endif

static inline LaneTwist lanes_gather(const Mover *movers, const uint32_t *index, MoverHalf half) {
    Lanes even_linear = load_pairs(movers, index, 0, (int)half);
    Lanes odd_linear = load_pairs(movers, index, 1, (int)half);
    Lanes even_rest = load_pairs(movers, index, 0, (int)half + 1);
    Lanes odd_rest = load_pairs(movers, index, 1, (int)half + 1);
    return (LaneTwist){FIRSTS(even_linear, odd_linear), SECONDS(even_linear, odd_linear),
                       FIRSTS(even_rest, odd_rest), SECONDS(even_rest, odd_rest)};
}

static inline void lanes_scatter(Mover *movers, const uint32_t *index, const LaneTwist *velocity) {
    store_pairs(movers, index, 0, 0, FIRSTS(velocity->x, velocity->y));
    store_pairs(movers, index, 1, 0, SECONDS(velocity->x, velocity->y));
    store_pairs(movers, index, 0, 1, FIRSTS(velocity->angular, velocity->inverse));
    store_pairs(movers, index, 1, 1, SECONDS(velocity->angular, velocity->inverse));
}

#endif
