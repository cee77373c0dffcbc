#include "stacking.h"

#define MOST_ENLARGEMENT 2.1
#define LEAST_WORTHWHILE 1.2

void stacking_add_panel(Figure *figure, Node *node, Box box) {
    Panel panel = {node, box};
    ARENA_APPEND(figure->arena, figure->panels, figure->panel_count, panel);
}

static double enlargement(Panel panel, Vec2 size) {
    return size.x / max_of(box_size(panel.box).x, size.x / MOST_ENLARGEMENT);
}

static void set_transform(Node *node, Vec2 scale, Vec2 shift) {
    Text matrix = {.arena = node->arena};
    TEXT_DRAW(&matrix, "matrix($,0,0,$,$,$)", scale.x, scale.y, shift.x, shift.y);
    node->narrow_transform = text_string(&matrix);
}

void stacking_arrange(const Figure *figure, Vec2 size, Node *background) {
    double height = 0;
    bool is_worthwhile = false;
    for (int i = 0; i < figure->panel_count; i++) {
        height += box_size(figure->panels[i].box).y * enlargement(figure->panels[i], size);
        is_worthwhile |= enlargement(figure->panels[i], size) >= LEAST_WORTHWHILE;
    }
    if (!is_worthwhile || figure->medium != MEDIUM_PLAYER) {
        return;
    }
    figure->drawing->narrow_aspect = size.x / height;

    /* CSS can make the svg taller but cannot change its viewBox, which stays in the middle. */
    double top = (size.y - height) / 2;
    if (background) {
        set_transform(background, (Vec2){1, height / size.y}, (Vec2){0, top});
    }
    for (int i = 0; i < figure->panel_count; i++) {
        Panel panel = figure->panels[i];
        double scale = enlargement(panel, size);
        Vec2 shift = {size.x / 2 - scale * box_center(panel.box).x, top - scale * panel.box.low.y};
        set_transform(panel.node, (Vec2){scale, scale}, shift);
        top += box_size(panel.box).y * scale;
    }
}
