#include "search/run.h"

#include "base/memory.h"
#include "search/workspace.h"

#include <math.h>

static void
take_sample(GwRun *run, gint64 step, gint64 frontier)
{
  GwResult *result = run->result;

  /* The last place is kept for the last step. */
  if (result->n_samples == GW_MAX_SAMPLES - 2) {
    result->n_samples /= 2;
    for (gsize i = 0; i < result->n_samples; i++)
      result->samples[i] = result->samples[2 * i];
    run->sample_interval *= 2;
  }
  result->samples[result->n_samples++] = (GwFrontierSample){step, frontier};
  run->next_sample = step + run->sample_interval;
}

gboolean
gw_run_note(GwRun *run, gint64 steps, gint64 frontier)
{
  /* A batch that ends early has done other work, such as returning, which also takes time. */
  gboolean long_enough = steps >= run->next_clock || steps < gw_run_get_limit(run);

  run->result->summary.steps = steps;
  run->frontier = frontier;
  if (steps == run->next_sample)
    take_sample(run, steps, frontier);
  if (!long_enough)
    return FALSE;
  run->next_clock = steps + GW_PACER_BATCH;
  return gw_pacer_is_due(run->pacer);
}

gboolean
gw_run_poll(GwRun *run)
{
  GwResult *result = run->result;
  gint64 steps = result->summary.steps;
  GwMoment live = {.result = result, .info = gw_moment_info_make(result, steps)};

  live.info.finished = FALSE;
  live.info.frontier_size = run->frontier;
  live.info.trail = run->trail;
  live.info.best = run->best;
  live.info.progress =
      result->engine->needs_goal ? -1 : (double)steps / gw_grid_area(result->scene->grid);
  if (gw_pacer_poll(run->pacer, run->hidden ? NULL : &live))
    return TRUE;
  result->summary.status = GW_STATUS_STOPPED;
  return FALSE;
}

gboolean
gw_run_reach_goal(GwRun *run, GwIndex goal, gint64 step)
{
  run->goal = goal;
  run->result->goal_step = step;
  run->result->ends_at_goal = !run->whole_grid;
  gw_board_mark_goals(run->board, run->result->scene->goals, FALSE);
  return run->result->ends_at_goal;
}

static gboolean
has_open_cell(const GwGrid *grid, const GArray *markers)
{
  for (guint i = 0; i < markers->len; i++) {
    GwCell cell = gw_markers_get(markers, i);
    if (!gw_grid_is_wall(grid, cell.row, cell.column))
      return TRUE;
  }
  return FALSE;
}

/* Why there can be no path, if the markers alone tell. */
static GwReason
inspect_markers(const GwResult *result)
{
  const GwScene *scene = result->scene;

  if (scene->starts->len == 0)
    return GW_REASON_NO_START;
  if (!has_open_cell(scene->grid, scene->starts))
    return GW_REASON_START_ON_WALL;
  if (scene->goals->len == 0)
    return result->engine->needs_goal ? GW_REASON_NO_GOAL : GW_REASON_NONE;
  return has_open_cell(scene->grid, scene->goals) ? GW_REASON_NONE : GW_REASON_GOAL_ON_WALL;
}

static gboolean
list_starts(GwResult *result, GError **error)
{
  const GArray *markers = result->scene->starts;
  GwBoard *board = result->board;

  result->starts = gw_alloc(markers->len, sizeof(GwIndex), error);
  if (!result->starts)
    return FALSE;
  for (guint i = 0; i < markers->len; i++) {
    GwIndex start = gw_board_find(board, gw_markers_get(markers, i));
    if (!board->marks[start]) {
      board->marks[start] = GW_MARK_SEEN;
      result->starts[result->n_starts++] = start;
    }
  }
  for (gsize i = 0; i < result->n_starts; i++)
    board->marks[result->starts[i]] = 0;
  return TRUE;
}

static gboolean
trace_path(GwRun *run, GError **error)
{
  const GwBoard *board = run->board;
  gsize length = 1;

  if (board->depths) {
    length += board->depths[run->goal];
  } else {
    for (GwIndex cell = run->goal; !gw_board_is_start(board, cell); length++) {
      cell = gw_board_get_parent(board, cell);
      gw_pacer_count(run->pacer, length, NULL);
    }
  }
  run->result->path = gw_board_trace(board, run->goal, length, run->pacer, error);
  run->result->path_length = run->result->path ? length : 0;
  return run->result->path != NULL;
}

