/* The sections and their keys. Whoever includes this defines the macros that it wants:
 *
 *   SECTION(kind, name, pass, builder)   a kind of section, and what builds it in which pass
 *   CHOICES(list, words...)              the words that a key takes
 *   RANGE(bounds, fields...)             the numbers that a key takes
 *   ROW(key, fields...)                  a key, with the fields of its KeyRule
 *
 * Order matters: keys that displace one another are neighbours. */
// clang-format off
#ifndef SECTION
#define SECTION(...)
#endif
#ifndef CHOICES
#define CHOICES(...)
#endif
#ifndef RANGE
#define RANGE(...)
#endif
#ifndef ROW
#define ROW(...)
#endif

#include "keys/settings.h"
#include "keys/bodies.h"
#include "keys/looks.h"
#include "keys/joints.h"
#include "keys/script.h"
#include "keys/figures.h"
#include "keys/studies.h"

#undef SECTION
#undef CHOICES
#undef RANGE
#undef ROW
// clang-format on
