/* What the steps of a check share. */
#include "judge/check/check-private.h"

#include "base/patterns.h"
#include "judge/cases/trials.h"

#define SHORT_SHARE (1.0 / 40) /* of the time limit */
#define SHORT_STARTS 3         /* times as long as the program takes to start */
#define SLOW_CRASH_SHORTS 1.5  /* so that the short limit surely stops it */
#define UNKNOWN_START_SECONDS 0.1

GwBatch *
gw_check_start_batch(const GwCheck *check, const GwTester *tester, int first, int end,
                     GwCaseFunc make_case)
{
  return gw_batch_new(tester, check->options->jobs, first, end, make_case, check,
                      check->cancellable);
}

void
gw_check_show_progress(GwCheck *check, const GwInput *input)
{
  GwInputSize size = gw_input_get_size(input);

  check->progress.rows = size.rows;
  check->progress.columns = size.columns;
  if (check->options->progress)
    check->options->progress(&check->progress, check->options->progress_data);
}

GwTester
gw_check_get_short_tester(const GwCheck *check)
{
  GwTester tester = check->tester;
  double start = check->quickest > 0 ? check->quickest : UNKNOWN_START_SECONDS;

  tester.short_limit =
      MAX(SHORT_SHARE * gw_check_options_get_seconds(check->options), SHORT_STARTS * start);
  return tester;
}

gboolean
gw_check_is_slow(const GwCheck *check, const GwTest *failure)
{
  return failure->verdict == GW_CHECK_TIME_LIMIT ||
         (failure->verdict >= GW_CHECK_CRASH && !failure->is_provisional &&
          gw_input_is_small(failure->input) &&
          failure->seconds > SLOW_CRASH_SHORTS * gw_check_get_short_tester(check).short_limit);
}

char *
gw_test_classify(const GwTest *test)
{
  const char *verdict = gw_check_verdict_get_name(test->verdict);

  if (gw_input_is_sequence(test->input))
    return g_strdup_printf("%s in a sequence", verdict);
  /* Any line of a recursion may be the one that finds the stack full. */
  if (test->verdict != GW_CHECK_WRONG_ANSWER)
    return g_strdup_printf("%s on line %d", verdict,
                           gw_test_is_too_deep(test) ? -1 : test->fault_line);

  g_autoptr(GwInput) wrong = gw_input_pick_case(test->input, test->comparison->case_index);
  g_autoptr(GwScene) scene = gw_input_make_scene(wrong, 0, NULL);
  if (scene && scene->starts->len == 1 && scene->goals->len == 1) {
    GwCell goal = gw_markers_get(scene->goals, 0);
    if (gw_cell_equal(gw_markers_get(scene->starts, 0), goal))
      return g_strdup("the start on the goal");
    if (gw_grid_is_wall(scene->grid, goal.row, goal.column))
      return g_strdup("the goal on a wall");
  }

  /* An answer such as -1, 0 or IMPOSSIBLE has its own branch in a program, and so its own mistakes.
   */
  g_autofree char *answer = gw_input_count_cases(test->input) == 1
                                ? g_strdup(test->comparison->expected)
                                : gw_input_answer(wrong, NULL, NULL);
  return g_strdup(answer && gw_matches("^\\s*(-1|0|[\\pL !.]+)\\s*$", answer) ? answer : "");
}
