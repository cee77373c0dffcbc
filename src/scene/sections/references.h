/* Names of bodies and joints: NAME for all its copies, NAME[index] for one. */
#ifndef MOONPHYS_SCENE_REFERENCES_H
#define MOONPHYS_SCENE_REFERENCES_H

#include "values/fields.h"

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

#endif
