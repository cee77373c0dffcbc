/* [scene], [world] and [defaults]. */
#include "sections/sections.h"
#include <base/numeral.h>

enum { FORMAT_VERSION = 1 };

/* Enough frames to reach the duration. */
static int count_frames(Fields *fields, int fps) {
    if (field_given(fields, KEY_FRAMES)) {
        return field_whole(fields, KEY_FRAMES);
    }
    double frames = field_number(fields, KEY_DURATION) * fps;
    if (frames > SCENE_MAX_FRAMES) {
        return field_fail(
            fields, KEY_DURATION, "too many frames: the limit is %d, which is %s seconds at %d fps",
            SCENE_MAX_FRAMES,
            numeral_format(&fields->loader->arena, (double)SCENE_MAX_FRAMES / fps), fps);
    }
    make_whole(&frames);
    return (int)ceil(frames);
}

void build_scene(Fields *fields) {
    Loader *loader = fields->loader;
    loader->seed = (uint64_t)(int64_t)field_number(fields, KEY_SEED);
    loader->seeded = true;
    if (field_whole(fields, KEY_VERSION) > FORMAT_VERSION) {
        field_fail(fields, KEY_VERSION,
                   "this scene is in a later version of the format; this moonphys reads version %d",
                   FORMAT_VERSION);
    }
    Description *description = &loader->description;
    description->title = field_text(fields, KEY_TITLE);
    description->summary = field_text(fields, KEY_DESCRIPTION);
    description->fps = field_whole(fields, KEY_FPS);
    description->frames = count_frames(fields, description->fps);
}

void build_world(Fields *fields) {
    SceneWorld *world = &fields->loader->description.world;
    world->gravity = field_vector(fields, KEY_GRAVITY);
    world->attraction = field_number(fields, KEY_ATTRACTION);
    world->sleep = field_switch(fields, KEY_SLEEP);
    world->rate = field_whole(fields, KEY_RATE);
    world->substeps = field_whole(fields, KEY_SUBSTEPS);
    world->iterations = field_whole(fields, KEY_ITERATIONS);
    world->line = fields->section->line;
}

void check_defaults(Fields *fields) {
    const Section *chain = fields->loader->sections;
    while (chain && chain->kind != KIND_CHAIN && chain->kind != KIND_UNKNOWN) {
        chain = chain->next;
    }
    for (Key key = KEY_LIKE; !chain && key < KEY_UNKNOWN; key++) {
        if (!kind_takes(KIND_BODY, key)) {
            field_refuse(
                fields, key, key,
                "in [defaults] when there is no [chain]; joints share keys through 'like'");
        }
    }
    fields_check_all(fields);
    field_layers(fields, KEY_COLLIDES_WITH);
}
