/* What every joint has. What each type does is in its own file, in the words of rules.h. */
#ifndef MOONPHYS_JOINT_H
#define MOONPHYS_JOINT_H

#include "bodies/body.h"
#include "joints/rules.h"

/* The force on each body at its anchor, and the torque on B besides. */
typedef struct Load {
    Vec2 forces[SIDES];
    double torque;
} Load;

typedef struct Joint {
    uint32_t bodies[SIDES];
    Vec2 arms[SIDES]; /* from each centre of mass, in the body's axes */
    Vec2 axis;        /* in A's axes */
    double start_angles[SIDES];
    mp_joint_def def;

    double forces[MAX_RULES]; /* on each rule in the last substep, to start the next */
    double
        preloads[MAX_RULES]; /* the force that each bears without giving; see linkages_review.c */
    double bends[MAX_RULES]; /* how turning alone accelerated each measure then */
    Load mean;               /* over the last step, impacts included */
    uint64_t counted_step;   /* the step that it belongs to */
    double reach;            /* the length against which an error is large or small */
    double sway;         /* tension makes it swing sideways: the frequency squared, for each newton.
                          * That is followed at a radian a substep; at two it is unstable. */
    double pace;         /* the substeps a second that it has lately needed */
    double pulls[SIDES]; /* the most that its springs and motors accelerate a point of each body */
    uint32_t generation;
    int rule_count;
    bool is_broken;
    bool is_passing;  /* its linkage, of which it is the first, is passing a singular pose */
    bool is_gathered; /* into a linkage, in this stride */
    bool is_starting; /* its motor has no limit, and was set since the last step */
} Joint;

typedef struct JointType {
    RuleLister *list_rules;
    LengthGauge *length; /* NULL for the distance between the anchors */
    bool is_strand;      /* a line from anchor to anchor, whose angle is its direction */
    bool is_angular;     /* it bears only torque, which is then what breaks it */
    bool is_limit;       /* it is only a limit, which a frequency then softens */
    bool has_motor;
} JointType;

/* NULL if there is no such type. */
const JointType *joint_type(mp_joint_type type);

/* Displacements for bodies that stand where they are. */
extern const Twist UNSHIFTED[SIDES];

JointPose joint_pose(const mp_world *world, const Joint *joint);
double joint_length(const Joint *joint, const JointPose *pose);

/* Lists the rules with each body displaced by its shift, and returns how many there are. */
int joint_list_rules(const mp_world *world, const Joint *joint, const Twist shifts[SIDES],
                     Rule rules[MAX_RULES]);

/* What the rules bear together, given a force for each. */
Load joint_load(const Joint *joint, const Rule *rules, const double *forces);

/* Counts a load that lasted for a span of the step toward its mean. */
void joint_count_load(const mp_world *world, Joint *joint, Load load, uint32_t span);

/* Breaks the joint if these forces have reached its strength. */
void joint_bear(mp_world *world, Joint *joint, const Rule *rules, const double *forces);

/* Brings `pace` and `pulls` up to date with the joint's springs and load. */
void joint_note_pace(const mp_world *world, Joint *joint, const Rule *rules, const Load *load);

uint32_t joint_dynamic_body(const mp_world *world, const Joint *joint);

/* Multiplies the forces that awake joints start from. */
void joints_scale_forces(mp_world *world, double factor);

void joint_destroy(mp_world *world, uint32_t index);
bool joints_forbid_collision(const mp_world *world, uint32_t first_body, uint32_t second_body);

#endif
