#include "term.h"

#include "operations.h"

/* In an exhausted arena the term stays as it is, and is never used. */
static Term as_node(const FormulaScope *scope, Term term, FormulaNode node) {
    FormulaTrees *trees = scope->trees;
    ARENA_APPEND(scope->arena, trees->nodes, trees->count, node);
    if (!scope->arena->exhausted) {
        term.is_live = true;
        term.node = trees->count - 1;
        term.last_operand = node.first;
    }
    return term;
}

Term formula_live_name(const FormulaScope *scope, int name) {
    return as_node(scope, (Term){0},
                   (FormulaNode){FORMULA_NAME, FORMULA_NONE, FORMULA_NONE, name, 0});
}

static Term in_tree(const FormulaScope *scope, Term term) {
    FormulaNode number = {FORMULA_NUMBER, FORMULA_NONE, FORMULA_NONE, .number = term.number};
    return term.is_live ? term : as_node(scope, term, number);
}

static Term under(const FormulaScope *scope, int row, Term first) {
    first = in_tree(scope, first);
    return as_node(scope, first, (FormulaNode){row, first.node, .next = FORMULA_NONE});
}

Term term_of_one(const FormulaScope *scope, int row, Term operand) {
    if (operand.is_live) {
        return under(scope, row, operand);
    }
    operand.number = OPERATIONS[row].of_one(operand.number);
    return operand;
}

Term term_of_two(const FormulaScope *scope, int row, Term left, Term right) {
    left.has_pi |= right.has_pi;
    left.has_turn |= right.has_turn;
    if (!left.is_live && !right.is_live) {
        left.number = operation_of_two(row, left.number, right.number);
        return left;
    }
    /* A run of one operator is one node, so that a long one is not deep. */
    if (!left.is_live || scope->trees->nodes[left.node].kind != row) {
        left = under(scope, row, left);
    }
    right = in_tree(scope, right);
    if (!scope->arena->exhausted) {
        scope->trees->nodes[left.last_operand].next = right.node;
        left.last_operand = right.node;
    }
    return left;
}
