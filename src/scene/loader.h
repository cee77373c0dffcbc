/* What the stages of loading share: the file as sections and entries, and the description so far.
 */
#ifndef MOONPHYS_SCENE_LOADER_H
#define MOONPHYS_SCENE_LOADER_H

#include "bounds.h"
#include "schema.h"
#include "support/messages.h"
#include "support/name_table.h"
#include <base/vector.h>
#include <formula/parse.h>
#include <scene/load.h>

typedef struct Section Section;

typedef struct Value {
    int count;           /* of numbers or points */
    Dimension dimension; /* that the numbers were read in */
    union {
        double numbers[2];
        const Vec2 *points;
        const char *text;
        SceneColor color;
        uint64_t bits;
    };
} Value;

/* One `key = value`. */
typedef struct Entry {
    Key key;
    int line;
    Span name, text;
    const char *typed; /* where `text` starts in its origin as typed */
    Section *section;
    struct Entry *next;
    bool quoted;
    bool from_flag;
    bool failed;  /* it has had its error */
    bool is_live; /* it has been read as a formula that is */
    bool known;   /* `value` holds for every section and copy that has this entry */
    Value value;
    SceneLiveVector *live; /* the same, for a key that may be live; or NULL */
} Entry;

typedef enum Progress { NOT_STARTED, UNDER_WAY, FINISHED } Progress;

struct Section {
    Kind kind;
    int line;
    Span name, header;
    Entry *entries;
    Section *next;
    bool incomplete; /* a line of it was refused, so a key that seems missing may not be */
    bool warned_of_pi, warned_of_comment;

    Progress inheriting;
    Section *parent, *heir;
    Entry **inherited; /* its own entries and those that `like` brings, ending with NULL */

    bool counted; /* of a body, chain or joint: whether `group` is known */
    bool indexed; /* its copies are named NAME[0], NAME[1]...; in an event, `i` has a meaning */
    int group;    /* of a measure, force or point, its index among its kind */
    struct Part *parts; /* the [shape] sections on a body */
    int part_count;
    SceneRange targets; /* the bodies that a force acts on */
};

typedef struct Loader {
    Arena arena;
    Origin *origins;
    Messages errors, warnings;
    bool past_a_limit;
    bool has_stray_shape; /* a [shape] found no body, so a body without shapes may be no fault */

    Section *sections, *last_section;
    NameTable section_names;
    size_t longest_odd_name; /* of the sections whose names hold a `-` or start with a digit */
    struct Param *params, *last_param; /* in the order written */
    NameTable param_names;
    Span layers[MAX_LAYERS];
    int layer_count;

    bool seeded;
    uint64_t seed;
    Entry fallbacks[KEY_UNKNOWN];
    struct Number *numbers; /* scratch for the lists being read */
    int number_count;
    int64_t pushed_total; /* toward MAX_PUSHES */
    int64_t work;         /* toward MAX_WORK */
    int64_t shape_total,
        point_total; /* toward their bounds, counting what copies share each time */

    FormulaTrees formulas;
    Description description;
    SceneGroup *groups; /* these are the description's, which are filled in place */
    SceneBody *bodies;
    SceneJoint *joints;
    SceneMeasure *measures;
} Loader;

/* Adds to one of the description's other arrays, which may move. */
#define DESCRIBE(loader, array, count, element)                                                    \
    ((loader)->description.array =                                                                 \
         arena_append(&(loader)->arena, (loader)->description.array, &(loader)->description.count, \
                      &(element), sizeof(element)))

/* Each is false, so that a failing function can end with it. */
#define loader_error(loader, ...)                                                                  \
    messages_add(&(loader)->arena, &(loader)->errors, (loader)->origins, __VA_ARGS__)
#define loader_warning(loader, ...)                                                                \
    messages_add(&(loader)->arena, &(loader)->warnings, (loader)->origins, __VA_ARGS__)

/* Once no more errors can be shown, a limit is passed or memory has run out, nothing more is looked
 * at. */
static inline bool loader_has_stopped(const Loader *loader) {
    return loader->errors.overflowed || loader->past_a_limit || loader->arena.exhausted;
}

/* NULL if there is none. */
static inline Section *section_named(const Loader *loader, Span name) {
    return name_table_find(&loader->section_names, name);
}

/* The file's one [scene], [world], [view], [defaults] or [params]. It always exists once read. */
static inline Section *section_of_kind(const Loader *loader, Kind kind) {
    return section_named(loader, span_of(KIND_NAMES[kind]));
}

#endif
