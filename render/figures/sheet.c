#include "sheet.h"

#include "lettering/compact.h"
#include "lettering/headings.h"
#include "lettering/readouts.h"
#include "panel.h"

typedef struct Sheet {
    Figure *figures;
    int count;
    Panel *panels;
    Plots plots, compact_plots;
    Readouts readouts;
    const Shot **shots;
} Sheet;

static void start_root(const Figure *figure, const Layout *layout) {
    Node *root = figure->drawing->root;
    if (layout->zoom != 1) {
        NODE_SET(root, "transform", "scale($)", layout->zoom);
    }
    node_fill(root, NO_PAINT);
    node_set(root, "stroke-linejoin", "round");
    node_set(root, "font-family", FONT_FAMILY);
    Paint background = paint_given_or(figure->scene->view.background, figure->palette.paper);
    if (background.usual.alpha > 0) {
        node_fill(node_add_box(root, "rect", layout->size), background);
    }
}

static Node *add_edition_group(const Drawing *drawing, const char *class_name) {
    return node_add_group(drawing->root, drawing->has_compact_edition ? class_name : NULL);
}

static void add_heading(const Sheet *sheet, const Layout *layout) {
    const Figure *figures = sheet->figures;
    Node *heading = add_edition_group(figures->drawing, "mp-wide");
    NODE_SET(heading, "transform", "translate(0 $)", layout_top(layout));
    heading_of_sheet(&(Texts){.arena = figures->arena}, figures, figures, heading,
                     box_size(layout->scene).x);
    if (sheet->panels->compact.count > 0) {
        compact_add_heading(figures, sheet->panels->compact.figures, figures->drawing->root);
    }
}

static void start(Sheet *sheet, const Layout *layout, const View *view, const PlotScale *scales) {
    Figure *figures = sheet->figures;
    start_root(figures, layout);
    for (int i = 0; i < sheet->count; i++) {
        readouts_add_run(&sheet->readouts, &figures[i]);
    }
    for (int i = 0; i < layout->panel_count && !figures->arena->exhausted; i++) {
        panel_start(&sheet->panels[i], figures, i, layout, view);
    }
    if (figures->arena->exhausted) {
        return;
    }
    if (layout->panel_count > 1) {
        add_heading(sheet, layout);
    }
    const Drawing *drawing = figures->drawing;
    sheet->plots =
        plots_create(figures, scales, add_edition_group(drawing, "mp-wide"), layout->plots);
    if (drawing->has_compact_edition) {
        sheet->compact_plots =
            plots_create(figures, scales, add_edition_group(drawing, "mp-compact"), EMPTY_BOX);
    }
}

static bool add_frame(Sheet *sheet, int index) {
    for (int i = 0; i < sheet->count; i++) {
        const Figure *figure = &sheet->figures[i];
        const Shot *shot =
            recording_shot(figure->run->recording, figure->drawing->frame_rate, index);
        if (!shot || figure->arena->exhausted) {
            return false;
        }
        sheet->shots[i] = shot;
        readouts_add_frame(&sheet->readouts, figure, &shot->seen);
        plots_add_frame(&sheet->plots, i, &shot->seen);
        plots_add_frame(&sheet->compact_plots, i, &shot->seen);
    }
    const Album *album = sheet->figures->album;
    for (int i = 0; i < album->panel_count; i++) {
        panel_add_shots(&sheet->panels[i], sheet->shots + i * album->hue_count);
    }
    return !sheet->figures->arena->exhausted;
}

void sheet_draw(Figure *figures, const Layout *layout, const View *view, const PlotScale *scales) {
    Arena *arena = figures->arena;
    Drawing *drawing = figures->drawing;
    int count = album_sheet_size(figures->album);
    Sheet sheet = {figures, count, ARENA_NEW(arena, Panel, layout->panel_count),
                   .shots = ARENA_NEW(arena, const Shot *, count)};
    if (arena->exhausted) {
        return;
    }
    start(&sheet, layout, view, scales);
    for (int i = 0; i < count; i++) {
        recording_rewind(figures[i].run->recording);
    }
    for (int frame = 0; frame <= drawing->last_frame; frame++) {
        if (!add_frame(&sheet, frame)) {
            return;
        }
    }
    for (int i = 0; i < layout->panel_count; i++) {
        panel_finish(&sheet.panels[i]);
    }
    plots_finish(&sheet.plots);
    plots_finish(&sheet.compact_plots);
    drawing->has_readouts = !arena->exhausted && readouts_bind(&sheet.readouts, drawing->root);
    if (!arena->exhausted) {
        node_finish(drawing->root, drawing->last_frame);
    }
}
