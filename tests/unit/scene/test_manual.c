/* The manual says what the loader's tables say. */
#include "loading.h"
#include "sections/sections.h"
#include <stdio.h>
#include <stdlib.h>

static char manual[1 << 18];

static void read_manual(void) {
    static const char *const PAGES[] = {"scenes", "bodies", "joints", "figures", "studies"};
    size_t length = 0;
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        FILE *file = fopen(formatted("%s/docs/%s.md", getenv("MOONPHYS_SOURCE"), PAGES[i]), "r");
        cr_assert_not_null(file);
        length += fread(manual + length, 1, sizeof manual - 1 - length, file);
        cr_assert_lt(length, sizeof manual - 1);
        fclose(file);
    }
}

TestSuite(manual, .init = read_manual);

/* What lies between the first `start` and the next `end`, or the end of the text. */
static const char *between(const char *text, const char *start, const char *end) {
    const char *found = strstr(text, start);
    cr_assert_not_null(found, "the manual lacks %s", start);
    found += strlen(start);
    const char *stop = strstr(found, end);
    return formatted("%.*s", (int)(stop ? (size_t)(stop - found) : strlen(found)), found);
}

static bool take_quoted(Span *rest, Span *word) {
    const char *open = span_find(*rest, "`");
    if (open == rest->end) {
        return false;
    }
    *word = (Span){open + 1, span_find((Span){open + 1, rest->end}, "`")};
    rest->start = word->end + 1;
    return true;
}

static void check_key(const char *chapter, const KeyRule *rule, const char *fallback) {
    if (strncmp(fallback, "as ", 3) == 0) {
        return;
    }
    cr_expect_str_eq(fallback, rule->fallback ? formatted("`%s` ", rule->fallback) : "",
                     "the default of %s", rule->name);
    for (const Word *word = rule->words; word && word != YES_OR_NO && word->name; word++) {
        cr_expect(strstr(chapter, formatted("`%s`", word->name)), "%s lacks %s", rule->name,
                  word->name);
    }
}

static void check_chapter(Kind kind) {
    const char *chapter = between(manual, formatted("\n## [%s", KIND_NAMES[kind]), "\n## ");
    const char *rows = between(chapter, "| key | default | meaning |\n| --- | --- | --- |", "\n\n");
    bool is_listed[KEY_UNKNOWN] = {[KEY_LIKE] = true};
    for (const char *row = strstr(rows, "\n|"); row; row = strstr(row + 1, "\n|")) {
        Span names = span_of(between(row, "|", "|"));
        for (Span name; take_quoted(&names, &name);) {
            Key key = key_find(kind, name);
            cr_assert_neq(key, KEY_UNKNOWN, "[%s] has no key %.*s", KIND_NAMES[kind], SHOWN(name));
            is_listed[key] = true;
            check_key(chapter, &KEY_RULES[key], between(row, "` | ", "|"));
        }
    }
    for (Key key = KEY_LIKE; key < KEY_UNKNOWN; key++) {
        cr_expect(is_listed[key] || !kind_takes(kind, key), "[%s] lacks %s", KIND_NAMES[kind],
                  KEY_RULES[key].name);
    }
}

Test(manual, lists_each_key_with_its_default_and_no_other) {
    for (Kind kind = KIND_SCENE; kind < KIND_UNKNOWN; kind++) {
        if (kind != KIND_DEFAULTS && kind != KIND_PARAMS) {
            check_chapter(kind);
        }
    }
}

Test(manual, lists_the_keys_of_each_type_of_joint) {
    const char *table = between(manual, "| `type` | its own keys |", "\n\n");
    for (const Word *type = KEY_RULES[KEY_JOINT_TYPE].words; type->name; type++) {
        const char *keys = between(between(table, formatted("`%s`", type->name), "\n"), "|", "|");
        for (Key key = KEY_ANCHOR; key <= KEY_FRICTION_TORQUE; key++) {
            cr_expect_eq(strstr(keys, formatted("`%s`", KEY_RULES[key].name)) != NULL,
                         joint_type_takes((mp_joint_type)type->value, key), "%s of %s",
                         KEY_RULES[key].name, type->name);
        }
    }
}

Test(manual, lists_each_quantity) {
    static const char *const ROWS[] = {[OF_BODY] = "| a body |",
                                       [OF_JOINT] = "| a joint |",
                                       [OF_FORCE] = "| a force |",
                                       [OF_POINT] = "| a point |",
                                       [OF_WORLD] = "| `world` |"};
    const char *chapter = between(manual, "\n## Quantities", "\n## ");
    for (int kind = QUANTITY_BODY_X; kind < QUANTITY_KINDS; kind++) {
        const QuantityRule *rule = &QUANTITY_RULES[kind];
        cr_expect(
            strstr(between(chapter, ROWS[rule->subject], "\n"), formatted("`.%s", rule->name)),
            "%s", rule->name);
    }
}

Test(manual, lists_each_unit_and_no_other) {
    const char *table = between(manual, "| of | units |", "\n\n");
    Span rest = span_of(table);
    for (Span name; take_quoted(&rest, &name);) {
        cr_expect(unit_find(name, IN_ANY), "%.*s", SHOWN(name));
    }
    Arena arena = {0};
    Span units = span_of(unit_list(&arena, IN_ANY));
    while (!span_is_empty(units)) {
        Span name = span_take_item(&units);
        cr_expect(strstr(table, formatted("`%.*s`", SHOWN(name))), "%.*s", SHOWN(name));
    }
    arena_free(&arena);
}

Test(manual, states_the_limits) {
    const Word limits[] = {{"the file", SCENE_MAX_BYTES >> 20},
                           {"sections", MAX_SECTIONS},
                           {"params", MAX_PARAMS},
                           {"quantities", MAX_QUANTITIES},
                           {"events", MAX_EVENTS},
                           {"bodies", MAX_BODIES},
                           {"joints", MAX_JOINTS},
                           {"shapes", MAX_SHAPES},
                           {"points", MAX_POINTS},
                           {"one list", MAX_LIST_NUMBERS},
                           {"vertices", MP_MAX_POLYGON_VERTICES},
                           {"layers", MAX_LAYERS},
                           {"letters", MAX_NAME_LETTERS},
                           {"nesting", FORMULA_MAX_NESTING},
                           {"live formula", FORMULA_MAX_LENGTH},
                           {"measures in a row", MAX_MEASURE_DEPTH},
                           {"work out", MAX_WORK},
                           {"frames", SCENE_MAX_FRAMES},
                           {"fps", SCENE_MAX_FPS},
                           {"rate", MAX_STEPS_A_SECOND},
                           {"forces", MAX_PUSHES},
                           {"`self` in a sum", MAX_PAIRS_IN_SUM},
                           {"substeps", MP_MAX_SUBSTEPS},
                           {"iterations", MP_MAX_ITERATIONS}};
    const char *table = between(manual, "| what | at most |", "\n\n");
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        double stated = 0;
        for (const char *at = between(between(table, limits[i].name, "\n"), "| ", " "); *at; at++) {
            stated = *at == ',' ? stated : 10 * stated + (*at - '0');
        }
        cr_expect_eq(stated, limits[i].value, "%s", limits[i].name);
    }
}
