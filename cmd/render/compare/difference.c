#include "difference.h"

#include <base/decimal.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Seconds. Times differ only when fps does, which no tolerance should hide. */
static const double TIME_TOLERANCE = 1e-9;

/* The way down to a value, from the inside out. */
typedef struct Path {
    const struct Path *outer;
    const char *key; /* NULL in an array */
    size_t index;
} Path;

typedef struct Search {
    Comparison *comparison;
    double frame, time;
    const char *body;
} Search;

typedef struct NamedBody {
    const char *name;
    const JsonNode *node;
    bool matched;
} NamedBody;

Finding comparison_say(Comparison *comparison, Finding finding, const char *format, ...) {
    size_t used = strlen(comparison->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(comparison->message + used, sizeof comparison->message - used, format, arguments);
    va_end(arguments);
    return finding;
}

#define SAY(search, ...) comparison_say((search)->comparison, FOUND_DIFFERENCE, __VA_ARGS__)

static void say_body(const Search *search) {
    SAY(search, "frame %.0f (%g s), body %s", search->frame, search->time, search->body);
}

static void say_path(const Search *search, const Path *path) {
    if (path->outer != NULL) {
        say_path(search, path->outer);
    }
    if (path->key != NULL) {
        SAY(search, "%s%s", path->outer != NULL ? "." : ": ", path->key);
    } else {
        SAY(search, "[%zu]", path->index);
    }
}

static void say_value(const Search *search, const JsonNode *node) {
    char number[DECIMAL_CAPACITY];
    switch (node->type) {
    case JSON_NUMBER:
        decimal_print(node->number, number);
        SAY(search, "%s", number);
        break;
    case JSON_BOOLEAN:
        SAY(search, "%s", node->number != 0 ? "true" : "false");
        break;
    case JSON_STRING:
        SAY(search, "\"%s\"", node->text);
        break;
    case JSON_ARRAY:
        SAY(search, "a list of %zu", node->count);
        break;
    default:
        SAY(search, "%s", node->type == JSON_NULL ? "null" : "an object");
    }
}

static Finding say_difference(const Search *search, const Path *path, const JsonNode *ours,
                              const JsonNode *theirs) {
    say_body(search);
    say_path(search, path);
    SAY(search, " is ");
    say_value(search, ours);
    SAY(search, " but was ");
    say_value(search, theirs);
    if (ours->type == JSON_NUMBER && theirs->type == JSON_NUMBER) {
        SAY(search, ", a difference of %.3g", fabs(ours->number - theirs->number));
    }
    return FOUND_DIFFERENCE;
}

static bool agree_on_top(Comparison *comparison, const JsonNode *ours, const JsonNode *theirs) {
    if (ours->type != theirs->type) {
        return false;
    }
    double difference = fabs(ours->number - theirs->number);
    switch (ours->type) {
    case JSON_NUMBER:
        if (difference > comparison->largest_difference) {
            comparison->largest_difference = difference;
        }
        return difference <= comparison->tolerance;
    case JSON_STRING:
        return strcmp(ours->text, theirs->text) == 0;
    case JSON_ARRAY:
        return ours->count == theirs->count;
    default:
        return difference == 0;
    }
}

static Finding compare_children(const Search *search, const Path *path, const JsonNode *ours,
                                const JsonNode *theirs) {
    const JsonNode *child = json_first(ours);
    const JsonNode *their_element = json_first(theirs);
    for (size_t i = 0; i < ours->count; i++, child = json_next(child)) {
        const JsonNode *other = their_element;
        if (ours->type == JSON_OBJECT) {
            other = json_member(theirs, child->key);
        } else {
            their_element = json_next(their_element);
        }
        if (other == NULL) {
            continue;
        }
        Path inner = {path, child->key, i};
        if (!agree_on_top(search->comparison, child, other)) {
            return say_difference(search, &inner, child, other);
        }
        if (compare_children(search, &inner, child, other) != FOUND_SAME) {
            return FOUND_DIFFERENCE;
        }
    }
    return FOUND_SAME;
}

static const char *name_of(const JsonNode *body) {
    return json_member(body, "name")->text;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const NamedBody *)a)->name, ((const NamedBody *)b)->name);
}

static Finding say_missing(Search *search, const char *name, const char *from) {
    search->body = name;
    say_body(search);
    return SAY(search, " is missing from the %s", from);
}

static Finding match_bodies(Search *search, const JsonNode *ours, NamedBody *theirs, size_t count) {
    for (const JsonNode *body = json_first(ours); body < json_end(ours); body = json_next(body)) {
        NamedBody wanted = {.name = name_of(body)};
        NamedBody *found = bsearch(&wanted, theirs, count, sizeof *theirs, compare_names);
        if (found == NULL) {
            return say_missing(search, wanted.name, "file");
        }
        found->matched = true;
        search->body = wanted.name;
        if (compare_children(search, NULL, body, found->node) != FOUND_SAME) {
            return FOUND_DIFFERENCE;
        }
    }
    const NamedBody *first_left = NULL;
    for (const NamedBody *body = theirs; body < theirs + count; body++) {
        if (!body->matched && (first_left == NULL || body->node < first_left->node)) {
            first_left = body;
        }
    }
    return first_left != NULL ? say_missing(search, first_left->name, "run") : FOUND_SAME;
}

static Finding compare_bodies(Search *search, const JsonNode *ours, const JsonNode *theirs) {
    NamedBody *by_name = calloc(theirs->count + 1, sizeof *by_name);
    if (by_name == NULL) {
        return FOUND_NO_MEMORY;
    }
    const JsonNode *body = json_first(theirs);
    for (size_t i = 0; i < theirs->count; i++, body = json_next(body)) {
        by_name[i] = (NamedBody){name_of(body), body, false};
    }
    qsort(by_name, theirs->count, sizeof *by_name, compare_names);
    Finding finding = match_bodies(search, ours, by_name, theirs->count);
    free(by_name);
    return finding;
}

Finding find_difference(Comparison *comparison, const JsonNode *ours, const JsonNode *theirs) {
    Search search = {comparison, json_member(ours, "frame")->number,
                     json_member(ours, "time")->number, NULL};
    double their_frame = json_member(theirs, "frame")->number;
    double their_time = json_member(theirs, "time")->number;
    if (their_frame != search.frame) {
        return SAY(&search, "frame %.0f is missing from the file, which has frame %.10g here",
                   search.frame, their_frame);
    }
    if (fabs(their_time - search.time) > TIME_TOLERANCE) {
        return SAY(&search, "frame %.0f: time is %.10g but was %.10g; was fps or --at another?",
                   search.frame, search.time, their_time);
    }
    return compare_bodies(&search, json_member(ours, "bodies"), json_member(theirs, "bodies"));
}
