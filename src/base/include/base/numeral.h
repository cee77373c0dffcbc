/* Decimal numbers to and from text, in any locale. */
#ifndef MOONPHYS_NUMERAL_H
#define MOONPHYS_NUMERAL_H

#include <base/format.h>

/* Takes a hyphen, a minus sign, or the dash that word processors put for one. */
bool take_minus(Span *rest);

/* Takes a number without a sign, such as 5, .5, 5. or 1e-3. Empty if there is none. */
Span take_numeral(Span *rest);

/* The nearest double to numeral · 10^power_of_ten; infinite if that is too large. */
double numeral_value(Span numeral, int power_of_ten);

/* To six figures, or in full if it is whole. */
const char *numeral_format(Arena *arena, double number);

#endif
