/* Collects sections and entries, and refuses unknown and repeated ones. */
#include "syntax/syntax.h"
#include "values/reading.h"
#include <base/suggest.h>

static const Word TAKEN_NAMES[] = {{"scene", 0},    {"world", 0},  {"view", 0},
                                   {"defaults", 0}, {"params", 0}, {"all", 0},
                                   {"none", 0},     {"time", 0},   {0}};

bool document_check_name(Loader *loader, Span name) {
    Span rest = name;
    span_take_name(&rest, "_-");
    if (is_space(span_peek(rest))) {
        return loader_error(loader, name,
                            "a name cannot have a space in it; use '_' or '-' instead");
    }
    if (span_peek(rest) == '[') {
        return loader_error(loader, rest,
                            "one copy cannot have a section of its own; vary the copies with i, or "
                            "act on one in an [event]");
    }
    if (!span_is_empty(rest)) {
        Span character = span_first_character(rest);
        return loader_error(loader, character,
                            "a name cannot have '%.*s' in it; use letters, digits, '_' and '-'",
                            SHOWN(character));
    }
    int letters = 0;
    for (const char *at = name.start; at < name.end; at++) {
        letters += !is_continuation_byte(*at);
    }
    if (letters <= MAX_NAME_LETTERS) {
        return true;
    }
    loader->past_a_limit = true;
    return loader_error(loader, name, "this name is too long: the limit is %d letters",
                        MAX_NAME_LETTERS);
}

static void report_unknown_kind(Loader *loader, Span word, bool has_name) {
    Suggestion suggestion = suggestion_for(word);
    const char *otherwise = "the kinds are";
    for (Kind kind = KIND_SCENE; kind < KIND_UNKNOWN; kind++) {
        suggestion_offer(&suggestion, span_of(KIND_NAMES[kind]));
        const char *joint = kind == KIND_SCENE ? "" : kind + 1 < KIND_UNKNOWN ? "," : " and";
        otherwise = arena_format(&loader->arena, "%s%s %s", otherwise, joint, KIND_NAMES[kind]);
    }
    if (word_find(KEY_RULES[KEY_JOINT_TYPE].words, word)) {
        suggestion.best = (Span){0};
        otherwise = arena_format(&loader->arena, "write [joint NAME], and under it type = %.*s",
                                 SHOWN(word));
    } else if (!has_name && !span_is_empty(word)) {
        otherwise = arena_format(&loader->arena, "a header starts with its kind, as in [body %.*s]",
                                 SHOWN(word));
    }
    loader_error(loader, word, "unknown kind of section '%.*s'; %s", SHOWN(word),
                 suggestion_or(&loader->arena, &suggestion, otherwise));
}

static bool check_own_name(Loader *loader, const Section *section) {
    if (!kind_is_named(section->kind)) {
        return loader_error(loader, section->name, "[%s] takes no name; delete it",
                            KIND_NAMES[section->kind]);
    }
    if (word_find(TAKEN_NAMES, section->name)) {
        return loader_error(loader, section->name,
                            "the name '%.*s' is taken by the scene format; choose another",
                            SHOWN(section->name));
    }
    return true;
}

static void report_repeated(Loader *loader, const Section *section, const Section *first) {
    const char *mend = kind_is_named(section->kind) ? "give each section a name of its own"
                                                    : "join the two sections";
    loader_error(loader, section->header,
                 "the name '%.*s' is used twice, on line %d and line %d; %s", SHOWN(section->name),
                 first->line, section->line, mend);
}

/* A refused section keeps its name where it can, so that what refers to it is not refused too. */
static Section *enlist(Loader *loader, Section wanted) {
    Section *section = ARENA_NEW(&loader->arena, Section, 1);
    if (!section) {
        return NULL;
    }
    *section = wanted;
    const Section *first = section_named(loader, section->name);
    if (first) {
        if (section->kind != KIND_UNKNOWN) {
            report_repeated(loader, section, first);
        }
        section->incomplete = true;
    } else if (section->kind != KIND_UNKNOWN || !word_find(TAKEN_NAMES, section->name)) {
        name_table_add(&loader->arena, &loader->section_names, section->name, section);
        bool looks_like_arithmetic =
            is_digit(span_peek(section->name)) || span_has(section->name, "-");
        if (looks_like_arithmetic && span_length(section->name) > loader->longest_odd_name) {
            loader->longest_odd_name = span_length(section->name);
        }
    }
    *(loader->last_section ? &loader->last_section->next : &loader->sections) = section;
    loader->last_section = section;
    return section;
}

