#include "moment.h"

#include "measures.h"
#include "quantities.h"

void sample_quantities(Run *run, SceneRange quantities, double *samples) {
    for (int i = quantities.first + quantities.count - 1; i >= quantities.first; i--) {
        const SceneQuantity *asked = &run->scene->quantities[i];
        if (asked->kind != QUANTITY_FORMULA) {
            samples[i] = quantity_value(run, i);
            i -= asked->parts.count;
        }
    }
}

static double within_half_a_turn(double degrees) {
    return degrees - 360 * ((degrees > 180) - (degrees < -180));
}

static double blend(const Moment *moment, const SceneQuantity *asked, double before, double after) {
    if (moment->fraction == 1) {
        return after;
    }
    bool is_at_ends = asked->course == COURSE_STEP_MEAN && moment->is_in_long_step &&
                      !QUANTITY_RULES[asked->kind].is_yes_or_no;
    if (asked->course != COURSE_SMOOTH && !is_at_ends) {
        return moment->holds_back || asked->course == COURSE_HELD ? before
               : asked->course == COURSE_STEP_MEAN                ? after
                                                                  : min_of(before, after);
    }
    if (asked->kind == QUANTITY_JOINT_ANGLE &&
        joint_angle_wraps(&moment->run->scene->joints[asked->subject])) {
        return within_half_a_turn(before + within_half_a_turn(after - before) * moment->fraction);
    }
    return lerp(before, after, moment->fraction);
}

static double look_up(void *moment, int quantity) {
    return quantity_at(moment, quantity);
}

double quantity_at(const Moment *moment, int quantity) {
    Run *run = moment->run;
    const SceneQuantity *asked = &run->scene->quantities[quantity];
    if (moment->before == NULL) {
        return quantity_value(run, quantity);
    }
    switch (asked->kind) {
    case QUANTITY_TIME:
        return moment->seconds;
    case QUANTITY_MEASURE:
        return measure_value(run, asked->subject, moment->seconds);
    case QUANTITY_FORMULA:
        return formula_value(run->scene->nodes, asked->root, look_up, (void *)moment);
    default:
        return blend(moment, asked, moment->before[quantity], moment->after[quantity]);
    }
}
