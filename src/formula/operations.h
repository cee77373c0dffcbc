/* What operators and functions do, a row each. */
#ifndef MOONPHYS_FORMULA_OPERATIONS_H
#define MOONPHYS_FORMULA_OPERATIONS_H

#include <formula/parse.h>
#include <math.h>

/* The rows of the operators, and of the first functions. */
enum {
    OPERATION_OR,
    OPERATION_AND,
    OPERATION_NOT,
    OPERATION_LESS,
    OPERATION_AT_MOST,
    OPERATION_GREATER,
    OPERATION_AT_LEAST,
    OPERATION_EQUAL,
    OPERATION_UNEQUAL,
    OPERATION_ADD,
    OPERATION_SUBTRACT,
    OPERATION_MULTIPLY,
    OPERATION_DIVIDE,
    OPERATION_REMAINDER,
    OPERATION_NEGATE,
    OPERATION_POWER,
    OPERATION_MIN,
    OPERATION_MAX,
    OPERATION_IF,
    FIRST_FUNCTION = OPERATION_MIN
};

typedef enum Arity { TAKES_ONE = 1, TAKES_TWO = 2, TAKES_THREE = 3, TAKES_MANY } Arity;

typedef enum FunctionRole {
    PLAIN,
    TAKES_DEGREES,
    GIVES_DEGREES,
    DRAWS_RANDOM,
    CLAMPS,
    CHOOSES,
    GOES_OVER_COPIES
} FunctionRole;

typedef struct Operation {
    const char *name; /* of a function */
    Arity arity;      /* likewise */
    FunctionRole role;
    double (*of_one)(double);
    double (*of_two)(double, double); /* further operands are folded in from the left */
    /* Of the result, given the operands with their slopes; NULL where it is flat. */
    double (*slope)(double result, Dual left, Dual right);
    unsigned orders;    /* instead, of a relation: those in which it holds */
    bool jumps;         /* its value may leap while its operands change smoothly */
    const char *domain; /* what a message says when the result is not finite */
} Operation;

extern const Operation OPERATIONS[];
extern const int OPERATION_COUNT;

static inline double finite_or_none(double value) {
    return isfinite(value) ? value : NAN;
}

/* Whatever is not finite is NaN, and only `and` and `or` can make a value of that. */
double operation_of_one(int row, double operand);
double operation_of_two(int row, double left, double right);

/* Whether the rest of a run of `and` or `or` cannot matter. */
static inline bool operation_is_decided(int row, double so_far) {
    return (row == OPERATION_AND && so_far == 0) || (row == OPERATION_OR && formula_holds(so_far));
}

/* Each leaves the result in `term`. */
void term_apply(const FormulaScope *scope, int row, Term *term);
void term_combine(const FormulaScope *scope, int row, Term *term, Term *right);
void term_choose(const FormulaScope *scope, Term *term, Term *if_so, Term *if_not);

#endif
