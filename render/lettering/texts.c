#include "texts.h"

#include <limits.h>
#include <string.h>

#define EDGE_MARGIN 12.0

/* Keeps a text that was moved beneath another from meeting it. */
#define CLEARANCE 1.0

/* A text makes way for this many before it, so that the work grows in line with their number. One
 * that is pushed down further than the second is left out. */
#define MOST_RIVALS 500
#define LONGEST_DROP 1000.0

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
            /* The first few, which are the legend and its like, always count. */
            i = i == MOST_RIVALS / 10 ? (int)max_of(i, texts->count - MOST_RIVALS) : i;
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

bool text_is_common(const Figure *sheet, int text) {
    const SceneText *first = &sheet->scene->texts[text];
    for (int i = 1; i < album_sheet_size(sheet->album); i++) {
        const SceneText *other = &sheet[i].scene->texts[text];
        if (strcmp(first->text, other->text) != 0 || strchr(first->text, SCENE_READOUT) ||
            !vec_is_zero(vec_sub(first->position, other->position)) ||
            first->appear != other->appear || first->vanish != other->vanish) {
            return false;
        }
    }
    return true;
}

static Lettering lettering_of(const Figure *figure, const SceneText *text, double width_limit,
                              bool is_common) {
    const Palette *palette = &figure->palette;
    Paint paint = figure->is_overlaid && !is_common
                      ? palette_lettering(palette, figure->hue)
                      : palette_line(palette, text->color, palette->ink);
    return (Lettering){figure_words(figure, text->text), figure->text_size, width_limit,
                       ALIGN_CENTER, paint};
}

/* Returns the box that it took. */
static Box set_text(Texts *texts, const Figure *figure, Node *parent, const SceneText *text,
                    Lettering lettering, Vec2 center) {
    SetText set = {box_around(center, lettering_half_size(lettering)),
                   figure_frame_at(figure, text->appear), figure_frame_at(figure, text->vanish),
                   !text->has_position};
    if (set.first_frame >= set.end_frame) {
        return EMPTY_BOX;
    }
    set.box = make_way(texts, set);
    if (box_center(set.box).y - center.y > LONGEST_DROP) {
        return EMPTY_BOX;
    }
    Node *node = lettering_add(parent, lettering, box_center(set.box));
    timeline_mark_span(node_timeline(node), set.first_frame, set.end_frame - 1, SHOWN);
    ARENA_APPEND(figure->arena, texts->set, texts->count, set);
    return set.box;
}

void texts_add_caption(Texts *texts, const Figure *figure, Node *parent, int text, double width,
                       bool is_common) {
    const SceneText *caption = &figure->scene->texts[text];
    if (!caption->has_position) {
        Lettering lettering = lettering_of(figure, caption, width - 2 * EDGE_MARGIN, is_common);
        Vec2 center = {width / 2, texts->top + EDGE_MARGIN + lettering_half_size(lettering).y};
        Box box = set_text(texts, figure, parent, caption, lettering, center);
        texts->headroom = max_of(texts->headroom, box.high.y);
    }
}

void texts_add_note(Texts *texts, const Figure *figure, Node *parent, int text, bool is_common) {
    const SceneText *note = &figure->scene->texts[text];
    Lettering lettering = lettering_of(figure, note, label_width_limit(figure), is_common);
    Vec2 center = to_stage(figure, note->position);
    Vec2 half_size = lettering_half_size(lettering);
    if (note->has_position && boxes_meet(box_around(center, half_size), figure->ever_seen)) {
        Box whole = box_padded(figure->ever_seen, vec_negate(half_size));
        set_text(texts, figure, parent, note, lettering, box_nearest_point(whole, center));
    }
}

void texts_reserve(Texts *texts, Box box) {
    SetText set = {box, 0, INT_MAX, true};
    ARENA_APPEND(texts->arena, texts->set, texts->count, set);
}

void texts_reserve_top(Texts *texts, Box box) {
    texts_reserve(texts, box);
    texts->top = max_of(texts->top, box.high.y);
    texts->headroom = max_of(texts->headroom, texts->top);
}

void texts_add_frame(const Texts *texts, const Frame *frame, Placer *placer) {
    for (int i = 0; i < texts->count; i++) {
        const SetText *text = &texts->set[i];
        if (frame->index >= text->first_frame && frame->index < text->end_frame) {
            Vec2 shift = text->moves_with_view ? placer->figure->window.low : (Vec2){0, 0};
            placer_reserve(placer, box_moved(text->box, shift));
        }
    }
}
