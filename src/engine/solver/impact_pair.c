/* Two bodies that meet at one point, exactly, by William Stronge's law: they give back the square
 * of the restitution times the work that squeezed them. Friction acts all the while (after Edward
 * Routh), so the speeds are straight lines in the normal impulse, with a corner where the slip
 * stops.
 */
#include "solver/impacts.h"

typedef struct Blow {
    double normal, mutual, tangent; /* changes of speed for unit impulses */
    double opening, slip;
    double pressing, rubbing; /* the impulses so far */
    double stored;            /* energy that is yet to be given back */
} Blow;

/* Follows the blow until the slip stops, with friction at `share` of the normal impulse. Returns
 * whether the bodies part first. */
static bool follow(Blow *blow, double share, double restitution, bool slip_may_stop) {
    double lifting = blow->normal + blow->mutual * share;
    double slipping = blow->mutual + blow->tangent * share;
    double left = slip_may_stop && blow->slip * slipping < 0 ? -blow->slip / slipping : INFINITY;

    double squeeze = lifting > 0 ? min_of(max_of(-blow->opening / lifting, 0), left) : left;
    blow->stored -= restitution * restitution * squeeze * (blow->opening + lifting * squeeze / 2);
    blow->opening += lifting * squeeze;
    left -= squeeze;

    double release = 0;
    if (left > 0) {
        double parting =
            sqrt(max_of(blow->opening * blow->opening + 2 * lifting * blow->stored, 0));
        release = min_of((parting - blow->opening) / lifting, left);
        blow->stored -= release * (blow->opening + lifting * release / 2);
        blow->opening += lifting * release;
    }
    blow->pressing += squeeze + release;
    blow->rubbing += share * (squeeze + release);
    return release < left;
}

void impact_solve_pair(Block *pressing, int row, Block *rubbing, double friction,
                       double restitution) {
    Blow blow = {.normal = pressing->response[row],
                 .opening = min_of(block_residual(pressing)[row], 0)};
    if (rubbing) {
        blow.tangent = rubbing->response[0];
        blow.slip = block_residual(rubbing)[0];
        for (int side = 0; side < SIDES; side++) {
            blow.mutual += pressing->on[side].angular[row] * rubbing->on[side].angular[0] *
                           pressing->movers[side]->inverse_inertia;
        }
    }
    if (blow.slip == 0 || !follow(&blow, blow.slip > 0 ? -friction : friction, restitution, true)) {
        /* It sticks if friction can hold it, and otherwise slips the way that it is driven. */
        double sticking = rubbing ? clamp(-blow.mutual / blow.tangent, -friction, friction) : 0;
        follow(&blow, sticking, restitution, false);
    }
    block_set_impulse(pressing, row == 0 ? (Pair){blow.pressing, 0} : (Pair){0, blow.pressing});
    if (rubbing) {
        block_set_impulse(rubbing, (Pair){blow.rubbing, 0});
    }
}
