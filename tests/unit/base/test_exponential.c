#include <base/exponential.h>
#include <criterion/criterion.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void expect_close(double got, double wanted, double x) {
    cr_assert(fabs(got - wanted) <= 3 * DBL_EPSILON * fabs(wanted), "at %a: %a, not %a", x, got,
              wanted);
}

Test(exponential, agrees_with_the_c_library) {
    for (int i = -70000; i <= 70000; i++) {
        double x = i * 0.010007;
        double small = x * x * x * 1e-8;
        expect_close(exponential(x), exp(x), x);
        expect_close(hyperbolic_tangent(small), tanh(small), small);
        expect_close(natural_logarithm(exp(x)), log(exp(x)), x);
        expect_close(natural_logarithm(exp(small)), log(exp(small)), small);
        expect_close(decimal_logarithm(exp(x)), log10(exp(x)), x);
    }
}

Test(exponential, is_exact_where_the_answer_is_whole) {
    cr_expect(exponential(0) == 1 && natural_logarithm(1) == 0 && hyperbolic_tangent(-1e300) == -1);
    for (int tens = -307; tens <= 308; tens++) {
        char text[16];
        snprintf(text, sizeof text, "1e%d", tens);
        cr_expect_eq(decimal_logarithm(strtod(text, NULL)), tens, "%s", text);
    }
}

Test(exponential, reaches_the_ends_of_the_range) {
    cr_expect(exponential(-1e300) == 0 && isinf(exponential(710)) && isfinite(exponential(709.7)));
    cr_expect(isnan(natural_logarithm(0)) && isnan(decimal_logarithm(-1)));
    expect_close(natural_logarithm(DBL_TRUE_MIN), log(DBL_TRUE_MIN), DBL_TRUE_MIN);
}
