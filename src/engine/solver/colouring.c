#include "solver/colouring.h"

#include "world.h"

enum {
    COLOURS = 32,
    UNCOLOURED = COLOURS, /* of a body with more contacts than colours; each goes alone */
    ELSEWHERE,            /* of another level */
    RUNS = (COLOURS + 1) * CONTACT_KINDS,
};

/* The first colour that neither body has. */
static uint8_t take_colour(Solver *solver, const Member *a, const Member *b) {
    uint32_t *of_a = &solver->ledgers.items[a->mover].colours;
    uint32_t *of_b = &solver->ledgers.items[b->mover].colours;
    uint32_t open = ~(*of_a | *of_b);
    if (open == 0) {
        return UNCOLOURED;
    }
    int colour = __builtin_ctz(open);
    *of_a |= (uint32_t)(a->size > 0) << colour;
    *of_b |= (uint32_t)(b->size > 0) << colour;
    return (uint8_t)colour;
}

static uint32_t run_of(const Link *link) {
    return (uint32_t)link->colour * CONTACT_KINDS + link->kind;
}

static uint32_t places_for(const Link *link) {
    return link->colour == UNCOLOURED ? MAX_LANES : 1;
}

bool colour_links(mp_world *world, unsigned level) {
    Solver *solver = &world->solver;
    const Islands *islands = &world->islands;
    uint32_t starts[RUNS] = {0};
    uint32_t run_count = 0;
    for (uint32_t i = 0; i < islands->links.count; i++) {
        Link *link = &islands->links.items[i];
        const Member *a = &islands->members.items[link->members[SIDE_A]];
        const Member *b = &islands->members.items[link->members[SIDE_B]];
        link->colour = ELSEWHERE;
        if ((b->size > 0 ? b : a)->level == level) {
            link->colour = take_colour(solver, a, b);
            starts[run_of(link)] += places_for(link);
            run_count = run_of(link) >= run_count ? run_of(link) + 1 : run_count;
        }
    }
    uint32_t total = 0;
    for (uint32_t run = 0; run < run_count; run++) {
        uint32_t padded = (starts[run] + MAX_LANES - 1) / MAX_LANES * MAX_LANES;
        starts[run] = total;
        total += padded;
    }
    if (!ARRAY_RESERVE(&world->memory, solver->order, total)) {
        return false;
    }
    for (solver->order.count = 0; solver->order.count < total;) {
        ARRAY_PUSH(solver->order, NONE);
    }
    for (uint32_t i = 0; i < islands->links.count; i++) {
        const Link *link = &islands->links.items[i];
        if (link->colour != ELSEWHERE) {
            solver->order.items[starts[run_of(link)]] = i;
            starts[run_of(link)] += places_for(link);
        }
    }
    return true;
}
