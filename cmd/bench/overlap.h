/* How far bodies have sunk into each other, from their poses alone. */
#ifndef MOONPHYS_BENCH_OVERLAP_H
#define MOONPHYS_BENCH_OVERLAP_H

#include "engine.h"

/* In metres: between the first shapes of two dynamic bodies, or under a polyline that runs from
 * left to right. */
double deepest_overlap(const Stage *stage, const Engine *engine, void *simulation);

#endif
