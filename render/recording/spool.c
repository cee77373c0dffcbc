#include "spool.h"

#include "geometry.h"

typedef struct Heading {
    int index;
    double time;
    int move_count, motion_count, force_count, sample_count;
} Heading;

typedef struct Pose {
    mp_vec2 position;
    double angle;
} Pose;

/* A body's move since the pose that the reader has, which halves the file. Rounding is a ten
 * millionth of one move, and does not add up. */
typedef struct Move {
    unsigned body : 31, asleep : 1;
    float x, y, angle;
} Move;

typedef struct Motion {
    int body;
    mp_vec2 velocity, acceleration;
} Motion;

struct Spool {
    Pool *pool;
    FILE *file;
    int joint_count;
    const Description *scene;
    const Cast *cast;
    bool *has_arrows;
    Pose *poses; /* of each body, as the moves so far leave it */

    /* One frame as it lies in the file. */
    Heading heading;
    Move *moves;
    Motion *motions;
    bool *joints_holding;

    /* The frame that was read last. */
    Frame frame;
    FrameBody *bodies;
    int *present;
    FrameJoint *joints;
    FrameForce *forces;
    double *samples;
};

static void reset_poses(Spool *spool) {
    for (int i = 0; i < spool->scene->body_count; i++) {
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

Spool *spool_create(Pool *pool, const Description *scene, const Cast *cast, FILE *file) {
    int body_count = scene->body_count;
    int arrowed_count = 0;
    Spool *spool = POOL_NEW(pool, Spool, 1);
    spool->pool = pool;
    spool->file = file;
    spool->scene = scene;
    spool->cast = cast;
    spool->joint_count = scene->joint_count;
    spool->has_arrows = POOL_NEW(pool, bool, body_count);
    for (int i = 0; i < body_count; i++) {
        spool->has_arrows[i] = scene->bodies[i].looks.arrows != 0;
        arrowed_count += spool->has_arrows[i];
    }
    spool->poses = POOL_NEW(pool, Pose, body_count);
    reset_poses(spool);
    spool->moves = POOL_NEW(pool, Move, body_count);
    spool->motions = POOL_NEW(pool, Motion, arrowed_count);
    spool->joints_holding = POOL_NEW(pool, bool, spool->joint_count);
    spool->bodies = POOL_NEW(pool, FrameBody, body_count);
    spool->present = POOL_NEW(pool, int, body_count);
    spool->joints = POOL_NEW(pool, FrameJoint, spool->joint_count);
    return spool;
}

static bool put(Spool *spool, const void *array, size_t count, size_t size) {
    return count == 0 || fwrite(array, size, count, spool->file) == count;
}

static bool get(Spool *spool, void *array, size_t count, size_t size) {
    return count == 0 || fread(array, size, count, spool->file) == count;
}

bool spool_write(Spool *spool, const Frame *frame) {
    Heading heading = {frame->index,       frame->time,        frame->present_count, 0,
                       frame->force_count, frame->sample_count};
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        const FrameBody *body = &frame->bodies[index];
        Pose *pose = &spool->poses[index];
        Move move = {index, body->asleep, change(pose->position.x, body->position.x),
                     change(pose->position.y, body->position.y), change(pose->angle, body->angle)};
        apply(pose, move);
        spool->moves[i] = move;
        if (spool->has_arrows[index]) {
            spool->motions[heading.motion_count++] =
                (Motion){index, body->velocity, body->acceleration};
        }
    }
    for (int i = 0; i < spool->joint_count; i++) {
        spool->joints_holding[i] = frame->joints[i].present && !frame->joints[i].broken;
    }
    return put(spool, &heading, 1, sizeof heading) &&
           put(spool, spool->moves, heading.move_count, sizeof(Move)) &&
           put(spool, spool->motions, heading.motion_count, sizeof(Motion)) &&
           put(spool, spool->joints_holding, spool->joint_count, sizeof(bool)) &&
           put(spool, frame->forces, heading.force_count, sizeof(FrameForce)) &&
           put(spool, frame->samples, heading.sample_count, sizeof(double));
}

static bool start_reading(Spool *spool) {
    reset_poses(spool);
    return fflush(spool->file) == 0 && fseek(spool->file, 0, SEEK_SET) == 0;
}

static bool get_frame(Spool *spool) {
    const Heading *heading = &spool->heading;
    if (!get(spool, &spool->heading, 1, sizeof *heading)) {
        return false;
    }
    Pool *pool = spool->pool;
    spool->forces = pool_reserve(pool, spool->forces, heading->force_count, sizeof(FrameForce));
    spool->samples = pool_reserve(pool, spool->samples, heading->sample_count, sizeof(double));
    return get(spool, spool->moves, heading->move_count, sizeof(Move)) &&
           get(spool, spool->motions, heading->motion_count, sizeof(Motion)) &&
           get(spool, spool->joints_holding, spool->joint_count, sizeof(bool)) &&
           get(spool, spool->forces, heading->force_count, sizeof(FrameForce)) &&
           get(spool, spool->samples, heading->sample_count, sizeof(double));
}

static void unpack_bodies(Spool *spool) {
    for (int i = 0; i < spool->frame.present_count; i++) {
        spool->bodies[spool->present[i]].present = false;
    }
    for (int i = 0; i < spool->heading.move_count; i++) {
        Move move = spool->moves[i];
        Pose *pose = &spool->poses[move.body];
        apply(pose, move);
        FrameBody *body = &spool->bodies[move.body];
        body->present = true;
        body->asleep = move.asleep;
        body->position = pose->position;
        body->angle = pose->angle;
        spool->present[i] = move.body;
    }
    for (int i = 0; i < spool->heading.motion_count; i++) {
        const Motion *motion = &spool->motions[i];
        spool->bodies[motion->body].velocity = motion->velocity;
        spool->bodies[motion->body].acceleration = motion->acceleration;
    }
}

const Frame *spool_read(Spool *spool, int index) {
    if ((index == 0 && !start_reading(spool)) || !get_frame(spool)) {
        return NULL;
    }
    unpack_bodies(spool);
    for (int i = 0; i < spool->joint_count; i++) {
        spool->joints[i].present = spool->joints_holding[i];
    }
    spool->frame = (Frame){
        .index = spool->heading.index,
        .time = spool->heading.time,
        .bodies = spool->bodies,
        .present = spool->present,
        .present_count = spool->heading.move_count,
        .joints = spool->joints,
        .forces = spool->forces,
        .force_count = spool->heading.force_count,
        .samples = spool->samples,
        .sample_count = spool->heading.sample_count,
    };
    return &spool->frame;
}
