#include "coats.h"

#include "plots/quantities.h"

#define SHADE_KINEMATIC 0.26

static bool has_plotted_copies(const Description *scene, int group) {
    int first = SCENE_NONE;
    for (int plot = 0; plot < scene->plot_count; plot++) {
        SceneRange ys = scene->plots[plot].y;
        for (int i = ys.first; i < ys.first + ys.count; i++) {
            int body = quantity_body(&scene->quantities[i]);
            if (body == SCENE_NONE || scene->bodies[body].group != group) {
                continue;
            }
            if (first != SCENE_NONE && body != first) {
                return true;
            }
            first = body;
        }
    }
    return false;
}

static bool copies_need_own_hues(const Description *scene, const SceneBody *body) {
    bool leaves_marks = body->looks.trail > 0 || body->looks.strobe > 0;
    return scene->groups[body->group].bodies.count <= HUE_COUNT &&
           (leaves_marks || has_plotted_copies(scene, body->group));
}

void coats_choose(const Figure *figure) {
    const Description *scene = figure->scene;
    const Palette *palette = &figure->palette;
    int hue = -1;
    int hue_group = SCENE_NONE;
    for (int i = 0; i < scene->body_count; i++) {
        const SceneBody *body = &scene->bodies[i];
        if (body->looks.color.given) {
            figure->coats[i] = coat_of_color(palette, body->looks.color);
        } else if (body->type != MP_BODY_DYNAMIC) {
            bool is_ground = body->type == MP_BODY_STATIC;
            figure->coats[i] = coat_of_shade(palette, is_ground ? SHADE_GROUND : SHADE_KINEMATIC);
        } else {
            hue += body->group != hue_group || copies_need_own_hues(scene, body);
            hue_group = body->group;
            figure->coats[i] = coat_of_hue(palette, palette->hues[hue % HUE_COUNT]);
        }
    }
}

Coat coat_of_shape(const Figure *figure, int body, int shape) {
    SceneColor color = written_shape(figure, body, shape)->color;
    return color.given ? coat_of_color(&figure->palette, color) : figure->coats[body];
}
