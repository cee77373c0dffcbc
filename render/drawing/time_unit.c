#include "time_unit.h"

#include "support/rounding.h"

#define YEAR (365.25 * 86400)

/* A run lasts at least this many of its unit, and a unit with no larger one at most that. */
#define FEWEST 2.0
#define MOST_YEARS 1e5

static TimeUnit with_power(Arena *arena, TimeUnit unit, double duration) {
    int exponent = 3 * (int)floor(decimal_exponent(duration / unit.seconds / FEWEST) / 3.0);
    Text name = {.arena = arena};
    text_add_power_of_ten(&name, exponent);
    text_add(&name, " ");
    text_add(&name, unit.name);
    return (TimeUnit){text_string(&name), unit.seconds * power_of_ten(exponent)};
}

TimeUnit time_unit_of(const Drawing *drawing) {
    static const TimeUnit UNITS[] = {{"years", YEAR}, {"days", 86400}, {"h", 3600},  {"s", 1},
                                     {"ms", 1e-3},    {"µs", 1e-6},    {"ns", 1e-9}, {"ps", 1e-12}};
    static const TimeUnit SECOND = {"s", 1};
    double duration = max_of(drawing->last_frame, 1) / drawing->frame_rate;
    if (drawing->frame_rate == drawing->fps || (duration >= 0.5 && duration < FEWEST)) {
        return SECOND;
    }
    if (duration > MOST_YEARS * YEAR) {
        return with_power(drawing->root->arena, *UNITS, duration);
    }
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (duration >= FEWEST * UNITS[i].seconds) {
            return UNITS[i];
        }
    }
    return with_power(drawing->root->arena, SECOND, duration);
}
