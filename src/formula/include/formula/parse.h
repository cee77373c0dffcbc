/* Text to a formula. Whatever names nothing live is worked out as it is read, and needs no tree. */
#ifndef MOONPHYS_FORMULA_PARSE_H
#define MOONPHYS_FORMULA_PARSE_H

#include <base/format.h>
#include <formula/tree.h>

enum {
    FORMULA_MAX_NESTING = 64,
    FORMULA_MAX_LENGTH = 4000 /* bytes in braces that are live, which bounds the depth of a tree */
};

/* A formula, or a part of one. */
typedef struct Term {
    bool is_live;
    double number;          /* unless it is live; finite */
    int node, last_operand; /* if it is */
    bool jumps;             /* it may leap while its names change smoothly */
    bool has_pi;            /* it may be meant as radians ... */
    bool has_turn;          /* ... unless it also holds 180 or 360 */
    bool has_root;          /* likewise, as the frequency √(k/m) does */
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
    /* Whether a name starts here, which would otherwise be read as a number or as `not`. */
    bool (*has_name)(const FormulaScope *scope, Span rest);
    /* Moves `rest` past a name, which is not that of a call. */
    bool (*take_name)(const FormulaScope *scope, Span *rest, Term *term);
    bool (*read_sides)(const FormulaScope *scope, const Comparison *comparison, Term sides[2]);
    /* Around the argument of a call over copies; NULL where there are none. The second is given
     * what the first returned, and turns the argument into the call. */
    int (*open_sum)(const FormulaScope *scope);
    bool (*close_sum)(const FormulaScope *scope, Span call, int opening, Term *term);
    /* The next random number, at least 0 and below 1. */
    bool (*draw)(const FormulaScope *scope, Span call, double *share);
    /* Counts work beyond that of reading, in characters' worth. */
    bool (*charge)(const FormulaScope *scope, int work);
    void (*check_degrees)(const FormulaScope *scope, Span call, const Term *angle);
    bool (*fail)(const FormulaScope *scope, Span place, const char *text);
    /* What would do in place of a result that is not finite. */
    const char *(*describe_allowed)(const FormulaScope *scope);
};

/* `rest` starts at a `{`, perhaps after a minus, or at the `[` of an index. It is moved past the
 * bracket that closes it. */
bool formula_take_bracketed(const FormulaScope *scope, Span *rest, Term *term);

/* Comparisons, joined by `not`, `and` and `or`. */
bool formula_read_condition(const FormulaScope *scope, Span text, Term *term);

/* For a scope: a term whose value is looked up under `name` each time that it is wanted. */
Term formula_live_name(const FormulaScope *scope, int name);

/* The node of a term, which a constant is given if need be. */
int formula_root(const FormulaScope *scope, Term *term);

#endif
