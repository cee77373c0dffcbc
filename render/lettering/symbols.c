#include "symbols.h"

#include "recording/observer.h"
#include <base/format.h>

/* Symbols would be clutter on more bodies than this, and on arrows that are mere stubs. */
#define MOST_LETTERED_BODIES 4
#define LEAST_LETTERED_LENGTH 7.0
#define LOYALTY 1.2

/* It stays with one vector for as long as that lasts, and is then free for another of its kind. */
typedef struct Symbol {
    int body;
    ArrowRole role;
    int number;
    int next_frame; /* the one after its vector was last seen */
    Tag tag;
} Symbol;

Symbols symbols_create(const Figure *figure, Placer *placer) {
    Symbols symbols = {.figure = figure, .placer = placer};
    int body_count = 0;
    for (int i = 0; i < figure->cast->body_count; i++) {
        body_count += figure->scene->bodies[i].looks.arrows != 0;
    }
    arrow_styles_choose(figure, symbols.styles);
    if (figure->is_first && body_count > 0 && body_count <= MOST_LETTERED_BODIES) {
        symbols.group = lettering_add_haloed_group(figure, figure->layers[LAYER_LETTERING]);
    }
    return symbols;
}

/* A component takes the number of its whole, which comes first. */
static int number_of(const Symbols *symbols, Reading reading) {
    int count = 0;
    for (int i = 0; i < symbols->count; i++) {
        const Symbol *other = &symbols->symbols[i];
        if (other->body == reading.body && other->role.kind == reading.role.kind &&
            other->role.component == WHOLE_VECTOR && other->number > 0) {
            if (reading.role.component != WHOLE_VECTOR &&
                other->role.source == reading.role.source) {
                return other->number;
            }
            count++;
        }
    }
    return count + 1;
}

static bool is_one_of_several(const Symbols *symbols, Reading reading) {
    int kind = reading.role.kind;
    const double *second = symbols->figure->survey->bodies[reading.body].second_forces;
    return kind < FORCE_INERTIAL && !role_label(symbols->figure, reading.role) &&
           second[kind] * symbols->styles[kind].scale >= LEAST_ARROW_LENGTH;
}

static const char *name_of(const Symbols *symbols, ArrowRole role, int number) {
    static const char *const AXES[] = {"", "x", "y", "∥", "⊥"};
    static const char *const INERTIALS[] = {
        [OF_ACCELERATING] = "\\text{in}", [CENTRIFUGAL] = "\\text{cf}", [CORIOLIS] = "\\text{Cor}"};
    const Figure *figure = symbols->figure;
    const char *label = role_label(figure, role);
    const char *axis = AXES[role.component];
    if (label) {
        label = figure_words(figure, label);
        return *axis ? arena_format(figure->arena, "%s${}_{%s}$", label, axis) : label;
    }
    const ArrowStyle *style = &symbols->styles[role.kind];
    const char *own = role.kind == FORCE_INERTIAL ? INERTIALS[role.source] : style->subscript;
    const char *digits = number > 0 ? arena_format(figure->arena, "%d", number) : "";
    return *own || *digits || *axis
               ? arena_format(figure->arena, "$%s_{%s%s%s}$", style->letter, own, digits, axis)
               : arena_format(figure->arena, "$%s$", style->letter);
}

static Symbol *add_symbol(Symbols *symbols, Reading reading) {
    const Figure *figure = symbols->figure;
    int number = is_one_of_several(symbols, reading) ? number_of(symbols, reading) : 0;
    Paint paint = role_paint(figure, reading.role, symbols->styles[reading.role.kind].paint);
    Lettering lettering = {name_of(symbols, reading.role, number), figure->label_size, NO_WRAPPING,
                           ALIGN_CENTER, palette_lettering(&figure->palette, paint)};
    Symbol symbol = {reading.body, reading.role, number,
                     .tag = tag_create(figure, symbols->group, lettering, LOYALTY)};
    ARENA_APPEND(figure->arena, symbols->symbols, symbols->count, symbol);
    return figure->arena->exhausted ? NULL : &symbols->symbols[symbols->count - 1];
}

/* The symbol that this vector last had, or an idle one, or a new one, or NULL. */
static Symbol *find_symbol(Symbols *symbols, Reading reading, int frame) {
    Symbol *idle = NULL;
    for (int i = 0; i < symbols->count; i++) {
        Symbol *symbol = &symbols->symbols[i];
        if (symbol->body != reading.body || !roles_are_alike(symbol->role, reading.role)) {
            continue;
        }
        if (symbol->role.source == reading.role.source && symbol->next_frame <= frame) {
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
        symbol->role = reading.role;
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
