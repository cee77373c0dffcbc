/* What the functions that measure quantities are given. */
#ifndef MOONPHYS_RUN_SUBJECT_H
#define MOONPHYS_RUN_SUBJECT_H

#include "state.h"

/* What a quantity is measured on. The state is that of a body or joint that is present. */
struct Subject {
    Run *run;
    const SceneQuantity *asked;
    int index; /* of the body, joint, force, point or measure */
    bool is_present;
    mp_body_state body;
    mp_joint_state joint;
};

#endif
