/* A description as text with exact numbers, so that two can be compared. */
#ifndef MOONPHYS_TESTS_LISTING_H
#define MOONPHYS_TESTS_LISTING_H

#include <scene/description.h>

/* Leaves out line numbers and the source. The caller frees it. */
char *list_description(const Description *scene);

#endif
