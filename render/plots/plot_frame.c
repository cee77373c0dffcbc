#include "plot_frame.h"

#include "bars.h"
#include "lettering/legend.h"
#include "lettering/lettering.h"
#include "studies/run_plot.h"
#include <base/format.h>

#define TITLE_SIZE 17.0
#define LEGEND_GAP 4.0
#define SWATCH_WIDTH 8.0

/* Of a bar's place, the share that its name may take. */
#define NAME_SHARE 0.88

/* About what the numbers and title of the y axis take. */
#define Y_AXIS_ROOM 75.0

static const char *name_of(const Figure *figure, int plot, int y) {
    const char *const *labels = figure->scene->plots[plot].labels;
    return labels ? labels[y] : quantities_name(figure, quantities_of_plot(figure, plot), y);
}

/* Hues tell the runs apart. When those are the overlay's, dashes tell the panels. */
CurveLook plot_look(const Figure *sheet, int member, int plot, int y) {
    const Figure *figure = &sheet[member];
    Quantities ys = quantities_of_plot(figure, plot);
    if (album_sheet_size(sheet->album) == 1) {
        return curve_look(figure, ys, y);
    }
    return (CurveLook){figure->hue, y + (figure->is_overlaid ? figure->panel * ys.count : 0)};
}

/* A legend that has taken half of the room ends in an ellipsis. */
static bool has_room(Legend *legend, Box room, bool *is_full) {
    if (!*is_full && legend->pen.y > box_center(room).y) {
        legend_add_entry(legend, "…", 0);
        *is_full = true;
    }
    return !*is_full;
}

static void name_curves(Legend *legend, const Figure *sheet, int plot, int sweep, Box room) {
    const Album *album = sheet->album;
    const ScenePlot *written = &sheet->scene->plots[plot];
    bool has_hues =
        sweep == SCENE_NONE ? album_sheet_size(album) > 1 : run_plot_has_hues(sheet, sweep);
    bool names_ys = written->labels || written->y.count > 1;
    bool has_dashes = sweep == SCENE_NONE ? sheet->is_overlaid : run_plot_has_dashes(sheet, sweep);
    int panels = has_dashes ? album->panel_count : 1;
    bool is_full = false;
    for (int i = 0; (names_ys || panels > 1) && i < panels * written->y.count &&
                    has_room(legend, room, &is_full);
         i++) {
        const char *name = names_ys ? name_of(sheet, plot, i % written->y.count) : "";
        if (panels > 1) {
            name = arena_format(sheet->arena, "%s%s%s", name, names_ys ? ", " : "",
                                album->panel_names[i / written->y.count]);
        }
        CurveLook look = has_hues ? (CurveLook){sheet->palette.ink, i}
                                  : curve_look(sheet, quantities_of_plot(sheet, plot), i);
        curve_dash(legend_add_stroke(legend, name, look.paint, 0), look.repeats);
    }
}

static void name_bars(Legend *legend, const Figure *sheet, int plot, Box room) {
    Quantities ys = quantities_of_plot(sheet, plot);
    bool is_full = false;
    for (int i = 0; i < ys.count && has_room(legend, room, &is_full); i++) {
        legend_add_stroke(legend, name_of(sheet, plot, i), bar_paint(sheet, ys, i), SWATCH_WIDTH);
    }
}

/* The lines that the bars' names take beneath them, or 0 if they are too long for that. Bars of
 * several runs have no colour of their own, so their names must go there. */
static int lines_of_names(const Figure *sheet, int plot, double width) {
    enum { MOST_LINES = 2 };
    int count = sheet->scene->plots[plot].y.count;
    double lines = 1;
    for (int i = 0; i < count; i++) {
        const char *name = name_of(sheet, plot, i);
        double height = words_size(name, TICK_SIZE, width / count).y;
        lines = max_of(lines, height / (LINE_HEIGHT * TICK_SIZE));
        lines = lettering_longest_word(name, TICK_SIZE) > width / count ? MOST_LINES + 1 : lines;
    }
    bool fits = lines <= MOST_LINES || album_sheet_size(sheet->album) > 1;
    return fits ? (int)min_of(lines, MOST_LINES + 1) : 0;
}

static void write_names(const Figure *sheet, int plot, const Axes *axes, Node *parent) {
    int count = sheet->scene->plots[plot].y.count;
    double place = box_size(axes->area).x / count;
    for (int i = 0; i < count; i++) {
        Lettering name = {name_of(sheet, plot, i), TICK_SIZE, NAME_SHARE * place, ALIGN_CENTER,
                          palette_shade(&sheet->palette, SHADE_MUTED)};
        double height = lettering_size(name).y;
        lettering_add(parent, name,
                      (Vec2){axes->area.low.x + place * (i + 0.5),
                             axes->area.high.y + LEGEND_GAP + height / 2});
    }
}

static double draw_title(const Figure *sheet, const char *words, Node *parent, Box room) {
    Lettering title = {words, TITLE_SIZE, box_size(room).x, ALIGN_CENTER, sheet->palette.ink};
    double height = lettering_size(title).y;
    lettering_add(parent, title, (Vec2){box_center(room).x, room.low.y + height / 2});
    return height;
}

Axes plot_frame_draw(const Figure *sheet, int plot, const PlotScale *scale, Node *parent, Box *room,
                     bool grows) {
    const ScenePlot *written = &sheet->scene->plots[plot];
    Box rest = *room;
    rest.low.y += written->title ? draw_title(sheet, written->title, parent, rest) : 0;
    Legend legend = legend_start(sheet, parent, rest);
    Axis x = scale->x;
    int lines = 0;
    if (written->type == SCENE_PLOT_LINE) {
        name_curves(&legend, sheet, plot, scale->sweep, rest);
    } else if (written->type == SCENE_PLOT_BARS) {
        lines = lines_of_names(sheet, plot, NAME_SHARE * (box_size(rest).x - Y_AXIS_ROOM));
        x = (Axis){written->x_axis.label ? written->x_axis.label : "",
                   {0, 1},
                   .is_given = true,
                   .is_exact = true,
                   .is_of_bars = true,
                   .name_lines = lines,
                   .unit = 1};
        if (lines == 0) {
            name_bars(&legend, sheet, plot, rest);
        }
    }
    rest.low.y = max_of(rest.low.y, legend.taken.high.y + LEGEND_GAP);
    room->high.y += grows ? rest.low.y - room->low.y : 0;
    rest.high.y = room->high.y;
    Axes axes = axes_draw(sheet, parent, rest, x, scale->y);
    if (lines > 0) {
        write_names(sheet, plot, &axes, parent);
    }
    return axes;
}
