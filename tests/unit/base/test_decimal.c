#include <base/decimal.h>
#include <criterion/criterion.h>
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { RANDOM_CASES = 100000 };

static void expect_spelling(double number, const char *wanted) {
    char text[DECIMAL_CAPACITY];
    size_t length = decimal_print(number, text);
    cr_expect_str_eq(text, wanted);
    cr_expect_eq(length, strlen(wanted));
}

static int count_digits(const char *text) {
    const char *first = text + strcspn(text, "123456789");
    const char *last = text + strcspn(text, "e") - 1;
    while (*last == '0' || *last == '.') {
        last--;
    }
    return (int)(last - first) + 1 - (memchr(first, '.', (size_t)(last - first)) != NULL);
}

/* The C library is the oracle: the text reads back, and one digit fewer does not. */
static bool is_shortest(double number) {
    char text[DECIMAL_CAPACITY];
    char shorter[2 * DECIMAL_CAPACITY];
    decimal_print(number, text);
    int digits = count_digits(text);
    snprintf(shorter, sizeof shorter, "%.*e", digits > 1 ? digits - 2 : 0, number);
    return strtod(text, NULL) == number && (digits == 1 || strtod(shorter, NULL) != number);
}

static uint64_t next_random(uint64_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return *state;
}

Test(decimal, everyday_numbers_are_plain) {
    expect_spelling(0, "0");
    expect_spelling(4, "4");
    expect_spelling(-9.81, "-9.81");
    expect_spelling(1200, "1200");
    expect_spelling(0.1 + 0.2, "0.30000000000000004");
    expect_spelling(1.0 / 60, "0.016666666666666666");
    expect_spelling(0.00001, "0.00001");
    expect_spelling(9007199254740992.0, "9007199254740992");
}

Test(decimal, extreme_numbers_take_an_exponent) {
    expect_spelling(1.5e-7, "1.5e-7");
    expect_spelling(1e16, "1e16");
    expect_spelling(1e23, "1e23");
    expect_spelling(-DBL_MAX, "-1.7976931348623157e308");
    expect_spelling(-DBL_MIN, "-2.2250738585072014e-308");
    expect_spelling(DBL_TRUE_MIN, "5e-324");
}

Test(decimal, negative_zero_keeps_its_sign_through_a_json_reader) {
    expect_spelling(-0.0, "-0.0");
}

Test(decimal, what_is_not_finite_is_named) {
    expect_spelling(INFINITY, "inf");
    expect_spelling(-INFINITY, "-inf");
    expect_spelling(NAN, "nan");
    expect_spelling(-NAN, "nan");
}

Test(decimal, every_power_of_two_and_its_neighbours_are_shortest) {
    for (int exponent = DBL_MIN_EXP - DBL_MANT_DIG + 1; exponent < DBL_MAX_EXP; exponent++) {
        double power = ldexp(1, exponent);
        cr_assert(is_shortest(power) && is_shortest(nextafter(power, 0)) &&
                      is_shortest(nextafter(power, INFINITY)),
                  "2^%d", exponent);
    }
}

Test(decimal, random_bits_and_random_everyday_numbers_are_shortest) {
    uint64_t state = 1;
    double wrong = 0;
    for (int i = 0; i < RANDOM_CASES; i++) {
        uint64_t bits = next_random(&state);
        double any = 0;
        memcpy(&any, &bits, sizeof any);
        double everyday = ldexp((double)(next_random(&state) >> 11) + 1, -40 - i % 80);
        wrong = isfinite(any) && !is_shortest(any) ? any : wrong;
        wrong = !is_shortest(everyday) ? everyday : wrong;
    }
    cr_assert_eq(wrong, 0, "%.17g", wrong);
}
