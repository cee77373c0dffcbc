#ifndef MOONPHYS_RENDER_SCRATCH_FILE_H
#define MOONPHYS_RENDER_SCRATCH_FILE_H

#include <stdio.h>

/* $TMPDIR, or /tmp. */
const char *scratch_directory(void);

/* Opens a file there that has no name, so that nothing is left behind however the program ends.
 * On failure it returns NULL and sets errno. */
FILE *scratch_file_open(void);

#endif
