#include "rendering.h"

#include <errno.h>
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

static bool write_bytes(void *file, const void *bytes, size_t length) {
    return fwrite(bytes, 1, length, file) == length;
}

static bool rewind_file(void *file) {
    return fseek(file, 0, SEEK_SET) == 0;
}

static bool read_bytes(void *file, void *bytes, size_t length) {
    return fread(bytes, 1, length, file) == length;
}

FrameStore store_in(FILE *file) {
    return (FrameStore){write_bytes, rewind_file, read_bytes, file};
}

int write_to_file(void *file, const char *bytes, size_t length) {
    return write_bytes(file, bytes, length) ? 0 : EIO;
}

const Description *load(const char *scene) {
    forget();
    loaded = scene_load(&(SceneInput){.file_name = "test", .bytes = scene, .size = strlen(scene)});
    cr_assert_not_null(scene_description(loaded), "%s", scene_errors(loaded));
    return scene_description(loaded);
}

Run *rerun(void) {
    run_free(repeated);
    repeated = run_create(scene_description(loaded), &(RunOptions){.figures = true});
    cr_assert_not_null(repeated);
    return repeated;
}

static Recording *record(const Description *scene, FILE *frames) {
    Run *run = rerun();
    Recording *recording = recording_create(scene, run_cast(run), store_in(frames));
    for (int frame = 0; frame <= scene->frames; frame++) {
        cr_assert_eq(recording_add_frame(recording, run_frame(run, frame)), RENDER_DONE);
    }
    return recording;
}

const Result *render_copies(const char *scene, RenderFormat format, double seconds, int copies) {
    const Description *description = load(scene);
    bool moves = seconds == WHOLE_RUN && description->frames > 0;
    Medium medium = moves ? MEDIUM_SMIL : MEDIUM_STILLS;
    medium = format == RENDER_HTML ? MEDIUM_PLAYER : medium;
    Sink sink = {write_to_file, .context = open_memstream(&result.bytes, &result.size)};
    for (int copy = 0; copy < copies; copy++) {
        FILE *frames = tmpfile();
        Recording *recording = record(description, frames);
        const Drawing *drawing = NULL;
        cr_assert_eq(recording_draw(recording, medium, &drawing), RENDER_DONE);
        if (medium == MEDIUM_STILLS) {
            double frame = drawing_frame_at(drawing, max_of(seconds, 0));
            cr_assert(drawing_write_still(drawing, frame, false, &sink));
        } else if (medium == MEDIUM_SMIL) {
            cr_assert(drawing_write_animation(drawing, &sink));
        } else {
            cr_assert(drawing_write_page(drawing, (size_t)copy, (size_t)copies, &sink));
        }
        recording_free(recording);
        fclose(frames);
    }
    cr_assert(sink_flush(&sink));
    fclose(sink.context);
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
    render_copies(scene, format, seconds, 1);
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
