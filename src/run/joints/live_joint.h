/* Part of state.h: what a run keeps of each joint. */

typedef struct LiveJoint {
    Presence presence; /* its own: it is also gone when either body is */
    mp_joint handle;
    int64_t arrival;
    bool broke;                      /* as last seen, for when it is gone */
    const SceneEvent *motor_setting; /* the last to set its motor, for when it starts later */
    double earlier_angle, turns; /* if it is watched: the whole turns that its angle leaves out */
} LiveJoint;
