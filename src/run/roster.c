#include "roster.h"

#include "assembly.h"
#include "courses.h"
#include "energy.h"
#include "pushes.h"

#include <stdlib.h>

/* In the order that they happen within a step. */
typedef enum Change {
    JOINT_ENDS,
    BODY_VANISHES,
    BODY_APPEARS,
    JOINT_STARTS,
    FORCE_STARTS,
    FORCE_ENDS
} Change;

static void admit_body(Run *run, int body) {
    run->bodies[body].presence = PRESENT;
    run->bodies[body].arrival = run->tick;
    run->arrivals.items[run->arrivals.count++] = body;
    run->present.items[run->present.count++] = body;
    run->present_is_stale = true;
    run->last_arrival = run->tick;
    courses_admit(run, body);
    pushes_admit(run, body);
}

static void admit_joint(Run *run, int joint) {
    run->joints[joint].presence = PRESENT;
    run->joints[joint].arrival = run->tick;
    run->last_arrival = run->tick;
}

static void remove_body(Run *run, int body) {
    if (body_is_present(run, body)) {
        run_note(run, mp_body_destroy(run->world, run->bodies[body].handle), body, SCENE_NONE);
        run->present_is_stale = true;
    }
    run->bodies[body].presence = GONE;
}

static void remove_joint(Run *run, int joint) {
    if (joint_is_present(run, joint) && run->joints[joint].handle.generation != 0) {
        run_note(run, mp_joint_destroy(run->world, run->joints[joint].handle), SCENE_NONE, joint);
    }
    run->joints[joint].presence = GONE;
}

/* `JOINT.broken` outlives the joint, so it is read before anything is removed. */
static void remember_breaks(Run *run) {
    for (int i = 0; i < run->asked_if_broken.count; i++) {
        int joint = run->asked_if_broken.items[i];
        if (joint_is_present(run, joint)) {
            run->joints[joint].broke = joint_state(run, joint).broken;
        }
    }
}

static void list_asked_if_broken(Run *run) {
    IndexList *asked = &run->asked_if_broken;
    for (int i = 0; i < run->scene->quantity_count; i++) {
        const SceneQuantity *quantity = &run->scene->quantities[i];
        if (quantity->kind == QUANTITY_JOINT_BROKEN) {
            ARENA_APPEND(&run->arena, asked->items, asked->count, quantity->subject);
        }
    }
}

static bool joint_can_start(const Run *run, int joint) {
    const SceneJoint *written = &run->scene->joints[joint];
    return run->joints[joint].presence == WAITING && body_is_present(run, written->body_b) &&
           (written->body_a == SCENE_NONE || body_is_present(run, written->body_a));
}

static void make_change(Run *run, mp_builder *builder, Change change, int subject) {
    switch (change) {
    case JOINT_ENDS:
        remove_joint(run, subject);
        break;
    case BODY_VANISHES:
        remove_body(run, subject);
        break;
    case BODY_APPEARS:
        if (run->bodies[subject].presence == WAITING && assemble_body(run, builder, subject)) {
            admit_body(run, subject);
        }
        break;
    case JOINT_STARTS:
        if (joint_can_start(run, subject) && assemble_joint(run, builder, subject)) {
            admit_joint(run, subject);
        }
        break;
    case FORCE_STARTS:
    case FORCE_ENDS:
        pushes_switch(run, subject, change == FORCE_STARTS);
        break;
    }
}

bool roster_update(Run *run) {
    if (!agenda_is_due(&run->comings_and_goings, run->tick)) {
        return true;
    }
    mp_builder *builder = NULL;
    if (!run_note(run, mp_builder_create(run->world, &builder), SCENE_NONE, SCENE_NONE)) {
        return false;
    }
    run->quiet_since = run->tick;
    remember_breaks(run);
    double energy = ledger_before_act(run);
    while (agenda_is_due(&run->comings_and_goings, run->tick) && run_is_well(run)) {
        AgendaItem item = agenda_take(&run->comings_and_goings);
        make_change(run, builder, (Change)item.kind, item.subject);
    }
    mp_builder_finish(builder);
    ledger_after_act(run, energy);
    return run_is_well(run);
}

/* Of a body's section, or a joint's. */
static int count_copies(const Description *scene, AgendaItem item) {
    if (item.kind >= FORCE_STARTS) {
        return 1;
    }
    return item.kind == BODY_APPEARS || item.kind == BODY_VANISHES
               ? scene->groups[scene->bodies[item.subject].group].bodies.count
               : scene->groups[scene->joints[item.subject].group].joints.count;
}

