/* Surveys and spools a run's frames, and then has them composed. */
#include "figures/compose.h"

#include <stdlib.h>

struct Recording {
    Arena arena;
    Spool *spool;
    Survey *survey;
};

Recording *recording_create(const Description *scene, const Cast *cast, FrameStore store) {
    Recording *recording = calloc(1, sizeof *recording);
    if (!recording) {
        return NULL;
    }
    recording->spool = spool_create(&recording->arena, scene, cast, store);
    recording->survey = survey_create(&recording->arena, scene, cast);
    if (recording->arena.exhausted) {
        recording_free(recording);
        return NULL;
    }
    return recording;
}

static RenderStatus status_of(const Recording *recording) {
    if (recording->arena.exhausted) {
        return RENDER_NO_MEMORY;
    }
    return spool_has_failed(recording->spool) ? RENDER_STORE_FAILED : RENDER_DONE;
}

RenderStatus recording_add_frame(Recording *recording, const Frame *frame) {
    survey_add_frame(recording->survey, frame);
    spool_write(recording->spool, frame);
    return status_of(recording);
}

void recording_take_scales(Recording *recording, const Recording *model) {
    survey_take_scales(recording->survey, model->survey);
}

RenderStatus recording_draw(Recording *recording, Medium medium, const Drawing **drawing) {
    *drawing = compose_drawing(&recording->arena, recording->survey, recording->spool, medium);
    return status_of(recording);
}

RenderStatus series_draw(const Series *series, Medium medium, const Drawing **drawing) {
    return recording_draw(series->runs->recording, medium, drawing);
}

void recording_free(Recording *recording) {
    if (recording) {
        arena_free(&recording->arena);
        free(recording);
    }
}
