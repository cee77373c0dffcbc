/* A checked scene as plain data, with copies, chains, names and arithmetic all resolved.
 *
 * Units are SI and radians, except where a number is compared with a quantity. Records refer to one
 * another by index into the arrays of Description, so it can be written out as C tables. Text is
 * terminated UTF-8 without control characters. `line` counts from 1, and is 0 for what was not in
 * the file. */
#ifndef MOONPHYS_SCENE_DESCRIPTION_H
#define MOONPHYS_SCENE_DESCRIPTION_H

#include <scene/figures.h>
#include <scene/joints.h>
#include <scene/parts.h>
#include <scene/script.h>
#include <scene/study.h>

typedef struct SceneWorld {
    mp_vec2 gravity; /* at the start, or 0 if that cannot be known beforehand */
    SceneLiveVector live_gravity;
    double attraction;
    bool sleep;
    double rate; /* this and the next two are 0 for auto */
    int substeps, iterations;
    int line;
} SceneWorld;

typedef struct Description {
    const char *file_name;
    const char *title;   /* NULL if none */
    const char *summary; /* the `description` key; NULL if none */
    int frames;          /* advances: the run holds the snapshots 0 to `frames` */
    int fps;             /* frames in a second of the replay */
    double frame_rate;   /* frames in a second of the scene: `fps`, unless `plays_in` is given */
    double stretched_duration; /* the duration if that is, and otherwise 0 */
    SceneWorld world;
    SceneView view;
    SceneMarks marks;
    SceneStudy study;

    /* Each array is in the order written. */
    const SceneGroup *groups;
    const SceneBody *bodies;
    const SceneShape *shapes;
    const mp_vec2 *points;
    const SceneJoint *joints;
    const SceneQuantity *quantities;
    const FormulaNode *nodes; /* of all formulas; a name in them is the index of a quantity */
    const SceneEvent *events;
    const SceneForce *forces;
    const ScenePush *pushes;
    const SceneNamedPoint *named_points;
    const SceneExpectation *expectations;
    const SceneMeasure *measures;
    const int *measure_order; /* their indices, each after those that it names */
    const SceneText *texts;
    const ScenePlot *plots;
    int group_count, body_count, shape_count, point_count, joint_count, quantity_count;
    int node_count, event_count, expectation_count, measure_count, text_count, plot_count;
    int force_count, push_count, named_point_count;
} Description;

#endif
