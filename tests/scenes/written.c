#include "written.h"

#include <run/run.h>
#include <scene/load.h>
#include <stdio.h>

enum { KINETIC, POTENTIAL, HEAT, WORK };

static Outcome follow_ledger(Run *run, int frames) {
    double first[2] = {0, 0};
    double drift = 0;
    double turnover = 0;
    double heat = 0;
    for (int i = 0; i <= frames; i++) {
        const Frame *frame = run_frame(run, i);
        MUST(run_failure(run)->status);
        const double *now = frame->columns;
        if (i == 0) {
            first[KINETIC] = now[KINETIC];
            first[POTENTIAL] = now[POTENTIAL];
        }
        double risen = now[POTENTIAL] - first[POTENTIAL];
        heat = now[HEAT];
        drift = worse(drift, fabs(now[KINETIC] - first[KINETIC] + risen + heat - now[WORK]));
        turnover =
            fmax(fmax(turnover, fmax(now[KINETIC], fabs(risen))), fmax(heat, fabs(now[WORK])));
        /* Where nothing moves, it is held against a fall of a hundredth of the height. */
        turnover = fmax(turnover, fabs(first[POTENTIAL]) / 100);
    }
    return (Outcome){drift == 0 ? 0 : drift / turnover, .heat = heat};
}

Outcome run_text(const char *name, const char *text) {
    Scene *scene =
        scene_load(&(SceneInput){.file_name = name, .bytes = text, .size = strlen(text)});
    const Description *description = scene_description(scene);
    cr_assert_not_null(description, "%s", scene_errors(scene));
    RunOptions options = {.expectations = true};
    cr_assert(scene_read_quantities(
        scene, "columns", "world.kinetic_energy, world.potential_energy, world.heat, world.work",
        &options.columns));
    Run *run = run_create(description, &options);
    Outcome outcome = follow_ledger(run, description->frames);
    cr_assert(run_advance_to_frame(run, description->frames));
    outcome.expectations = description->expectation_count;
    for (int i = 0; i < outcome.expectations; i++) {
        RunVerdict verdict = run_verdict(run, i);
        cr_expect(verdict.met, "%s: %s is %.9g, not from %.9g to %.9g", name,
                  description->expectations[i].name, verdict.value, verdict.min, verdict.max);
        outcome.met += verdict.met;
    }
    for (int kind = 0; kind <= MP_SHORTCUT_THINNED_HEAP; kind++) {
        mp_shortcut shortcut;
        MUST(mp_world_get_shortcut(run_world(run), kind, &shortcut, sizeof shortcut));
        outcome.shortcuts += shortcut.count > 0;
    }
    run_free(run);
    scene_free(scene);
    return outcome;
}

Outcome run_file(const char *path) {
    static char text[1 << 16];
    FILE *file = fopen(path, "r");
    cr_assert_not_null(file, "%s", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return run_text(path, text);
}
