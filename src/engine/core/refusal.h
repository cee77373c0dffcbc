/* Checks of arguments. One that fails leaves its reason in the world, and is false:
 *
 *     if (!(NEED_FINITE(world, angle) && NEED_AT_LEAST_0(world, def->mass))) {
 *         return MP_ERROR_ARGUMENT;
 *     }
 *
 * The argument is reported as it is spelt there, so it bears the name that the header gives it. */
#ifndef MOONPHYS_REFUSAL_H
#define MOONPHYS_REFUSAL_H

#include <base/vector.h>

/* Always false. The texts are static, and `world` may be NULL. */
bool refuse(const mp_world *world, const char *argument, const char *reason);

/* Says which element of an array the last refusal was of. */
void refuse_element(const mp_world *world, size_t index);

#define NEED(world, argument, condition, reason) ((condition) || refuse(world, #argument, reason))
#define NEED_POINTER(world, argument) NEED(world, argument, (argument) != NULL, "must not be NULL")
#define NEED_FINITE(world, argument) NEED(world, argument, isfinite(argument), "must be finite")
#define NEED_VECTOR(world, argument)                                                               \
    NEED(world, argument, vec_is_finite(argument), "must be finite")
#define NEED_AT_LEAST_0(world, argument)                                                           \
    NEED(world, argument, is_finite_and_at_least(argument, 0), "must be finite and at least 0")
#define NEED_ABOVE_0(world, argument)                                                              \
    NEED(world, argument, is_finite_and_at_least(argument, DBL_MIN), "must be finite and above 0")

/* Of a definition, which `def_read` could not read. */
#define NEED_DEFINITION(world, argument, is_read)                                                  \
    (NEED_POINTER(world, argument) &&                                                              \
     NEED(world, argument, is_read, "must be filled by its init call"))

/* Of a struct to be filled in, whose argument `size` must reach `least`. */
#define NEED_OUTPUT(world, argument, size, least)                                                  \
    (NEED_POINTER(world, argument) &&                                                              \
     NEED(world, size, (size) >= (least), "must be the size of the struct"))

/* Of an array to be filled in, and the `count` that goes with it. */
#define NEED_LISTING(world, argument, listing, least, count)                                       \
    (NEED_POINTER(world, count) &&                                                                 \
     NEED(world, argument, listing_is_valid(listing, least),                                       \
          "must not be NULL, and must come with the size of an element, unless capacity is 0"))

#endif
