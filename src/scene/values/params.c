/* The named numbers of [params], which may use one another in any order. */
#include "studies/studies.h"
#include <base/numeral.h>
#include <base/suggest.h>

typedef struct Param {
    Entry *entry;
    Progress progress;
    Span unscanned;       /* the part of its value whose params may not be known yet */
    struct Param *waiter; /* the one that needs this one */
    struct Param *needed;
    struct Param *next;
    bool has_pi;
} Param;

static Param *param_named(const Loader *loader, Span name) {
    return name_table_find(&loader->param_names, name);
}

Entry *params_entry(const Loader *loader, Span name) {
    const Param *param = param_named(loader, name);
    return param ? param->entry : NULL;
}

bool params_add(Loader *loader, Entry *entry) {
    Span name = entry->name;
    Span rest = name;
    span_take_name(&rest, "_");
    if (!span_is_empty(rest) || is_digit(*name.start) || *name.start == '_') {
        return loader_error(loader, name,
                            "a param's name starts with a letter, and has only letters, digits and "
                            "'_': no space or '-'");
    }
    if ((span_is(name, "i") || span_is(name, "pi")) && is_one_of(*name.start, "ip")) {
        return loader_error(loader, name, "the name '%.*s' is taken by arithmetic; choose another",
                            SHOWN(name));
    }
    Param *param = ARENA_NEW(&loader->arena, Param, 1);
    if (!param) {
        return false;
    }
    param->entry = entry;
    *(loader->last_param ? &loader->last_param->next : &loader->params) = param;
    loader->last_param = param;
    loader->param_names.keeps_case = true;
    name_table_add(&loader->arena, &loader->param_names, name, param);
    return true;
}

bool params_pin(Loader *loader, Span name, double value) {
    Param *param = param_named(loader, name);
    if (param) {
        param->entry->value = (Value){.count = 1, .numbers = {value, value}};
        param->progress = FINISHED;
    }
    return param != NULL;
}

void params_report_unknown(Loader *loader, Span name) {
    Suggestion suggestion = suggestion_for(name);
    for (Param *param = loader->params; param; param = param->next) {
        suggestion_offer(&suggestion, param->entry->name);
    }
    for (int i = 0; loader->measures && i < loader->description.measure_count; i++) {
        suggestion_offer(&suggestion, span_of(loader->measures[i].name));
    }
    const char *mend = "give it a value under [params]";
    /* Any one letter is a single edit from any other, which says nothing. */
    if (span_length(name) > 1 || suggestion.distance == 0) {
        mend = suggestion_or(&loader->arena, &suggestion, mend);
    }
    if (span_is(name, "t") && suggestion.distance > 0) {
        mend = "did you mean 'time'?";
    }
    loader_error(loader, name, "unknown param '%.*s'; %s", SHOWN(name), mend);
}

/* The next param that the value names inside its braces, or NULL. */
static Param *next_needed(const Loader *loader, Param *param, Span *name) {
    Span *rest = &param->unscanned;
    while (!span_is_empty(*rest)) {
        if (!span_is_empty(take_numeral(rest))) {
            continue;
        }
        *name = span_take_name(rest, "_");
        if (span_is_empty(*name)) {
            span_take_character(rest);
            continue;
        }
        span_skip_space(rest);
        Param *needed = span_peek(*rest) == '(' ? NULL : param_named(loader, *name);
        if (needed) {
            return needed;
        }
    }
    return NULL;
}

static void begin(Param *param, Param *waiter) {
    Span text = param->entry->text;
    /* What follows the braces is a unit, even if a param has the same name. */
    const char *end = text.start;
    int depth = 0;
    for (const char *at = text.start; at < text.end; at++) {
        end = depth > 0 ? at + 1 : end;
        depth += (*at == '{') - (*at == '}');
    }
    param->unscanned = (Span){text.start, end};
    param->progress = UNDER_WAY;
    param->waiter = waiter;
}

static void finish(Loader *loader, Param *param) {
    Entry *entry = param->entry;
    Reading reading = {.loader = loader,
                       .section = section_of_kind(loader, KIND_PARAMS),
                       .entry = entry,
                       .weight = 1};
    if (!entry->failed && reading_charge(&reading, (int64_t)span_length(entry->text))) {
        read_numbers(&reading, entry->text, &KEY_RULES[KEY_PARAM], &entry->value);
    }
    param->has_pi = reading.may_be_radians;
    param->progress = FINISHED;
}

static void report_loop(Loader *loader, Param *last, Span place) {
    const char *names = "";
    const Param *member = last;
    for (int i = 0; i < MOST_LOOP_NAMES_SHOWN && (i == 0 || member != last); i++) {
        names = arena_format(&loader->arena, "%s%.*s -> ", names, SHOWN(member->entry->name));
        member = member->needed;
    }
    loader_error(loader, place, "these params form a loop: %s%s%.*s; give one of them a number",
                 names, member == last ? "" : "... -> ", SHOWN(last->entry->name));
    last->entry->failed = true;
}

/* Depth first, and without recursion, because a chain of params may be as long as the file. */
static void work_out(Loader *loader, Param *param) {
    if (param->progress != NOT_STARTED) {
        return;
    }
    begin(param, NULL);
    while (param && !loader_has_stopped(loader)) {
        Span name = {0};
        param->needed = param->entry->failed ? NULL : next_needed(loader, param, &name);
        if (!param->needed) {
            finish(loader, param);
            param = param->waiter;
        } else if (param->needed->progress == UNDER_WAY) {
            report_loop(loader, param, name);
        } else if (param->needed->progress == NOT_STARTED) {
            begin(param->needed, param);
            param = param->needed;
        }
    }
}

bool params_read(Reading *reading, Span name, Term *term) {
    Param *param = param_named(reading->loader, name);
    if (param) {
        work_out(reading->loader, param);
    } else {
        params_report_unknown(reading->loader, name);
    }
    /* One that is unfinished is in a loop, which has had its error. */
    if (!param || param->entry->failed || param->progress != FINISHED) {
        reading->entry->failed = true;
        return false;
    }
    *term = (Term){.number = param->entry->value.numbers[0], .has_pi = param->has_pi};
    return true;
}

void params_check(Loader *loader) {
    for (Param *param = loader->params; param; param = param->next) {
        work_out(loader, param);
    }
}
