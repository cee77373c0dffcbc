#ifndef MOONPHYS_STUDY_RUNS_H
#define MOONPHYS_STUDY_RUNS_H

#include <study/study.h>

/* A frame whose columns are as they will be at the end, from no more steps than that takes. NULL if
 * the run failed. */
const Frame *run_until_known(Run *run, const Description *scene, SceneRange columns);

#endif
