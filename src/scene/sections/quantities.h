/* What can be measured: ball.x, rod.force, world.energy, time. */
#ifndef MOONPHYS_SCENE_QUANTITIES_H
#define MOONPHYS_SCENE_QUANTITIES_H

#include "values/fields.h"

typedef enum Subject { OF_NOTHING, OF_BODY, OF_JOINT, OF_WORLD } Subject;

typedef struct QuantityRule {
    Subject subject;
    const char *name;
    const char *unit;
    Dimension dimension;
    bool is_yes_or_no;
} QuantityRule;

enum { QUANTITY_KINDS = QUANTITY_WORLD_AWAKE + 1 };

extern const QuantityRule QUANTITY_RULES[QUANTITY_KINDS];

/* Each adds to the description's quantities, and gives where. */
bool read_quantity(Reading *reading, Span text, int *index);
bool read_quantities(Reading *reading, SceneRange *range);

/* SCENE_NONE if the key is not given or cannot be read. */
int field_quantity(Fields *fields, Key key);

const QuantityRule *quantity_rule(const Loader *loader, int index);

#endif
