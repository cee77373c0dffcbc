#include <string.h>

#include "world.h"

/* The first colour that neither body has. */
static unsigned take_colour(uint32_t *colours, const Member *a, const Member *b) {
    uint32_t open = ~(colours[a->mover] | colours[b->mover]);
    if (open == 0) {
        return COLOURS;
    }
    unsigned colour = (unsigned)__builtin_ctz(open);
    colours[a->mover] |= (uint32_t)(a->size > 0) << colour;
    colours[b->mover] |= (uint32_t)(b->size > 0) << colour;
    return colour;
}

static void assign_runs(mp_world *world) {
    Solver *solver = &world->solver;
    const Member *members = world->islands.members.items;
    uint32_t *colours = memset(solver->marks.items, 0, solver->movers.count * sizeof *colours);
    for (Link *link = solver->links, *end = solver->links_end; link < end; link++) {
        unsigned colour =
            take_colour(colours, &members[link->members[SIDE_A]], &members[link->members[SIDE_B]]);
        unsigned run = colour * CONTACT_KINDS + link->kind;
        while (solver->run_count <= run) {
            solver->runs[solver->run_count++].contact_count = 0;
        }
        solver->runs[run].contact_count++;
        link->run = (uint8_t)run;
    }
}

bool colour_links(mp_world *world) {
    Solver *solver = &world->solver;
    solver->run_count = 0;
    assign_runs(world);
    size_t bytes = 0;
    for (unsigned i = 0; i < solver->run_count; i++) {
        Run *run = &solver->runs[i];
        size_t lanes = i < FIRST_LONE_RUN ? solver->kernel->lanes : 1;
        run->first_byte = bytes;
        bytes +=
            (run->contact_count + lanes - 1) / lanes * solver->kernel->batch_bytes[kind_of_run(i)];
        run->end_byte = bytes;
    }
    return ARRAY_RESERVE(&world->memory, solver->batches, bytes);
}
