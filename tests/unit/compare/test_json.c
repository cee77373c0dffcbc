#include <criterion/criterion.h>
#include <json.h>
#include <stdio.h>

static JsonDocument document;

static void free_document(void) {
    json_free(&document);
}

TestSuite(json, .fini = free_document);

static const JsonNode *read_text(const char *text) {
    static char copy[256];
    snprintf(copy, sizeof copy, "%s", text);
    return json_read(&document, copy);
}

Test(json, nested_values_are_found_by_key_and_in_order) {
    const JsonNode *root = read_text(" { \"a\" : [[1, 2], {}, -2.5E+2] , \"b\":true,\"c\":null}\r");
    cr_assert_not_null(root);
    cr_assert_eq(root->count, 3);
    const JsonNode *list = json_member(root, "a");
    const JsonNode *third = json_next(json_next(json_first(list)));
    cr_expect_eq(third->number, -250);
    cr_expect_eq(json_next(third), json_end(list));
    cr_expect_eq(json_member(root, "b")->number, 1);
    cr_expect_eq(json_member(root, "c")->type, JSON_NULL);
    cr_expect_null(json_member(root, "d"));
    cr_expect_null(json_member(list, "a"));
}

Test(json, escapes_become_utf8_and_control_characters_become_harmless) {
    const JsonNode *root =
        read_text("\"\\u0041\\u00e9\\u7403\\ud835\\udc65\\\"\\\\\\/\\n\\u001b\"");
    cr_assert_not_null(root);
    cr_expect_str_eq(root->text, "Aé球𝑥\"\\/??");
}

Test(json, what_the_standard_forbids_is_refused) {
    const char *const texts[] = {
        "",     "{",   "[1,]",        "[1 2]",       "{\"a\"}", "{a:1}",  "{\"a\":1,}",
        "01",   "1.",  ".5",          "+1",          "1e",      "0x10",   "1e999",
        "NaN",  "tru", "\"a",         "\"a\\",       "\"\\x\"", "\"\t\"", "\"\\u12\"",
        "{} x", "[1}", "\"\\ud835\"", "\"\\udc65\"", "-",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        cr_expect_null(read_text(texts[i]), "%s", texts[i]);
    }
}

Test(json, an_error_has_its_place) {
    cr_assert_null(read_text("{\"a\" 1}"));
    cr_expect_eq(document.error_offset, 5);
    cr_expect_str_eq(document.error, "a colon");
}

Test(json, nesting_is_bounded) {
    char text[201] = {0};
    memset(text, '[', 100);
    memset(text + 100, ']', 100);
    cr_assert_null(read_text(text));
    cr_expect_str_eq(document.error, "less nesting");
}
