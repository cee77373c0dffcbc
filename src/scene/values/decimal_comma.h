/* Finds commas that were, or may have been, meant as decimal points or to mark thousands. */
#ifndef MOONPHYS_SCENE_DECIMAL_COMMA_H
#define MOONPHYS_SCENE_DECIMAL_COMMA_H

#include "values/number_list.h"

/* Fails if the list could be misread. `fits` says whether it has a count that its key takes. */
bool check_decimal_commas(Reading *reading, Numbers numbers, Notation notation, bool fits);

#endif
