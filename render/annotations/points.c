#include "points.h"

#define RIM_WIDTH 1.5

void point_write_dot(Text *path, Vec2 center) {
    TEXT_DRAW(path, "M$ $a1 1 0 0 0 $ 0a1 1 0 0 0 $ 0", center.x - POINT_RADIUS, center.y,
              2 * POINT_RADIUS, -2 * POINT_RADIUS);
}

Points points_create(const Figure *figure) {
    /* Bodies take blue and orange first. */
    static const Hue HUES[] = {VERMILION, PURPLE, GREEN, SKY};
    const Description *scene = figure->scene;
    const Palette *palette = &figure->palette;
    Points points = {figure, ARENA_NEW(figure->arena, Node *, scene->named_point_count)};
    for (int i = 0; points.dots && i < scene->named_point_count; i++) {
        const SceneLooks *looks = &scene->named_points[i].looks;
        Paint hue =
            palette_line(palette, looks->color, palette->hues[HUES[(size_t)i % COUNT_OF(HUES)]]);
        hue = figure->is_overlaid ? figure->hue : hue;
        figure->coats[seen_point(scene, i)] = coat_of_hue(palette, hue);
        if (looks->visible) {
            Node *dot = node_add(figure->layers[LAYER_MARKS], "circle");
            NODE_SET(dot, "r", "$", POINT_RADIUS + RIM_WIDTH / 2);
            node_fill(dot, hue);
            node_stroke(dot, palette->paper, RIM_WIDTH);
            figure_drive_position(figure, dot);
            node_timeline(dot);
            points.dots[i] = dot;
        }
    }
    return points;
}

void points_add_frame(const Points *points, const Frame *frame) {
    const Figure *figure = points->figure;
    for (int i = 0; i < figure->scene->named_point_count; i++) {
        const FrameBody *point = &frame->bodies[seen_point(figure->scene, i)];
        if (points->dots[i] && point->present) {
            drive_add_point(points->dots[i]->drives, frame->index,
                            to_stage(figure, point->position));
            timeline_mark(points->dots[i]->timeline, frame->index, SHOWN);
        }
    }
}
