/* What acts on a body from afar, besides its weight, for its free-body diagram. */
#ifndef MOONPHYS_RUN_APPLIED_H
#define MOONPHYS_RUN_APPLIED_H

#include "state.h"

typedef enum AppliedKind {
    APPLIED_FORCE,
    APPLIED_EVENT,
    APPLIED_DRAG,
    APPLIED_ATTRACTION
} AppliedKind;

typedef struct AppliedForce {
    AppliedKind kind;
    int source; /* the force or event; otherwise the body itself */
    Vec2 arm;   /* from the centre of mass to where it acts, in the world's axes */
    Vec2 force; /* over the last step. Drag includes linear damping */
} AppliedForce;

typedef void AppliedVisitor(void *context, const AppliedForce *force);

/* Of a dynamic body that is present and watched, in a run that makes figures. */
void applied_visit(Run *run, int body, AppliedVisitor *visit, void *context);

#endif
