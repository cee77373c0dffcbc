#include "arrow_styles.h"

/* As a share of the stage's shorter side. */
#define USUAL_LENGTH 0.2

double usual_arrow_length(const Figure *figure) {
    return USUAL_LENGTH * min_of(figure->stage.high.x, figure->stage.high.y);
}

ArrowStyle arrow_style(const Figure *figure, ArrowKind kind) {
    const Paint *hues = figure->palette.hues;
    const ArrowStyle styles[ARROW_KIND_COUNT] = {
        [ARROW_WEIGHT] = {"weight", "W", "N", MEASURE_FORCE, hues[VERMILION], 0},
        [ARROW_NORMAL] = {"normal", "N", "N", MEASURE_FORCE, hues[BLUE], 0},
        [ARROW_FRICTION] = {"friction", "f", "N", MEASURE_FORCE, hues[ORANGE], 0},
        [ARROW_JOINT] = {"joint", "T", "N", MEASURE_FORCE, figure->palette.ink, 0},
        [ARROW_VELOCITY] = {"velocity", "v", "m/s", MEASURE_VELOCITY, hues[GREEN], 0},
        [ARROW_ACCELERATION] = {"acceleration", "a", "m/s²", MEASURE_ACCELERATION, hues[PURPLE], 0},
    };
    ArrowStyle style = styles[kind];
    double peak = survey_usual_peak(figure->survey, style.measure);
    style.scale = peak > 0 ? usual_arrow_length(figure) / peak : 0;
    if (style.measure == MEASURE_FORCE &&
        figure->survey->largest_forces[kind] * style.scale < LEAST_ARROW_LENGTH) {
        style.scale = 0;
    }
    return style;
}
