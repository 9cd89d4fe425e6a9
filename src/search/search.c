#include "search/run.h"
#include "search/workspace.h"

#include <glib/gi18n.h>

const GwAlgorithm *const gw_algorithms[] = {
    &gw_bfs,   &gw_dfs,    &gw_backtrack, &gw_backtrack_pruned, &gw_dijkstra,
    &gw_astar, &gw_greedy, &gw_fill,      &gw_regions,          NULL,
};

const GwAlgorithm *
gw_algorithm_find(const char *name, GError **error)
{
  for (const GwAlgorithm *const *algorithm = gw_algorithms; *algorithm; algorithm++)
    if (g_str_equal(name, (*algorithm)->name))
      return *algorithm;

  g_autoptr(GString) names = g_string_new(NULL);
  for (const GwAlgorithm *const *algorithm = gw_algorithms; *algorithm; algorithm++)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*algorithm)->name);
  g_set_error(error, GW_ERROR, GW_ERROR_INVALID, _("“%s” is not an algorithm: use one of %s"), name,
              names->str);
  return NULL;
}

GwResult *
gw_search_run(const GwAlgorithm *algorithm, const GwScene *scene, const GwSearchOptions *options,
              GError **error)
{
  static const GwSearchOptions defaults = {0};
  gint64 began = g_get_monotonic_time();

  g_return_val_if_fail(algorithm != NULL && scene != NULL, NULL);
  if (!options)
    options = &defaults;
  if (algorithm->uses_markers && !gw_move_set_check(&scene->moves, scene->grid, error))
    return NULL;

  g_autoptr(GwResult) result = gw_result_new(algorithm, scene);
  GwPacer pacer = gw_pacer_make(options->poll, options->poll_data, options->time_limit);
  GwRun run = {
      .result = result,
      .pacer = &pacer,
      .whole_grid = options->whole_grid && algorithm->can_cover_grid,
  };

  if (options->workspace)
    result->workspace = gw_workspace_ref(options->workspace);
  if (!gw_run_execute(&run, error))
    return NULL;
  result->summary.seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
  return g_steal_pointer(&result);
}
