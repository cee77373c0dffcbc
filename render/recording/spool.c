#include "spool.h"

#include "geometry.h"

typedef struct Header {
    int index;
    double time;
    int move_count, motion_count, force_count, sample_count;
} Header;

typedef struct Pose {
    mp_vec2 position;
    double angle;
} Pose;

/* A body's move since the pose that the reader has, which halves the store. Rounding is a ten
 * millionth of one move, and does not add up. A body that has not changed has none. */
typedef struct Move {
    unsigned body : 30, asleep : 1, is_gone : 1;
    float x, y, angle;
    float speed; /* which is all that is kept of the velocity of a body without arrows */
} Move;

typedef struct Motion {
    int body;
    double mass;
    mp_vec2 velocity, acceleration;
} Motion;

struct Spool {
    Arena *arena;
    FrameStore store;
    bool has_failed;
    int written_count, read_count;
    const Description *scene;
    const Cast *cast;
    Pose *poses; /* of each body, as the moves so far leave it */

    /* One frame as it lies in the store. */
    Header header;
    Move *moves;
    Motion *motions;
    bool *joints_holding;

    /* The frame that was read last; or while writing, what a reader would have. */
    Frame frame;
    FrameBody *bodies;
    int *present;
    FrameJoint *joints;
    FrameForce *forces;
    double *samples;
};

static void reset_poses(Spool *spool) {
    spool->frame.present_count = 0;
    for (int i = 0; i < spool->scene->body_count; i++) {
        spool->bodies[i].present = false;
        Vec2 center = placement_as_written(spool->scene, spool->cast, i).position;
        spool->poses[i] = (Pose){center, spool->scene->bodies[i].angle};
    }
}

static float change(double from, double to) {
    return (float)clamp(to - from, -FLT_MAX, FLT_MAX);
}

static void apply(Pose *pose, Move move) {
    pose->position = vec_add(pose->position, (Vec2){move.x, move.y});
    pose->angle += move.angle;
}

Spool *spool_create(Arena *arena, const Description *scene, const Cast *cast, FrameStore store) {
    Spool *spool = ARENA_NEW(arena, Spool, 1);
    if (!spool) {
        return NULL;
    }
    *spool = (Spool){arena, store, .scene = scene, .cast = cast};
    spool->poses = ARENA_NEW(arena, Pose, scene->body_count);
    spool->moves = ARENA_NEW(arena, Move, scene->body_count);
    spool->motions = ARENA_NEW(arena, Motion, scene->body_count);
    spool->joints_holding = ARENA_NEW(arena, bool, scene->joint_count);
    spool->bodies = ARENA_NEW(arena, FrameBody, scene->body_count);
    spool->present = ARENA_NEW(arena, int, scene->body_count);
    spool->joints = ARENA_NEW(arena, FrameJoint, scene->joint_count);
    if (arena->exhausted) {
        return NULL;
    }
    reset_poses(spool);
    return spool;
}

bool spool_has_failed(const Spool *spool) {
    return spool->has_failed;
}

static void put(Spool *spool, const void *array, size_t count, size_t size) {
    if (count > 0 && !spool->has_failed) {
        spool->has_failed = !spool->store.write(spool->store.context, array, count * size);
    }
}

static bool get(Spool *spool, void *array, size_t count, size_t size) {
    if (count > 0 && !spool->has_failed) {
        spool->has_failed = !spool->store.read(spool->store.context, array, count * size);
    }
    return !spool->has_failed;
}

/* Brings the bodies, and the list of those present, up to the frame whose moves are at hand. */
static void apply_moves(Spool *spool, int count) {
    bool has_comings_or_goings = false;
    for (int i = 0; i < count; i++) {
        Move move = spool->moves[i];
        Pose *pose = &spool->poses[move.body];
        apply(pose, move);
        FrameBody *body = &spool->bodies[move.body];
        has_comings_or_goings |= body->present == move.is_gone;
        *body = (FrameBody){!move.is_gone, move.asleep, pose->position, pose->angle,
                            .velocity = {move.speed, 0}};
    }
    if (has_comings_or_goings) {
        spool->frame.present_count = 0;
        for (int i = 0; i < spool->scene->body_count; i++) {
            if (spool->bodies[i].present) {
                spool->present[spool->frame.present_count++] = i;
            }
        }
    }
}