Section *document_add_section(Loader *loader, Span header, int line) {
    Span inside = span_trim((Span){header.start + 1, header.end - 1});
    Span word = {inside.start, span_find(inside, " ")};
    Span name = span_trim((Span){word.end, inside.end});
    bool has_name = !span_is_empty(name);
    Section section = {.kind = kind_find(word), .line = line, .name = name, .header = header};
    if (section.kind == KIND_UNKNOWN) {
        report_unknown_kind(loader, word, has_name);
        section.name = has_name ? name : word;
    } else if (!has_name) {
        section.name = span_of(KIND_NAMES[section.kind]);
    } else if (!check_own_name(loader, &section)) {
        section.kind = KIND_UNKNOWN;
    } else {
        /* A section whose name has a bad letter can still have its keys checked. */
        document_check_name(loader, name);
    }
    return enlist(loader, section);
}

void document_complete(Loader *loader) {
    for (Kind kind = KIND_SCENE; !kind_is_named(kind); kind++) {
        if (!section_of_kind(loader, kind)) {
            enlist(loader, (Section){.kind = kind, .name = span_of(KIND_NAMES[kind])});
        }
    }
}

Entry *entry_keep(Loader *loader, const Entry *wanted) {
    Entry *entry = ARENA_NEW(&loader->arena, Entry, 1);
    if (entry) {
        *entry = *wanted;
    }
    return entry;
}

static Entry *refuse_second(Loader *loader, const Entry *first, const Entry *second) {
    loader_error(loader, second->name, "'%.*s' is given twice, on line %d and line %d; keep one",
                 SHOWN(second->name), first->line, second->line);
    return NULL;
}

static Entry *add_param(Loader *loader, Entry *wanted) {
    wanted->key = KEY_PARAM;
    Entry *first = params_entry(loader, wanted->name);
    if (first && wanted->from_flag) {
        *first = *wanted;
        return first;
    }
    if (first) {
        return refuse_second(loader, first, wanted);
    }
    if (wanted->from_flag) {
        params_report_unknown(loader, wanted->name);
        return NULL;
    }
    Entry *entry = entry_keep(loader, wanted);
    return entry && params_add(loader, entry) ? entry : NULL;
}

Entry *section_entry(const Section *section, Key key) {
    Entry *entry = section->entries;
    while (entry && entry->key != key) {
        entry = entry->next;
    }
    return entry;
}

void section_put_entry(Section *section, Entry *entry) {
    Entry **link = &section->entries;
    while (*link) {
        if ((*link)->key == entry->key) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
    *link = entry;
}

Entry *document_add_entry(Loader *loader, Section *section, Span name, int line, bool from_flag) {
    if (section->kind == KIND_UNKNOWN) {
        return NULL;
    }
    Entry wanted = {.key = key_find(section->kind, name),
                    .line = line,
                    .name = name,
                    .section = section,
                    .from_flag = from_flag};
    if (section->kind == KIND_PARAMS) {
        return add_param(loader, &wanted);
    }
    if (wanted.key == KEY_UNKNOWN) {
        report_unknown_key(loader, section->kind, name);
        section->incomplete = true;
        return NULL;
    }
    const Entry *first = section_entry(section, wanted.key);
    if (first && !from_flag) {
        return refuse_second(loader, first, &wanted);
    }
    Entry *entry = entry_keep(loader, &wanted);
    if (entry) {
        section_put_entry(section, entry);
    }
    return entry;
}

const char *document_suggest_section(Loader *loader, Span typed, unsigned kinds,
                                     const char *otherwise) {
    Suggestion suggestion = suggestion_for(typed);
    for (const Section *section = loader->sections; section; section = section->next) {
        if (kinds >> section->kind & 1U) {
            suggestion_offer(&suggestion, section->name);
        }
    }
    return suggestion_or(&loader->arena, &suggestion, otherwise);
}
