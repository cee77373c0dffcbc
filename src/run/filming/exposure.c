#include "exposure.h"

#include "moment.h"
#include "roster.h"

#include <base/trig.h>
#include <string.h>

bool exposure_start(Run *run, IndexList sampled, Exposure *exposure) {
    size_t body_count = (size_t)run->scene->body_count;
    exposure->bodies = run_allocate(run, body_count, sizeof(FrameBody));
    exposure->present.items = run_allocate(run, body_count, sizeof(int));
    exposure->joints = run_allocate(run, (size_t)run->scene->joint_count, sizeof(FrameJoint));
    exposure->sampled = sampled;
    exposure->samples = run_allocate(run, (size_t)run->scene->quantity_count, sizeof(double));
    return run_is_well(run);
}

static void replace_present(Exposure *exposure, IndexList present) {
    for (int i = 0; i < exposure->present.count; i++) {
        exposure->bodies[exposure->present.items[i]].present = false;
    }
    memcpy(exposure->present.items, present.items, (size_t)present.count * sizeof(int));
    exposure->present.count = present.count;
}

static SceneRange needs_of(const Run *run, int quantity) {
    const SceneQuantity *asked = &run->scene->quantities[quantity];
    return asked->kind == QUANTITY_FORMULA ? asked->parts : (SceneRange){quantity, 1};
}

void exposure_take(Run *run, Exposure *exposure) {
    replace_present(exposure, roster_present(run));
    for (int i = 0; i < exposure->present.count; i++) {
        int body = exposure->present.items[i];
        mp_body_state state = body_state(run, body);
        exposure->bodies[body] = (FrameBody){
            .present = true,
            .asleep = state.asleep,
            .position = state.position,
            .angle = state.angle,
            .velocity = state.velocity,
            .angular_velocity = state.angular_velocity,
            .mass = state.mass,
            .acceleration = run->bodies[body].acceleration,
            .angular_acceleration = run->bodies[body].angular_acceleration,
        };
    }
    for (int i = 0; i < run->scene->joint_count; i++) {
        bool present = joint_is_present(run, i);
        bool can_break = run->scene->joints[i].break_force < MP_UNLIMITED;
        exposure->joints[i].present = present;
        exposure->joints[i].broken = present && can_break && joint_state(run, i).broken;
        if (present && joint_has_hidden_slack(&run->scene->joints[i])) {
            exposure->joints[i].slack = joint_state(run, i).slack;
        }
    }
    for (int i = 0; i < exposure->sampled.count; i++) {
        sample_quantities(run, needs_of(run, exposure->sampled.items[i]), exposure->samples);
    }
}

void exposure_blend(const Run *run, const Exposure *before, const Exposure *after, double fraction,
                    bool is_long, Exposure *blend) {
    double lag = is_long ? 1 - fraction : 0; /* a short step's acceleration is of all of it */
    replace_present(blend, before->present);
    for (int i = 0; i < blend->present.count; i++) {
        const FrameBody *from = &before->bodies[blend->present.items[i]];
        const FrameBody *to = &after->bodies[blend->present.items[i]];
        blend->bodies[blend->present.items[i]] = (FrameBody){
            .present = true,
            .asleep = from->asleep && to->asleep,
            .position = vec_lerp(from->position, to->position, fraction),
            .angle = lerp(from->angle, to->angle, fraction),
            .velocity = vec_lerp(from->velocity, to->velocity, fraction),
            .angular_velocity = lerp(from->angular_velocity, to->angular_velocity, fraction),
            .mass = to->mass,
            .acceleration = vec_lerp(to->acceleration, from->acceleration, lag),
            .angular_acceleration = lerp(to->angular_acceleration, from->angular_acceleration, lag),
        };
    }
    memcpy(blend->joints, before->joints, (size_t)run->scene->joint_count * sizeof(FrameJoint));
}

void exposure_complete(const Run *run, const Exposure *after, int64_t tick, Exposure *exposure) {
    for (int i = 0; i < after->present.count; i++) {
        int body = after->present.items[i];
        if (run->bodies[body].arrival == tick) {
            exposure->bodies[body].acceleration = after->bodies[body].acceleration;
            exposure->bodies[body].angular_acceleration = after->bodies[body].angular_acceleration;
        }
    }
    for (int i = 0; i < exposure->sampled.count; i++) {
        SceneRange needed = needs_of(run, exposure->sampled.items[i]);
        for (int k = needed.first; k < needed.first + needed.count; k++) {
            if (isnan(exposure->samples[k]) &&
                run->scene->quantities[k].course == COURSE_STEP_MEAN) {
                exposure->samples[k] = after->samples[k];
            }
        }
    }
}

static Vec2 world_point(const Exposure *exposure, int body, Vec2 local) {
    if (body == SCENE_NONE) {
        return local;
    }
    const FrameBody *pose = &exposure->bodies[body];
    return vec_add(pose->position, vec_rotate(rotation_from_angle(pose->angle), local));
}

void exposure_place_anchors(const Run *run, Exposure *exposure) {
    for (int i = 0; i < run->scene->joint_count; i++) {
        const SceneJoint *written = &run->scene->joints[i];
        const CastJoint *cast = &run->cast.joints[i];
        if (exposure->joints[i].present) {
            exposure->joints[i].anchor_a =
                world_point(exposure, written->body_a, cast->local_anchor_a);
            exposure->joints[i].anchor_b =
                world_point(exposure, written->body_b, cast->local_anchor_b);
        }
    }
}
