/* What every joint has. What each type does is in its own file, in the words of rules.h. */
#ifndef MOONPHYS_JOINT_H
#define MOONPHYS_JOINT_H

#include "bodies/body.h"
#include "joints/rules.h"
#include "joints/track.h"
#include "solver/rows.h"

/* A joint's own two bodies, and then the carriers of a gear of joints. */
enum { JOINT_ENDS_AT_MOST = 2 * SIDES };

/* The force on each body at its anchor, and the torque on B besides. */
typedef struct Load {
    Vec2 forces[SIDES];
    double torque;
    double motor_force, power;
} Load;

static inline Load load_advance(Load start, Load load, double share) {
    for (int side = 0; side < SIDES; side++) {
        start.forces[side] = vec_advance(start.forces[side], load.forces[side], share);
    }
    start.torque += load.torque * share;
    start.motor_force += load.motor_force * share;
    start.power += load.power * share;
    return start;
}

/* How a setting changes through one step. */
typedef struct Course {
    double change, earlier_rate, end_rate;
    uint64_t next_step; /* the one after that */
} Course;

/* The straight part of a wound rope as last seen, and how far it had turned by then. */
typedef struct Winding {
    Vec2 direction;
    double swing;
} Winding;

typedef struct Gearing {
    uint32_t carriers[SIDES];
    double start; /* its measure when it was made */
    Wing wing;    /* for whichever block it has */
} Gearing;

/* Where a rail's bead was last seen. Travel is from where it started. */
typedef struct Bead {
    Stretch stretch;
    Stretch first;       /* as the stride began, in case it starts over */
    uint64_t stride;     /* the count of strides once that one is taken */
    double ends[2];      /* of its travel, where those are near */
    double size, radius; /* of its track */
    uint32_t piece;      /* of A, with which its line starts */
} Bead;

typedef struct Joint {
    const struct JointType *type;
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
    Load earlier_mean;       /* over the one before, if the last was long */
    uint64_t counted_step;   /* the step that it belongs to */
    double reach;            /* the length against which an error is large or small */
    double slight; /* an error is mended at once if that takes a speed whose square is below this */
    double sway;   /* tension makes it swing sideways: the frequency squared, for each newton.
                    * That is followed at a radian a substep; at two it is unstable. */
    double pace;   /* the substeps a second that it has lately needed */
    double pressing; /* how hard its bodies have lately been pressed; below 0 until that is known */
    double pulls[SIDES]; /* the most that its springs and motors accelerate a point of each body */
    uint32_t generation;
    int rule_count;
    bool is_broken;
    bool is_passing;   /* its linkage, of which it is the first, is passing a singular pose */
    bool is_gathered;  /* into a linkage, in this stride */
    bool is_starting;  /* its motor has no limit, and was set since the last step */
    bool is_steered;   /* it has had a course */
    bool is_elaborate; /* it is steered, soft or breakable, grips, or needs a situation */
    bool is_bond;      /* the weld of a sticky body, which is reported as a touch */
    bool has_settled;  /* any error that it was made with is gone */
    bool is_geared;    /* a gear has been tied to it */
    bool has_wing;     /* it is a gear on a carrier that can move */

    double work, heat;
    Course course, motor_course; /* the first is of its length or rest */
    union {
        Winding winding;
        Gearing gearing;
        Bead bead;
    };
} Joint;

/* For the types that depend on more than a definition and a pose. */
typedef struct Situation {
    const mp_world *world;
    const Joint *joint;
    const JointPose *pose;
    const Twist *shifts; /* of each end */
} Situation;

typedef struct JointType {
    RuleLister *list_rules;
    LengthGauge *length;                            /* NULL for the distance between the anchors */
    bool (*prepare)(mp_world *world, Joint *joint); /* as it is made; false refuses it */
    void (*list_rules_at)(const Situation *at, Rules *rules); /* instead */
    void (*remember)(const mp_world *world, Joint *joint);    /* where it is, before each stride */
    void (*follow)(const Situation *at, Joint *joint);        /* the same after each substep */
    void (*describe)(const Situation *at, mp_joint_state *state); /* puts right the usual state */
    bool is_sliding; /* it acts on A wherever B's anchor is */
    bool is_strand;  /* a line from anchor to anchor, whose angle is its direction */
    bool is_angular; /* it bears only torque, which is then what breaks it */
    bool is_limit;   /* it is only a limit, which a frequency then softens */
    bool has_motor, has_rest;
} JointType;

