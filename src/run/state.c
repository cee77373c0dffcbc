#include "state.h"

bool run_note(Run *run, mp_status status, int body, int joint) {
    if (status != MP_OK && run_is_well(run)) {
        run->failure = (RunFailure){status, run_time(run), body, joint, SCENE_NONE};
    }
    return run_is_well(run);
}

void *run_allocate(Run *run, size_t count, size_t size) {
    void *memory = arena_take(&run->arena, count, size);
    run_note(run, memory != NULL ? MP_OK : MP_ERROR_MEMORY, SCENE_NONE, SCENE_NONE);
    return memory;
}

Instant frame_instant(const Run *run, int frame) {
    const Description *scene = run->scene;
    return scene->frame_rate == scene->fps
               ? instant_of_frame(frame, scene->fps, run->cast.rate)
               : instant_of_time(frame / scene->frame_rate, run->cast.rate);
}

bool joint_is_present(const Run *run, int joint) {
    const SceneJoint *written = &run->scene->joints[joint];
    return run->joints[joint].presence == PRESENT && body_is_present(run, written->body_b) &&
           (written->body_a == SCENE_NONE || body_is_present(run, written->body_a));
}

mp_body_state body_state(const Run *run, int body) {
    mp_body_state state = {0};
    mp_body_get_state(run->world, run->bodies[body].handle, &state, sizeof state);
    return state;
}

mp_joint_state joint_state(const Run *run, int joint) {
    mp_joint_state state = {0};
    mp_joint_get_state(run->world, run->joints[joint].handle, &state, sizeof state);
    return state;
}

size_t gather_contacts(Run *run, int body) {
    size_t count = 0;
    mp_body_get_contacts(run->world, run->bodies[body].handle, run->contacts, sizeof(mp_contact),
                         run->contact_capacity, &count);
    if (count <= run->contact_capacity) {
        return count;
    }
    mp_contact *larger = run_allocate(run, 2 * count, sizeof *larger);
    if (larger == NULL) {
        return 0;
    }
    run->contacts = larger;
    run->contact_capacity = 2 * count;
    return gather_contacts(run, body);
}

int contact_partner(const Run *run, const mp_contact *contact) {
    bool is_ours = contact->tag_a >= 1 && contact->tag_a <= (uint64_t)run->scene->body_count;
    return is_ours ? (int)contact->tag_a - 1 : SCENE_NONE;
}

/* A counting sort of the joints' ends by body. */
bool index_joints(Run *run) {
    const Description *scene = run->scene;
    int *first = run_allocate(run, (size_t)scene->body_count + 1, sizeof *first);
    int *joints = run_allocate(run, 2 * (size_t)scene->joint_count, sizeof *joints);
    if (!run_is_well(run)) {
        return false;
    }
    for (int i = 0; i < scene->joint_count; i++) {
        first[scene->joints[i].body_b]++;
        if (scene->joints[i].body_a != SCENE_NONE) {
            first[scene->joints[i].body_a]++;
        }
    }
    for (int i = 0; i < scene->body_count; i++) {
        first[i + 1] += first[i];
    }
    for (int i = scene->joint_count - 1; i >= 0; i--) {
        joints[--first[scene->joints[i].body_b]] = i;
        if (scene->joints[i].body_a != SCENE_NONE) {
            joints[--first[scene->joints[i].body_a]] = i;
        }
    }
    run->first_joint = first;
    run->joints_by_body = joints;
    return true;
}
