/* A formula that names something live, as plain data, and its value.
 *
 * Yes and no are 1 and 0. NaN is no value, and stands for all that is not finite: whatever is
 * worked out from it has none, even a comparison or its `not`. */
#ifndef MOONPHYS_FORMULA_TREE_H
#define MOONPHYS_FORMULA_TREE_H

#include <stdbool.h>

/* In place of a node's index. */
#define FORMULA_NONE (-1)

/* The leaves. Any other node is an operation, and its kind is the row of that. */
enum { FORMULA_NUMBER = -1, FORMULA_NAME = -2 };

typedef struct FormulaNode {
    int kind;
    int first, next; /* its first operand, and the operand that follows it in its parent */
    int name;        /* whatever the scope that was asked gave for it */
    double number;
} FormulaNode;

typedef double FormulaLookup(void *context, int name);

double formula_value(const FormulaNode *nodes, int root, FormulaLookup *look_up, void *context);

/* A value, and how fast it changes with some one thing. */
typedef struct Dual {
    double value, slope;
} Dual;

typedef Dual FormulaDualLookup(void *context, int name);

/* The slope is exact. At a corner it is the mean of the two sides', and a leap adds nothing. */
Dual formula_dual(const FormulaNode *nodes, int root, FormulaDualLookup *look_up, void *context);

static inline bool formula_holds(double value) {
    return value < 0 || value > 0;
}

#endif
