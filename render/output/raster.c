#include "raster.h"

#include "support/tell.h"
#include "svg.h"
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define LIBRARY_VARIABLE "MOONPHYS_LIBRSVG"

#ifdef __APPLE__
#define LIBRARY_NAME "librsvg-2.2.dylib"
#else
#define LIBRARY_NAME "librsvg-2.so.2"
#endif

/* From the headers of cairo and librsvg, which the build then does not need. */
enum { CAIRO_SUCCESS = 0, CAIRO_ARGB32 = 0, RSVG_UNLIMITED = 1 };

typedef struct Viewport {
    double x, y, width, height;
} Viewport;

typedef int PngWriter(void *context, const unsigned char *bytes, unsigned length);

/* Each has its name in librsvg, or in a library that librsvg loads. */
typedef struct Library {
    void *(*g_memory_input_stream_new_from_data)(const void *, ptrdiff_t, void (*)(void *));
    void (*g_object_unref)(void *);
    void *(*rsvg_handle_new_from_stream_sync)(void *, void *, int, void *, void *);
    int (*rsvg_handle_render_document)(void *, void *, const Viewport *, void *);
    void *(*cairo_image_surface_create_for_data)(unsigned char *, int, int, int, int);
    int (*cairo_surface_write_to_png_stream)(void *, PngWriter *, void *);
    void (*cairo_surface_flush)(void *);
    void (*cairo_surface_destroy)(void *);
    void *(*cairo_create)(void *);
    int (*cairo_status)(void *);
    void (*cairo_destroy)(void *);
} Library;

struct Raster {
    const RenderListener *listener;
    Library library;
    uint32_t *pixels;
    void *surface; /* over the pixels */
};

/* ISO C has no conversion from dlsym's pointer to a function's, but POSIX makes them alike. */
static bool find_function(void *handle, const char *name, void *function) {
    void *address = dlsym(handle, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

#define FIND(name) find_function(handle, #name, &library->name)

/* It is never unloaded: GLib does not allow that. */
static bool load_library(Library *library) {
    const char *name = getenv(LIBRARY_VARIABLE);
    void *handle = dlopen(name && *name ? name : LIBRARY_NAME, RTLD_LAZY | RTLD_LOCAL);
    return handle && FIND(g_memory_input_stream_new_from_data) && FIND(g_object_unref) &&
           FIND(rsvg_handle_new_from_stream_sync) && FIND(rsvg_handle_render_document) &&
           FIND(cairo_image_surface_create_for_data) && FIND(cairo_surface_write_to_png_stream) &&
           FIND(cairo_surface_flush) && FIND(cairo_surface_destroy) && FIND(cairo_create) &&
           FIND(cairo_status) && FIND(cairo_destroy);
}

Raster *raster_create(const RenderListener *listener) {
    Library library;
    if (!load_library(&library)) {
        tell_error(listener,
                   "png, gif and mp4 need librsvg 2.46 or later, which could not be loaded (%s); "
                   "install it (Debian and Ubuntu: apt install librsvg2-2), or write svg or html",
                   dlerror());
        return NULL;
    }
    Raster *raster = calloc(1, sizeof *raster);
    if (!raster) {
        tell_no_memory(listener);
        return NULL;
    }
    raster->listener = listener;
    raster->library = library;
    return raster;
}

void raster_destroy(Raster *raster) {
    if (!raster) {
        return;
    }
    if (raster->surface) {
        raster->library.cairo_surface_destroy(raster->surface);
    }
    free(raster->pixels);
    free(raster);
}

static bool clear(Raster *raster, const SceneView *view, uint32_t pixel) {
    size_t count = (size_t)view->pixel_width * (size_t)view->pixel_height;
    if (!raster->pixels) {
        raster->pixels = calloc(count, sizeof *raster->pixels);
    }
    if (!raster->pixels) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        raster->pixels[i] = pixel;
    }
    if (raster->surface) {
        raster->library.cairo_surface_destroy(raster->surface);
    }
    raster->surface = raster->library.cairo_image_surface_create_for_data(
        (unsigned char *)raster->pixels, CAIRO_ARGB32, view->pixel_width, view->pixel_height,
        view->pixel_width * (int)sizeof pixel);
    return true;
}

static bool paint(Raster *raster, const SceneView *view, const char *svg, size_t length) {
    const Library *library = &raster->library;
    void *stream = library->g_memory_input_stream_new_from_data(svg, (ptrdiff_t)length, NULL);
    void *image =
        library->rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_UNLIMITED, NULL, NULL);
    library->g_object_unref(stream);
    if (!image) {
        return false;
    }
    Viewport viewport = {0, 0, view->pixel_width, view->pixel_height};
    void *context = library->cairo_create(raster->surface);
    bool painted = library->cairo_status(context) == CAIRO_SUCCESS &&
                   library->rsvg_handle_render_document(image, context, &viewport, NULL);
    library->cairo_destroy(context);
    library->cairo_surface_flush(raster->surface);
    library->g_object_unref(image);
    return painted;
}

static bool draw_over(Raster *raster, const Drawing *drawing, double frame, uint32_t ground) {
    const SceneView *view = &drawing->scene->view;
    char *svg = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&svg, &length);
    bool written = memory && svg_write_still(drawing, frame, true, memory) && !ferror(memory);
    written = memory && fclose(memory) == 0 && written;
    bool drawn = false;
    if (!written || !clear(raster, view, ground)) {
        tell_no_memory(raster->listener);
    } else {
        drawn = paint(raster, view, svg, length) ||
                tell_error(raster->listener,
                           "librsvg could not draw the picture; try a smaller [view] size");
    }
    free(svg);
    return drawn;
}

static int write_png_bytes(void *stream, const unsigned char *bytes, unsigned length) {
    fwrite(bytes, 1, length, stream);
    return CAIRO_SUCCESS;
}

bool raster_write_png(Raster *raster, const Drawing *drawing, double frame, FILE *stream) {
    if (!draw_over(raster, drawing, frame, 0)) {
        return false;
    }
    int status =
        raster->library.cairo_surface_write_to_png_stream(raster->surface, write_png_bytes, stream);
    return status == CAIRO_SUCCESS || tell_no_memory(raster->listener);
}

const uint32_t *raster_draw(Raster *raster, const Drawing *drawing, double frame) {
    Color paper = drawing->paper;
    uint32_t ground = (uint32_t)paper.alpha << 24 | (uint32_t)paper.red << 16 |
                      (uint32_t)paper.green << 8 | paper.blue;
    return draw_over(raster, drawing, frame, ground) ? raster->pixels : NULL;
}
