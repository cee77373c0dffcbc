/* A whole replay, worked out: all that the outputs need. They add no geometry of their own. */
#ifndef MOONPHYS_RENDER_DRAWING_H
#define MOONPHYS_RENDER_DRAWING_H

#include "node.h"
#include <render/render.h>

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
typedef struct Costume {
    double reach;
    double turn_unit;
    Part *parts;
    int part_count;
} Costume;

/* A body. An invisible one, or one in a crowd, has no node but is tracked all the same. */
typedef struct Actor {
    Node *node;
    int costume;
    Timeline *timeline;
    Drive *position, *turn;
} Actor;

/* A body's speed in metres a second, to within half of its last digit. */
typedef struct Speed {
    int body;
    bool is_favoured;
    int exponent; /* of that digit */
    Track track;
} Speed;

typedef struct Slider {
    const char *label;
    const char **values; /* as they are shown, with their unit */
    int count;
} Slider;

/* A page's drawings for every setting of its sliders, of which the last changes fastest. */
typedef struct Settings {
    Slider *sliders;
    const Drawing **drawings;
    int slider_count, count;
    int start; /* the one that is shown first */
} Settings;

/* That of one run. Runs that are shown together share all but their scene, name and bodies. */
struct Drawing {
    const Description *scene;
    SceneTheme theme;
    Color paper;
    int last_frame;
    int fps;           /* in a second of the replay */
    double frame_rate; /* in a second of the scene */
    double start_time;
    Vec2 origin;  /* the point of the world at the stage's top left */
    double scale; /* stage pixels a metre */
    Vec2 stage_size;
    Text *scratch; /* for the outputs, so that each picture of a video takes no more memory */
    Node *root;    /* a group of all that is in the svg */
    double zoom;   /* of the root */
    bool has_compact_edition, has_readouts;
    const char *name; /* "slope = 20"; NULL for a run that is shown alone */
    Actor *actors;
    Costume *costumes;
    int costume_count;
    Speed *speeds; /* of some bodies, for the player */
    int speed_count;
    const Drawing *beside;    /* the next run with the same root, or NULL */
    const Settings *settings; /* NULL without sliders */
};

#endif
