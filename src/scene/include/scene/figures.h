/* How a scene asks to be shown: its view, texts and plots. */
#ifndef MOONPHYS_SCENE_FIGURES_H
#define MOONPHYS_SCENE_FIGURES_H

#include <scene/values.h>

typedef enum SceneArrow {
    SCENE_ARROW_VELOCITY = 1,
    SCENE_ARROW_ACCELERATION = 2,
    SCENE_ARROW_FORCES = 4
} SceneArrow;

typedef struct SceneLooks {
    SceneColor color;
    bool visible;
    const char *label; /* NULL if none */
    double trail;      /* seconds; 0 for none, SCENE_FOREVER for all */
    double strobe;     /* seconds between ghosts; 0 for none */
    unsigned arrows;   /* SceneArrow bits */
} SceneLooks;

typedef enum SceneTheme { SCENE_THEME_AUTO, SCENE_THEME_LIGHT, SCENE_THEME_DARK } SceneTheme;

typedef struct SceneView {
    int pixel_width, pixel_height;
    bool has_center;
    mp_vec2 center;
    double width; /* metres; 0 fits the action */
    int follow;   /* a body, or SCENE_NONE */
    SceneTheme theme;
    SceneColor background;
    bool grid;
    double speed;
    bool loop, autoplay, controls;
} SceneView;

typedef struct SceneText {
    const char *name;
    const char *text;
    bool has_position; /* without one it is a caption, which the renderer places */
    mp_vec2 position;  /* in the world */
    SceneColor color;
    double appear, vanish;
} SceneText;

typedef struct SceneAxis {
    const char *label; /* NULL if none */
    bool has_range;
    double low, high;
} SceneAxis;

typedef struct ScenePlot {
    const char *name;
    const char *title;         /* NULL if none */
    int x;                     /* a quantity */
    SceneRange y;              /* quantities; at least one */
    const char *const *labels; /* one for each y, or NULL */
    SceneAxis x_axis, y_axis;
} ScenePlot;

typedef struct SceneMarks {
    int count;
} SceneMarks;

#endif
