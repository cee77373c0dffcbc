/* Says what to write instead of a key that its section does not have. */
#ifndef MOONPHYS_SCENE_KEY_HINTS_H
#define MOONPHYS_SCENE_KEY_HINTS_H

#include "loader.h"

void report_unknown_key(Loader *loader, Kind kind, Span name);

#endif
