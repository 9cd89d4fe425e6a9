#include "judge/rules.h"

#include <glib/gi18n.h>

#define FITTING_SIDE 1000
#define FITTING_BYTES ((gsize)4 << 20)

extern const GwProblem gw_knight_problem, gw_fill_problem, gw_nearest_problem, gw_shortest_problem,
    gw_route_problem, gw_count_paths_problem, gw_labyrinth_problem, gw_rooms_problem;

const GwProblem *const gw_problems[] = {
    &gw_knight_problem,    &gw_fill_problem,  &gw_nearest_problem,
    &gw_shortest_problem,  &gw_route_problem, &gw_count_paths_problem,
    &gw_labyrinth_problem, &gw_rooms_problem, NULL,
};

const GwProblem *
gw_problem_find(const char *name, GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (int i = 0; gw_problems[i]; i++) {
    const GwProblem *problem = gw_problems[i];
    if (g_ascii_strcasecmp(problem->name, name) == 0 ||
        (problem->alias && g_ascii_strcasecmp(problem->alias, name) == 0))
      return problem;
    g_string_append_printf(names, "%s%s", i ? ", " : "", problem->name);
    if (problem->alias)
      g_string_append_printf(names, " (%s)", problem->alias);
  }
  g_set_error(error, GW_ERROR, GW_ERROR_INVALID, _("There is no problem “%s”; choose from %s"),
              name, names->str);
  return NULL;
}

/* Text left over means a wrong size or the wrong problem, so the answer would be to something else.
 */
static gboolean
check_end(GwScanner *scanner, GError **error)
{
  GwToken extra = gw_scanner_next(scanner);
  g_autofree char *shown = gw_token_show(extra);

  return extra.length == 0 ||
         gw_scanner_fail(
             scanner, extra.text, error,
             _("The input is complete before “%s”; check its sizes, and that it is for this problem"),
             shown);
}

static GwScene *
read_scene(const GwRules *rules, GBytes *input, const char *name, int max_side, GError **error)
{
  GwScanner scanner = gw_scanner_for_bytes(input);
  const char *invalid;

  scanner.name = name;
  scanner.max_side = max_side;
  if (!g_utf8_validate_len(scanner.begin, scanner.end - scanner.begin, &invalid)) {
    gw_scanner_fail(&scanner, invalid, error,
                    _("This is not UTF-8 text; save it with the encoding UTF-8"));
    return NULL;
  }

  g_autoptr(GwScene) scene = rules->read(&scanner, error);
  if (!scene || !check_end(&scanner, error))
    return NULL;
  gw_rules_set_up(rules, scene);
  return g_steal_pointer(&scene);
}

GwScene *
gw_problem_read(const GwProblem *problem, GBytes *input, const char *name, GError **error)
{
  return read_scene(problem->rules, input, name, GW_MAX_SIDE, error);
}

gboolean
gw_problem_fits(const GwProblem *problem, GBytes *input)
{
  if (g_bytes_get_size(input) > FITTING_BYTES)
    return FALSE;

  g_autoptr(GwScene) scene = read_scene(problem->rules, input, "", FITTING_SIDE, NULL);
  return scene != NULL;
}

char *
gw_problem_write(const GwProblem *problem, const GwScene *scene, GError **error)
{
  if (!gw_rules_check(problem->rules, scene, error))
    return NULL;

  GString *text = g_string_new(NULL);
  problem->rules->write(scene, text);
  return g_string_free(text, FALSE);
}

char *
gw_problem_answer(const GwProblem *problem, const GwScene *scene, GCancellable *cancellable,
                  GError **error)
{
  char *answer = NULL;
  g_autoptr(GwResult) result = gw_rules_solve(problem->rules, scene, &answer, cancellable, error);

  return result ? answer : NULL;
}
