/* A clone goes on bit for bit as its original does, and shares no memory with it. */
#include "counting_heap.h"
#include "state.h"
#include "worlds.h"

#include <glob.h>
#include <scene/load.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_STEPS = 1200, STEPS_BETWEEN_CLONES = 37, MOST_SCENE_BYTES = 1 << 16 };

typedef struct Outcome {
    uint64_t hash;
    mp_ledger ledger;
    mp_effort effort;
    double impulses;
} Outcome;

static void add_impulse(void *outcome, const RunContact *contact) {
    ((Outcome *)outcome)->impulses += contact->time * (1 + contact->impulse);
}

/* A scene's run has callbacks, events and comings and goings, so its world is changed under it. */
static void replace_world(Run *run) {
    mp_world *copy = NULL;
    MUST(mp_world_clone(run->world, &copy));
    mp_world_destroy(run->world);
    run->world = copy;
}

static void play(const Description *scene, SceneRange heat, bool clones, Outcome *outcome) {
    RunOptions options = {.columns = heat, .contact = add_impulse, .contact_context = outcome};
    Run *run = run_create(scene, &options);
    for (int step = 0;
         step < MOST_STEPS && run_step_short_of(run, scene->frames / scene->frame_rate); step++) {
        if (clones && step % STEPS_BETWEEN_CLONES == 0) {
            replace_world(run);
        }
    }
    MUST(run_failure(run)->status);
    outcome->hash = hash_of(run->world);
    MUST(mp_world_get_ledger(run->world, &outcome->ledger, sizeof outcome->ledger));
    MUST(mp_world_get_effort(run->world, &outcome->effort, sizeof outcome->effort));
    run_free(run);
}

static Scene *load(const char *path) {
    static char text[MOST_SCENE_BYTES];
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    return scene_load(&(SceneInput){path, text, .size = size});
}

static void check_scenes(const char *folder) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/%s/*.ini", getenv("MOONPHYS_SOURCE"), folder);
    glob_t paths;
    cr_assert_eq(glob(pattern, 0, NULL, &paths), 0, "%s", pattern);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i];
        Scene *scene = load(path);
        SceneRange heat;
        cr_assert(scene_description(scene) && scene_read_quantities(scene, "", "world.heat", &heat),
                  "%s", scene_errors(scene));
        Outcome plain = {0};
        Outcome cloned = {0};
        play(scene_description(scene), heat, false, &plain);
        play(scene_description(scene), heat, true, &cloned);
        cr_expect_arr_eq(&plain, &cloned, sizeof plain, "%s", path);
        scene_free(scene);
    }
    globfree(&paths);
}

Test(clone, goes_on_alike_in_the_gallery) {
    check_scenes("scenes");
}

Test(clone, goes_on_alike_in_the_lessons) {
    check_scenes("tests/lessons");
}

Test(clone, goes_on_alike_with_every_joint) {
    check_scenes("tests/joints/scenes");
}

static mp_world *new_pile(Heap *heap, mp_body *top) {
    mp_world_def settings = world_def();
    settings.allocator = heap_allocate;
    settings.allocator_context = heap;
    mp_world *world = NULL;
    MUST(mp_world_create(&settings, &world));
    add_floor(world);
    for (int i = 0; i < 6; i++) {
        mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){0.1 * i, 0.5 + i});
        def.name = i % 2 ? "stone" : NULL;
        *top = add_body(world, def, regular_polygon(4 + i / 3, 0.5));
    }
    run_for(world, 0.5);
    return world;
}

Test(clone, has_a_future_of_its_own) {
    Heap heap = {0};
    mp_body top;
    mp_world *world = new_pile(&heap, &top);
    mp_world *twin = NULL;
    mp_world *other = NULL;
    MUST(mp_world_clone(world, &twin));
    MUST(mp_world_clone(world, &other));
    uint64_t before = hash_of(world);
    MUST(mp_body_destroy(other, top));
    run_for(other, 1);
    cr_expect_eq(hash_of(world), before);
    mp_world_destroy(other);

    cr_expect(same_body(add_dynamic(world, regular_polygon(5, 0.5), 0, 9),
                        add_dynamic(twin, regular_polygon(5, 0.5), 0, 9)));
    run_for(world, 2);
    run_for(twin, 2);
    cr_expect_neq(hash_of(world), before);
    cr_expect_eq(hash_of(twin), hash_of(world));
    mp_world_destroy(world);
    mp_world_destroy(twin);
    cr_expect_eq(heap.live_bytes, 0);
}

Test(clone, leaves_nothing_behind_when_memory_runs_out) {
    Heap heap = {0};
    mp_body top;
    mp_world *world = new_pile(&heap, &top);
    size_t live_bytes = heap.live_bytes;
    mp_world *copy = NULL;
    int failures = 0;
    for (mp_status status = MP_ERROR_MEMORY; status != MP_OK;) {
        cr_assert(copy == NULL && heap.live_bytes == live_bytes, "after %d failures", failures);
        heap.failing_request = heap.requests + ++failures;
        status = mp_world_clone(world, &copy);
        cr_assert(status == MP_OK || status == MP_ERROR_MEMORY);
    }
    heap.failing_request = 0;
    cr_expect_gt(failures, 20);
    cr_expect_eq(hash_of(copy), hash_of(world));
    mp_world_destroy(world);
    mp_world_destroy(copy);
}

Test(clone, checks_its_arguments) {
    mp_world *world = new_world(G);
    EXPECT_STATUS(mp_world_clone(NULL, &world), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_world_clone(world, NULL), MP_ERROR_ARGUMENT);
    mp_world_destroy(world);
}
