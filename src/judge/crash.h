/* Says why and where a program crashed. Private to this folder. */
#pragma once

#include "judge/check.h"
#include "platform/process.h"

/* Sets the report's detail and faulting line from how @run ended and from the report's errors. */
void gw_crash_explain(const GwProgram *program, const GwOutcome *run, GwReport *report);
