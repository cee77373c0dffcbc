/* Part of state.h: what a run keeps of each joint. */

/* The last value of a formula that drives a joint, and how fast it came there. */
typedef struct Trend {
    double value, slope, time;
    bool has_begun;
} Trend;

typedef struct LiveJoint {
    Presence presence; /* its own: it is also gone when either body is */
    mp_joint handle;
    int64_t arrival;
    bool broke;                      /* as last seen, for when it is gone */
    const SceneEvent *motor_setting; /* the last to set its motor, for when it starts later */
    double earlier_angle, turns; /* if it is watched: the whole turns that its angle leaves out */
    int next_driven; /* the first from this one on that `joints_drive` looks at, or the count */
    Trend trend, motor_trend; /* the first is of its length or rest */
} LiveJoint;
