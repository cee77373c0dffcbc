/* Static friction. A contact that has it is given one coefficient or the other for each stride. */
#ifndef MOONPHYS_BREAKAWAY_H
#define MOONPHYS_BREAKAWAY_H

#include <moonphys/moonphys.h>

void contacts_choose_friction(mp_world *world);

#endif
