#include "album.h"

#include <base/numeral.h>
#include <string.h>

/* A sweep's different values, and its label parted from any unit in brackets at its end. */
typedef struct Scale {
    double *values;
    int count;
    const char *label, *unit;
} Scale;

static int step_of(const Scale *scale, double value) {
    int nearest = 0;
    for (int i = 1; i < scale->count; i++) {
        nearest =
            fabs(scale->values[i] - value) < fabs(scale->values[nearest] - value) ? i : nearest;
    }
    return nearest;
}

static Scale read_scale(Arena *arena, const Series *series, int index) {
    const SeriesSweep *sweep = &series->sweeps[index];
    Scale scale = {.label = sweep->label ? sweep->label : sweep->param, .unit = sweep->unit};
    const char *bracket = strrchr(scale.label, '(');
    const char *end = scale.label + strlen(scale.label);
    if (bracket && bracket > scale.label && bracket[-1] == ' ' && end[-1] == ')') {
        scale.unit = arena_copy(arena, (Span){bracket + 1, end - 1});
        scale.label = arena_copy(arena, (Span){scale.label, bracket - 1});
    }
    for (int i = 0; i < series->run_count; i++) {
        double value = series->runs[i].values[index];
        if (scale.count == 0 || scale.values[step_of(&scale, value)] != value) {
            ARENA_APPEND(arena, scale.values, scale.count, value);
        }
    }
    return scale;
}

static const char *value_words(Arena *arena, const Scale *scale, int step) {
    bool is_spaced = *scale->unit && strcmp(scale->unit, "°") != 0;
    return arena_format(arena, "%s%s%s%s", scale->values[step] < 0 ? "−" : "",
                        numeral_format(arena, fabs(scale->values[step])), is_spaced ? " " : "",
                        scale->unit);
}

static const char *joined(Arena *arena, const char *first, const char *second) {
    return arena_format(arena, "%s%s%s", first, *first && *second ? ", " : "", second);
}

/* The sweeps of one arrangement count like the digits of a number. */
typedef struct Sorter {
    const Series *series;
    const Scale *scales;
} Sorter;

static int count_of(Sorter sorter, Arrangement arrangement) {
    int count = 1;
    for (int i = 0; i < sorter.series->sweep_count; i++) {
        count *= sorter.series->sweeps[i].arrangement == arrangement ? sorter.scales[i].count : 1;
    }
    return count;
}

/* Without values, that of the scene as written. */
static int place_of(Sorter sorter, Arrangement arrangement, const double *values) {
    int place = 0;
    for (int i = 0; i < sorter.series->sweep_count; i++) {
        const SeriesSweep *sweep = &sorter.series->sweeps[i];
        if (sweep->arrangement == arrangement) {
            place = place * sorter.scales[i].count +
                    step_of(&sorter.scales[i], values ? values[i] : sweep->written);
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
            const Scale *scale = &sorter.scales[i];
            if (sorter.series->sweeps[i].arrangement == arrangement) {
                const char *value = value_words(arena, scale, rest % scale->count);
                names[place] = joined(arena, arena_format(arena, "%s = %s", scale->label, value),
                                      names[place]);
                rest /= scale->count;
            }
        }
    }
    return names;
}

static Settings make_sliders(Arena *arena, Sorter sorter) {
    Settings settings = {.count = count_of(sorter, ARRANGE_SLIDER),
                         .start = place_of(sorter, ARRANGE_SLIDER, NULL)};
    for (int i = 0; i < sorter.series->sweep_count; i++) {
        const Scale *scale = &sorter.scales[i];
        Slider slider = {scale->label, ARENA_NEW(arena, const char *, scale->count), scale->count};
        for (int step = 0; slider.values && step < slider.count; step++) {
            slider.values[step] = value_words(arena, scale, step);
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
    Scale *scales = ARENA_NEW(arena, Scale, series->sweep_count);
    for (int i = 0; scales && i < series->sweep_count; i++) {
        scales[i] = read_scale(arena, series, i);
    }
    if (!scales || arena->exhausted) {
        return (Album){0};
    }
    Sorter sorter = {series, scales};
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
            album.steps[i * series->sweep_count + k] = step_of(&scales[k], values[k]);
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
