/* Sorts a series of runs into sheets: one for each setting of the sliders, with a member for each
 * panel and each hue in it. A lone run is an album of one sheet with one member. */
#ifndef MOONPHYS_RENDER_ALBUM_H
#define MOONPHYS_RENDER_ALBUM_H

#include "drawing/drawing.h"
#include "recording/recording.h"

typedef struct Album {
    const Series *series;
    Settings settings; /* a sheet is the drawing of one */
    int panel_count, hue_count;
    const char **panel_names, **hue_names; /* such as "slope = 20"; "" where there is no sweep */
    const SeriesRun **members;             /* by sheet, then panel, then hue */
    int *steps;          /* by run, then sweep: which of the sweep's values it has, or is nearest */
    int *sheets_of_runs; /* SCENE_NONE for one that is on none */
} Album;

/* Of no use if the arena is exhausted. */
Album album_sort(Arena *arena, const Series *series, Medium medium);

static inline int album_sheet_size(const Album *album) {
    return album->panel_count * album->hue_count;
}

static inline int album_size(const Album *album) {
    return album->settings.count * album_sheet_size(album);
}

/* That of a sheet's member, among the others there. */
const char *album_member_name(Arena *arena, const Album *album, int member);

#endif
