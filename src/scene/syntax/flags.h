/* Keys that come from the command line. */
#ifndef MOONPHYS_SCENE_FLAGS_H
#define MOONPHYS_SCENE_FLAGS_H

#include "loader.h"

/* Puts --set, --duration, --frames and --fps in place of what the file says. */
void apply_flags(Loader *loader, const SceneInput *input);

/* An entry that is in no section, and holds a flag's value. NULL after an error. */
Entry *flag_entry(Loader *loader, Key key, const char *flag, const char *text);

#endif
