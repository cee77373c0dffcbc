/* One reading of one entry's value, for one copy of one section. */
#ifndef MOONPHYS_SCENE_READING_H
#define MOONPHYS_SCENE_READING_H

#include "loader.h"

typedef struct Reading {
    Loader *loader;
    Section *section; /* that is being built; the entry may be inherited */
    Entry *entry;
    int copy;
    int weight;       /* the readings whose work this one pays for */
    int random_count; /* of the random numbers drawn so far */
    bool varies;      /* it used `i` or `random` */
    bool uses_i;
    bool may_be_radians; /* the number being read holds π, and no 180 or 360 */
} Reading;

/* Reports an error, marks the entry as failed, and returns false. */
bool reading_fail(Reading *reading, Span place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool reading_vfail(Reading *reading, Span place, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

/* Counts work toward its limit, and fails if it is passed. */
bool reading_charge(Reading *reading, int64_t work);

/* Warns once a section of what seems to be radians where degrees are wanted. */
void reading_warn_of_pi(Reading *reading, Span place, const char *mend);

#endif
