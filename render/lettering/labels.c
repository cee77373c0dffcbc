#include "labels.h"

#include "annotations/points.h"
#include <base/trig.h>
#include <string.h>

#define LOYALTY 0.1

/* Between the letters and the edge of the body that they are on. */
#define INSET 1.5

/* More for a hoop, as a share of its radius. */
#define HOOP_INSET 0.25

#define GROUND_INDENT 48.0

/* Of a line's height, the share that letters fill. */
#define INKED_SHARE 0.7

/* Whether a label fits on a turning body is tried at this many angles each way. */
#define TRIAL_ANGLES 8

/* Seats are tried on a grid with this many places each way. */
#define TRIAL_SEATS 15

/* Beside a body this many lines tall and wide, a label keeps to its surface, not its box. */
#define LARGE_BODY 3.0
#define SURFACE_STEP 2

typedef struct Label {
    int body;
    bool on_body;
    Vec2 seat; /* on a static body */
    Tag tag;
} Label;

static bool stays_in_place(const Figure *figure, int body) {
    return is_static(figure, body) && figure->scene->view.frame == SCENE_FRAME_WORLD;
}

static bool fits_on_body(const Figure *figure, int body, Vec2 seat, Vec2 size) {
    const BodySurvey *survey = &figure->survey->bodies[body];
    Placement placement = written_placement(figure, body);

    Vec2 half = {size.x / 2, (size.y - (1 - INKED_SHARE) * LINE_HEIGHT * figure->label_size) / 2};
    bool is_hoop = figure->cast->bodies[body].shapes->is_hoop;
    double inset = INSET + (is_hoop ? HOOP_INSET * to_pixels(figure, survey->reach) : 0);
    const Vec2 corners[] = {half, {-half.x, half.y}, {half.x, -half.y}, vec_negate(half)};
    for (int trial = -TRIAL_ANGLES; trial <= TRIAL_ANGLES; trial++) {
        double turn = min_of(survey->most_turn, PI / 2) * trial / TRIAL_ANGLES;
        placement.rotation = rotation_from_angle(survey->start_angle + turn);
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            if (to_pixels(figure, depth_on_stage(figure, body, placement,
                                                 vec_add(seat, corners[i]))) < inset) {
                return false;
            }
        }
    }
    return true;
}

/* Moves the seat to where the body is deepest, of the places in `seen` at which the label fits. */
static bool search_for_seat(const Figure *figure, int body, Vec2 size, Box seen, Vec2 *seat) {
    Placement placement = written_placement(figure, body);
    Box room = box_padded(seen, vec_scale(size, -0.5));
    double deepest = 0;
    for (int i = 0; !box_is_empty(room) && i < TRIAL_SEATS * TRIAL_SEATS; i++) {
        int row = i / TRIAL_SEATS;
        Vec2 trial = {room.low.x + box_size(room).x * (i % TRIAL_SEATS + 0.5) / TRIAL_SEATS,
                      room.low.y + box_size(room).y * (row + 0.5) / TRIAL_SEATS};
        double depth = depth_on_stage(figure, body, placement, trial);
        if (depth > deepest && fits_on_body(figure, body, trial, size)) {
            deepest = depth;
            *seat = trial;
        }
    }
    return deepest > 0;
}

/* Looks for a place on the body, as it is written. On long ground that is toward the left, out of
 * the action's way; and only the part of it that is in view will do. */
static bool find_seat(const Figure *figure, int body, Vec2 size, Vec2 *seat) {
    *seat = to_stage(figure, written_placement(figure, body).position);
    Box extent = box_to_stage(figure, figure->survey->bodies[body].start);
    Box seen = box_intersection(extent, figure->stage);
    if (stays_in_place(figure, body) && !box_is_empty(seen)) {
        Vec2 left = {seen.low.x + GROUND_INDENT + size.x / 2, box_center(seen).y};
        if (box_size(seen).x > figure->stage.high.x / 2 && fits_on_body(figure, body, left, size)) {
            *seat = left;
        } else if (!box_holds(figure->stage, extent)) {
            *seat = box_center(seen);
        }
    }
    return fits_on_body(figure, body, *seat, size) ||
           (stays_in_place(figure, body) && search_for_seat(figure, body, size, seen, seat));
}

