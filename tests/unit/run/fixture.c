#include "fixture.h"

#include <scene/load.h>

enum { MOST_WARNINGS = 8 };

Run *run;
RunWarning warnings[MOST_WARNINGS];
int warning_count;

static Scene *scene;

static void keep_warning(void *context, const RunWarning *warning) {
    (void)context;
    cr_assert_lt(warning_count, MOST_WARNINGS);
    warnings[warning_count++] = *warning;
}

void start(const char *text, const char *columns) {
    finish();
    scene = scene_load(&(SceneInput){.file_name = "test.ini", .bytes = text, .size = strlen(text)});
    cr_assert_not_null(scene_description(scene), "%s", scene_errors(scene));
    RunOptions options = {.figures = true, .expectations = true, .warn = keep_warning};
    cr_assert(columns == NULL || scene_read_quantities(scene, "columns", columns, &options.columns),
              "%s", scene_errors(scene));
    run = run_create(scene_description(scene), &options);
    MUST(run_failure(run)->status);
}

void finish(void) {
    run_free(run);
    scene_free(scene);
    run = NULL;
    scene = NULL;
    warning_count = 0;
}

const Frame *frame(int index) {
    const Frame *made = run_frame(run, index);
    MUST(run_failure(run)->status);
    return made;
}

const double *columns_at(double seconds) {
    const Frame *made = run_frame_at_time(run, seconds);
    MUST(run_failure(run)->status);
    return made->columns;
}

void run_to_end(void) {
    cr_assert(run_advance_to_frame(run, scene_description(scene)->frames));
}
