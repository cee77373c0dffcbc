/* Which entries a section ends up with: defaults, then `like`, then its own, then flags. */
#include "syntax/syntax.h"
#include "values/fields.h"
#include <string.h>

/* Ways to say one thing. Two keys of a choice go together only if they share an option. The
 * keys of a choice are neighbours in the enum. */
typedef enum Choice {
    NO_CHOICE,
    OUTLINE,
    WEIGHT,
    END_OF_LIFE,
    RUN_LENGTH,
    TRIGGER,
    TEST,
    MOMENT
} Choice;

typedef struct Rival {
    Choice choice;
    unsigned options;
} Rival;

static const Rival RIVALS[KEY_UNKNOWN] = {
    [KEY_SHAPE] = {OUTLINE, ~0U},
    [KEY_SIZE] = {OUTLINE, OUTLINE_BOX},
    [KEY_RADIUS] = {OUTLINE, OUTLINE_CIRCLE | OUTLINE_REGULAR | OUTLINE_CAPSULE | OUTLINE_ARC},
    [KEY_VERTICES] = {OUTLINE, OUTLINE_POLYGON},
    [KEY_SIDES] = {OUTLINE, OUTLINE_REGULAR},
    [KEY_CAPSULE_LENGTH] = {OUTLINE, OUTLINE_CAPSULE},
    [KEY_POINTS] = {OUTLINE, OUTLINE_POLYLINE},
    [KEY_SMOOTH] = {OUTLINE, OUTLINE_POLYLINE},
    [KEY_ARC] = {OUTLINE, OUTLINE_ARC},
    [KEY_CURVE] = {OUTLINE, OUTLINE_CURVE},
    [KEY_CURVE_RANGE] = {OUTLINE, OUTLINE_CURVE},
    [KEY_PATH] = {OUTLINE, OUTLINE_PATH},
    [KEY_PATH_SCALE] = {OUTLINE, OUTLINE_PATH},
    [KEY_WIRE_THICKNESS] = {OUTLINE, OUTLINE_LINES},
    [KEY_CLOSED] = {OUTLINE, OUTLINE_POLYLINE | OUTLINE_CURVE},
    [KEY_DENSITY] = {WEIGHT, 1},
    [KEY_MASS] = {WEIGHT, 2},
    [KEY_VANISH] = {END_OF_LIFE, 1},
    [KEY_LIFETIME] = {END_OF_LIFE, 2},
    [KEY_DURATION] = {RUN_LENGTH, 1},
    [KEY_FRAMES] = {RUN_LENGTH, 2},
    [KEY_TIME] = {TRIGGER, 1},
    [KEY_WHEN] = {TRIGGER, 2},
    [KEY_EQUALS] = {TEST, 1},
    [KEY_TOLERANCE] = {TEST, 1},
    [KEY_MIN] = {TEST, 2},
    [KEY_MAX] = {TEST, 2},
    [KEY_AT] = {MOMENT, 1},
    [KEY_TAKEN_AT] = {MOMENT, 1},
    [KEY_LOOK_WHEN] = {MOMENT, 2},
    [KEY_TAKE] = {MOMENT, 4}};

static const Key NOT_COPIED_BY_LIKE[] = {KEY_LIKE, KEY_COUNT, KEY_LAYOUT, KEY_SPACING, KEY_EVERY};

static unsigned options_of(const Entry *entry) {
    const Word *outline =
        entry->key == KEY_SHAPE ? word_find(KEY_RULES[KEY_SHAPE].words, entry->text) : NULL;
    return outline ? (unsigned)outline->value : RIVALS[entry->key].options;
}

unsigned possible_outlines(Entry *const entries[KEY_UNKNOWN]) {
    unsigned outlines = ~0U;
    for (Key key = KEY_SHAPE; key <= KEY_CLOSED; key++) {
        outlines &= entries[key] ? options_of(entries[key]) : ~0U;
    }
    return outlines;
}

static void report_clash(Loader *loader, const Entry *first, Entry *second) {
    const Entry *shape = first->key == KEY_SHAPE ? first : second;
    if (shape->key == KEY_SHAPE) {
        const Entry *other = shape == first ? second : first;
        bool wants_vertices = other->key == KEY_POINTS && (options_of(shape) & OUTLINE_POLYGON);
        loader_error(loader, other->name, "'%s' means nothing with shape = %.*s; %s",
                     KEY_RULES[other->key].name, SHOWN(shape->text),
                     wants_vertices ? "did you mean 'vertices'?" : "delete one of the two");
    } else {
        loader_error(loader, second->name, "'%s' and '%s' (line %d) cannot both be given; keep one",
                     KEY_RULES[second->key].name, KEY_RULES[first->key].name, first->line);
    }
    second->failed = true;
    second->section->incomplete = true;
}

