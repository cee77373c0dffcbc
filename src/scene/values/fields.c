#include "values/fields.h"

void fields_open(Fields *fields, Loader *loader, Section *section) {
    *fields = (Fields){.loader = loader, .section = section, .copy_count = 1};
    gather_entries(loader, section, fields->entries);
}

static Entry *entry_or_fallback(const Fields *fields, Key key) {
    if (fields->entries[key] || !KEY_RULES[key].fallback) {
        return fields->entries[key];
    }
    Entry *fallback = &fields->loader->fallbacks[key];
    if (!fallback->text.start) {
        *fallback = (Entry){.key = key, .text = span_of(KEY_RULES[key].fallback)};
    }
    return fallback;
}

/* The second copy to be read pays for all the rest, so that too many are refused at once. */
static int weight_of(const Fields *fields, const Entry *entry) {
    if (!entry || !entry->section || fields->copy > 1) {
        return 0;
    }
    return fields->copy == 0 ? 1 : fields->copy_count - 1;
}

bool field_begin(Fields *fields, Key key, Reading *reading) {
    Entry *entry = entry_or_fallback(fields, key);
    *reading = (Reading){.loader = fields->loader,
                         .section = fields->section,
                         .entry = entry,
                         .copy = fields->copy,
                         .weight = weight_of(fields, entry)};
    if (!entry) {
        return false;
    }
    if (!entry->failed && span_is_empty(entry->text) && KEY_RULES[key].notation != AS_TEXT) {
        reading_fail(reading, entry->name, "%s has no value; write one after the '='",
                     KEY_RULES[key].name);
    }
    if (entry->failed || loader_has_stopped(fields->loader) ||
        !reading_charge(reading, (int64_t)span_length(entry->text))) {
        fields->failed = true;
        return false;
    }
    return true;
}

bool field_end(Fields *fields, const Reading *reading) {
    fields->varied |= reading->varies;
    fields->failed |= reading->entry->failed;
    return !reading->entry->failed;
}

static bool read_value(Reading *reading, const KeyRule *rule, Value *value) {
    switch (rule->notation) {
    case AS_WORD:
    case AS_WORDS:
        return read_words(reading, rule, value);
    case AS_TEXT:
        return read_text(reading, value);
    case AS_COLOR:
        return read_color(reading, value);
    default:
        return read_numbers(reading, reading->entry->text, rule, value);
    }
}

Value field_value_in(Fields *fields, Key key, Dimension dimension) {
    Entry *entry = entry_or_fallback(fields, key);
    if (entry && entry->known && !entry->failed && entry->value.dimension == dimension) {
        return entry->value;
    }
    Reading reading;
    Value value = {0};
    if (!entry || !field_begin(fields, key, &reading)) {
        return value;
    }
    KeyRule rule = KEY_RULES[key];
    rule.dimension = dimension;
    read_value(&reading, &rule, &value);
    if (!field_end(fields, &reading)) {
        return (Value){0};
    }
    value.dimension = dimension;
    entry->value = value;
    entry->known = !reading.varies;
    return value;
}

Value field_value(Fields *fields, Key key) {
    return field_value_in(fields, key, KEY_RULES[key].dimension);
}

double field_number(Fields *fields, Key key) {
    return field_value(fields, key).numbers[0];
}

int field_whole(Fields *fields, Key key) {
    return (int)field_number(fields, key);
}

bool field_switch(Fields *fields, Key key) {
    return field_number(fields, key) != 0;
}

Vec2 field_vector(Fields *fields, Key key) {
    Value value = field_value(fields, key);
    return (Vec2){value.numbers[0], value.numbers[1]};
}

const char *field_text(Fields *fields, Key key) {
    return field_value(fields, key).text;
}

SceneColor field_color(Fields *fields, Key key) {
    return field_value(fields, key).color;
}

bool field_refuse_value(Fields *fields, Key key, const char *text) {
    fields->failed = true;
    Entry none = {.text = fields->section->header};
    Entry *entry = fields->entries[key] ? fields->entries[key] : &none;
    Reading reading = {.loader = fields->loader, .entry = entry, .copy = fields->copy};
    return !entry->failed && reading_refuse(&reading, entry->text, text);
}

bool fields_lack(Fields *fields, const char *what) {
    const Section *section = fields->section;
    fields->failed = true;
    return !section->incomplete && loader_error(fields->loader, section->header, "%.*s needs %s",
                                                SHOWN(section->header), what);
}

bool field_require(Fields *fields, Key key, const char *what) {
    return field_given(fields, key) || fields_lack(fields, what);
}

void field_refuse(Fields *fields, Key key, Key cause, const char *why) {
    const Entry *entry = fields->entries[key];
    const Entry *causing = fields->entries[cause];
    bool is_overridden = entry && causing && causing->from_flag && !entry->from_flag;
    bool may_be_misspelt = !causing && fields->section->incomplete;
    if (entry && field_is_own(fields, key) && !is_overridden && !may_be_misspelt) {
        loader_error(fields->loader, entry->name, "'%s' means nothing %s", KEY_RULES[key].name,
                     why);
    }
    fields->entries[key] = NULL;
}

void fields_check_all(Fields *fields) {
    for (Key key = KEY_LIKE; key < KEY_UNKNOWN; key++) {
        if (field_given(fields, key) && KEY_RULES[key].notation != AS_NAMES &&
            !fields->entries[key]->is_live) {
            field_value(fields, key);
        }
    }
}

const char *fields_name(const Fields *fields, bool indexed) {
    Arena *arena = &fields->loader->arena;
    Span name = fields->section->name;
    return indexed
               ? arena_format(arena, "%.*s[%d]", (int)span_length(name), name.start, fields->copy)
               : arena_copy(arena, name);
}
