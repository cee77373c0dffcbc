#include "album.h"

#include <base/numeral.h>
#include <string.h>

/* A sweep's different values, and its label parted from any unit in brackets at its end. */
typedef struct SweepValues {
    double *values;
    int count;
    const char *label, *unit;
} SweepValues;

static int step_of(const SweepValues *own, double value) {
    int nearest = 0;
    for (int i = 1; i < own->count; i++) {
        nearest = fabs(own->values[i] - value) < fabs(own->values[nearest] - value) ? i : nearest;
    }
    return nearest;
}

static SweepValues read_values(Arena *arena, const Series *series, int index) {
    const SeriesSweep *sweep = &series->sweeps[index];
    SweepValues own = {.label = sweep->label ? sweep->label : sweep->param, .unit = sweep->unit};
    const char *bracket = strrchr(own.label, '(');
    const char *end = own.label + strlen(own.label);
    if (bracket && bracket > own.label && bracket[-1] == ' ' && end[-1] == ')') {
        own.unit = arena_copy(arena, (Span){bracket + 1, end - 1});
        own.label = arena_copy(arena, (Span){own.label, bracket - 1});
    }
    for (int i = 0; i < series->run_count; i++) {
        double value = series->runs[i].values[index];
        if (own.count == 0 || own.values[step_of(&own, value)] != value) {
            ARENA_APPEND(arena, own.values, own.count, value);
        }
    }
    return own;
}

static const char *value_words(Arena *arena, const SweepValues *own, int step) {
    bool is_spaced = *own->unit && strcmp(own->unit, "°") != 0;
    return arena_format(arena, "%s%s%s%s", own->values[step] < 0 ? "−" : "",
                        numeral_format(arena, fabs(own->values[step])), is_spaced ? " " : "",
                        own->unit);
}

static const char *joined(Arena *arena, const char *first, const char *second) {
    return arena_format(arena, "%s%s%s", first, *first && *second ? ", " : "", second);
}

/* The sweeps of one arrangement count like the digits of a number. */
typedef struct Sorter {
    const Series *series;
    const SweepValues *swept;
} Sorter;

static int count_of(Sorter sorter, Arrangement arrangement) {
    int count = 1;
    for (int i = 0; i < sorter.series->sweep_count; i++) {
        count *= sorter.series->sweeps[i].arrangement == arrangement ? sorter.swept[i].count : 1;
    }
    return count;
}

/* Without values, that of the scene as written. */
static int place_of(Sorter sorter, Arrangement arrangement, const double *values) {
    int place = 0;
    for (int i = 0; i < sorter.series->sweep_count; i++) {
        const SeriesSweep *sweep = &sorter.series->sweeps[i];
        if (sweep->arrangement == arrangement) {
            place = place * sorter.swept[i].count +
                    step_of(&sorter.swept[i], values ? values[i] : sweep->written);
        }
    }
    return place;
}

static const char **name_all(Arena *arena, Sorter sorter, Arrangement arrangement) {
    int count = count_of(sorter, arrangement);
    const char **names = ARENA_NEW(arena, const char *, count);
    for (int place = 0; names && place < count; place++) {
        names[place] = "";
        for (int i = sorter.series->sweep_count, rest = place; i-- > 0;) {
            const SweepValues *own = &sorter.swept[i];
            if (sorter.series->sweeps[i].arrangement == arrangement) {
                const char *value = value_words(arena, own, rest % own->count);
                names[place] =
                    joined(arena, arena_format(arena, "%s = %s", own->label, value), names[place]);
                rest /= own->count;
            }
        }
    }
    return names;
}

static Settings make_sliders(Arena *arena, Sorter sorter) {
    Settings settings = {.count = count_of(sorter, ARRANGE_SLIDER),
                         .start = place_of(sorter, ARRANGE_SLIDER, NULL)};
    for (int i = 0; i < sorter.series->sweep_count; i++) {
        const SweepValues *own = &sorter.swept[i];
        Slider slider = {own->label, ARENA_NEW(arena, const char *, own->count), own->count};
        for (int step = 0; slider.values && step < slider.count; step++) {
            slider.values[step] = value_words(arena, own, step);
        }
        if (sorter.series->sweeps[i].arrangement == ARRANGE_SLIDER) {
            ARENA_APPEND(arena, settings.sliders, settings.slider_count, slider);
        }
    }
    return settings;
}

/* Without sliders there is one sheet, of the runs as written. */
static int sheet_of(Sorter sorter, Medium medium, int run) {
    const Series *series = sorter.series;
    int sheet = place_of(sorter, ARRANGE_SLIDER, series->runs[run].values);
    if (medium == MEDIUM_PLAYER) {
        return run < series->run_count ? sheet : SCENE_NONE;
    }
    bool is_as_written = series->extra_count > 0 ? run >= series->run_count
                                                 : sheet == place_of(sorter, ARRANGE_SLIDER, NULL);
    return is_as_written ? 0 : SCENE_NONE;
}

Album album_sort(Arena *arena, const Series *series, Medium medium) {
    SweepValues *swept = ARENA_NEW(arena, SweepValues, series->sweep_count);
    for (int i = 0; swept && i < series->sweep_count; i++) {
        swept[i] = read_values(arena, series, i);
    }
    if (!swept || arena->exhausted) {
        return (Album){0};
    }
    Sorter sorter = {series, swept};
    int run_count = series->run_count + series->extra_count;
    Album album = {series,
                   medium == MEDIUM_PLAYER ? make_sliders(arena, sorter) : (Settings){.count = 1},
                   count_of(sorter, ARRANGE_PANELS),
                   count_of(sorter, ARRANGE_OVERLAY),
                   name_all(arena, sorter, ARRANGE_PANELS),
                   name_all(arena, sorter, ARRANGE_OVERLAY),
                   .steps = ARENA_NEW(arena, int, run_count * series->sweep_count),
                   .sheets_of_runs = ARENA_NEW(arena, int, run_count)};
    album.settings.drawings = ARENA_NEW(arena, const Drawing *, album.settings.count);
    album.members = ARENA_NEW(arena, const SeriesRun *, album_size(&album));
    for (int i = 0; album.members && i < run_count; i++) {
        const double *values = series->runs[i].values;
        int sheet = sheet_of(sorter, medium, i);
        int panel = sheet * album.panel_count + place_of(sorter, ARRANGE_PANELS, values);
        album.sheets_of_runs[i] = sheet;
        for (int k = 0; k < series->sweep_count; k++) {
            album.steps[i * series->sweep_count + k] = step_of(&swept[k], values[k]);
        }
        if (sheet != SCENE_NONE) {
            album.members[panel * album.hue_count + place_of(sorter, ARRANGE_OVERLAY, values)] =
                &series->runs[i];
        }
    }
    return album;
}

const char *album_member_name(Arena *arena, const Album *album, int member) {
    return joined(arena, album->panel_names[member / album->hue_count],
                  album->hue_names[member % album->hue_count]);
}
