/* What the parts of a figure share while it is drawn. Lengths are pixels unless they say otherwise.
 *
 * The stage is the panel that shows the world. Its y points down, and its origin is its top left
 * corner in frame 0. A part is made once, and then given each frame in turn.
 *
 * No frame is given once the arena is exhausted. Nodes, drives, timelines and text bear that
 * without harm, so a part checks only the memory that it takes for itself. */
#ifndef MOONPHYS_RENDER_FIGURE_H
#define MOONPHYS_RENDER_FIGURE_H

#include "drawing/drawing.h"
#include "palette.h"
#include "studies/album.h"

/* The stage's groups, from back to front. */
typedef enum Layer {
    LAYER_GRID,
    LAYER_GROUND,
    LAYER_COORDINATES,
    LAYER_GHOSTS,
    LAYER_BEHIND_BODIES,
    LAYER_BODIES,
    LAYER_TRAILS,
    LAYER_BEFORE_BODIES,
    LAYER_MARKS,
    LAYER_ARROWS,
    LAYER_LETTERING,
    LAYER_COUNT
} Layer;

typedef struct Figure {
    Arena *arena;
    const Description *scene;
    const Cast *cast;
    const Survey *survey;
    Medium medium;
    double tolerance; /* of one track */
    double label_size, text_size;
    Palette palette;
    Coat *coats; /* for each body */
    Drawing *drawing;

    const Album *album;
    const SeriesRun *run;
    int panel;         /* that it is shown in */
    bool is_overlaid;  /* with other runs there */
    bool is_first;     /* in its panel, so that it letters what they all have */
    Paint hue;         /* that tells it from the other runs of its sheet */
    int first_readout; /* in its sheet */

    Box stage;
    Box window;    /* what the stage shows in the frame at hand */
    Box ever_seen; /* all that it shows in any frame */
    Node *layers[LAYER_COUNT];
    Node *overlay; /* in front of the stage, and still when the view moves */
} Figure;

#define DEGREES_A_RADIAN 57.295779513082320877
#define WHOLE_TURN 360.0

static inline double to_pixels(const Figure *figure, double metres) {
    return metres * figure->drawing->scale;
}

static inline Vec2 offset_to_stage(const Figure *figure, Vec2 metres) {
    return (Vec2){to_pixels(figure, metres.x), -to_pixels(figure, metres.y)};
}

static inline Vec2 to_stage(const Figure *figure, Vec2 point) {
    return offset_to_stage(figure, vec_sub(point, figure->drawing->origin));
}

static inline Vec2 to_world(const Figure *figure, Vec2 point) {
    Vec2 metres = vec_scale((Vec2){point.x, -point.y}, 1 / figure->drawing->scale);
    return vec_add(figure->drawing->origin, metres);
}

static inline Box box_to_stage(const Figure *figure, Box box) {
    return (Box){to_stage(figure, (Vec2){box.low.x, box.high.y}),
                 to_stage(figure, (Vec2){box.high.x, box.low.y})};
}

/* The unit vector on the stage for an angle of the world, in radians. */
Vec2 direction_on_stage(double angle);

static inline bool is_static(const Figure *figure, int body) {
    return figure->cast->bodies[body].type == MP_BODY_STATIC;
}

static inline double reach_in_pixels(const Figure *figure, int body) {
    return to_pixels(figure, figure->survey->bodies[body].reach);
}

static inline Placement written_placement(const Figure *figure, int body) {
    return placement_as_written(figure->scene, figure->cast, body);
}

static inline const SceneShape *written_shape(const Figure *figure, int body, int shape) {
    return &figure->scene->shapes[figure->scene->bodies[body].shapes.first + shape];
}

/* In metres, how far a point of the stage is inside a body. */
static inline double depth_on_stage(const Figure *figure, int body, Placement placement,
                                    Vec2 point) {
    return body_depth_at(&figure->cast->bodies[body], placement, to_world(figure, point));
}

/* The unit vector along gravity on the stage, or zero. */
static inline Vec2 figure_down(const Figure *figure) {
    return vec_unit_or(offset_to_stage(figure, figure->scene->world.gravity), (Vec2){0, 0});
}

/* The frame's number at a time, rounded up, and at most one past the last. */
int figure_frame_at(const Figure *figure, double seconds);

static inline double figure_time_of(const Figure *figure, double frame) {
    return figure->drawing->start_time + frame / figure->drawing->frame_rate;
}

/* The author's words, with their live numbers made this run's. */
const char *figure_words(const Figure *figure, const char *words);

/* For arrows and bars, which need not move as finely as a body, and whose keys are many. */
static inline double coarse_tolerance(const Figure *figure) {
    return figure->medium == MEDIUM_STILLS ? figure->tolerance : 0.25;
}

/* Each makes a drive and, unless `node` is NULL, attaches it. */
Drive *figure_drive(const Figure *figure, Node *node, Notation notation, double tolerance);
Drive *figure_drive_position(const Figure *figure, Node *node);

/* In degrees, fine enough for a point at `reach` from the pivot. */
Drive *figure_drive_turn(const Figure *figure, Node *node, double reach);

/* The shares of the way from one point to another that lie in a box; empty if none does. */
Interval shares_within(Box box, Vec2 from, Vec2 to);

/* The direction of a vector in degrees, give or take whole multiples of `period`, that is nearest
 * to `previous`. A drive must never wrap an angle. */
double heading_near(Vec2 direction, double previous, double period);

#endif
