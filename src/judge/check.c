#include "judge/check.h"

#include "judge/cases.h"
#include "judge/shrink.h"
#include "program/fault.h"

#include <glib/gi18n.h>

#define SHRINK_SECONDS 30
#define SMALL_RETRIES 150

typedef struct {
  const GwProblem *problem;
  const GwProgram *program;
  const GwCheckOptions *options;
  GCancellable *cancellable;
  GwCheckProgress progress;
  GwReport *failure; /* the smallest so far */
  gint64 shrinking_since;
  GError *error;
} Check;

const char *
gw_verdict_get_title(GwCheckVerdict verdict)
{
  static const char *const titles[] = {
      [GW_VERDICT_PASSED] = N_("Passed"),
      [GW_VERDICT_WRONG_ANSWER] = N_("Wrong answer"),
      [GW_VERDICT_CRASH] = N_("Crash"),
      [GW_VERDICT_TIME_LIMIT] = N_("Time limit exceeded"),
      [GW_VERDICT_OUTPUT_LIMIT] = N_("Output limit exceeded"),
  };
  return _(titles[verdict]);
}

void
gw_report_free(GwReport *report)
{
  if (!report)
    return;
  g_free(report->detail);
  gw_scene_free(report->scene);
  g_free(report->input);
  g_free(report->expected);
  g_free(report->actual);
  g_free(report->errors);
  gw_comparison_free(report->comparison);
  g_free(report->fault_source);
  g_free(report);
}

/* Several times the longest right answer, however it is spaced. */
static gsize
limit_output(const GwScene *scene)
{
  return ((gsize)1 << 20) + 16 * (gw_grid_area(scene->grid) + scene->goals->len);
}

static double
limit_time(const Check *check, const GwScene *scene)
{
  return check->options->time_limit + check->options->extra_time * gw_grid_area(scene->grid) / 1e6;
}

static gboolean
compare_output(Check *check, const GwOutcome *run, GwReport *report)
{
  g_autoptr(GBytes) output = g_bytes_new_static(run->output->str, run->output->len);

  report->comparison =
      gw_compare(check->problem, report->scene, output, check->cancellable, &check->error);
  if (!report->comparison)
    return FALSE;
  report->verdict = report->comparison->right ? GW_VERDICT_PASSED : GW_VERDICT_WRONG_ANSWER;
  report->detail = g_strdup(report->comparison->sentence);
  return TRUE;
}

static void
explain_failure(const Check *check, const GwOutcome *run, GwReport *report)
{
  if (run->ending == GW_ENDING_TIME_LIMIT || run->ending == GW_ENDING_WAITING_LIMIT) {
    report->verdict = GW_VERDICT_TIME_LIMIT;
    report->detail = g_strdup_printf(_("The program was still running after %.3g s."),
                                     limit_time(check, report->scene));
  } else if (run->ending == GW_ENDING_OUTPUT_LIMIT) {
    g_autofree char *size = g_format_size(limit_output(report->scene));
    report->verdict = GW_VERDICT_OUTPUT_LIMIT;
    report->detail = g_strdup_printf(_("The program printed more than %s."), size);
  } else {
    report->verdict = GW_VERDICT_CRASH;
    GwFault fault = gw_fault_explain(check->program, run);
    report->detail = fault.sentences;
    report->fault_line = fault.line;
    if (fault.line > 0)
      report->fault_source = gw_code_quote_line(gw_program_get_code(check->program), fault.line);
  }
}

/* NULL if the check's error is set. */
static GwReport *
run_case(Check *check, const GwScene *scene)
{
  g_autoptr(GwReport) report = g_new0(GwReport, 1);
  const GwGrid *shown = check->failure ? check->failure->scene->grid : scene->grid;

  check->progress.rows = shown->rows;
  check->progress.columns = shown->columns;
  if (check->options->progress)
    check->options->progress(&check->progress, check->options->progress_data);

  report->scene = gw_scene_copy(scene);
  report->input = gw_problem_write(check->problem, scene, &check->error);
  if (!report->input)
    return NULL;

  g_autoptr(GwOutcome) run = gw_program_run(
      check->program, report->input, &(GwLimits){limit_time(check, scene), limit_output(scene)},
      check->cancellable, &check->error);
  if (!run)
    return NULL;
  report->actual = g_utf8_make_valid(run->output->str, run->output->len);
  report->errors = g_utf8_make_valid(run->errors->str, run->errors->len);
  if (!gw_outcome_succeeded(run))
    explain_failure(check, run, report);
  else if (!compare_output(check, run, report))
    return NULL;
  return g_steal_pointer(&report);
}

