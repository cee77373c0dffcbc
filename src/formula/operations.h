/* What operators and functions do, a row each. */
#ifndef MOONPHYS_FORMULA_OPERATIONS_H
#define MOONPHYS_FORMULA_OPERATIONS_H

#include <formula/parse.h>

/* The rows of the operators. Those of the functions follow. */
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
    FIRST_FUNCTION
};

typedef enum Arity { TAKES_ONE = 1, TAKES_TWO = 2, TAKES_MANY } Arity;

typedef enum FunctionRole { PLAIN, TAKES_DEGREES, GIVES_DEGREES, DRAWS_RANDOM } FunctionRole;

typedef struct Operation {
    const char *name; /* of a function */
    Arity arity;      /* likewise */
    FunctionRole role;
    double (*of_one)(double);
    double (*of_two)(double, double); /* further operands are folded in from the left */
    unsigned orders;                  /* instead, of a relation: those in which it holds */
    const char *domain;               /* what a message says when the result is not finite */
} Operation;

extern const Operation OPERATIONS[];
extern const int OPERATION_COUNT;

double operation_of_two(int row, double left, double right);

/* Each leaves the result in `term`. */
void term_apply(const FormulaScope *scope, int row, Term *term);
void term_combine(const FormulaScope *scope, int row, Term *term, Term *right);

#endif
