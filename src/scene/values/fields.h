/* A section's keys, with all that it inherits, read as typed values for one copy at a time.
 *
 * A value that cannot be read reports its error once, sets `failed`, and reads as zero, so that the
 * code for a section can go on and find its other errors. */
#ifndef MOONPHYS_SCENE_FIELDS_H
#define MOONPHYS_SCENE_FIELDS_H

#include "values/reading.h"

typedef struct Fields {
    Loader *loader;
    Section *section;
    Entry *entries[KEY_UNKNOWN];
    int copy, copy_count;
    double first_time; /* at which a formula of time is first needed */
    bool failed;
    bool varied; /* a value that was read used `i` or `random` */
} Fields;

void fields_open(Fields *fields, Loader *loader, Section *section);

static inline bool field_given(const Fields *fields, Key key) {
    return fields->entries[key] != NULL;
}

/* Whether the key is written in this very section. */
static inline bool field_is_own(const Fields *fields, Key key) {
    return field_given(fields, key) && fields->entries[key]->section == fields->section;
}

/* Whether the key has been read as a live formula. */
static inline bool field_is_live(const Fields *fields, Key key) {
    return field_given(fields, key) && fields->entries[key]->is_live;
}

/* Each gives the key's default, or else zero, when it is not given. */
Value field_value(Fields *fields, Key key);
Value field_value_in(Fields *fields, Key key, Dimension dimension);
double field_number(Fields *fields, Key key);
int field_whole(Fields *fields, Key key); /* also a word's value */
bool field_switch(Fields *fields, Key key);
Vec2 field_vector(Fields *fields, Key key);
const char *field_text(Fields *fields, Key key);
SceneColor field_color(Fields *fields, Key key);

/* For values that a section's own code reads. The first is false if there is nothing to read; the
 * second returns whether the reading succeeded. */
bool field_begin(Fields *fields, Key key, Reading *reading);
bool field_end(Fields *fields, const Reading *reading);

/* Reports an error at the key's value, or at the header if it is not given. Returns false. */
bool field_refuse_value(Fields *fields, Key key, const char *text);
#define field_fail(fields, key, ...)                                                               \
    field_refuse_value(fields, key, arena_format(&(fields)->loader->arena, __VA_ARGS__))

/* Reports that the section lacks something, unless an earlier error may be why. Returns false. */
bool fields_lack(Fields *fields, const char *what);
bool field_require(Fields *fields, Key key, const char *what);

/* Drops a key that means nothing here because of the key `cause`. That is an error if the section
 * has it of its own, unless a flag changed the cause. `why` follows "means nothing". */
void field_refuse(Fields *fields, Key key, Key cause, const char *why);

/* Reads every value once, to report the bad ones even where nothing goes on to use them. */
void fields_check_all(Fields *fields);

/* The section's name, or with `indexed` that of its copy. */
const char *fields_name(const Fields *fields, bool indexed);

/* ---- inherit.c ---- */
/* Fills an array that has a place for every key. */
void gather_entries(Loader *loader, Section *section, Entry *entries[KEY_UNKNOWN]);

/* The outlines that all the geometry keys among the entries allow; all bits if there are none. */
unsigned possible_outlines(Entry *const entries[KEY_UNKNOWN]);

#endif
