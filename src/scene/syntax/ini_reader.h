/* The lines of a scene file, through inih, to sections and entries. */
#ifndef MOONPHYS_SCENE_INI_READER_H
#define MOONPHYS_SCENE_INI_READER_H

#include "loader.h"

void read_ini(Loader *loader, Origin *file);

#endif