extern const JointType WOUND_ROPE, GEAR_OF_JOINTS, RAIL;

/* NULL if there is no such type. */
const JointType *joint_type(const mp_joint_def *def);

static inline bool joint_has_length(const Joint *joint) {
    return joint->type->is_strand || joint->type->length;
}

bool joint_exists(const mp_world *world, mp_joint handle);

/* Checks a world and a handle. */
mp_status joint_check(const mp_world *world, mp_joint joint);

/* Displacements for bodies that stand where they are. */
extern const Twist UNSHIFTED[JOINT_ENDS_AT_MOST];

JointPose joint_pose(const mp_world *world, const Joint *joint);
JointPose joint_shifted_pose(const mp_world *world, const Joint *joint, const Twist shifts[SIDES]);
double joint_length(const Joint *joint, const JointPose *pose);

/* Lists the rules with each end displaced by its shift, and returns how many there are. They are
 * for the end of the substep under way, or if unshifted for the start of the stride. */
int joint_list_rules(const mp_world *world, const Joint *joint, const Twist *shifts,
                     Rule rules[MAX_RULES]);

/* What the rules bear together, given a force for each. */
Load joint_load(const Joint *joint, const Rule *rules, const double *forces);

/* Counts a load that lasted for a span of the step toward its mean. */
void joint_count_load(const mp_world *world, Joint *joint, Load load, uint32_t span);

/* Adds to the joint's accounts and to the world's. */
void joint_count_energy(mp_world *world, Joint *joint, double work, double heat);

/* Stored in the springs among them. */
double rules_energy(const Rule *rules, int count);

void joint_break(mp_world *world, Joint *joint);

static inline bool can_break(const Joint *joint) {
    return joint->def.break_force < MP_UNLIMITED;
}

/* Whether these forces have reached the joint's strength. */
bool joint_is_overloaded(const Joint *joint, const Rule *rules, const double *forces);

/* Breaks a joint that was overloaded. What its springs had stored becomes heat. */
void joint_snap(mp_world *world, Joint *joint, double stored_energy);

/* Brings `pace` and `pulls` up to date with the joint's springs and load. */
void joint_note_pace(const mp_world *world, Joint *joint, const Rule *rules, const Load *load);

uint32_t joint_dynamic_body(const mp_world *world, const Joint *joint);

/* Finds `reach`, `slight` and `sway`. */
void joint_size_up(const mp_world *world, Joint *joint);

void joint_wake(mp_world *world, const Joint *joint);

/* For one that is new, or whose motor was set. */
void joint_start(mp_world *world, Joint *joint);

/* A steered joint's settings, some seconds into the stride. */
typedef struct Steering {
    double motor_speed;
    double rate; /* of its length or rest */
    /* How much of that change is yet to come. A spring takes a jump evenly through the step; a
     * rule that holds has it at once, as an error. */
    double sprung_to_come, held_to_come;
} Steering;
Steering joint_steering(const mp_world *world, const Joint *joint, double seconds);

/* How a rule's measure falls as the length or rest grows. */
static inline double rule_lean(const Rule *rule) {
    if (rule->role != ROLE_LENGTH && rule->role != ROLE_REST) {
        return 0;
    }
    return is_one_sided(rule) ? -1 : 1;
}

static inline double rule_to_come(const Rule *rule, const Steering *steering) {
    return rule_lean(rule) *
           (rule->kind == RULE_SPRING ? steering->sprung_to_come : steering->held_to_come);
}

/* For a gear of joints: checks them and fills in its bodies; and breaks those of a joint that is
 * going. */
mp_status gear_choose_bodies(const mp_world *world, mp_joint_def *def);
bool gear_is_tied_to(const Joint *gear, const Joint *tied);
void gears_release(mp_world *world, const Joint *tied);

/* A gear's push on a carrier counts toward the load of the slider there. */
void gear_count_carried_load(mp_world *world, const Joint *gear, const Rule *rules, double force);

/* Gives a block of a gear that `has_wing` the directions of its carriers. */
static inline void block_aim_wing(Block *block, const Rule *rules) {
    block_set_wing_directions(block, rules[1].measure.on);
}

/* Multiplies the forces that awake joints start from. */
void joints_scale_forces(mp_world *world, double factor);

void joint_destroy(mp_world *world, uint32_t index);
bool joints_forbid_collision(const mp_world *world, uint32_t first_body, uint32_t second_body);

#endif
