#include "checks.h"

#include <stdarg.h>
#include <stdio.h>

/* Criterion runs each test in a process of its own, so these start afresh. */
static char current_case[200];
static uint64_t random_state;

void checking(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(current_case, sizeof current_case, format, arguments);
    va_end(arguments);
}

void expect_within(const char *file, int line, const char *what, double got, double lowest,
                   double highest) {
    cr_expect(got >= lowest && got <= highest, "%s:%d: %s is %.9g, outside %.9g to %.9g. %s", file,
              line, what, got, lowest, highest, current_case);
}

void expect_near(const char *file, int line, const char *what, double got, double want,
                 double tolerance) {
    cr_expect(fabs(got - want) <= tolerance, "%s:%d: %s is %.9g, not %.9g within %.3g. %s", file,
              line, what, got, want, tolerance, current_case);
}

void expect_percent(const char *file, int line, const char *what, double got, double want,
                    double percent) {
    expect_near(file, line, what, got, want, fabs(want) * percent / 100);
}

void expect_status(const char *file, int line, const char *what, mp_status got, mp_status want) {
    cr_expect_eq(got, want, "%s:%d: %s gave \"%s\", not \"%s\". %s", file, line, what,
                 mp_status_describe(got), mp_status_describe(want), current_case);
}

void must(const char *file, int line, const char *what, mp_status got) {
    if (got != MP_OK) {
        cr_assert_fail("%s:%d: %s gave \"%s\". %s", file, line, what, mp_status_describe(got),
                       current_case);
    }
}

double worse(double a, double b) {
    return isnan(a) || a > b ? a : b;
}

double distance_between(mp_vec2 a, mp_vec2 b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

mp_vec2 rotated(mp_vec2 vector, double angle) {
    double cosine = cos(angle);
    double sine = sin(angle);
    return (mp_vec2){cosine * vector.x - sine * vector.y, sine * vector.x + cosine * vector.y};
}

void seed_random(uint64_t seed) {
    random_state = seed;
}

/* SplitMix64 (Steele, Lea and Flood). */
double random_between(double low, double high) {
    random_state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random_state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    bits ^= bits >> 31;
    return low + (high - low) * (double)(bits >> 11) * 0x1p-53;
}

int random_below(int count) {
    return (int)random_between(0, count);
}

mp_vec2 random_point(double reach) {
    double x = random_between(-reach, reach);
    return (mp_vec2){x, random_between(-reach, reach)};
}
