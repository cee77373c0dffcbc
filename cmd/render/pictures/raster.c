#include "raster.h"

#include "buffer.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define LIBRARY_VARIABLE "MOONPHYS_LIBRSVG"

#ifdef __APPLE__
#define LIBRARY_NAME "librsvg-2.2.dylib"
#else
#define LIBRARY_NAME "librsvg-2.so.2"
#endif

/* From the headers of cairo, GLib and librsvg, which the build then does not need. */
enum { CAIRO_SUCCESS = 0, CAIRO_ARGB32 = 0, RSVG_UNLIMITED = 1 };

/* As in CSS, so that the page is as large as the svg. */
#define POINTS_A_PIXEL 0.75

typedef struct Viewport {
    double x, y, width, height;
} Viewport;

typedef struct GError {
    uint32_t domain;
    int code;
    char *message;
} GError;

typedef int StreamWriter(void *context, const unsigned char *bytes, unsigned length);

/* Each has its name in librsvg, or in a library that librsvg loads. */
static struct {
    void *(*g_memory_input_stream_new_from_data)(const void *, ptrdiff_t, void (*)(void *));
    void (*g_error_free)(GError *);
    void (*g_object_unref)(void *);
    void *(*rsvg_handle_new_from_stream_sync)(void *, void *, int, void *, GError **);
    int (*rsvg_handle_render_document)(void *, void *, const Viewport *, GError **);
    void *(*cairo_image_surface_create_for_data)(unsigned char *, int, int, int, int);
    int (*cairo_surface_write_to_png_stream)(void *, StreamWriter *, void *);
    void *(*cairo_pdf_surface_create_for_stream)(StreamWriter *, void *, double, double);
    void (*cairo_surface_finish)(void *);
    int (*cairo_surface_status)(void *);
    void (*cairo_surface_destroy)(void *);
    void *(*cairo_create)(void *);
    int (*cairo_status)(void *);
    void (*cairo_destroy)(void *);
} library;

/* ISO C has no conversion from dlsym's pointer to a function's, but POSIX makes them alike. */
static bool find_function(void *handle, const char *name, void *function) {
    void *address = dlsym(handle, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

#define FIND(name) find_function(handle, #name, &library.name)

/* It is never unloaded: GLib does not allow that. Only 2.52 and later have rsvg_major_version. */
Status raster_load_library(void) {
    const char *name = getenv(LIBRARY_VARIABLE);
    void *handle = dlopen(name && *name ? name : LIBRARY_NAME, RTLD_LAZY | RTLD_LOCAL);
    if (handle && dlsym(handle, "rsvg_major_version") &&
        FIND(g_memory_input_stream_new_from_data) && FIND(g_error_free) && FIND(g_object_unref) &&
        FIND(rsvg_handle_new_from_stream_sync) && FIND(rsvg_handle_render_document) &&
        FIND(cairo_image_surface_create_for_data) && FIND(cairo_surface_write_to_png_stream) &&
        FIND(cairo_pdf_surface_create_for_stream) && FIND(cairo_surface_finish) &&
        FIND(cairo_surface_status) && FIND(cairo_surface_destroy) && FIND(cairo_create) &&
        FIND(cairo_status) && FIND(cairo_destroy)) {
        return STATUS_DONE;
    }
    return complain(
        STATUS_FAILED, THE_COMMAND,
        "png, pdf, gif and mp4 need librsvg 2.52 or later, which could not be loaded (%s); "
        "install it (Debian and Ubuntu: apt install librsvg2-2), or write svg or html",
        dlerror());
}

Status raster_create(Raster *raster, const SceneView *view) {
    size_t count = (size_t)view->pixel_width * (size_t)view->pixel_height;
    *raster = (Raster){calloc(count, sizeof(uint32_t)), view->pixel_width, view->pixel_height};
    return raster->pixels != NULL ? STATUS_DONE : complain_of_memory();
}

static void *surface_over(Raster raster) {
    return library.cairo_image_surface_create_for_data((unsigned char *)raster.pixels, CAIRO_ARGB32,
                                                       raster.width, raster.height,
                                                       raster.width * (int)sizeof *raster.pixels);
}

static bool paint_image(void *surface, Viewport viewport, void *image, GError **error) {
    void *context = library.cairo_create(surface);
    bool painted = library.cairo_status(context) == CAIRO_SUCCESS &&
                   library.rsvg_handle_render_document(image, context, &viewport, error);
    library.cairo_destroy(context);
    return painted;
}

static Status paint(void *surface, Viewport viewport, const Buffer *svg) {
    GError *error = NULL;
    void *stream =
        library.g_memory_input_stream_new_from_data(svg->bytes, (ptrdiff_t)svg->length, NULL);
    void *image =
        library.rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_UNLIMITED, NULL, &error);
    library.g_object_unref(stream);
    Status status = STATUS_DONE;
    if (image == NULL || !paint_image(surface, viewport, image, &error)) {
        status = complain(STATUS_FAILED, THE_COMMAND, "librsvg could not draw the picture: %s",
                          error != NULL ? error->message : "try a smaller [view] size");
    }
    if (image != NULL) {
        library.g_object_unref(image);
    }
    if (error != NULL) {
        library.g_error_free(error);
    }
    return status;
}

static Status paint_still(void *surface, Viewport viewport, const Drawing *drawing, double frame) {
    Buffer svg = {0};
    Sink sink = {.writer = buffer_write, .context = &svg};
    bool is_whole = drawing_write_still(drawing, frame, true, &sink) && sink_flush(&sink);
    Status status = is_whole ? paint(surface, viewport, &svg) : complain_of_memory();
    arena_free(&svg.arena);
    return status;
}

Status raster_draw(Raster raster, const Drawing *drawing, double frame, uint32_t ground) {
    for (size_t i = 0; i < (size_t)raster.width * (size_t)raster.height; i++) {
        raster.pixels[i] = ground;
    }
    void *surface = surface_over(raster);
    Status status =
        paint_still(surface, (Viewport){0, 0, raster.width, raster.height}, drawing, frame);
    library.cairo_surface_destroy(surface);
    return status;
}

static int write_bytes(void *sink, const unsigned char *bytes, unsigned length) {
    sink_put_bytes(sink, (const char *)bytes, length);
    return CAIRO_SUCCESS;
}

Status raster_write_png(Raster raster, Sink *sink) {
    void *surface = surface_over(raster);
    int result = library.cairo_surface_write_to_png_stream(surface, write_bytes, sink);
    library.cairo_surface_destroy(surface);
    return result == CAIRO_SUCCESS ? STATUS_DONE : complain_of_memory();
}

Status raster_write_pdf(const SceneView *view, const Drawing *drawing, double frame, Sink *sink) {
    Viewport page = {0, 0, view->pixel_width * POINTS_A_PIXEL, view->pixel_height * POINTS_A_PIXEL};
    void *surface =
        library.cairo_pdf_surface_create_for_stream(write_bytes, sink, page.width, page.height);
    Status status = paint_still(surface, page, drawing, frame);
    library.cairo_surface_finish(surface);
    if (status == STATUS_DONE && library.cairo_surface_status(surface) != CAIRO_SUCCESS) {
        status = complain(STATUS_FAILED, THE_COMMAND, "cairo could not write the pdf");
    }
    library.cairo_surface_destroy(surface);
    return status;
}
