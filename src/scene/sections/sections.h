/* The last stage: the passes that turn sections into the description, and what they share. */
#ifndef MOONPHYS_SCENE_SECTIONS_H
#define MOONPHYS_SCENE_SECTIONS_H

#include "bodies/bodies.h"
#include "figures/figures.h"
#include "joints/joints.h"
#include "studies/studies.h"
#include "values/fields.h"

/* These come first, in this order. After them every name can be looked up. */
void build_scene(Fields *fields);
void build_world(Fields *fields);
void plan_groups(Loader *loader);
void plan_events(Loader *loader); /* refuses too many, before any body is made */

/* These need the bodies and joints. */
void plan_measures(Loader *loader);
void build_measure(Fields *fields);
void order_measures(Loader *loader);
void check_defaults(Fields *fields);
void build_event(Fields *fields);
void build_force(Fields *fields);
void build_point(Fields *fields);
void build_expectation(Fields *fields);

/* These look at the whole of a description that has no errors so far. */
void give_advice(Loader *loader);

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

/* Takes the braces at the start of `rest` if they name something live. Otherwise it takes nothing,
 * and gives SCENE_NONE. False after an error. */
bool take_live_formula(Reading *reading, Span *rest, int *quantity);

/* ---- live_keys.c ---- */
/* As `field_number` and `field_vector`, where a number may also be a live formula. */
SceneLive field_live(Fields *fields, Key key, Liveness liveness);
SceneLive field_live_in(Fields *fields, Key key, Dimension dimension, Liveness liveness);
SceneLiveVector field_live_vector(Fields *fields, Key key, Liveness liveness);

/* As far as that is known before the run. */
Vec2 live_vector_at_start(const SceneLiveVector *vector);

/* ---- expectations.c ---- */
/* The keys that [expect] and [measure] share. Its range of quantities reaches to the last so far.
 */
SceneWatch read_watch(Fields *fields, Observed value);

#endif
