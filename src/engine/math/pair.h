/* Two doubles at once, which every processor can do, for the few loops where that pays. */
#ifndef MOONPHYS_PAIR_H
#define MOONPHYS_PAIR_H

#include "vector.h"

typedef double Pair __attribute__((vector_size(2 * sizeof(double)), aligned(8), may_alias));

typedef int64_t PairMask __attribute__((vector_size(2 * sizeof(int64_t))));

static inline Pair pair_load(const Vec2 *vector) {
    return *(const Pair *)vector;
}

static inline void pair_store(Vec2 *vector, Pair pair) {
    *(Pair *)vector = pair;
}

#endif
