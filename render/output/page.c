/* An html page of replays, from the template page.html, with the player inside it. */
#include "embedded.h"
#include "player_data.h"
#include "support/styled_text.h"
#include "svg.h"
#include <string.h>

#define REPLAYS_SLOT "{{replays}}"

typedef struct Page {
    const Drawing *drawing;
    size_t index, count;
} Page;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool has_readouts(const Drawing *drawing) {
    return drawing->has_readouts;
}

static bool has_crowd(const Drawing *drawing) {
    for (int i = 0; i < drawing->costume_count; i++) {
        if (drawing->costumes[i].part_count > 0) {
            return true;
        }
    }
    return false;
}

static bool any_run(const Drawing *drawing, bool (*has)(const Drawing *)) {
    const Settings *settings = drawing->settings;
    for (int i = 0; i < (settings ? settings->count : 1); i++) {
        for (const Drawing *run = settings ? settings->drawings[i] : drawing; run;
             run = run->beside) {
            if (has(run)) {
                return true;
            }
        }
    }
    return false;
}

/* A gallery has every part, since it is begun before its later scenes are drawn. */
static void write_part(Xml *xml, const Page *page, const unsigned char *part, bool is_needed) {
    if (is_needed || page->count > 1) {
        xml_raw(xml, (const char *)part);
    }
}

static void fill_slot(Xml *xml, const Page *page, const char *slot) {
    bool is_gallery = page->count > 1;
    const char *title = page->drawing->scene->title;
    if (starts_with(slot, "{{theme}}")) {
        xml_raw(xml, theme_name(is_gallery ? SCENE_THEME_AUTO : page->drawing->theme));
    } else if (starts_with(slot, "{{title}}")) {
        title = title ? without_styles(page->drawing->root->arena, title) : "moonphys replay";
        xml_text_element(xml, "title", is_gallery ? "moonphys gallery" : title);
    } else if (starts_with(slot, "{{class}}")) {
        xml_raw(xml, is_gallery ? "mp-page mp-gallery" : "mp-page");
    } else if (starts_with(slot, "{{style}}")) {
        write_part(xml, page, PAGE_CSS, true);
        write_part(xml, page, CONTROLS_CSS, page->drawing->scene->view.controls);
        write_part(xml, page, SLIDERS_CSS, page->drawing->settings != NULL);
    } else if (starts_with(slot, "{{script}}")) {
        write_part(xml, page, CONTROLS_JS, page->drawing->scene->view.controls);
        write_part(xml, page, CROWD_JS, any_run(page->drawing, has_crowd));
        write_part(xml, page, READOUTS_JS, any_run(page->drawing, has_readouts));
        write_part(xml, page, SLIDERS_JS, page->drawing->settings != NULL);
        write_part(xml, page, COMPACT_JS, page->drawing->has_compact_edition);
        write_part(xml, page, MAIN_JS, true);
    }
}

/* Writes the template from `start` up to the slot for the replays, or else to its end. */
static void write_template(Xml *xml, const Page *page, const char *start) {
    Text piece = {.arena = page->drawing->root->arena};
    for (const char *slot = strstr(start, "{{"); slot; slot = strstr(start, "{{")) {
        text_clear(&piece);
        text_add_bytes(&piece, start, (size_t)(slot - start));
        xml_raw(xml, text_string(&piece));
        if (starts_with(slot, REPLAYS_SLOT)) {
            return;
        }
        fill_slot(xml, page, slot);
        start = strstr(slot, "}}") + strlen("}}");
    }
    xml_raw(xml, start);
}

static void write_stretch(Xml *xml, const Stretch *stretch) {
    const char *shift = stretch->style.rise > 0 ? "sup" : "sub";
    const char *tags[] = {stretch->style.size == 1 ? NULL : shift,
                          stretch->style.is_italic ? "i" : NULL};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (tags[i]) {
            xml_open(xml, tags[i]);
        }
    }
    xml_text(xml, text_string(&stretch->characters));
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (tags[i]) {
            xml_close(xml);
        }
    }
}

static void write_prose(Xml *xml, Arena *arena, const char *tag, const char *words) {
    StyledText styled = styled_text_of(arena, span_of(words), span_of(words));
    xml_open(xml, tag);
    xml_text(xml, ""); /* html needs the end tag, even of an empty element */
    for (int i = 0; i < styled.count; i++) {
        write_stretch(xml, &styled.items[i]);
    }
    xml_close(xml);
}

static void write_caption(Xml *xml, const Page *page) {
    const Description *scene = page->drawing->scene;
    if (!scene->title && !scene->summary) {
        return;
    }
    xml_open(xml, "figcaption");
    if (scene->title) {
        write_prose(xml, page->drawing->root->arena, page->count > 1 ? "h2" : "h1", scene->title);
    }
    if (scene->summary) {
        write_prose(xml, page->drawing->root->arena, "p", scene->summary);
    }
    xml_close(xml);
}

/* The player adds the inputs, so that a page without JavaScript has no dead ones. */
static void write_sliders(Xml *xml, const Drawing *drawing) {
    xml_open(xml, "div");
    xml_attribute(xml, "class", "mp-sliders");
    for (int i = 0; i < drawing->settings->slider_count; i++) {
        write_prose(xml, drawing->root->arena, "label", drawing->settings->sliders[i].label);
    }
    xml_close(xml);
}

static void write_figure(Xml *xml, const Page *page) {
    const Drawing *drawing = page->drawing;
    const SceneView *view = &drawing->scene->view;
    Text size = {.arena = drawing->root->arena};
    TEXT_DRAW(&size, "--mp-width:$;--mp-height:$", view->pixel_width, view->pixel_height);
    xml_open(xml, "figure");
    xml_attribute(xml, "class", "mp-replay");
    xml_attribute(xml, "data-theme", theme_name(drawing->theme));
    xml_attribute(xml, "style", text_string(&size));
    write_caption(xml, page);
    player_data_number_nodes(drawing);
    svg_write_for_player(xml, drawing);
    if (drawing->settings) {
        write_sliders(xml, drawing);
    }
    xml_open(xml, "script");
    xml_attribute(xml, "type", "application/json");
    player_data_write(xml, drawing);
    xml_close(xml);
    xml_close(xml);
    xml_raw(xml, "\n");
}

bool drawing_write_page(const Drawing *drawing, size_t index, size_t count, Sink *sink) {
    const char *template = (const char *)PAGE_HTML;
    Page page = {drawing, index, count};
    Xml xml;
    xml_begin(&xml, sink);
    if (index == 0) {
        write_template(&xml, &page, template);
    }
    write_figure(&xml, &page);
    if (index + 1 == count) {
        write_template(&xml, &page, strstr(template, REPLAYS_SLOT) + strlen(REPLAYS_SLOT));
    }
    return xml_end(&xml) && !drawing->root->arena->exhausted;
}
