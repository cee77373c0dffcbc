#include "operations.h"

static bool is_decided(int row, double so_far) {
    return (row == OPERATION_AND && so_far == 0) || (row == OPERATION_OR && formula_holds(so_far));
}

double formula_value(const FormulaNode *nodes, int root, FormulaLookup *look_up, void *context) {
    const FormulaNode *node = &nodes[root];
    if (node->kind == FORMULA_NUMBER) {
        return node->number;
    }
    if (node->kind == FORMULA_NAME) {
        return look_up(context, node->name);
    }
    double value = formula_value(nodes, node->first, look_up, context);
    if (OPERATIONS[node->kind].of_one) {
        return OPERATIONS[node->kind].of_one(value);
    }
    for (int operand = nodes[node->first].next;
         operand != FORMULA_NONE && !is_decided(node->kind, value); operand = nodes[operand].next) {
        value =
            operation_of_two(node->kind, value, formula_value(nodes, operand, look_up, context));
    }
    return value;
}
