#include "loading.h"

#include "listing.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SETTINGS = 8, MOST_TEXTS = 4096 };

/* Each test is a process of its own, and these keep its memory reachable until it ends. */
static Scene *latest;
static char *texts[MOST_TEXTS];
static int text_count;

static const char *keep(char *text) {
    cr_assert(text && text_count < MOST_TEXTS);
    texts[text_count++] = text;
    return texts[text_count - 1];
}

Scene *load_input(SceneInput input) {
    scene_free(latest);
    input.file_name = "test.ini";
    latest = scene_load(&input);
    cr_assert_not_null(latest);
    return latest;
}

Scene *load_text(const char *text) {
    return load_input((SceneInput){.bytes = text, .size = strlen(text)});
}

static const Description *described(const Scene *scene) {
    cr_assert_str_empty(scene_errors(scene), "%s", scene_errors(scene));
    return scene_description(scene);
}

const Description *loaded(const char *text) {
    return described(load_text(text));
}

const Description *loaded_with(const char *text, ...) {
    const char *settings[MOST_SETTINGS];
    size_t count = 0;
    va_list arguments;
    va_start(arguments, text);
    while ((settings[count] = va_arg(arguments, const char *))) {
        count++;
    }
    va_end(arguments);
    return described(load_input((SceneInput){
        .bytes = text, .size = strlen(text), .settings = settings, .setting_count = count}));
}

double value_of(const char *number) {
    return loaded(formatted(BALL "gravity_scale = %s", number))->bodies[0].gravity_scale;
}

const SceneShape *shape_of(const Description *scene, int body, int shape) {
    cr_assert(body < scene->body_count && shape < scene->bodies[body].shapes.count);
    return &scene->shapes[scene->bodies[body].shapes.first + shape];
}

const mp_vec2 *points_of(const Description *scene, int body, int shape) {
    return &scene->points[shape_of(scene, body, shape)->points.first];
}

int count_in(const char *text, const char *words) {
    int count = 0;
    for (text = strstr(text, words); text; text = strstr(text + 1, words)) {
        count++;
    }
    return count;
}

static void expect_message(const char *messages, const char *severity, int line,
                           const char *words) {
    const char *start = formatted("test.ini:%d: %s: ", line, severity);
    const char *found = strstr(messages, words);
    cr_expect(strncmp(messages, start, strlen(start)) == 0 && found &&
                  found < strchr(messages, '\n') && count_in(messages, "test.ini:") == 1,
              "wanted only %s...%s, but got:\n%s", start, words, messages);
}

void expect_error(const char *text, int line, const char *words) {
    const Scene *scene = load_text(text);
    cr_expect_null(scene_description(scene));
    expect_message(scene_errors(scene), "error", line, words);
}

void expect_warning(const char *text, int line, const char *words) {
    loaded(text);
    expect_message(scene_warnings(latest), "warning", line, words);
}

void expect_no_warning(const char *text) {
    loaded(text);
    cr_expect_str_empty(scene_warnings(latest), "%s", scene_warnings(latest));
}

void expect_same_bytes(const void *untidy, size_t size, const char *clean) {
    const char *wanted = keep(list_description(loaded(clean)));
    const char *got =
        keep(list_description(described(load_input((SceneInput){.bytes = untidy, .size = size}))));
    cr_expect(strcmp(got, wanted) == 0, "%.200s\ngives\n%.1500s\nbut its twin gives\n%.1500s",
              (const char *)untidy, got, wanted);
}

void expect_same(const char *untidy, const char *clean) {
    expect_same_bytes(untidy, strlen(untidy), clean);
}

const char *formatted(const char *format, ...) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fclose(stream);
    return keep(text);
}

const char *repeated(const char *head, const char *pattern, int count, const char *tail) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fputs(head, stream);
    for (int i = 0; i < count; i++) {
        fprintf(stream, pattern, i, i + 1);
    }
    fputs(tail, stream);
    fclose(stream);
    return keep(text);
}
