#include "values/units.h"

#include <base/elementary.h>

#define TURN 360.0

static const Unit UNITS[] = {{"m", IN_LENGTH, 0, 1},
                             {"cm", IN_LENGTH, -2, 1},
                             {"mm", IN_LENGTH, -3, 1},
                             {"km", IN_LENGTH, 3, 1},
                             {"kg", IN_MASS, 0, 1},
                             {"g", IN_MASS, -3, 1},
                             {"s", IN_TIME, 0, 1},
                             {"ms", IN_TIME, -3, 1},
                             {"min", IN_TIME, 0, 60},
                             {"h", IN_TIME, 0, 3600},
                             {"days", IN_TIME, 0, 86400},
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
                             {"m/s", IN_SPEED, 0, 1},
                             {"cm/s", IN_SPEED, -2, 1},
                             {"mm/s", IN_SPEED, -3, 1},
                             {"km/s", IN_SPEED, 3, 1},
                             {"km/h", IN_SPEED, 0, 1 / 3.6},
                             {"m/s²", IN_ACCELERATION, 0, 1},
                             {"N", IN_FORCE, 0, 1},
                             {"kN", IN_FORCE, 3, 1},
                             {"N·m", IN_TORQUE, 0, 1},
                             {"N·s", IN_IMPULSE, 0, 1},
                             {"kg·m/s", IN_IMPULSE, 0, 1},
                             {"N·m·s", IN_ANGULAR_IMPULSE, 0, 1},
                             {"J", IN_ENERGY, 0, 1},
                             {"kJ", IN_ENERGY, 3, 1},
                             {"kg/m²", IN_DENSITY, 0, 1},
                             {"Hz", IN_FREQUENCY, 0, 1},
                             {"N/m", IN_STIFFNESS, 0, 1},
                             {"kN/m", IN_STIFFNESS, 3, 1},
                             {"N·s/m", IN_DAMPING, 0, 1},
                             {"N·m/rad", IN_TURNING_STIFFNESS, 0, 1},
                             {"N·m·s/rad", IN_TURNING_DAMPING, 0, 1},
                             {"px", IN_PIXELS, 0, 1}};

static const char *const OTHER_SPELLINGS[][2] = {
    {"º", "°"},          {"degree", "°"},    {"degrees", "°"},      {"radian", "rad"},
    {"radians", "rad"},  {"turn", "turns"},  {"day", "days"},       {"sec", "s"},
    {"second", "s"},     {"seconds", "s"},   {"m/s^2", "m/s²"},     {"m/s2", "m/s²"},
    {"kg/m^2", "kg/m²"}, {"kg/m2", "kg/m²"}, {"Nm", "N·m"},         {"Ns", "N·s"},
    {"Nms", "N·m·s"},    {"Ns/m", "N·s/m"},  {"Nm/rad", "N·m/rad"}, {"Nms/rad", "N·m·s/rad"}};

static bool measures(const Unit *unit, Dimension dimension) {
    return unit->dimension == dimension || dimension == IN_ANY ||
           (unit->dimension == IN_ANGLE && dimension == IN_DEGREES) ||
           (unit->dimension == IN_SPIN && dimension == IN_DEGREES_SPIN);
}

bool dimension_is_angular(Dimension dimension) {
    return dimension >= IN_ANGLE && dimension <= IN_DEGREES_SPIN;
}

const Unit *unit_find(Span name, Dimension dimension) {
    for (size_t i = 0; i < COUNT_OF(OTHER_SPELLINGS); i++) {
        if (span_is(name, OTHER_SPELLINGS[i][0])) {
            name = span_of(OTHER_SPELLINGS[i][1]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (measures(&UNITS[i], dimension) && span_is(name, UNITS[i].name)) {
            return &UNITS[i];
        }
    }
    return NULL;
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
