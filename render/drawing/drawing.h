/* A whole replay, worked out: all that the outputs need. They add no geometry of their own. */
#ifndef MOONPHYS_RENDER_DRAWING_H
#define MOONPHYS_RENDER_DRAWING_H

#include "node.h"
#include <scene/description.h>

/* What will show the drawing. */
typedef enum Medium { MEDIUM_PLAYER, MEDIUM_SMIL, MEDIUM_STILLS } Medium;

/* Seconds for which a looping animation rests on its last frame. */
#define LOOP_HOLD 0.75

/* Frames. A time typed as 0.1 s must not miss its frame by rounding. */
#define TIME_SLACK 1e-6

/* One outline of a body in a crowd. render/protocol.md says how points and radius make a shape. */
typedef struct Part {
    Node *path; /* for a dimmed body, the next node */
    double radius;
    const Vec2 *points;
    int point_count;
} Part;

/* What the player must know of a body's looks. Copies share one. */
typedef struct Form {
    double reach;
    double turn_unit;
    Part *parts;
    int part_count;
} Form;

/* A body. An invisible one, or one in a crowd, has no node but is tracked all the same. */
typedef struct Actor {
    Node *node;
    int form;
    Timeline *timeline;
    Drive *position, *turn;
} Actor;

typedef struct Drawing {
    const Description *scene;
    SceneTheme theme;
    Color paper; /* what a picture that cannot be transparent is drawn on */
    int last_frame;
    Vec2 origin;   /* the point of the world at the stage's top left */
    double scale;  /* stage pixels a metre */
    Text *scratch; /* for the outputs, so that each picture of a video takes no more memory */
    Node *root;    /* a group of all that is in the svg */
    double narrow_aspect; /* width over height on a phone; 0 if it is the view's */
    Actor *actors;
    Form *forms;
    int form_count;
} Drawing;

#endif
