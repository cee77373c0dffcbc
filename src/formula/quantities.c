#include <formula/quantities.h>

#define AS_RULE(kind, function, of, ...) {__VA_ARGS__, .subject = (of)},

const QuantityRule QUANTITY_RULES[QUANTITY_KINDS] = {QUANTITY_TABLE(AS_RULE)};
