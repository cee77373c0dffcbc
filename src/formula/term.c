/* Applies an operation to terms: at once to constants, and otherwise by growing the tree. */
#include "operations.h"

/* In an exhausted arena the term stays as it is, and is never used. */
static void become_node(const FormulaScope *scope, Term *term, FormulaNode node) {
    FormulaTrees *trees = scope->trees;
    node.next = FORMULA_NONE;
    ARENA_APPEND(scope->arena, trees->nodes, trees->count, node);
    if (!scope->arena->exhausted) {
        term->is_live = true;
        term->node = trees->count - 1;
        term->last_operand = node.first;
    }
}

Term formula_live_name(const FormulaScope *scope, int name) {
    Term term = {0};
    become_node(scope, &term, (FormulaNode){FORMULA_NAME, FORMULA_NONE, .name = name});
    return term;
}

static void put_in_tree(const FormulaScope *scope, Term *term) {
    if (!term->is_live) {
        become_node(scope, term,
                    (FormulaNode){FORMULA_NUMBER, FORMULA_NONE, .number = term->number});
    }
}

void term_apply(const FormulaScope *scope, int row, Term *term) {
    if (term->is_live) {
        become_node(scope, term, (FormulaNode){row, .first = term->node});
    } else {
        term->number = OPERATIONS[row].of_one(term->number);
    }
}

void term_combine(const FormulaScope *scope, int row, Term *term, Term *right) {
    term->has_pi |= right->has_pi;
    term->has_turn |= right->has_turn;
    if (!term->is_live && !right->is_live) {
        term->number = operation_of_two(row, term->number, right->number);
        return;
    }
    /* A run of one operator is one node, so that a long one is not deep. */
    if (!term->is_live || scope->trees->nodes[term->node].kind != row) {
        put_in_tree(scope, term);
        become_node(scope, term, (FormulaNode){row, .first = term->node});
    }
    put_in_tree(scope, right);
    if (!scope->arena->exhausted) {
        scope->trees->nodes[term->last_operand].next = right->node;
        term->last_operand = right->node;
    }
}
