#include "pairings.h"

#include "quantities.h"

#include <base/mix.h>

enum { FIRST_CAPACITY = 16 };

typedef struct Pairing {
    int body;
    SceneRange others; /* none, in a free slot */
    double impulse;
    Touch touch;
    uint64_t stamp; /* of the touch */
} Pairing;

/* How the scene's quantities name a body. Only what they might ask for is kept. */
typedef struct Role {
    int askers;                  /* quantities that are measured on it */
    bool is_other, leads_others; /* whether an OTHER is it alone, or the copies from it on */
    uint64_t stamp;              /* of the last listing of its contacts */
} Role;

struct Pairings {
    Role *roles;
    Pairing *slots;
    size_t capacity, count; /* a power of two, and at most half of it */
};

bool pairings_start(Run *run) {
    const Description *scene = run->scene;
    Role *roles = NULL;
    for (int i = 0; i < scene->quantity_count; i++) {
        const SceneQuantity *asked = &scene->quantities[i];
        if (!QUANTITY_RULES[asked->kind].takes_others) {
            continue;
        }
        roles = roles ? roles : run_allocate(run, (size_t)scene->body_count + 1, sizeof *roles);
        if (roles == NULL) {
            return false;
        }
        SceneRange subjects = subjects_of(scene, asked);
        roles[subjects.first].askers++; /* only where the count changes, to be summed below */
        roles[subjects.first + subjects.count].askers--;
        roles[asked->others.first].is_other |= asked->others.count == 1;
        roles[asked->others.first].leads_others |= asked->others.count > 1;
    }
    if (roles == NULL) {
        return true;
    }
    for (int i = 1; i < scene->body_count; i++) {
        roles[i].askers += roles[i - 1].askers;
    }
    Pairing *slots = run_allocate(run, FIRST_CAPACITY, sizeof *slots);
    run->pairings = run_allocate(run, 1, sizeof(Pairings));
    if (run_is_well(run)) {
        *run->pairings = (Pairings){roles, slots, FIRST_CAPACITY, 0};
    }
    return run_is_well(run);
}

/* The pairing, or the free slot where it belongs, which is all zeros. */
static Pairing *find(const Pairings *pairings, int body, SceneRange others) {
    for (uint64_t place = mix(mix(0, (uint64_t)body), (uint64_t)others.first);; place++) {
        Pairing *slot = &pairings->slots[place & (pairings->capacity - 1)];
        if (slot->others.count == 0 || (slot->body == body && slot->others.first == others.first &&
                                        slot->others.count == others.count)) {
            return slot;
        }
    }
}

static bool make_room(Run *run, size_t more) {
    Pairings old = *run->pairings;
    if (2 * (old.count + more) <= old.capacity) {
        return true;
    }
    Pairing *slots = run_allocate(run, 2 * old.capacity, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    *run->pairings = (Pairings){old.roles, slots, 2 * old.capacity, old.count};
    for (const Pairing *moved = old.slots; moved < old.slots + old.capacity; moved++) {
        if (moved->others.count > 0) {
            *find(run->pairings, moved->body, moved->others) = *moved;
        }
    }
    return true;
}

static Pairing *find_or_add(Pairings *pairings, int body, SceneRange others) {
    Pairing *pairing = find(pairings, body, others);
    if (pairing->others.count == 0) {
        *pairing = (Pairing){.body = body, .others = others};
        pairings->count++;
    }
    return pairing;
}

/* Lists the body's pairings that `other` counts toward, and returns how many there are. */
static int pairings_with(Run *run, int body, int other, Pairing *found[2]) {
    Pairings *pairings = run->pairings;
    if (other == SCENE_NONE || pairings->roles[body].askers == 0 || !make_room(run, 2)) {
        return 0;
    }
    SceneRange copies = run->scene->groups[run->scene->bodies[other].group].bodies;
    int count = 0;
    if (pairings->roles[other].is_other) {
        found[count++] = find_or_add(pairings, body, (SceneRange){other, 1});
    }
    if (pairings->roles[copies.first].leads_others) {
        found[count++] = find_or_add(pairings, body, copies);
    }
    return count;
}

static void sum_contacts(Run *run, int body, uint64_t stamp) {
    size_t count = gather_contacts(run, body);
    for (size_t i = 0; i < count; i++) {
        const mp_contact *contact = &run->contacts[i];
        Pairing *found[2];
        for (int k = pairings_with(run, body, contact_partner(run, contact), found); k-- > 0;) {
            Touch sum = found[k]->stamp == stamp ? found[k]->touch : (Touch){0};
            found[k]->touch = (Touch){true, sum.normal_force + contact->normal_force,
                                      sum.friction_force + fabs(contact->friction_force)};
            found[k]->stamp = stamp;
        }
    }
}

Touch touch_between(Run *run, int body, SceneRange others) {
    uint64_t stamp = run->version + 1; /* so that 0 is never */
    if (run->pairings->roles[body].stamp != stamp) {
        run->pairings->roles[body].stamp = stamp;
        sum_contacts(run, body, stamp);
    }
    const Pairing *pairing = find(run->pairings, body, others);
    return pairing->stamp == stamp ? pairing->touch : (Touch){0};
}

void note_blow(Run *run, int body, int other, double impulse) {
    Pairing *found[2];
    for (int k = run->pairings ? pairings_with(run, body, other, found) : 0; k-- > 0;) {
        found[k]->impulse = impulse;
    }
}

double latest_impulse(const Run *run, int body, SceneRange others) {
    return find(run->pairings, body, others)->impulse;
}
