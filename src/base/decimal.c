/* The digits are chosen as in Raffaello Giulietti's Schubfach method. Its table of powers of ten is
 * replaced by exact arithmetic, which takes only a few limbs for numbers of everyday size. */
#include <base/decimal.h>

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    FRACTION_BITS = 52,
    EXPONENT_BIAS = 1075, /* for a significand that is read as a whole number */
    LIMB_BITS = 32,
    MOST_LIMBS = 28, /* 2^55 · 5^324 has 808 bits, and two more limbs are read past the top */
    FIVES_IN_LIMB = 13,
    MOST_DIGITS = 20,
    /* Where the decimal point may stand, counted from the first digit, without an exponent. */
    LOWEST_PLAIN_POINT = -4,
    HIGHEST_PLAIN_POINT = 16,
};

/* log10(2) and log10(4/3) in fixed point, exact enough for every exponent of a double. */
enum { LOG_SHIFT = 22, LOG_OF_TWO = 1262611, LOG_OF_FOUR_THIRDS = 524031 };

static const uint32_t POWERS_OF_FIVE[FIVES_IN_LIMB + 1] = {
    1,     5,      25,      125,     625,      3125,      15625,
    78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125};

/* A whole number, least limb first, that remembers whether division has dropped anything. */
typedef struct Whole {
    uint32_t limbs[MOST_LIMBS];
    int count;
    bool inexact;
} Whole;

/* digits · 10^exponent */
typedef struct Decimal {
    uint64_t digits;
    int exponent;
} Decimal;

static int at_most(int value, int limit) {
    return value < limit ? value : limit;
}

static void multiply(Whole *whole, uint32_t factor) {
    uint64_t carry = 0;
    for (int i = 0; i < whole->count; i++) {
        carry += (uint64_t)whole->limbs[i] * factor;
        whole->limbs[i] = (uint32_t)carry;
        carry >>= LIMB_BITS;
    }
    if (carry != 0) {
        whole->limbs[whole->count++] = (uint32_t)carry;
    }
}

