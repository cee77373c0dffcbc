/* Finds a place for each moving piece of lettering, frame by frame. Lettering never lies on other
 * lettering, keeps clear of bodies and lines where it can, and moves as seldom as it can. */
#ifndef MOONPHYS_RENDER_PLACER_H
#define MOONPHYS_RENDER_PLACER_H

#include "lettering.h"

/* With more bodies or lines than this, there is no clear spot worth the search. */
#define MOST_OBSTACLES 200

typedef struct Segment {
    Vec2 from, to;
} Segment;

/* Start with all zeros, and set `figure` before each frame. */
typedef struct Placer {
    const Figure *figure;
    const Frame *frame;
    bool rethinks; /* whether tags look for a better spot in this frame */
    Box *taken;
    int taken_count;
    Segment lines[MOST_OBSTACLES];
    int line_count;
} Placer;

/* Lettering that keeps beside something. */
typedef struct Tag {
    Node *node;
    Drive *position;
    Vec2 half_size;
    double loyalty; /* what it costs to face away from the side that it prefers */
    int spot;
    Vec2 offset;    /* from the middle of its host */
    int next_frame; /* the one after it was last shown; 0 before that */
} Tag;

Tag tag_create(const Figure *figure, Node *parent, Lettering lettering, double loyalty);

/* Forgets the last frame's obstacles. The figure's window must be that of this frame. */
void placer_start_frame(Placer *placer, const Frame *frame);

void placer_reserve(Placer *placer, Box lettering);
void placer_avoid_line(Placer *placer, Vec2 from, Vec2 to);

/* Each shows a tag in this frame, unless other lettering leaves it no room. `side` is a unit
 * vector from the host toward the place that the tag prefers. */
void placer_put_beside(Placer *placer, Tag *tag, Box host, Vec2 side);
void placer_put_at(Placer *placer, Tag *tag, Vec2 center);

#endif
