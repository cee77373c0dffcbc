#include <base/width.h>
#include <criterion/criterion.h>

Test(width, is_across_the_narrowest_direction) {
    const Vec2 triangle[] = {{0, 0}, {4, 0}, {0, 3}};
    cr_expect_float_eq(convex_width(triangle, 3, 0), 3.0 * 4 / 5, 1e-15);
    cr_expect_eq(convex_width(triangle, 2, 0.25), 0.5);
    cr_expect_eq(convex_width(triangle, 1, 2), 4);
}
