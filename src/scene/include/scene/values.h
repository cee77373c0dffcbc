/* The small values that every part of a scene's description is made of. */
#ifndef MOONPHYS_SCENE_VALUES_H
#define MOONPHYS_SCENE_VALUES_H

#include <moonphys/moonphys.h>

/* In place of an index: nothing, or for a joint's body A, the world. */
#define SCENE_NONE (-1)

/* In place of a body: the one that a force acts on. */
#define SCENE_SELF (-2)

/* A time that never comes, or a span that never ends. */
#define SCENE_FOREVER DBL_MAX

/* Consecutive elements of one of the description's arrays. */
typedef struct SceneRange {
    int first, count;
} SceneRange;

/* A number of a key that may be live. */
typedef struct SceneLive {
    double number;   /* in SI units and radians; of a formula of time its first value, else 0 */
    double scale;    /* from the formula's value to the units of `number` */
    int formula;     /* a quantity that stands in for the number, or SCENE_NONE */
    bool is_of_time; /* it names nothing else that changes; true of a plain number too */
} SceneLive;

typedef struct SceneLiveVector {
    SceneLive x, y;
    bool is_polar; /* `x` is then the length, and `y` the angle in degrees */
} SceneLiveVector;

static inline bool live_vector_changes(const SceneLiveVector *vector) {
    return vector->x.formula != SCENE_NONE || vector->y.formula != SCENE_NONE;
}

typedef struct SceneColor {
    bool given;                      /* false leaves the choice to the renderer */
    uint8_t red, green, blue, alpha; /* `none` has an alpha of 0 */
} SceneColor;

#endif
