#include "viewpoint.h"

#include "support/rounding.h"
#include <base/trig.h>
#include <string.h>

/* In frames. A mark that appears at 0.1 s must not miss its frame by rounding. */
#define EARLINESS 1e-6

static const Vec2 ORIGIN = {0, 0};
static const CastShape SPECK = {.kind = MP_SHAPE_CIRCLE, .points = &ORIGIN, .point_count = 1};

static double value_of(SceneLive live, const double *sampled) {
    return live.formula == SCENE_NONE ? live.number : sampled[live.formula] * live.scale;
}

static FrameBody locate(const Viewpoint *viewpoint, const ScenePlace *place,
                        const FrameBody *center, const double *sampled) {
    FrameBody found = {0};
    if (place->kind == SCENE_PLACE_BODY || place->kind == SCENE_PLACE_POINT) {
        int first = place->kind == SCENE_PLACE_BODY ? 0 : viewpoint->first_point;
        found = viewpoint->bodies[first + place->index];
    } else if (place->kind == SCENE_PLACE_DIRECTION) {
        found = *center;
        found.angle = value_of(place->at.x, sampled);
    } else if (place->kind == SCENE_PLACE_GIVEN) {
        Vec2 at = {value_of(place->at.x, sampled), value_of(place->at.y, sampled)};
        if (place->at.is_polar && isfinite(at.y)) {
            at = vec_rotate(rotation_from_angle(at.y * PI / 180), (Vec2){at.x, 0});
        }
        found = (FrameBody){.present = true, .position = at};
    }
    bool is_known = found.present && vec_is_finite(found.position) && isfinite(found.angle);
    return is_known ? (FrameBody){true, .position = found.position, .angle = found.angle}
                    : (FrameBody){0};
}

double side_of_angle(const SceneMark *mark, const FrameBody *places, int side) {
    Vec2 arm = vec_sub(places[side].position, places[SCENE_CENTER].position);
    bool is_given = mark->places[side].kind == SCENE_PLACE_DIRECTION;
    return is_given ? places[side].angle : arctangent(arm.y, arm.x);
}

double turn_of_angle(const SceneMark *mark, const FrameBody *places) {
    double turn = side_of_angle(mark, places, SCENE_TO) - side_of_angle(mark, places, SCENE_FROM);
    bool is_given = mark->places[SCENE_FROM].kind == SCENE_PLACE_DIRECTION &&
                    mark->places[SCENE_TO].kind == SCENE_PLACE_DIRECTION;
    return is_given ? turn : turn - 2 * PI * nearest_whole(turn / (2 * PI));
}

/* Returns the mark's size, or NaN while it is not shown. */
static double place_mark(Viewpoint *viewpoint, int index, double time, const double *sampled) {
    const SceneMark *mark = &viewpoint->world->marks.items[index];
    FrameBody *places = &viewpoint->bodies[viewpoint->first_place + index * SCENE_MARK_PLACES];
    time += EARLINESS / viewpoint->world->frame_rate;
    bool is_shown = time >= mark->appear && time < mark->vanish;
    for (int i = SCENE_MARK_PLACES; i-- > 0;) {
        places[i] = locate(viewpoint, &mark->places[i], &places[SCENE_CENTER], sampled);
        is_shown = is_shown && (places[i].present || mark->places[i].kind == SCENE_PLACE_NONE);
    }
    for (int i = 0; i < SCENE_MARK_PLACES; i++) {
        places[i].present = places[i].present && is_shown;
    }
    if (!is_shown) {
        return NAN;
    }
    return mark->kind == SCENE_MARK_ANGLE
               ? fabs(turn_of_angle(mark, places)) * 180 / PI
               : vec_length(vec_sub(places[SCENE_TO].position, places[SCENE_FROM].position));
}

/* From its body's centre of mass. */
static Vec2 arm_of(const Viewpoint *viewpoint, const SceneNamedPoint *point) {
    return point->body == SCENE_NONE
               ? point->local_point
               : vec_sub(point->local_point,
                         viewpoint->world_cast->bodies[point->body].local_center);
}

