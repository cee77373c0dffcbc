/* Each allocation, and each use of the store, fails in turn. That must be reported as what it is,
 * and under the sanitizers touch no bad memory and leak none. */
#include "rendering.h"

TestSuite(failures, .fini = forget);

#define STRIDE 53

#define BRIEF "[scene]\ntitle = All\nframes = 3\n[world]\nrate = 60\n"

static const char EVERY_FIGURE[] = BRIEF
    "[body floor]\ntype = static\nsize = 9000, 1\nposition = 0, -0.5\nlabel = floor\n"
    "[body hill]\ntype = static\npoints = 4, 0, 5, 1, 6, 0\n"
    "[body belt]\ntype = static\nsize = 2, 0.2\nposition = 0, 5\nsurface_speed = 1\n"
    "[body a]\nradius = 0.5\nposition = 0, 0.5\nvelocity = 3, 0\nlabel = a\ntrail = 1\n"
    "strobe = 0.02\narrows = velocity, forces\n"
    "[body b]\nsize = 1, 1\nposition = 2, 2\n[body c]\nsize = 1, 1\nposition = -2, 2\n"
    "[joint hoist]\ntype = pulley\nbodies = b, c\nover_a = 2, 4\nover_b = -2, 4\n"
    "[joint coil]\ntype = spring\nbodies = world, b\nanchor_a = 4, 2\nstiffness = 5\n"
    "[joint cord]\ntype = rope\nbodies = world, c\nanchor_a = -4, 2\n"
    "[text caption]\ntext = a caption that is long enough to be broken into two lines or more\n"
    "[text note]\ntext = note\nposition = 0, 3\n"
    "[plot heights]\ny = b.y, c.y\n[view]\ngrid = true\nsize = 400, 300\n";

static const char EVERY_MARK[] = BRIEF
    "[params]\na = 1\n[body floor]\ntype = static\nsize = 9, 1\n[body b]\nradius = 0.5\ncount = 2\n"
    "position = {2 * i}, 1\nvelocity = {a}, 1\narrows = forces, components\n"
    "[point p]\nbody = b[0]\nposition = 0.5, 1\nlabel = {time}\n[dimension d]\nfrom = p\nto = 0, "
    "3\n"
    "[angle t]\ncenter = p\nfrom = 0\nto = b[1]\n[measure m]\nvalue = b[0].x\n"
    "[plot h]\ntype = histogram\ny = b.x\n[plot e]\ntype = bars\ny = b[0].x\n[plot r]\nx = a\ny = "
    "m\n"
    "[view]\nframe = b[1]\nsize = 400, 300\n";

static const char FOLLOWED_CROWD[] =
    BRIEF "[body grain]\nradius = 1\nlayout = row\ncount = 301\nspacing = 3\n"
          "[view]\nfollow = grain[0]\n";

/* Counts down the calls that may still succeed. Below 0 they all do. */
static int allocations_left = -1;
static int store_calls_left = -1;
static bool is_counting;

static bool is_due(int *left) {
    return is_counting && (*left)-- == 0;
}

/* The linker sends the arena's calls here. */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_calloc(size_t count, size_t size) {
    return is_due(&allocations_left) ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return is_due(&allocations_left) ? NULL : __real_realloc(block, size);
}

static bool write_bytes(void *file, const void *bytes, size_t length) {
    return !is_due(&store_calls_left) && store_in(file).write(file, bytes, length);
}

static bool rewind_file(void *file) {
    return !is_due(&store_calls_left) && store_in(file).rewind(file);
}

static bool read_bytes(void *file, void *bytes, size_t length) {
    return !is_due(&store_calls_left) && store_in(file).read(file, bytes, length);
}

static int discard(void *context, const char *bytes, size_t length) {
    (void)context, (void)bytes, (void)length;
    return 0;
}

static bool write_drawing(const Drawing *drawing, Medium medium) {
    Sink sink = {.writer = discard};
    return medium == MEDIUM_PLAYER ? drawing_write_page(drawing, 0, 1, &sink)
                                   : drawing_write_animation(drawing, &sink);
}

static RenderStatus attempt(const Description *scene, Medium medium) {
    Run *run = rerun();
    FrameStore store = {write_bytes, rewind_file, read_bytes, tmpfile()};
    is_counting = true;
    Recording *recording = recording_create(scene, run_cast(run), store);
    RenderStatus status = recording ? RENDER_DONE : RENDER_NO_MEMORY;
    for (int i = 0; i <= scene->frames && status == RENDER_DONE; i++) {
        is_counting = false;
        const Frame *frame = run_frame(run, i);
        is_counting = true;
        status = recording_add_frame(recording, frame);
    }
    const Drawing *drawing = NULL;
    status = status == RENDER_DONE ? recording_draw(recording, medium, &drawing) : status;
    if (status == RENDER_DONE && !write_drawing(drawing, medium)) {
        status = RENDER_NO_MEMORY;
    }
    is_counting = false;
    recording_free(recording);
    fclose(store.context);
    return status;
}

/* Returns how many calls there are. */
static int fail_each(const char *text, Medium medium, int *left, RenderStatus expected) {
    const Description *scene = load(text);
    for (int allowed = 0;; allowed++) {
        *left = allowed;
        RenderStatus status = attempt(scene, medium);
        bool has_failed = *left < 0;
        cr_assert_eq(status, has_failed ? expected : RENDER_DONE, "call %d", allowed);
        if (!has_failed) {
            return allowed;
        }
    }
}

Test(failures, of_each_allocation_for_a_page) {
    cr_assert_gt(fail_each(EVERY_FIGURE, MEDIUM_PLAYER, &allocations_left, RENDER_NO_MEMORY), 500);
}

Test(failures, of_each_allocation_for_an_animation) {
    cr_assert_gt(fail_each(EVERY_FIGURE, MEDIUM_SMIL, &allocations_left, RENDER_NO_MEMORY), 500);
}

Test(failures, of_each_allocation_for_a_crowd) {
    cr_assert_gt(fail_each(FOLLOWED_CROWD, MEDIUM_PLAYER, &allocations_left, RENDER_NO_MEMORY),
                 500);
}

static void draw_series(const Series *series, void *status) {
    const Drawing *drawing = NULL;
    is_counting = true;
    RenderStatus drawn = series_draw(series, MEDIUM_PLAYER, &drawing);
    bool is_written = drawn != RENDER_DONE || write_drawing(drawing, MEDIUM_PLAYER);
    is_counting = false;
    *(RenderStatus *)status = is_written ? drawn : RENDER_NO_MEMORY;
}

/* These have thousands, so a stride that shares no factor with their patterns samples them. */
Test(failures, of_allocations_for_many_runs) {
    for (int arrangement = ARRANGE_SLIDER; arrangement <= ARRANGE_OVERLAY; arrangement++) {
        RenderStatus status = RENDER_NO_MEMORY;
        for (int allowed = 0; status != RENDER_DONE; allowed += allowed < 100 ? 1 : STRIDE) {
            allocations_left = allowed;
            with_series(EVERY_MARK, (Swept){(Arrangement)arrangement, 1, 2, {1, 2}}, draw_series,
                        &status);
            cr_assert_eq(status, allocations_left < 0 ? RENDER_NO_MEMORY : RENDER_DONE, "call %d",
                         allowed);
        }
    }
}

Test(failures, of_each_use_of_the_store) {
    cr_assert_gt(fail_each(EVERY_FIGURE, MEDIUM_PLAYER, &store_calls_left, RENDER_STORE_FAILED),
                 50);
}
