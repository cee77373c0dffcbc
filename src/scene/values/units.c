#include "values/units.h"

#include <base/elementary.h>
#include <string.h>

#define TURN 360.0

static const Unit UNITS[] = {{"m", IN_LENGTH, 0, 1},
                             {"cm", IN_LENGTH, -2, 1},
                             {"mm", IN_LENGTH, -3, 1},
                             {"km", IN_LENGTH, 3, 1},
                             {"Mm", IN_LENGTH, 6, 1},
                             {"µm", IN_LENGTH, -6, 1},
                             {"nm", IN_LENGTH, -9, 1},
                             {"pm", IN_LENGTH, -12, 1},
                             {"fm", IN_LENGTH, -15, 1},
                             {"au", IN_LENGTH, 0, 149597870700},
                             {"kg", IN_MASS, 0, 1},
                             {"g", IN_MASS, -3, 1},
                             {"t", IN_MASS, 3, 1},
                             {"s", IN_TIME, 0, 1},
                             {"ms", IN_TIME, -3, 1},
                             {"µs", IN_TIME, -6, 1},
                             {"ns", IN_TIME, -9, 1},
                             {"Ms", IN_TIME, 6, 1},
                             {"min", IN_TIME, 0, 60},
                             {"h", IN_TIME, 0, 3600},
                             {"days", IN_TIME, 0, 86400},
                             {"years", IN_TIME, 0, 365.25 * 86400},
                             {"°", IN_ANGLE, 0, 1},
                             {"deg", IN_ANGLE, 0, 1},
                             {"rad", IN_ANGLE, 0, DEGREES_PER_RADIAN},
                             {"turns", IN_ANGLE, 0, TURN},
                             {"°/s", IN_SPIN, 0, 1},
                             {"deg/s", IN_SPIN, 0, 1},
                             {"rad/s", IN_SPIN, 0, DEGREES_PER_RADIAN},
                             {"rpm", IN_SPIN, 0, TURN / 60},
                             {"°", IN_SPIN, 0, 1},
                             {"deg", IN_SPIN, 0, 1},
                             {"rad", IN_SPIN, 0, DEGREES_PER_RADIAN},
                             {"°/s²", IN_SPIN_UP, 0, 1},
                             {"rad/s²", IN_SPIN_UP, 0, DEGREES_PER_RADIAN},
                             {"m/s", IN_SPEED, 0, 1},
                             {"cm/s", IN_SPEED, -2, 1},
                             {"mm/s", IN_SPEED, -3, 1},
                             {"km/s", IN_SPEED, 3, 1},
                             {"Mm/s", IN_SPEED, 6, 1},
                             {"km/h", IN_SPEED, 0, 1 / 3.6},
                             {"m/s²", IN_ACCELERATION, 0, 1},
                             {"N", IN_FORCE, 0, 1},
                             {"kN", IN_FORCE, 3, 1},
                             {"N·m", IN_TORQUE, 0, 1},
                             {"N·s", IN_IMPULSE, 0, 1},
                             {"kg·m/s", IN_IMPULSE, 0, 1},
                             {"N·m·s", IN_ANGULAR_IMPULSE, 0, 1},
                             {"kg·m²/s", IN_ANGULAR_IMPULSE, 0, 1},
                             {"kg·m²", IN_INERTIA, 0, 1},
                             {"J", IN_ENERGY, 0, 1},
                             {"kJ", IN_ENERGY, 3, 1},
                             {"W", IN_POWER, 0, 1},
                             {"kW", IN_POWER, 3, 1},
                             {"kg/m²", IN_DENSITY, 0, 1},
                             {"Hz", IN_FREQUENCY, 0, 1},
                             {"N/m", IN_STIFFNESS, 0, 1},
                             {"kN/m", IN_STIFFNESS, 3, 1},
                             {"N·s/m", IN_DAMPING, 0, 1},
                             {"N·m/rad", IN_TURNING_STIFFNESS, 0, 1},
                             {"N·m·s/rad", IN_TURNING_DAMPING, 0, 1},
                             {"px", IN_PIXELS, 0, 1}};

/* Room for any unit's symbols. */
enum { LONGEST_SYMBOLS = 32 };

/* Other ways to write the parts of a unit. */
static const char *const SIGNS[][2] = {{"º", "°"}, {"^2", "²"}, {"2", "²"}, {"*", "·"}, {".", "·"},
                                       {"-", "·"}, {"⋅", "·"},  {"μ", "µ"}, {" ", ""}};
static const char *const WORDS[][2] = {{"Nm", "N·m"}, {"Ns", "N·s"},    {"Nms", "N·m·s"},
                                       {"per", "/"},  {"squared", "²"}, {"kph", "km/h"},
                                       {"um", "µm"},  {"us", "µs"}};
