/* Applies an operation to terms: at once to constants, and otherwise by growing the tree. */
#ifndef MOONPHYS_FORMULA_TERM_H
#define MOONPHYS_FORMULA_TERM_H

#include <formula/parse.h>

Term term_of_one(const FormulaScope *scope, int row, Term operand);
Term term_of_two(const FormulaScope *scope, int row, Term left, Term right);

#endif
