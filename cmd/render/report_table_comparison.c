/* --compare with a csv file: writes the table that its header names, straight into a comparison. */
#include "compare/table_comparison.h"
#include "results.h"

#include <base/format.h>

static bool is_headed(const TableComparison *table, const char *name) {
    for (int i = 0; i < table->column_count; i++) {
        if (strcmp(table->names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_swept(const SceneStudy *study, const char *name) {
    for (int i = 0; i < study->sweep_count; i++) {
        if (strcmp(study->sweeps[i].param, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether all its columns are params and measures, as neither `time` nor ball.y is. */
static bool is_of_runs(const TableComparison *table, const SceneStudy *study) {
    for (int i = 0; i < table->column_count; i++) {
        const char *name = table->names[i];
        if ((strpbrk(name, ".{") != NULL || strcmp(name, "time") == 0) && !is_swept(study, name)) {
            return false;
        }
    }
    return true;
}

static const char *format_of(const TableComparison *table, const SceneStudy *study) {
    if (is_headed(table, "event") && is_headed(table, "a") && is_headed(table, "time")) {
        return "contacts";
    }
    return is_of_runs(table, study) ? "measures" : "csv";
}

/* NULL if there is no memory. Columns of swept params come by themselves. */
static char *list_columns(Arena *arena, const TableComparison *table, const SceneStudy *study) {
    char *list = ARENA_NEW(arena, char, 1);
    size_t length = 0;
    for (int i = 0; i < table->column_count; i++) {
        const char *name = table->names[i];
        if (!is_swept(study, name) &&
            ARENA_RESERVE(arena, list, length + strlen(name) + sizeof ",")) {
            length += (size_t)sprintf(list + length, "%s%s", length > 0 ? "," : "", name);
        }
    }
    return arena->exhausted ? NULL : list;
}

/* Fills in the flags that would have made the table, unless they were given. */
static Status choose_table(Job *job, Options *options, TableComparison *table, const char *name) {
    const SceneStudy *study = &job->scene->study;
    options->is_as_written = study->sweep_count > 0 && !is_headed(table, study->sweeps->param);
    if (options->format != NULL) {
        return STATUS_DONE;
    }
    options->format = format_named(format_of(table, study));
    if (options->format->kind != FORMAT_CSV ||
        (is_headed(table, "frame") && is_headed(table, "body"))) {
        return STATUS_DONE;
    }
    options->column_list = list_columns(&table->arena, table, study);
    return options->column_list != NULL ? job_read_columns(job, name) : complain_of_memory();
}

Status report_table_comparison(const Job *written, FILE *earlier, const char *name,
                               Output *output) {
    Options options = *written->options;
    Job job = *written;
    job.options = &options;
    TableComparison table = {.told = {.earlier.file = earlier, .tolerance = options.tolerance}};
    Output ours = {.taker = table_comparison_write, .taker_context = &table};
    Status status = STATUS_DONE;
    if (table_comparison_start(&table) == FOUND_SAME) {
        status = choose_table(&job, &options, &table, name);
        status = status == STATUS_DONE ? write_data(&job, &ours) : status;
    }
    if (table.finding != FOUND_SAME ||
        ((status == STATUS_DONE || ours.is_whole) && table_comparison_end(&table) != FOUND_SAME)) {
        status = tell_finding(&table.told, table.finding, name, output);
    } else if (status == STATUS_DONE && !options.quiet) {
        output_print(output, "ok   %s: %d %s; the largest difference is %.3g\n", name,
                     table.row_count, table.row_count == 1 ? "row matches" : "rows match",
                     table.told.largest_difference);
    }
    table_comparison_free(&table);
    return status;
}
