#include "forces.h"

#include "applied.h"
#include "roster.h"

#include <string.h>

static bool asks_for_forces(const Run *run, int body) {
    return body != SCENE_NONE && (run->scene->bodies[body].looks.arrows & SCENE_ARROW_FORCES) != 0;
}

bool figure_needs_acceleration(const Description *scene, int body) {
    bool carries_view = scene->view.frame == SCENE_FRAME_CENTER_OF_MASS ||
                        (scene->view.frame == SCENE_FRAME_BODY && scene->view.frame_body == body);
    unsigned arrows = scene->bodies[body].looks.arrows;
    for (int i = 0; i < scene->named_point_count; i++) {
        arrows |= scene->named_points[i].body == body ? scene->named_points[i].looks.arrows : 0;
    }
    return carries_view ||
           (arrows & (SCENE_ARROW_ACCELERATION | SCENE_ARROW_NET | SCENE_ARROW_FORCES)) != 0;
}

void forces_append(Run *run, ForceList *forces, FrameForce force) {
    if (forces->count == forces->capacity) {
        int capacity = 2 * forces->capacity + 1;
        FrameForce *larger = run_allocate(run, (size_t)capacity, sizeof *larger);
        if (larger == NULL) {
            return;
        }
        if (forces->count > 0) {
            memcpy(larger, forces->items, (size_t)forces->count * sizeof *larger);
        }
        *forces = (ForceList){larger, forces->count, capacity};
    }
    forces->items[forces->count++] = force;
}

/* Where a sticky body is bonded, it may be pulled, or only sheared. */
static double load_of(const mp_contact *contact) {
    return fabs(contact->normal_force != 0 ? contact->normal_force : contact->friction_force);
}

/* Sums the contacts from `first` on that are with the same neighbour, at their centre of pressure,
 * and empties them so that they are not counted again. */
static void add_neighbour(Run *run, int body, Vec2 center, size_t first, size_t count,
                          ForceList *forces) {
    int neighbour = contact_partner(run, &run->contacts[first]);
    Vec2 normal = {0, 0};
    Vec2 friction = {0, 0};
    Vec2 moment = {0, 0};
    double load = 0;
    for (size_t i = first; i < count; i++) {
        mp_contact *contact = &run->contacts[i];
        if (contact_partner(run, contact) == neighbour) {
            normal = vec_advance(normal, contact->normal, contact->normal_force);
            friction = vec_advance(friction, vec_left(contact->normal), contact->friction_force);
            moment = vec_advance(moment, vec_sub(contact->point, center), load_of(contact));
            load += load_of(contact);
            contact->normal_force = 0;
            contact->friction_force = 0;
        }
    }
    Vec2 point = vec_scale(moment, 1 / load);
    forces_append(run, forces, (FrameForce){body, FORCE_NORMAL, neighbour, point, normal});
    forces_append(run, forces, (FrameForce){body, FORCE_FRICTION, neighbour, point, friction});
}

static void add_contacts(Run *run, int body, Vec2 center, ForceList *forces) {
    size_t count = gather_contacts(run, body);
    for (size_t i = 0; i < count; i++) {
        const mp_contact *contact = &run->contacts[i];
        if (load_of(contact) > 0 && contact_partner(run, contact) != SCENE_NONE) {
            add_neighbour(run, body, center, i, count, forces);
        }
    }
}

static ForceKind kind_of_joint(mp_joint_type type) {
    if (type == MP_JOINT_DISTANCE || type == MP_JOINT_ROPE || type == MP_JOINT_PULLEY) {
        return FORCE_TENSION;
    }
    return type == MP_JOINT_SPRING ? FORCE_SPRING : FORCE_JOINT;
}

static void add_joint(Run *run, int body, Vec2 center, int joint, ForceList *forces) {
    mp_joint_state state = joint_state(run, joint);
    bool is_b = run->scene->joints[joint].body_b == body;
    Vec2 point = vec_sub(is_b ? state.anchor_b : state.anchor_a, center);
    Vec2 force = is_b ? state.force_b : state.force_a;
    if (!state.broken) {
        ForceKind kind = kind_of_joint(run->scene->joints[joint].type);
        forces_append(run, forces, (FrameForce){body, kind, joint, point, force});
    }
}

typedef struct Diagram {
    Run *run;
    int body;
    const mp_body_state *state;
    ForceList *forces;
} Diagram;

/* Events are numbered after the [force] sections. */
static void add_applied(void *context, const AppliedForce *applied) {
    const Diagram *diagram = context;
    const Description *scene = diagram->run->scene;
    FrameForce force = {diagram->body, FORCE_APPLIED, applied->source, applied->arm,
                        applied->force};
    if (applied->kind == APPLIED_EVENT) {
        force.source += scene->force_count;
    } else if (applied->kind == APPLIED_ATTRACTION) {
        force.kind = FORCE_ATTRACTION;
    } else if (applied->kind == APPLIED_DRAG) {
        const SceneBody *written = &scene->bodies[diagram->body];
        double damping = written->linear_damping * diagram->state->mass;
        double both = damping + written->drag * vec_length(diagram->state->velocity);
        force.kind = FORCE_DAMPING;
        force.force = vec_scale(applied->force, damping > 0 ? damping / both : 0);
        forces_append(diagram->run, diagram->forces, force);
        force.kind = FORCE_DRAG;
        force.force = vec_sub(applied->force, force.force);
    }
    forces_append(diagram->run, diagram->forces, force);
}

static void add_body(Run *run, int body, ForceList *forces) {
    mp_body_state state = body_state(run, body);
    Vec2 weight = vec_scale(run->gravity, state.mass * run->scene->bodies[body].gravity_scale);
    if (weight.x != 0 || weight.y != 0) {
        forces_append(run, forces, (FrameForce){body, FORCE_WEIGHT, body, {0, 0}, weight});
    }
    if (run->scene->bodies[body].type == MP_BODY_DYNAMIC) {
        applied_visit(run, body, add_applied, &(Diagram){run, body, &state, forces});
    }
    add_contacts(run, body, state.position, forces);
    for (int i = run->first_joint[body]; i < run->first_joint[body + 1]; i++) {
        if (joint_is_present(run, run->joints_by_body[i])) {
            add_joint(run, body, state.position, run->joints_by_body[i], forces);
        }
    }
}

void forces_measure(Run *run, ForceList *forces) {
    IndexList present = roster_present(run);
    forces->count = 0;
    for (int i = 0; i < present.count; i++) {
        if (asks_for_forces(run, present.items[i])) {
            add_body(run, present.items[i], forces);
        }
    }
}
