#include "judge/check/check-private.h"

#include "base/sentences.h"
#include "judge/cases/trials.h"
#include "judge/problem/tokens.h"
#include "judge/program/fault.h"

#include <glib/gi18n.h>

static void
shrink_failures(GwCheck *check)
{
  GPtrArray *failures = check->report->tests;
  gboolean is_sequence = gw_input_is_sequence(gw_report_get_test(check->report, 0)->input);

  if (!is_sequence)
    gw_check_find_other_failures(check);
  if (check->options->counts_all)
    g_ptr_array_set_size(failures, 1);
  check->shrinking_since = g_get_monotonic_time();
  for (guint i = 0; i < failures->len && !check->error; i++)
    failures->pdata[i] = gw_check_shrink(check, failures->pdata[i]);
  if (is_sequence && !check->error)
    gw_check_name_sequence(check);
}

static void
warn(GwCheck *check, const char *warning)
{
  if (warning)
    g_ptr_array_add(check->report->warnings, g_strdup(warning));
}

/* Runs each provisional failure as a judge would. FALSE if one then comes out otherwise. */
static gboolean
confirm_failures(GwCheck *check)
{
  GwTester tester = check->tester;

  tester.quick = NULL;
  for (guint i = 0; i < check->report->tests->len && !check->error; i++) {
    if (!gw_report_get_test(check->report, i)->is_provisional)
      continue;

    g_autoptr(GwTest) provisional = check->report->tests->pdata[i];
    const GwTest *test = check->report->tests->pdata[i] =
        gw_tester_run(&tester, provisional->test_case, check->cancellable, &check->error);
    if (test && test->verdict != provisional->verdict)
      return FALSE;
  }
  return TRUE;
}

/* Returns whether a case has failed. */
static gboolean
run_sanitized(GwCheck *check)
{
  g_autoptr(GError) refusal = NULL;
  const GwProgram *program = gw_program_get_sanitized(check->program, check->cancellable, &refusal);

  check->progress.stage = GW_STAGE_SANITIZING;
  if (program) {
    g_clear_pointer(&check->tester.quick, gw_quick_runs_free);
    check->tester = (GwTester){program, check->tester.oracle, check->options->time_limit, TRUE,
                               .quick = gw_quick_runs_new(program)};
    if (gw_check_find_failure(check))
      return TRUE;
  }
  if (refusal || (check->passes == 0 && !gw_suite_get_given(check->suite)))
    warn(
        check,
        _("The compiler’s sanitizers could not be used, so an index outside an array may have gone unnoticed."));
  return FALSE;
}

/* A small wrong answer is a mistake of logic, and a large time limit one of method. Anything else
 * may well come from a stray index, which is worth waiting for the sanitizers to find. */
static void
ask_sanitizers(GwCheck *check, GwTest *failure)
{
  GwCheckVerdict verdict = failure->verdict;
  gboolean is_plain = verdict == GW_CHECK_NO_INPUT ||
                      (verdict != GW_CHECK_CRASH &&
                       gw_input_is_small(failure->input) == (verdict == GW_CHECK_WRONG_ANSWER));
  GwTester tester = {
      is_plain ? NULL : gw_program_get_sanitized(check->program, check->cancellable, NULL),
      check->tester.oracle, check->options->time_limit, TRUE,
      verdict == GW_CHECK_TIME_LIMIT ? gw_check_options_get_seconds(check->options) / 4 : 0};
  g_autoptr(GwTest) test =
      tester.program ? gw_tester_run(&tester, failure->test_case, check->cancellable, NULL) : NULL;

  if (!test || test->fault_line == 0 ||
      (test->verdict != GW_CHECK_MEMORY_ERROR && verdict != GW_CHECK_CRASH))
    return;
  /* The signal that ended it says less than a sanitizer does. */
  if (verdict == GW_CHECK_CRASH)
    g_clear_pointer(&failure->detail, g_free);
  gw_add_sentence(&failure->detail, test->detail);
  g_free(failure->errors);
  g_free(failure->fault_source);
  failure->errors = g_steal_pointer(&test->errors);
  failure->fault_source = g_steal_pointer(&test->fault_source);
  failure->fault_line = test->fault_line;
}

static char *
describe_pass(const GwCheck *check)
{
  int cases = check->report->cases - check->report->dropped;

  if (gw_suite_get_given(check->suite))
    return g_strdup(_("The output is right."));
  if (gw_oracle_is_a_program(check->tester.oracle))
    return g_strdup_printf(
        ngettext(
            "The program agreed with the accepted solution on %d case, of up to %d × %d cells.",
            "The program agreed with the accepted solution on %d cases, of up to %d × %d cells.",
            cases),
        cases, check->largest.rows, check->largest.columns);
  return g_strdup_printf(ngettext("The program was right on %d case, of up to %d × %d cells.",
                                  "The program was right on all %d cases, of up to %d × %d cells.",
                                  cases),
                         cases, check->largest.rows, check->largest.columns);
}

