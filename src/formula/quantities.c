#include <formula/quantities.h>

#define AS_RULE(kind, function, ...) {__VA_ARGS__},

const QuantityRule QUANTITY_RULES[QUANTITY_KINDS] = {QUANTITY_TABLE(AS_RULE)};
