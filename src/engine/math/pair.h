/* Two doubles at once, which every processor can do. Each lane is plain IEEE 754 arithmetic. */
#ifndef MOONPHYS_PAIR_H
#define MOONPHYS_PAIR_H

#include <base/vector.h>

typedef double Pair __attribute__((vector_size(2 * sizeof(double))));
typedef int64_t PairMask __attribute__((vector_size(2 * sizeof(int64_t))));

/* For reading other types of memory as a pair. */
typedef double AnyPair __attribute__((vector_size(2 * sizeof(double)), aligned(8), may_alias));

static const Pair PAIR_ZERO = {0, 0};

static inline Pair pair_load(const Vec2 *vector) {
    return *(const AnyPair *)vector;
}

static inline void pair_store(Vec2 *vector, Pair pair) {
    *(AnyPair *)vector = pair;
}

static inline Pair pair_firsts(Pair a, Pair b) {
    return (Pair){a[0], b[0]};
}

static inline Pair pair_seconds(Pair a, Pair b) {
    return (Pair){a[1], b[1]};
}

/* As vec_rotate, to the bit. */
static inline Pair pair_rotate(Rotation by, const Vec2 *vector) {
    return (Pair){by.cosine, by.sine} * vector->x + (Pair){-by.sine, by.cosine} * vector->y;
}

static inline Pair pair_select(PairMask condition, Pair if_true, Pair if_false) {
    return (Pair)((condition & (PairMask)if_true) | (~condition & (PairMask)if_false));
}

/* As max_of and min_of, which is just what the x86 instructions do. */
#ifdef __SSE2__
#define pair_max __builtin_ia32_maxpd
#define pair_min __builtin_ia32_minpd
#define pair_bits(mask) __builtin_ia32_movmskpd((Pair)(mask))
#else
static inline Pair pair_max(Pair a, Pair b) {
    return pair_select((PairMask)(a > b), a, b);
}

static inline Pair pair_min(Pair a, Pair b) {
    return pair_select((PairMask)(a < b), a, b);
}

/* A bit for each lane that is true. */
static inline int pair_bits(PairMask mask) {
    return (int)((mask[0] & 1) | (mask[1] & 2));
}
#endif

enum { BOTH_LANES = 3 };

/* A bit for each lane in which a comparison of pairs holds. */
#define LANES_WHERE(comparison) pair_bits((PairMask)(comparison))

static inline Pair pair_clamp(Pair value, Pair lowest, Pair highest) {
    return pair_min(pair_max(value, lowest), highest);
}

static inline Pair pair_abs(Pair value) {
    return pair_max(value, -value);
}

static inline double pair_sum(Pair pair) {
    return pair[0] + pair[1];
}

static inline double pair_largest(Pair pair) {
    return max_of(pair[0], pair[1]);
}

#endif
