/* Each allocation of a load and of a run fails in turn. That is always reported, and under the
 * sanitizer leaks nothing. */
#include "fixture.h"

#include <scene/load.h>
#include <stdio.h>
#include <stdlib.h>

/* The linker sends our own code's allocations here. */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

/* Until the one that fails; negative once it has, or if none is to. */
static int allocations_left = -1;

static bool fails_now(void) {
    return allocations_left >= 0 && allocations_left-- == 0;
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails_now() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return fails_now() ? NULL : __real_realloc(block, size);
}

static void ignore_warning(void *context, const RunWarning *warning) {
    (void)context;
    (void)warning;
}

static mp_status try_run(const Description *scene, SceneRange columns) {
    RunOptions options = {true, true, columns, .warn = ignore_warning};
    Run *tried = run_create(scene, &options);
    if (!tried) {
        return MP_ERROR_MEMORY;
    }
    for (int i = 0; i < 3 && run_failure(tried)->status == MP_OK; i++) {
        run_frame(tried, 4 * i);
    }
    mp_status status = run_failure(tried)->status;
    run_free(tried);
    return status;
}

/* Whether a lack of memory was reported. */
static bool try_scene(const char *text, bool is_valid) {
    Scene *scene = scene_load(&(SceneInput){.file_name = "test.ini",
                                            .bytes = text,
                                            .size = strlen(text),
                                            .settings = (const char *[]){"world.rate=60"},
                                            .setting_count = 1,
                                            .fps = "25"});
    if (!scene) {
        return true;
    }
    cr_assert_eq(scene_description(scene) != NULL, is_valid, "%s", scene_errors(scene));
    SceneRange columns;
    bool is_reported = false;
    if (is_valid && scene_read_quantities(scene, "--columns", "time, world.energy", &columns)) {
        is_reported = try_run(scene_description(scene), columns) == MP_ERROR_MEMORY;
    } else {
        is_reported = strcmp(scene_errors(scene), "error: out of memory\n") == 0;
    }
    scene_free(scene);
    return is_reported;
}

static void fail_each_allocation(const char *text, bool is_valid) {
    int allowed = 0;
    for (bool has_failed = true; has_failed; allowed++) {
        allocations_left = allowed;
        bool is_reported = try_scene(text, is_valid);
        has_failed = allocations_left < 0;
        allocations_left = -1;
        cr_assert_eq(is_reported, has_failed, "after %d allocations", allowed);
    }
    cr_expect_gt(allowed, 50);
}

Test(memory, each_allocation_may_fail_in_scenes_of_every_kind_of_section) {
    const char *const seeds[] = {"arithmetic", "script", "shapes"};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++) {
        char text[4096];
        snprintf(text, sizeof text, "%s/tests/fuzz/scene/seeds/%s.ini", getenv("MOONPHYS_SOURCE"),
                 seeds[i]);
        FILE *file = fopen(text, "r");
        cr_assert_not_null(file);
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
        char *flags = strstr(text, "\n--\n");
        if (flags) {
            *flags = '\0';
        }
        fail_each_allocation(text, true);
    }
}

Test(memory, each_allocation_may_fail_while_warning) {
    fail_each_allocation(BALL "count = 9\nlayout = pyramid\nangle = {pi}\nlabel = a ; b\n", true);
}

Test(memory, each_allocation_may_fail_while_refusing) {
    fail_each_allocation(
        "[params]\na = {b}\nb = {a}\nc = {sqr(2)}\n[bodi x]\n" BALL
        "raduis = 1\ntype = statik\nlabel = {d}\ncolor = e44\nangle = 2 kg\n"
        "[body p]\nlike = q\nvertices = 0 0, 2 0, 1 1, 2 2, 0 2\n[body q]\nlike = p\n"
        "[joint j]\ntype = rod\nbodies = ball, z\naxis = 1, 0\n"
        "[event]\nwhen = ball.xx > 1\ngravity = 0\n[plot]\ny = \x01",
        false);
}
