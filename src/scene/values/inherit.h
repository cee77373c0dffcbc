/* Which entries a section ends up with: defaults, then `like`, then its own, then flags. */
#ifndef MOONPHYS_SCENE_INHERIT_H
#define MOONPHYS_SCENE_INHERIT_H

#include "loader.h"

/* Fills an array that has a place for every key. */
void gather_entries(Loader *loader, Section *section, Entry *entries[KEY_UNKNOWN]);

/* The outlines that all the geometry keys among the entries allow; all bits if there are none. */
unsigned possible_outlines(Entry *const entries[KEY_UNKNOWN]);

#endif
