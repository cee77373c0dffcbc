#include <base/span.h>
#include <data/data.h>
#include <math.h>

/* A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
static const char FORMULA_STARTS[] = "=+-@\t\r";
static const char NEEDS_QUOTES[] = ",\"\r\n";

static void put_text_cell(Sink *sink, const char *text) {
    const char *quote = strpbrk(text, NEEDS_QUOTES) != NULL ? "\"" : "";
    sink_put(sink, quote);
    if (strspn(text, FORMULA_STARTS) > 0) {
        sink_put(sink, "'");
    }
    for (const char *inner = strchr(text, '"'); inner != NULL; inner = strchr(text, '"')) {
        sink_put_bytes(sink, text, (size_t)(inner - text));
        sink_put(sink, "\"\"");
        text = inner + 1;
    }
    sink_put(sink, text);
    sink_put(sink, quote);
}

static void begin_cell(CsvRow *row, bool has_content) {
    sink_put(row->sink, row->cell_count++ > 0 ? "," : "");
    row->has_content |= has_content;
}

void csv_add_text(CsvRow *row, const char *text) {
    begin_cell(row, *text != '\0');
    put_text_cell(row->sink, text);
}

void csv_add_number(CsvRow *row, double number) {
    begin_cell(row, !isnan(number));
    if (!isnan(number)) {
        sink_put_number(row->sink, number);
    }
}

void csv_end_row(CsvRow *row) {
    /* Readers skip a line with nothing on it. */
    sink_put(row->sink, row->cell_count == 1 && !row->has_content ? "\"\"\n" : "\n");
    *row = (CsvRow){.sink = row->sink};
}

void csv_write_header(Sink *sink) {
    sink_put(sink, "frame,time,body,x,y,angle_rad,vx,vy,omega,asleep\n");
}

static void put_row(Sink *sink, const Frame *frame, const char *name, const FrameBody *body) {
    const double numbers[] = {body->position.x, body->position.y, body->angle,
                              body->velocity.x, body->velocity.y, body->angular_velocity,
                              body->asleep};
    CsvRow row = {.sink = sink};
    csv_add_number(&row, frame->index);
    csv_add_number(&row, frame->time);
    csv_add_text(&row, name);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        csv_add_number(&row, numbers[i]);
    }
    csv_end_row(&row);
}

void csv_write_frame(Sink *sink, const Cast *cast, const Frame *frame) {
    for (int i = 0; i < frame->present_count; i++) {
        int body = frame->present[i];
        if (cast->bodies[body].type != MP_BODY_STATIC) {
            put_row(sink, frame, cast->bodies[body].name, &frame->bodies[body]);
        }
    }
}
