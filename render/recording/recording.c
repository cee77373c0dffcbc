#include "recording.h"

#include "support/rounding.h"
#include <stdlib.h>

static Footage start_footage(Recording *recording, const Description *scene, const Cast *cast) {
    return (Footage){spool_create(&recording->arena, scene, cast, recording->store),
                     survey_create(&recording->arena, scene, cast)};
}

Recording *recording_create(const Description *scene, const Cast *cast, FrameStore store) {
    Recording *recording = calloc(1, sizeof *recording);
    if (!recording) {
        return NULL;
    }
    recording->store = store;
    recording->world = start_footage(recording, scene, cast);
    recording->seen = recording->world;
    if (recording->arena.exhausted) {
        recording_free(recording);
        return NULL;
    }
    return recording;
}

RenderStatus recording_status(const Recording *recording) {
    if (recording->arena.exhausted) {
        return RENDER_NO_MEMORY;
    }
    bool has_failed =
        spool_has_failed(recording->world.spool) || spool_has_failed(recording->seen.spool);
    return has_failed ? RENDER_STORE_FAILED : RENDER_DONE;
}

static void start(Recording *recording, const Frame *first) {
    const Survey *world = recording->world.survey;
    recording->start_time = first->time;
    recording->viewpoint = viewpoint_create(&recording->arena, world->scene, world->cast, first);
    if (recording->viewpoint) {
        recording->seen =
            start_footage(recording, &recording->viewpoint->scene, &recording->viewpoint->cast);
    }
}

static void add_to(Footage footage, const Frame *frame) {
    survey_add_frame(footage.survey, frame);
    spool_write(footage.spool, frame);
}

RenderStatus recording_add_frame(Recording *recording, const Frame *frame) {
    if (recording->world.survey->frame_count == 0) {
        start(recording, frame);
    }
    if (recording->arena.exhausted) {
        return RENDER_NO_MEMORY;
    }
    Frame world = *frame;
    if (recording->viewpoint) {
        world.force_count = 0;
        world.sample_count = 0;
        add_to(recording->seen, viewpoint_see(recording->viewpoint, frame));
    }
    add_to(recording->world, &world);
    return recording_status(recording);
}

void recording_take_scales(Recording *recording, const Recording *model) {
    survey_take_scales(recording->world.survey, model->world.survey);
    recording->seen.survey->arrows = model->seen.survey->arrows;
}

void recording_rewind(Recording *recording) {
    recording->read_count = 0;
    spool_rewind(recording->world.spool);
    if (recording->viewpoint) {
        spool_rewind(recording->seen.spool);
    }
}

const Frame *recording_next(Recording *recording) {
    const Frame *seen = spool_next(recording->seen.spool);
    const Frame *world = recording->viewpoint ? spool_next(recording->world.spool) : seen;
    if (!seen || !world) {
        return NULL;
    }
    recording->read_count++;
    recording->shot = (Shot){*world, *seen};
    return &recording->shot.seen;
}

const Shot *recording_shot(Recording *recording, double frame_rate, int index) {
    const Survey *survey = recording->world.survey;
    double nearest = nearest_whole(index * (survey->scene->frame_rate / frame_rate));
    while (recording->read_count <= min_of(nearest, survey->frame_count - 1)) {
        if (!recording_next(recording)) {
            return NULL;
        }
    }
    recording->shot.world.index = index;
    recording->shot.seen.index = index;
    return &recording->shot;
}

void recording_free(Recording *recording) {
    if (recording) {
        arena_free(&recording->arena);
        free(recording);
    }
}
