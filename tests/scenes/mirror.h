/* A scene as seen in a mirror along x = 0. */
#ifndef MOONPHYS_TESTS_MIRROR_H
#define MOONPHYS_TESTS_MIRROR_H

#include <scene/description.h>

/* The conditions of `when` are left as they are. The rest of the description is borrowed. */
Description mirror_create(const Description *scene);
void mirror_free(Description *mirror);

#endif
