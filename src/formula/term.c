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

int formula_root(const FormulaScope *scope, Term *term) {
    if (!term->is_live) {
        become_node(scope, term,
                    (FormulaNode){FORMULA_NUMBER, FORMULA_NONE, .number = term->number});
    }
    return term->node;
}

void term_apply(const FormulaScope *scope, int row, Term *term) {
    term->jumps |= term->is_live && OPERATIONS[row].jumps;
    if (term->is_live) {
        become_node(scope, term, (FormulaNode){row, .first = term->node});
    } else {
        term->number = operation_of_one(row, term->number);
    }
}

static void add_operand(const FormulaScope *scope, Term *term, Term *operand) {
    term->has_pi |= operand->has_pi;
    term->has_turn |= operand->has_turn;
    term->has_root |= operand->has_root;
    term->jumps |= operand->jumps;
    int node = formula_root(scope, operand);
    if (!scope->arena->exhausted) {
        scope->trees->nodes[term->last_operand].next = node;
        term->last_operand = node;
    }
}

static void become_first_operand(const FormulaScope *scope, int row, Term *term) {
    become_node(scope, term, (FormulaNode){row, .first = formula_root(scope, term)});
    term->jumps |= OPERATIONS[row].jumps;
}

void term_combine(const FormulaScope *scope, int row, Term *term, Term *right) {
    if (!term->is_live && !right->is_live) {
        term->number = operation_of_two(row, term->number, right->number);
        term->has_pi |= right->has_pi;
        term->has_turn |= right->has_turn;
        term->has_root |= right->has_root;
        return;
    }
    /* A run of one operator is one node, so that a long one is not deep. */
    if (!term->is_live || scope->trees->nodes[term->node].kind != row) {
        become_first_operand(scope, row, term);
    }
    add_operand(scope, term, right);
}

void term_choose(const FormulaScope *scope, Term *term, Term *if_so, Term *if_not) {
    if (!term->is_live) {
        *term = formula_holds(term->number) ? *if_so : *if_not;
        return;
    }
    term->has_pi = term->has_turn = term->has_root = false;
    become_first_operand(scope, OPERATION_IF, term);
    add_operand(scope, term, if_so);
    add_operand(scope, term, if_not);
}
