/* Gives the bodies of an impact their new velocities, as if they had had them all through the step.
 */
#include "world.h"

/* A shift is straight, and so strains a joint. In a bounce it stops at this share of the joint's
 * reach, and the bounce comes a little early instead. */
static const double MOST_SHIFT = 0.1;

static Twist change_of(const mp_world *world, uint32_t member, double time) {
    const ImpactGroup *group = &world->impacts.group;
    return twist_sub(group->movers.items[member].velocity,
                     velocity_at(&world->bodies.items[group->bodies.items[member]], time));
}

static double time_that_joints_bear(const mp_world *world, double time) {
    const ImpactGroup *group = &world->impacts.group;
    double borne = time;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        if (group->origins.items[i].kind != FROM_JOINT) {
            continue;
        }
        Mover *const *movers = group->blocks.items[i].movers;
        Twist a = change_of(world, (uint32_t)(movers[SIDE_A] - group->movers.items), time);
        Twist b = change_of(world, (uint32_t)(movers[SIDE_B] - group->movers.items), time);
        double speed = vec_length(vec_sub(b.linear, a.linear));
        double most = MOST_SHIFT * world->joints.items[group->origins.items[i].item].reach;
        borne = speed * borne > most ? most / speed : borne;
    }
    return borne;
}

/* Until the impact, springs will pull on the shifted body and not the true one, and the forecast of
 * their pull was half a step old. This gives back both errors, which would feed every bounce. */
static void correct_springs(mp_world *world, const Body *body, Twist change, double time) {
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        const Joint *joint = &world->joints.items[edge_item(edge)];
        Rule rules[MAX_RULES];
        int count = joint->def.stiffness > 0 && !joint->is_broken
                        ? joint_list_rules(world, joint, UNSHIFTED, rules)
                        : 0;
        for (int i = 0; i < count; i++) {
            const Twist *on = rules[i].measure.on;
            Body *ends[SIDES] = {&world->bodies.items[joint->bodies[SIDE_A]],
                                 &world->bodies.items[joint->bodies[SIDE_B]]};
            double firmness = rules[i].kind == RULE_SPRING
                                  ? rules[i].stiffness * time * (time + world->step_seconds / 2)
                                  : 0;
            double response =
                body_response(ends[SIDE_A], on[SIDE_A]) + body_response(ends[SIDE_B], on[SIDE_B]);
            double impulse =
                -firmness / (1 + firmness * response) * twist_dot(on[edge_side(edge)], change);
            for (int side = 0; side < SIDES; side++) {
                body_push(ends[side], twist_scale(on[side], impulse));
            }
        }
    }
}

void impact_group_apply(mp_world *world, double time, bool is_bounce) {
    const ImpactGroup *group = &world->impacts.group;
    double shift_time = is_bounce ? time_that_joints_bear(world, time) : time;
    for (uint32_t i = 0; i < group->movers.count; i++) {
        Body *body = &world->bodies.items[group->bodies.items[i]];
        if (is_dynamic(body)) {
            Twist change = change_of(world, i, time);
            body->velocity = twist_add(body->velocity, change);
            body_move(body, twist_scale(change, -shift_time));
            correct_springs(world, body, change, shift_time);
            broad_phase_fit_path(world, group->bodies.items[i], time, world->step_seconds);
        }
    }
}
