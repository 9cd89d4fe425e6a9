#include "cli/problems.h"

#include <glib/gi18n.h>

const GwProblem *
gw_call_parse_problem(GwCall *call, GError **error)
{
  gw_call_begin_list(call, N_("Problems:"));
  for (int i = 0; gw_problems[i]; i++) {
    g_autofree char *names = g_strjoin(", ", gw_problems[i]->name, gw_problems[i]->alias, NULL);
    gw_call_list(call, names, gw_problems[i]->title);
  }
  return gw_call_parse(call, error) ? gw_problem_find(call->operands[0], error) : NULL;
}
