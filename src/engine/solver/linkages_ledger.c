/* The joints' share of the energy ledger. An impulse changes the kinetic energy by its size times
 * the mean of its row's speeds before and after, so each rule's part is known without the others.
 */
#include "world.h"

static void add_speed(Speeds *speeds, const Block *block, int end, Twist velocity) {
    Pair speed = pair_twist_dot(block_on(block, end), &velocity);
    speeds->all += speed;
    speeds->imposed += block_mover(block, end)->inverse_mass > 0 ? PAIR_ZERO : speed;
}

static Speeds speeds_of_movers(const Block *block) {
    Speeds speeds = {0};
    for (int end = 0; end < block_end_count(block); end++) {
        add_speed(&speeds, block, end, block_mover(block, end)->velocity);
    }
    return speeds;
}

/* `bodies` has the body of each of `movers`. */
static Speeds speeds_of_bodies(const mp_world *world, const Block *block, const Mover *movers,
                               const uint32_t *bodies, double time) {
    Speeds speeds = {0};
    for (int end = 0; end < block_end_count(block); end++) {
        const Body *body = &world->bodies.items[bodies[block_mover(block, end) - movers]];
        add_speed(&speeds, block, end, velocity_at(body, time));
    }
    return speeds;
}

static Pair falling_of(const mp_world *world, const Block *block) {
    const Solver *solver = &world->solver;
    Pair falling = PAIR_ZERO;
    for (int end = 0; end < block_end_count(block); end++) {
        const Body *body =
            &world->bodies
                 .items[solver->mover_bodies.items[block_mover(block, end) - solver->movers.items]];
        Twist acceleration = is_dynamic(body) ? outside_acceleration(world, body) : (Twist){0};
        falling += pair_twist_dot(block_on(block, end), &acceleration);
    }
    return falling;
}

bool linkages_open_accounts(mp_world *world) {
    const Solver *solver = &world->solver;
    Linkages *linkages = &world->solver.linkages;
    if (!ARRAY_RESERVE(&world->memory, linkages->accounts, linkages->blocks.count)) {
        return false;
    }
    for (uint32_t i = 0; i < linkages->blocks.count; i++) {
        linkages->accounts.items[i] =
            (Account){speeds_of_bodies(world, &linkages->blocks.items[i], solver->movers.items,
                                       solver->mover_bodies.items, 0),
                      .falling = falling_of(world, &linkages->blocks.items[i]),
                      .start_value = values_of(&linkages->rules.items[BLOCK_ROWS * i])};
    }
    return true;
}

/* A speed at the start of a substep, through its move, and at its end. */
typedef struct Passage {
    double start, move, end;
} Passage;

/* A pair of impulses is of the two halves of a substep. */
static double work_along(Pair impulses, Passage speed) {
    return (impulses[0] * (speed.start + speed.move) + impulses[1] * (speed.move + speed.end)) / 2;
}

/* One rule in one substep. */
typedef struct Deed {
    const Rule *rule;
    Pair impulses, values; /* the values are before and after the move */
    Passage speed;         /* at which the bodies move its measure */
    Passage target;        /* at which its length or rest takes that back */
} Deed;

/* A motor works, and so does a rule that follows its length, unless it is a rope that is fallen
 * into. */
static bool is_working(const Deed *deed, double reach) {
    const Rule *rule = deed->rule;
    if (rule->kind != RULE_HOLD) {
        return rule->role == ROLE_MOTOR;
    }
    bool is_jerked = is_one_sided(rule) && (deed->values[0] > ROUNDING * reach ||
                                            deed->speed.start < min_of(deed->target.start, 0));
    return deed->target.move != 0 && !is_jerked;
}

/* Whether its error is too large to be mended at once. That is work if the joint was made or set
 * so, and otherwise a part of the blow that strained it. */
static bool is_easing(const Deed *deed, const Joint *joint, double pace) {
    double speed = pace * (is_one_sided(deed->rule) ? min_of(deed->values[0], 0) : deed->values[0]);
    return deed->rule->kind == RULE_HOLD && speed * speed >= joint->slight;
}

/* A body falls at the speed of the move, but gains speed as if it fell at the mean of all three. In
 * a jolt those differ, by the jolt's doing. `fall` is the speed that a substep's free fall would
 * add. */
static double fall_in_jolt(const Deed *deed, Pair impulses, double fall) {
    static const double LEAST_JOLT = 0.01;
    bool gives = fabs(deed->speed.start) + fabs(deed->speed.move) > LEAST_JOLT * fabs(fall);
    return gives ? (impulses[1] - impulses[0]) * fall / 4 : 0;
}