/* A case that is slow or large by its nature gains little from more time, and gets half. */
static gboolean
has_time(const Check *check, const GwScene *next)
{
  gboolean slow = check->failure->verdict == GW_VERDICT_TIME_LIMIT;
  gboolean large = !gw_shrink_is_thorough(check->failure->scene);
  double spent = (double)(g_get_monotonic_time() - check->shrinking_since) / G_USEC_PER_SEC;
  double allowed = check->options->shrink_time > 0 ? check->options->shrink_time : SHRINK_SECONDS;

  return spent + (slow ? limit_time(check, next) : 0) < (slow || large ? allowed / 2 : allowed);
}

/* Only the same verdict counts, or the report could drift to some other fault. */
static GwTrial
try_smaller(const GwScene *scene, gpointer data)
{
  Check *check = data;
  g_autoptr(GwReport) report =
      !check->error && has_time(check, scene) ? run_case(check, scene) : NULL;

  if (!report)
    return GW_TRIAL_STOP;
  if (report->verdict != check->failure->verdict)
    return GW_TRIAL_PASSES;
  gw_report_free(check->failure);
  check->failure = g_steal_pointer(&report);
  return GW_TRIAL_FAILS;
}

/* Cutting can get stuck on a large case although a different, small one shows the same mistake. */
static gboolean
find_small_failure(Check *check, GwDice *dice)
{
  const GwGrid *grid = check->failure->scene->grid;
  GwTrial outcome = GW_TRIAL_PASSES;

  if (check->error || check->failure->verdict != GW_VERDICT_WRONG_ANSWER ||
      MAX(grid->rows, grid->columns) <= GW_SMALL_SIDE)
    return FALSE;
  for (int i = 0; i < SMALL_RETRIES && outcome == GW_TRIAL_PASSES; i++) {
    g_autoptr(GwScene) scene = gw_case_make_small(check->problem->rules, dice, &check->error);
    outcome = try_smaller(scene, check);
  }
  return outcome == GW_TRIAL_FAILS;
}

static void
shrink_failure(Check *check, GwDice *dice)
{
  const GwRules *rules = check->problem->rules;

  check->progress.shrinking = TRUE;
  check->shrinking_since = g_get_monotonic_time();
  do
    gw_shrink(rules, check->failure->scene, try_smaller, check);
  while (find_small_failure(check, dice));
  if (!check->error)
    check->failure->expected =
        gw_problem_answer(check->problem, check->failure->scene, check->cancellable, &check->error);
}

static void
run_cases(Check *check, GwDice *dice)
{
  GwCheckProgress *progress = &check->progress;

  for (; progress->done < progress->total && !check->failure && !check->error; progress->done++) {
    g_autoptr(GwScene) scene =
        gw_case_make(check->problem->rules, progress->done, progress->total, dice, &check->error);
    g_autoptr(GwReport) report = scene ? run_case(check, scene) : NULL;
    if (report && report->verdict != GW_VERDICT_PASSED)
      check->failure = g_steal_pointer(&report);
  }
}

GwReport *
gw_check_run(const GwProblem *problem, const GwProgram *program, const GwCheckOptions *options,
             GCancellable *cancellable, GError **error)
{
  static const GwCheckOptions defaults = GW_CHECK_OPTIONS_INIT;

  if (!options)
    options = &defaults;
  g_return_val_if_fail(options->cases > 0 && options->time_limit > 0, NULL);

  const GwProgram *sanitized = gw_program_get_sanitized(program, cancellable, NULL);
  Check check = {
      problem, sanitized ? sanitized : program, options, cancellable, {.total = options->cases}};
  GwDice dice = {options->seed};
  run_cases(&check, &dice);
  if (check.failure)
    shrink_failure(&check, &dice);

  g_autoptr(GwReport) report = check.failure ? check.failure : g_new0(GwReport, 1);
  if (check.error) {
    g_propagate_error(error, check.error);
    return NULL;
  }
  report->cases = check.progress.done;
  if (report->verdict == GW_VERDICT_PASSED)
    report->detail = g_strdup_printf(
        ngettext("The program was right on %d case, of up to %d × %d cells.",
                 "The program was right on all %d cases, of up to %d × %d cells.", report->cases),
        report->cases, problem->rules->max_side, problem->rules->max_side);
  return g_steal_pointer(&report);
}
