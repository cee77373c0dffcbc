#include "headings.h"

#include "legend.h"

#define MARGIN 8.0

void heading_of_sheet(Texts *texts, const Figure *sheet, const Figure *figure, Node *parent,
                      double width) {
    texts_reserve_top(texts, legend_of_stage(figure, parent, width));
    Node *group = lettering_add_haloed_group(figure, parent);
    for (int i = 0; i < figure->scene->text_count; i++) {
        if (text_is_common(sheet, i)) {
            texts_add_caption(texts, figure, group, i, width, true);
        }
    }
}

static Box draw_name(const Figure *figure, Node *parent, double width) {
    const Palette *palette = &figure->palette;
    bool has_curves = !figure->is_overlaid && figure->scene->plot_count > 0;
    Lettering name = {figure->album->panel_names[figure->panel], figure->label_size,
                      width - 2 * MARGIN, ALIGN_CENTER,
                      has_curves ? palette_lettering(palette, figure->hue) : palette->ink};
    Vec2 half_size = lettering_half_size(name);
    Vec2 center = {width / 2, MARGIN + half_size.y};
    lettering_add(parent, name, center);
    return box_around(center, half_size);
}

void heading_of_panel(Texts *texts, const Figure *sheet, const Figure *figures, Node *parent,
                      double width) {
    const Album *album = sheet->album;
    if (album->panel_count == 1) {
        heading_of_sheet(texts, sheet, figures, parent, width);
    }
    Node *group = lettering_add_haloed_group(figures, parent);
    if (album->panel_count > 1) {
        texts_reserve_top(texts, draw_name(figures, group, width));
    }
    for (int i = 0; i < sheet->scene->text_count; i++) {
        for (int run = 0; run < album->hue_count && !text_is_common(sheet, i); run++) {
            texts_add_caption(texts, &figures[run], group, i, width, false);
        }
    }
}
