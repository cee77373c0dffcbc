#include "meetings.h"

#include "pairings.h"
#include "quantities.h"

#include <stdlib.h>

struct Meetings {
    mp_contact_event *events;
    const mp_contact_event **in_order;
    size_t capacity;
};

bool meetings_start(Run *run) {
    if (run->options.contact != NULL || scene_names(run->scene, QUANTITY_BODY_IMPULSE)) {
        run->meetings = run_allocate(run, 1, sizeof(Meetings));
    }
    return run_is_well(run);
}

static void pass_on(Run *run, const mp_contact_event *event) {
    uint64_t bodies = (uint64_t)run->scene->body_count;
    if (event->tag_a - 1 >= bodies || event->tag_b - 1 >= bodies) {
        return;
    }
    int a = (int)event->tag_a - 1;
    int b = (int)event->tag_b - 1;
    if (event->impulse > 0) {
        note_blow(run, a, b, event->impulse);
        note_blow(run, b, a, event->impulse);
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
