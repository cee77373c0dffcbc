/* Measures of the cast's bodies, in metres. */
#ifndef MOONPHYS_RENDER_GEOMETRY_H
#define MOONPHYS_RENDER_GEOMETRY_H

#include <base/box.h>
#include <run/frames.h>
#include <scene/description.h>

/* Where a body's centre of mass is, and how it is turned. */
typedef struct Placement {
    Vec2 position;
    Rotation rotation;
} Placement;

/* In both of these, the body SCENE_NONE is the world. */
Placement placement_as_written(const Description *scene, const Cast *cast, int body);
Placement placement_in_frame(const Frame *frame, int body);

static inline Vec2 placement_apply(Placement placement, Vec2 local) {
    return vec_add(placement.position, vec_rotate(placement.rotation, local));
}

static inline Vec2 placement_undo(Placement placement, Vec2 point) {
    return vec_unrotate(placement.rotation, vec_sub(point, placement.position));
}

/* How far the body extends from its centre of mass. */
double body_reach(const CastBody *body);

Box body_box(const CastBody *body, Placement placement);

/* How far a point is inside one of the body's shapes; negative when it is in none. */
double body_depth_at(const CastBody *body, Placement placement, Vec2 point);

#endif