/* In the world. Returns the number of samples. */
static int place_all(Viewpoint *viewpoint, const Frame *frame) {
    const Description *world = viewpoint->world;
    memcpy(viewpoint->bodies, frame->bodies, (size_t)world->body_count * sizeof(FrameBody));
    for (int i = 0; i < world->named_point_count; i++) {
        const SceneNamedPoint *point = &world->named_points[i];
        viewpoint->bodies[viewpoint->first_point + i] =
            point->body == SCENE_NONE
                ? (FrameBody){.present = true, .position = point->local_point}
                : motion_of_point(&frame->bodies[point->body], arm_of(viewpoint, point));
    }
    int count = 0;
    for (; count < frame->sample_count; count++) {
        viewpoint->samples[count] = frame->samples[count];
    }
    const double *sampled = viewpoint->samples + count - world->marks.sampled_count;
    for (int i = 0; i < world->marks.count; i++) {
        viewpoint->samples[count++] = place_mark(viewpoint, i, frame->time, sampled);
    }
    return count;
}

static int see_forces(Viewpoint *viewpoint, const Frame *frame) {
    const Observer *observer = &viewpoint->observer;
    int count = 0;
    const FrameForce *next = frame->forces;
    int left = frame->force_count;
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        for (; left > 0 && next->body == index; next++, left--) {
            FrameForce force = {index, next->kind, next->source,
                                observer_point(observer, next->point),
                                vec_unrotate(observer->rotation, next->force)};
            ARENA_APPEND(viewpoint->arena, viewpoint->forces, count, force);
        }
        const FrameBody *body = &viewpoint->bodies[index];
        bool feels = viewpoint->world->view.frame != SCENE_FRAME_WORLD &&
                     viewpoint->world->bodies[index].looks.arrows & SCENE_ARROW_FORCES;
        for (int which = 0; feels && which < INERTIAL_COUNT; which++) {
            Vec2 pull = observer_inertial(observer, body, (Inertial)which);
            FrameForce force = {index, FORCE_INERTIAL, which, body->position,
                                vec_scale(pull, body->mass)};
            ARENA_APPEND(viewpoint->arena, viewpoint->forces, count, force);
        }
    }
    return count;
}

const Frame *viewpoint_see(Viewpoint *viewpoint, const Frame *frame) {
    Frame *seen = &viewpoint->frame;
    Observer *observer = &viewpoint->observer;
    *observer = observer_in_frame(&viewpoint->world->view, frame, observer);
    *seen = *frame;
    seen->sample_count = place_all(viewpoint, frame);
    seen->present_count = 0;
    int last = seen_observer(&viewpoint->scene);
    for (int i = 0; i < last; i++) {
        if (viewpoint->bodies[i].present) {
            viewpoint->bodies[i] = observer_motion(observer, viewpoint->bodies[i]);
            viewpoint->present[seen->present_count++] = i;
        }
    }
    viewpoint->bodies[last] =
        (FrameBody){true, .position = observer->motion.position, .angle = observer->motion.angle};
    viewpoint->present[seen->present_count++] = last;
    seen->force_count = see_forces(viewpoint, frame);
    seen->bodies = viewpoint->bodies;
    seen->present = viewpoint->present;
    seen->forces = viewpoint->forces;
    seen->samples = viewpoint->samples;
    return seen;
}

/* A point comes, goes and falls as its body does. */
static void describe_points(const Viewpoint *viewpoint, SceneBody *bodies) {
    const Description *world = viewpoint->world;
    for (int i = 0; i < world->named_point_count; i++) {
        const SceneNamedPoint *point = &world->named_points[i];
        SceneBody *body = &bodies[viewpoint->first_point + i];
        Placement host = placement_as_written(world, viewpoint->world_cast, point->body);
        body->position =
            observer_point(&viewpoint->observer, placement_apply(host, arm_of(viewpoint, point)));
        body->looks = point->looks;
        if (point->body != SCENE_NONE && world->bodies[point->body].type != MP_BODY_STATIC) {
            body->type = world->bodies[point->body].type;
            body->gravity_scale = world->bodies[point->body].gravity_scale;
            body->appear = world->bodies[point->body].appear;
        }
    }
}

