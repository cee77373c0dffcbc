#include "overlay.h"

#include "support/fingerprints.h"

/* So that a run shows through those after it. */
#define MOVER_OPACITY 0.8
#define GROUND_OPACITY 0.3

static bool is_common_ground(const Figure *figure, const Figure *figures, int body) {
    const BodySurvey *own = &figure->survey->bodies[body];
    bool is_common = is_static(figure, body);
    for (int i = 0; is_common && i < figure->album->hue_count; i++) {
        const Survey *survey = figures[i].run->recording->world.survey;
        const BodySurvey *other = body < survey->cast->body_count ? &survey->bodies[body] : NULL;
        is_common = other && box_holds(own->start, other->start) &&
                    box_holds(other->start, own->start) && own->reach == other->reach &&
                    own->start_angle == other->start_angle;
    }
    return is_common;
}

static void match_curve(const Figure *figure) {
    int count = 0;
    int last = SCENE_NONE;
    for (int i = 0; i < figure->scene->body_count; i++) {
        if (figure->scene->bodies[i].type == MP_BODY_DYNAMIC) {
            count++;
            last = i;
        }
    }
    if (count == 1 && !figure->coats[last].is_given) {
        figure->coats[last] = coat_of_hue(&figure->palette, figure->hue);
    }
}

void overlay_choose_coats(const Figure *figure, const Figure *figures) {
    if (figure->album->panel_count > 1 && figure->scene->plot_count > 0) {
        match_curve(figure);
    }
    for (int i = 0; figure->is_overlaid && i < figure->scene->body_count; i++) {
        if (!is_common_ground(figure, figures, i)) {
            Coat coat = coat_of_hue(&figure->palette, figure->hue);
            coat.fill =
                paint_faded(coat.fill, is_static(figure, i) ? GROUND_OPACITY : MOVER_OPACITY);
            figure->coats[i] = coat;
        }
    }
}

static void hide_repeats(Node *node, Fingerprints *seen, size_t *count, Text *scratch) {
    /* A group with a transform is in its own run's frame. */
    for (Node *child = node->drives ? NULL : node->first_child; child; child = child->next) {
        hide_repeats(child, seen, count, scratch);
    }
    if (!node->first_child && !node->drives) {
        uint64_t print = node_fingerprint(node, scratch);
        node->fingerprint = 0; /* it is yet to be numbered */
        if (fingerprints_first(seen, print, *count) != *count) {
            node->timeline = timeline_create(node->arena);
        }
        ++*count;
    }
}

void overlay_hide_repeats(Node *ground, Text *scratch) {
    Fingerprints seen = {.arena = ground->arena};
    size_t count = 0;
    hide_repeats(ground, &seen, &count, scratch);
}
