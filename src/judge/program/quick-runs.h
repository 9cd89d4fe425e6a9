/* Runs source on many small inputs for less than a new process each. No input is run twice; and
 * Python and Java, which take far longer to start than to answer, stay in one process that repeats
 * them. That is not quite how a judge runs them, so a failure found there is only provisional. Any
 * thread may call, and a run blocks. */
#pragma once

#include "judge/program/program.h"

typedef struct GwQuickRuns GwQuickRuns;

/* It borrows @program. NULL if that is a command, or names its task's files. */
GwQuickRuns *gw_quick_runs_new(const GwProgram *program);
void gw_quick_runs_free(GwQuickRuns *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwQuickRuns, gw_quick_runs_free)

/* As gw_program_run(). */
GwOutcome *gw_quick_runs_get(GwQuickRuns *self, const char *input, const GwLimits *limits,
                             gboolean *is_provisional, GCancellable *cancellable, GError **error);
