#include <comparison.h>
#include <criterion/criterion.h>
#include <string.h>

#define BODY(name, x, more)                                                                        \
    "{\"name\":\"" name "\",\"x\":" x ",\"y\":0,\"angle_rad\":0,\"vx\":0,\"vy\":0,\"omega\":0,"    \
    "\"asleep\":false" more "}"
#define FRAME(index, bodies) "{\"frame\":" index ",\"time\":" index ",\"bodies\":[" bodies "]}"
#define A BODY("a", "1", "")
#define B BODY("b", "2", "")
#define WITH_RADIUS(radius) BODY("a", "1", ",\"shapes\":[{\"radius\":" radius "}]")

static Comparison comparison;

static Finding compare(const char *ours, const char *earlier, double tolerance) {
    FILE *file = tmpfile();
    fputs(earlier, file);
    rewind(file);
    comparison = (Comparison){.earlier.file = file, .tolerance = tolerance};
    Finding finding = comparison_take(&comparison, ours, strlen(ours));
    finding = finding == FOUND_SAME ? comparison_end(&comparison) : finding;
    line_reader_free(&comparison.earlier);
    fclose(file);
    return finding;
}

static void expect_difference(const char *ours, const char *earlier, const char *message) {
    cr_expect_eq(compare(ours, earlier, 0.25), FOUND_DIFFERENCE);
    cr_expect_str_eq(comparison.message, message);
}

Test(comparison, untidy_copies_are_the_same) {
    cr_expect_eq(compare(FRAME("0", A), "\xef\xbb\xbf" FRAME("0", A) "\r\n\r\n", 0), FOUND_SAME);
    cr_expect_eq(compare(FRAME("0", A), "\n" FRAME("0.0", BODY("a", " 1e0", "")), 0), FOUND_SAME);
    cr_expect_eq(compare(FRAME("0", A "," B), FRAME("0", B "," A), 0), FOUND_SAME);
}

Test(comparison, so_are_other_spellings_of_names_and_numbers) {
    cr_expect_eq(
        compare(FRAME("0", BODY("é球𝑥/", "1e20", "")),
                FRAME("-0", BODY("\\u00e9\\u7403\\ud835\\udc65\\/", "100000000000000000000",
                                 ",\"note\":[null,\"\\u0000\",1e-999]")),
                0),
        FOUND_SAME);
}

Test(comparison, a_field_that_only_one_side_has_is_ignored) {
    cr_expect_eq(compare(FRAME("0", A), FRAME("0", WITH_RADIUS("1")), 0), FOUND_SAME);
    cr_expect_eq(compare(FRAME("0", WITH_RADIUS("1")), FRAME("0", A), 0), FOUND_SAME);
}

Test(comparison, the_tolerance_is_inclusive) {
    cr_expect_eq(compare(FRAME("0", A), FRAME("0", BODY("a", "1.25", "")), 0.25), FOUND_SAME);
    cr_expect_eq(comparison.largest_difference, 0.25);
}

Test(comparison, the_first_body_and_field_are_named_with_the_amount) {
    expect_difference(FRAME("3", A "," B), FRAME("3", BODY("a", "1.5", "") "," BODY("b", "9", "")),
                      "frame 3 (3 s), body a: x is 1 but was 1.5, a difference of 0.5");
    expect_difference(FRAME("0", WITH_RADIUS("1")), FRAME("0", WITH_RADIUS("2")),
                      "frame 0 (0 s), body a: shapes[0].radius is 1 but was 2, a difference of 1");
}

Test(comparison, missing_bodies_are_named) {
    expect_difference(FRAME("0", A "," B), FRAME("0", A),
                      "frame 0 (0 s), body b is missing from the file");
    expect_difference(FRAME("0", ""), FRAME("0", B "," A),
                      "frame 0 (0 s), body b is missing from the run");
}

Test(comparison, a_repeated_body_is_a_difference) {
    expect_difference(FRAME("0", A), FRAME("0", A "," A),
                      "frame 0 (0 s), body a is in the file twice");
}

Test(comparison, control_characters_never_reach_a_message) {
    expect_difference(FRAME("0", ""), FRAME("0", BODY("a\\n\\u001b", "1", "")),
                      "frame 0 (0 s), body a?? is missing from the run");
}

Test(comparison, a_line_is_known_to_be_cut_wherever_it_ends) {
    char line[] = FRAME("0", BODY("a", "-1.5e-3", ",\"shapes\":[{}]"));
    for (size_t length = strlen(line) - 1; length > 0; length--) {
        line[length] = '\0';
        cr_expect_eq(compare(FRAME("0", A), line, 0), FOUND_BAD_FILE);
        cr_expect_not_null(strstr(comparison.message, "cut short"), "%s", line);
    }
}

Test(comparison, missing_frames_are_named) {
    expect_difference(FRAME("0", A), "", "frame 0 is missing from the file, which ends here");
    expect_difference(FRAME("0", A), FRAME("1", A),
                      "frame 0 is missing from the file, which has frame 1 here");
    expect_difference(FRAME("0", A), FRAME("0", A) "\n" FRAME("1", A),
                      "frame 1 is missing from the run, which has ended");
    cr_expect_eq(comparison.earlier.number, 2);
}

Test(comparison, what_is_no_snapshot_is_a_bad_file) {
    const char *const texts[] = {"frame,time,body",
                                 "[]",
                                 "{\"frame\":0,\"time\":0,\"bod",
                                 FRAME("0", "1"),
                                 FRAME("0", BODY("a", "1e999", "")),
                                 FRAME("0", A) " x",
                                 FRAME("0", BODY("a", "null", ""))};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        cr_expect_eq(compare(FRAME("0", A), texts[i], 0), FOUND_BAD_FILE, "%s", texts[i]);
    }
}
