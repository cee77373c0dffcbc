#include "overlay.h"

#include "support/fingerprints.h"

/* So that a run shows through those after it. */
#define MOVER_OPACITY 0.8
#define GROUND_OPACITY 0.3

static bool are_the_same(const Survey *a, const Survey *b, int body) {
    const BodySurvey *one = &a->bodies[body];
    const BodySurvey *other = &b->bodies[body];
    return box_holds(one->start, other->start) && box_holds(other->start, one->start) &&
           one->reach == other->reach && one->start_angle == other->start_angle &&
           a->scene->bodies[body].appear == b->scene->bodies[body].appear &&
           a->scene->bodies[body].vanish == b->scene->bodies[body].vanish;
}

static bool is_common_ground(const Figure *figure, const Figure *figures, int body) {
    bool is_common = is_static(figure, body);
    for (int i = 0; is_common && i < figure->album->hue_count; i++) {
        const Survey *other = figures[i].run->recording->world.survey;
        is_common = body < other->cast->body_count && are_the_same(figure->survey, other, body);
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

/* `timeline` is the nearest above the node, or NULL. */
static void hide_repeats(Node *node, const Timeline *timeline, Fingerprints *seen, Text *scratch) {
    /* A group with a transform is in its own run's frame. */
    if (node->drives) {
        return;
    }
    timeline = node->timeline ? node->timeline : timeline;
    for (Node *child = node->first_child; child; child = child->next) {
        hide_repeats(child, timeline, seen, scratch);
    }
    if (!node->first_child) {
        uint64_t print = node_fingerprint(node, scratch);
        node->fingerprint = 0; /* it is yet to be numbered */
        if (timeline) {
            print =
                fingerprint_add(print, timeline->changes, timeline->change_count * sizeof(Change));
        }
        size_t place = seen->count;
        if (fingerprints_first(seen, print, place) != place) {
            node->timeline = timeline_create(node->arena);
        }
    }
}

void overlay_hide_repeats(Node *ground, Text *scratch) {
    hide_repeats(ground, NULL, &(Fingerprints){.arena = ground->arena}, scratch);
}
