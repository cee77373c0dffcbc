#include "drawing.h"

#include "support/rounding.h"

double drawing_frame_at(const Drawing *drawing, double seconds) {
    double frame =
        min_of((seconds - drawing->start_time) * drawing->frame_rate, drawing->last_frame);
    frame = max_of(frame, 0);
    return fabs(frame - nearest_whole(frame)) < TIME_SLACK ? nearest_whole(frame) : frame;
}

Box drawing_stage(const Drawing *drawing) {
    Vec2 size = vec_scale(drawing->stage_size, 1 / drawing->scale);
    Vec2 corner = drawing->origin;
    return (Box){{corner.x, corner.y - size.y}, {corner.x + size.x, corner.y}};
}

double drawing_pixel_size(const Drawing *drawing) {
    return 1 / (drawing->scale * drawing->zoom);
}

uint32_t drawing_paper(const Drawing *drawing) {
    Color paper = drawing->paper;
    return (uint32_t)paper.alpha << 24 | paper.red << 16 | paper.green << 8 | paper.blue;
}

int drawing_moving_count(const Drawing *drawing) {
    int count = 0;
    for (; drawing; drawing = drawing->beside) {
        for (int i = 0; i < drawing->scene->body_count; i++) {
            count += drawing->actors[i].node && drawing->scene->bodies[i].type != MP_BODY_STATIC;
        }
    }
    return count;
}
