#include "cli/console.h"
#include "cli/files.h"
#include "cli/problems.h"

#include <glib/gi18n.h>
#include <string.h>

static GwScene *
read_input(const GwProblem *problem, const char *path, GError **error)
{
  g_autofree char *name = gw_input_get_name(path);
  g_autoptr(GBytes) input = gw_input_load(path, error);

  return input ? gw_problem_read(problem, input, name, error) : NULL;
}

static GwExit
run_judge(GwCall *call, GError **error)
{
  const GwProblem *problem = gw_call_parse_problem(call, error);

  if (!problem)
    return GW_EXIT_ERROR;

  g_autoptr(GwScene) scene =
      read_input(problem, call->operands[1] ? call->operands[1] : "-", error);
  g_autofree char *answer = scene ? gw_problem_answer(problem, scene, NULL, error) : NULL;
  if (answer)
    gw_console_write(answer, answer + strlen(answer));
  return gw_exit_for(answer != NULL);
}

const GwSubcommand gw_judge_command = {
    .name = "judge",
    .usage = N_("PROBLEM [FILE]"),
    .summary = N_("Print the answer to an online judge’s problem"),
    .min_operands = 1,
    .max_operands = 2,
    .run = run_judge,
};
