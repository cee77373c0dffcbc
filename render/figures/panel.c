#include "panel.h"

#include "lettering/compact.h"
#include "lettering/headings.h"
#include "performer.h"
#include "studies/overlay.h"

#define BORDER_SHADE 0.2

/* Clips without the id that a clipPath would need. An inner svg does that in every renderer, but
 * would give SMIL a second clock. */
static Node *add_clipping(const Figure *figure, Node *parent) {
    Vec2 size = box_size(figure->stage);
    if (figure->medium != MEDIUM_SMIL) {
        return node_add_box(parent, "svg", size);
    }
    Node *group = node_add(parent, "g");
    if (figure->scene->plot_count > 0 || figure->album->panel_count > 1) {
        NODE_SET(group, "style", "clip-path:polygon(0 0,$px 0,$px $px,0 $px) view-box", size.x,
                 size.x, size.y, size.y);
    }
    return group;
}

static void add_layers(Panel *panel, Node *group, const View *view) {
    Node *clipped = add_clipping(panel->figures, group);
    Node *stage = node_add_group(clipped, "mp-stage");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        Node *shared = node_add(stage, "g");
        panel->ground = layer == LAYER_GROUND ? shared : panel->ground;
        for (int i = 0; i < panel->count; i++) {
            panel->figures[i].layers[layer] = node_add(shared, "g");
            panel->figures[i].overlay = clipped;
        }
    }
    panel->camera = camera_create(panel->figures, view, stage);
}

void panel_start(Panel *panel, Figure *sheet, int index, const Layout *layout, const View *view) {
    panel->count = sheet->album->hue_count;
    panel->figures = sheet + index * panel->count;
    panel->performers = ARENA_NEW(sheet->arena, Performer, panel->count);
    Node *group = node_add(sheet->drawing->root, "g");
    add_layers(panel, group, view);
    if (layout->panel_count > 1) {
        Vec2 corner = layout_panel(layout, index);
        NODE_SET(group, "transform", "translate($ $)", corner.x, corner.y);
        node_stroke(node_add_box(group, "rect", layout->stage),
                    palette_shade(&sheet->palette, BORDER_SHADE), 1);
    }
    for (int i = 0; i < panel->count && !sheet->arena->exhausted; i++) {
        performer_start(&panel->performers[i], panel->figures, i, &panel->full.placer);
    }
    bool has_compact = sheet->drawing->has_compact_edition;
    panel->full = edition_create(panel->figures, 1, has_compact ? "mp-wide" : NULL);
    if (sheet->arena->exhausted) {
        return;
    }
    const Figure *lettered = panel->full.figures;
    heading_of_panel(&panel->full.texts, sheet, lettered, lettered->overlay, layout->stage.x);
    edition_start(&panel->full, sheet);
    if (has_compact) {
        compact_start(&panel->compact, sheet, panel->figures, group, layout->headroom);
    }
}

static void letter(Edition *edition, const Shot *const *shots) {
    for (int i = 0; i < edition->count; i++) {
        edition_add_frame(edition, i, &shots[i]->seen);
    }
}

/* What lettering must keep clear of comes before the lettering. */
void panel_add_shots(Panel *panel, const Shot *const *shots) {
    camera_add_frame(&panel->camera, &shots[0]->seen);
    Placer *placer = &panel->full.placer;
    edition_start_frame(&panel->full, &shots[0]->seen, panel->camera.window);
    for (int i = 0; i < panel->count; i++) {
        panel->figures[i].window = panel->camera.window;
        performer_add_shot(&panel->performers[i], shots[i], placer);
    }
    letter(&panel->full, shots);
    Edition *compact = &panel->compact;
    if (compact->count > 0) {
        edition_start_frame(compact, &shots[0]->seen, panel->camera.window);
        for (int i = 0; i < placer->line_count; i++) {
            placer_avoid_line(&compact->placer,
                              vec_scale(placer->lines[i].from, compact->reduction),
                              vec_scale(placer->lines[i].to, compact->reduction));
        }
        letter(compact, shots);
    }
}

void panel_finish(Panel *panel) {
    for (int i = 0; i < panel->count; i++) {
        performer_finish(&panel->performers[i]);
    }
    if (panel->count > 1) {
        overlay_hide_repeats(panel->ground, panel->figures->drawing->scratch);
    }
}
