#include <base/mathematics.h>

/* In the font size of what carries the script. */
#define SCRIPT_SIZE 0.75
#define SUPERSCRIPT_RISE 0.4
#define SUBSCRIPT_RISE (-0.22)

/* Neither lets a line break. */
#define SPACE "\u00a0"
#define THIN_SPACE "\u202f"

typedef enum Role { LETTER, UPRIGHT, OPERATOR, RELATION, FUNCTION, ROOT, FRACTION, WORDS } Role;

typedef struct Command {
    const char *name, *shown;
    Role role;
} Command;

// clang-format off
static const Command COMMANDS[] = {
    {"alpha", "α", LETTER}, {"beta", "β", LETTER}, {"gamma", "γ", LETTER}, {"delta", "δ", LETTER},
    {"epsilon", "ε", LETTER}, {"varepsilon", "ε", LETTER}, {"zeta", "ζ", LETTER},
    {"eta", "η", LETTER}, {"theta", "θ", LETTER}, {"iota", "ι", LETTER}, {"kappa", "κ", LETTER},
    {"lambda", "λ", LETTER}, {"mu", "μ", LETTER}, {"nu", "ν", LETTER}, {"xi", "ξ", LETTER},
    {"pi", "π", LETTER}, {"rho", "ρ", LETTER}, {"sigma", "σ", LETTER}, {"tau", "τ", LETTER},
    {"upsilon", "υ", LETTER}, {"phi", "φ", LETTER}, {"varphi", "φ", LETTER}, {"chi", "χ", LETTER},
    {"psi", "ψ", LETTER}, {"omega", "ω", LETTER}, {"ell", "ℓ", LETTER}, {"Gamma", "Γ", UPRIGHT},
    {"Delta", "Δ", UPRIGHT}, {"Theta", "Θ", UPRIGHT}, {"Lambda", "Λ", UPRIGHT},
    {"Xi", "Ξ", UPRIGHT}, {"Pi", "Π", UPRIGHT}, {"Sigma", "Σ", UPRIGHT}, {"Phi", "Φ", UPRIGHT},
    {"Psi", "Ψ", UPRIGHT}, {"Omega", "Ω", UPRIGHT}, {"infty", "∞", UPRIGHT},
    {"partial", "∂", UPRIGHT}, {"sum", "∑", UPRIGHT}, {"int", "∫", UPRIGHT},
    {"circ", "°", UPRIGHT}, {"perp", "⊥", UPRIGHT}, {"parallel", "∥", UPRIGHT},
    {"ldots", "…", UPRIGHT}, {"times", "×", OPERATOR}, {"cdot", "·", OPERATOR},
    {"pm", "±", OPERATOR}, {"approx", "≈", RELATION}, {"le", "≤", RELATION},
    {"leq", "≤", RELATION}, {"ge", "≥", RELATION}, {"geq", "≥", RELATION}, {"ne", "≠", RELATION},
    {"neq", "≠", RELATION}, {"propto", "∝", RELATION}, {"to", "→", RELATION},
    {"sin", "sin", FUNCTION}, {"cos", "cos", FUNCTION}, {"tan", "tan", FUNCTION},
    {"arcsin", "arcsin", FUNCTION}, {"arccos", "arccos", FUNCTION},
    {"arctan", "arctan", FUNCTION}, {"exp", "exp", FUNCTION}, {"ln", "ln", FUNCTION},
    {"log", "log", FUNCTION}, {"min", "min", FUNCTION}, {"max", "max", FUNCTION},
    {"sqrt", "√", ROOT}, {"frac", "/", FRACTION}, {"text", "", WORDS}, {"mathrm", "", WORDS},
};
// clang-format on

static const Command SIGNS[] = {
    {"+", "+", OPERATOR},         {"-", "−", OPERATOR},    {"−", "−", OPERATOR},
    {"×", "×", OPERATOR},         {"=", "=", RELATION},    {"<", "<", RELATION},
    {">", ">", RELATION},         {"≈", "≈", RELATION},    {"'", "′", UPRIGHT},
    {"\\,", THIN_SPACE, UPRIGHT}, {"\\ ", SPACE, UPRIGHT}, {"\\%", "%", UPRIGHT},
    {"\\{", "{", UPRIGHT},        {"\\}", "}", UPRIGHT},
};

typedef struct Setter {
    Span rest;
    MathWriter *write; /* NULL only checks */
    void *context;
    int nesting;
    bool after_operand;
    bool after_function; /* whose argument, unless it is in brackets, is set off by a thin space */
    const char *problem;
    Span unknown; /* the command that is the problem */
} Setter;

