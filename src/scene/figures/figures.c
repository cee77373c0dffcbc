/* [view] and [text]. */
#include "sections/sections.h"

/* A body of that name wins over the word. */
static void read_frame(Reading *reading, SceneView *view) {
    Span text = reading->entry->text;
    if (span_is(text, "center_of_mass") && !section_named(reading->loader, text)) {
        view->frame = SCENE_FRAME_CENTER_OF_MASS;
    } else if (span_has(text, " _") && !section_named(reading->loader, text) &&
               !span_has(text, "[")) {
        reading_fail(reading, text,
                     "unknown frame '%.*s'; write center_of_mass, world or a body's name",
                     SHOWN(text));
    } else if (read_one_body(reading, text, "world", &view->frame_body) &&
               view->frame_body != SCENE_NONE) {
        view->frame = SCENE_FRAME_BODY;
    }
}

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
    if (field_begin(fields, KEY_FRAME, &reading)) {
        read_frame(&reading, view);
    }
}

void read_showing(Fields *fields, double *appear, double *vanish) {
    *appear = field_number(fields, KEY_APPEAR);
    *vanish = field_number(fields, KEY_VANISH);
    if (!fields->failed && *vanish <= *appear) {
        field_fail(fields, KEY_VANISH,
                   "it would vanish before it appears; both count from the start of the run");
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
    read_showing(fields, &text.appear, &text.vanish);
    DESCRIBE(fields->loader, texts, text_count, text);
}
