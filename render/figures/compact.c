#include "compact.h"

#include "legend.h"
#include "support/rounding.h"

/* The smallest lettering is then over 11 pixels on a screen that is 320 wide. */
#define PANEL_WIDTH 380.0
#define PLOT_HEIGHT 180.0
#define COMPACT_LABEL_SIZE 15.0
#define COMPACT_TEXT_SIZE 16.0

#define TALLEST_STAGE 480.0
#define TALLEST_STAGE_OVER_PLOTS 270.0
#define TOLERANCE 0.45

static bool has_lettering(const Figure *figure) {
    const Description *scene = figure->scene;
    bool found = scene->view.grid || scene->text_count > 0 || scene->plot_count > 0 ||
                 figure->survey->has_arrows;
    for (int i = 0; !found && i < scene->body_count; i++) {
        found = scene->bodies[i].looks.label != NULL;
    }
    return found;
}

static Box box_scaled(Box box, double factor) {
    return (Box){vec_scale(box.low, factor), vec_scale(box.high, factor)};
}

static Node *add_compact_group(Node *parent) {
    Node *group = node_add(parent, "g");
    node_set(group, "class", "mp-compact");
    return group;
}

/* Returns a group on the stage, in the compact edition's pixels, that takes the place of `full`. */
static Node *add_twin(const Compact *compact, Node *parent, Node *full) {
    node_set(full, "class", "mp-wide");
    Node *twin = add_compact_group(parent);
    NODE_SET(twin, "transform", "scale($)", 1 / compact->reduction);
    return twin;
}

static void reduce_figure(Compact *compact, const Scaffold *scaffold) {
    static const Layer LETTERED[] = {LAYER_GRID, LAYER_COORDINATES, LAYER_LETTERING};
    const Figure *full = compact->full->figure;
    compact->drawing = *full->drawing;
    compact->drawing.scale *= compact->reduction;
    Figure *figure = &compact->figure;
    *figure = *full;
    figure->drawing = &compact->drawing;
    figure->tolerance = TOLERANCE;
    figure->label_size = COMPACT_LABEL_SIZE;
    figure->text_size = COMPACT_TEXT_SIZE;
    figure->stage = box_scaled(full->stage, compact->reduction);
    figure->ever_seen = box_scaled(full->ever_seen, compact->reduction);
    figure->plot_panel = (Vec2){PANEL_WIDTH, PLOT_HEIGHT};
    for (size_t i = 0; i < sizeof LETTERED / sizeof *LETTERED; i++) {
        Layer layer = LETTERED[i];
        figure->layers[layer] = add_twin(compact, scaffold->layers[layer], full->layers[layer]);
    }
    figure->overlay = add_twin(compact, scaffold->overlay, full->overlay);
}

/* The view left too little room for the legend and the captions at this size, so they begin above
 * it. */
static double draw_heading(const Figure *figure, Node *parent) {
    Box legend = legend_of_arrows(figure, parent, PANEL_WIDTH);
    Texts captions = texts_create(figure, parent, PANEL_WIDTH, max_of(legend.high.y, 0));
    return whole_above(texts_headroom(&captions));
}

void compact_start(Compact *compact, const Edition *full, const Scaffold *scaffold, Vec2 size) {
    const Figure *figure = full->figure;
    if (figure->medium != MEDIUM_PLAYER || size.x <= PANEL_WIDTH || !has_lettering(figure)) {
        return;
    }
    Vec2 stage = figure->stage.high;
    double tallest = figure->scene->plot_count > 0 ? TALLEST_STAGE_OVER_PLOTS : TALLEST_STAGE;
    compact->full = full;
    compact->reduction = min_of(PANEL_WIDTH / stage.x, tallest / stage.y);
    reduce_figure(compact, scaffold);
    node_set(scaffold->plots, "class", "mp-wide");

    Node *group = add_compact_group(figure->drawing->root);
    double spare = texts_headroom(&full->texts) * compact->reduction;
    double heading = draw_heading(&compact->figure, group);
    double top = max_of(heading - spare, 0);
    stage = compact->figure.stage.high;
    NODE_SET(scaffold->stage_panel, "data-panel", "$ $ $ $ $", PANEL_WIDTH, top + stage.y,
             (PANEL_WIDTH - stage.x) / 2, top, compact->reduction);
    compact->edition.figure = &compact->figure;
    compact->edition.texts = (Texts){.figure = &compact->figure, .headroom = heading - top};
    texts_reserve(&compact->edition.texts, (Box){{0, -top}, {stage.x, heading - top}});
    edition_start(&compact->edition, group);
    figure->drawing->has_compact_edition = true;
}

void compact_add_frame(Compact *compact, const Frame *frame) {
    if (!compact->full) {
        return;
    }
    const Placer *known = &compact->full->placer;
    Placer *placer = &compact->edition.placer;
    compact->figure.window = box_scaled(compact->full->figure->window, compact->reduction);
    placer_start_frame(placer, frame);
    for (int i = 0; i < known->line_count; i++) {
        placer_avoid_line(placer, vec_scale(known->lines[i].from, compact->reduction),
                          vec_scale(known->lines[i].to, compact->reduction));
    }
    edition_add_frame(&compact->edition, frame);
}