static void put(const Setter *setter, Span characters, MathStyle style) {
    if (setter->write) {
        setter->write(setter->context, characters, style);
    }
}

static void fail(Setter *setter, const char *problem) {
    setter->problem = setter->problem ? setter->problem : problem;
    setter->rest.start = setter->rest.end;
}

static void put_symbol(Setter *setter, Span shown, Role role, MathStyle style) {
    bool is_sign = role == RELATION || role == OPERATOR;
    bool is_spaced = is_sign && setter->after_operand && style.size == 1;
    bool opens = is_one_of(span_peek(shown), "([");
    if (is_spaced) {
        put(setter, span_of(SPACE), style);
    } else if (setter->after_function ? !opens : role == FUNCTION && setter->after_operand) {
        put(setter, span_of(THIN_SPACE), style);
    }
    put(setter, shown, (MathStyle){role == LETTER, style.size, style.rise});
    if (is_spaced || (span_peek(shown) == ',' && is_space(span_peek(setter->rest)))) {
        put(setter, span_of(SPACE), style);
    }
    setter->after_operand = !is_sign && !opens && span_peek(shown) != ',';
    setter->after_function = role == FUNCTION;
}

static void set_item(Setter *setter, MathStyle style);

static void set_items(Setter *setter, MathStyle style) {
    span_skip_space(&setter->rest);
    while (!span_is_empty(setter->rest) && span_peek(setter->rest) != '}') {
        set_item(setter, style);
        span_skip_space(&setter->rest);
    }
}

static void close_group(Setter *setter) {
    if (!span_take(&setter->rest, "}")) {
        fail(setter, "a { is not closed");
    }
}

static void set_argument(Setter *setter, MathStyle style) {
    span_skip_space(&setter->rest);
    if (span_is_empty(setter->rest) || span_peek(setter->rest) == '}') {
        fail(setter, "something must follow _, ^, \\sqrt and \\frac");
    } else {
        setter->after_operand = false;
        set_item(setter, style);
    }
}

/* Whether the next argument is more than one number, or one letter with its scripts. */
static bool needs_brackets(Span rest) {
    span_skip_space(&rest);
    if (!span_take(&rest, "{")) {
        return false;
    }
    if (is_digit(span_peek(rest))) {
        while (is_digit(span_peek(rest)) || span_peek(rest) == '.') {
            rest.start++;
        }
    } else if (span_take(&rest, "\\")) {
        while (is_ascii_letter(span_peek(rest))) {
            rest.start++;
        }
    } else {
        rest.start = span_first_character(rest).end;
    }
    while (span_take(&rest, "_") || span_take(&rest, "^")) {
        rest.start = span_first_character(rest).end;
    }
    return span_peek(rest) != '}';
}

/* Roots and fractions are set in the line, so brackets do the work of their bars. */
static void set_bracketed(Setter *setter, MathStyle style) {
    bool is_bracketed = needs_brackets(setter->rest);
    if (is_bracketed) {
        put_symbol(setter, span_of("("), UPRIGHT, style);
    }
    set_argument(setter, style);
    if (is_bracketed) {
        put_symbol(setter, span_of(")"), UPRIGHT, style);
    }
}

static void set_words(Setter *setter, MathStyle style) {
    if (!span_take(&setter->rest, "{")) {
        fail(setter, "\\text and \\mathrm take their words in braces");
    }
    Span words = {setter->rest.start, span_find(setter->rest, "}")};
    setter->rest.start = words.end;
    put_symbol(setter, words, UPRIGHT, style);
    close_group(setter);
}

static void obey(Setter *setter, const Command *command, MathStyle style) {
    if (command->role == WORDS) {
        set_words(setter, style);
        return;
    }
    if (command->role == FRACTION) {
        set_bracketed(setter, style);
    }
    put_symbol(setter, span_of(command->shown), command->role, style);
    if (command->role == FRACTION || command->role == ROOT) {
        set_bracketed(setter, style);
        /* Or what follows would seem to be under the bar. */
        span_skip_space(&setter->rest);
        char next = span_peek(setter->rest);
        if (is_ascii_letter(next) || is_digit(next) || is_one_of(next, "\\(")) {
            put(setter, span_of(SPACE), style);
        }
    }
}

static void set_command(Setter *setter, MathStyle style) {
    Span name = {setter->rest.start, setter->rest.start};
    while (is_ascii_letter(span_peek(setter->rest))) {
        name.end = ++setter->rest.start;
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        Span rest = name;
        if (span_take(&rest, COMMANDS[i].name) && span_is_empty(rest)) {
            obey(setter, &COMMANDS[i], style);
            return;
        }
    }
    setter->unknown = span_is_empty(name) ? span_first_character(setter->rest) : name;
    fail(setter, "unknown command");
}

