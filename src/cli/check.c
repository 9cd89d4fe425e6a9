#include "judge/check.h"
#include "cli/console.h"
#include "cli/interrupt.h"
#include "cli/problems.h"
#include "cli/values.h"
#include "formats/files.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_CASES 1000000
#define SHOWN_LINES 20
#define SHOWN_COLUMNS 160

typedef struct {
  const GwProblem *problem;
  GwCheckOptions options;
  const char *const *command; /* empty with a source */
  char *source, *save;
  GwReport *report;
  GError *error;
} Check;

static void
check_clear(Check *check)
{
  g_free(check->source);
  g_free(check->save);
  gw_report_free(check->report);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Check, check_clear)

static gboolean
parse_check(Check *check, GwCall *call, GError **error)
{
  GwCheckOptions *options = &check->options;
  g_autofree char *cases = NULL, *seed = NULL, *time_limit = NULL;
  const GOptionEntry entries[] = {
      {"cases", 0, 0, G_OPTION_ARG_FILENAME, &cases, N_("How many inputs to try"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("The same seed gives the same inputs"), "N"},
      {"time-limit", 0, 0, G_OPTION_ARG_FILENAME, &time_limit, N_("The time for each input"),
       N_("SECONDS")},
      {"save", 0, 0, G_OPTION_ARG_FILENAME, &check->save,
       N_("Write the smallest failing input there"), N_("FILE")},
      {"source", 0, 0, G_OPTION_ARG_FILENAME, &check->source,
       N_("Build and test this C, C++ or Python file, in place of PROGRAM"), N_("FILE")},
      {NULL},
  };

  gw_call_add_options(call, entries);
  check->problem = gw_call_parse_problem(call, error);
  if (!check->problem)
    return FALSE;
  check->command = (const char *const *)call->operands + 1;
  if (!check->command[0] == !check->source)
    return gw_fail_usage(error, _("Name one program: either after “--”, or with --source"));
  if (time_limit)
    options->extra_time = 0;
  return gw_parse_integer("--cases", cases, 1, MOST_CASES, &options->cases, error) &&
         gw_parse_count("--seed", seed, &options->seed, error) &&
         gw_parse_seconds("--time-limit", time_limit, &options->time_limit, error);
}

static void
show_progress(const GwCheckProgress *progress, gpointer unused)
{
  if (!gw_console_wants_progress())
    return;

  g_autofree char *text =
      progress->shrinking
          ? g_strdup_printf(_("Shrinking a failure: %d × %d"), progress->rows, progress->columns)
          : g_strdup_printf(_("Case %d of %d: %d × %d"), progress->done + 1, progress->total,
                            progress->rows, progress->columns);
  gw_console_show_progress(progress->shrinking ? -1 : (double)progress->done / progress->total,
                           text);
}

static void
run_program(GCancellable *cancellable, gpointer data)
{
  Check *check = data;
  g_autofree char *messages = NULL;
  g_autoptr(GwProgram) program =
      check->source ? gw_program_new_file(check->source, &messages, cancellable, &check->error)
                    : gw_program_new_command(check->command, &check->error);

  if (messages)
    g_printerr("%s", messages);
  if (program)
    check->report =
        gw_check_run(check->problem, program, &check->options, cancellable, &check->error);
}

static void
print_section(const char *heading, const char *text)
{
  g_autofree char *excerpt = gw_excerpt(text, SHOWN_LINES, SHOWN_COLUMNS);

  g_print("\n%s\n%s\n", heading, *excerpt ? excerpt : _("(nothing)"));
}

static void
print_report(const GwReport *report)
{
  g_print("%s\n%s\n", gw_verdict_get_title(report->verdict), report->detail);
  if (report->verdict == GW_VERDICT_PASSED)
    return;
  if (report->fault_source)
    print_section(_("That line:"), report->fault_source);

  g_autofree char *heading =
      g_strdup_printf(_("Smallest failing input found (%d × %d):"), report->scene->grid->rows,
                      report->scene->grid->columns);
  print_section(heading, report->input);
  print_section(_("Expected output:"), report->expected);
  print_section(_("Actual output:"), report->actual);
  if (*report->errors)
    print_section(_("Standard error:"), report->errors);
}

static GwExit
run_check(GwCall *call, GError **error)
{
  g_auto(Check) check = {.options = GW_CHECK_OPTIONS_INIT};

  if (!parse_check(&check, call, error))
    return GW_EXIT_ERROR;
  check.options.progress = show_progress;
  gw_run_interruptible(run_program, &check);
  if (!check.report) {
    g_propagate_error(error, check.error);
    return GW_EXIT_ERROR;
  }
  print_report(check.report);
  if (check.report->verdict == GW_VERDICT_PASSED)
    return GW_EXIT_ANSWERED;

  g_autoptr(GBytes) input = g_bytes_new_static(check.report->input, strlen(check.report->input));
  return !check.save || gw_file_save(check.save, input, error) ? GW_EXIT_WRONG : GW_EXIT_ERROR;
}

const GwSubcommand gw_check_command = {
    .name = "check",
    .usage = N_("PROBLEM -- PROGRAM [ARG…]"),
    .summary = N_("Test a program on a judge’s problem, and find the smallest input it fails"),
    .min_operands = 1,
    .max_operands = G_MAXUINT,
    .run = run_check,
};