/* What a spring pulls by its stretch is stored, and is neither work nor heat. */
static void account_for(const Deed *deed, const Joint *joint, const Solver *solver,
                        Account *account, int row) {
    const Rule *rule = deed->rule;
    Pair impulses = deed->impulses;
    if (rule->kind == RULE_SPRING) {
        Pair stretches = is_one_sided(rule) ? pair_min(deed->values, PAIR_ZERO) : deed->values;
        Pair pulls = stretches * (-rule->stiffness * solver->substep_seconds / 2);
        account->work[row] += pair_sum(pulls) * deed->target.move;
        impulses -= pulls;
    }
    double given = work_along(impulses, deed->speed) +
                   fall_in_jolt(deed, impulses, account->falling[row] * solver->substep_seconds);
    double work = rule->role == ROLE_LENGTH ? work_along(impulses, deed->target) : 0;
    bool eases = is_easing(deed, joint, solver->pace) && (joint->is_steered || !joint->has_settled);
    account->has_eased |= eases;
    work = eases || is_working(deed, joint->reach) ? given : work;
    account->work[row] += work;
    account->heat[row] += work - given;
}

static Account *account_of(const mp_world *world, const Block *block) {
    const Linkages *linkages = &world->solver.linkages;
    return &linkages->accounts.items[block - linkages->blocks.items];
}

static void account_for_block(const mp_world *world, const LinkedJoint *linked, int index,
                              const Steering steerings[2]) {
    const Solver *solver = &world->solver;
    const Block *block = &linked->blocks[index];
    const Rule *rules = &linked->rules[BLOCK_ROWS * index];
    Account *account = account_of(world, block);
    Speeds start = account->start;
    Speeds end = speeds_of_movers(block);
    Pair first = linked->histories[index].first_impulse;
    for (int row = 0; row < BLOCK_ROWS; row++) {
        const Rule *rule = &rules[row];
        double change = rule_to_come(rule, &steerings[0]) - rule_to_come(rule, &steerings[1]);
        Deed deed = {rule,
                     {first[row], block->impulse[row]},
                     {account->start_value[row], rule->measure.value},
                     {start.all[row],
                      (rule->measure.value - account->start_value[row] + change) * solver->pace,
                      end.all[row]},
                     {rule_lean(rule) * steerings[0].rate, change * solver->pace,
                      rule_lean(rule) * steerings[1].rate}};
        account_for(&deed, linked->joint, solver, account, row);
    }
    account->imposed_work -= first * start.imposed + block->impulse * end.imposed;
    account->start = end;
    account->start_value = values_of(rules);
}

void linkages_account_substep(mp_world *world) {
    const Solver *solver = &world->solver;
    for (uint32_t n = 0; n < solver->linkages.joints.count; n++) {
        const LinkedJoint *linked = &solver->linkages.joints.items[n];
        Steering steerings[2] = {0};
        for (int i = 0; linked->joint->is_steered && i < 2; i++) {
            steerings[i] = joint_steering(world, linked->joint,
                                          (solver->substep + i) * solver->substep_seconds);
        }
        for (int i = 0; i < linked->block_count && !linked->has_snapped; i++) {
            account_for_block(world, linked, i, steerings);
        }
    }
}

double linkages_close_account(mp_world *world, const LinkedJoint *linked) {
    double work = 0;
    bool has_eased = false;
    for (int i = 0; i < linked->block_count; i++) {
        const Account *account = account_of(world, &linked->blocks[i]);
        joint_count_energy(world, linked->joint, pair_sum(account->work), pair_sum(account->heat));
        world->ledger.work += pair_sum(account->imposed_work);
        work += pair_sum(account->work);
        has_eased |= account->has_eased;
    }
    linked->joint->has_settled |= !has_eased;
    return work;
}

void linkages_account_impact(mp_world *world, double time) {
    const ImpactGroup *group = &world->impacts.group;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        const BlockOrigin *origin = &group->origins.items[i];
        if (origin->kind != FROM_JOINT) {
            continue;
        }
        const Block *block = &group->blocks.items[i];
        Joint *joint = &world->joints.items[origin->item];
        Rule rules[MAX_RULES];
        joint_list_rules(world, joint, UNSHIFTED, rules);
        Speeds before =
            speeds_of_bodies(world, block, group->movers.items, group->bodies.items, time);
        Pair given = block->impulse * (before.all + block_speed(block)) / 2;
        world->ledger.work -= pair_sum(block->impulse * before.imposed);
        for (int row = 0; row < BLOCK_ROWS; row++) {
            const Rule *rule = &rules[origin->first_rule + row];
            bool works =
                rule->role == ROLE_MOTOR || (rule->role == ROLE_LENGTH && joint->is_steered);
            joint_count_energy(world, joint, works ? given[row] : 0, works ? 0 : -given[row]);
        }
    }
}
