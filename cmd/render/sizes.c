#include "sizes.h"

#include <base/vector.h>

static const double MEGABYTE = 1e6, GIGABYTE = 1e9;

enum {
    LARGE_MEGABYTES = 100,
    BYTES_PER_COLUMN = 19,
    MEGABYTES_BEFORE_FORECAST = 50,
    MEGABYTES_BETWEEN_LOOKS = 10
};

/* One for each body in each frame between two times. */
static double count_samples(const Description *scene, double from, double to, bool with_statics) {
    double seconds = 0;
    for (const SceneBody *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
        if (with_statics || body->type != MP_BODY_STATIC) {
            seconds += max_of(min_of(body->vanish, to) - max_of(body->appear, from), 0);
        }
    }
    return seconds * scene->frame_rate;
}

bool warn_of_data_size(const Job *job, int run_count) {
    const Description *scene = job->scene;
    const Format *format = job->options->format;
    if (job->options->quiet || job->options->at != NULL || is_report(job->options)) {
        return false;
    }
    double bytes = job->columns.count > 0
                       ? (double)scene->frames * job->columns.count * BYTES_PER_COLUMN
                       : count_samples(scene, 0, scene_end(scene), format->kind == FORMAT_JSONL) *
                             format->bytes_per_sample;
    double megabytes = bytes * run_count / MEGABYTE;
    if (megabytes > LARGE_MEGABYTES) {
        give_warning((Place){scene->file_name, 0},
                     "the %s will be very large, up to about %.0f MB; a lower --fps or a shorter "
                     "--duration makes it smaller",
                     format->name, megabytes);
    }
    return megabytes > LARGE_MEGABYTES;
}

/* Bodies at rest are awake at first, so the replay's first second is no guide to what follows. */
static double horizon(const Description *scene, double since) {
    double first_second = scene->fps / scene->frame_rate;
    return since < first_second ? min_of(first_second, scene_end(scene)) : scene_end(scene);
}

/* By bodies and not by time alone, so as to foresee those that are yet to appear or vanish. */
static double bytes_to_come(const Description *scene, Forecast last, double bytes, double time) {
    double end = max_of(horizon(scene, last.time), time);
    double done = count_samples(scene, last.time, time, false);
    double ahead = done > 0 ? count_samples(scene, time, end, false) / done
                            : (end - time) / (time - last.time);
    return (bytes - last.bytes) * ahead;
}

void forecast_size(Forecast *forecast, const Job *job, double bytes, double time) {
    Forecast last = *forecast;
    if (job->options->quiet || last.has_warned || time <= last.time ||
        bytes < last.bytes + MEGABYTES_BETWEEN_LOOKS * MEGABYTE) {
        return;
    }
    double total = bytes + bytes_to_come(job->scene, last, bytes, time);
    *forecast =
        (Forecast){bytes, time, bytes >= MEGABYTES_BEFORE_FORECAST * MEGABYTE && total > GIGABYTE};
    if (forecast->has_warned) {
        give_warning(
            (Place){job->scene->file_name, 0},
            "the %s will be very large, about %.1f GB if bodies go on moving as at %.3g s; "
            "%s",
            job->is_filmed ? "temporary file of frames" : "list of contacts", total / GIGABYTE,
            time,
            job->is_filmed ? "a lower --fps or a shorter --duration makes it smaller"
                           : "a shorter --duration makes it smaller");
    }
}
