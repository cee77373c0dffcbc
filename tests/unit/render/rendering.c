#include "rendering.h"

#include <base/trig.h>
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

static Recording *record(const Description *scene, Run *run, FILE *frames) {
    Recording *recording = recording_create(scene, run_cast(run), store_in(frames));
    for (int frame = 0; frame <= scene->frames; frame++) {
        cr_assert_eq(recording_add_frame(recording, run_frame(run, frame)), RENDER_DONE);
    }
    return recording;
}

static Medium medium_for(RenderFormat format, double seconds, int frames) {
    if (format == RENDER_HTML) {
        return MEDIUM_PLAYER;
    }
    return seconds == WHOLE_RUN && frames > 0 ? MEDIUM_SMIL : MEDIUM_STILLS;
}

typedef struct Request {
    Medium medium;
    double seconds;
    int copy, copies;
    Sink sink;
} Request;

static Request start_request(Medium medium, double seconds, int copies) {
    return (Request){medium,
                     seconds,
                     0,
                     copies,
                     {write_to_file, .context = open_memstream(&result.bytes, &result.size)}};
}

static void write_drawing(Request *request, const Drawing *drawing) {
    Sink *sink = &request->sink;
    if (request->medium == MEDIUM_STILLS) {
        double frame = drawing_frame_at(drawing, max_of(request->seconds, 0));
        cr_assert(drawing_write_still(drawing, frame, false, sink));
    } else if (request->medium == MEDIUM_SMIL) {
        cr_assert(drawing_write_animation(drawing, sink));
    } else {
        cr_assert(
            drawing_write_page(drawing, (size_t)request->copy, (size_t)request->copies, sink));
    }
}

static const Result *finish_request(Request *request) {
    cr_assert(sink_flush(&request->sink));
    fclose(request->sink.context);
    return &result;
}

const Result *render_copies(const char *scene, RenderFormat format, double seconds, int copies) {
    const Description *description = load(scene);
    Request request =
        start_request(medium_for(format, seconds, description->frames), seconds, copies);
    for (; request.copy < copies; request.copy++) {
        FILE *frames = tmpfile();
        Recording *recording = record(description, rerun(), frames);
        const Drawing *drawing = NULL;
        cr_assert_eq(recording_draw(recording, request.medium, &drawing), RENDER_DONE);
        write_drawing(&request, drawing);
        recording_free(recording);
        fclose(frames);
    }
    return finish_request(&request);
}

void with_series(const char *scene, Swept swept, void (*use)(const Series *, void *),
                 void *context) {
    enum { MOST = sizeof swept.values / sizeof *swept.values };
    Scene *scenes[MOST];
    Run *runs[MOST];
    FILE *files[MOST];
    SeriesRun members[MOST];
    for (int i = 0; i < swept.count; i++) {
        char setting[64];
        snprintf(setting, sizeof setting, "params.a=%g", swept.values[i]);
        scenes[i] = scene_load(&(SceneInput){"test", scene, strlen(scene),
                                             (const char *[]){setting}, .setting_count = 1});
        const Description *description = scene_description(scenes[i]);
        cr_assert_not_null(description, "%s", scene_errors(scenes[i]));
        runs[i] = run_create(description, &(RunOptions){.figures = true});
        files[i] = tmpfile();
        members[i] = (SeriesRun){record(description, runs[i], files[i]), &swept.values[i]};
    }
    SeriesSweep sweep = {"a", "$a$ (m)", "", swept.arrangement, swept.written};
    use(&(Series){&sweep, members, 1, swept.count, 0}, context);
    for (int i = 0; i < swept.count; i++) {
        recording_free(members[i].recording);
        fclose(files[i]);
        run_free(runs[i]);
        scene_free(scenes[i]);
    }
}

static void draw_series(const Series *series, void *request) {
    const Drawing *drawing = NULL;
    cr_assert_eq(series_draw(series, ((Request *)request)->medium, &drawing), RENDER_DONE);
    write_drawing(request, drawing);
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

static const Result *parse(RenderFormat format) {
    if (format == RENDER_SVG) {
        document = xmlReadMemory(result.bytes, (int)result.size, NULL, NULL, XML_PARSE_NONET);
        cr_assert_not_null(document, "the svg is not well formed");
        drop_namespace(xmlDocGetRootElement(document));
    }
    return &result;
}

const Result *render(const char *scene, RenderFormat format) {
    render_copies(scene, format, WHOLE_RUN, 1);
    return parse(format);
}

const Result *render_still(const char *scene, double seconds) {
    render_copies(scene, RENDER_SVG, seconds, 1);
    return parse(RENDER_SVG);
}

const Result *render_swept(const char *scene, Swept swept, RenderFormat format, double seconds) {
    forget();
    Request request = start_request(medium_for(format, seconds, 1), seconds, 1);
    with_series(scene, swept, draw_series, &request);
    finish_request(&request);
    return parse(format);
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

static Vec2 transformed(const char *list, Vec2 point) {
    const char *rest = strchr(list, ')');
    if (!rest) {
        return point;
    }
    point = transformed(rest + 1, point);
    double numbers[2] = {0, 0};
    numbers_in(list, numbers, *list == 't' ? 2 : 1);
    if (*list == 'r') {
        return vec_rotate(rotation_from_angle(numbers[0] * PI / 180), point);
    }
    return *list == 's' ? vec_scale(point, numbers[0])
                        : vec_add(point, (Vec2){numbers[0], numbers[1]});
}

Vec2 in_picture(const char *element, Vec2 point) {
    cr_assert_eq(number_at("count(%s)", element), 1, "not one element at %s", element);
    for (int i = 1; i <= number_at("count(%s/ancestor-or-self::*[@transform])", element); i++) {
        point = transformed(
            text_at("%s/ancestor-or-self::*[@transform][%d]/@transform", element, i), point);
    }
    return point;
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
