#include "placer.h"

#include <base/trig.h>

/* Spots lie in rings around the host. Spot 0 is on the preferred side. */
enum { SPOTS_A_RING = 8, RINGS = 2, SPOTS = SPOTS_A_RING * RINGS };

#define GAP 3.0

/* At a diagonal a tag sits corner to corner with its host: this squares off the ring. */
#define SQUARENESS 1.3

#define COST_OF_LETTERING 1000.0
#define COST_OF_LEAVING_VIEW 8.0
#define COST_OF_BODY 1.0
#define COST_OF_GROUND 0.4
#define COST_OF_LINE 0.7
#define COST_OF_OUTER_RING 0.6
#define COST_OF_MOVING 0.3

/* A tag that is only in the way of bodies looks for a better spot this often, in seconds. */
#define RETHINK_PERIOD 0.1

/* Pixels a second, at which a tag glides to a new spot. */
#define GLIDE_SPEED 260.0

/* Lettering need not be placed as finely as a body. */
#define TAG_TOLERANCE 0.4

Tag tag_create(const Figure *figure, Node *parent, Lettering lettering, double loyalty) {
    Node *node = lettering_add(parent, lettering, (Vec2){0, 0});
    node_timeline(node);
    double tolerance = max_of(figure->tolerance, TAG_TOLERANCE);
    return (Tag){node, figure_drive(figure, node, DRIVE_TRANSLATE, tolerance),
                 lettering_half_size(lettering), loyalty, .spot = 0};
}

void placer_start_frame(Placer *placer, const Frame *frame) {
    int period = (int)max_of(RETHINK_PERIOD * placer->figure->scene->fps, 1);
    placer->frame = frame;
    placer->rethinks = frame->index % period == 0;
    placer->taken_count = 0;
    placer->line_count = 0;
}

void placer_reserve(Placer *placer, Box lettering) {
    ARENA_APPEND(placer->figure->arena, placer->taken, placer->taken_count, lettering);
}

void placer_avoid_line(Placer *placer, Vec2 from, Vec2 to) {
    if (placer->line_count < MOST_OBSTACLES) {
        placer->lines[placer->line_count++] = (Segment){from, to};
    }
}

static bool is_taken(const Placer *placer, Box box) {
    for (int i = 0; i < placer->taken_count; i++) {
        if (boxes_meet(placer->taken[i], box)) {
            return true;
        }
    }
    return false;
}

/* By separating axes: the box's two, and the segment's normal. */
static bool crosses(Segment line, Box box) {
    Vec2 normal = vec_left(vec_sub(line.to, line.from));
    double reach = (fabs(normal.x) * box_size(box).x + fabs(normal.y) * box_size(box).y) / 2;
    return boxes_meet(box, box_with_point(box_of_disc(line.from, 0), line.to)) &&
           fabs(vec_dot(normal, vec_sub(box_center(box), line.from))) <= reach;
}

/* Takes the box for a row of discs. */
static bool covers_body(const Placer *placer, Box box, int body) {
    const Figure *figure = placer->figure;
    Vec2 center = to_stage(figure, placer->frame->bodies[body].position);
    Box bounds = box_of_disc(center, reach_in_pixels(figure, body));
    if (!figure->scene->bodies[body].looks.visible || !boxes_meet(bounds, box)) {
        return false;
    }
    Placement placement = placement_in_frame(placer->frame, body);
    Vec2 size = box_size(box);
    double radius = max_of(min_of(size.x, size.y) / 2 - 1, 1);
    int discs = 1 + (int)(size.x / (2 * radius));
    for (int i = 0; i < discs; i++) {
        Vec2 disc = {box.low.x + size.x * (i + 0.5) / discs, box_center(box).y};
        if (to_pixels(figure, depth_on_stage(figure, body, placement, disc)) > -radius) {
            return true;
        }
    }
    return false;
}

