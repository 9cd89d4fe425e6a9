#include "judge/check/tester.h"

#include "base/sentences.h"
#include "judge/cases/trials.h"
#include "judge/program/fault.h"

#include <glib/gi18n.h>

/* Sanitizers slow a program down, and their time is never held against it. */
#define SANITIZED_SLOWDOWN 5
#define PYTHON_DEPTH 1000
#define SHORT_WAITING_SECONDS 0.5

static gboolean
judge_output(const GwTester *tester, const GString *output, GwTest *test, GCancellable *cancellable,
             GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(output->str, output->len);
  const GwCode *code = gw_program_get_code(tester->program);

  test->comparison = gw_oracle_judge(tester->oracle, test->test_case, bytes, cancellable, error);
  if (!test->comparison)
    return FALSE;
  test->verdict = test->comparison->right ? GW_CHECK_PASSED : GW_CHECK_WRONG_ANSWER;
  /* One that opens a file means to read its input, and is warned of where it looks. */
  if (!test->comparison->right && !test->read_input && code && !gw_code_find_opening(code))
    test->verdict = GW_CHECK_NO_INPUT;
  test->detail = g_strdup(test->verdict == GW_CHECK_NO_INPUT ? gw_describe_unread_input()
                                                             : test->comparison->sentence);
  return TRUE;
}

static void
explain_crash(const GwTester *tester, const GwOutcome *outcome, GwTest *test)
{
  GwFault fault = gw_fault_explain(tester->program, outcome);

  test->verdict = tester->is_sanitized && fault.kind == GW_FAULT_SANITIZER ? GW_CHECK_MEMORY_ERROR
                                                                           : GW_CHECK_CRASH;
  test->detail = fault.sentences;
  test->fault_line = fault.line;
  /* On fewer cells only a recursion that never ends gets so deep; and LeetCode raises the limit. */
  if (strstr(outcome->errors->str, "RecursionError") &&
      !gw_input_get_problem(test->input)->method &&
      gw_input_get_size(test->input).cells >= PYTHON_DEPTH * 9 / 10)
    gw_add_sentence(&test->detail,
                    _("Python allows 1000 levels, unless sys.setrecursionlimit() raises that."));
  if (fault.line > 0)
    test->fault_source = gw_code_quote_line(gw_program_get_code(tester->program), fault.line);
}

static void
explain_ending(const GwTester *tester, const GwOutcome *outcome, const GwLimits *limits,
               GwTest *test)
{
  if (outcome->ending == GW_ENDING_TIME_LIMIT) {
    test->verdict = GW_CHECK_TIME_LIMIT;
    test->detail = g_strdup_printf(
        _("The program was still running after %.3g s of processor time."), limits->seconds);
  } else if (outcome->ending == GW_ENDING_WAITING_LIMIT) {
    test->verdict = GW_CHECK_TIME_LIMIT;
    test->detail = g_strdup_printf(
        _("The program was still running after %.3g s, which it spent waiting for something."),
        gw_limits_get_waiting(limits));
  } else if (outcome->filled_folder) {
    g_autofree char *size =
        g_format_size_full(gw_limits_get_files(limits), G_FORMAT_SIZE_IEC_UNITS);
    test->verdict = GW_CHECK_OUTPUT_LIMIT;
    test->detail = g_strdup_printf(_("The program wrote more than %s to files."), size);
  } else if (outcome->ending == GW_ENDING_OUTPUT_LIMIT) {
    g_autofree char *size = g_format_size(limits->output);
    test->verdict = GW_CHECK_OUTPUT_LIMIT;
    test->detail = g_strdup_printf(_("The program printed more than %s."), size);
  } else {
    explain_crash(tester, outcome, test);
  }
}

static gboolean
run_program(const GwTester *tester, GwTest *test, GCancellable *cancellable, GError **error)
{
  GwLimits limits = gw_limits_for_input(test->input, tester->time_limit);

  limits.seconds *= tester->is_sanitized ? SANITIZED_SLOWDOWN : 1;
  if (tester->short_limit > 0) {
    limits.seconds = MIN(limits.seconds, tester->short_limit);
    limits.waiting = SHORT_WAITING_SECONDS;
  }

  g_autoptr(GwOutcome) outcome =
      tester->quick && gw_input_is_small(test->input)
          ? gw_quick_runs_get(tester->quick, test->input_text, &limits, &test->is_provisional,
                              cancellable, error)
          : gw_program_run(tester->program, test->input_text, &limits, cancellable, error);
  if (outcome && test->is_provisional && tester->doubts_crashes && !gw_outcome_succeeded(outcome)) {
    gw_outcome_free(outcome);
    outcome = gw_program_run(tester->program, test->input_text, &limits, cancellable, error);
    test->is_provisional = FALSE;
  }
  if (!outcome)
    return FALSE;
  test->actual = g_utf8_make_valid(outcome->output->str, outcome->output->len);
  test->errors = g_utf8_make_valid(outcome->errors->str, outcome->errors->len);
  test->seconds = outcome->seconds;
  test->read_input = outcome->read_input;
  if (gw_outcome_succeeded(outcome))
    return judge_output(tester, outcome->output, test, cancellable, error);
  explain_ending(tester, outcome, &limits, test);
  return TRUE;
}

GwTest *
gw_tester_run(const GwTester *tester, const GwTestCase *test_case, GCancellable *cancellable,
              GError **error)
{
  g_autoptr(GwTest) test = g_new0(GwTest, 1);

  test->test_case = gw_test_case_ref(test_case);
  test->input = test_case->input;
  test->input_text = test_case->text;
  test->expected = test_case->expected;
  if (test->expected && !run_program(tester, test, cancellable, error))
    return NULL;
  test->is_dropped =
      !test->expected || (test->verdict != GW_CHECK_PASSED &&
                          !gw_oracle_confirms(tester->oracle, test_case, cancellable));
  if (test->is_dropped)
    test->verdict = GW_CHECK_PASSED;
  return g_steal_pointer(&test);
}

GwTest *
gw_tester_try(const GwTester *tester, const GwInput *input, GCancellable *cancellable,
              GError **error)
{
  g_autoptr(GwTestCase) test_case = gw_oracle_answer(tester->oracle, input, cancellable, error);

  return test_case ? gw_tester_run(tester, test_case, cancellable, error) : NULL;
}
