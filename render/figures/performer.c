#include "performer.h"

#include "bodies/coats.h"
#include "speeds.h"
#include "studies/overlay.h"

static const Layer WORLD_LAYERS[WORLD_LAYER_COUNT] = {LAYER_GROUND, LAYER_BEHIND_BODIES,
                                                      LAYER_BODIES, LAYER_BEFORE_BODIES};

/* Brings the observer to where the seen origin is, and turns the world back about that. */
static void mount_world(Performer *performer) {
    const Figure *seen = performer->seen;
    Vec2 origin = to_stage(seen, (Vec2){0, 0});
    Box around = box_moved(seen->ever_seen, vec_negate(origin));
    double reach = vec_length(
        (Vec2){max_of(-around.low.x, around.high.x), max_of(-around.low.y, around.high.y)});
    Box path = seen->survey->bodies[seen_observer(seen->scene)].visited;
    performer->world.ever_seen = box_grown(box_to_stage(seen, path), reach);
    for (int i = 0; i < WORLD_LAYER_COUNT; i++) {
        Node *layer = seen->layers[WORLD_LAYERS[i]];
        node_set(layer, "class", "mp-stage");
        drive_add_point(figure_drive_position(seen, layer), 0, origin);
        performer->undo_turn[i] = figure_drive_turn(seen, layer, reach);
        performer->undo_shift[i] = figure_drive_position(seen, layer);
    }
}

void performer_start(Performer *performer, Figure *figures, int index, Placer *placer) {
    Figure *seen = &figures[index];
    Figure *world = &performer->world;
    performer->seen = seen;
    *world = *seen;
    world->survey = seen->run->recording->world.survey;
    world->scene = world->survey->scene;
    world->cast = world->survey->cast;
    if (seen->scene->view.frame != SCENE_FRAME_WORLD) {
        mount_world(performer);
    }
    coats_choose(world);
    overlay_choose_coats(world, figures);
    performer->bodies = bodies_create(world);
    performer->joints = joints_create(world);
    performer->marks = marks_create(seen, figures);
    performer->points = points_create(seen);
    performer->strobes = strobes_create(seen);
    performer->trails = trails_create(seen);
    performer->arrows = arrows_create(seen, placer);
    speeds_start(world);
}

static void move_world(const Performer *performer, const Frame *frame) {
    const FrameBody *observer = &frame->bodies[seen_observer(performer->seen->scene)];
    double degrees = observer->angle * DEGREES_A_RADIAN;
    Vec2 shift = vec_negate(to_stage(performer->seen, observer->position));
    for (int i = 0; i < WORLD_LAYER_COUNT; i++) {
        drive_add(performer->undo_turn[i], frame->index, &degrees);
        drive_add_point(performer->undo_shift[i], frame->index, shift);
    }
}

void performer_add_shot(Performer *performer, const Shot *shot, Placer *placer) {
    performer->world.window = performer->seen->window;
    bodies_add_frame(&performer->bodies, &shot->world);
    speeds_add_frame(&performer->world, &shot->world);
    strobes_add_frame(&performer->strobes, &shot->seen);
    points_add_frame(&performer->points, &shot->seen);
    arrows_add_frame(&performer->arrows, &shot->seen);
    marks_add_frame(&performer->marks, &shot->seen, placer);
    int line_count = placer->line_count;
    joints_add_frame(&performer->joints, &shot->world, placer);
    if (performer->undo_turn[0]) {
        move_world(performer, &shot->seen);
        placer->line_count = line_count; /* the joints are not where they said */
    }
    trails_add_frame(&performer->trails, &shot->seen, placer);
}

void performer_finish(Performer *performer) {
    bodies_finish(&performer->bodies);
    speeds_finish(&performer->world);
    trails_finish(&performer->trails);
}