static int find_moves(Spool *spool, const Frame *frame) {
    int count = 0;
    for (int i = 0; i < spool->frame.present_count; i++) {
        if (!frame->bodies[spool->present[i]].present) {
            spool->moves[count++] = (Move){spool->present[i], .is_gone = true};
        }
    }
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        const FrameBody *body = &frame->bodies[index];
        const FrameBody *known = &spool->bodies[index];
        const Pose *pose = &spool->poses[index];
        Move move = {index,
                     body->asleep,
                     false,
                     change(pose->position.x, body->position.x),
                     change(pose->position.y, body->position.y),
                     change(pose->angle, body->angle),
                     change(0, vec_length(body->velocity))};
        if (move.x != 0 || move.y != 0 || move.angle != 0 || !known->present ||
            known->asleep != body->asleep || known->velocity.x != move.speed) {
            spool->moves[count++] = move;
        }
    }
    return count;
}

void spool_write(Spool *spool, const Frame *frame) {
    Header header = {frame->index,       frame->time,        find_moves(spool, frame), 0,
                     frame->force_count, frame->sample_count};
    apply_moves(spool, header.move_count);
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        const FrameBody *body = &frame->bodies[index];
        if (spool->scene->bodies[index].looks.arrows != 0) {
            spool->motions[header.motion_count++] =
                (Motion){index, body->mass, body->velocity, body->acceleration};
        }
    }
    for (int i = 0; i < spool->scene->joint_count; i++) {
        spool->joints_holding[i] = frame->joints[i].present && !frame->joints[i].broken;
    }
    put(spool, &header, 1, sizeof header);
    put(spool, spool->moves, header.move_count, sizeof(Move));
    put(spool, spool->motions, header.motion_count, sizeof(Motion));
    put(spool, spool->joints_holding, spool->scene->joint_count, sizeof(bool));
    for (int i = 0; i < spool->scene->joint_count; i++) {
        put(spool, &frame->joints[i].slack, joint_has_hidden_slack(&spool->scene->joints[i]),
            sizeof(double));
    }
    put(spool, frame->forces, header.force_count, sizeof(FrameForce));
    put(spool, frame->samples, header.sample_count, sizeof(double));
    spool->written_count++;
}

static bool get_slacks(Spool *spool) {
    for (int i = 0; i < spool->scene->joint_count; i++) {
        get(spool, &spool->joints[i].slack, joint_has_hidden_slack(&spool->scene->joints[i]),
            sizeof(double));
    }
    return !spool->has_failed;
}

static bool get_frame(Spool *spool) {
    const Header *header = &spool->header;
    return get(spool, &spool->header, 1, sizeof *header) &&
           ARENA_RESERVE(spool->arena, spool->forces, header->force_count) &&
           ARENA_RESERVE(spool->arena, spool->samples, header->sample_count) &&
           get(spool, spool->moves, header->move_count, sizeof(Move)) &&
           get(spool, spool->motions, header->motion_count, sizeof(Motion)) &&
           get(spool, spool->joints_holding, spool->scene->joint_count, sizeof(bool)) &&
           get_slacks(spool) &&
           get(spool, spool->forces, header->force_count, sizeof(FrameForce)) &&
           get(spool, spool->samples, header->sample_count, sizeof(double));
}

static void unpack_bodies(Spool *spool) {
    apply_moves(spool, spool->header.move_count);
    for (int i = 0; i < spool->header.motion_count; i++) {
        const Motion *motion = &spool->motions[i];
        spool->bodies[motion->body].mass = motion->mass;
        spool->bodies[motion->body].velocity = motion->velocity;
        spool->bodies[motion->body].acceleration = motion->acceleration;
    }
}

void spool_rewind(Spool *spool) {
    reset_poses(spool);
    spool->read_count = 0;
    spool->has_failed = spool->has_failed || !spool->store.rewind(spool->store.context);
}

const Frame *spool_next(Spool *spool) {
    if (spool->read_count == spool->written_count || !get_frame(spool)) {
        return NULL;
    }
    spool->read_count++;
    unpack_bodies(spool);
    for (int i = 0; i < spool->scene->joint_count; i++) {
        spool->joints[i].present = spool->joints_holding[i];
    }
    spool->frame = (Frame){
        .index = spool->header.index,
        .time = spool->header.time,
        .bodies = spool->bodies,
        .present = spool->present,
        .present_count = spool->frame.present_count,
        .joints = spool->joints,
        .forces = spool->forces,
        .force_count = spool->header.force_count,
        .samples = spool->samples,
        .sample_count = spool->header.sample_count,
    };
    return &spool->frame;
}
