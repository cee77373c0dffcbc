/* The last stage: the passes that turn sections into the description, and what they share. */
#ifndef MOONPHYS_SCENE_SECTIONS_H
#define MOONPHYS_SCENE_SECTIONS_H

#include "values/fields.h"

/* These come first, in this order. After them every name can be looked up. */
void build_scene(Fields *fields);
void build_world(Fields *fields);
void collect_layers(Loader *loader);
void plan_groups(Loader *loader);
void attach_shape(Fields *fields);

void build_bodies(Fields *fields);
void build_chain(Fields *fields);
void build_joints(Fields *fields);

/* These need the bodies and joints. */
void plan_measures(Loader *loader);
void build_measure(Fields *fields);
void order_measures(Loader *loader);
void check_defaults(Fields *fields);
void build_event(Fields *fields);
void build_expectation(Fields *fields);
void build_view(Fields *fields);
void build_text(Fields *fields);
void build_plot(Fields *fields);

/* These look at the whole of a description that has no errors so far. */
void check_idle_motors(Loader *loader);
void give_advice(Loader *loader);

static inline bool chain_end_is_attached(const Fields *fields, Key key) {
    const Entry *entry = fields->entries[key];
    return !span_is(entry ? entry->text : span_of(KEY_RULES[key].fallback), "none");
}

/* ---- references.c ---- */
/* What a name may stand for. A chain's name stands for its links. */
typedef enum Referent {
    REFER_TO_BODIES = 1 << KIND_BODY | 1 << KIND_CHAIN,
    REFER_TO_EITHER = REFER_TO_BODIES | 1 << KIND_JOINT
} Referent;

typedef struct Reference {
    Section *section;
    Span name;
    bool is_joint;
    SceneRange range;
} Reference;

/* Moves `rest` past the name and its index. */
bool take_reference(Reading *reading, Span *rest, Referent referent, Reference *reference);

/* The same for a text that holds nothing else. */
bool read_reference(Reading *reading, Span text, Referent referent, Reference *reference);

bool require_one_copy(Reading *reading, const Reference *reference);

/* One body, or SCENE_NONE for the word `nothing`. */
bool read_one_body(Reading *reading, Span text, const char *nothing, int *body);

/* ---- layers.c ---- */
/* Reads `layer` or `collides_with`. */
uint64_t field_layers(Fields *fields, Key key);

/* ---- layout.c ---- */
typedef struct Copies {
    Layout layout;
    int columns, rows; /* of a pyramid, both are the length of its lowest row */
    int64_t count;     /* 0 after an error */
} Copies;

Copies read_copies(Fields *fields);

/* Moves each of the section's bodies from `position` to its place. */
void lay_out(Fields *fields, Copies copies, SceneBody *bodies);

/* ---- census.c ---- */
/* Counts the outline of a [body], [chain] or [shape] once for each of `copies`. `passed_over` is
 * how many copies of its body a [shape] is not on. False once a limit is passed. */
bool count_geometry(Fields *fields, int64_t copies, int64_t passed_over);

/* ---- outlines.c ---- */
/* Where a shape lies in its body's axes. */
typedef struct Placement {
    Vec2 position;
    Rotation rotation;
} Placement;

#define IN_PLACE ((Placement){{0, 0}, {1, 0}})

/* Whether the section has any geometry. */
bool has_outline(const Fields *fields);

/* Each fills in a shape's kind, points and radius. */
void read_outline(Fields *fields, Placement placement, SceneShape *shape);
void make_box(Fields *fields, Vec2 size, Placement placement, SceneShape *shape);

double shape_area(const Loader *loader, const SceneShape *shape);

/* ---- shapes.c ---- */
/* A shape with the section's material and no geometry yet. */
SceneShape read_material(Fields *fields);

void add_shape(Fields *fields, const SceneShape *shape);

/* Makes the shapes of the current copy, and says whether the other copies can share them. */
bool build_shapes(Fields *fields, SceneBody *body);

/* ---- bodies.c ---- */
/* The current copy, without its shapes. */
SceneBody read_body(Fields *fields);

/* ---- joints.c ---- */
/* The current copy, without its name and bodies. */
SceneJoint read_joint(Fields *fields, mp_joint_type type);

bool joint_type_takes(mp_joint_type type, Key key);
Dimension motor_dimension(mp_joint_type type);

/* ---- quantities.c ---- */
/* Each adds to the description's quantities and gives the index, or after an error SCENE_NONE. */
int add_quantity(Reading *reading, SceneQuantity quantity, Span text);
int take_quantity(Reading *reading, Span *rest, Span name); /* which `rest` starts with */
int read_quantity(Reading *reading, Span text);             /* which holds nothing else */

bool find_quantity_kind(Reading *reading, QuantitySubject subject, Span name, QuantityKind *kind);

/* That in which a number is read to be compared with it. */
Dimension quantity_dimension(const SceneQuantity *quantity);

/* ---- formulas.c ---- */
/* Adds a list of quantities and formulas to the description's, in a row. */
bool read_quantities(Reading *reading, SceneRange *range);

typedef enum Observed { A_VALUE, A_CONDITION, A_BOUND } Observed;

/* SCENE_NONE if the key is not given or cannot be read, or is a bound that never changes. */
int field_quantity(Fields *fields, Key key, Observed what);

/* ---- expectations.c ---- */
/* The keys that [expect] and [measure] share. Its range of quantities reaches to the last so far.
 */
SceneWatch read_watch(Fields *fields, Observed value);

#endif