static void divide(Whole *whole, uint32_t divisor) {
    uint64_t rest = 0;
    for (int i = whole->count - 1; i >= 0; i--) {
        rest = rest << LIMB_BITS | whole->limbs[i];
        whole->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    whole->inexact |= rest != 0;
}

static uint64_t limb_at(const Whole *whole, int index) {
    return index < whole->count ? whole->limbs[index] : 0;
}

/* The 64 bits from `shift` up, made odd if anything below them is lost. */
static uint64_t shift_to_odd(const Whole *whole, int shift) {
    int first = shift / LIMB_BITS;
    int bits = shift % LIMB_BITS;
    bool inexact = whole->inexact || (limb_at(whole, first) & ((UINT64_C(1) << bits) - 1)) != 0;
    for (int i = 0; i < first; i++) {
        inexact |= limb_at(whole, i) != 0;
    }
    uint64_t upper = limb_at(whole, first + 2) << LIMB_BITS | limb_at(whole, first + 1);
    return upper << (LIMB_BITS - bits) | limb_at(whole, first) >> bits | inexact;
}

/* value · 2^twos ÷ 10^tens, rounded to odd, so that it compares with any even number as the exact
 * quotient would. */
static uint64_t scale(uint64_t value, int twos, int tens) {
    Whole whole;
    whole.limbs[0] = (uint32_t)value;
    whole.limbs[1] = (uint32_t)(value >> LIMB_BITS);
    whole.count = 2;
    whole.inexact = false;
    twos -= tens;
    for (int left = twos; left > 0; left -= LIMB_BITS - 1) {
        multiply(&whole, UINT32_C(1) << at_most(left, LIMB_BITS - 1));
    }
    for (int left = -tens; left > 0; left -= FIVES_IN_LIMB) {
        multiply(&whole, POWERS_OF_FIVE[at_most(left, FIVES_IN_LIMB)]);
    }
    for (int left = tens; left > 0; left -= FIVES_IN_LIMB) {
        divide(&whole, POWERS_OF_FIVE[at_most(left, FIVES_IN_LIMB)]);
    }
    return shift_to_odd(&whole, twos < 0 ? -twos : 0);
}

static int floor_of_fixed_point(int value) {
    const int one = 1 << LOG_SHIFT;
    return value / one - (value % one < 0);
}

/* All that lies between the midpoints to a double's two neighbours reads back as that double. The
 * span is scaled to hold at least one whole number and at most one multiple of ten. */
static Decimal shortest(double positive) {
    const uint64_t hidden_bit = UINT64_C(1) << FRACTION_BITS;
    uint64_t bits = 0;
    memcpy(&bits, &positive, sizeof bits);
    int biased = (int)(bits >> FRACTION_BITS);
    uint64_t significand = bits % hidden_bit + (biased > 0 ? hidden_bit : 0);
    int twos = (biased > 0 ? biased : 1) - EXPONENT_BIAS;
    bool nearer_below = significand == hidden_bit && biased > 1;
    int tens = floor_of_fixed_point(twos * LOG_OF_TWO - (nearer_below ? LOG_OF_FOUR_THIRDS : 0));

    /* In quarters. A midpoint belongs to the even significand. */
    uint64_t odd = significand % 2;
    uint64_t lowest = scale(4 * significand - 2 + nearer_below, twos, tens) + odd;
    uint64_t highest = scale(4 * significand + 2, twos, tens) - odd;
    uint64_t round_digits = highest / 4 / 10 * 10;
    if (4 * round_digits >= lowest) {
        return (Decimal){round_digits, tens};
    }
    uint64_t exact = scale(4 * significand, twos, tens);
    uint64_t below = exact / 4;
    uint64_t halfway = 4 * below + 2;
    bool nearer_above = exact > halfway || (exact == halfway && below % 2 == 1);
    bool take_above = 4 * below < lowest || (nearer_above && 4 * (below + 1) <= highest);
    return (Decimal){below + take_above, tens};
}

static char *append(char *end, const char *text, int length) {
    memcpy(end, text, (size_t)length);
    return end + length;
}

static char *append_zeros(char *end, int count) {
    memset(end, '0', (size_t)count);
    return end + count;
}

/* Fills `digits` from its end, and returns where they start. */
static char *spell(uint64_t value, char digits[MOST_DIGITS]) {
    char *start = digits + MOST_DIGITS;
    do {
        *--start = (char)('0' + value % 10);
        value /= 10;
    } while (value != 0);
    return start;
}

static char *append_plain(char *end, const char *digits, int count, int point) {
    if (point <= 0) {
        end = append_zeros(append(end, "0.", 2), -point);
        return append(end, digits, count);
    }
    if (point >= count) {
        return append_zeros(append(end, digits, count), point - count);
    }
    end = append(end, digits, point);
    *end++ = '.';
    return append(end, digits + point, count - point);
}

static char *append_exponent(char *end, int exponent) {
    *end++ = 'e';
    if (exponent < 0) {
        *end++ = '-';
    }
    char buffer[MOST_DIGITS];
    const char *digits = spell((uint64_t)(exponent < 0 ? -exponent : exponent), buffer);
    return append(end, digits, (int)(buffer + MOST_DIGITS - digits));
}

static char *append_positive(char *end, double number) {
    Decimal decimal = shortest(number);
    char buffer[MOST_DIGITS];
    const char *digits = spell(decimal.digits, buffer);
    int count = (int)(buffer + MOST_DIGITS - digits);
    int point = count + decimal.exponent;
    while (count > 1 && digits[count - 1] == '0') {
        count--;
    }
    if (point >= LOWEST_PLAIN_POINT && point <= HIGHEST_PLAIN_POINT) {
        return append_plain(end, digits, count, point);
    }
    return append_exponent(append_plain(end, digits, count, 1), point - 1);
}

size_t decimal_print(double number, char text[DECIMAL_CAPACITY]) {
    char *end = text;
    bool negative = signbit(number) && !isnan(number);
    if (negative) {
        *end++ = '-';
    }
    if (!isfinite(number)) {
        end = append(end, isnan(number) ? "nan" : "inf", 3);
    } else if (number == 0) {
        end = append(end, "0.0", negative ? 3 : 1);
    } else {
        end = append_positive(end, negative ? -number : number);
    }
    *end = '\0';
    return (size_t)(end - text);
}
