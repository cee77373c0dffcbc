/* One run of a study: its params in, and its measures out. */
#include "runs.h"

Pins sweep_pins(const SceneStudy *written, int run) {
    Pins pins = {.count = written->sweep_count};
    for (int i = 0; i < pins.count; i++) {
        const SceneSweep *sweep = &written->sweeps[i];
        pins.items[i] = (ScenePin){sweep->param, sweep_value(sweep, sweep_step(sweep, run))};
    }
    return pins;
}

Scene *study_load(const SceneInput *input, const Pins *pins) {
    SceneInput pinned = *input;
    pinned.pins = pins->items;
    pinned.pin_count = pins->count;
    return scene_load(&pinned);
}

static bool is_settled(const Run *run, int measure) {
    double value = 0;
    return run_measure(run, measure, &value);
}

bool run_until_measured(Run *run, const Description *scene, StudyProgress *progress) {
    double end = scene_end(scene);
    for (int i = 0; i < scene->measure_count; i++) {
        while (!is_settled(run, i) && run_time(run) < end && run_step(run)) {
            if (progress != NULL) {
                progress(run_time(run) / end);
            }
        }
    }
    return run_failure(run)->status == MP_OK;
}

/* Whether a quantity keeps the value that it has now until the end. */
static bool is_final(const Run *run, const Description *scene, int quantity) {
    const SceneQuantity *asked = &scene->quantities[quantity];
    if (asked->kind != QUANTITY_FORMULA) {
        return asked->kind == QUANTITY_MEASURE && is_settled(run, asked->subject);
    }
    int part = 0;
    while (part < asked->parts.count && is_final(run, scene, asked->parts.first + part)) {
        part++;
    }
    return part == asked->parts.count;
}

const Frame *run_until_known(Run *run, const Description *scene, SceneRange columns) {
    double end = scene_end(scene);
    for (int i = columns.first; i < columns.first + columns.count; i++) {
        while (!is_final(run, scene, i)) {
            if (!run_step_short_of(run, end)) {
                return run_frame(run, scene->frames);
            }
        }
    }
    return run_frame_at_time(run, run_time(run));
}
