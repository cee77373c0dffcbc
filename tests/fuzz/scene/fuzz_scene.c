/* Any bytes give either errors, or a description that keeps the promises of its headers.
 *
 * What follows a line "--" stands for flags, a line each: --columns, --at, and then any --set. */
#include <math.h>
#include <run/run.h>
#include <scene/load.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FLAGS = 8, FIRST_SETTING = 2 };

#define REQUIRE(condition) require(condition, #condition)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "does not hold: %s\n", condition);
        abort();
    }
}

static bool lies_in(SceneRange range, int count) {
    return range.first >= 0 && range.count >= 0 && range.first + range.count <= count;
}

static bool is_index(int index, int count) {
    return index >= 0 && index < count;
}

static bool is_finite(mp_vec2 vector) {
    return isfinite(vector.x) && isfinite(vector.y);
}

static bool is_plain(const char *text, bool may_have_lines) {
    for (; text && *text; text++) {
        if ((unsigned char)*text < ' ' && !(may_have_lines && *text == '\n')) {
            return false;
        }
    }
    return true;
}

static void check_shape(const Description *scene, const SceneShape *shape) {
    REQUIRE(lies_in(shape->points, scene->point_count) && shape->points.count > 0);
    REQUIRE(isfinite(shape->density) && shape->density > 0);
    const mp_vec2 *points = scene->points + shape->points.first;
    int count = shape->points.count;
    for (int i = 0; i < count; i++) {
        mp_vec2 a = points[i];
        mp_vec2 b = points[(i + 1) % count];
        mp_vec2 c = points[(i + 2) % count];
        REQUIRE(is_finite(a));
        REQUIRE(shape->kind != MP_SHAPE_POLYGON ||
                (b.x - a.x) * (c.y - b.y) > (b.y - a.y) * (c.x - b.x));
    }
}

static void check_body(const Description *scene, const SceneBody *body) {
    REQUIRE(body->name && is_plain(body->name, false) && is_plain(body->looks.label, false));
    REQUIRE(is_index(body->group, scene->group_count));
    REQUIRE(lies_in(body->shapes, scene->shape_count) && body->shapes.count > 0);
    REQUIRE(is_finite(body->position) && is_finite(body->velocity) && isfinite(body->angle));
    REQUIRE(body->appear >= 0 && isfinite(body->vanish) && body->layers != 0);
    /* Only one of several copies may never appear. */
    REQUIRE(body->appear < body->vanish ||
            (body->appear == body->vanish && scene->groups[body->group].bodies.count > 1));
}

static void check_joint(const Description *scene, const SceneJoint *joint) {
    REQUIRE(joint->name && is_index(joint->body_b, scene->body_count));
    REQUIRE(joint->body_a == SCENE_NONE || is_index(joint->body_a, scene->body_count));
    REQUIRE(joint->body_a != joint->body_b && joint->lower <= joint->upper);
    REQUIRE(joint->body_a != SCENE_NONE || joint->anchor_a_at != SCENE_ANCHOR_CENTER_OF_A);
    REQUIRE(is_finite(joint->anchor_a) && is_finite(joint->anchor_b) && is_finite(joint->axis));
}

static double awkward_value_of(void *scene, int quantity) {
    static const double VALUES[] = {0, -1.5, 1e308, NAN, 90, INFINITY, 5e-324};
    REQUIRE(is_index(quantity, ((const Description *)scene)->quantity_count));
    return VALUES[(size_t)quantity % (sizeof VALUES / sizeof *VALUES)];
}

static void check_quantity(const Description *scene, int index) {
    const SceneQuantity *quantity = &scene->quantities[index];
    QuantitySubject subject = QUANTITY_RULES[quantity->kind].subject;
    SceneRange subjects = {quantity->subject, quantity->copies > 0 ? quantity->copies : 1};
    subjects = quantity->subject == SCENE_SELF ? quantity->selves : subjects;
    REQUIRE(subject != OF_FORCE || lies_in(subjects, scene->force_count));
    REQUIRE(subject != OF_POINT || lies_in(subjects, scene->named_point_count));
    REQUIRE(subject != OF_BODY || lies_in(subjects, scene->body_count));
    REQUIRE(subject != OF_JOINT || lies_in(subjects, scene->joint_count));
    REQUIRE(quantity->kind != QUANTITY_MEASURE || lies_in(subjects, scene->measure_count));
    REQUIRE(lies_in(quantity->others, scene->body_count) && lies_in(quantity->parts, index));
    REQUIRE(is_plain(quantity->text, false) && quantity->unit);
    if (quantity->kind == QUANTITY_FORMULA || subject == OF_COPIES) {
        REQUIRE(is_index(quantity->root, scene->node_count));
        REQUIRE(
            !isinf(formula_value(scene->nodes, quantity->root, awkward_value_of, (void *)scene)));
    }
}

