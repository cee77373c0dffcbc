/* An island is a group of awake bodies that touch or are joined. It sleeps as one, and takes the
 * substeps that it needs, so that a crowd elsewhere never starves a hard mechanism. */
#ifndef MOONPHYS_ISLANDS_H
#define MOONPHYS_ISLANDS_H

#include "bodies/body.h"
#include "core/edges.h"
#include "pace.h"

/* The member that stands for every body that is not awake. */
enum { FIXED_MEMBER = 0 };

/* An island of level n takes 2^n substeps. One is exact in free flight, two serve an easy linkage,
 * and contacts need four. */
enum { FLYING_LEVEL = 0, LINKAGE_LEVEL = 1, CONTACT_LEVEL = 2, MAX_LEVEL = 8 };

/* An awake body. The root of an island holds the totals for all its members. */
typedef struct Member {
    double persistence; /* see sleep.c */
    double weight;      /* the largest outside force on a body */
    double pressed;     /* the largest force of a contact on it, if it has joints */
    double pressing;    /* the most that a body is expected to press on another */
    double yield;       /* the largest inverse mass ÷ size of a body that is in contact */
    uint32_t body;
    uint32_t root;
    uint32_t mover;
    uint32_t size;  /* in bodies; 0 if not dynamic */
    uint32_t grips; /* contacts that bear a load and have friction */
    float sway;     /* the largest of a joint */
    float pace;     /* the largest of a joint */
    float debts[DEBT_KINDS];
    uint8_t level;
    bool is_powered;  /* by a running motor or belt */
    bool is_anchored; /* to a body that is not dynamic, by a joint or by friction */
    bool is_restless;
    /* A body is new or presses on another, or a linkage is passing a singular pose. */
    bool is_delicate;
} Member;

/* A near contact between members. */
typedef struct Link {
    uint32_t contact;
    uint32_t members[SIDES];
    uint8_t kind;
    uint8_t run; /* see colouring.h */
} Link;

typedef struct Islands {
    ARRAY(Member) members;
    ARRAY(Link) links;
    uint32_t driven_count;
    unsigned levels;      /* a bit for each level that is in use */
    unsigned cold_levels; /* and for each in which a small island has a new body in contact */
} Islands;

static inline const Member *island_of_link(const Islands *islands, const Link *link) {
    const Member *members = islands->members.items;
    const Member *b = &members[link->members[SIDE_B]];
    return &members[(b->size > 0 ? b : &members[link->members[SIDE_A]])->root];
}

/* Makes every awake body a member, until islands_dissolve. */
bool islands_form(mp_world *world);
void islands_dissolve(mp_world *world);

/* The first level from `least` on that takes `pace` substeps a second, or else the last that so
 * many bodies can afford. */
uint8_t affordable_level(const Stride *stride, unsigned least, double pace, double bodies);

#endif
