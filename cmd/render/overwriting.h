/* Keeps a result from taking the place of an input, or of any scene. */
#ifndef MOONPHYS_COMMAND_OVERWRITING_H
#define MOONPHYS_COMMAND_OVERWRITING_H

#include "options.h"

/* Complains if it would. */
Status refuse_overwriting(const Options *options);

#endif
