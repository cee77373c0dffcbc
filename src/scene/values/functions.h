/* The functions that arithmetic may call. */
#ifndef MOONPHYS_SCENE_FUNCTIONS_H
#define MOONPHYS_SCENE_FUNCTIONS_H

#include "values/reading.h"

typedef enum Arity {
    TAKES_ONE = 1,
    TAKES_TWO = 2,
    TAKES_MANY /* two or more, folded from the left */
} Arity;

typedef enum FunctionRole { PLAIN, TAKES_DEGREES, GIVES_DEGREES, DRAWS_RANDOM } FunctionRole;

typedef struct Function {
    const char *name;
    Arity arity;
    FunctionRole role;
    double (*of_one)(double);
    double (*of_two)(double, double);
    const char *domain; /* what a message says when the result is not finite */
} Function;

/* NULL after an error. */
const Function *function_find(Reading *reading, Span name);

/* The reading's next random number, at least 0 and below 1. */
double draw_random(Reading *reading);

#endif
