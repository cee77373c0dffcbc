/* Settles which solve or sweep has each param, once --set and --sweep have had their say. */
#include "sections/sections.h"
#include <string.h>

typedef struct Plan {
    Loader *loader;
    bool is_one_run;  /* whose sweeps are not wanted */
    NameTable varied; /* the section that has each param */
    SceneSolve *solves;
    SceneSweep *sweeps;
    int solve_count, sweep_count;
} Plan;

void field_choose(Fields *fields, Key one, Key other) {
    const Entry *first = fields->entries[one];
    const Entry *second = fields->entries[other];
    if (!first || !second) {
        return;
    }
    int lead = 2 * (first->from_flag - second->from_flag) + field_is_own(fields, one) -
               field_is_own(fields, other);
    if (lead == 0) {
        field_fail(fields, other, "'%s' and '%s' cannot both be given; keep one",
                   KEY_RULES[one].name, KEY_RULES[other].name);
    }
    fields->entries[lead < 0 ? one : other] = NULL;
}

/* NULL after an error. */
static const Entry *read_vary(Plan *plan, Fields *fields) {
    Loader *loader = plan->loader;
    Reading reading;
    if (!field_require(fields, KEY_VARY, "'vary', the name of a param") ||
        !field_begin(fields, KEY_VARY, &reading)) {
        return NULL;
    }
    Span name = reading.entry->text;
    const Entry *param = params_entry(loader, name);
    const Section *rival = name_table_find(&plan->varied, name);
    if (span_has(name, "{.,")) {
        reading_fail(&reading, name,
                     "vary takes the bare name of one param; give it a value under [params], and "
                     "write it in braces where it is used");
    } else if (!param) {
        params_report_unknown(loader, name);
    } else if (rival) {
        reading_fail(&reading, name, "%.*s on line %d varies '%.*s' already; keep one of the two",
                     SHOWN(rival->header), rival->line, SHOWN(name));
    } else {
        name_table_add(&loader->arena, &plan->varied, name, fields->section);
        return param;
    }
    return NULL;
}

static void add_solve(Plan *plan, Fields *fields) {
    Loader *loader = plan->loader;
    const Entry *param = read_vary(plan, fields);
    SceneSolve solve = read_solve(fields, param);
    if (!param || param->from_flag) {
        return;
    }
    if (plan->solve_count == SCENE_MAX_SOLVES) {
        loader_error(loader, fields->section->header, "too many solves: the limit is %d",
                     SCENE_MAX_SOLVES);
        return;
    }
    solve.param = arena_copy(&loader->arena, param->name);
    ARENA_APPEND(&loader->arena, plan->solves, plan->solve_count, solve);
}

static void add_sweep(Plan *plan, SceneSweep sweep, Span name, Span place) {
    Loader *loader = plan->loader;
    const Entry *param = params_entry(loader, name);
    if (param && param->from_flag) {
        return;
    }
    if (plan->sweep_count == SCENE_MAX_SWEEPS) {
        loader_error(loader, place, "too many sweeps: the limit is %d", SCENE_MAX_SWEEPS);
        return;
    }
    sweep.param = arena_copy(&loader->arena, name);
    sweep.written = param ? param->value.numbers[0] : NAN;
    ARENA_APPEND(&loader->arena, plan->sweeps, plan->sweep_count, sweep);
}

static void add_section(Plan *plan, Section *section) {
    Fields fields;
    fields_open(&fields, plan->loader, section);
    if (section->kind == KIND_SOLVE) {
        add_solve(plan, &fields);
        return;
    }
    const Entry *param = read_vary(plan, &fields);
    SceneSweep sweep = read_sweep(&fields);
    if (param) {
        add_sweep(plan, sweep, param->name, section->header);
    }
}

static bool is_named(const char *param, Span name) {
    return strlen(param) == span_length(name) && memcmp(param, name.start, strlen(param)) == 0;
}

/* It ends a solve of its param, and takes the place of a sweep's values. */
static void add_flag(Plan *plan, const char *text) {
    if (plan->is_one_run) {
        /* Decoding a long list for every run would cost its square. */
        text = arena_format(&plan->loader->arena, "%.*s=", (int)strcspn(text, "="), text);
    }
    SweepFlag flag = split_sweep_flag(plan->loader, text);
    int kept = 0;
    for (int i = 0; i < plan->solve_count; i++) {
        plan->solves[kept] = plan->solves[i];
        kept += !is_named(plan->solves[i].param, flag.name);
    }
    plan->solve_count = kept;
    if (plan->is_one_run || span_is_empty(flag.name)) {
        return;
    }
    for (int i = 0; i < plan->sweep_count; i++) {
        if (is_named(plan->sweeps[i].param, flag.name)) {
            read_flag_values(plan->loader, &flag, &plan->sweeps[i]);
            return;
        }
    }
    SceneSweep sweep = {0};
    read_flag_values(plan->loader, &flag, &sweep);
    add_sweep(plan, sweep, flag.name, flag.values.name);
}

static int count_runs(Plan *plan) {
    int runs = 1;
    for (int i = plan->sweep_count - 1; i >= 0; i--) {
        plan->sweeps[i].stride = runs;
        if (plan->sweeps[i].count > SCENE_MAX_RUNS / runs) {
            return loader_error(plan->loader, WHOLE_FILE,
                                "the sweeps make too many runs: the limit is %d, which only "
                                "-f measures and the other tables can hold",
                                SCENE_MAX_RUNS);
        }
        runs *= plan->sweeps[i].count;
    }
    return runs;
}

static void ask_again(Loader *loader, int *quantity) {
    if (*quantity != SCENE_NONE) {
        SceneQuantity copy = loader->description.quantities[*quantity];
        *quantity = loader->description.quantity_count;
        DESCRIBE(loader, quantities, quantity_count, copy);
    }
}

/* A run samples quantities that lie in a row, and the parts of formulas lie between these. */
static SceneRange ask_in_a_row(Plan *plan) {
    int first = plan->loader->description.quantity_count;
    for (int i = 0; i < plan->solve_count; i++) {
        ask_again(plan->loader, &plan->solves[i].value);
        ask_again(plan->loader, &plan->solves[i].equals.formula);
    }
    return (SceneRange){first, plan->loader->description.quantity_count - first};
}

void build_study(Loader *loader, const SceneInput *input) {
    Plan plan = {loader, input->pin_count > 0, .varied.keeps_case = true};
    for (Section *section = loader->sections; section && !loader_has_stopped(loader);
         section = section->next) {
        if (section->kind == KIND_SOLVE || (section->kind == KIND_SWEEP && !plan.is_one_run)) {
            add_section(&plan, section);
        }
    }
    for (size_t i = 0; i < input->sweep_count && !loader_has_stopped(loader); i++) {
        add_flag(&plan, input->sweeps[i]);
    }
    if (loader->errors.count == 0 && !loader_has_stopped(loader)) {
        int run_count = count_runs(&plan);
        loader->description.study =
            (SceneStudy){plan.solves,      plan.sweeps, plan.solve_count,
                         plan.sweep_count, run_count,   ask_in_a_row(&plan)};
    }
}
