#include "elements.h"

#include "drawing/readout.h"
#include "smil.h"
#include <stdio.h>
#include <string.h>

#define ALPHA_DECIMALS 2

static void add_color(Text *text, Color color) {
    if (color.alpha == 0) {
        text_add(text, "none");
    } else if (color.alpha == OPAQUE) {
        char hex[sizeof "#rrggbb"];
        snprintf(hex, sizeof hex, "#%02x%02x%02x", color.red, color.green, color.blue);
        text_add(text, hex);
    } else {
        const double levels[] = {color.red, color.green, color.blue, (double)color.alpha / OPAQUE};
        text_add_pattern(text, "rgba($,$,$,$)", levels, ALPHA_DECIMALS);
    }
}

static void write_scratch(Elements *elements, const char *attribute) {
    xml_spend_attribute(elements->xml, attribute, elements->scratch);
}

static void add_dark_paint(Text *style, const char *variable, Paint paint) {
    if (memcmp(&paint.usual, &paint.dark, sizeof(Color)) != 0) {
        text_add(style, style->length > 0 ? ";" : "");
        text_add(style, variable);
        add_color(style, paint.dark);
    }
}

/* Attributes hold literal colours, which every renderer knows. Each element carries its own dark
 * ones in variables, so the rules are the same for every figure on a page. */
static void write_looks(Elements *elements, const Node *node) {
    Text *scratch = elements->scratch;
    if (node->has_fill) {
        add_color(scratch, node->fill.usual);
        write_scratch(elements, "fill");
    }
    if (node->has_stroke) {
        add_color(scratch, node->stroke.usual);
        write_scratch(elements, "stroke");
    }
    if (elements->has_dark_theme) {
        add_dark_paint(scratch, "--f:", node->fill);
        add_dark_paint(scratch, "--s:", node->stroke);
    }
    write_scratch(elements, "style");
}

void elements_write_dark_style(Xml *xml) {
    xml_text_element(xml, "style",
                     "@media(prefers-color-scheme:dark){"
                     ".mp-auto [style*='--f']{fill:var(--f)}"
                     ".mp-auto [style*='--s']{stroke:var(--s)}}");
}

static void write_drives(Elements *elements, const Node *node) {
    for (Drive *drive = node->drives; drive && !is_readout(drive); drive = drive->next) {
        drive_write_value(drive, elements->frame, elements->scratch);
        if (drive_ends_attribute(drive)) {
            write_scratch(elements, drive->notation.attribute);
        }
    }
}

void elements_write_number(Elements *elements, const char *attribute, double number) {
    TEXT_DRAW(elements->scratch, "$", number);
    write_scratch(elements, attribute);
}

static void write_showing(Elements *elements, Showing showing) {
    if (showing == HIDDEN && elements->medium == MEDIUM_PLAYER) {
        xml_attribute(elements->xml, "display", "none");
    } else if (showing == DIMMED && elements->medium == MEDIUM_STILLS) {
        /* For `opacity`, librsvg clears and blends a whole picture for each element. */
        elements_write_number(elements, "fill-opacity", DIMMED_OPACITY);
        elements_write_number(elements, "stroke-opacity", DIMMED_OPACITY);
    } else if (showing != SHOWN) {
        elements_write_number(elements, "opacity", opacity_of(showing));
    }
}

static bool is_bare_group(const Node *node) {
    return strcmp(node->tag, "g") == 0 && node->attribute_count == 0 && !node->has_fill &&
           !node->drives && !node->timeline;
}

static void write_children(Elements *elements, const Node *node) {
    for (Node *child = node->first_child; child; child = child->next) {
        elements_write(elements, child);
    }
}

/* Returns whether the node was written before, and so has now been named instead. */
static bool name_repeat(Elements *elements, Node *node) {
    Repeats *repeats = elements->repeats;
    size_t place = repeats->count++;
    size_t first =
        fingerprints_first(&repeats->seen, node_fingerprint(node, elements->scratch), place);
    if (first == place || !repeats->are_named) {
        return false;
    }
    xml_open(elements->xml, "g");
    elements_write_number(elements, "data-as", (double)first);
    xml_close(elements->xml);
    return true;
}

static void write_readout(Elements *elements, Drive *readout) {
    if (elements->medium == MEDIUM_SMIL) {
        smil_write_readout(elements->xml, elements->drawing, readout, elements->scratch);
        return;
    }
    drive_write_value(readout, elements->frame, elements->scratch);
    xml_text(elements->xml, text_string(elements->scratch));
    text_clear(elements->scratch);
}

void elements_write(Elements *elements, Node *node) {
    Showing showing = node->timeline ? timeline_at(node->timeline, elements->frame) : SHOWN;
    if (showing == HIDDEN && elements->medium == MEDIUM_STILLS) {
        return;
    }
    if (is_bare_group(node)) {
        write_children(elements, node);
        return;
    }
    if (elements->repeats && name_repeat(elements, node)) {
        return;
    }
    xml_open(elements->xml, node->tag);
    if (node->number > 0) {
        elements_write_number(elements, "data-i", node->number - 1);
    }
    for (int i = 0; i < node->attribute_count; i++) {
        xml_attribute(elements->xml, node->attributes[i].name, node->attributes[i].value);
    }
    write_looks(elements, node);
    write_drives(elements, node);
    write_showing(elements, showing);
    if (node->text) {
        xml_text(elements->xml, node->text);
    }
    if (is_readout(node->drives)) {
        write_readout(elements, node->drives);
    } else if (elements->medium == MEDIUM_SMIL) {
        smil_write(elements->xml, elements->drawing, node, elements->scratch);
    }
    write_children(elements, node);
    xml_close(elements->xml);
}
