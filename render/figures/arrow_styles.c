#include "arrow_styles.h"

/* As a share of the stage's shorter side. */
#define USUAL_LENGTH 0.22

/* The force of an impact is cut off at this many usual lengths. */
#define LONGEST_ARROW 2.0

double usual_arrow_length(const Figure *figure) {
    return USUAL_LENGTH * min_of(figure->stage.high.x, figure->stage.high.y);
}

ArrowStyle arrow_style(const Figure *figure, ArrowKind kind) {
    const Paint *hues = figure->palette.hues;
    const ArrowStyle styles[ARROW_KIND_COUNT] = {
        [ARROW_WEIGHT] = {"weight", "mg", "N", MEASURE_FORCE, hues[VERMILION], 0},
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

typedef struct Reader {
    const ArrowStyle *styles;
    double longest;
    ReadingHandler *handle;
    void *context;
} Reader;

/* The reading's vector comes in the world's units. */
static void hand_over(const Reader *reader, Reading reading) {
    double size = vec_length(reading.vector);
    double length = size * reader->styles[reading.kind].scale;
    if (length >= LEAST_ARROW_LENGTH && isfinite(length)) {
        Vec2 flipped = {reading.vector.x, -reading.vector.y};
        reading.vector = vec_scale(flipped, min_of(length, reader->longest) / size);
        reader->handle(reader->context, reading);
    }
}

void arrows_read(const Figure *figure, const ArrowStyle *styles, const Frame *frame,
                 ReadingHandler *handle, void *context) {
    Reader reader = {styles, LONGEST_ARROW * usual_arrow_length(figure), handle, context};
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        const FrameBody *body = &frame->bodies[index];
        unsigned wanted = figure->scene->bodies[index].looks.arrows;
        if (wanted & SCENE_ARROW_VELOCITY) {
            hand_over(&reader, (Reading){index, ARROW_VELOCITY, 0, body->position, body->velocity});
        }
        if (wanted & SCENE_ARROW_ACCELERATION) {
            hand_over(&reader,
                      (Reading){index, ARROW_ACCELERATION, 0, body->position, body->acceleration});
        }
    }
    for (int i = 0; i < frame->force_count; i++) {
        const FrameForce *force = &frame->forces[i];
        hand_over(&reader, (Reading){force->body, (ArrowKind)force->kind, force->source,
                                     force->point, force->force});
    }
}
