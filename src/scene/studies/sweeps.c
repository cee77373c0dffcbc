/* A [sweep] or a --sweep: its values, and how its runs are shown. */
#include "studies/studies.h"
#include "syntax/syntax.h"

/* Every run reads the scene again, so a long list costs its square. */
enum { MAX_LISTED_VALUES = 20000 };

static bool check_list(Reading *reading, Numbers numbers) {
    const KeyRule *rule = &KEY_RULES[KEY_SWEEP_VALUES];
    int tight_commas = 0;
    const Number *bare = NULL;
    bool has_units = false;
    for (const Number *number = numbers.items; number < numbers.items + numbers.count; number++) {
        if (number->joiner == JOINED_BY_AT) {
            return reading_fail(reading, number->place, "each value is one number, not a vector");
        }
        if (!(fabs(number->value) <= rule->bounds->most)) {
            return fail_for_bounds(reading, rule, number->place);
        }
        tight_commas += number->joiner == JOINED_BY_TIGHT_COMMA;
        has_units |= number->has_unit;
        bare = !number->has_unit && number->value != 0 ? number : bare;
    }
    /* As in 0,5 1,5: the tight commas may then be decimal ones. */
    bool is_parted_one_way = tight_commas == 0 || tight_commas == numbers.count - 1;
    return check_decimal_commas(reading, numbers, AS_PAIR, is_parted_one_way) &&
           (!bare || !has_units ||
            reading_fail(reading, bare->place, "a unit goes on every number or on none")) &&
           (numbers.count <= MAX_LISTED_VALUES ||
            reading_fail(reading, numbers.items[MAX_LISTED_VALUES].place,
                         "too many values: the limit is %d; 'range' and 'count' in a [sweep] "
                         "give more",
                         MAX_LISTED_VALUES));
}

static void read_listed(Fields *fields, SceneSweep *sweep) {
    Reading reading;
    Numbers numbers = {0};
    if (!field_begin(fields, KEY_SWEEP_VALUES, &reading) ||
        !split_numbers(&reading, reading.entry->text, &KEY_RULES[KEY_SWEEP_VALUES], &numbers) ||
        !check_list(&reading, numbers)) {
        return;
    }
    double *listed = ARENA_NEW(&fields->loader->arena, double, numbers.count);
    for (int i = 0; listed && i < numbers.count; i++) {
        listed[i] = numbers.items[i].value;
    }
    sweep->listed = listed;
    sweep->count = numbers.count;
}

SceneSweep read_sweep(Fields *fields) {
    SceneSweep sweep = {.label = field_text(fields, KEY_SWEEP_LABEL),
                        .line = fields->section->line,
                        .show = (SceneShow)field_whole(fields, KEY_SWEEP_SHOW)};
    field_choose(fields, KEY_SWEEP_VALUES, KEY_SWEEP_RANGE);
    field_choose(fields, KEY_SWEEP_VALUES, KEY_SWEEP_COUNT);
    if (field_given(fields, KEY_SWEEP_VALUES)) {
        read_listed(fields, &sweep);
    } else if (field_require(fields, KEY_SWEEP_RANGE, "'values', or 'range' and 'count'") &&
               field_require(fields, KEY_SWEEP_COUNT, "'count', the number of values in 'range'")) {
        Vec2 ends = field_vector(fields, KEY_SWEEP_RANGE);
        sweep.first = ends.x;
        sweep.last = ends.y;
        sweep.count = field_whole(fields, KEY_SWEEP_COUNT);
    }
    return sweep;
}

/* A param may be named alone, as params.NAME, or by its [sweep]. Empty after an error. */
static Span resolve_flag_name(Loader *loader, Span name) {
    Span owner = {name.start, span_find(name, ".")};
    if (owner.end < name.end) {
        Span key = {owner.end + 1, name.end};
        const Section *section = flag_section(loader, owner);
        if (!section || section->kind == KIND_UNKNOWN) {
            return (Span){0};
        }
        if (section->kind != KIND_PARAMS) {
            bool is_known = key_find(section->kind, key) != KEY_UNKNOWN;
            if (!is_known) {
                report_unknown_key(loader, section->kind, key);
            }
            return is_known ? name : (Span){0};
        }
        name = key;
    }
    const Section *sweep = params_entry(loader, name) ? NULL : section_named(loader, name);
    const Entry *vary = sweep && sweep->kind == KIND_SWEEP ? section_entry(sweep, KEY_VARY) : NULL;
    name = vary ? vary->text : name;
    if (!params_entry(loader, name)) {
        params_report_unknown(loader, name);
        return (Span){0};
    }
    return name;
}

SweepFlag split_sweep_flag(Loader *loader, const char *text) {
    SweepFlag flag = {0};
    const Origin *origin = decode_flag(loader, "--sweep", text);
    if (!origin) {
        return flag;
    }
    Span all = {origin->clean, origin->clean + origin->size};
    Span name = {all.start, span_find(all, "=")};
    drop_invisibles(origin, name, true);
    if (name.end == all.end || span_is_empty(span_trim(name))) {
        loader_error(loader, all, "write NAME=V,V..., as in slope=10,20,30 or ball.mass=1,2");
        return flag;
    }
    flag.values = (Entry){.key = KEY_SWEEP_VALUES,
                          .name = span_trim(name),
                          .section = section_of_kind(loader, KIND_SCENE),
                          .from_flag = true};
    entry_set_value(loader, &flag.values, origin, (Span){name.end + 1, all.end});
    flag.name = resolve_flag_name(loader, span_trim(name));
    return flag;
}

void read_flag_values(Loader *loader, SweepFlag *flag, SceneSweep *sweep) {
    Fields fields = {.loader = loader, .section = flag->values.section};
    fields.entries[KEY_SWEEP_VALUES] = &flag->values;
    read_listed(&fields, sweep);
}