/* These may have a plural in s. */
static const char *const NOUNS[][2] = {
    {"metre", "m"},       {"meter", "m"},          {"centimetre", "cm"},
    {"centimeter", "cm"}, {"millimetre", "mm"},    {"millimeter", "mm"},
    {"kilometre", "km"},  {"kilometer", "km"},     {"kilogram", "kg"},
    {"kilogramme", "kg"}, {"kilo", "kg"},          {"kg", "kg"},
    {"gram", "g"},        {"gramme", "g"},         {"second", "s"},
    {"sec", "s"},         {"millisecond", "ms"},   {"msec", "ms"},
    {"minute", "min"},    {"min", "min"},          {"hour", "h"},
    {"hr", "h"},          {"day", "days"},         {"degree", "°"},
    {"deg", "°"},         {"radian", "rad"},       {"rad", "rad"},
    {"turn", "turns"},    {"revolution", "turns"}, {"rev", "turns"},
    {"newton", "N"},      {"kilonewton", "kN"},    {"joule", "J"},
    {"kilojoule", "kJ"},  {"hertz", "Hz"},         {"pixel", "px"},
    {"micrometre", "µm"}, {"micrometer", "µm"},    {"micron", "µm"},
    {"nanometre", "nm"},  {"nanometer", "nm"},     {"microsecond", "µs"},
    {"nanosecond", "ns"}, {"year", "years"},       {"yr", "years"},
    {"tonne", "t"},       {"watt", "W"},           {"kilowatt", "kW"}};

/* In any other case these are something else: Nm, Ns, and T for teslas. */
static const char *const ONLY_IN_LOWER_CASE[] = {"nm", "ns", "t"};

static bool is_exactly(Span name, const char *spelling) {
    return span_take(&name, spelling) && span_is_empty(name);
}

/* Takes a word or a sign, and gives it as the table of units would spell it. */
static Span take_symbol(Span *rest) {
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (span_take(rest, SIGNS[i][0])) {
            return span_of(SIGNS[i][1]);
        }
    }
    Span word = *rest;
    while (is_ascii_letter(span_peek(*rest))) {
        rest->start++;
    }
    rest->start += rest->start == word.start;
    word.end = rest->start;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (span_is(word, WORDS[i][0])) {
            return span_of(WORDS[i][1]);
        }
    }
    Span singular = {word.start, word.end - (lower_case(word.end[-1]) == 's')};
    for (size_t i = 0; i < COUNT_OF(NOUNS); i++) {
        if (span_is(singular, NOUNS[i][0])) {
            return span_of(NOUNS[i][1]);
        }
    }
    return word;
}

static bool measures(const Unit *unit, Dimension dimension) {
    return unit->dimension == dimension || dimension == IN_ANY ||
           (unit->dimension == IN_ANGLE && dimension == IN_DEGREES) ||
           (unit->dimension == IN_SPIN && dimension == IN_DEGREES_SPIN);
}

bool dimension_is_angular(Dimension dimension) {
    return dimension >= IN_ANGLE && dimension <= IN_DEGREES_SPIN;
}

static bool is_spelt(Span symbols, const Unit *unit) {
    bool is_alike = span_is(symbols, unit->name);
    for (size_t i = 0; is_alike && i < COUNT_OF(ONLY_IN_LOWER_CASE); i++) {
        if (span_is(symbols, ONLY_IN_LOWER_CASE[i])) {
            return is_exactly(symbols, unit->name);
        }
    }
    return is_alike;
}

/* Otherwise letter case decides only between two units, as between Mm and mm. */
static const Unit *find_symbols(Span symbols, Dimension dimension) {
    const Unit *found = NULL;
    for (const Unit *unit = UNITS; unit < UNITS + COUNT_OF(UNITS); unit++) {
        if (measures(unit, dimension) && is_spelt(symbols, unit) &&
            (!found || (is_exactly(symbols, unit->name) && !is_exactly(symbols, found->name)))) {
            found = unit;
        }
    }
    return found;
}

const Unit *unit_find(Span name, Dimension dimension) {
    const Unit *unit = find_symbols(name, dimension);
    char symbols[LONGEST_SYMBOLS];
    size_t length = 0;
    while (!unit && !span_is_empty(name)) {
        Span symbol = take_symbol(&name);
        if (length + span_length(symbol) > sizeof symbols) {
            return NULL;
        }
        memcpy(symbols + length, symbol.start, span_length(symbol));
        length += span_length(symbol);
    }
    return unit ? unit : find_symbols((Span){symbols, symbols + length}, dimension);
}

double unit_convert(double number, const Unit *unit, Dimension dimension) {
    double factor = unit ? unit->factor : 1;
    if (dimension != IN_ANGLE && dimension != IN_SPIN) {
        return number * factor;
    }
    /* Radians must not be rounded on a trip through degrees. */
    return factor == DEGREES_PER_RADIAN ? number : number * factor * RADIANS_PER_DEGREE;
}

const char *unit_list(Arena *arena, Dimension dimension) {
    const char *list = "";
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (measures(&UNITS[i], dimension)) {
            list = arena_format(arena, "%s%s%s", list, *list ? ", " : "", UNITS[i].name);
        }
    }
    return list;
}
