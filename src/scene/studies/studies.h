/* Turns [solve], [sweep] and --sweep into the description. */
#ifndef MOONPHYS_SCENE_STUDY_SECTIONS_H
#define MOONPHYS_SCENE_STUDY_SECTIONS_H

#include "values/fields.h"

/* ---- study.c ---- */
/* After all the passes. */
void build_study(Loader *loader, const SceneInput *input);

/* Of two keys that are ways to say one thing, drops the one that is overridden, or else fails. */
void field_choose(Fields *fields, Key one, Key other);

/* ---- solves.c ---- */
SceneSolve read_solve(Fields *fields, const Entry *param);

/* ---- sweeps.c ---- */
SceneSweep read_sweep(Fields *fields);

/* One --sweep. */
typedef struct SweepFlag {
    Span name;    /* of a param, or NAME.KEY; empty after an error */
    Entry values; /* not yet read */
} SweepFlag;

SweepFlag split_sweep_flag(Loader *loader, const char *text);
void read_flag_values(Loader *loader, SweepFlag *flag, SceneSweep *sweep);

/* ---- Elsewhere ---- */
/* In values/params.c: gives a param this value whatever is written. False if there is none. */
bool params_pin(Loader *loader, Span name, double value);

/* In syntax/flags.c: the section that a flag names, or after an error NULL. */
Section *flag_section(Loader *loader, Span name);

#endif
