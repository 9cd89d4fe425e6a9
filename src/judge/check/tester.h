/* Runs a program on one input, and judges what it does: the only place that does both. A tester is
 * a plain value that borrows what it names. Any thread may call, and a run blocks. */
#pragma once

#include "judge/check/report.h"
#include "judge/program/quick-runs.h"

typedef struct {
  const GwProgram *program;
  GwOracle *oracle;
  double time_limit; /* see gw_limits_for_input() */
  gboolean is_sanitized;
  double short_limit;      /* seconds; if not 0, it replaces any longer time limit */
  GwQuickRuns *quick;      /* of that program, for small inputs; or NULL */
  gboolean doubts_crashes; /* one in a quick run, whose stack is small, is run again at once */
} GwTester;

/* A program that fails is a test; one that cannot be started is an error. */
GwTest *gw_tester_run(const GwTester *tester, const GwTestCase *test_case,
                      GCancellable *cancellable, GError **error);

/* The same, after asking the oracle for the answer. */
GwTest *gw_tester_try(const GwTester *tester, const GwInput *input, GCancellable *cancellable,
                      GError **error);
