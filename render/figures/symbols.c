#include "symbols.h"

#include <base/format.h>

/* Symbols would be clutter on more bodies than this, and on arrows that are mere stubs. */
#define MOST_LETTERED_BODIES 4
#define LEAST_LETTERED_LENGTH 14.0
#define LOYALTY 1.2

/* It stays with one vector for as long as that lasts, and is then free for another of its kind. */
typedef struct Symbol {
    int body;
    ArrowKind kind;
    int source;
    int next_frame; /* the one after its vector was last seen */
    Tag tag;
} Symbol;

Symbols symbols_create(const Figure *figure, Placer *placer) {
    Symbols symbols = {.figure = figure, .placer = placer};
    int body_count = 0;
    for (int i = 0; i < figure->cast->body_count; i++) {
        body_count += figure->scene->bodies[i].looks.arrows != 0;
    }
    for (int kind = 0; kind < ARROW_KIND_COUNT; kind++) {
        symbols.styles[kind] = arrow_style(figure, (ArrowKind)kind);
    }
    if (body_count > 0 && body_count <= MOST_LETTERED_BODIES) {
        symbols.group = lettering_add_haloed_group(figure, figure->layers[LAYER_LETTERING]);
    }
    return symbols;
}

static int count_alike(const Symbols *symbols, int body, ArrowKind kind) {
    int count = 0;
    for (int i = 0; i < symbols->count; i++) {
        count += symbols->symbols[i].body == body && symbols->symbols[i].kind == kind;
    }
    return count;
}

static bool may_be_several(ArrowKind kind) {
    return kind == ARROW_NORMAL || kind == ARROW_FRICTION || kind == ARROW_JOINT;
}

static Symbol *add_symbol(Symbols *symbols, Reading reading) {
    const Figure *figure = symbols->figure;
    const ArrowStyle *style = &symbols->styles[reading.kind];
    int number = count_alike(symbols, reading.body, reading.kind) + 1;
    const char *name = may_be_several(reading.kind)
                           ? arena_format(figure->arena, "$%s_{%d}$", style->symbol, number)
                           : arena_format(figure->arena, "$%s$", style->symbol);
    Lettering lettering = {name, figure->label_size, NO_WRAPPING, ALIGN_CENTER,
                           palette_lettering(&figure->palette, style->paint)};
    Symbol symbol = {reading.body, reading.kind,
                     .tag = tag_create(figure, symbols->group, lettering, LOYALTY)};
    ARENA_APPEND(figure->arena, symbols->symbols, symbols->count, symbol);
    return figure->arena->exhausted ? NULL : &symbols->symbols[symbols->count - 1];
}

/* The symbol that this vector last had, or an idle one, or a new one, or NULL. */
static Symbol *find_symbol(Symbols *symbols, Reading reading, int frame) {
    Symbol *idle = NULL;
    for (int i = 0; i < symbols->count; i++) {
        Symbol *symbol = &symbols->symbols[i];
        if (symbol->body != reading.body || symbol->kind != reading.kind) {
            continue;
        }
        if (symbol->source == reading.source && symbol->next_frame <= frame) {
            return symbol;
        }
        idle = !idle && symbol->next_frame < frame ? symbol : idle;
    }
    return idle ? idle : add_symbol(symbols, reading);
}

static void letter(void *context, Reading reading) {
    Symbols *symbols = context;
    int frame = symbols->placer->frame->index;
    double length = vec_length(reading.vector);
    Symbol *symbol = length >= LEAST_LETTERED_LENGTH ? find_symbol(symbols, reading, frame) : NULL;
    if (symbol) {
        symbol->source = reading.source;
        symbol->next_frame = frame + 1;
        Vec2 tip = vec_add(to_stage(symbols->figure, reading.point), reading.vector);
        placer_put_beside(symbols->placer, &symbol->tag, box_of_disc(tip, 0),
                          vec_scale(reading.vector, 1 / length));
    }
}

void symbols_add_frame(Symbols *symbols, const Frame *frame) {
    if (symbols->group) {
        arrows_read(symbols->figure, symbols->styles, frame, letter, symbols);
    }
}

void symbols_finish(Symbols *symbols) {
    for (int i = 0; i < symbols->count; i++) {
        const Symbol *symbol = &symbols->symbols[i];
        if (count_alike(symbols, symbol->body, symbol->kind) == 1) {
            Node *text = symbol->tag.node;
            text->last_child = text->first_child;
            text->first_child->next = NULL;
        }
    }
}
