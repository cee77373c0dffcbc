#include "colors.h"

#include "bodies/bodies.h"
#include <stdio.h>
#include <stdlib.h>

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

static void print_coats(Figure *figure) {
    bodies_choose_coats(figure);
    printf("(const uint32_t[]){\n");
    for (int body = 0; body < figure->scene->body_count; body++) {
        print_coat(figure->coats[body]);
    }
    print_coat(coat_of_hue(&figure->palette, figure->palette.hues[PURPLE]));
    printf("},\n");
}

bool print_colors(const Description *scene) {
    Coat *coats = calloc((size_t)scene->body_count, sizeof *coats);
    if (!coats) {
        return false;
    }
    /* The playground follows the reader's theme, whatever the scene asks for. */
    print_coats(
        &(Figure){.scene = scene, .palette = palette_choose(&(SceneView){0}), .coats = coats});
    free(coats);
    return true;
}
