/* Applies an operation to terms: at once to constants, and otherwise by growing the tree. */
#ifndef MOONPHYS_FORMULA_TERM_H
#define MOONPHYS_FORMULA_TERM_H

#include <formula/parse.h>

/* Each leaves the result in `term`. */
void term_apply(const FormulaScope *scope, int row, Term *term);
void term_combine(const FormulaScope *scope, int row, Term *term, Term *right);

#endif
