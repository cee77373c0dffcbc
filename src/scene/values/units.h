/* The units that may follow a number. */
#ifndef MOONPHYS_SCENE_UNITS_H
#define MOONPHYS_SCENE_UNITS_H

#include <base/format.h>

typedef enum Dimension {
    IN_NO_UNIT,
    IN_LENGTH,
    IN_MASS,
    IN_TIME,
    IN_SPEED,
    IN_ACCELERATION,
    IN_FORCE,
    IN_TORQUE,
    IN_IMPULSE,
    IN_ANGULAR_IMPULSE,
    IN_ENERGY,
    IN_DENSITY,
    IN_FREQUENCY,
    IN_STIFFNESS,
    IN_DAMPING,
    IN_TURNING_STIFFNESS,
    IN_TURNING_DAMPING,
    IN_PIXELS,
    IN_POWER,
    IN_INERTIA,
    IN_SPIN_UP,      /* an angular acceleration, which stays in degrees */
    IN_ANGLE,        /* read as radians */
    IN_SPIN,         /* read as radians a second */
    IN_DEGREES,      /* an angle that stays in degrees, to be compared with a quantity */
    IN_DEGREES_SPIN, /* the same for degrees a second */
    IN_ANY           /* a param: any unit, turned into the one that a bare number has */
} Dimension;

typedef struct Unit {
    const char *name;
    Dimension dimension;
    int power_of_ten; /* applied before rounding, so that 2.3 cm is exactly 0.023 */
    double factor;    /* to the unit of a bare number */
} Unit;

/* NULL if the name is no unit of that dimension. */
const Unit *unit_find(Span name, Dimension dimension);

/* `unit` is NULL for a bare number. Its power of ten is not applied here. */
double unit_convert(double number, const Unit *unit, Dimension dimension);

/* The usual spellings, such as "m, cm, mm, km"; "" if there are none. */
const char *unit_list(Arena *arena, Dimension dimension);

bool dimension_is_angular(Dimension dimension);

#endif
