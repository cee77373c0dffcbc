/* Refuses flags that contradict each other, and reads the values that need no scene. */
#include "options.h"

#include <math.h>
#include <scene/load.h>

enum { LONGEST_SHARD = 32 };

static Status check_files(const Options *options) {
    if (options->scenes.count == 0) {
        return REFUSE("no scene was given\n"
                      "Usage: " PROGRAM_NAME " [options] SCENE.ini...\n"
                      "--help lists the options, and --example list names scenes to start from.");
    }
    int readers = options->compare != NULL && is_standard_stream(options->compare);
    for (size_t i = 0; i < options->scenes.count; i++) {
        readers += is_standard_stream(options->scenes.items[i]);
    }
    return readers > 1 ? REFUSE("standard input (\"-\") can be read only once") : STATUS_DONE;
}

static Status choose_format(Options *options) {
    const char *extension = options->output != NULL ? extension_of(options->output) : NULL;
    const char *usual = options->columns.count > 0 ? "csv" : "html";
    const char *name = options->format_name != NULL ? options->format_name : extension;
    options->format = format_named(name != NULL ? name : usual);
    if (options->format != NULL) {
        return STATUS_DONE;
    }
    if (options->format_name != NULL) {
        return REFUSE("unknown format \"%s\"; write " FORMAT_NAMES, name);
    }
    return REFUSE("the extension of %s names no format; use " FORMAT_NAMES ", or add --format",
                  options->output);
}

static Status check_format(const Options *options) {
    const Format *format = options->format;
    if (options->columns.count > 0 && format->kind != FORMAT_CSV) {
        return REFUSE("--columns writes csv, not %s", format->name);
    }
    if (options->at != NULL && !format->can_be_still) {
        return REFUSE(
            "--at gives one moment, which %s cannot show; use --format svg, png, pdf, jsonl, "
            "csv or hash",
            format->name);
    }
    if (options->scenes.count > 1 && format->kind != FORMAT_HTML) {
        return REFUSE("only html holds several scenes; for %s, run each by itself", format->name);
    }
    return STATUS_DONE;
}

/* --compare may be told what table its file holds, by the flags that made that. */
static Status check_report(Options *options) {
    const char *flag = options->compare != NULL ? "--compare"
                       : options->check         ? "--check"
                                                : "--converge";
    bool names_a_table = options->format_name != NULL || options->columns.count > 0;
    Status status =
        names_a_table && options->compare != NULL ? choose_format(options) : STATUS_DONE;
    if (status != STATUS_DONE) {
        return status;
    }
    if (options->output != NULL ||
        (names_a_table && (options->format == NULL || !options->format->is_table))) {
        return REFUSE("%s writes only a report, to standard output; leave out -o, --format and "
                      "--columns",
                      flag);
    }
    if ((options->check || options->converge) && options->at != NULL) {
        return REFUSE("%s takes no --at: each [expect] has its own `at`",
                      options->check ? "--check" : "--converge");
    }
    if (options->compare != NULL && options->scenes.count > 1) {
        return REFUSE("--compare takes one scene, not %zu", options->scenes.count);
    }
    const char *tolerance = options->tolerance_text;
    if (tolerance != NULL &&
        (!scene_read_number(tolerance, &options->tolerance) || options->tolerance < 0)) {
        return REFUSE("--tolerance must be a number, 0 or more, such as 1e-6; not \"%s\"",
                      tolerance);
    }
    return names_a_table ? check_format(options) : STATUS_DONE;
}

static bool read_count(const char *text, int most, int *count) {
    double number = 0;
    bool is_count = scene_read_number(text, &number) && number >= 1 && number <= most &&
                    number == floor(number);
    *count = is_count ? (int)number : 0;
    return is_count;
}

static bool read_shard(Options *options) {
    const char *text = options->shard_text;
    const char *slash = strchr(text, '/');
    char part[LONGEST_SHARD] = "";
    if (slash == NULL || slash - text >= LONGEST_SHARD) {
        return false;
    }
    memcpy(part, text, (size_t)(slash - text));
    return read_count(slash + 1, SCENE_MAX_RUNS, &options->shard_count) &&
           read_count(part, options->shard_count, &options->shard);
}

static Status check_sharing(Options *options) {
    options->shard = options->shard_count = 1;
    if (options->jobs_text != NULL && !read_count(options->jobs_text, MOST_JOBS, &options->jobs)) {
        return REFUSE("--jobs must be a whole number from 1 to %d; not \"%s\"", MOST_JOBS,
                      options->jobs_text);
    }
    if (options->shard_text == NULL) {
        return STATUS_DONE;
    }
    if (!read_shard(options)) {
        return REFUSE(
            "--shard takes K/N, as in 2/8, with K from 1 to N and N at most %d; not \"%s\"",
            SCENE_MAX_RUNS, options->shard_text);
    }
    return is_report(options) || options->format->kind != FORMAT_MEASURES
               ? REFUSE("--shard shares out the rows of -f measures, and of nothing else")
               : STATUS_DONE;
}

Status options_check(Options *options) {
    if (options->example != NULL) {
        return options->scenes.count == 0 && options->settings.count == 0 &&
                       options->format_name == NULL && options->sweeps.count == 0 &&
                       !is_report(options)
                   ? STATUS_DONE
                   : REFUSE("--example only prints a scene. To run it, pipe it in: " PROGRAM_NAME
                            " --example %s | " PROGRAM_NAME " -",
                            options->example);
    }
    if (options->frames != NULL && options->duration != NULL) {
        return REFUSE("give --frames or --duration, not both");
    }
    if (options->tolerance_text != NULL && options->compare == NULL) {
        return REFUSE("--tolerance is for --compare; an [expect] has its own `tolerance`");
    }
    Status status = check_files(options);
    if (status != STATUS_DONE) {
        return status;
    }
    if (is_report(options)) {
        status = check_report(options);
    } else {
        status = choose_format(options);
        status = status == STATUS_DONE ? check_format(options) : status;
    }
    return status == STATUS_DONE ? check_sharing(options) : status;
}
