#include "search/engine.h"
#include "search/workspace.h"

#include <glib/gi18n.h>
#include <string.h>

#define STARTS_A_TICK 8

GwResult *
gw_result_new(const GwAlgorithm *algorithm, const GwScene *scene)
{
  GwResult *result = g_atomic_rc_box_new0(GwResult);

  result->algorithm = algorithm;
  result->engine = algorithm->engine;
  result->scene = gw_scene_copy(scene);
  result->summary = (GwSummary){
      .status = GW_STATUS_DONE,
      .moves = -1,
      .cost = -1,
      .peak_frontier = algorithm->uses_markers ? 0 : -1,
      .paths = algorithm->engine->counts_paths ? 0 : -1,
      .regions = -1,
  };
  g_mutex_init(&result->lock);
  return result;
}

gboolean
gw_result_zero_starts(const GwResult *result, gpointer array, gsize item_size, GwPacer *pacer,
                      GError **error)
{
  for (gsize i = 0; array && i < result->n_starts; i++) {
    memset((char *)array + result->starts[i] * item_size, 0, item_size);
    if ((i + 1) % STARTS_A_TICK == 0 && !gw_pacer_tick(pacer, error))
      return FALSE;
  }
  return TRUE;
}

GwResult *
gw_result_ref(GwResult *result)
{
  return g_atomic_rc_box_acquire(result);
}

static void
result_clear(gpointer data)
{
  GwResult *result = data;

  if (result->detail)
    result->free_detail(result->detail);
  if (result->workspace && result->board)
    gw_workspace_give(result->workspace, g_steal_pointer(&result->board));
  gw_board_free(result->board);
  gw_workspace_unref(result->workspace);
  gw_scene_free(result->scene);
  g_free(result->starts);
  g_free(result->path);
  g_free(result->ranks);
  g_free(result->nearest_starts);
  g_mutex_clear(&result->lock);
}

void
gw_result_unref(GwResult *result)
{
  if (result)
    g_atomic_rc_box_release_full(result, result_clear);
}

const GwAlgorithm *
gw_result_get_algorithm(const GwResult *result)
{
  return result->algorithm;
}

const GwScene *
gw_result_get_scene(const GwResult *result)
{
  return result->scene;
}

const GwSummary *
gw_result_get_summary(const GwResult *result)
{
  return &result->summary;
}

GwPath
gw_result_get_path(const GwResult *result)
{
  return (GwPath){result->path, result->path_length};
}

double
gw_result_get_distance(const GwResult *result, GwCell cell)
{
  g_return_val_if_fail(gw_grid_contains(result->scene->grid, cell.row, cell.column), -1);
  return result->engine->get_distance ? result->engine->get_distance(result, cell) : -1;
}

void
gw_result_read_distances(const GwResult *result, int row, double *distances)
{
  for (int column = 0; column < result->scene->grid->columns; column++)
    distances[column] = gw_result_get_distance(result, gw_cell(row, column));
}

const GwFrontierSample *
gw_result_get_frontier_samples(const GwResult *result, gsize *count)
{
  *count = result->n_samples;
  return result->samples;
}

gboolean
gw_result_trace(GwResult *result, GwStepFunc visit, gpointer user_data, GError **error)
{
  return result->summary.steps == 0 || result->engine->trace(result, visit, user_data, error);
}

const char *
gw_status_get_name(GwStatus status)
{
  static const char *const names[] = {
      [GW_STATUS_FOUND] = "found",
      [GW_STATUS_NO_PATH] = "no-path",
      [GW_STATUS_STOPPED] = "stopped",
      [GW_STATUS_DONE] = "done",
  };
  return names[status];
}

const char *
gw_reason_describe(GwReason reason)
{
  static const char *const sentences[] = {
      [GW_REASON_NO_START] = N_("There is no start"),
      [GW_REASON_NO_GOAL] = N_("Backtracking needs a goal"),
      [GW_REASON_START_ON_WALL] = N_("The start is on a wall"),
      [GW_REASON_GOAL_ON_WALL] = N_("The goal is on a wall"),
      [GW_REASON_CUT_OFF] = N_("The goal is cut off from the start"),
  };
  return sentences[reason] ? _(sentences[reason]) : NULL;
}
