#include "survey.h"

#include <string.h>

/* Reach over thickness. A square's is 0.71. */
#define ROUND_ENOUGH 0.75

/* A motion that would shift a body by less than this share of its thickness in the whole run is
 * the solver's noise, and must not set the scale of arrows. */
#define CREEP 0.05

Box joint_fixed_points(const SceneJoint *joint, const CastJoint *cast_joint) {
    Box points = EMPTY_BOX;
    if (joint->type == MP_JOINT_PULLEY) {
        points = box_with_point(box_with_point(points, joint->over_a), joint->over_b);
    }
    bool has_anchors = joint->type != MP_JOINT_ANGLE_LIMIT && joint->type != MP_JOINT_MOTOR &&
                       joint->type != MP_JOINT_GEAR;
    if (joint->body_a == SCENE_NONE && has_anchors) {
        points = box_with_point(points, cast_joint->local_anchor_a);
    }
    return points;
}

static void start_bodies(Survey *survey, Arena *arena) {
    for (int i = 0; i < survey->cast->body_count; i++) {
        const CastBody *cast_body = &survey->cast->bodies[i];
        BodySurvey *body = &survey->bodies[i];
        body->reach = body_reach(cast_body);
        body->thickness = body_thickness(cast_body);
        body->is_round =
            cast_body->type != MP_BODY_STATIC && body->reach <= ROUND_ENOUGH * body->thickness;
        body->start = body_box(cast_body, placement_as_written(survey->scene, survey->cast, i));
        body->start_angle = survey->scene->bodies[i].angle;
        body->visited = EMPTY_BOX;
        body->before_fall = EMPTY_BOX;
        body->from_followed = EMPTY_BOX;
        survey->scenery = box_union(survey->scenery, body->start);
        survey->has_arrows |= survey->scene->bodies[i].looks.arrows != 0;
        if (survey->scene->bodies[i].looks.arrows & SCENE_ARROW_FORCES) {
            body->second_forces = ARENA_NEW(arena, double, FORCE_KIND_COUNT);
        }
    }
}

int first_sample_of(const Description *scene, int plot) {
    int count = 0;
    for (int i = 0; i < plot; i++) {
        count += 1 + scene->plots[i].y.count;
    }
    return count;
}

static void start_samples(Survey *survey, Arena *arena) {
    const Description *scene = survey->scene;
    int count = first_sample_of(scene, scene->plot_count) + scene->marks.sampled_count;
    survey->last_samples = ARENA_NEW(arena, double, count);
    survey->samples = ARENA_NEW(arena, Interval, count);
    for (int i = 0; survey->samples && i < count; i++) {
        survey->samples[i] = EMPTY_INTERVAL;
    }
}

Survey *survey_create(Arena *arena, const Description *scene, const Cast *cast) {
    Survey *survey = ARENA_NEW(arena, Survey, 1);
    BodySurvey *bodies = ARENA_NEW(arena, BodySurvey, cast->body_count);
    JointSurvey *joints = ARENA_NEW(arena, JointSurvey, cast->joint_count);
    if (arena->exhausted) {
        return NULL;
    }
    *survey = (Survey){
        scene,           cast, .scenery = EMPTY_BOX, .followed_path = EMPTY_BOX, .bodies = bodies,
        .joints = joints};
    start_bodies(survey, arena);
    start_samples(survey, arena);
    for (int i = 0; i < cast->joint_count; i++) {
        survey->joints[i].span = EMPTY_INTERVAL;
        survey->bodies[scene->joints[i].body_b].is_jointed = true;
        if (scene->joints[i].body_a != SCENE_NONE) {
            survey->bodies[scene->joints[i].body_a].is_jointed = true;
        }
        Box fixed = joint_fixed_points(&scene->joints[i], &cast->joints[i]);
        survey->scenery = box_union(survey->scenery, fixed);
    }
    survey->gravity_range = box_of_disc(scene->world.gravity, 0);
    for (int i = 0; i < scene->event_count; i++) {
        if (scene->events[i].actions & SCENE_ACTION_GRAVITY) {
            survey->gravity_range = box_with_point(survey->gravity_range, scene->events[i].gravity);
        }
    }
    return survey;
}

