/* Orders contacts so that those in a run share no dynamic body, and can be solved side by side. The
 * order is the same for any vector width. */
#ifndef MOONPHYS_COLOURING_H
#define MOONPHYS_COLOURING_H

#include <moonphys/moonphys.h>

/* Runs are padded to a multiple of this, which no kernel's width exceeds. */
enum { MAX_LANES = 4 };

/* Fills the solver's `order` with the links of one level, padded with NONE. Within a padded group
 * all are of one kind. */
bool colour_links(mp_world *world, unsigned level);

#endif
