/* Joints in the solver. Bodies that are joined form a linkage, whose rules are solved together in
 * each half of a substep (RATTLE, after Hans Andersen), so that its energy is kept. */
#ifndef MOONPHYS_LINKAGES_H
#define MOONPHYS_LINKAGES_H

#include "joints/joint.h"
#include "solver/rows.h"

typedef struct LinkedJoint {
    uint32_t joint;
    uint32_t first_row;
    int row_count;
} LinkedJoint;

typedef struct Linkage {
    uint32_t first_joint, end_joint;
    RowSystem system;
    bool can_follow; /* false while it moves too wildly for the substeps */
} Linkage;

/* What a row remembers through a step. */
typedef struct RowHistory {
    double start_value;   /* of its measure, before the move */
    double mending_bias;  /* what its bias would be if the bodies did not turn */
    double first_impulse; /* of the first half */
    double total_impulse; /* of the step so far */
} RowHistory;

typedef struct Linkages {
    ARRAY(Linkage) all;
    ARRAY(LinkedJoint) joints;
    ARRAY(Rule) rules; /* these three have an item a row */
    ARRAY(Row) rows;
    ARRAY(RowHistory) histories;
    ARRAY(double) factors;

} Linkages;

typedef enum Half {
    BEFORE_MOVING, /* aims for the right positions after the move */
    AFTER_MOVING,  /* aims for the right velocities */
} Half;

/* Gathers the joints of the solver's movers. */
bool linkages_gather(mp_world *world);

/* Applies springs, and the impulses that the last substep suggests. */
void linkages_start_half(mp_world *world, Half half);
void linkages_solve(mp_world *world, Half half);
void linkages_end_substep(mp_world *world);
void linkages_end_step(mp_world *world);

#endif
