/* [view], [text] and [plot]. */
#include "sections/sections.h"

void build_view(Fields *fields) {
    SceneView *view = &fields->loader->description.view;
    Vec2 pixels = field_vector(fields, KEY_PIXELS);
    view->pixel_width = (int)pixels.x;
    view->pixel_height = (int)pixels.y;
    view->has_center = field_given(fields, KEY_CENTER);
    view->center = field_vector(fields, KEY_CENTER);
    view->width = field_number(fields, KEY_WIDTH);
    view->theme = (SceneTheme)field_whole(fields, KEY_THEME);
    view->background = field_color(fields, KEY_BACKGROUND);
    view->grid = field_switch(fields, KEY_GRID);
    view->speed = field_number(fields, KEY_SPEED);
    view->loop = field_switch(fields, KEY_LOOP);
    view->autoplay = field_switch(fields, KEY_AUTOPLAY);
    view->controls = field_switch(fields, KEY_CONTROLS);
    Reading reading;
    if (field_begin(fields, KEY_FOLLOW, &reading)) {
        read_one_body(&reading, reading.entry->text, "none", &view->follow);
    }
}

void build_text(Fields *fields) {
    field_require(fields, KEY_TEXT, "'text', the words to show");
    SceneText text = {.name = fields_name(fields, false)};
    const char *words = field_text(fields, KEY_TEXT);
    text.text = words ? words : "";
    text.has_position = field_given(fields, KEY_TEXT_POSITION);
    text.position = field_vector(fields, KEY_TEXT_POSITION);
    text.color = field_color(fields, KEY_COLOR);
    text.appear = field_number(fields, KEY_APPEAR);
    text.vanish = field_number(fields, KEY_VANISH);
    if (!fields->failed && text.vanish <= text.appear) {
        field_fail(fields, KEY_VANISH,
                   "it would vanish before it appears; both count from the start of the run");
    }
    DESCRIBE(fields->loader, texts, text_count, text);
}

void build_plot(Fields *fields) {
    field_require(fields, KEY_Y, "'y', the quantities to draw, such as ball.y");
    ScenePlot plot = {.name = fields_name(fields, false)};
    plot.title = field_text(fields, KEY_TITLE);
    plot.x = field_quantity(fields, KEY_X, A_VALUE);
    Reading reading;
    if (field_begin(fields, KEY_Y, &reading)) {
        read_quantities(&reading, &plot.y);
    }
    DESCRIBE(fields->loader, plots, plot_count, plot);
}
