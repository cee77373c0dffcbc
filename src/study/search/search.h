/* Searches a range for where a function is 0, changes, or is least. The function is costly, may be
 * rough, and is NaN where it has no value. */
#ifndef MOONPHYS_STUDY_SEARCH_H
#define MOONPHYS_STUDY_SEARCH_H

#include <base/vector.h>

typedef struct Range {
    double start, low, high;
} Range;

typedef struct Search {
    Range range;
    double (*function)(void *context, double x);
    void *context;
} Search;

typedef enum Ending {
    ENDS_FOUND,
    ENDS_SHORT, /* `x` came nearest */
    ENDS_AT_JUMP,
    ENDS_WITHOUT_VALUE
} Ending;

typedef struct Found {
    Ending ending;
    double x;
    double beyond; /* of a jump: the other side of it */
} Found;

/* The root nearest the start. `size` is that of the numbers whose difference the function is. */
Found find_root(Search search, double size);

/* Of a function that is 1 or -1: the change nearest the start, on the side of 1. */
Found find_edge(Search search);

Found find_least(Search search);

enum { MOST_UNKNOWNS = 3 };

typedef struct Point {
    double at[MOST_UNKNOWNS];
} Point;

typedef struct System {
    Range ranges[MOST_UNKNOWNS];
    int count;
    Point (*function)(void *context, Point x);
    void *context;
} System;

/* Where all its parts are 0, or else came nearest. */
Ending find_common_root(const System *system, Point *root);

#endif
