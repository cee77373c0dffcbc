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
    union {
        uint32_t team; /* until the roster is made */
        uint32_t mover;
    };
    uint32_t size;  /* in bodies; 0 if not dynamic */
    uint32_t grips; /* contacts that bear a load and have friction */
    float sway;     /* the largest of a joint */
    float pace;     /* the largest of a joint */
    float debts[DEBT_KINDS];
    uint8_t level;        /* the usual one for what it holds */
    bool is_powered : 1;  /* by a running motor or belt */
    bool is_anchored : 1; /* to a body that is not dynamic, by a joint or by friction */
    bool is_restless;
    /* It would ring with fewer substeps than usual: a body is new, presses on another, is on a
     * curve, may stick or grips with a face; or a joint is elaborate, or passes a singular pose. */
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
    uint32_t dynamic_count, driven_count;
} Islands;

static inline const Member *dynamic_member(const Islands *islands, const Link *link) {
    const Member *b = &islands->members.items[link->members[SIDE_B]];
    return b->size > 0 ? b : &islands->members.items[link->members[SIDE_A]];
}

/* Makes every awake body a member, until islands_dissolve. */
bool islands_form(mp_world *world);
void islands_dissolve(mp_world *world);

#endif
