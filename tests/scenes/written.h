/* Runs a whole scene to its end, with its ledger beside it. */
#ifndef MOONPHYS_TESTS_WRITTEN_H
#define MOONPHYS_TESTS_WRITTEN_H

#include "checks.h"

typedef struct Outcome {
    double drift; /* of energy + heat - work, as a share of the most energy that changed its form */
    double heat;
    int expectations, met;
    int shortcuts;
} Outcome;

Outcome run_text(const char *name, const char *text);
Outcome run_file(const char *path);

#endif
