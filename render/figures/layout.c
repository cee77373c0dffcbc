#include "layout.h"

#include "support/rounding.h"

/* Lettering and lines are sized for a picture like this, and grow with a larger one. */
#define USUAL_WIDTH 960.0
#define USUAL_HEIGHT 540.0
#define ZOOM_STEP 0.125

/* Plots need their room, so in a small picture they shrink until their ticks are 11 pixels. */
#define LEAST_WIDTH_FOR_PLOTS 640.0
#define LEAST_ZOOM 0.8

/* The plots' share of the picture: beside the stage, beneath it, and when they are many. */
#define PLOTS_BESIDE 0.42
#define PLOTS_BENEATH 0.38
#define MANY_PLOTS 3
#define MANY_PLOTS_SHARE 0.56

/* Plots go beside the stage only in a picture at least this much wider than it is tall. */
#define LANDSCAPE 1.25

/* Plots beneath the stage are squat, so they go there only to enlarge the scene by this much. */
#define BENEATH_MUST_GAIN 1.3

#define PANEL_GAP 10.0

/* A panel is this much taller than its action, for its name and its arrows, and at least as tall as
 * the second share of its width. More would be blank. */
#define PANEL_HEADROOM 150.0
#define LEAST_PANEL_HEIGHT 0.5

/* Panels read best in a row, so another row must enlarge them by this much. */
#define ROWS_MUST_GAIN 1.15

static double zoom_of(const Description *scene) {
    const SceneView *view = &scene->view;
    if (scene->plot_count > 0 && view->pixel_width < LEAST_WIDTH_FOR_PLOTS &&
        view->pixel_height < USUAL_HEIGHT * LEAST_ZOOM) {
        return LEAST_ZOOM;
    }
    double zoom = min_of(view->pixel_width / USUAL_WIDTH, view->pixel_height / USUAL_HEIGHT);
    return max_of(floor(zoom / ZOOM_STEP) * ZOOM_STEP, 1);
}

static double rows_of(const Layout *layout) {
    return whole_above((double)layout->panel_count / layout->columns);
}

static Vec2 cell_of(const Layout *layout) {
    Vec2 room = box_size(layout->scene);
    if (layout->panel_count == 1) {
        return room;
    }
    return (Vec2){
        max_of(floor((room.x - PANEL_GAP) / layout->columns - PANEL_GAP), 1),
        max_of(floor((room.y - layout->heading - PANEL_GAP) / rows_of(layout) - PANEL_GAP), 1)};
}

/* Chooses the columns for the layout's scene, and returns the scale that they allow, less the
 * share of any empty cells. */
static double arrange(Layout *layout, const Framing *framing) {
    double best = 0;
    Layout trial = *layout;
    for (int rows = 1; rows <= layout->panel_count; rows++) {
        trial.columns = (layout->panel_count + rows - 1) / rows;
        trial.stage = cell_of(&trial);
        double name = layout->panel_count > 1 ? min_of(PANEL_HEADROOM / 4, trial.stage.y / 2) : 0;
        double scale = framing_scale(framing->shown, (Vec2){trial.stage.x, trial.stage.y - name});
        scale *= layout->panel_count / (trial.columns * rows_of(&trial));
        if (scale > best * ROWS_MUST_GAIN) {
            best = scale;
            *layout = trial;
        }
    }
    return best;
}

Layout layout_choose(const Figure *figure, const Framing *framing) {
    const Description *scene = figure->scene;
    double zoom = zoom_of(scene);
    Vec2 size = {scene->view.pixel_width / zoom, scene->view.pixel_height / zoom};
    Layout above = {
        size, zoom, {{0, 0}, size}, EMPTY_BOX, .panel_count = figure->album->panel_count};
    if (scene->plot_count == 0) {
        arrange(&above, framing);
        return above;
    }
    Layout beside = above;
    bool many = scene->plot_count > MANY_PLOTS;
    beside.scene.high.x = floor(size.x * (1 - (many ? MANY_PLOTS_SHARE : PLOTS_BESIDE)));
    above.scene.high.y = floor(size.y * (1 - (many ? MANY_PLOTS_SHARE : PLOTS_BENEATH)));
    beside.plots = (Box){{beside.scene.high.x, 0}, size};
    above.plots = (Box){{0, above.scene.high.y}, size};
    bool gains = arrange(&above, framing) > BENEATH_MUST_GAIN * arrange(&beside, framing);
    bool wants_width = scene->view.width > 0 || scene->view.follow != SCENE_NONE || gains;
    return wants_width || size.x < LANDSCAPE * size.y ? above : beside;
}

void layout_make_room(Layout *layout, const Figure *figure, const Framing *framing,
                      double heading) {
    layout->heading = min_of(whole_above(heading), box_size(layout->scene).y / 2);
    arrange(layout, framing);
    double scale = framing_scale(framing->shown, layout->stage);
    if (figure->scene->view.width == 0) {
        double needed = box_size(framing->shown).y * scale + PANEL_HEADROOM;
        layout->stage.y =
            floor(min_of(layout->stage.y, max_of(needed, LEAST_PANEL_HEIGHT * layout->stage.x)));
    }
}

double layout_top(const Layout *layout) {
    double height = layout->heading + PANEL_GAP + rows_of(layout) * (layout->stage.y + PANEL_GAP);
    return floor((box_size(layout->scene).y - height) / 2);
}

Vec2 layout_panel(const Layout *layout, int panel) {
    int row = panel / layout->columns;
    return (Vec2){PANEL_GAP + panel % layout->columns * (layout->stage.x + PANEL_GAP),
                  layout_top(layout) + layout->heading + PANEL_GAP +
                      row * (layout->stage.y + PANEL_GAP)};
}
