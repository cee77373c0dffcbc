/* The energy of a body and of the world: motion, spin, height, springs and attraction. */
#ifndef MOONPHYS_RUN_ENERGY_H
#define MOONPHYS_RUN_ENERGY_H

#include "state.h"

bool energy_start(Run *run);

double kinetic_energy(const mp_body_state *state);

/* What two bodies store between them is shared in inverse proportion to their masses, as their
 * kinetic energy is about their common centre. So the bodies' energies add up to the world's, and
 * a planet, or a mass on a spring, keeps its own. */
double body_potential_energy(Run *run, int body);

double world_kinetic_energy(Run *run);
double world_potential_energy(Run *run);

/* The pull of all the other bodies, as they stand. */
Vec2 attraction_on(Run *run, int body);

/* Around whatever the run itself does to the world between steps. No time passes in that, so all
 * the energy that it adds is its work. */
double ledger_before_act(Run *run);
void ledger_after_act(Run *run, double energy_before);

mp_ledger world_ledger(const Run *run);

#endif
