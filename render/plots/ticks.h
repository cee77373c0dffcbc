/* Round values along an axis. */
#ifndef MOONPHYS_RENDER_TICKS_H
#define MOONPHYS_RENDER_TICKS_H

#include <base/arena.h>
#include <base/box.h>

typedef struct Ticks {
    double step;
    double first; /* in steps */
    int count;
} Ticks;

/* The multiples of `step` in a range. */
Ticks ticks_within(Interval range, double step);

/* The smallest of 1, 2 or 5 times a power of ten that is at least about `least`. */
double ticks_step(double least);

/* As a scale prints it, to the precision of `step`: "−0.5", "2000", "1.5×10⁹". */
const char *round_number_words(Arena *arena, double number, double step);

double tick_value(Ticks ticks, int index);
const char *tick_words(Arena *arena, Ticks ticks, int index);

/* In pixels, at TICK_SIZE. */
double ticks_widest(Arena *arena, Ticks ticks);

#endif
