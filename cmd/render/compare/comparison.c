#include "comparison.h"

#include "difference.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>

/* An earlier line may be far longer than ours, but a file that is one endless line is refused. */
enum { SPARE_LINE_BYTES = 64 << 20, LINE_GROWTH = 4 };

/* Every number is read as a double. */
static const size_t DECODING = JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY | JSON_ALLOW_NUL;

typedef struct Field {
    const char *key;
    json_type type; /* JSON_TRUE stands for false too */
} Field;

static const Field SNAPSHOT_FIELDS[] = {
    {"frame", JSON_REAL}, {"time", JSON_REAL}, {"bodies", JSON_ARRAY}, {0}};

static const Field BODY_FIELDS[] = {
    {"name", JSON_STRING}, {"x", JSON_REAL},      {"y", JSON_REAL},
    {"vx", JSON_REAL},     {"vy", JSON_REAL},     {"angle_rad", JSON_REAL},
    {"omega", JSON_REAL},  {"asleep", JSON_TRUE}, {0}};

static const char *first_lacking(const json_t *object, const Field *fields) {
    for (; fields->key != NULL; fields++) {
        const json_t *member = json_object_get(object, fields->key);
        if (member == NULL ||
            (json_is_false(member) ? JSON_TRUE : json_typeof(member)) != fields->type) {
            return fields->key;
        }
    }
    return NULL;
}

static const char *first_lacking_in_snapshot(const json_t *snapshot) {
    const char *lacking = first_lacking(snapshot, SNAPSHOT_FIELDS);
    const json_t *bodies = json_object_get(snapshot, "bodies");
    for (size_t i = 0; i < json_array_size(bodies) && lacking == NULL; i++) {
        lacking = first_lacking(json_array_get(bodies, i), BODY_FIELDS);
    }
    return lacking;
}

/* The caller releases the snapshot either way. */
static Finding read_snapshot(Comparison *comparison, const char *text, size_t length,
                             json_t **snapshot) {
    json_error_t error;
    *snapshot = json_loadb(text, length, DECODING, &error);
    if (*snapshot == NULL) {
        bool is_cut = *text == '{' && (size_t)error.position == length && text[length - 1] != '}';
        bool is_premature = json_error_code(&error) == json_error_premature_end_of_input;
        return comparison_say(comparison, FOUND_BAD_FILE, "%s: %s, at column %d",
                              is_cut || is_premature ? "this line is cut short"
                                                     : "this is not the output of --format jsonl",
                              error.text, error.column);
    }
    const char *lacking = first_lacking_in_snapshot(*snapshot);
    if (lacking != NULL) {
        return comparison_say(comparison, FOUND_BAD_FILE,
                              "this is not the output of --format jsonl: \"%s\" is missing, or of "
                              "the wrong type",
                              lacking);
    }
    return FOUND_SAME;
}

static Finding refuse_line(Comparison *comparison, LineResult result) {
    if (result == LINE_NOT_TEXT) {
        return comparison_say(comparison, FOUND_BAD_FILE,
                              "this is not UTF-8 text; write it with -o FILE.jsonl");
    }
    if (result == LINE_TOO_LONG) {
        return comparison_say(comparison, FOUND_BAD_FILE,
                              "this line is far too long to be a snapshot of this scene");
    }
    return errno == ENOMEM
               ? FOUND_NO_MEMORY
               : comparison_say(comparison, FOUND_BAD_FILE, "cannot read it: %s", strerror(errno));
}

static LineResult read_line(Comparison *comparison, size_t our_length) {
    return line_read(&comparison->earlier, SPARE_LINE_BYTES + LINE_GROWTH * our_length);
}

static Finding read_earlier(Comparison *comparison, json_t **snapshot) {
    const LineReader *line = &comparison->earlier;
    return read_snapshot(comparison, line->text, line->length, snapshot);
}

static Finding hold_against_earlier(Comparison *comparison, json_t *ours) {
    json_t *theirs = NULL;
    Finding finding = read_earlier(comparison, &theirs);
    finding = finding == FOUND_SAME ? find_difference(comparison, ours, theirs) : finding;
    json_decref(theirs);
    return finding;
}

Finding comparison_take(Comparison *comparison, const char *ours, size_t length) {
    const LineReader *line = &comparison->earlier;
    LineResult result = read_line(comparison, length);
    if (result != LINE_READ && result != LINE_NO_MORE) {
        return refuse_line(comparison, result);
    }
    if (result == LINE_READ && line->length == length && memcmp(ours, line->text, length) == 0) {
        return FOUND_SAME;
    }
    json_t *snapshot = NULL;
    Finding finding = read_snapshot(comparison, ours, length, &snapshot);
    if (finding == FOUND_SAME) {
        finding = result == LINE_READ
                      ? hold_against_earlier(comparison, snapshot)
                      : comparison_say(comparison, FOUND_DIFFERENCE,
                                       "frame %.0f is missing from the file, which ends here",
                                       number_in(snapshot, "frame"));
    }
    json_decref(snapshot);
    return finding;
}

Finding comparison_end(Comparison *comparison) {
    LineResult result = read_line(comparison, comparison->earlier.length);
    if (result != LINE_READ) {
        return result == LINE_NO_MORE ? FOUND_SAME : refuse_line(comparison, result);
    }
    json_t *snapshot = NULL;
    Finding finding = read_earlier(comparison, &snapshot);
    if (finding == FOUND_SAME) {
        finding = comparison_say(comparison, FOUND_DIFFERENCE,
                                 "frame %.10g is missing from the run, which has ended",
                                 number_in(snapshot, "frame"));
    }
    json_decref(snapshot);
    return finding;
}
