/* What must be known of a whole run before its first frame can be drawn: where bodies go, and how
 * far joints, arrows and plotted quantities range. It is gathered as frames arrive. */
#ifndef MOONPHYS_RENDER_SURVEY_H
#define MOONPHYS_RENDER_SURVEY_H

#include "arrow_sizes.h"
#include "geometry.h"
#include <base/arena.h>

/* The most that a body, or all bodies together, ever had. Measured only for plots. */
typedef struct Peaks {
    double energy;                     /* kinetic */
    double momentum, angular_momentum; /* with every part summed without its direction */
} Peaks;

typedef struct BodySurvey {
    double reach, thickness;
    double start_angle, most_turn;
    bool is_round; /* near enough that the disc of its reach bounds it well */
    bool is_jointed;
    bool seen;
    bool falling_away; /* in its last frame, it was beyond the scenery and still going */
    Box visited;       /* in all its frames */
    Box before_fall;   /* in those until it last began to fall away */
    Box start;         /* as it is written */
    Box from_followed; /* in all its frames, relative to the body that the view follows */
    double top_speed;
    Peaks peaks;
    double *second_forces; /* by kind, the most that a second such force on it ever was; or NULL */
} BodySurvey;

typedef struct JointSurvey {
    Interval span; /* of the distance between its anchors, or the travel along its axis */
    bool holds;    /* in the last frame */
} JointSurvey;

typedef struct Survey {
    const Description *scene;
    const Cast *cast;
    int frame_count;
    bool has_arrows;
    Box scenery;       /* all that is written in the scene, where it is written */
    Box gravity_range; /* of every gravity that the scene ever has */
    Box followed_path; /* of the followed body's centre */
    BodySurvey *bodies;
    JointSurvey *joints;
    ArrowSizes arrows;
    Peaks peaks;
    Interval *samples; /* as in a frame */
    double *last_samples;
} Survey;

static inline bool is_singled_out(const SceneLooks *looks) {
    return looks->label || looks->trail > 0 || looks->strobe > 0 || looks->arrows != 0;
}

/* Alone, `components` are those of the velocity. */
static inline unsigned arrows_of(const SceneLooks *looks) {
    return looks->arrows | (looks->arrows == SCENE_ARROW_COMPONENTS ? SCENE_ARROW_VELOCITY : 0);
}

/* The [force] that applies one of a frame's forces, or NULL. */
static inline const SceneForce *section_of_force(const Description *scene, int kind, int source) {
    return kind == FORCE_APPLIED && source < scene->force_count ? &scene->forces[source] : NULL;
}

/* Where a plot's samples begin in a frame. Those of the marks follow the last plot's. */
int first_sample_of(const Description *scene, int plot);

/* Of no use if the arena is exhausted. */
Survey *survey_create(Arena *arena, const Description *scene, const Cast *cast);
void survey_add_frame(Survey *survey, const Frame *frame);

/* Takes the sizes of arrows from a run that begins with the same bodies and joints, and adds how
 * far those turn and stretch. */
void survey_take_scales(Survey *survey, const Survey *model);

/* The length of the run, which is taken to be at least a frame. */
double survey_seconds(const Survey *survey);

/* The points at which a joint is fixed to the world. */
Box joint_fixed_points(const SceneJoint *joint, const CastJoint *cast_joint);

#endif
