#include "view.h"

#include "overhangs.h"

/* The share of the picture that plots take: beside the stage, beneath it, and when they are many.
 */
#define PLOTS_BESIDE 0.42
#define PLOTS_BENEATH 0.38
#define MANY_PLOTS 3
#define MANY_PLOTS_SHARE 0.56

/* Plots go beside the stage only in a picture at least this much wider than it is tall. */
#define LANDSCAPE 1.25

/* Plots beneath the stage are squat, so they go there only to enlarge the scene by this much. */
#define BENEATH_MUST_GAIN 1.3

/* The margin around the action, as a share of the stage's shorter side. */
#define MARGIN 0.06

/* For the coordinates and the scale bar. */
#define GRID_FOOTROOM 16.0

/* Of the spare height over ground, the share that goes above the action. */
#define SKY_SHARE 0.72

/* Room for lettering and arrows is in pixels, so its size in metres depends on the scale that it
 * helps to decide. A few rounds settle that. It never takes more than this share of the scale. */
#define FITTING_ROUNDS 8
#define LEAST_SCALE_KEPT 0.4

static double scale_to_fit(Box shown, Vec2 room) {
    Vec2 size = box_size(shown);
    double metres_a_pixel = max_of(size.x / room.x, size.y / room.y);
    return metres_a_pixel > 0 && isfinite(metres_a_pixel) ? 1 / metres_a_pixel : 1;
}

void view_lay_out(Figure *figure, const Framing *framing, Vec2 size) {
    const Description *scene = figure->scene;
    figure->stage = (Box){{0, 0}, size};
    figure->plots = EMPTY_BOX;
    if (scene->plot_count == 0) {
        return;
    }
    bool many = scene->plot_count > MANY_PLOTS;
    Vec2 beside = {floor(size.x * (1 - (many ? MANY_PLOTS_SHARE : PLOTS_BESIDE))), size.y};
    Vec2 above = {size.x, floor(size.y * (1 - (many ? MANY_PLOTS_SHARE : PLOTS_BENEATH)))};
    bool wants_width = scene->view.width > 0 || scene->view.follow != SCENE_NONE ||
                       scale_to_fit(framing->shown, above) >
                           BENEATH_MUST_GAIN * scale_to_fit(framing->shown, beside);
    if (wants_width || size.x < LANDSCAPE * size.y) {
        figure->stage.high = above;
        figure->plots = (Box){{0, above.y}, size};
    } else {
        figure->stage.high = beside;
        figure->plots = (Box){{beside.x, 0}, size};
    }
}

static Box mirrored_about(Box box, Vec2 center) {
    Vec2 twice = vec_scale(center, 2);
    return box_union(box, (Box){vec_sub(twice, box.high), vec_sub(twice, box.low)});
}

static double fit_scale(const Figure *figure, const Framing *framing, const Overhangs *overhangs,
                        Vec2 room) {
    const SceneView *view = &figure->scene->view;
    if (view->width > 0) {
        return figure->stage.high.x / view->width;
    }
    double scale = INFINITY;
    double least = 0;
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        Box shown = overhangs_around(overhangs, framing->shown, scale);
        if (view->has_center && view->follow == SCENE_NONE) {
            shown = mirrored_about(shown, view->center);
        }
        scale = max_of(scale_to_fit(shown, room), least);
        least = round == 0 ? LEAST_SCALE_KEPT * scale : least;
    }
    return scale;
}

/* The point of the world at the middle of the stage, in frame 0. */
static Vec2 find_center(const Figure *figure, const Framing *framing, const Overhangs *overhangs,
                        Box room) {
    const SceneView *view = &figure->scene->view;
    if (view->has_center) {
        return view->center;
    }
    if (view->follow != SCENE_NONE) {
        return placement_as_written(figure->scene, figure->cast, view->follow).position;
    }
    double scale = figure->drawing->scale;
    Box shown = overhangs_around(overhangs, framing->shown, scale);
    double spare = box_size(room).y - box_size(shown).y * scale;
    double drop = box_center(room).y - box_center(figure->stage).y;
    if (framing->stands_on_ground) {
        drop += spare * (spare > 0 ? SKY_SHARE - 0.5 : 0.5);
    }
    return vec_add(box_center(shown), (Vec2){0, drop / scale});
}

/* How far the window has moved when the followed body is at `position`. */
static Vec2 window_shift(const Figure *figure, Vec2 position) {
    int followed = figure->scene->view.follow;
    Vec2 start = placement_as_written(figure->scene, figure->cast, followed).position;
    return offset_to_stage(figure, vec_sub(position, start));
}

void view_fit(Figure *figure, const Framing *framing, Spool *spool, double headroom) {
    Vec2 size = box_size(figure->stage);
    Box room = box_grown(figure->stage, -MARGIN * min_of(size.x, size.y));
    room.low.y = clamp(headroom + room.low.y / 2, room.low.y, size.y / 2);
    room.high.y -= figure->scene->view.grid ? min_of(GRID_FOOTROOM, size.y / 8) : 0;
    double bare_scale = fit_scale(figure, framing, &(Overhangs){0}, box_size(room));
    Overhangs overhangs = overhangs_find(figure, spool, framing->shown, bare_scale);
    Drawing *drawing = figure->drawing;
    drawing->scale = fit_scale(figure, framing, &overhangs, box_size(room));
    Vec2 to_corner = vec_scale((Vec2){-size.x, size.y}, 0.5 / drawing->scale);
    drawing->origin = vec_add(find_center(figure, framing, &overhangs, room), to_corner);

    drawing->stage_size = size;
    figure->window = figure->stage;
    figure->ever_seen = figure->stage;
    Box path = figure->survey->followed_path;
    if (!box_is_empty(path)) {
        Box one_end = box_moved(figure->stage, window_shift(figure, path.low));
        Box other_end = box_moved(figure->stage, window_shift(figure, path.high));
        figure->ever_seen = box_union(figure->stage, box_union(one_end, other_end));
    }
}

Camera camera_create(Figure *figure, Node *stage) {
    Camera camera = {.figure = figure};
    if (figure->scene->view.follow != SCENE_NONE) {
        camera.shift = figure_drive_position(figure, stage);
    }
    return camera;
}

void camera_add_frame(Camera *camera, const Frame *frame) {
    if (!camera->shift) {
        return;
    }
    Figure *figure = camera->figure;
    const FrameBody *followed = &frame->bodies[figure->scene->view.follow];
    if (followed->present) {
        figure->window = box_moved(figure->stage, window_shift(figure, followed->position));
    }
    drive_add_point(camera->shift, frame->index, vec_negate(figure->window.low));
}
