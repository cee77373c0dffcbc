/* Puts a run's failures and warnings into words. */
#ifndef MOONPHYS_COMMAND_RUN_MESSAGES_H
#define MOONPHYS_COMMAND_RUN_MESSAGES_H

#include "formats.h"
#include "messages.h"

#include <study/study.h>

Status complain_of_run(const Description *scene, const RunFailure *failure);

void warn_of_overlap(const Description *scene, double rate, const RunWarning *warning);

/* Before the run, if its output is likely to be very large. */
void warn_of_size(const Description *scene, const Format *format, int column_count);

#endif
