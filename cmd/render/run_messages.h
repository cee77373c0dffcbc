/* Puts a run's failures and warnings into words. */
#ifndef MOONPHYS_COMMAND_RUN_MESSAGES_H
#define MOONPHYS_COMMAND_RUN_MESSAGES_H

#include "messages.h"

#include <study/study.h>

Status complain_of_run(const Description *scene, const RunFailure *failure);

void warn_of_run(const Description *scene, double rate, const RunWarning *warning);

#endif
