/* One run on a stage: all of it that is not lettering. */
#ifndef MOONPHYS_RENDER_PERFORMER_H
#define MOONPHYS_RENDER_PERFORMER_H

#include "annotations/arrows.h"
#include "annotations/marks.h"
#include "annotations/points.h"
#include "annotations/strobes.h"
#include "annotations/trails.h"
#include "bodies/bodies.h"
#include "joints/joints.h"

/* Bodies and joints are drawn where they are in the world, in layers that a view's frame moves. */
enum { WORLD_LAYER_COUNT = 4 };

typedef struct Performer {
    Figure *seen;
    Figure world;
    Drive *undo_turn[WORLD_LAYER_COUNT], *undo_shift[WORLD_LAYER_COUNT]; /* NULL without a frame */
    Bodies bodies;
    Joints joints;
    Points points;
    Marks marks;
    Strobes strobes;
    Trails trails;
    Arrows arrows;
} Performer;

/* `figures` are those of its panel, with their layers. The performer must stay where it is. */
void performer_start(Performer *performer, Figure *figures, int index, Placer *placer);

/* Tells the placer of the lines that lettering should avoid. */
void performer_add_shot(Performer *performer, const Shot *shot, Placer *placer);

void performer_finish(Performer *performer);

#endif
