/* Puts the file's bodies in the loaded scene's places, and blends its snapshots into frames. */
#include "contents.h"
#include "progress.h"

/* A marker's radius, as a share of the span of all the motion; and in metres if there is none. */
#define MARKER_SHARE 0.015
#define STILL_MARKER_RADIUS 0.1

/* Of a frame: a snapshot this near to one is that frame's, whatever the rounding of its time. */
#define TIME_SLACK 1e-6

typedef struct Show {
    const Snapshots *snapshots;
    Description scene;
    Cast cast;
    FrameBody *bodies;
    int *present;
    CastShape marker;
    Vec2 origin;
} Show;

/* Finds the size of a marker, and that a static body which the program moved is kinematic. */
static void survey_motion(Show *show, SceneBody *bodies) {
    const Snapshots *snapshots = show->snapshots;
    Box visited = EMPTY_BOX;
    for (const Pose *pose = snapshots->poses; pose < snapshots->poses + snapshots->pose_count;
         pose++) {
        SceneBody *body = &bodies[snapshots->actors[pose->actor].body];
        bool has_moved =
            !vec_is_zero(vec_sub(pose->position, body->position)) || pose->angle != body->angle;
        body->type = body->type == MP_BODY_STATIC && has_moved ? MP_BODY_KINEMATIC : body->type;
        visited = box_with_point(visited, pose->position);
    }
    double radius = MARKER_SHARE * box_longer_side(visited);
    show->marker = (CastShape){.kind = MP_SHAPE_CIRCLE,
                               .points = &show->origin,
                               .point_count = 1,
                               .radius = radius > 0 ? radius : STILL_MARKER_RADIUS};
}

static void recast(Show *show, Arena *arena) {
    const Snapshots *snapshots = show->snapshots;
    SceneBody *bodies = ARENA_NEW(arena, SceneBody, snapshots->actor_count);
    CastBody *cast = ARENA_NEW(arena, CastBody, snapshots->actor_count);
    SceneGroup *groups = ARENA_NEW(arena, SceneGroup, snapshots->family_count);
    int most_shapes = 1;
    for (int i = 0; i < snapshots->actor_count && !arena->exhausted; i++) {
        const Actor *actor = &snapshots->actors[i];
        const Family *family = &snapshots->families[actor->family];
        SceneBody *body = &bodies[actor->body];
        *body = show->scene.bodies[actor->body];
        body->name = family->count == 1 ? actor->name : body->name;
        body->type = actor->type;
        body->position = snapshots->poses[actor->first_pose].position;
        body->angle = snapshots->poses[actor->first_pose].angle;
        body->shapes = (SceneRange){0, (int)max_of(actor->shape_count, 1)};
        most_shapes = (int)max_of(most_shapes, actor->shape_count);
        groups[actor->family] = show->scene.groups[actor->family];
        groups[actor->family].name = family->count == 1 ? actor->name : family->name;
        cast[actor->body] = (CastBody){
            .name = body->name,
            .mass = actor->mass,
            .shapes = actor->shape_count > 0 ? actor->shapes : &show->marker,
            .shape_count = body->shapes.count,
        };
    }
    /* All that the renderer asks of these is a colour or a belt, and they have neither. */
    show->scene.shapes = ARENA_NEW(arena, SceneShape, most_shapes);
    show->scene.shape_count = most_shapes;
    if (arena->exhausted) {
        return;
    }
    survey_motion(show, bodies);
    for (int i = 0; i < snapshots->actor_count; i++) {
        cast[i].type = bodies[i].type;
    }
    show->scene.bodies = bodies;
    show->scene.groups = groups;
    show->cast.bodies = cast;
}

/* A body that the next snapshot lacks stays where it was until then. */
static void blend(Show *show, const Snapshot *before, const Snapshot *after, double time) {
    const Snapshots *snapshots = show->snapshots;
    memset(show->bodies, 0, (size_t)snapshots->actor_count * sizeof *show->bodies);
    for (int i = 0; i < before->poses.count; i++) {
        const Pose *pose = &snapshots->poses[before->poses.first + i];
        show->bodies[snapshots->actors[pose->actor].body] =
            (FrameBody){.present = true,
                        .asleep = pose->asleep,
                        .mass = snapshots->actors[pose->actor].mass,
                        .position = pose->position,
                        .angle = pose->angle,
                        .velocity = pose->velocity,
                        .angular_velocity = pose->angular_velocity};
    }
    double span = after->time - before->time;
    double share = span > 0 ? clamp((time - before->time) / span, 0, 1) : 0;
    for (int i = 0; i < after->poses.count && span > 0; i++) {
        const Pose *pose = &snapshots->poses[after->poses.first + i];
        FrameBody *body = &show->bodies[snapshots->actors[pose->actor].body];
        body->acceleration = vec_scale(vec_sub(pose->velocity, body->velocity), 1 / span);
        body->position = vec_lerp(body->position, pose->position, share);
        body->velocity = vec_lerp(body->velocity, pose->velocity, share);
        body->angle += (pose->angle - body->angle) * share;
    }
}

static RenderStatus add_frames(Show *show, Frame frame, Recording *recording) {
    const Snapshot *before = show->snapshots->items;
    const Snapshot *last = before + show->snapshots->count - 1;
    RenderStatus status = RENDER_DONE;
    frame.bodies = show->bodies;
    frame.present = show->present;
    frame.force_count = 0;
    for (frame.index = 0; frame.index <= show->scene.frames && status == RENDER_DONE;
         frame.index++) {
        frame.time = frame.index / show->scene.frame_rate;
        while (before < last &&
               before[1].time * show->scene.frame_rate <= frame.index + TIME_SLACK) {
            before++;
        }
        blend(show, before, before + (before < last), frame.time);
        frame.present_count = 0;
        for (int i = 0; i < show->scene.body_count; i++) {
            show->present[frame.present_count] = i;
            frame.present_count += show->bodies[i].present;
        }
        status = recording_add_frame(recording, &frame);
        progress_show("drawing", (frame.index + 1.0) / (show->scene.frames + 1.0));
    }
    return status;
}

RenderStatus snapshots_record(const Snapshots *snapshots, Arena *arena, const Description *loaded,
                              Run *run, FrameStore store, Recording **recording) {
    const Frame *first = run_frame(run, 0);
    FrameBody *bodies = ARENA_NEW(arena, FrameBody, loaded->body_count);
    int *present = ARENA_NEW(arena, int, loaded->body_count);
    Show *show = ARENA_NEW(arena, Show, 1);
    if (show == NULL || first == NULL) {
        return RENDER_NO_MEMORY;
    }
    *show = (Show){snapshots, *loaded, *run_cast(run), bodies, .present = present};
    recast(show, arena);
    *recording = arena->exhausted ? NULL : recording_create(&show->scene, &show->cast, store);
    return *recording != NULL ? add_frames(show, *first, *recording) : RENDER_NO_MEMORY;
}
