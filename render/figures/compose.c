/* Works out what all the runs of a figure share, and has each sheet drawn. */
#include "lettering/compact.h"
#include "lettering/headings.h"
#include "sheet.h"

/* Pixels, for each of a body's x, y and turn. A vertex is then off by at most 1 + √2 times this,
 * which leaves a little of the promised 0.1 and 0.25 for rounding outlines and key times. */
#define FINE_TOLERANCE 0.04
#define SMIL_TOLERANCE 0.09

/* The runs play on the clock of the longest. */
static Drawing start_drawing(Arena *arena, const Album *album, const Palette *palette) {
    const Recording *longest = album->members[0]->recording;
    for (int i = 1; i < album_size(album); i++) {
        const Recording *recording = album->members[i]->recording;
        bool is_longer =
            survey_seconds(recording->world.survey) > survey_seconds(longest->world.survey);
        longest = is_longer ? recording : longest;
    }
    const Survey *survey = longest->world.survey;
    Drawing drawing = {.theme = palette->theme,
                       .paper = palette->paper.usual,
                       .last_frame = survey->frame_count - 1,
                       .fps = survey->scene->fps,
                       .frame_rate = survey->scene->frame_rate,
                       .start_time = longest->start_time,
                       .scratch = ARENA_NEW(arena, Text, 1),
                       .settings = album->settings.slider_count > 0 ? &album->settings : NULL};
    if (drawing.scratch) {
        drawing.scratch->arena = arena;
    }
    return drawing;
}

/* One for each member of the album. */
static Figure *start_figures(Arena *arena, const Album *album, Medium medium) {
    Figure *figures = ARENA_NEW(arena, Figure, album_size(album));
    Drawing *drawings = ARENA_NEW(arena, Drawing, album_size(album));
    Palette palette = palette_choose(&album->members[0]->recording->world.survey->scene->view);
    Drawing common = start_drawing(arena, album, &palette);
    int size = album_sheet_size(album);
    int hue_count = album->hue_count > 1 ? album->hue_count : size;
    for (int i = 0; drawings && i < album_size(album); i++) {
        const Recording *recording = album->members[i]->recording;
        const Survey *survey = recording->seen.survey;
        common.root = i % size == 0 ? node_create(arena, "g") : common.root;
        common.scene = recording->world.survey->scene;
        common.actors = ARENA_NEW(arena, Actor, common.scene->body_count);
        common.name = size > 1 ? album_member_name(arena, album, i % size) : NULL;
        common.beside = (i + 1) % size > 0 ? &drawings[i + 1] : NULL;
        drawings[i] = common;
        figures[i] = (Figure){.arena = arena,
                              .scene = survey->scene,
                              .cast = survey->cast,
                              .survey = survey,
                              .medium = medium,
                              .label_size = LABEL_SIZE,
                              .text_size = TEXT_SIZE,
                              .palette = palette,
                              .coats = ARENA_NEW(arena, Coat, survey->scene->body_count),
                              .drawing = &drawings[i],
                              .album = album,
                              .run = album->members[i],
                              .panel = i % size / album->hue_count,
                              .is_overlaid = album->hue_count > 1,
                              .is_first = i % album->hue_count == 0,
                              .hue = palette_of_run(&palette, i % hue_count, hue_count)};
    }
    return figures;
}

static void share_arrow_scales(const Album *album) {
    ArrowSizes *first = &album->members[0]->recording->seen.survey->arrows;
    for (int i = 1; i < album_size(album); i++) {
        arrow_sizes_merge(first, &album->members[i]->recording->seen.survey->arrows);
    }
    for (int i = 1; i < album_size(album); i++) {
        album->members[i]->recording->seen.survey->arrows = *first;
    }
}

static Framing frame_all(const Figure *figures, int count) {
    Framing all = {EMPTY_BOX, true};
    for (int i = 0; i < count; i++) {
        Framing own = framing_choose(figures->arena, figures[i].survey);
        all = (Framing){box_union(all.shown, own.shown),
                        all.stands_on_ground && own.stands_on_ground};
    }
    return all;
}

/* Sets every heading once in a node that is thrown away, and returns the height of the tallest. */
static double measure_headings(Figure *figures, int count, const Layout *layout, bool of_panels) {
    int size = album_sheet_size(figures->album);
    for (int i = 0; i < count; i++) {
        figures[i].stage = (Box){{0, 0}, layout->stage};
    }
    double height = 0;
    Node *draft = node_create(figures->arena, "g");
    for (int i = 0; draft && i < count; i += of_panels ? figures->album->hue_count : size) {
        Texts texts = {.arena = figures->arena};
        const Figure *sheet = &figures[i - i % size];
        if (of_panels) {
            heading_of_panel(&texts, sheet, &figures[i], draft, layout->stage.x);
        } else {
            heading_of_sheet(&texts, sheet, sheet, draft, box_size(layout->scene).x);
        }
        height = max_of(height, texts.headroom);
    }
    return height;
}

static void draw_album(Album *album, Figure *figures) {
    int count = album_size(album);
    share_arrow_scales(album);
    Framing framing = frame_all(figures, count);
    Layout layout = layout_choose(figures, &framing);
    if (layout.panel_count > 1) {
        layout_make_room(&layout, figures, &framing,
                         measure_headings(figures, count, &layout, false));
    }
    layout.headroom = measure_headings(figures, count, &layout, true);
    View view = view_fit(figures, count, &framing, layout.headroom);
    for (Figure *figure = figures; figure < figures + count; figure++) {
        figure->tolerance =
            (figure->medium == MEDIUM_SMIL ? SMIL_TOLERANCE : FINE_TOLERANCE) / layout.zoom;
        figure->window = figure->stage;
        figure->ever_seen = view.ever_seen;
        figure->drawing->zoom = layout.zoom;
        figure->drawing->scale = view.scale;
        figure->drawing->origin = view.origin;
        figure->drawing->stage_size = layout.stage;
        figure->drawing->has_compact_edition = compact_is_needed(figures, layout.size.x);
    }
    const PlotScale *scales = plot_scales_find(figures, count);
    for (int i = 0; i < album->settings.count && !figures->arena->exhausted; i++) {
        Figure *sheet = figures + i * album_sheet_size(album);
        sheet_draw(sheet, &layout, &view, scales);
        album->settings.drawings[i] = sheet->drawing;
    }
}

RenderStatus series_draw(const Series *series, Medium medium, const Drawing **drawing) {
    Arena *arena = &series->runs->recording->arena;
    Album *album = ARENA_NEW(arena, Album, 1);
    if (album) {
        *album = album_sort(arena, series, medium);
    }
    Figure *figures = arena->exhausted ? NULL : start_figures(arena, album, medium);
    if (!arena->exhausted) {
        draw_album(album, figures);
        *drawing = album->settings.drawings[album->settings.start];
    }
    RenderStatus status = RENDER_DONE;
    for (int i = 0; status == RENDER_DONE && i < series->run_count + series->extra_count; i++) {
        status = recording_status(series->runs[i].recording);
    }
    return status;
}

RenderStatus recording_draw(Recording *recording, Medium medium, const Drawing **drawing) {
    Series alone = {.runs = &(SeriesRun){recording, NULL}, .run_count = 1};
    return series_draw(&alone, medium, drawing);
}