int64_t roster_next_tick(const Run *run, int64_t latest, int64_t crowd_ticks) {
    enum { FEW_COPIES = 32 };
    for (Agenda agenda = run->comings_and_goings; agenda_is_due(&agenda, latest - 1);) {
        AgendaItem item = agenda_take(&agenda);
        int64_t unit = count_copies(run->scene, item) > FEW_COPIES ? crowd_ticks : 1;
        latest = earlier_tick(latest, (item.tick + unit - 1) / unit * unit);
    }
    return latest;
}

void roster_remove(Run *run, SceneRange bodies, SceneRange joints) {
    remember_breaks(run);
    for (int i = 0; i < joints.count; i++) {
        remove_joint(run, joints.first + i);
    }
    for (int i = 0; i < bodies.count; i++) {
        remove_body(run, bodies.first + i);
    }
}

static void plan_departures(Run *run, Agenda *agenda) {
    const Description *scene = run->scene;
    for (int i = 0; i < scene->body_count; i++) {
        agenda_add(agenda, tick_of_time(scene->bodies[i].vanish, run->cast.rate), BODY_VANISHES, i);
    }
    for (int i = 0; i < scene->joint_count; i++) {
        agenda_add(agenda, tick_of_time(scene->joints[i].vanish, run->cast.rate), JOINT_ENDS, i);
    }
    for (int i = 0; i < scene->force_count; i++) {
        /* A force is there for the whole of the step in which it starts, and acts for its share. */
        Instant start = instant_of_time(scene->forces[i].appear, run->cast.rate);
        bool is_potential =
            scene->pushes[scene->forces[i].pushes.first].potential.formula != SCENE_NONE;
        agenda_add(agenda, is_potential ? tick_at_or_after(start) : start.tick, FORCE_STARTS, i);
        agenda_add(agenda, tick_of_time(scene->forces[i].vanish, run->cast.rate), FORCE_ENDS, i);
    }
}

static void plan_arrivals(Run *run, Agenda *agenda) {
    const Description *scene = run->scene;
    for (int i = 0; i < scene->body_count; i++) {
        agenda_add(agenda, tick_of_time(scene->bodies[i].appear, run->cast.rate), BODY_APPEARS, i);
    }
    for (int i = 0; i < scene->joint_count; i++) {
        const SceneJoint *joint = &scene->joints[i];
        double start_a = joint->body_a == SCENE_NONE ? 0 : scene->bodies[joint->body_a].appear;
        double start = max_of(start_a, scene->bodies[joint->body_b].appear);
        agenda_add(agenda, tick_of_time(start, run->cast.rate), JOINT_STARTS, i);
    }
}

static bool all_start_together(const Description *scene) {
    for (int i = 0; i < scene->body_count; i++) {
        if (scene->bodies[i].appear > 0) {
            return false;
        }
    }
    return true;
}

bool roster_start(Run *run) {
    const Description *scene = run->scene;
    size_t body_count = (size_t)scene->body_count;
    list_asked_if_broken(run);
    Agenda *agenda = &run->comings_and_goings;
    agenda->items = run_allocate(
        run, 2 * (body_count + (size_t)scene->joint_count + (size_t)scene->force_count),
        sizeof(AgendaItem));
    run->arrivals.items = run_allocate(run, body_count, sizeof(int));
    run->present.items = run_allocate(run, body_count, sizeof(int));
    if (!run_is_well(run)) {
        return false;
    }
    plan_departures(run, agenda);
    if (all_start_together(scene) && run->time_scale == 1) {
        /* Casting's world is already the right one. */
        for (int i = 0; i < scene->body_count; i++) {
            admit_body(run, i);
        }
        for (int i = 0; i < scene->joint_count; i++) {
            admit_joint(run, i);
        }
    } else if (assemble_world(run)) {
        plan_arrivals(run, agenda);
    }
    agenda_sort(agenda);
    bool is_well = run_is_well(run) && roster_update(run);
    run->own_work = 0; /* what is there from the start took none */
    return is_well;
}

static int compare_indices(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

IndexList roster_present(Run *run) {
    IndexList *present = &run->present;
    if (!run->present_is_stale) {
        return *present;
    }
    int kept = 0;
    bool ascends = true;
    for (int i = 0; i < present->count; i++) {
        int body = present->items[i];
        if (body_is_present(run, body)) {
            ascends = ascends && (kept == 0 || present->items[kept - 1] < body);
            present->items[kept++] = body;
        }
    }
    present->count = kept;
    if (!ascends) {
        qsort(present->items, (size_t)kept, sizeof(int), compare_indices);
    }
    run->present_is_stale = false;
    return *present;
}