static void check_watch(const Description *scene, const SceneWatch *watch) {
    int first = watch->quantities.first;
    REQUIRE(lies_in(watch->quantities, scene->quantity_count) && watch->from < watch->to);
    REQUIRE(is_index(watch->value - first, watch->quantities.count));
    REQUIRE(watch->moment != SCENE_WHEN || is_index(watch->when - first, watch->quantities.count));
}

static void check_script(const Description *scene) {
    for (int i = 0; i < scene->quantity_count; i++) {
        check_quantity(scene, i);
    }
    for (int i = 0; i < scene->measure_count; i++) {
        REQUIRE(is_index(scene->measure_order[i], scene->measure_count));
        check_watch(scene, &scene->measures[i].watch);
    }
    for (int i = 0; i < scene->event_count; i++) {
        const SceneEvent *event = &scene->events[i];
        if (event->when != FORMULA_NONE) {
            REQUIRE(is_index(event->when, scene->node_count));
            REQUIRE(
                !isinf(formula_value(scene->nodes, event->when, awkward_value_of, (void *)scene)));
        }
        REQUIRE(lies_in(event->bodies, scene->body_count) &&
                lies_in(event->joints, scene->joint_count));
    }
    for (int i = 0; i < scene->expectation_count; i++) {
        const SceneExpectation *expectation = &scene->expectations[i];
        check_watch(scene, &expectation->watch);
        REQUIRE(expectation->min.number <= expectation->max.number);
    }
    for (int i = 0; i < scene->plot_count; i++) {
        const ScenePlot *plot = &scene->plots[i];
        REQUIRE(is_index(plot->x, scene->quantity_count));
        REQUIRE(lies_in(plot->y, scene->quantity_count) && plot->y.count > 0);
    }
}

static void check_description(const Description *scene) {
    REQUIRE(scene->body_count > 0 && scene->fps > 0 && scene->frames >= 0);
    REQUIRE(is_plain(scene->title, false) && scene->view.follow < scene->body_count);
    for (int i = 0; i < scene->shape_count; i++) {
        check_shape(scene, &scene->shapes[i]);
    }
    for (int i = 0; i < scene->body_count; i++) {
        check_body(scene, &scene->bodies[i]);
    }
    for (int i = 0; i < scene->joint_count; i++) {
        check_joint(scene, &scene->joints[i]);
    }
    check_script(scene);
}

/* Formulas and curves do their work in the run, so a small scene takes its first steps. */
static void start_running(const Description *scene) {
    enum { MOST_PARTS = 8, MOST_POINTS = 1024, MOST_QUANTITIES = 64, STEPS = 3 };
    if (scene->body_count > MOST_PARTS || scene->joint_count > MOST_PARTS ||
        scene->shape_count > MOST_PARTS || scene->point_count > MOST_POINTS ||
        scene->quantity_count > MOST_QUANTITIES) {
        return;
    }
    Run *run = run_create(scene, &(RunOptions){.figures = true, .expectations = true});
    REQUIRE(run != NULL);
    for (int i = 0; i < STEPS && run_step(run); i++) {
        REQUIRE(run_time(run) > 0);
    }
    run_frame_at_time(run, run_time(run));
    REQUIRE(run_failure(run)->formula < scene->quantity_count);
    run_free(run);
}

static void read_flags(Scene *scene, const char *columns, const char *at) {
    SceneRange added;
    double seconds = 0;
    if (scene_read_quantities(scene, "--columns", columns, &added)) {
        check_script(scene_description(scene));
    }
    REQUIRE(scene_read_time(scene, "--at", at, &seconds) == !*scene_errors(scene));
    REQUIRE(seconds >= 0 && isfinite(seconds));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *copy = calloc(size + 1, 1);
    REQUIRE(copy != NULL);
    memcpy(copy, data, size);
    char *divider = strstr(copy, "\n--\n");
    const char *flags[MOST_FLAGS] = {0};
    size_t flag_count = 0;
    for (char *end = divider ? strchr(divider + 1, '\n') : NULL; end && flag_count < MOST_FLAGS;
         end = strchr(end + 1, '\n')) {
        *end = '\0';
        flags[flag_count++] = end + 1;
    }
    Scene *scene = scene_load(&(SceneInput){
        .file_name = "fuzz.ini",
        .bytes = data,
        .size = divider ? (size_t)(divider - copy) : size,
        .settings = flags + FIRST_SETTING,
        .setting_count = flag_count > FIRST_SETTING ? flag_count - FIRST_SETTING : 0});
    REQUIRE(scene != NULL);
    const Description *description = scene_description(scene);
    REQUIRE(!description == (*scene_errors(scene) != '\0'));
    REQUIRE(is_plain(scene_errors(scene), true) && is_plain(scene_warnings(scene), true));
    if (description) {
        check_description(description);
        start_running(description);
    }
    if (description && flag_count >= FIRST_SETTING) {
        read_flags(scene, flags[0], flags[1]);
    }
    scene_free(scene);
    free(copy);
    return 0;
}