/* Files in place of standard input and output. */
static void
warn_of_files(GwCheck *check, const GwTest *failure)
{
  const GwCode *code = gw_program_get_code(check->program);
  gboolean is_silent = !gw_has_token(gw_text_slice(failure->actual));
  int line = code && (is_silent || !failure->read_input) ? gw_code_find_opening(code) : 0;
  GPtrArray *warnings = check->report->warnings;

  if (line > 0 && code->task)
    g_ptr_array_add(
        warnings,
        g_strdup_printf(_("Line %d opens a file. This task’s files are %s.in and %s.out."), line,
                        code->task, code->task));
  else if (line > 0 && (code->language <= GW_LANGUAGE_CPP || !failure->read_input))
    g_ptr_array_add(
        warnings,
        g_strdup_printf(
            code->language <= GW_LANGUAGE_CPP
                ? _("Line %d opens a file, but the judge uses standard input and output. Remove freopen() and its like, or put them between #ifndef ONLINE_JUDGE and #endif.")
                : _("Line %d opens a file, but the judge uses standard input and output."),
            line));
  else if (!code && !failure->read_input && is_silent)
    warn(
        check,
        _("The program read no input and printed nothing. If it opens files, as with freopen(), use standard input and output instead."));
  else if (!code && !failure->read_input && failure->verdict == GW_CHECK_WRONG_ANSWER)
    warn(check, gw_describe_unread_input());
}

static void
finish_report(GwCheck *check)
{
  GwReport *report = check->report;
  const GwOracle *oracle = check->tester.oracle;
  const GwTest *first = gw_report_get_test(report, 0);

  for (guint i = 0; i < report->tests->len; i++) {
    GwTest *failure = report->tests->pdata[i];
    if (!check->tester.is_sanitized)
      ask_sanitizers(check, failure);
    else if (failure->verdict == GW_CHECK_WRONG_ANSWER)
      gw_add_sentence(
          &failure->detail,
          _("This happens when variables that were never given a value start as junk, not as 0. Passing on a judge would be luck."));
  }
  report->verdict = first ? first->verdict : GW_CHECK_PASSED;
  if (!first || first->verdict == GW_CHECK_MEMORY_ERROR)
    report->detail = describe_pass(check);
  if (first) {
    gw_add_sentence(&report->detail, first->detail);
    warn_of_files(check, first);
  } else if (check->given) {
    g_ptr_array_add(report->tests, g_steal_pointer(&check->given));
  }
  if (report->dropped > 0)
    g_ptr_array_add(
        report->warnings,
        g_strdup_printf(
            ngettext("%d input was dropped, since the accepted solution could not handle it.",
                     "%d inputs were dropped, since the accepted solution could not handle them.",
                     report->dropped),
            report->dropped));
  if (first && gw_oracle_is_a_program(oracle) &&
      !gw_problem_is_built_in(gw_oracle_get_problem(oracle)))
    warn(
        check,
        _("The statement’s guarantees are unknown. If it rules this input out, add the guarantee and check again."));
  gw_program_add_warnings(check->program, report->warnings);
}

static GwReport *
run(GwSuite *suite, const GwProgram *program, const GwCheckOptions *options, gboolean is_quick,
    GCancellable *cancellable, GError **error)
{
  g_autoptr(GwReport) report = g_new0(GwReport, 1);
  g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GwCheck check = {suite, program, options, cancellable, .report = report, .kinds = kinds};

  check.tester = (GwTester){program, gw_suite_get_oracle(suite), options->time_limit,
                            .quick = is_quick ? gw_quick_runs_new(program) : NULL,
                            .doubts_crashes = options->counts_all};
  check.progress.total = gw_suite_count_cases(suite);
  report->warnings = g_ptr_array_new_with_free_func(g_free);
  report->tests = g_ptr_array_new_with_free_func((GDestroyNotify)gw_test_free);

  gboolean has_failed = gw_check_find_failure(&check) ||
                        (!check.error && gw_check_find_failing_sequence(&check)) ||
                        (!check.error && run_sanitized(&check));
  if (has_failed && !gw_suite_get_given(suite) &&
      gw_report_get_test(report, 0)->verdict != GW_CHECK_NO_INPUT)
    shrink_failures(&check);

  gboolean is_true = confirm_failures(&check);
  if (has_failed && options->counts_all && is_true && !check.error)
    gw_check_count_failures(&check);
  g_clear_pointer(&check.tester.quick, gw_quick_runs_free);
  if (is_true && !check.error)
    finish_report(&check);
  gw_test_free(check.given);
  if (!check.error && !g_cancellable_set_error_if_cancelled(cancellable, &check.error))
    return is_true ? g_steal_pointer(&report)
                   : run(suite, program, options, FALSE, cancellable, error);
  g_propagate_error(error, check.error);
  return NULL;
}

GwReport *
gw_check_run(GwSuite *suite, const GwProgram *program, const GwCheckOptions *options,
             GCancellable *cancellable, GError **error)
{
  return run(suite, program, options, !gw_suite_get_given(suite), cancellable, error);
}
