/* A team is the islands that are solved together: they take the same substeps, and are few enough
 * to stay in the cache through all of them. */
#ifndef MOONPHYS_TEAMS_H
#define MOONPHYS_TEAMS_H

#include "solver/islands.h"

typedef struct Team {
    uint32_t first_member, member_count; /* in the roster */
    uint32_t first_link, link_count;
    uint8_t level;
    bool is_cold; /* a small island has a new body in contact */
} Team;

typedef struct Teams {
    ARRAY(Team) all;
    /* The members that are not dynamic, which are in every team, and then each team's own. */
    ARRAY(uint32_t) roster;
    uint32_t shared_count;
    ARRAY(Link) unsorted_links;
} Teams;

/* Chooses each island's level and team, and sorts the links by team. */
bool teams_form(mp_world *world);

/* The first level from `least` on that takes `pace` substeps a second, or else the last that so
 * many bodies can afford. */
uint8_t affordable_level(const Stride *stride, unsigned least, double pace, double bodies);

#endif
