/* Bounds the work on impacts, for each island by itself.
 *
 * Work is counted in pairs collided. An island runs up a debt, which its root body holds, and pays
 * some off in each stride. Past one debt its groups are cut short; past another, which the cheap
 * impacts of a few bodies add to, those are left dead. */
#ifndef MOONPHYS_IMPACT_BUDGET_H
#define MOONPHYS_IMPACT_BUDGET_H

#include "bodies/body.h"
#include "collision/contact.h"

bool impact_budget_is_spent(const mp_world *world, uint32_t body, DebtKind kind);

/* The work that both bodies' islands can still afford; 0 or less if none. */
double impact_budget_left(const mp_world *world, const Contact *contact, DebtKind kind);

/* To every island that has a body in the group that is gathered. */
void impact_budget_charge(mp_world *world, DebtKind kind, double work);

/* Hands debts on to the islands that the bodies are now in, which then pay. Islands that merge owe
 * the most that either did, and a part that breaks away owes its share. */
void impact_budget_carry_over(mp_world *world);

#endif
