#include "view.h"

#include "overhangs.h"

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
        scale = max_of(framing_scale(shown, room), least);
        least = round == 0 ? LEAST_SCALE_KEPT * scale : least;
    }
    return scale;
}

/* The point of the world at the middle of the stage, in frame 0. */
static Vec2 find_center(const Figure *figure, const Framing *framing, const Overhangs *overhangs,
                        Box room, double scale) {
    const SceneView *view = &figure->scene->view;
    if (view->has_center) {
        return view->center;
    }
    if (view->follow != SCENE_NONE) {
        return written_placement(figure, view->follow).position;
    }
    Box shown = overhangs_around(overhangs, framing->shown, scale);
    double spare = box_size(room).y - box_size(shown).y * scale;
    double drop = box_center(room).y - box_center(figure->stage).y;
    if (framing->stands_on_ground) {
        drop += spare * (spare > 0 ? SKY_SHARE - 0.5 : 0.5);
    }
    return vec_add(box_center(shown), (Vec2){0, drop / scale});
}

/* How far the window has moved when the followed body is at `position`. */
static Vec2 window_shift(const View *view, Vec2 position) {
    Vec2 metres = vec_sub(position, view->followed_start);
    return (Vec2){metres.x * view->scale, -metres.y * view->scale};
}

static void find_ever_seen(View *view, const Figure *figures, int count) {
    Box stage = figures->stage;
    view->ever_seen = stage;
    for (int i = 0; i < count; i++) {
        Box path = figures[i].survey->followed_path;
        if (!box_is_empty(path)) {
            Box ends = box_union(box_moved(stage, window_shift(view, path.low)),
                                 box_moved(stage, window_shift(view, path.high)));
            view->ever_seen = box_union(view->ever_seen, ends);
        }
    }
}

View view_fit(const Figure *figures, int count, const Framing *framing, double headroom) {
    const Figure *figure = figures; /* the runs share their [view] */
    Vec2 size = box_size(figure->stage);
    Box room = box_grown(figure->stage, -MARGIN * min_of(size.x, size.y));
    room.low.y = clamp(headroom + room.low.y / 2, room.low.y, size.y / 2);
    room.high.y -= figure->scene->view.grid ? min_of(GRID_FOOTROOM, size.y / 8) : 0;
    Overhangs overhangs = {0};
    double bare_scale = fit_scale(figure, framing, &overhangs, box_size(room));
    for (int i = 0; i < count; i++) {
        overhangs_add(&overhangs, &figures[i], framing->shown, bare_scale);
    }
    View view = {.scale = fit_scale(figure, framing, &overhangs, box_size(room)),
                 .followed_start = written_placement(figure, figure->scene->view.follow).position};
    Vec2 center = find_center(figure, framing, &overhangs, room, view.scale);
    view.origin = vec_advance(center, (Vec2){-size.x, size.y}, 0.5 / view.scale);
    find_ever_seen(&view, figures, count);
    return view;
}

Camera camera_create(const Figure *figure, const View *view, Node *stage) {
    Camera camera = {figure, view, .window = figure->stage};
    if (figure->scene->view.follow != SCENE_NONE) {
        camera.shift = figure_drive_position(figure, stage);
    }
    return camera;
}

void camera_add_frame(Camera *camera, const Frame *frame) {
    if (!camera->shift) {
        return;
    }
    const Figure *figure = camera->figure;
    const FrameBody *followed = &frame->bodies[figure->scene->view.follow];
    if (followed->present) {
        camera->window = box_moved(figure->stage, window_shift(camera->view, followed->position));
    }
    drive_add_point(camera->shift, frame->index, vec_negate(camera->window.low));
}
