/* The one file that is written under a temporary name and then put in another's place. A signal
 * that ends the command removes it. Failures leave their cause in errno. */
#ifndef MOONPHYS_COMMAND_TEMPORARY_FILE_H
#define MOONPHYS_COMMAND_TEMPORARY_FILE_H

#include <stdbool.h>

/* Makes it beside `target`, with the target's owner and permissions if that exists. Returns its
 * descriptor, or -1. */
int temporary_file_create(const char *target);

bool temporary_file_replace(const char *target);

/* Does nothing once it has replaced its target. */
void temporary_file_remove(void);

/* The length of a path up to and including its last slash. */
int directory_length(const char *path);

#endif
