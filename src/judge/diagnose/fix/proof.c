/* Only what is tested is offered: the edited source itself, built as a judge would. */
#include "judge/diagnose/fix/search.h"

#include "judge/cases/trials.h"
#include "judge/check/batch.h"

#define UNSEEN_CASES 20
#define SHRINK_SECONDS 0.3

static GwTestCase *
make_unseen_case(int index, gconstpointer data, GCancellable *cancellable, GError **error)
{
  const GwFixSearch *search = data;
  GwOracle *oracle = search->attempting.oracle;
  GwDice dice =
      gw_suite_get_dice(search->suite, G_MININT / 4 - search->checks * UNSEEN_CASES - index);
  g_autoptr(GwInput) input =
      gw_input_generate_small(gw_oracle_get_problem(oracle), 4 + 2 * index, &dice, error);

  return input ? gw_oracle_answer(oracle, input, cancellable, error) : NULL;
}

/* How many it passes, or -1 if it fails one. */
static int
try_unseen_cases(GwFixSearch *search, const GwProgram *program)
{
  g_autoptr(GwQuickRuns) quick = gw_quick_runs_new(program);
  GwTester tester = {program, search->attempting.oracle, search->check->time_limit, .quick = quick,
                     .doubts_crashes = TRUE};
  g_autoptr(GwBatch) batch = gw_batch_new(&tester, search->check->jobs, 0, UNSEEN_CASES,
                                          make_unseen_case, search, search->attempting.cancellable);
  int passed = 0;

  for (int i = 0; i < UNSEEN_CASES; i++) {
    g_autoptr(GwTest) test = gw_batch_next(batch, NULL);

    if (!test || test->verdict != GW_CHECK_PASSED)
      return -1;
    passed += !test->is_dropped;
  }
  return passed;
}

GwFix *
gw_fix_search_prove(GwFixSearch *search, const GwCode *code, const char *text, GwReport **refusal)
{
  GCancellable *cancellable = search->attempting.cancellable;
  g_autoptr(GwCode) edited = gw_code_new_edited(code, text);
  g_autoptr(GwCandidate) mended =
      gw_candidate_new(gw_oracle_get_problem(search->attempting.oracle), edited);
  GwCheckOptions options = {search->check->time_limit, SHRINK_SECONDS, search->check->jobs};

  search->checks++;
  gw_fix_search_show_progress(search, TRUE);

  const GwProgram *program = gw_candidate_get_program(mended, cancellable, NULL);
  g_autoptr(GwReport) report =
      program ? gw_check_run(search->suite, program, &options, cancellable, NULL) : NULL;
  if (report && report->verdict != GW_CHECK_PASSED)
    *refusal = g_steal_pointer(&report);

  int unseen = report ? try_unseen_cases(search, program) : -1;
  if (unseen < 0)
    return NULL;
  return g_memdup2(&(GwFix){.cases = report->cases - report->dropped + unseen,
                            .mended = g_steal_pointer(&mended)},
                   sizeof(GwFix));
}
