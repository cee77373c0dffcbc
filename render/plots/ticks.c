#include "ticks.h"

#include "lettering/lettering.h"
#include "support/rounding.h"

/* Round steps are at most 2.5 times apart, so the one below this multiple is never much short. */
#define STEP_SPREAD 2.2

/* In steps. A tick at the very end of a range must not be lost to rounding. */
#define END_SLACK 1e-9

/* Verdana and DejaVu, over Helvetica. */
#define WIDEST_DIGITS 1.15

#define MOST_TICKS 5000.0

/* Outside these powers of ten, a number is written with an exponent. */
#define SMALLEST_PLAIN_EXPONENT (-4)
#define LARGEST_PLAIN_EXPONENT 5

Ticks ticks_within(Interval range, double step) {
    double first = whole_above(range.low / step - END_SLACK);
    double count = floor(range.high / step + END_SLACK) - first + 1;
    return (Ticks){step, first, (int)clamp(count, 0, MOST_TICKS)};
}

double ticks_step(double least) {
    return round_step_below(least * STEP_SPREAD);
}

double tick_value(Ticks ticks, int index) {
    return (ticks.first + index) * ticks.step;
}

const char *round_number_words(Arena *arena, double number, double step) {
    double size = fabs(number);
    if (size < step / 2) {
        return "0";
    }
    Text words = {.arena = arena};
    text_add(&words, number < 0 ? "−" : "");
    int exponent = decimal_exponent(size + step / 2);
    int step_exponent = decimal_exponent(step);
    if (step_exponent >= SMALLEST_PLAIN_EXPONENT && step_exponent < LARGEST_PLAIN_EXPONENT) {
        text_add_number(&words, size, decimals_of_step(step));
    } else {
        text_add_number(&words, size / power_of_ten(exponent), exponent - step_exponent);
        text_add_power_of_ten(&words, exponent);
    }
    return text_string(&words);
}

const char *tick_words(Arena *arena, Ticks ticks, int index) {
    return round_number_words(arena, tick_value(ticks, index), ticks.step);
}

double ticks_widest(Arena *arena, Ticks ticks) {
    double widest = 0;
    for (int i = 0; i < ticks.count; i++) {
        const char *words = tick_words(arena, ticks, i);
        widest = max_of(widest, words_size(words, TICK_SIZE, NO_WRAPPING).x);
    }
    return whole_above(widest * WIDEST_DIGITS);
}
