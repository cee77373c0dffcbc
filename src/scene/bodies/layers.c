/* Names of collision layers, as bits. */
#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/suggest.h>

static uint64_t bit_of(const Loader *loader, Span name) {
    for (int i = 0; i < loader->layer_count; i++) {
        if (span_matches(loader->layers[i], name)) {
            return UINT64_C(1) << i;
        }
    }
    return 0;
}

static bool add_layer(Loader *loader, Span name) {
    if (span_is(name, "all") || span_is(name, "none")) {
        return loader_error(loader, name, "'%.*s' is no layer; did you mean collides_with = %.*s?",
                            SHOWN(name), SHOWN(name));
    }
    if (bit_of(loader, name)) {
        return true;
    }
    if (loader->layer_count == MAX_LAYERS) {
        return loader_error(loader, name, "too many layers: the limit is %d, with 'default'",
                            MAX_LAYERS);
    }
    loader->layers[loader->layer_count++] = name;
    return document_check_name(loader, name);
}

void collect_layers(Loader *loader) {
    add_layer(loader, span_of(KEY_RULES[KEY_LAYER].fallback));
    for (const Section *section = loader->sections; section; section = section->next) {
        Entry *entry = section_entry(section, KEY_LAYER);
        for (Span rest = entry ? entry->text : (Span){0}; !span_is_empty(rest) && !entry->failed;) {
            Span name = span_take_item(&rest);
            entry->failed = !span_is_empty(name) && !add_layer(loader, name);
        }
    }
}

static void fail_for_layer(Reading *reading, Span name) {
    Loader *loader = reading->loader;
    Suggestion suggestion = suggestion_for(name);
    suggestion_offer(&suggestion, span_of("all"));
    suggestion_offer(&suggestion, span_of("none"));
    for (int i = 0; i < loader->layer_count; i++) {
        suggestion_offer(&suggestion, loader->layers[i]);
    }
    const char *otherwise =
        arena_format(&loader->arena, "put a body on it with layer = %.*s", SHOWN(name));
    reading_fail(reading, name, "unknown layer '%.*s'; %s", SHOWN(name),
                 suggestion_or(&loader->arena, &suggestion, otherwise));
}

static uint64_t read_layers(Reading *reading) {
    Span rest = reading->entry->text;
    if (span_is(rest, "all") || span_is(rest, "none")) {
        return span_is(rest, "all") ? UINT64_MAX : 0;
    }
    uint64_t bits = 0;
    for (Span name = span_take_item(&rest); !span_is_empty(name); name = span_take_item(&rest)) {
        uint64_t bit = bit_of(reading->loader, name);
        if (span_is(name, "all") || span_is(name, "none")) {
            return reading_fail(reading, name, "'%.*s' stands alone; write it or the layers' names",
                                SHOWN(name));
        }
        if (!bit) {
            fail_for_layer(reading, name);
            return 0;
        }
        bits |= bit;
    }
    return bits ? bits
                : reading_fail(reading, reading->entry->text, "a layer's name is missing here");
}

uint64_t field_layers(Fields *fields, Key key) {
    const Entry *entry =
        fields->entries[key] ? fields->entries[key] : &fields->loader->fallbacks[key];
    Reading reading;
    if (!entry->known && field_begin(fields, key, &reading)) {
        reading.entry->value.bits = read_layers(&reading);
        reading.entry->known = field_end(fields, &reading);
    }
    return entry->value.bits;
}
