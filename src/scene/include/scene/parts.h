/* The bodies and shapes of a scene. Fields named as in the engine's definitions mean the
 * same, and hold the same defaults. */
#ifndef MOONPHYS_SCENE_PARTS_H
#define MOONPHYS_SCENE_PARTS_H

#include <scene/figures.h>

/* What one [body], [chain] or [joint] section made. Only a chain has both bodies and joints. */
typedef struct SceneGroup {
    const char *name;
    SceneRange bodies, joints;
    bool chain;
    int line;
} SceneGroup;

typedef struct SceneShape {
    mp_shape_kind kind;
    /* In the body's axes, from its origin. A polygon's are strictly convex, counter-clockwise. */
    SceneRange points;
    /* Of a curve, one for each arc, and none beyond MOST_BULGE; see base/polyarc.h. */
    const double *bulges;
    double radius;
    bool closed, sensor;
    double density, friction, static_friction, restitution, rolling_resistance, surface_speed;
    SceneColor color; /* of a [shape] that has its own; otherwise the body's holds */
} SceneShape;

typedef struct SceneCourse {
    SceneLive mass;
    SceneLiveVector position, velocity;
    SceneLive angle, angular_velocity;
} SceneCourse;

typedef struct SceneBody {
    const char *name; /* in full: "floor", "ball[3]" */
    int group;
    SceneRange shapes; /* at least one; copies that are alike share a range */
    mp_body_type type;
    mp_vec2 position; /* of the origin */
    double angle;
    mp_vec2 velocity;
    double angular_velocity;
    double mass; /* 0 takes it from the densities. A body of any type attracts with a given one */
    double linear_damping, angular_damping, drag, gravity_scale;
    double inertia; /* 0 takes it from the shapes */
    mp_vec2 center_of_mass;
    bool has_center_of_mass;
    bool is_hoop; /* its circle is drawn as a ring */
    bool fixed_rotation, sleep, sticky;
    uint64_t layers, collides_with;
    /* With `every` and `lifetime` worked in; 0 and SCENE_FOREVER. Equal if it never appears. */
    double appear, vanish;
    SceneLooks looks;
    /* NULL unless one of these is a formula of time. The fields above then hold its first value. */
    const SceneCourse *course;
} SceneBody;

#endif
