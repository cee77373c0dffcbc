/* Prints numbers with the fewest digits that read back to the same bits, in any locale. */
#ifndef MOONPHYS_DECIMAL_H
#define MOONPHYS_DECIMAL_H

#include <stddef.h>

/* Room for any number and its terminator. */
#define DECIMAL_CAPACITY 32

/* Writes "4", "-0.25", "1.5e-7", "inf" or "nan", terminated, and returns the length. Negative zero
 * is "-0.0", because readers of JSON take "-0" for an integer and lose the sign. */
size_t decimal_print(double number, char text[DECIMAL_CAPACITY]);

#endif
