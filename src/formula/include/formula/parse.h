/* Text to a formula. Whatever names nothing live is worked out as it is read, and needs no tree. */
#ifndef MOONPHYS_FORMULA_PARSE_H
#define MOONPHYS_FORMULA_PARSE_H

#include <base/format.h>
#include <formula/tree.h>

enum { FORMULA_MAX_NESTING = 64 };

/* A formula, or a part of one. */
typedef struct Term {
    bool is_live;
    double number;          /* unless it is live; finite */
    int node, last_operand; /* if it is */
    bool has_pi;            /* it may be meant as radians ... */
    bool has_turn;          /* ... unless it also holds 180 or 360 */
} Term;

/* The nodes of all the formulas that have been read. */
typedef struct FormulaTrees {
    FormulaNode *nodes;
    int count;
} FormulaTrees;

/* Outside braces, where one side's quantity decides which units the other may have. */
typedef struct Comparison {
    Span sides[2];
    bool stands_alone; /* there is only the first side, which must be a yes or no */
    bool is_chained;   /* the second side holds another relation */
    bool needs_equality;
} Comparison;

typedef struct FormulaScope FormulaScope;

/* All that a formula needs of the place where it is written. One that returns false has said why.
 */
struct FormulaScope {
    void *context;
    Arena *arena;
    FormulaTrees *trees;
    /* Moves `rest` past a name, which is not that of a call. */
    bool (*take_name)(const FormulaScope *scope, Span *rest, Term *term);
    bool (*read_sides)(const FormulaScope *scope, const Comparison *comparison, Term sides[2]);
    /* The next random number, at least 0 and below 1. */
    bool (*draw)(const FormulaScope *scope, Span call, double *share);
    /* Counts work beyond that of reading, in characters' worth. */
    bool (*charge)(const FormulaScope *scope, int work);
    void (*check_degrees)(const FormulaScope *scope, Span call, const Term *angle);
    bool (*fail)(const FormulaScope *scope, Span place, const char *text);
    /* What would do in place of a result that is not finite. */
    const char *(*describe_allowed)(const FormulaScope *scope);
};

/* `rest` starts at a `{`, or at the `[` of an index, and is moved past the bracket that closes it.
 */
bool formula_take_bracketed(const FormulaScope *scope, Span *rest, Term *term);

/* Comparisons, joined by `not`, `and` and `or`. */
bool formula_read_condition(const FormulaScope *scope, Span text, Term *term);

/* For a scope: a term whose value is looked up under `name` each time that it is wanted. */
Term formula_live_name(const FormulaScope *scope, int name);

#endif
