#include "rendering.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <scene/load.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static Result result;
static Scene *loaded;
static Run *repeated;
static xmlDocPtr document;
static xmlChar *last_text;

void forget(void) {
    run_free(repeated);
    scene_free(loaded);
    xmlFreeDoc(document);
    xmlFree(last_text);
    free(result.bytes);
    repeated = NULL;
    loaded = NULL;
    document = NULL;
    last_text = NULL;
    result = (Result){0};
}

static void note_error(void *context, const char *message) {
    (void)context;
    cr_assert_str_empty(result.errors, "a second error: %s", message);
    snprintf(result.errors, sizeof result.errors, "%s", message);
}

static void note_warning(void *context, const char *message) {
    (void)context;
    snprintf(result.warnings, sizeof result.warnings, "%s", message);
}

static void note_progress(void *context, size_t done, size_t total) {
    (void)context;
    result.progress_done = done;
    result.progress_total = total;
}

Run *rerun(void) {
    run_free(repeated);
    repeated = run_create(scene_description(loaded), &(RunOptions){.figures = true});
    cr_assert_not_null(repeated);
    return repeated;
}

static bool draw(Renderer *renderer, double seconds) {
    const Description *scene = scene_description(loaded);
    Run *run = rerun();
    bool going = renderer_begin_scene(renderer, scene, run_cast(run));
    for (int frame = 0; going && frame <= scene->frames; frame++) {
        going = renderer_add_frame(renderer, run_frame(run, frame));
    }
    if (seconds != WHOLE_RUN) {
        renderer_set_still(renderer, seconds);
    }
    return going && renderer_end_scene(renderer);
}

const Result *render_copies(const char *scene, RenderFormat format, double seconds, int copies) {
    forget();
    loaded = scene_load(&(SceneInput){.file_name = "test", .bytes = scene, .size = strlen(scene)});
    cr_assert_not_null(scene_description(loaded), "%s", scene_errors(loaded));
    FILE *stream = open_memstream(&result.bytes, &result.size);
    RenderListener listener = {note_error, note_warning, note_progress, NULL};
    Renderer *renderer = renderer_create(format, (size_t)copies, stream, listener);
    result.succeeded = renderer != NULL;
    for (int copy = 0; copy < copies && result.succeeded; copy++) {
        result.succeeded = draw(renderer, seconds);
    }
    renderer_destroy(renderer);
    fclose(stream);
    return &result;
}

static void drop_namespace(xmlNodePtr node) {
    for (; node; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            cr_assert_str_eq((const char *)node->ns->href, "http://www.w3.org/2000/svg");
            node->ns = NULL;
            drop_namespace(node->children);
        }
    }
}

static const Result *render_and_parse(const char *scene, RenderFormat format, double seconds) {
    cr_assert(render_copies(scene, format, seconds, 1)->succeeded, "%s", result.errors);
    if (format == RENDER_SVG) {
        document = xmlReadMemory(result.bytes, (int)result.size, NULL, NULL, XML_PARSE_NONET);
        cr_assert_not_null(document, "the svg is not well formed");
        drop_namespace(xmlDocGetRootElement(document));
    }
    return &result;
}

const Result *render(const char *scene, RenderFormat format) {
    return render_and_parse(scene, format, WHOLE_RUN);
}

const Result *render_still(const char *scene, double seconds) {
    return render_and_parse(scene, RENDER_SVG, seconds);
}

static xmlXPathObjectPtr evaluate(const char *format, va_list arguments) {
    char query[512];
    vsnprintf(query, sizeof query, format, arguments);
    xmlXPathContextPtr context = xmlXPathNewContext(document);
    xmlXPathObjectPtr found = xmlXPathEvalExpression(BAD_CAST query, context);
    xmlXPathFreeContext(context);
    cr_assert_not_null(found, "bad XPath: %s", query);
    return found;
}

double number_at(const char *query, ...) {
    va_list arguments;
    va_start(arguments, query);
    xmlXPathObjectPtr found = evaluate(query, arguments);
    va_end(arguments);
    double number = xmlXPathCastToNumber(found);
    xmlXPathFreeObject(found);
    return number;
}

const char *text_at(const char *query, ...) {
    va_list arguments;
    va_start(arguments, query);
    xmlXPathObjectPtr found = evaluate(query, arguments);
    va_end(arguments);
    xmlFree(last_text);
    last_text = xmlXPathCastToString(found);
    xmlXPathFreeObject(found);
    return (const char *)last_text;
}

int numbers_in(const char *text, double *numbers, int capacity) {
    int count = 0;
    for (text = strpbrk(text, "-0123456789"); text && count < capacity;) {
        char *end = NULL;
        numbers[count++] = strtod(text, &end);
        text = strpbrk(end > text ? end : text + 1, "-0123456789");
    }
    return count;
}

Vec2 translation_of(const char *element) {
    double numbers[2] = {0, 0};
    numbers_in(text_at("%s/ancestor-or-self::*[@transform][1]/@transform", element), numbers, 2);
    return (Vec2){numbers[0], numbers[1]};
}

Box bounds_of_polygon(const char *element) {
    enum { CAPACITY = 2 * MP_MAX_POLYGON_VERTICES };
    double numbers[CAPACITY];
    int count = numbers_in(text_at("%s/@d", element), numbers, CAPACITY);
    cr_assert_geq(count, 4, "no polygon at %s", element);
    Box bounds = EMPTY_BOX;
    for (int i = 0; i + 1 < count; i += 2) {
        bounds = box_with_point(bounds, (Vec2){numbers[i], numbers[i + 1]});
    }
    return box_moved(bounds, translation_of(element));
}

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}
