#include "options.h"

#include <base/span.h>
#include <getopt.h>
#include <stdio.h>

const char HELP[] =
    "Usage: " PROGRAM_NAME " [options] SCENE.ini...\n"
    "\n"
    "Runs a scene and writes its replay. \"-\" is standard input, and several scenes\n"
    "make one html gallery. RUN.jsonl in a scene's place draws those snapshots.\n"
    "\n"
    "Output:\n"
    "  -o, --output FILE     instead of standard output; the extension picks the\n"
    "                        format; the file is replaced whole or not at all\n"
    "  -f, --format FORMAT   html (default), svg, jsonl, csv, hash;\n"
    "                        measures (a row a run), contacts (a row a touch);\n"
    "                        png, pdf (need librsvg); gif, mp4 (and ffmpeg)\n"
    "  --at TIME|end         that one moment: a still, or one snapshot of data\n"
    "  --columns Q,Q...      csv of these quantities, a row a frame: time,ball.y\n"
    "\n"
    "Changing the scene:\n"
    "  --duration S          run for this many seconds\n"
    "  --frames N            or for this many frames\n"
    "  --fps N               frames a second; it never changes the motion\n"
    "  --set NAME.KEY=VALUE  override a key: ball.velocity=3,0; repeatable\n"
    "\n"
    "Many runs:\n"
    "  --sweep NAME=V,V...   a run for each value of a param or a key; repeatable\n"
    "  --jobs N              processes for a sweep (all cores); it changes no byte\n"
    "  --shard K/N           the Kth of N parts of -f measures; cat joins them\n"
    "\n"
    "Testing:\n"
    "  --check               write no replay; run, and report each [expect]\n"
    "  --converge            run again with finer steps, and report the likely errors\n"
    "  --compare FILE        report the first difference from an earlier jsonl or csv\n"
    "  --tolerance T         the difference that --compare allows in a number (0)\n"
    "\n"
    "Other:\n"
    "  --example NAME        print a built-in scene; \"list\" names them\n"
    "  --stats               bodies, rate, time per stage and bytes, on standard error\n"
    "  -q, --quiet           no warnings or progress bar; report only what failed\n"
    "  -h, --help            print this\n"
    "  --version             print the version\n"
    "\n"
    "Exit status: 0 done; 1 an expectation, comparison or solve failed; 2 bad usage\n"
    "or a bad scene; 3 the run or the output failed.\n"
    "\n"
    "To start:\n"
    "  " PROGRAM_NAME " --example pyramid > pyramid.ini\n"
    "  " PROGRAM_NAME " pyramid.ini -o pyramid.html\n";

/* The "-" lets flags follow scenes even under POSIXLY_CORRECT. The ":" leaves errors to us. */
static const char LETTERS[] = "-:o:f:qh";

/* getopt's codes for a scene, and for the first flag's long name. */
enum { OPERAND = 1, FIRST_FLAG = 256 };

/* A flag fills one of these three. */
typedef struct Flag {
    const char *name;
    int letter;
    bool *is_given;
    const char **value;
    Words *values;
} Flag;

static Status take_flag(const Flag *flag, const char *word) {
    if (flag->is_given != NULL) {
        *flag->is_given = true;
    } else if (*optarg == '\0') {
        return REFUSE("%s needs a value; see --help", word);
    } else {
        *(flag->value != NULL ? flag->value : &flag->values->items[flag->values->count++]) = optarg;
    }
    return STATUS_DONE;
}

static Status read_flags(int count, char **arguments, Options *options) {
    const Flag flags[] = {
        {"at", .value = &options->at},
        {"check", .is_given = &options->check},
        {"columns", .values = &options->columns},
        {"compare", .value = &options->compare},
        {"converge", .is_given = &options->converge},
        {"duration", .value = &options->duration},
        {"example", .value = &options->example},
        {"format", 'f', .value = &options->format_name},
        {"fps", .value = &options->fps},
        {"frames", .value = &options->frames},
        {"help", 'h', .is_given = &options->help},
        {"jobs", .value = &options->jobs_text},
        {"output", 'o', .value = &options->output},
        {"quiet", 'q', .is_given = &options->quiet},
        {"set", .values = &options->settings},
        {"shard", .value = &options->shard_text},
        {"stats", .is_given = &options->stats},
        {"sweep", .values = &options->sweeps},
        {"tolerance", .value = &options->tolerance_text},
        {"version", .is_given = &options->version},
    };
    struct option names[COUNT_OF(flags) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        names[i] =
            (struct option){flags[i].name, flags[i].is_given ? no_argument : required_argument,
                            NULL, flags[i].letter ? flags[i].letter : FIRST_FLAG + (int)i};
    }
    Words *scenes = &options->scenes;
    Status status = STATUS_DONE;
    for (int code = 0; code != -1 && status == STATUS_DONE;) {
        const char *word = arguments[optind];
        code = getopt_long(count, arguments, LETTERS, names, NULL);
        if (code == '?') {
            status = REFUSE("unknown option %s; --help lists the options", word);
        } else if (code == ':') {
            status = REFUSE("%s needs a value; see --help", word);
        } else if (code == OPERAND) {
            scenes->items[scenes->count++] = optarg;
        }
        for (size_t i = 0; i < COUNT_OF(flags); i++) {
            status = code == names[i].val ? take_flag(&flags[i], word) : status;
        }
    }
    for (int i = optind; i < count; i++) {
        scenes->items[scenes->count++] = arguments[i];
    }
    return status;
}

static bool join_columns(Arena *arena, Options *options) {
    char *list = NULL;
    size_t length = 0;
    for (size_t i = 0; i < options->columns.count; i++) {
        const char *more = options->columns.items[i];
        if (!ARENA_RESERVE(arena, list, length + strlen(more) + sizeof ",")) {
            return false;
        }
        length += (size_t)sprintf(list + length, "%s%s", i > 0 ? "," : "", more);
    }
    options->column_list = list;
    return true;
}

Status options_read(Arena *arena, int count, char **arguments, Options *options) {
    *options = (Options){0};
    options->scenes.items = ARENA_NEW(arena, const char *, count);
    options->settings.items = ARENA_NEW(arena, const char *, count);
    options->sweeps.items = ARENA_NEW(arena, const char *, count);
    options->columns.items = ARENA_NEW(arena, const char *, count);
    if (arena->exhausted) {
        return complain_of_memory();
    }
    Status status = read_flags(count, arguments, options);
    if (!join_columns(arena, options)) {
        return complain_of_memory();
    }
    bool only_asks = options->help || options->version;
    return status != STATUS_DONE || only_asks ? status : options_check(options);
}