static double cost_of_obstacles(const Placer *placer, Box box) {
    if (is_taken(placer, box)) {
        return COST_OF_LETTERING;
    }
    double seen = box_area(box_intersection(box, placer->figure->window)) / box_area(box);
    double cost = seen < 1 ? COST_OF_LEAVING_VIEW * (1 - seen) : 0;
    for (int i = 0; i < placer->line_count; i++) {
        cost += crosses(placer->lines[i], box) ? COST_OF_LINE : 0;
    }
    const Frame *frame = placer->frame;
    for (int i = 0; i < frame->present_count && frame->present_count <= MOST_OBSTACLES; i++) {
        if (covers_body(placer, box, frame->present[i])) {
            cost += is_static(placer->figure, frame->present[i]) ? COST_OF_GROUND : COST_OF_BODY;
        }
    }
    return cost;
}

static Rotation turn_of_spot(int spot) {
    return rotation_from_angle(2 * PI * (spot % SPOTS_A_RING) / SPOTS_A_RING);
}

static Vec2 offset_of_spot(const Tag *tag, Box host, Vec2 side, int spot) {
    Vec2 outward = vec_rotate(turn_of_spot(spot), side);
    double gap = GAP + (spot >= SPOTS_A_RING ? 2 * tag->half_size.y + GAP : 0);
    Vec2 reach = vec_advance(tag->half_size, box_size(host), 0.5);
    return (Vec2){clamp(outward.x * SQUARENESS, -1, 1) * (reach.x + gap),
                  clamp(outward.y * SQUARENESS, -1, 1) * (reach.y + gap)};
}

static Box box_at(const Tag *tag, Box host, Vec2 offset) {
    return box_around(vec_add(box_center(host), offset), tag->half_size);
}

static int best_spot(const Placer *placer, const Tag *tag, Box host, Vec2 side, bool was_shown) {
    int best = 0;
    double least = INFINITY;
    for (int spot = 0; spot < SPOTS; spot++) {
        double cost = tag->loyalty * (1 - turn_of_spot(spot).cosine) +
                      (spot >= SPOTS_A_RING ? COST_OF_OUTER_RING + tag->loyalty : 0) +
                      (was_shown && spot != tag->spot ? COST_OF_MOVING : 0);
        if (cost < least) {
            Vec2 offset = offset_of_spot(tag, host, side, spot);
            cost += cost_of_obstacles(placer, box_at(tag, host, offset));
        }
        if (cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

static Vec2 glide(const Placer *placer, Vec2 from, Vec2 to) {
    const Description *scene = placer->figure->scene;
    double stride = GLIDE_SPEED / (scene->fps * scene->view.speed);
    double distance = vec_length(vec_sub(to, from));
    return distance > stride ? vec_lerp(from, to, stride / distance) : to;
}

void placer_put_beside(Placer *placer, Tag *tag, Box host, Vec2 side) {
    if (!boxes_meet(host, placer->figure->window) || tag->half_size.x == 0) {
        return;
    }
    bool was_shown = tag->next_frame > 0 && tag->next_frame == placer->frame->index;
    Vec2 offset = offset_of_spot(tag, host, side, tag->spot);
    /* A shown tag also looks when its spot is taken, and a hidden one when it comes free. */
    if (placer->rethinks || was_shown == is_taken(placer, box_at(tag, host, offset))) {
        tag->spot = best_spot(placer, tag, host, side, was_shown);
        offset = offset_of_spot(tag, host, side, tag->spot);
    }
    Vec2 on_the_way = glide(placer, tag->offset, offset);
    bool glides = was_shown && !is_taken(placer, box_at(tag, host, on_the_way));
    tag->offset = glides ? on_the_way : offset;
    placer_put_at(placer, tag, vec_add(box_center(host), tag->offset));
}

void placer_put_at(Placer *placer, Tag *tag, Vec2 center) {
    Box box = box_around(center, tag->half_size);
    if (is_taken(placer, box) || !boxes_meet(box, placer->figure->window)) {
        return;
    }
    int frame = placer->frame->index;
    placer_reserve(placer, box);
    drive_add_point(tag->position, frame, center);
    timeline_mark(tag->node->timeline, frame, SHOWN);
    tag->next_frame = frame + 1;
}
