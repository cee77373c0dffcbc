#include "compact.h"

#include "headings.h"
#include "support/rounding.h"

#define LABEL_SIZE_IN_COMPACT 15.0
#define TEXT_SIZE_IN_COMPACT 16.0
#define TOLERANCE 0.5

#define TALLEST_STAGE 440.0
#define TALLEST_STAGE_OF_SEVERAL 240.0

/* Three of these fit where two full pieces do. A panel is so narrow unless it is this much wider
 * than it is tall. */
#define NARROW_WIDTH 230.0
#define WIDE_ASPECT 1.5
#define PANEL_GAP 3.0

bool compact_is_needed(const Figure *figure, double width) {
    const Description *scene = figure->scene;
    bool has_lettering = scene->view.grid || scene->text_count > 0 || scene->plot_count > 0 ||
                         scene->marks.count > 0 || figure->survey->has_arrows ||
                         album_sheet_size(figure->album) > 1;
    for (int i = 0; !has_lettering && i < scene->body_count; i++) {
        has_lettering = scene->bodies[i].looks.label != NULL;
    }
    return figure->medium == MEDIUM_PLAYER && width > COMPACT_WIDTH && has_lettering;
}

void compact_start(Edition *edition, const Figure *sheet, const Figure *figures, Node *group,
                   double headroom) {
    Vec2 stage = figures->stage.high;
    bool has_panels = sheet->album->panel_count > 1;
    bool is_alone = !has_panels && sheet->scene->plot_count == 0;
    double width = has_panels && stage.x < WIDE_ASPECT * stage.y ? NARROW_WIDTH : COMPACT_WIDTH;
    double gap = has_panels ? PANEL_GAP : 0;
    double reduction = min_of((width - 2 * gap) / stage.x,
                              (is_alone ? TALLEST_STAGE : TALLEST_STAGE_OF_SEVERAL) / stage.y);
    *edition = edition_create(figures, reduction, "mp-compact");
    if (edition->count == 0) {
        return;
    }
    for (Figure *figure = edition->figures; figure < edition->figures + edition->count; figure++) {
        figure->tolerance = TOLERANCE;
        figure->label_size = LABEL_SIZE_IN_COMPACT;
        figure->text_size = TEXT_SIZE_IN_COMPACT;
    }
    /* The view left too little room for the heading at this size, so that begins above it. */
    Node *heading = node_add_group(group, "mp-compact");
    Texts captions = {.arena = sheet->arena};
    heading_of_panel(&captions, sheet, edition->figures, heading, width);
    double height = whole_above(captions.headroom);
    stage = vec_scale(stage, reduction);
    Vec2 corner = {(width - stage.x) / 2, max_of(height - headroom * reduction, 0)};
    NODE_SET(heading, "transform", "scale($)translate($ $)", 1 / reduction, -corner.x, -corner.y);
    NODE_SET(group, "data-stage", "$ $ $ $ $", width, corner.y + stage.y + 2 * gap, corner.x,
             corner.y, reduction);
    texts_reserve_top(&edition->texts, (Box){{0, -corner.y}, {stage.x, height - corner.y}});
    edition_start(edition, sheet);
}

void compact_add_heading(const Figure *sheet, const Figure *figure, Node *parent) {
    Node *heading = node_add_group(parent, "mp-compact");
    Texts captions = {.arena = sheet->arena};
    heading_of_sheet(&captions, sheet, figure, heading, COMPACT_WIDTH);
    NODE_SET(heading, "data-heading", "$ $", COMPACT_WIDTH,
             whole_above(captions.headroom) + PANEL_GAP);
}
