/* What the commands that name a judge problem share. */
#pragma once

#include "cli/command.h"
#include "judge/problem.h"

/* gw_call_parse() with the problems listed in the help. Returns the first operand's problem. */
const GwProblem *gw_call_parse_problem(GwCall *call, GError **error);
