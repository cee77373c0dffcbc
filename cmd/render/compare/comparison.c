#include "comparison.h"

#include "difference.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* An earlier line may be far longer than ours, but a file that is one endless line is refused. */
enum { SPARE_LINE_BYTES = 64 << 20, LINE_GROWTH = 4 };

typedef struct Field {
    const char *key;
    JsonType type;
} Field;

static const Field SNAPSHOT_FIELDS[] = {
    {"frame", JSON_NUMBER}, {"time", JSON_NUMBER}, {"bodies", JSON_ARRAY}, {0}};

static const Field BODY_FIELDS[] = {
    {"name", JSON_STRING},  {"x", JSON_NUMBER},       {"y", JSON_NUMBER},
    {"vx", JSON_NUMBER},    {"vy", JSON_NUMBER},      {"angle_rad", JSON_NUMBER},
    {"omega", JSON_NUMBER}, {"asleep", JSON_BOOLEAN}, {0}};

static const char *first_lacking(const JsonNode *object, const Field *fields) {
    for (; fields->key != NULL; fields++) {
        const JsonNode *member = json_member(object, fields->key);
        if (member == NULL || member->type != fields->type) {
            return fields->key;
        }
    }
    return NULL;
}

static const char *first_lacking_in_snapshot(const JsonNode *snapshot) {
    const char *lacking = first_lacking(snapshot, SNAPSHOT_FIELDS);
    if (lacking != NULL) {
        return lacking;
    }
    const JsonNode *bodies = json_member(snapshot, "bodies");
    for (const JsonNode *body = json_first(bodies); body < json_end(bodies) && lacking == NULL;
         body = json_next(body)) {
        lacking = first_lacking(body, BODY_FIELDS);
    }
    return lacking;
}

static Finding read_snapshot(Comparison *comparison, JsonDocument *document, char *text) {
    size_t length = strlen(text);
    if (json_read(document, text) == NULL) {
        if (document->out_of_memory) {
            return FOUND_NO_MEMORY;
        }
        return comparison_say(comparison, FOUND_BAD_FILE, "%s: column %zu needs %s",
                              document->error_offset == length
                                  ? "this line is cut short"
                                  : "this is not the output of --format jsonl",
                              document->error_offset + 1, document->error);
    }
    const char *lacking = first_lacking_in_snapshot(document->nodes);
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
    return line_read(comparison->earlier, SPARE_LINE_BYTES + LINE_GROWTH * our_length,
                     &comparison->line, &comparison->line_number);
}

static double frame_of(const JsonDocument *snapshot) {
    return json_member(snapshot->nodes, "frame")->number;
}

Finding comparison_take(Comparison *comparison, char *ours) {
    LineResult result = read_line(comparison, strlen(ours));
    if (result != LINE_READ && result != LINE_NO_MORE) {
        return refuse_line(comparison, result);
    }
    if (result == LINE_READ && strcmp(ours, comparison->line.text) == 0) {
        return FOUND_SAME;
    }
    Finding finding = read_snapshot(comparison, &comparison->ours, ours);
    if (finding != FOUND_SAME) {
        return finding;
    }
    if (result == LINE_NO_MORE) {
        return comparison_say(comparison, FOUND_DIFFERENCE,
                              "frame %.0f is missing from the file, which ends here",
                              frame_of(&comparison->ours));
    }
    finding = read_snapshot(comparison, &comparison->theirs, comparison->line.text);
    return finding != FOUND_SAME
               ? finding
               : find_difference(comparison, comparison->ours.nodes, comparison->theirs.nodes);
}

Finding comparison_end(Comparison *comparison) {
    LineResult result = read_line(comparison, comparison->line.length);
    if (result != LINE_READ) {
        return result == LINE_NO_MORE ? FOUND_SAME : refuse_line(comparison, result);
    }
    Finding finding = read_snapshot(comparison, &comparison->theirs, comparison->line.text);
    return finding != FOUND_SAME
               ? finding
               : comparison_say(comparison, FOUND_DIFFERENCE,
                                "frame %.10g is missing from the run, which has ended",
                                frame_of(&comparison->theirs));
}

void comparison_free(Comparison *comparison) {
    free(comparison->line.text);
    json_free(&comparison->ours);
    json_free(&comparison->theirs);
}
