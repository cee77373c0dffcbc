/* The named numbers of [params], which may use one another in any order. */
#ifndef MOONPHYS_SCENE_PARAMS_H
#define MOONPHYS_SCENE_PARAMS_H

#include "values/reading.h"

/* Fails if the entry's name cannot be a param's. */
bool params_add(Loader *loader, Entry *entry);

/* NULL if there is no such param. */
Entry *params_entry(const Loader *loader, Span name);

void params_report_unknown(Loader *loader, Span name);

bool params_read(Reading *reading, Span name, Term *term);

/* Works out every param, so that an unused one is checked too. */
void params_check(Loader *loader);

#endif
