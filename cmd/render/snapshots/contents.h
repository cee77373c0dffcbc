/* What was read from a file of snapshots. */
#ifndef MOONPHYS_COMMAND_SNAPSHOT_CONTENTS_H
#define MOONPHYS_COMMAND_SNAPSHOT_CONTENTS_H

#include "snapshots.h"

#include <jansson.h>

/* In metres, as in a scene. */
#define FARTHEST_PLACE 1e27

typedef struct Pose {
    int actor;
    bool asleep;
    Vec2 position, velocity;
    double angle, angular_velocity;
} Pose;

typedef struct Snapshot {
    double time; /* from the first */
    SceneRange poses;
} Snapshot;

/* A body of the file. They are numbered as they first appear. */
typedef struct Actor {
    const char *name;
    mp_body_type type;
    double mass;
    const CastShape *shapes;
    int shape_count; /* 0 if the file has none */
    int first_pose;
    double arrival;
    int next_namesake; /* in the latest snapshot that has the name */
    int family;
    int body; /* in the loaded scene */
} Actor;

/* Bodies called `brick`, or `brick[N]`, are copies of one section. */
typedef struct Family {
    const char *name;
    int count, first_body;
} Family;

struct Snapshots {
    Snapshot *items;
    Pose *poses;
    Actor *actors;
    Family *families;
    int count, pose_count, actor_count, family_count;
};

/* A tree of names for tsearch, with what the caller keeps of each. */
typedef struct Named {
    const char *name;
    int snapshot, first, next, last;
} Named;

/* Adds the name, with SCENE_NONE for the rest, if it is new. NULL when memory ran out. */
Named *names_find(Arena *arena, void **tree, const char *name);
void names_free(void **tree);

/* Takes the body's type and shapes, if the record has them. Returns what is wrong, or NULL. */
const char *read_shapes(Arena *arena, const json_t *record, Actor *actor);

/* Sorts the actors into families, and writes a scene with a section for each. */
void write_scene_text(Snapshots *snapshots, Buffer *text);

#endif
