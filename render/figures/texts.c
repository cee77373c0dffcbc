#include "texts.h"

#include <limits.h>

#define EDGE_MARGIN 12.0

/* Keeps a text that was moved beneath another from meeting it. */
#define CLEARANCE 1.0

typedef struct SetText {
    Box box;
    int first_frame, end_frame;
    bool moves_with_view;
} SetText;

/* Moves a text down past each earlier one that is shown in the same place at the same time. */
static Box make_way(const Texts *texts, SetText text) {
    bool moved = true;
    while (moved) {
        moved = false;
        for (int i = 0; i < texts->count; i++) {
            const SetText *other = &texts->set[i];
            if (other->first_frame < text.end_frame && text.first_frame < other->end_frame &&
                boxes_meet(other->box, text.box) &&
                other->box.high.y + CLEARANCE > other->box.high.y) {
                double drop = other->box.high.y + CLEARANCE - text.box.low.y;
                text.box = box_moved(text.box, (Vec2){0, drop});
                moved = true;
            }
        }
    }
    return text.box;
}

static Lettering lettering_of(const Figure *figure, const SceneText *text, double width_limit) {
    return (Lettering){text->text, figure->text_size, width_limit, ALIGN_CENTER,
                       palette_line(&figure->palette, text->color, figure->palette.ink)};
}

static Vec2 half_size_of(Lettering lettering) {
    return vec_scale(lettering_size(lettering.words, lettering.size, lettering.width_limit), 0.5);
}

/* Returns the box that it took. */
static Box set_text(Texts *texts, Node *parent, const SceneText *text, Lettering lettering,
                    Vec2 center) {
    const Figure *figure = texts->figure;
    SetText set = {box_around(center, half_size_of(lettering)),
                   figure_frame_at(figure, text->appear), figure_frame_at(figure, text->vanish),
                   !text->has_position};
    if (set.first_frame >= set.end_frame) {
        return EMPTY_BOX;
    }
    set.box = make_way(texts, set);
    Node *node = lettering_add(parent, lettering, box_center(set.box));
    timeline_mark_span(node_timeline(node), set.first_frame, set.end_frame - 1, SHOWN);
    ARENA_APPEND(figure->arena, texts->set, texts->count, set);
    return set.box;
}

Texts texts_create(const Figure *figure, Node *parent, double width, double top) {
    Texts texts = {.figure = figure, .headroom = top};
    Node *group = lettering_add_haloed_group(figure, parent);
    for (int i = 0; i < figure->scene->text_count; i++) {
        const SceneText *text = &figure->scene->texts[i];
        if (!text->has_position) {
            Lettering lettering = lettering_of(figure, text, width - 2 * EDGE_MARGIN);
            Vec2 center = {width / 2, top + EDGE_MARGIN + half_size_of(lettering).y};
            Box box = set_text(&texts, group, text, lettering, center);
            texts.headroom = max_of(texts.headroom, box.high.y);
        }
    }
    return texts;
}

double texts_headroom(const Texts *texts) {
    return texts->headroom;
}

void texts_add_notes(Texts *texts) {
    const Figure *figure = texts->figure;
    Node *group = lettering_add_haloed_group(figure, figure->layers[LAYER_LETTERING]);
    for (int i = 0; i < figure->scene->text_count; i++) {
        const SceneText *text = &figure->scene->texts[i];
        if (!text->has_position) {
            continue;
        }
        Lettering lettering = lettering_of(figure, text, label_width_limit(figure));
        Vec2 center = to_stage(figure, text->position);
        Vec2 half_size = half_size_of(lettering);
        if (boxes_meet(box_around(center, half_size), figure->ever_seen)) {
            Box whole = box_padded(figure->ever_seen, vec_negate(half_size));
            set_text(texts, group, text, lettering, box_nearest_point(whole, center));
        }
    }
}

void texts_reserve(Texts *texts, Box box) {
    SetText set = {box, 0, INT_MAX, true};
    ARENA_APPEND(texts->figure->arena, texts->set, texts->count, set);
}

void texts_add_frame(const Texts *texts, const Frame *frame, Placer *placer) {
    for (int i = 0; i < texts->count; i++) {
        const SetText *text = &texts->set[i];
        if (frame->index >= text->first_frame && frame->index < text->end_frame) {
            Vec2 shift = text->moves_with_view ? texts->figure->window.low : (Vec2){0, 0};
            placer_reserve(placer, box_moved(text->box, shift));
        }
    }
}
