/* Finds how far a run is from the motion that ever finer steps would give. */
#ifndef MOONPHYS_STUDY_CONVERGE_H
#define MOONPHYS_STUDY_CONVERGE_H

#include <base/arena.h>
#include <study/study.h>

/* Each run halves the steps of the one before. The last two are made only if a value needs them. */
enum { CONVERGE_USUAL_RUNS = 4, CONVERGE_MOST_RUNS = 6 };

typedef struct Estimate {
    double value; /* at the usual steps; NaN if it has none there */
    double error; /* NaN if the runs do not converge, or only some have a value */
    bool has_any_value;
} Estimate;

/* What the runs cannot show. All zeros if nothing is known. */
typedef struct Doubt {
    double size;     /* of the numbers from which the value is worked out */
    double lateness; /* by which it may be off in the finest run, for waiting on a step */
    bool is_single;  /* in precision, as the forces at contacts are */
} Doubt;

/* From one number's values in each of three or more runs. */
Estimate estimate_error(const double *values, int count, Doubt doubt);

typedef struct Convergence {
    bool is_out_of_memory;
    int runs;            /* fewer than the usual if the next one failed, or had no solution */
    Estimate *estimates; /* of the solved params, then the measures, then the expectations */
    double right_until;  /* the last frame's time up to which no body may be off by a pixel */
    int first_astray;    /* the body that is then, or SCENE_NONE if none ever is */
} Convergence;

/* `solved` are the pins at the usual steps, and `pixel` is a length. The estimates are in the
 * arena. */
Convergence study_converge(Arena *arena, const Question *question, const SceneSolve *solves,
                           const Pins *solved, double pixel);

#endif
