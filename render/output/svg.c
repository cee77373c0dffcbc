#include "svg.h"

#include "elements.h"
#include "support/styled_text.h"

/* SMIL ignores the reader's wish for less motion, so a still copy takes its place. */
static const char REDUCED_MOTION_STYLE[] = "@media(prefers-reduced-motion:reduce){"
                                           ".mp-moving{display:none}.mp-still{display:inline}}";

const char *theme_name(SceneTheme theme) {
    static const char *const NAMES[] = {
        [SCENE_THEME_AUTO] = "auto", [SCENE_THEME_LIGHT] = "light", [SCENE_THEME_DARK] = "dark"};
    return NAMES[theme];
}

static Elements start_elements(const Drawing *drawing, Medium medium) {
    return (Elements){.drawing = drawing,
                      .medium = medium,
                      .has_dark_theme = drawing->theme == SCENE_THEME_AUTO,
                      .scratch = drawing->scratch};
}

static void open_svg(Elements *elements) {
    Xml *xml = elements->xml;
    const SceneView *view = &elements->drawing->scene->view;
    xml_open(xml, "svg");
    xml_attribute(xml, "xmlns", "http://www.w3.org/2000/svg");
    text_add(elements->scratch, "mp-figure mp-");
    text_add(elements->scratch, theme_name(elements->drawing->theme));
    xml_spend_attribute(xml, "class", elements->scratch);
    elements_write_number(elements, "width", view->pixel_width);
    elements_write_number(elements, "height", view->pixel_height);
    TEXT_DRAW(elements->scratch, "0 0 $ $", view->pixel_width, view->pixel_height);
    xml_spend_attribute(xml, "viewBox", elements->scratch);
    xml_attribute(xml, "role", "img");
}

static void write_copy(Elements *elements, const char *class_name, Medium medium) {
    elements->medium = medium;
    xml_open(elements->xml, "g");
    xml_attribute(elements->xml, "class", class_name);
    if (medium == MEDIUM_STILLS) {
        xml_attribute(elements->xml, "display", "none");
    }
    elements_write(elements, elements->drawing->root);
    xml_close(elements->xml);
}

static void write_document(Xml *xml, Elements *elements) {
    const Description *scene = elements->drawing->scene;
    elements->xml = xml;
    open_svg(elements);
    if (scene->title) {
        xml_text_element(xml, "title", without_styles(elements->scratch->arena, scene->title));
    }
    if (scene->summary) {
        xml_text_element(xml, "desc", without_styles(elements->scratch->arena, scene->summary));
    }
    if (elements->has_dark_theme) {
        elements_write_dark_style(xml);
    }
    if (elements->medium == MEDIUM_SMIL) {
        xml_text_element(xml, "style", REDUCED_MOTION_STYLE);
        write_copy(elements, "mp-moving", MEDIUM_SMIL);
        write_copy(elements, "mp-still", MEDIUM_STILLS);
    } else {
        elements_write(elements, elements->drawing->root);
    }
    xml_close(xml);
    xml_raw(xml, "\n");
}

static bool write_file(Elements elements, Sink *sink) {
    Xml xml;
    xml_begin(&xml, sink);
    write_document(&xml, &elements);
    return xml_end(&xml) && !elements.scratch->arena->exhausted;
}

bool drawing_write_animation(const Drawing *drawing, Sink *sink) {
    return write_file(start_elements(drawing, MEDIUM_SMIL), sink);
}

bool drawing_write_still(const Drawing *drawing, double frame, bool for_raster, Sink *sink) {
    Elements elements = start_elements(drawing, MEDIUM_STILLS);
    elements.frame = frame;
    elements.has_dark_theme = elements.has_dark_theme && !for_raster;
    return write_file(elements, sink);
}

static void write_other_settings(Elements *elements, const Settings *settings) {
    elements->repeats->are_named = true;
    xml_open(elements->xml, "template");
    xml_open(elements->xml, "svg");
    for (int i = 0; i < settings->count; i++) {
        if (i != settings->start) {
            elements_write(elements, settings->drawings[i]->root);
        }
    }
    xml_close(elements->xml);
    xml_close(elements->xml);
}

void svg_write_for_player(Xml *xml, const Drawing *drawing) {
    const char *title = drawing->scene->title;
    Elements elements = start_elements(drawing, MEDIUM_PLAYER);
    elements.xml = xml;
    open_svg(&elements);
    xml_attribute(xml, "aria-label",
                  title ? without_styles(drawing->root->arena, title) : "A physics simulation");
    if (elements.has_dark_theme) {
        elements_write_dark_style(xml);
    }
    Repeats repeats = {.seen.arena = drawing->root->arena};
    elements.repeats = drawing->settings ? &repeats : NULL;
    elements_write(&elements, drawing->root);
    xml_close(xml);
    if (drawing->settings) {
        write_other_settings(&elements, drawing->settings);
    }
}