static Label make_label(const Figure *figure, int body, Node *haloed) {
    const SceneLooks *looks = &figure->scene->bodies[body].looks;
    Coat coat = figure->coats[body];
    Lettering lettering = {figure_words(figure, looks->label), figure->label_size,
                           label_width_limit(figure), ALIGN_CENTER,
                           palette_lettering(&figure->palette, coat.hue)};
    Vec2 size = lettering_size(lettering);
    Vec2 seat = {0, 0};
    bool on_body = looks->visible && (looks->arrows == 0 || stays_in_place(figure, body)) &&
                   find_seat(figure, body, size, &seat);
    Node *parent = haloed;
    if (on_body && (!stays_in_place(figure, body) || coat.is_given)) {
        lettering.paint = palette_contrast(&figure->palette, coat.fill);
        parent = figure->layers[LAYER_LETTERING];
    }
    return (Label){body, on_body, seat, tag_create(figure, parent, lettering, LOYALTY)};
}

/* Of overlaid runs the first letters for all, unless another has something else to say. */
static bool is_lettered(const Figure *figure, const Figure *first, int body) {
    const char *label = figure->scene->bodies[body].looks.label;
    const char *firsts =
        body < first->scene->body_count ? first->scene->bodies[body].looks.label : NULL;
    return label && (figure == first || !firsts || strcmp(label, firsts) != 0 ||
                     strchr(label, SCENE_READOUT));
}

Labels labels_create(const Figure *figure, const Figure *first) {
    Labels labels = {.figure = figure};
    Node *haloed = lettering_add_haloed_group(figure, figure->layers[LAYER_LETTERING]);
    for (int i = 0; i < figure->cast->body_count; i++) {
        if (is_lettered(figure, first, i)) {
            Label label = make_label(figure, i, haloed);
            ARENA_APPEND(figure->arena, labels.labels, labels.count, label);
        }
    }
    return labels;
}

/* Straight up from a point in a body, as far as the view goes. */
static Vec2 surface_above(const Figure *figure, int body, Placement placement, Vec2 point) {
    int steps = (int)clamp(point.y - figure->window.low.y, 0, figure->stage.high.y) / SURFACE_STEP;
    for (int step = 0; step < steps; step++) {
        if (depth_on_stage(figure, body, placement, point) <= 0) {
            break;
        }
        point.y -= SURFACE_STEP;
    }
    return point;
}

static void put_beside(const Figure *figure, Label *label, const Frame *frame, Placer *placer) {
    static const Vec2 ABOVE = {0, -1};
    Placement placement = placement_in_frame(frame, label->body);
    Box host = box_to_stage(figure, body_box(&figure->cast->bodies[label->body], placement));
    host = box_grown(host, figure->survey->bodies[label->body].reach == 0 ? POINT_RADIUS : 0);
    host = box_intersection(host, figure->window);
    double side = min_of(box_size(host).x, box_size(host).y);
    if (side > LARGE_BODY * LINE_HEIGHT * figure->label_size &&
        !figure->survey->bodies[label->body].is_round) {
        Vec2 middle = box_nearest_point(host, to_stage(figure, placement.position));
        host = box_of_disc(surface_above(figure, label->body, placement, middle), 0);
    }
    placer_put_beside(placer, &label->tag, host, ABOVE);
}

/* Those that are on their bodies cannot give way, so they go first. */
void labels_add_frame(Labels *labels, const Frame *frame, Placer *placer) {
    for (int i = 0; i < labels->count; i++) {
        Label *label = &labels->labels[i];
        const FrameBody *body = &frame->bodies[label->body];
        if (body->present && label->on_body) {
            Vec2 center = to_stage(labels->figure, body->position);
            placer_put_at(placer, &label->tag,
                          stays_in_place(labels->figure, label->body) ? label->seat : center);
        }
    }
    for (int i = 0; i < labels->count; i++) {
        Label *label = &labels->labels[i];
        if (frame->bodies[label->body].present && label->tag.next_frame != frame->index + 1) {
            put_beside(labels->figure, label, frame, placer);
        }
    }
}
