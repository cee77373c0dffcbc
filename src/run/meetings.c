#include "meetings.h"

#include "quantities.h"

#include <stdlib.h>

/* One for each range of others that some quantity asks about a body. */
typedef struct Blow {
    SceneRange others;
    double impulse;
    struct Blow *next;
} Blow;

struct Meetings {
    Blow **blows; /* of each body */
    mp_contact_event *events;
    const mp_contact_event **in_order;
    size_t capacity;
};

static Blow *find_blow(const Meetings *meetings, int body, SceneRange others) {
    Blow *blow = meetings->blows[body];
    while (blow && (blow->others.first != others.first || blow->others.count != others.count)) {
        blow = blow->next;
    }
    return blow;
}

static void watch_blows(Run *run, const SceneQuantity *asked) {
    SceneRange bodies = subjects_of(run->scene, asked);
    for (int body = bodies.first; body < bodies.first + bodies.count; body++) {
        Blow *blow = find_blow(run->meetings, body, asked->others)
                         ? NULL
                         : run_allocate(run, 1, sizeof *blow);
        if (blow != NULL) {
            *blow = (Blow){asked->others, 0, run->meetings->blows[body]};
            run->meetings->blows[body] = blow;
        }
    }
}

bool meetings_start(Run *run) {
    const Description *scene = run->scene;
    if (run->options.contact == NULL && !scene_names(scene, QUANTITY_BODY_IMPULSE)) {
        return true;
    }
    Meetings *meetings = run_allocate(run, 1, sizeof *meetings);
    Blow **blows = (Blow **)run_allocate(run, (size_t)scene->body_count, sizeof(void *));
    if (!run_is_well(run)) {
        return false;
    }
    meetings->blows = blows;
    run->meetings = meetings;
    for (int i = 0; i < scene->quantity_count; i++) {
        if (scene->quantities[i].kind == QUANTITY_BODY_IMPULSE) {
            watch_blows(run, &scene->quantities[i]);
        }
    }
    return run_is_well(run);
}

static void note_blow(const Meetings *meetings, int body, int other, double impulse) {
    for (Blow *blow = meetings->blows[body]; blow; blow = blow->next) {
        if (other >= blow->others.first && other < blow->others.first + blow->others.count) {
            blow->impulse = impulse;
        }
    }
}

static void pass_on(const Run *run, const mp_contact_event *event) {
    uint64_t bodies = (uint64_t)run->scene->body_count;
    if (event->tag_a - 1 >= bodies || event->tag_b - 1 >= bodies) {
        return;
    }
    int a = (int)event->tag_a - 1;
    int b = (int)event->tag_b - 1;
    if (event->impulse > 0) {
        note_blow(run->meetings, a, b, event->impulse);
        note_blow(run->meetings, b, a, event->impulse);
    }
    if (run->options.contact != NULL && event->kind != MP_CONTACT_BLOW) {
        Vec2 normal = a < b ? event->normal : vec_sub((Vec2){0, 0}, event->normal);
        RunContact contact = {event->time,   event->kind == MP_CONTACT_BEGIN,
                              a < b ? a : b, a < b ? b : a,
                              event->point,  normal,
                              event->speed,  event->impulse};
        run->options.contact(run->options.contact_context, &contact);
    }
}

/* Those of one time keep their places in the list. */
static int compare_times(const void *first, const void *second) {
    const mp_contact_event *a = *(const mp_contact_event *const *)first;
    const mp_contact_event *b = *(const mp_contact_event *const *)second;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : (a > b) - (a < b);
}

static size_t gather_events(Run *run, Meetings *meetings) {
    size_t count = 0;
    mp_world_get_contact_events(run->world, meetings->events, sizeof(mp_contact_event),
                                meetings->capacity, &count);
    if (count <= meetings->capacity) {
        return count;
    }
    meetings->capacity = 2 * count;
    meetings->events = run_allocate(run, meetings->capacity, sizeof(mp_contact_event));
    meetings->in_order =
        (const mp_contact_event **)run_allocate(run, meetings->capacity, sizeof(void *));
    return run_is_well(run) ? gather_events(run, meetings) : 0;
}

void meetings_after_step(Run *run) {
    Meetings *meetings = run->meetings;
    size_t count = meetings ? gather_events(run, meetings) : 0;
    for (size_t i = 0; i < count; i++) {
        meetings->in_order[i] = &meetings->events[i];
    }
    if (count > 1) {
        qsort((void *)meetings->in_order, count, sizeof(void *), compare_times);
    }
    for (size_t i = 0; i < count; i++) {
        pass_on(run, meetings->in_order[i]);
    }
}

double latest_impulse(const Run *run, int body, SceneRange others) {
    return find_blow(run->meetings, body, others)->impulse;
}
