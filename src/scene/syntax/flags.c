/* Keys that come from the command line. */
#include "studies/studies.h"
#include "syntax/syntax.h"
#include <base/decimal.h>

static Span whole(const Origin *origin) {
    return (Span){origin->clean, origin->clean + origin->size};
}

Section *flag_section(Loader *loader, Span name) {
    Section *section = section_named(loader, name);
    if (!section) {
        loader_error(loader, name, "unknown section '%.*s' in %s; %s", SHOWN(name),
                     loader->description.file_name,
                     span_has(name, "[") ? "a key is set for all copies, so leave out the index"
                                         : document_suggest_section(
                                               loader, name, ~0U, "write the name in its header"));
    }
    return section;
}

static void apply_setting(Loader *loader, const char *flag, const char *setting) {
    const Origin *origin = decode_flag(loader, flag, setting);
    if (!origin) {
        return;
    }
    Span text = whole(origin);
    const char *equals = span_find(text, "=");
    drop_invisibles(origin, (Span){text.start, equals}, true);
    const char *dot = span_find((Span){text.start, equals}, ".");
    if (equals == text.end || dot == equals) {
        loader_error(loader, text,
                     "write NAME.KEY=VALUE, as in ball.velocity=3,0 or params.slope=20");
        return;
    }
    Section *section = flag_section(loader, span_trim((Span){text.start, dot}));
    if (!section) {
        return;
    }
    Entry *entry = document_add_entry(loader, section, span_trim((Span){dot + 1, equals}), 0, true);
    if (entry) {
        entry_set_value(loader, entry, origin, (Span){equals + 1, text.end});
    }
}

Entry *flag_entry(Loader *loader, Key key, const char *flag, const char *text) {
    const Origin *origin = decode_flag(loader, flag, text);
    if (!origin) {
        return NULL;
    }
    Entry entry = {.key = key,
                   .name = whole(origin),
                   .section = section_of_kind(loader, KIND_SCENE),
                   .from_flag = true};
    entry_set_value(loader, &entry, origin, whole(origin));
    return entry_keep(loader, &entry);
}

static void apply_scene_flag(Loader *loader, Key key, const char *flag, const char *text) {
    Entry *entry = text ? flag_entry(loader, key, flag, text) : NULL;
    if (entry) {
        section_put_entry(section_of_kind(loader, KIND_SCENE), entry);
    }
}

static void apply_pin(Loader *loader, ScenePin pin) {
    if (!params_pin(loader, span_of(pin.name), pin.value)) {
        char value[DECIMAL_CAPACITY];
        decimal_print(pin.value, value);
        apply_setting(loader, "--sweep", arena_format(&loader->arena, "%s=%s", pin.name, value));
    }
}

void apply_flags(Loader *loader, const SceneInput *input) {
    for (size_t i = 0; i < input->setting_count && !loader_has_stopped(loader); i++) {
        apply_setting(loader, "--set", input->settings[i]);
    }
    apply_scene_flag(loader, KEY_DURATION, "--duration", input->duration);
    apply_scene_flag(loader, KEY_FRAMES, "--frames", input->frames);
    apply_scene_flag(loader, KEY_FPS, "--fps", input->fps);
    for (int i = 0; i < input->pin_count && !loader_has_stopped(loader); i++) {
        apply_pin(loader, input->pins[i]);
    }
}
