#include "operations.h"

double formula_value(const FormulaNode *nodes, int root, FormulaLookup *look_up, void *context) {
    const FormulaNode *node = &nodes[root];
    if (node->kind == FORMULA_NUMBER) {
        return node->number;
    }
    if (node->kind == FORMULA_NAME) {
        return finite_or_none(look_up(context, node->name));
    }
    double value = formula_value(nodes, node->first, look_up, context);
    if (OPERATIONS[node->kind].of_one) {
        return operation_of_one(node->kind, value);
    }
    if (node->kind == OPERATION_IF) {
        int if_so = nodes[node->first].next;
        int chosen = formula_holds(value) ? if_so : nodes[if_so].next;
        return isnan(value) ? value : formula_value(nodes, chosen, look_up, context);
    }
    for (int operand = nodes[node->first].next;
         operand != FORMULA_NONE && !operation_is_decided(node->kind, value);
         operand = nodes[operand].next) {
        value =
            operation_of_two(node->kind, value, formula_value(nodes, operand, look_up, context));
    }
    return value;
}

static Dual apply_dual(int row, Dual left, Dual right) {
    const Operation *operation = &OPERATIONS[row];
    double value = operation->of_one ? operation_of_one(row, left.value)
                                     : operation_of_two(row, left.value, right.value);
    bool is_flat = !operation->slope || (left.slope == 0 && right.slope == 0);
    return (Dual){value, is_flat ? 0 : finite_or_none(operation->slope(value, left, right))};
}

Dual formula_dual(const FormulaNode *nodes, int root, FormulaDualLookup *look_up, void *context) {
    const FormulaNode *node = &nodes[root];
    if (node->kind == FORMULA_NUMBER) {
        return (Dual){node->number, 0};
    }
    if (node->kind == FORMULA_NAME) {
        return look_up(context, node->name);
    }
    Dual dual = formula_dual(nodes, node->first, look_up, context);
    if (OPERATIONS[node->kind].of_one) {
        return apply_dual(node->kind, dual, (Dual){0, 0});
    }
    if (node->kind == OPERATION_IF) {
        int if_so = nodes[node->first].next;
        int chosen = formula_holds(dual.value) ? if_so : nodes[if_so].next;
        return isnan(dual.value) ? dual : formula_dual(nodes, chosen, look_up, context);
    }
    for (int operand = nodes[node->first].next;
         operand != FORMULA_NONE && !operation_is_decided(node->kind, dual.value);
         operand = nodes[operand].next) {
        dual = apply_dual(node->kind, dual, formula_dual(nodes, operand, look_up, context));
    }
    return dual;
}
