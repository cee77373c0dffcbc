#include "colors.h"

#include "figures/bodies.h"
#include <stdio.h>

static void print_color(Color color) {
    printf("0x%02x%02x%02x%02x, ", color.red, color.green, color.blue, color.alpha);
}

static void print_coat(Coat coat) {
    const Paint paints[] = {coat.fill, coat.outline, coat.hue};
    for (size_t index = 0; index < sizeof paints / sizeof *paints; index++) {
        print_color(paints[index].usual);
        print_color(paints[index].dark);
    }
    printf("\n");
}

static void print_coats(void *context) {
    Figure *figure = context;
    bodies_choose_coats(figure);
    printf("(const uint32_t[]){\n");
    for (int body = 0; body < figure->scene->body_count; body++) {
        print_coat(figure->coats[body]);
    }
    print_coat(coat_of_hue(&figure->palette, figure->palette.hues[PURPLE]));
    printf("},\n");
}

bool print_colors(const Description *scene) {
    Pool pool = {0};
    /* The playground follows the reader's theme, whatever the scene asks for. */
    Figure figure = {.pool = &pool, .scene = scene, .palette = palette_choose(&(SceneView){0})};
    bool printed = pool_guard(&pool, print_coats, &figure);
    pool_free(&pool);
    return printed;
}
