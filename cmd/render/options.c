#include "options.h"

#include <getopt.h>
#include <scene/load.h>
#include <stdlib.h>

const char HELP[] =
    "Usage: " PROGRAM_NAME " [options] SCENE.ini...\n"
    "\n"
    "Runs a scene and writes its replay. \"-\" is standard input, and several scenes\n"
    "make one html gallery.\n"
    "\n"
    "Output:\n"
    "  -o, --output FILE     instead of standard output; the extension picks the\n"
    "                        format; the file is replaced whole or not at all\n"
    "  -f, --format FORMAT   html (default), svg, jsonl, csv, hash;\n"
    "                        png (needs librsvg); gif, mp4 (and ffmpeg)\n"
    "  --at TIME|end         that one moment: a still, or one snapshot of data\n"
    "  --columns Q,Q...      csv of these quantities, a row a frame: time,ball.y\n"
    "\n"
    "Changing the scene:\n"
    "  --duration S          run for this many seconds\n"
    "  --frames N            or for this many frames\n"
    "  --fps N               frames a second; it never changes the motion\n"
    "  --set NAME.KEY=VALUE  override a key: ball.velocity=3,0; repeatable\n"
    "\n"
    "Testing:\n"
    "  --check               write no replay; run, and report each [expect]\n"
    "  --compare FILE        report the first difference from an earlier jsonl output\n"
    "  --tolerance T         the difference that --compare allows in a number (0)\n"
    "\n"
    "Other:\n"
    "  --example NAME        print a built-in scene; \"list\" names them\n"
    "  --stats               bodies, rate, time per stage and bytes, on standard error\n"
    "  -q, --quiet           no warnings or progress bar; report only what failed\n"
    "  -h, --help            print this\n"
    "  --version             print the version\n"
    "\n"
    "Exit status: 0 done; 1 an expectation or comparison failed; 2 bad usage or a\n"
    "bad scene; 3 the run or the output failed.\n"
    "\n"
    "To start:\n"
    "  " PROGRAM_NAME " --example pyramid > pyramid.ini\n"
    "  " PROGRAM_NAME " pyramid.ini -o pyramid.html\n";

/* getopt's codes for what has no letter. */
enum {
    OPERAND = 1,
    FLAG_AT = 256,
    FLAG_CHECK,
    FLAG_COLUMNS,
    FLAG_COMPARE,
    FLAG_DURATION,
    FLAG_EXAMPLE,
    FLAG_FPS,
    FLAG_FRAMES,
    FLAG_SET,
    FLAG_STATS,
    FLAG_TOLERANCE,
    FLAG_VERSION
};

/* The "-" lets flags follow scenes even under POSIXLY_CORRECT. The ":" leaves errors to us. */
static const char LETTERS[] = "-:o:f:qh";

static const struct option FLAGS[] = {
    {"at", required_argument, NULL, FLAG_AT},
    {"check", no_argument, NULL, FLAG_CHECK},
    {"columns", required_argument, NULL, FLAG_COLUMNS},
    {"compare", required_argument, NULL, FLAG_COMPARE},
    {"duration", required_argument, NULL, FLAG_DURATION},
    {"example", required_argument, NULL, FLAG_EXAMPLE},
    {"format", required_argument, NULL, 'f'},
    {"fps", required_argument, NULL, FLAG_FPS},
    {"frames", required_argument, NULL, FLAG_FRAMES},
    {"help", no_argument, NULL, 'h'},
    {"output", required_argument, NULL, 'o'},
    {"quiet", no_argument, NULL, 'q'},
    {"set", required_argument, NULL, FLAG_SET},
    {"stats", no_argument, NULL, FLAG_STATS},
    {"tolerance", required_argument, NULL, FLAG_TOLERANCE},
    {"version", no_argument, NULL, FLAG_VERSION},
    {0},
};

#define REFUSE(...) complain(STATUS_BAD_INPUT, THE_COMMAND, __VA_ARGS__)

static const char **next_word(Words *words) {
    return &words->items[words->count++];
}

static const char **place_for_value(Options *options, int code) {
    switch (code) {
    case OPERAND:
        return next_word(&options->scenes);
    case FLAG_SET:
        return next_word(&options->settings);
    case FLAG_COLUMNS:
        return next_word(&options->columns);
    case 'o':
        return &options->output;
    case 'f':
        return &options->format_name;
    case FLAG_AT:
        return &options->at;
    case FLAG_COMPARE:
        return &options->compare;
    case FLAG_DURATION:
        return &options->duration;
    case FLAG_EXAMPLE:
        return &options->example;
    case FLAG_FPS:
        return &options->fps;
    case FLAG_FRAMES:
        return &options->frames;
    case FLAG_TOLERANCE:
        return &options->tolerance_text;
    default:
        return NULL;
    }
}

static Status read_flags(int count, char **arguments, Options *options) {
    for (;;) {
        const char *word = arguments[optind];
        int code = getopt_long(count, arguments, LETTERS, FLAGS, NULL);
        if (code == -1) {
            break;
        }
        if (code == '?') {
            return REFUSE("unknown option %s; --help lists the options", word);
        }
        const char **value = place_for_value(options, code);
        if (code == ':' || (value != NULL && code != OPERAND && *optarg == '\0')) {
            return REFUSE("%s needs a value; see --help", word);
        }
        if (value != NULL) {
            *value = optarg;
        }
        options->check |= code == FLAG_CHECK;
        options->stats |= code == FLAG_STATS;
        options->quiet |= code == 'q';
        options->help |= code == 'h';
        options->version |= code == FLAG_VERSION;
    }
    for (int i = optind; i < count; i++) {
        *next_word(&options->scenes) = arguments[i];
    }
    return STATUS_DONE;
}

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

static Status check_report(Options *options) {
    const char *flag = options->compare != NULL ? "--compare" : "--check";
    if (options->output != NULL || options->format_name != NULL || options->columns.count > 0) {
        return REFUSE("%s writes only a report, to standard output; leave out -o, --format and "
                      "--columns",
                      flag);
    }
    if (options->check && options->at != NULL) {
        return REFUSE("--check takes no --at: each [expect] has its own `at`");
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
    return STATUS_DONE;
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
        return REFUSE("--at gives one moment, which %s cannot show; use --format svg, png, jsonl, "
                      "csv or hash",
                      format->name);
    }
    if (options->scenes.count > 1 && format->kind != FORMAT_HTML) {
        return REFUSE("only html holds several scenes; for %s, run each by itself", format->name);
    }
    return STATUS_DONE;
}

static Status check_together(Options *options) {
    if (options->example != NULL) {
        return options->scenes.count == 0 && options->settings.count == 0 &&
                       options->format_name == NULL && !options->check && options->compare == NULL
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
    if (options->check || options->compare != NULL) {
        return check_report(options);
    }
    status = choose_format(options);
    return status == STATUS_DONE ? check_format(options) : status;
}

Status options_read(int count, char **arguments, Options *options) {
    *options = (Options){
        .scenes.items = calloc((size_t)count, sizeof(char *)),
        .settings.items = calloc((size_t)count, sizeof(char *)),
        .columns.items = calloc((size_t)count, sizeof(char *)),
    };
    if (options->scenes.items == NULL || options->settings.items == NULL ||
        options->columns.items == NULL) {
        return complain_of_memory();
    }
    Status status = read_flags(count, arguments, options);
    bool only_asks = options->help || options->version;
    return status != STATUS_DONE || only_asks ? status : check_together(options);
}

void options_free(Options *options) {
    free(options->scenes.items);
    free(options->settings.items);
    free(options->columns.items);
}