static void widen(Interval *interval, double value) {
    if (isfinite(value)) {
        *interval = interval_with(*interval, value);
    }
}

/* Whether a body has left the scenery on a side toward which it is both moving and pulled. */
static bool is_falling_away(const Survey *survey, int index, Box box, Vec2 velocity) {
    Box scenery = survey->scenery;
    if (boxes_meet(box, scenery) || survey->cast->bodies[index].type != MP_BODY_DYNAMIC) {
        return false;
    }
    double scale = survey->scene->bodies[index].gravity_scale;
    Box pull = box_with_point(box_of_disc(vec_scale(survey->gravity_range.low, scale), 0),
                              vec_scale(survey->gravity_range.high, scale));
    return (box.high.y < scenery.low.y && velocity.y < 0 && pull.low.y < 0) ||
           (box.low.y > scenery.high.y && velocity.y > 0 && pull.high.y > 0) ||
           (box.high.x < scenery.low.x && velocity.x < 0 && pull.low.x < 0) ||
           (box.low.x > scenery.high.x && velocity.x > 0 && pull.high.x > 0);
}

static Box box_in_frame(const Survey *survey, const Frame *frame, int index) {
    const BodySurvey *body = &survey->bodies[index];
    if (body->is_round) {
        return box_of_disc(frame->bodies[index].position, body->reach);
    }
    const CastBody *cast_body = &survey->cast->bodies[index];
    bool is_static = cast_body->type == MP_BODY_STATIC;
    return is_static ? body->start : body_box(cast_body, placement_in_frame(frame, index));
}

static void add_body(Survey *survey, const Frame *frame, int index) {
    const FrameBody *state = &frame->bodies[index];
    BodySurvey *body = &survey->bodies[index];
    Box box = box_in_frame(survey, frame, index);
    bool falling_away = is_falling_away(survey, index, box, state->velocity);
    if (falling_away && !body->falling_away) {
        body->before_fall = body->visited;
    }
    body->falling_away = falling_away;
    body->seen = true;
    body->visited = box_union(body->visited, box);
    body->top_speed = max_of(body->top_speed, vec_length(state->velocity));
    body->most_turn = max_of(body->most_turn, fabs(state->angle - body->start_angle));
    int followed = survey->scene->view.follow;
    if (followed != SCENE_NONE && frame->bodies[followed].present) {
        Box relative = box_moved(box, vec_negate(frame->bodies[followed].position));
        body->from_followed = box_union(body->from_followed, relative);
    }
}

static void add_joint(Survey *survey, const Frame *frame, int index) {
    const FrameJoint *state = &frame->joints[index];
    const SceneJoint *written = &survey->scene->joints[index];
    JointSurvey *joint = &survey->joints[index];
    joint->holds = state->present && !state->broken;
    if (!joint->holds) {
        return;
    }
    Vec2 apart = vec_sub(state->anchor_b, state->anchor_a);
    if (joint_has_axis(written)) {
        Rotation turn = placement_in_frame(frame, written->body_a).rotation;
        widen(&joint->span,
              vec_dot(apart, vec_rotate(turn, survey->cast->joints[index].local_axis)));
    } else {
        widen(&joint->span, vec_length(apart));
    }
}

double survey_seconds(const Survey *survey) {
    return max_of(survey->scene->frames, 1) / survey->scene->frame_rate;
}

static double above_noise(double value, double noise) {
    return value > noise ? value : 0;
}

/* Returns the largest. */
static double add_forces(Survey *survey, const Frame *frame) {
    double largest = 0;
    double on_body[FORCE_KIND_COUNT] = {0};
    for (int i = 0; i < frame->force_count; i++) {
        const FrameForce *force = &frame->forces[i];
        if (i > 0 && force->body != force[-1].body) {
            memset(on_body, 0, sizeof on_body);
        }
        double size = vec_length(force->force);
        const SceneForce *written = section_of_force(survey->scene, force->kind, force->source);
        if (!written || !written->label) {
            double *second = &survey->bodies[force->body].second_forces[force->kind];
            *second = max_of(*second, min_of(on_body[force->kind], size));
            on_body[force->kind] = max_of(on_body[force->kind], size);
        }
        survey->arrows.largest_forces[force->kind] =
            max_of(survey->arrows.largest_forces[force->kind], size);
        largest = max_of(largest, size);
    }
    return largest;
}

