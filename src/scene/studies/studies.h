/* Turns [solve] and [sweep] into the description. */
#ifndef MOONPHYS_SCENE_STUDY_SECTIONS_H
#define MOONPHYS_SCENE_STUDY_SECTIONS_H

#include "values/fields.h"

#endif
