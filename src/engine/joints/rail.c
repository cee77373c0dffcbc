/* A bead on a wire: B's anchor stays on a polyline or curve of A, and B turns freely. A's anchor is
 * its centre of mass, and the axis is its x axis. */
#include "world.h"

static const double RADIANS_A_SUBSTEP = 0.012;

static Track track_of(const mp_world *world, const Joint *joint) {
    const Form *form = world->bodies.items[joint->bodies[SIDE_A]].form;
    return (Track){form_polyarc(form, &form->pieces[joint->bead.piece]), joint->bead.size,
                   joint->bead.radius};
}

static Rotation rotation_of(const JointPose *pose) {
    return (Rotation){pose->axis.x, pose->axis.y};
}

typedef struct Place {
    Stretch stretch;
    Measure aside, along;
} Place;

static Place find_place(const mp_world *world, const Joint *joint, const JointPose *pose) {
    Track track = track_of(world, joint);
    Vec2 point = vec_unrotate(rotation_of(pose), pose->apart);
    Place place = {.stretch = joint->bead.stretch};
    double travel = track_follow(&track, &place.stretch, point);
    ArcFoot foot = arc_foot(&place.stretch.arc, point);
    Vec2 tangent = vec_rotate(rotation_of(pose), foot.tangent);
    place.aside = measure_slide(pose, vec_left(tangent));
    place.aside.value = foot.offset;
    place.along = measure_slide(pose, tangent);
    place.along.value = travel;
    return place;
}

static void list_rules(const Situation *at, Rules *rules) {
    const Bead *bead = &at->joint->bead;
    Place place = find_place(at->world, at->joint, at->pose);
    hold_at_zero(rules, place.aside);
    keep_positive(rules, measure_minus(place.along, bead->ends[0]));
    keep_positive(rules, measure_below(place.along, bead->ends[1]));
    add_friction(rules, place.along, at->joint->def.friction_force);
}

/* Returns where the track ends, or else a place out of reach, and notes its sharpest bend so far.
 */
static double look_along(const Track *track, Stretch stretch, int way, double until,
                         double *curvature) {
    for (int left = 2 * polyarc_count(&track->line); left > 0; left--) {
        double edge = way > 0 ? stretch.start + stretch.length : stretch.start;
        *curvature = max_of(*curvature, fabs(stretch.arc.curvature));
        if ((edge - until) * way > 0) {
            break;
        }
        if (!track_advance(track, &stretch, way)) {
            return edge;
        }
    }
    return until + way * track->size;
}

/* A fast bead needs wider corners than a slow one, for the finest substeps to follow it. They
 * change only while it is clear of them. */
static void fit_corners(const mp_world *world, Track *track, Stretch *stretch, double travel,
                        double speed) {
    double substeps = world->settings.substeps != 0 ? world->settings.substeps : 1 << MAX_LEVEL;
    double needed = speed * world->stride.seconds / substeps / RADIANS_A_SUBSTEP;
    if (stretch->is_corner || (track->radius >= 1.2 * needed && track->radius <= 2 * needed)) {
        return;
    }
    Track refitted = {track->line, track->size, 1.5 * needed};
    Stretch trimmed = track_stretch(&refitted, stretch->index);
    double along = stretch_along(&trimmed, arc_at(&stretch->arc, travel - stretch->start).place);
    if (along > 0 && along < trimmed.length) {
        trimmed.start = travel - along;
        *track = refitted;
        *stretch = trimmed;
    }
}

/* The pace is for the next stride, so this looks a few strides ahead. */
static void remember(const mp_world *world, Joint *joint) {
    static const double STRIDES_AHEAD = 3;
    static const double LEAST_AHEAD = 1e-3; /* of the size */
    Bead *bead = &joint->bead;
    if (bead->stride == world->effort.strides + 1) {
        bead->stretch = bead->first;
    }
    bead->stride = world->effort.strides + 1;
    JointPose pose = joint_pose(world, joint);
    Place place = find_place(world, joint, &pose);
    Track track = track_of(world, joint);
    const Body *a = &world->bodies.items[joint->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[joint->bodies[SIDE_B]];
    const Twist *on = place.along.on;
    double speed = fabs(twist_dot(on[SIDE_A], a->velocity) + twist_dot(on[SIDE_B], b->velocity));
    double ahead = LEAST_AHEAD * track.size + STRIDES_AHEAD * (speed * world->stride.seconds +
                                                               STRIDES_AHEAD * world->stride.fall);
    double curvature = 0;
    fit_corners(world, &track, &place.stretch, place.along.value, speed);
    bead->radius = track.radius;
    bead->stretch = bead->first = place.stretch;
    bead->ends[0] = look_along(&track, place.stretch, -1, place.along.value - ahead, &curvature);
    bead->ends[1] = look_along(&track, place.stretch, 1, place.along.value + ahead, &curvature);
    joint_size_up(world, joint);
    joint->sway += curvature * (a->inverse_mass + b->inverse_mass);
    joint->pace = speed * curvature / RADIANS_A_SUBSTEP;
}

/* Past a sharp corner, the bead could not be found from where the stride began. */
static void follow(const Situation *at, Joint *joint) {
    Track track = track_of(at->world, joint);
    track_follow(&track, &joint->bead.stretch,
                 vec_unrotate(rotation_of(at->pose), at->pose->apart));
}

static void describe(const Situation *at, mp_joint_state *state) {
    Place place = find_place(at->world, at->joint, at->pose);
    state->travel = place.along.value;
    state->length = fabs(place.aside.value);
}

static bool starts_line(const Piece *piece) {
    return piece->shape_points > 0 && shape_is_line(piece->kind);
}

/* Threads the bead on the nearest of A's lines. */
static bool prepare(mp_world *world, Joint *joint) {
    joint->arms[SIDE_A] = (Vec2){0, 0};
    joint->axis = (Vec2){1, 0};
    JointPose pose = joint_pose(world, joint);
    Vec2 point = vec_unrotate(rotation_of(&pose), pose.apart);
    const Form *form = world->bodies.items[joint->bodies[SIDE_A]].form;
    Bead *bead = &joint->bead;
    double nearest = INFINITY;
    for (uint32_t piece = 0; piece < form->piece_count; piece++) {
        if (!starts_line(&form->pieces[piece])) {
            continue;
        }
        Polyarc line = form_polyarc(form, &form->pieces[piece]);
        for (int i = 0; i < polyarc_count(&line); i++) {
            Arc arc = polyarc_arc(&line, i);
            double distance = vec_length(vec_sub(point, arc_nearest(&arc, point)));
            if (distance < nearest) {
                nearest = distance;
                *bead = (Bead){.piece = piece, .stretch.index = i};
            }
        }
    }
    if (nearest == INFINITY) {
        return refuse(world, "def->body_a", "must have a polyline or a curve, for a rail");
    }
    Track track = track_of(world, joint);
    track.size = bead->size = line_size(&track.line);
    bead->stretch = track_stretch(&track, bead->stretch.index);
    double travel = track_follow(&track, &bead->stretch, point);
    bead->stretch.start -= travel;
    return true;
}

const JointType RAIL = {.prepare = prepare,
                        .list_rules_at = list_rules,
                        .remember = remember,
                        .follow = follow,
                        .describe = describe,
                        .is_sliding = true};
