/* The text of a scene with a body for each actor. */
#include "contents.h"

#include <base/decimal.h>
#include <base/format.h>
#include <search.h>

enum { MOST_NAME_BYTES = 200 };

/* A run outside these seconds is sped up or slowed down. */
#define SHORTEST_AT_ITS_PACE 0.05
#define LONGEST_AT_ITS_PACE 600
#define STRETCHED_SECONDS "10"

static int compare_names(const void *a, const void *b) {
    return strcmp(((const Named *)a)->name, ((const Named *)b)->name);
}

Named *names_find(Arena *arena, void **tree, const char *name) {
    Named **found = tfind(&(Named){.name = name}, tree, compare_names);
    if (found != NULL) {
        return *found;
    }
    Named *named = ARENA_NEW(arena, Named, 1);
    if (named != NULL) {
        const char *kept = arena_format(arena, "%s", name);
        *named = (Named){kept, SCENE_NONE, SCENE_NONE, SCENE_NONE, SCENE_NONE};
        arena->exhausted = arena->exhausted || tsearch(named, tree, compare_names) == NULL;
    }
    return arena->exhausted ? NULL : named;
}

void names_free(void **tree) {
    while (*tree != NULL) {
        tdelete(*(Named **)*tree, tree, compare_names);
    }
}

static const char *family_name(Arena *arena, const char *name) {
    const char *bracket = strrchr(name, '[');
    bool is_copy = bracket != NULL && bracket > name &&
                   strcmp(bracket + 1 + strspn(bracket + 1, "0123456789"), "]") == 0;
    return is_copy ? arena_copy(arena, (Span){name, bracket}) : name;
}

static void find_families(Snapshots *snapshots, Arena *arena) {
    void *tree = NULL;
    for (int i = 0; i < snapshots->actor_count; i++) {
        Actor *actor = &snapshots->actors[i];
        Named *named = names_find(arena, &tree, family_name(arena, actor->name));
        if (named != NULL && named->first == SCENE_NONE) {
            named->first = snapshots->family_count;
            Family family = {.name = named->name};
            ARENA_APPEND(arena, snapshots->families, snapshots->family_count, family);
        }
        if (named != NULL && !arena->exhausted) {
            actor->family = named->first;
            actor->body = snapshots->families[actor->family].count++;
        }
    }
    names_free(&tree);
    for (int i = 1; i < snapshots->family_count; i++) {
        Family *family = &snapshots->families[i];
        family->first_body = family[-1].first_body + family[-1].count;
    }
    for (int i = 0; i < snapshots->actor_count && !arena->exhausted; i++) {
        snapshots->actors[i].body += snapshots->families[snapshots->actors[i].family].first_body;
    }
}

/* A C program may name a body anything. One that a scene would refuse gets a number. */
static const char *section_name(Arena *arena, void **taken, const char *name, int number) {
    Span rest = span_of(name);
    span_take_name(&rest, "_-");
    char *folded = (char *)arena_format(arena, "%s", name);
    for (char *at = folded; *at != '\0'; at++) {
        *at = lower_case(*at);
    }
    Named *named = names_find(arena, taken, folded);
    bool is_free = named != NULL && named->first++ == SCENE_NONE;
    bool is_plain = span_is_empty(rest) && *name != '_' && strlen(name) <= MOST_NAME_BYTES;
    return is_free && is_plain ? name : arena_format(arena, "_%d", number);
}

static void add(Buffer *text, const char *words) {
    buffer_write(text, words, strlen(words));
}

static void write_settings(const Snapshots *snapshots, Buffer *text) {
    double seconds = snapshots->items[snapshots->count - 1].time;
    char duration[DECIMAL_CAPACITY];
    decimal_print(seconds, duration);
    add(text, seconds > 0 ? "[scene]\nduration = " : "[scene]\nframes = ");
    add(text, duration);
    if (seconds > 0 && (seconds < SHORTEST_AT_ITS_PACE || seconds > LONGEST_AT_ITS_PACE)) {
        add(text, "\nplays_in = " STRETCHED_SECONDS);
    }
    /* The file does not say, and the view is fitted by where things fall to. */
    bool has_ground = false;
    for (int i = 0; i < snapshots->actor_count; i++) {
        has_ground |= snapshots->actors[i].type == MP_BODY_STATIC;
    }
    add(text, has_ground ? "\n" : "\n[world]\ngravity = none\n");
}

void write_scene_text(Snapshots *snapshots, Buffer *text) {
    static const char *const RESERVED[] = {"",       "scene", "world", "view", "defaults",
                                           "params", "all",   "none",  "time"};
    Arena *arena = &text->arena;
    void *taken = NULL;
    for (size_t i = 0; i < COUNT_OF(RESERVED); i++) {
        section_name(arena, &taken, RESERVED[i], 0);
    }
    find_families(snapshots, arena);
    write_settings(snapshots, text);
    for (int i = 0; i < snapshots->family_count; i++) {
        const Family *family = &snapshots->families[i];
        add(text, "[body ");
        add(text, section_name(arena, &taken, family->name, i));
        add(text, "]\nradius = 1\ncollides_with = none\n");
        add(text, family->count > 1 ? arena_format(arena, "count = %d\n", family->count) : "");
    }
    names_free(&taken);
}

Status snapshots_check(const Snapshots *snapshots, const Description *loaded) {
    bool is_as_cast = loaded->group_count == snapshots->family_count;
    for (int i = 0; is_as_cast && i < loaded->group_count; i++) {
        is_as_cast = loaded->groups[i].bodies.count == snapshots->families[i].count;
    }
    return is_as_cast
               ? STATUS_DONE
               : complain(STATUS_BAD_INPUT, (Place){loaded->file_name, 0},
                          "--set can change how snapshots look, but not which bodies they have");
}
