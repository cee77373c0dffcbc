/* Renders a scene's text through the real loader and run, and asks the result questions by XPath.
 * A test holds one result at a time, which the next rendering or `forget` frees. */
#ifndef MOONPHYS_TESTS_RENDERING_H
#define MOONPHYS_TESTS_RENDERING_H

#include <base/box.h>
#include <criterion/criterion.h>
#include <render/render.h>
#include <run/run.h>
#include <stdio.h>

#define FLOOR "[body floor]\ntype = static\nsize = 12, 1\nposition = 0, -0.5\n"

/* 100 pixels a metre, with the world's origin at (480, 400). */
#define FIXED_VIEW "[view]\ncenter = 0, 1.3\nwidth = 9.6\n"

#define WHOLE_RUN (-1.0)

typedef enum RenderFormat { RENDER_HTML, RENDER_SVG } RenderFormat;

typedef struct Result {
    char *bytes;
    size_t size;
} Result;

/* `seconds` picks a still, unless it is WHOLE_RUN. The scene is drawn `copies` times. */
const Result *render_copies(const char *scene, RenderFormat format, double seconds, int copies);

/* An svg is parsed for the queries below. */
const Result *render(const char *scene, RenderFormat format);
const Result *render_still(const char *scene, double seconds);

/* The runs of a scene with its param `a` at each of some values, and `written` its own. */
typedef struct Swept {
    Arrangement arrangement;
    double written;
    int count;
    double values[4];
} Swept;

const Result *render_swept(const char *scene, Swept swept, RenderFormat format, double seconds);

/* The same, but it hands the series to `use` in place of drawing it. */
void with_series(const char *scene, Swept swept, void (*use)(const Series *, void *),
                 void *context);

/* Makes the scene the last one. */
const Description *load(const char *scene);

/* A fresh run of the last scene, for the true motion. */
Run *rerun(void);

void forget(void);

FrameStore store_in(FILE *file);

/* A SinkWriter. */
int write_to_file(void *file, const char *bytes, size_t length);

/* Queries are formatted as by printf, and the svg's namespace is left out of them. */
__attribute__((format(printf, 1, 2))) double number_at(const char *query, ...);
__attribute__((format(printf, 1, 2))) const char *text_at(const char *query, ...);

/* Reads up to `capacity` numbers out of any text, and returns how many. */
int numbers_in(const char *text, double *numbers, int capacity);

/* The translation of an element, or else of the nearest group around it that has one. */
Vec2 translation_of(const char *element);

/* Where a point of an element's own axes is in the picture, through every transform around it. */
Vec2 in_picture(const char *element, Vec2 point);

/* The bounds of a path that holds only absolute points, where its translation puts it. */
Box bounds_of_polygon(const char *element);

int occurrences(const char *text, const char *part);

#endif
