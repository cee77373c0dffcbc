#include "readout.h"

#include "support/rounding.h"
#include <stdlib.h>

enum { LEAST_FIGURES = 100, FIGURES_A_DECADE = 900, LEAST_EXPONENT = -99, NO_NUMBER = 1000000 };

/* Outside these powers of ten a number is written with one. */
enum { LEAST_PLAIN_EXPONENT = -3, MOST_PLAIN_EXPONENT = 4 };

/* Under a half, so that the nearest whole number is always the code. */
#define TOLERANCE 0.45

Drive *readout_create(Arena *arena, bool is_count) {
    return drive_create(arena, (Notation){is_count ? "#count" : "#number", NULL, "$"}, TOLERANCE,
                        false);
}

bool is_readout(const Drive *drive) {
    return drive && drive->notation.attribute[0] == '#';
}

static double code_of(double number) {
    if (!isfinite(number)) {
        return NO_NUMBER;
    }
    int exponent = decimal_exponent(fabs(number));
    double figures = nearest_whole(fabs(number) / power_of_ten(exponent) * LEAST_FIGURES);
    double code = 1 + (exponent - LEAST_EXPONENT) * FIGURES_A_DECADE + figures - LEAST_FIGURES;
    return exponent < LEAST_EXPONENT ? 0 : copysign(code, number);
}

void readout_add(Drive *readout, int frame, double number) {
    drive_add(readout, frame, (const double[]){code_of(number)});
}

int readout_code(Drive *readout, double frame) {
    double code = 0;
    track_sample(readout->tracks, floor(frame), &code);
    return (int)nearest_whole(code);
}

/* `before_point` of the three figures come before it; there may be fewer than none, or more. */
static void add_figures(Text *text, int figures, int before_point, bool is_count) {
    const char digits[] = {(char)('0' + figures / 100), (char)('0' + figures / 10 % 10),
                           (char)('0' + figures % 10)};
    int end = is_count || before_point > 3 ? before_point : 3;
    for (int i = before_point > 0 ? 0 : before_point - 1; i < end; i++) {
        text_add(text, i == before_point ? "." : "");
        text_add_byte(text, (char)(i >= 0 && i < 3 ? digits[i] : '0'));
    }
}

void readout_write_code(const Drive *readout, int code, Text *text) {
    if (code == 0 || code == NO_NUMBER) {
        text_add(text, code == 0 ? "0" : "–");
        return;
    }
    int exponent = (abs(code) - 1) / FIGURES_A_DECADE + LEAST_EXPONENT;
    int figures = (abs(code) - 1) % FIGURES_A_DECADE + LEAST_FIGURES;
    text_add(text, code < 0 ? "−" : "");
    if (exponent >= LEAST_PLAIN_EXPONENT && exponent <= MOST_PLAIN_EXPONENT) {
        add_figures(text, figures, exponent + 1, readout->notation.attribute[1] == 'c');
    } else {
        add_figures(text, figures, 1, false);
        text_add_power_of_ten(text, exponent);
    }
}
