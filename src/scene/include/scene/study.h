/* What a scene asks of many runs. */
#ifndef MOONPHYS_SCENE_STUDY_H
#define MOONPHYS_SCENE_STUDY_H

#include <scene/values.h>

typedef struct SceneStudy {
    int solve_count, sweep_count;
} SceneStudy;

#endif
