/* A run as its figure sees it: from the view's frame, and with a body of no size for each point and
 * each end of a mark. So those get trails, labels, arrows and room in the view as bodies do. */
#ifndef MOONPHYS_RENDER_VIEWPOINT_H
#define MOONPHYS_RENDER_VIEWPOINT_H

#include "observer.h"
#include <base/arena.h>

/* The seen bodies are the scene's, its points, the places of each mark, and last the observer, who
 * alone stays in the world's terms. The seen samples end with the size of each mark. */
typedef struct Viewpoint {
    Arena *arena;
    const Description *world;
    const Cast *world_cast;
    Description scene;
    Cast cast;
    int first_point, first_place;
    Observer observer;
    FrameBody *bodies;
    int *present;
    FrameForce *forces;
    double *samples;
    Frame frame;
} Viewpoint;

/* NULL if the scene is seen as it is, or the arena is exhausted. */
Viewpoint *viewpoint_create(Arena *arena, const Description *scene, const Cast *cast,
                            const Frame *first);

/* The result lasts until the next call. */
const Frame *viewpoint_see(Viewpoint *viewpoint, const Frame *frame);

/* Each takes the seen scene. */

static inline int seen_observer(const Description *scene) {
    return scene->body_count - 1;
}

static inline int seen_place(const Description *scene, int mark, int place) {
    return seen_observer(scene) - (scene->marks.count - mark) * SCENE_MARK_PLACES + place;
}

static inline int seen_point(const Description *scene, int point) {
    return seen_place(scene, 0, 0) - scene->named_point_count + point;
}

/* The index in `sampled` of a mark's length, or of its angle in degrees. */
static inline int seen_size_of_mark(const Description *scene, int mark) {
    return scene->marks.sampled_count - scene->marks.count + mark;
}

/* In radians: the direction of one side of an angle, and the turn from its first to its second. */
double side_of_angle(const SceneMark *mark, const FrameBody *places, int side);
double turn_of_angle(const SceneMark *mark, const FrameBody *places);

#endif