/* A line to a fixed place is scenery, which the view may cut off. */
static void describe_places(const Viewpoint *viewpoint, SceneBody *bodies) {
    for (int i = 0; i < viewpoint->world->marks.count * SCENE_MARK_PLACES; i++) {
        const SceneMark *mark = &viewpoint->world->marks.items[i / SCENE_MARK_PLACES];
        const ScenePlace *place = &mark->places[i % SCENE_MARK_PLACES];
        bool is_fixed = !live_vector_changes(&place->at);
        SceneBody *body = &bodies[viewpoint->first_place + i];
        body->looks.visible = place->kind == SCENE_PLACE_GIVEN;
        if (body->looks.visible && is_fixed && mark->kind == SCENE_MARK_LINE) {
            body->type = MP_BODY_STATIC;
            FrameBody at = locate(viewpoint, place, NULL, NULL);
            body->position = observer_point(&viewpoint->observer, at.position);
        }
    }
}

/* Everything is written where it is seen at the start. */
static void describe(Viewpoint *viewpoint, SceneBody *bodies, CastBody *cast_bodies) {
    const Description *world = viewpoint->world;
    const Observer *observer = &viewpoint->observer;
    for (int i = 0; i < world->body_count; i++) {
        cast_bodies[i] = viewpoint->world_cast->bodies[i];
        bodies[i] = world->bodies[i];
        bodies[i].position = observer_point(observer, bodies[i].position);
        bodies[i].angle -= observer->motion.angle;
    }
    for (int i = world->body_count; i < viewpoint->scene.body_count; i++) {
        bool is_placed = viewpoint->bodies[i].present && i != seen_observer(&viewpoint->scene);
        bodies[i] =
            (SceneBody){.type = MP_BODY_KINEMATIC,
                        .position = is_placed ? viewpoint->bodies[i].position : bodies->position};
    }
    describe_points(viewpoint, bodies);
    describe_places(viewpoint, bodies);
    for (int i = world->body_count; i < viewpoint->scene.body_count; i++) {
        cast_bodies[i] = (CastBody){.type = bodies[i].type, .shapes = &SPECK, .shape_count = 1};
    }
    viewpoint->scene.bodies = bodies;
    viewpoint->cast.bodies = cast_bodies;
    if (world->view.frame != SCENE_FRAME_WORLD) {
        /* From there nothing falls away, and nothing is held by the world. */
        viewpoint->scene.world.gravity = ORIGIN;
        viewpoint->scene.event_count = 0;
        viewpoint->scene.joint_count = 0;
        viewpoint->cast.joint_count = 0;
    }
}

Viewpoint *viewpoint_create(Arena *arena, const Description *scene, const Cast *cast,
                            const Frame *first) {
    int first_place = scene->body_count + scene->named_point_count;
    int count = first_place + scene->marks.count * SCENE_MARK_PLACES + 1;
    if (scene->view.frame == SCENE_FRAME_WORLD && count == scene->body_count + 1) {
        return NULL;
    }
    Viewpoint made = {arena,
                      scene,
                      cast,
                      *scene,
                      *cast,
                      scene->body_count,
                      first_place,
                      .bodies = ARENA_NEW(arena, FrameBody, count),
                      .present = ARENA_NEW(arena, int, count),
                      .samples =
                          ARENA_NEW(arena, double, first->sample_count + scene->marks.count)};
    made.scene.body_count = count;
    made.cast.body_count = count;
    made.scene.marks.sampled_count += scene->marks.count;
    SceneBody *bodies = ARENA_NEW(arena, SceneBody, count);
    CastBody *cast_bodies = ARENA_NEW(arena, CastBody, count);
    Viewpoint *viewpoint = ARENA_NEW(arena, Viewpoint, 1);
    if (viewpoint) {
        *viewpoint = made;
        viewpoint_see(viewpoint, first);
        describe(viewpoint, bodies, cast_bodies);
    }
    return viewpoint;
}
