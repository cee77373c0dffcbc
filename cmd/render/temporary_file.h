/* The files that the command makes for a while. A signal that ends the command removes them.
 * Failures leave their cause in errno. */
#ifndef MOONPHYS_COMMAND_TEMPORARY_FILE_H
#define MOONPHYS_COMMAND_TEMPORARY_FILE_H

#include "messages.h"

#include <stdbool.h>

/* There is at most one of each at a time. */
typedef enum Temporary {
    TEMPORARY_OUTPUT,
    TEMPORARY_FRAMES,
    TEMPORARY_PALETTE,
    TEMPORARY_VIDEO,
    TEMPORARY_COUNT
} Temporary;

/* Makes it in $TMPDIR, or /tmp. Returns its descriptor, or -1. */
int temporary_file_create(Temporary file);

/* Likewise beside `target`, with the target's owner and permissions if that exists. */
int temporary_file_create_beside(Temporary file, const char *target);

const char *temporary_file_path(Temporary file);

bool temporary_file_replace(Temporary file, const char *target);

/* Does nothing if there is none. */
void temporary_file_remove(Temporary file);

/* Of one in $TMPDIR. */
Status complain_of_temporary_file(int error);

/* The length of a path up to and including its last slash. */
int directory_length(const char *path);

#endif
