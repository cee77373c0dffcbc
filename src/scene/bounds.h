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
    MAX_EVENTS = 1000000,
    MAX_MEASURE_DEPTH = 64, /* measures in a row, each of which names the next */
    MAX_LAYERS = 64,
    MAX_NAME_LETTERS = 255,
    MAX_RATE = 1000000,
    /* Characters of values read. One that differs from copy to copy is read once for each. */
    MAX_WORK = 64000000
};

/* Metres. Within these, areas and moments of inertia neither overflow nor vanish. */
#define SMALLEST_SIZE 1e-9
#define LARGEST_SIZE 1e15

#endif
