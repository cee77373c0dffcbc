/* The most that a scene may ask for, beside those in load.h. docs/scenes.md states them all. */
#ifndef MOONPHYS_SCENE_BOUNDS_H
#define MOONPHYS_SCENE_BOUNDS_H

enum {
    MAX_BODIES = 500000,
    MAX_JOINTS = 500000,
    MAX_SHAPES = 2000000,  /* of all bodies together */
    MAX_POINTS = 16000000, /* of all those shapes together */
    MAX_LIST_NUMBERS = 2000000,
    MAX_SECTIONS = 1000000,
    MAX_PARAMS = 1000000,
    MAX_QUANTITIES = 1000000,
    MAX_PUSHES = 1000000,    /* forces, counting each body that one acts on */
    MAX_PAIRS_IN_SUM = 4096, /* of a copy that has a sum of its own, and one that is summed */
    MAX_EVENTS = 1000000,
    MAX_MEASURE_DEPTH = 64, /* measures in a row, each of which names the next */
    MAX_LAYERS = 64,
    MAX_NAME_LETTERS = 255,
    MAX_STEPS_A_SECOND = 1000000, /* of the replay, at a rate that is given */
    /* Characters of values read. One that differs from copy to copy is read once for each. */
    MAX_WORK = 64000000
};

/* Metres. Within these, areas and moments of inertia neither overflow nor vanish. */
#define SMALLEST_SIZE 1e-16
#define LARGEST_SIZE 1e27

/* Of a scene that has `plays_in`, in seconds; and of `rate`. */
#define SHORTEST_RUN 1e-24
#define LONGEST_RUN 1e20
#define LEAST_RATE 1e-20
#define MOST_RATE 1e30

#endif
