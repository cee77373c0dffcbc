#include "mark_labels.h"

#include "annotations/marks.h"
#include <base/format.h>

#define LOYALTY 1.2

/* From a line to its label, which must clear the ends of a short dimension. */
#define CLEARANCE 4.0

/* Without a label, a dimension or an angle tells its size. */
static const char *words_of(const Figure *figure, int index) {
    const SceneMark *mark = &figure->scene->marks.items[index];
    bool has_size = mark->kind == SCENE_MARK_DIMENSION || mark->kind == SCENE_MARK_ANGLE;
    if (mark->label || !has_size) {
        return mark->label;
    }
    char readout[SCENE_READOUT_LENGTH + 1] = "";
    readout_write(readout, seen_size_of_mark(figure->scene, index));
    return arena_format(figure->arena, mark->kind == SCENE_MARK_ANGLE ? "%s°" : "%s\u00a0m",
                        readout);
}

MarkLabels mark_labels_create(const Figure *figure, const Figure *figures, double reduction) {
    const SceneMarks *marks = &figure->scene->marks;
    MarkLabels labels = {figure, reduction, ARENA_NEW(figure->arena, Tag, marks->count)};
    Node *group = lettering_add_haloed_group(figure, figure->layers[LAYER_LETTERING]);
    for (int i = 0; labels.tags && i < marks->count; i++) {
        const char *words = words_of(figure, i);
        bool is_common = mark_is_common(figures, i);
        if (words && *words && (figure->is_first || !is_common)) {
            Paint paint = palette_lettering(&figure->palette,
                                            mark_paint(figure, &marks->items[i], is_common));
            Lettering lettering = {figure_words(figure, words), figure->label_size,
                                   label_width_limit(figure), ALIGN_CENTER, paint};
            labels.tags[i] = tag_create(figure, group, lettering, LOYALTY);
        }
    }
    return labels;
}

static void put_by_angle(const MarkLabels *labels, int index, const FrameBody *places,
                         Placer *placer) {
    const SceneMark *mark = &labels->figure->scene->marks.items[index];
    Vec2 outward = direction_on_stage(side_of_angle(mark, places, SCENE_FROM) +
                                      turn_of_angle(mark, places) / 2);
    Vec2 center = to_stage(labels->figure, places[SCENE_CENTER].position);
    Vec2 on_arc = vec_advance(center, outward, ARC_RADIUS * labels->reduction);
    placer_put_beside(placer, &labels->tags[index], box_of_disc(on_arc, 0), outward);
}

/* An arrow's is at its tip. Any other's is above, or else to the right of, the middle of what is in
 * view. */
static void put_by_line(const MarkLabels *labels, int index, const FrameBody *places,
                        Placer *placer) {
    const Figure *figure = labels->figure;
    Vec2 from = to_stage(figure, places[SCENE_FROM].position);
    Vec2 to = to_stage(figure, places[SCENE_TO].position);
    Vec2 along = vec_unit_or(vec_sub(to, from), (Vec2){1, 0});
    Interval seen = shares_within(figure->window, from, to);
    if (figure->scene->marks.items[index].kind == SCENE_MARK_ARROW) {
        placer_put_beside(placer, &labels->tags[index], box_of_disc(to, 0), along);
    } else if (seen.low <= seen.high) {
        Vec2 side = vec_left(along);
        side = side.y - side.x / 10 > 0 ? vec_negate(side) : side;
        Vec2 middle = vec_lerp(from, to, (seen.low + seen.high) / 2);
        placer_put_beside(placer, &labels->tags[index], box_of_disc(middle, CLEARANCE), side);
    }
}

void mark_labels_add_frame(const MarkLabels *labels, const Frame *frame, Placer *placer) {
    const Description *scene = labels->figure->scene;
    for (int i = 0; i < scene->marks.count; i++) {
        const FrameBody *places = &frame->bodies[seen_place(scene, i, 0)];
        if (places->present && labels->tags[i].node) {
            bool is_angle = scene->marks.items[i].kind == SCENE_MARK_ANGLE;
            (is_angle ? put_by_angle : put_by_line)(labels, i, places, placer);
        }
    }
}