static void add_arrows(Survey *survey, const Frame *frame) {
    double seconds = survey_seconds(survey);
    double largest[VECTOR_KIND_COUNT] = {[VECTOR_FORCE] = add_forces(survey, frame)};
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        const FrameBody *body = &frame->bodies[index];
        unsigned arrows = arrows_of(&survey->scene->bodies[index].looks);
        double creep = CREEP * survey->bodies[index].thickness / seconds;
        double speed = above_noise(vec_length(body->velocity), creep);
        double acceleration = above_noise(vec_length(body->acceleration), creep / seconds);
        const double sizes[VECTOR_KIND_COUNT] = {
            [VECTOR_VELOCITY] = arrows & SCENE_ARROW_VELOCITY ? speed : 0,
            [VECTOR_ACCELERATION] = arrows & SCENE_ARROW_ACCELERATION ? acceleration : 0,
            [VECTOR_MOMENTUM] = arrows & SCENE_ARROW_MOMENTUM ? body->mass * speed : 0,
            [VECTOR_FORCE] = arrows & SCENE_ARROW_NET ? body->mass * acceleration : 0};
        for (int vector = 0; vector < VECTOR_KIND_COUNT; vector++) {
            largest[vector] = max_of(largest[vector], sizes[vector]);
        }
        survey->arrows.largest_net = max_of(survey->arrows.largest_net, sizes[VECTOR_FORCE]);
    }
    arrow_sizes_add_frame(&survey->arrows, largest);
}

static Peaks higher_peaks(Peaks a, Peaks b) {
    return (Peaks){max_of(a.energy, b.energy), max_of(a.momentum, b.momentum),
                   max_of(a.angular_momentum, b.angular_momentum)};
}

static void add_peaks(Survey *survey, const Frame *frame) {
    Peaks sum = {0};
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        const CastBody *body = &survey->cast->bodies[index];
        const FrameBody *state = &frame->bodies[index];
        double speed = vec_length(state->velocity);
        double spin = fabs(state->angular_velocity);
        Peaks now = {(body->mass * speed * speed + body->inertia * spin * spin) / 2,
                     body->mass * speed,
                     body->mass * speed * vec_length(state->position) + body->inertia * spin};
        survey->bodies[index].peaks = higher_peaks(survey->bodies[index].peaks, now);
        sum = (Peaks){sum.energy + now.energy, sum.momentum + now.momentum,
                      sum.angular_momentum + now.angular_momentum};
    }
    survey->peaks = higher_peaks(survey->peaks, sum);
}

void survey_add_frame(Survey *survey, const Frame *frame) {
    survey->frame_count++;
    for (int i = 0; i < frame->present_count; i++) {
        add_body(survey, frame, frame->present[i]);
    }
    for (int i = 0; i < survey->cast->joint_count; i++) {
        add_joint(survey, frame, i);
    }
    for (int i = 0; i < frame->sample_count; i++) {
        widen(&survey->samples[i], frame->samples[i]);
        survey->last_samples[i] = frame->samples[i];
    }
    if (frame->sample_count > 0) {
        add_peaks(survey, frame);
    }
    if (survey->has_arrows) {
        add_arrows(survey, frame);
    }
    int followed = survey->scene->view.follow;
    if (followed != SCENE_NONE && frame->bodies[followed].present) {
        Vec2 center = frame->bodies[followed].position;
        survey->followed_path = box_with_point(survey->followed_path, center);
    }
}

void survey_take_scales(Survey *survey, const Survey *model) {
    survey->arrows = model->arrows;
    for (int i = 0; i < survey->cast->body_count && i < model->cast->body_count; i++) {
        BodySurvey *body = &survey->bodies[i];
        body->most_turn = max_of(body->most_turn, model->bodies[i].most_turn);
    }
    for (int i = 0; i < survey->cast->joint_count && i < model->cast->joint_count; i++) {
        widen(&survey->joints[i].span, model->joints[i].span.low);
        widen(&survey->joints[i].span, model->joints[i].span.high);
    }
}
