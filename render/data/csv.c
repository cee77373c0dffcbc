#include <data/data.h>
#include <math.h>

/* A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
static const char FORMULA_STARTS[] = "=+-@\t\r";
static const char NEEDS_QUOTES[] = ",\"\r\n";

static void put_text_cell(TextOutput *output, const char *text) {
    const char *quote = strpbrk(text, NEEDS_QUOTES) != NULL ? "\"" : "";
    text_put(output, quote);
    if (strspn(text, FORMULA_STARTS) > 0) {
        text_put(output, "'");
    }
    for (const char *inner = strchr(text, '"'); inner != NULL; inner = strchr(text, '"')) {
        text_put_bytes(output, text, (size_t)(inner - text));
        text_put(output, "\"\"");
        text = inner + 1;
    }
    text_put(output, text);
    text_put(output, quote);
}

static void put_number_cell(TextOutput *output, double number) {
    text_put_number(output, number);
    text_put(output, ",");
}

void csv_write_header(TextOutput *output) {
    text_put(output, "frame,time,body,x,y,angle_rad,vx,vy,omega,asleep\n");
}

static void put_row(TextOutput *output, const Frame *frame, const char *name,
                    const FrameBody *body) {
    put_number_cell(output, frame->index);
    put_number_cell(output, frame->time);
    put_text_cell(output, name);
    text_put(output, ",");
    put_number_cell(output, body->position.x);
    put_number_cell(output, body->position.y);
    put_number_cell(output, body->angle);
    put_number_cell(output, body->velocity.x);
    put_number_cell(output, body->velocity.y);
    put_number_cell(output, body->angular_velocity);
    text_put(output, body->asleep ? "1\n" : "0\n");
}

void csv_write_frame(TextOutput *output, const Cast *cast, const Frame *frame) {
    for (int i = 0; i < frame->present_count; i++) {
        int body = frame->present[i];
        if (cast->bodies[body].type != MP_BODY_STATIC) {
            put_row(output, frame, cast->bodies[body].name, &frame->bodies[body]);
        }
    }
}

void columns_write_header(TextOutput *output, const SceneQuantity *quantities, int count) {
    for (int i = 0; i < count; i++) {
        put_text_cell(output, quantities[i].text);
        text_put(output, i + 1 < count ? "," : "\n");
    }
}

void columns_write_frame(TextOutput *output, const Frame *frame) {
    for (int i = 0; i < frame->column_count; i++) {
        if (!isnan(frame->columns[i])) {
            text_put_number(output, frame->columns[i]);
        } else if (frame->column_count == 1) {
            /* Readers skip a line with nothing on it. */
            text_put(output, "\"\"");
        }
        text_put(output, i + 1 < frame->column_count ? "," : "\n");
    }
}