/* Puts an entry in, and takes out the earlier ones that it displaces. */
static void lay_over(Loader *loader, Entry *entries[KEY_UNKNOWN], Entry *entry) {
    Choice choice = RIVALS[entry->key].choice;
    bool displaced_an_outline = false;
    Key key = entry->key;
    while (choice != NO_CHOICE && RIVALS[key - 1].choice == choice) {
        key--;
    }
    for (; choice != NO_CHOICE && RIVALS[key].choice == choice; key++) {
        const Entry *rival = entries[key];
        if (!rival || (options_of(rival) & options_of(entry))) {
            continue;
        }
        if (rival->section == entry->section && !entry->from_flag) {
            report_clash(loader, rival, entry);
        }
        displaced_an_outline |= choice == OUTLINE;
        entries[key] = NULL;
    }
    /* An inherited `shape` named the outline that has just been displaced. */
    const Entry *shape = entries[KEY_SHAPE];
    if (displaced_an_outline && shape &&
        (shape->section != entry->section || shape->from_flag < entry->from_flag)) {
        entries[KEY_SHAPE] = NULL;
    }
    entries[entry->key] = entry;
}

static void lay_all_over(Loader *loader, Entry *entries[KEY_UNKNOWN], Entry *const *list) {
    for (; list && *list; list++) {
        lay_over(loader, entries, *list);
    }
}

static Section *find_parent(Loader *loader, Section *section) {
    const Entry *like = section_entry(section, KEY_LIKE);
    Section *parent = like ? section_named(loader, like->text) : NULL;
    if (!like || (parent && parent->kind == section->kind)) {
        return parent;
    }
    const char *kind = KIND_NAMES[section->kind];
    if (!parent) {
        loader_error(loader, like->text, "unknown %s '%.*s'; %s", kind, SHOWN(like->text),
                     document_suggest_section(loader, like->text, 1U << section->kind,
                                              "write the name in another's header"));
    } else if (parent->kind != KIND_UNKNOWN) {
        loader_error(loader, like->text, "'%.*s' is a [%s]; a [%s] can only be like another [%s]",
                     SHOWN(like->text), KIND_NAMES[parent->kind], kind, kind);
    }
    section->incomplete = true;
    return NULL;
}

static void report_loop(Loader *loader, Section *last) {
    const char *names = "";
    const Section *member = last;
    for (int i = 0; i < MOST_LOOP_NAMES_SHOWN && (i == 0 || member != last); i++) {
        names = arena_format(&loader->arena, "%s%.*s -> ", names, SHOWN(member->name));
        member = member->parent;
    }
    loader_error(loader, section_entry(last, KEY_LIKE)->text,
                 "'like' forms a loop: %s%s%.*s; delete one of them", names,
                 member == last ? "" : "... -> ", SHOWN(last->name));
    last->parent = NULL;
    last->incomplete = true;
}

static void inherit_from_parent(Loader *loader, Section *section) {
    Entry *entries[KEY_UNKNOWN] = {0};
    if (section->parent) {
        lay_all_over(loader, entries, section->parent->inherited);
        section->incomplete |= section->parent->incomplete;
    }
    for (size_t i = 0; i < COUNT_OF(NOT_COPIED_BY_LIKE); i++) {
        entries[NOT_COPIED_BY_LIKE[i]] = NULL;
    }
    for (Entry *entry = section->entries; entry; entry = entry->next) {
        lay_over(loader, entries, entry);
    }
    size_t count = 0;
    for (Key key = KEY_LIKE; key < KEY_UNKNOWN; key++) {
        entries[count] = entries[key];
        count += entries[key] != NULL;
    }
    section->inherited = (Entry **)ARENA_NEW(&loader->arena, void *, count + 1);
    if (section->inherited) {
        memcpy(section->inherited, entries, count * sizeof(void *));
    }
    section->inheriting = FINISHED;
}

/* Up the line of parents and back down, without recursion: it may be as long as the file. */
static void inherit(Loader *loader, Section *section) {
    while (section->inheriting == NOT_STARTED) {
        section->inheriting = UNDER_WAY;
        section->parent = find_parent(loader, section);
        if (section->parent && section->parent->inheriting == UNDER_WAY) {
            report_loop(loader, section);
        } else if (section->parent && section->parent->inheriting == NOT_STARTED) {
            section->parent->heir = section;
            section = section->parent;
        }
    }
    for (; section && section->inheriting == UNDER_WAY; section = section->heir) {
        inherit_from_parent(loader, section);
    }
}

void gather_entries(Loader *loader, Section *section, Entry *entries[KEY_UNKNOWN]) {
    memset(entries, 0, KEY_UNKNOWN * sizeof(void *));
    if (section->kind == KIND_BODY || section->kind == KIND_CHAIN) {
        Section *defaults = section_of_kind(loader, KIND_DEFAULTS);
        inherit(loader, defaults);
        for (Entry *const *entry = defaults->inherited; entry && *entry; entry++) {
            entries[(*entry)->key] = kind_takes(section->kind, (*entry)->key) ? *entry : NULL;
        }
        section->incomplete |= defaults->incomplete;
    }
    inherit(loader, section);
    lay_all_over(loader, entries, section->inherited);
}
