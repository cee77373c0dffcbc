/* Checks that report the measured and the wanted value, and seeded random numbers. */
#ifndef MOONPHYS_TESTS_CHECKS_H
#define MOONPHYS_TESTS_CHECKS_H

#include <criterion/criterion.h>
#include <math.h>
#include <moonphys/moonphys.h>

#define G 9.81
#define HALF_TURN 3.14159265358979323846
#define DEGREE (HALF_TURN / 180)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#define EXPECT_NEAR(got, want, tolerance)                                                          \
    expect_near(__FILE__, __LINE__, #got, got, want, tolerance)
#define EXPECT_PERCENT(got, want, percent)                                                         \
    expect_percent(__FILE__, __LINE__, #got, got, want, percent)
#define EXPECT_AT_MOST(got, limit) expect_within(__FILE__, __LINE__, #got, got, -INFINITY, limit)
#define EXPECT_AT_LEAST(got, limit) expect_within(__FILE__, __LINE__, #got, got, limit, INFINITY)
#define EXPECT_VECTOR(got, x, y, tolerance)                                                        \
    expect_near(__FILE__, __LINE__, "distance of " #got " from (" #x ", " #y ")",                  \
                distance_between(got, (mp_vec2){x, y}), 0, tolerance)
#define EXPECT_STATUS(call, want) expect_status(__FILE__, __LINE__, #call, call, want)

/* Ends the test unless the call succeeds. */
#define MUST(call) must(__FILE__, __LINE__, #call, call)

/* Says which of a loop's cases the checks from here on are about. */
__attribute__((format(printf, 1, 2))) void checking(const char *format, ...);

/* A NaN fails each of these. */
void expect_within(const char *file, int line, const char *what, double got, double lowest,
                   double highest);
void expect_near(const char *file, int line, const char *what, double got, double want,
                 double tolerance);
void expect_percent(const char *file, int line, const char *what, double got, double want,
                    double percent);
void expect_status(const char *file, int line, const char *what, mp_status got, mp_status want);
void must(const char *file, int line, const char *what, mp_status got);

/* Unlike fmax, it keeps a NaN, so that the check that follows fails. */
double worse(double a, double b);

double distance_between(mp_vec2 a, mp_vec2 b);
mp_vec2 rotated(mp_vec2 vector, double angle);

void seed_random(uint64_t seed);
double random_between(double low, double high);
int random_below(int count);
mp_vec2 random_point(double reach);

#endif