static double
measure_path(const GwResult *result, GwPacer *pacer)
{
  double lengths[GW_MAX_OFFSET + 1][GW_MAX_OFFSET + 1], cost = 0;

  for (int rows = 0; rows <= GW_MAX_OFFSET; rows++)
    for (int columns = 0; columns <= GW_MAX_OFFSET; columns++)
      lengths[rows][columns] = sqrt(rows * rows + columns * columns);
  for (gsize i = 1; i < result->path_length; i++) {
    GwCell from = result->path[i - 1], to = result->path[i];
    cost += lengths[abs(to.row - from.row)][abs(to.column - from.column)] *
            gw_grid_get_cost(result->scene->grid, to.row, to.column);
    gw_pacer_count(pacer, i, NULL);
  }
  return cost;
}

static gboolean
conclude(GwRun *run, GError **error)
{
  GwResult *result = run->result;
  GwSummary *summary = &result->summary;

  if (result->n_samples > 0 && result->samples[result->n_samples - 1].step < summary->steps)
    result->samples[result->n_samples++] = (GwFrontierSample){summary->steps, run->frontier};

  /* An answer that is already found is worth the short time that writing it out takes. */
  run->pacer->must_finish = TRUE;
  if (run->goal && !trace_path(run, error))
    return FALSE;
  if (result->path_length > 0) {
    summary->moves = result->path_length - 1;
    summary->cost = measure_path(result, run->pacer);
  }
  run->pacer->must_finish = FALSE;

  if (summary->status == GW_STATUS_STOPPED || !result->algorithm->uses_markers ||
      result->scene->goals->len == 0)
    return TRUE;
  summary->status = result->path_length > 0 ? GW_STATUS_FOUND : GW_STATUS_NO_PATH;
  if (summary->status == GW_STATUS_NO_PATH && summary->reason == GW_REASON_NONE)
    summary->reason = GW_REASON_CUT_OFF;
  return TRUE;
}

static gboolean
run_on_board(GwRun *run, GError **error)
{
  GwResult *result = run->result;
  GwBoard *spare = result->workspace ? gw_workspace_take(result->workspace) : NULL;

  result->board = gw_board_new(result->scene, result->engine->parts, spare, run->pacer, error);
  run->board = result->board;
  if (!run->board || !list_starts(result, error) ||
      !gw_result_zero_starts(result, run->board->depths, sizeof(guint32), run->pacer, error) ||
      !gw_result_zero_starts(result, run->board->costs, sizeof(double), run->pacer, error))
    return FALSE;

  run->sample_interval = 1;
  run->next_clock = GW_PACER_BATCH;
  gw_board_mark_goals(run->board, result->scene->goals, TRUE);
  if (!result->engine->run(run, error))
    return FALSE;
  gw_board_mark_goals(run->board, result->scene->goals, FALSE);
  return TRUE;
}

static gboolean
run_engine(GwRun *run, GError **error)
{
  GwResult *result = run->result;

  if (!result->algorithm->uses_markers)
    return result->engine->run(run, error);

  /* With only its goal on a wall a search still shows what it reaches, if that is sure to end. */
  GwReason reason = run->n_regions > 0 ? GW_REASON_NONE : inspect_markers(result);
  result->summary.reason = reason;
  if (reason == GW_REASON_NONE || (reason == GW_REASON_GOAL_ON_WALL && !result->engine->needs_goal))
    return run_on_board(run, error);
  result->engine = &gw_blank_engine;
  return TRUE;
}

gboolean
gw_run_execute(GwRun *run, GError **error)
{
  GwResult *result = run->result;
  g_autoptr(GError) failure = NULL;

  if (!run_engine(run, &failure)) {
    /* Its marks cannot be trusted, so it must not go back to the workspace. */
    g_clear_pointer(&result->board, gw_board_free);
    if (!g_error_matches(failure, GW_ERROR, GW_ERROR_FAILED)) {
      g_propagate_error(error, g_steal_pointer(&failure));
      return FALSE;
    }
    result->engine = &gw_blank_engine;
    result->summary.status = GW_STATUS_STOPPED;
  }
  return conclude(run, error);
}
