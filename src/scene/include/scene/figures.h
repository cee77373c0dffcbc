/* How a scene asks to be shown: its view, texts, marks and plots. */
#ifndef MOONPHYS_SCENE_FIGURES_H
#define MOONPHYS_SCENE_FIGURES_H

#include <scene/values.h>

typedef enum SceneArrow {
    SCENE_ARROW_VELOCITY = 1,
    SCENE_ARROW_ACCELERATION = 2,
    SCENE_ARROW_FORCES = 4,
    SCENE_ARROW_NET = 8,
    SCENE_ARROW_MOMENTUM = 16,
    SCENE_ARROW_COMPONENTS = 32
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

typedef enum SceneFrame {
    SCENE_FRAME_WORLD,
    SCENE_FRAME_CENTER_OF_MASS,
    SCENE_FRAME_BODY
} SceneFrame;

typedef struct SceneView {
    int pixel_width, pixel_height;
    bool has_center;
    mp_vec2 center;
    double width; /* metres; 0 fits the action */
    int follow;   /* a body, or SCENE_NONE */
    SceneFrame frame;
    int frame_body;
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

typedef enum ScenePlotType { SCENE_PLOT_LINE, SCENE_PLOT_BARS, SCENE_PLOT_HISTOGRAM } ScenePlotType;

typedef struct ScenePlot {
    const char *name;
    const char *title;         /* NULL if none */
    int x;                     /* a quantity */
    SceneRange y;              /* quantities; at least one. A histogram has one for each copy */
    const char *const *labels; /* one for each y, or NULL */
    SceneAxis x_axis, y_axis;
    ScenePlotType type;
    int bins; /* 0 leaves the choice to the renderer */
} ScenePlot;

typedef enum ScenePlaceKind {
    SCENE_PLACE_NONE,
    SCENE_PLACE_GIVEN,
    SCENE_PLACE_BODY,
    SCENE_PLACE_POINT,
    SCENE_PLACE_DIRECTION /* from an angle's centre; `at.x` holds it */
} ScenePlaceKind;

typedef struct ScenePlace {
    ScenePlaceKind kind;
    int index;          /* of the body or the point */
    SceneLiveVector at; /* its formulas are indices into the marks' `sampled` */
} ScenePlace;

typedef enum SceneMarkKind {
    SCENE_MARK_LINE,
    SCENE_MARK_ARROW,
    SCENE_MARK_DIMENSION,
    SCENE_MARK_ANGLE
} SceneMarkKind;

enum { SCENE_FROM, SCENE_TO, SCENE_CENTER, SCENE_MARK_PLACES };

typedef struct SceneMark {
    const char *name;
    SceneMarkKind kind;
    ScenePlace places[SCENE_MARK_PLACES];
    const char *label; /* NULL if none */
    SceneColor color;
    bool is_dashed;
    double appear, vanish;
} SceneMark;

typedef struct SceneMarks {
    const SceneMark *items;
    const int *sampled; /* the quantities that marks and live text follow */
    int count, sampled_count;
} SceneMarks;

/* In a label or a text, a live number is this byte and then its index in `sampled`, six bits a
 * byte. Those look like the rest of one UTF-8 character, so nothing counts or parts them. */
#define SCENE_READOUT '\x01'
enum { SCENE_READOUT_LENGTH = 5, READOUT_BITS = 6, READOUT_BYTE = 0x80 };

static inline void readout_write(char *readout, int index) {
    readout[0] = SCENE_READOUT;
    for (int i = SCENE_READOUT_LENGTH - 1; i > 0; i--, index >>= READOUT_BITS) {
        readout[i] = (char)(READOUT_BYTE + index % (1 << READOUT_BITS));
    }
}

static inline int readout_index(const char *readout) {
    int index = 0;
    for (int i = 1; i < SCENE_READOUT_LENGTH; i++) {
        index = (index << READOUT_BITS) + (unsigned char)readout[i] - READOUT_BYTE;
    }
    return index;
}

#endif
