#include "edition.h"

#include "annotations/grid.h"
#include "labels.h"
#include "mark_labels.h"
#include "symbols.h"

typedef struct Lettered {
    Drawing drawing;
    Labels labels;
    MarkLabels marks;
    Symbols symbols;
} Lettered;

static Box box_scaled(Box box, double factor) {
    return (Box){vec_scale(box.low, factor), vec_scale(box.high, factor)};
}

static Node *add_own_group(Node *parent, double reduction, const char *class_name) {
    Node *group = node_add_group(parent, class_name);
    if (reduction != 1) {
        NODE_SET(group, "transform", "scale($)", 1 / reduction);
    }
    return group;
}

Edition edition_create(const Figure *figures, double reduction, const char *class_name) {
    static const Layer LETTERED[] = {LAYER_GRID, LAYER_COORDINATES, LAYER_LETTERING};
    int count = figures->album->hue_count;
    Edition edition = {reduction, .texts = {.arena = figures->arena},
                       .figures = ARENA_NEW(figures->arena, Figure, count),
                       .runs = ARENA_NEW(figures->arena, Lettered, count)};
    for (; edition.runs && edition.count < count; edition.count++) {
        Figure *figure = &edition.figures[edition.count];
        *figure = figures[edition.count];
        Drawing *drawing = &edition.runs[edition.count].drawing;
        *drawing = *figure->drawing;
        drawing->scale *= reduction;
        figure->drawing = drawing;
        figure->stage = box_scaled(figure->stage, reduction);
        figure->ever_seen = box_scaled(figure->ever_seen, reduction);
        for (size_t i = 0; i < COUNT_OF(LETTERED); i++) {
            Node **layer = &figure->layers[LETTERED[i]];
            *layer = add_own_group(*layer, reduction, class_name);
        }
        figure->overlay = add_own_group(figure->overlay, reduction, class_name);
    }
    return edition;
}

static void add_notes(Edition *edition, const Figure *sheet, const Figure *figure) {
    Node *group = lettering_add_haloed_group(figure, figure->layers[LAYER_LETTERING]);
    for (int i = 0; i < figure->scene->text_count; i++) {
        bool is_common = text_is_common(sheet, i);
        if (figure->is_first || !is_common) {
            texts_add_note(&edition->texts, figure, group, i, is_common);
        }
    }
}

void edition_start(Edition *edition, const Figure *sheet) {
    for (int i = 0; i < edition->count; i++) {
        const Figure *figure = &edition->figures[i];
        if (figure->is_first && figure->scene->view.grid) {
            texts_reserve(&edition->texts, grid_draw(figure, edition->texts.headroom));
        }
        add_notes(edition, sheet, figure);
        edition->runs[i].symbols = symbols_create(figure, &edition->placer);
        edition->runs[i].labels = labels_create(figure, edition->figures);
        edition->runs[i].marks = mark_labels_create(figure, edition->figures, edition->reduction);
    }
}

void edition_start_frame(Edition *edition, const Frame *frame, Box window) {
    for (int i = 0; i < edition->count; i++) {
        edition->figures[i].window = box_scaled(window, edition->reduction);
    }
    edition->placer.figure = edition->figures;
    placer_start_frame(&edition->placer, frame);
    texts_add_frame(&edition->texts, frame, &edition->placer);
}

void edition_add_frame(Edition *edition, int run, const Frame *frame) {
    Lettered *lettered = &edition->runs[run];
    edition->placer.figure = &edition->figures[run];
    edition->placer.frame = frame;
    labels_add_frame(&lettered->labels, frame, &edition->placer);
    mark_labels_add_frame(&lettered->marks, frame, &edition->placer);
    symbols_add_frame(&lettered->symbols, frame);
}
