/* A curve whose places are formulas of t. */
#include "bodies/pen.h"
#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/numeral.h>

typedef struct Graph {
    Pen *pen;
    SceneLiveVector place; /* whose formulas are the roots of trees */
    Vec2 range;
} Graph;

static bool take_t(const FormulaScope *scope, Span *rest, Term *term) {
    Reading *reading = scope->context;
    Span after = *rest;
    Span name = span_take_name(&after, "_");
    if (!span_is(name, "t") || params_entry(reading->loader, name)) {
        return take_constant(scope, rest, term);
    }
    *rest = after;
    *term = formula_live_name(scope, 0);
    /* So that a range in radians is warned of inside a sine. */
    const Entry *range = section_entry(reading->section, KEY_CURVE_RANGE);
    for (Span text = range ? range->text : (Span){0}; !span_is_empty(text);) {
        Span word = span_take_name(&text, "_");
        term->has_pi |= span_is(word, "pi") || span_is(word, "π");
        text.start += !span_is_empty(text);
    }
    return true;
}

static bool take_formula_of_t(Reading *reading, Span *rest, SceneLive *live) {
    FormulaScope scope = scope_of(reading);
    scope.take_name = take_t;
    Term term = {0};
    bool is_read = formula_take_bracketed(&scope, rest, &term);
    live->formula = is_read ? formula_root(&scope, &term) : SCENE_NONE;
    return is_read && !reading->loader->arena.exhausted;
}

static double look_up_t(void *context, int name) {
    (void)name;
    return *(const double *)context;
}

static Vec2 place_on_graph(const void *context, double share) {
    const Graph *graph = context;
    Fields *fields = graph->pen->fields;
    double t = share == 1 ? graph->range.y : lerp(graph->range.x, graph->range.y, share);
    SceneLiveVector now = graph->place;
    SceneLive *const parts[] = {&now.x, &now.y};
    for (int i = 0; i < 2; i++) {
        if (parts[i]->formula != SCENE_NONE) {
            parts[i]->number = parts[i]->scale * formula_value(fields->loader->formulas.nodes,
                                                               parts[i]->formula, look_up_t, &t);
        }
    }
    if (fabs(now.x.number) <= LARGEST_SIZE && fabs(now.y.number) <= LARGEST_SIZE) {
        return live_vector_at_start(&now);
    }
    if (pen_is_well(graph->pen)) {
        field_fail(fields, KEY_CURVE,
                   "this curve has no place, or one beyond %g m, where t is %s; narrow its 'range'",
                   LARGEST_SIZE, numeral_format(&fields->loader->arena, t));
    }
    return (Vec2){0, 0};
}

void draw_graph(Pen *pen) {
    enum { LEAST_PARTS = 61 }; /* a prime, which few waves keep step with */
    Fields *fields = pen->fields;
    Reading *reading = &pen->reading;
    field_require(fields, KEY_CURVE_RANGE, "'range', the first and last value of t");
    Graph graph = {pen, .range = field_vector(fields, KEY_CURVE_RANGE)};
    KeyRule rule = KEY_RULES[KEY_CURVE];
    rule.notation = AS_VECTOR;
    reading->take_live = take_formula_of_t;
    if (!read_live_numbers(reading, &rule, &graph.place) || fields->failed) {
        fields->failed = true;
        return;
    }
    if (graph.range.x == graph.range.y) {
        field_fail(fields, KEY_CURVE_RANGE, "the first and last value of t must differ");
    }
    Span text = reading->entry->text;
    pen_move(pen, place_on_graph(&graph, 0));
    pen_trace(pen, &(Tracer){place_on_graph, &graph, LEAST_PARTS, 32 + 2 * (int)span_length(text)});
    if (field_switch(fields, KEY_CLOSED)) {
        pen_arc(pen, pen->start, 0);
    }
}