static void set_script(Setter *setter, MathStyle style, double rise) {
    bool was_after_function = setter->after_function;
    setter->after_function = false;
    if (span_take(&setter->rest, "\\circ")) {
        put_symbol(setter, span_of("°"), UPRIGHT, style);
    } else {
        set_argument(setter,
                     (MathStyle){false, style.size * SCRIPT_SIZE, style.rise + rise * style.size});
    }
    setter->after_operand = true;
    setter->after_function = was_after_function;
}

static void set_character(Setter *setter, MathStyle style) {
    static const uint32_t ITALICS[][2] = {{'A', 'Z'}, {'a', 'z'}, {0x3b1, 0x3c9}};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (span_take(&setter->rest, SIGNS[i].name)) {
            obey(setter, &SIGNS[i], style);
            return;
        }
    }
    if (span_take(&setter->rest, "\\")) {
        set_command(setter, style);
        return;
    }
    Span character = span_first_character(setter->rest);
    uint32_t code = span_take_character(&setter->rest);
    put_symbol(setter, character, IS_IN_RANGES(code, ITALICS) ? LETTER : UPRIGHT, style);
}

static void set_item(Setter *setter, MathStyle style) {
    if (setter->nesting++ > MATH_MOST_NESTING) {
        fail(setter, "groups and scripts are nested more than 8 deep");
    } else if (span_take(&setter->rest, "{")) {
        set_items(setter, style);
        close_group(setter);
    } else if (span_take(&setter->rest, "_")) {
        set_script(setter, style, SUBSCRIPT_RISE);
    } else if (span_take(&setter->rest, "^")) {
        set_script(setter, style, SUPERSCRIPT_RISE);
    } else {
        set_character(setter, style);
    }
    setter->nesting--;
}

static Setter set_formula(Span formula, MathWriter *write, void *context) {
    Setter setter = {{formula.start + 1, formula.end - 1}, write, .context = context};
    set_items(&setter, PLAIN_STYLE);
    if (!span_is_empty(setter.rest)) {
        fail(&setter, "a } closes nothing");
    }
    return setter;
}

/* Braces may stand for a number, so here they count as digits: ${low}-${high} and 5$, 6$ are
 * prices. */
Span math_at(Span text, const char *at) {
    Span none = {at, at};
    if (span_peek((Span){at, text.end}) != '$') {
        return none;
    }
    Span rest = {at + 1, text.end};
    bool ends_a_price = at > text.start && (is_digit(at[-1]) || at[-1] == '}') &&
                        is_one_of(span_peek(rest), ",.;:/)-");
    const char *close = span_find(rest, "$");
    if (ends_a_price || is_space(span_peek(rest)) || close == rest.start || close == rest.end) {
        return none;
    }
    char next = span_peek((Span){close + 1, text.end});
    return is_space(close[-1]) || is_digit(next) || next == '{' ? none : (Span){at, close + 1};
}

Span math_next(Span text, const char *from) {
    while (from < text.end && span_is_empty(math_at(text, from))) {
        from++;
    }
    return math_at(text, from);
}

void math_set(Span text, Span part, MathWriter *write, void *context) {
    while (!span_is_empty(part)) {
        Span formula = math_at(text, part.start);
        if (span_is_empty(formula)) {
            Span plain = {part.start, span_find((Span){part.start + 1, part.end}, "$")};
            write(context, plain, PLAIN_STYLE);
            part.start = plain.end;
        } else {
            set_formula(formula, write, context);
            part.start = formula.end;
        }
    }
}

static const char *describe_unknown(Arena *arena, Span name) {
    const char *known = "";
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        known = arena_format(arena, "%s \\%s", known, COMMANDS[i].name);
    }
    return arena_format(arena, "unknown command '\\%.*s' in mathematics; the commands are%s",
                        SHOWN(name), known);
}

const char *math_check(Arena *arena, Span text) {
    for (Span formula = math_next(text, text.start); !span_is_empty(formula);
         formula = math_next(text, formula.end)) {
        Setter setter = set_formula(formula, NULL, NULL);
        if (setter.unknown.start) {
            return describe_unknown(arena, setter.unknown);
        }
        if (setter.problem) {
            return arena_format(arena, "in %.*s, %s", SHOWN(formula), setter.problem);
        }
    }
    return NULL;
}
