#include "difference.h"

#include <base/decimal.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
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

Finding comparison_say(Comparison *comparison, Finding finding, const char *format, ...) {
    size_t used = strlen(comparison->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(comparison->message + used, sizeof comparison->message - used, format, arguments);
    va_end(arguments);
    for (char *byte = comparison->message + used; *byte != '\0'; byte++) {
        if ((unsigned char)*byte < ' ') {
            *byte = '?';
        }
    }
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

static void say_value(const Search *search, const json_t *value) {
    static const char *const WORDS[] = {[JSON_OBJECT] = "an object",
                                        [JSON_TRUE] = "true",
                                        [JSON_FALSE] = "false",
                                        [JSON_NULL] = "null"};
    char number[DECIMAL_CAPACITY];
    if (json_is_real(value)) {
        decimal_print(json_real_value(value), number);
        SAY(search, "%s", number);
    } else if (json_is_string(value)) {
        SAY(search, "\"%s\"", json_string_value(value));
    } else if (json_is_array(value)) {
        SAY(search, "a list of %zu", json_array_size(value));
    } else {
        SAY(search, "%s", WORDS[json_typeof(value)]);
    }
}

static double distance_between(const json_t *ours, const json_t *theirs) {
    return fabs(json_real_value(ours) - json_real_value(theirs));
}

static void say_difference(const Search *search, const Path *path, const json_t *ours,
                           const json_t *theirs) {
    say_body(search);
    say_path(search, path);
    SAY(search, " is ");
    say_value(search, ours);
    SAY(search, " but was ");
    say_value(search, theirs);
    if (json_is_real(ours) && json_is_real(theirs)) {
        SAY(search, ", a difference of %.3g", distance_between(ours, theirs));
    }
}

static bool agree_on_top(Comparison *comparison, const json_t *ours, const json_t *theirs) {
    if (json_typeof(ours) != json_typeof(theirs)) {
        return false;
    }
    if (json_is_real(ours)) {
        double difference = distance_between(ours, theirs);
        comparison->largest_difference = fmax(comparison->largest_difference, difference);
        return difference <= comparison->tolerance;
    }
    return json_is_string(ours) ? json_equal(ours, theirs)
                                : json_array_size(ours) == json_array_size(theirs);
}

static bool agree(const Search *search, const Path *path, json_t *ours, json_t *theirs) {
    if (!agree_on_top(search->comparison, ours, theirs)) {
        say_difference(search, path, ours, theirs);
        return false;
    }
    for (size_t i = 0; i < json_array_size(ours); i++) {
        Path inner = {path, NULL, i};
        if (!agree(search, &inner, json_array_get(ours, i), json_array_get(theirs, i))) {
            return false;
        }
    }
    for (void *at = json_object_iter(ours); at != NULL; at = json_object_iter_next(ours, at)) {
        Path inner = {path, json_object_iter_key(at), 0};
        json_t *other = json_object_get(theirs, inner.key);
        if (other != NULL && !agree(search, &inner, json_object_iter_value(at), other)) {
            return false;
        }
    }
    return true;
}

static const char *name_of(const json_t *body) {
    return json_string_value(json_object_get(body, "name"));
}

static Finding say_missing(Search *search, const char *name, const char *from) {
    search->body = name;
    say_body(search);
    return SAY(search, " is missing from the %s", from);
}

/* `unmatched` holds the file's bodies by name, in their order. */
static Finding match_bodies(Search *search, const json_t *ours, json_t *unmatched) {
    for (size_t i = 0; i < json_array_size(ours); i++) {
        json_t *body = json_array_get(ours, i);
        search->body = name_of(body);
        json_t *other = json_object_get(unmatched, search->body);
        if (other == NULL) {
            return say_missing(search, search->body, "file");
        }
        if (!agree(search, NULL, body, other)) {
            return FOUND_DIFFERENCE;
        }
        json_object_del(unmatched, search->body);
    }
    const char *first_left = json_object_iter_key(json_object_iter(unmatched));
    return first_left != NULL ? say_missing(search, first_left, "run") : FOUND_SAME;
}

static Finding compare_bodies(Search *search, const json_t *ours, const json_t *theirs) {
    json_t *by_name = json_object();
    Finding finding = FOUND_SAME;
    for (size_t i = 0; i < json_array_size(theirs) && finding == FOUND_SAME; i++) {
        json_t *body = json_array_get(theirs, i);
        search->body = name_of(body);
        if (json_object_get(by_name, search->body) != NULL) {
            say_body(search);
            finding = SAY(search, " is in the file twice");
        } else if (json_object_set(by_name, search->body, body) != 0) {
            finding = FOUND_NO_MEMORY;
        }
    }
    finding = finding == FOUND_SAME ? match_bodies(search, ours, by_name) : finding;
    json_decref(by_name);
    return finding;
}

Finding find_difference(Comparison *comparison, json_t *ours, json_t *theirs) {
    Search search = {comparison, number_in(ours, "frame"), number_in(ours, "time"), NULL};
    double their_frame = number_in(theirs, "frame");
    double their_time = number_in(theirs, "time");
    if (their_frame != search.frame) {
        return SAY(&search, "frame %.0f is missing from the file, which has frame %.10g here",
                   search.frame, their_frame);
    }
    if (fabs(their_time - search.time) > TIME_TOLERANCE) {
        return SAY(&search, "frame %.0f: time is %.10g but was %.10g; was fps or --at another?",
                   search.frame, search.time, their_time);
    }
    return compare_bodies(&search, json_object_get(ours, "bodies"),
                          json_object_get(theirs, "bodies"));
}
