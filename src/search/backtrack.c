/* Depth-first search that unmarks on the way back, with or without pruning. walk.c takes its steps.
 */
#include "search/backtrack.h"

#include "search/replay.h"
#include "search/run.h"

#include <glib/gi18n.h>

static void
backtracking_free(gpointer data)
{
  GwBacktracking *backtracking = data;

  gw_walk_free(backtracking->walk);
  gw_checkpoints_clear(&backtracking->checkpoints);
  g_free(backtracking);
}

/* Brings the result up to date. Call it before the walk's changes are forgotten. */
static void
report(GwWalk *walk, GwRun *run)
{
  GwResult *result = run->result;
  guint64 most_visits = result->largest;

  for (gsize i = 0; i < walk->n_changed; i++)
    most_visits = MAX(most_visits, walk->tallies[walk->changed[i]].visits);
  result->largest = most_visits;
  if (!walk->prunes)
    result->summary.paths = walk->counts.paths;
  result->summary.peak_frontier = walk->counts.peak;
  gw_walk_update_trail(walk);
  run->trail = (GwPath){walk->trail, walk->counts.height};
  run->best = (GwPath){walk->best, walk->counts.best_length};
}

static gboolean
backtrack_run(GwRun *run, GError **error)
{
  GwResult *result = run->result;
  GwBacktracking *backtracking = result->detail = g_new0(GwBacktracking, 1);
  GwCheckpoints *checkpoints = &backtracking->checkpoints;

  result->free_detail = backtracking_free;
  gw_checkpoints_init(checkpoints, gw_grid_area(result->scene->grid));
  GwWalk *walk = backtracking->walk = gw_walk_new(result, run->board, error);
  if (!walk)
    return FALSE;

  gw_run_note(run, 0, 0);
  while (gw_walk_advance(walk, gw_run_get_limit(run))) {
    if (gw_checkpoints_are_due(checkpoints, walk)) {
      report(walk, run);
      gw_checkpoints_add(checkpoints, walk);
    }
    if (gw_run_note(run, walk->counts.steps, walk->counts.entered_height)) {
      report(walk, run);
      if (!gw_run_poll(run))
        break;
    }
  }
  report(walk, run);
  result->path_length = walk->counts.best_length;
  result->path = g_steal_pointer(&walk->best);
  return TRUE;
}

#define BACKTRACKING_MEMBERS                                                                       \
  .needs_goal = TRUE, .run = backtrack_run, .seek = gw_backtrack_seek,                             \
  .get_cell = gw_backtrack_get_cell, .get_entry = gw_replay_get_stack_entry,                       \
  .read_row = gw_backtrack_read_row, .get_distance = gw_backtrack_get_distance,                    \
  .trace = gw_backtrack_trace

static const GwEngine counting_engine = {BACKTRACKING_MEMBERS, .counts_paths = TRUE};
static const GwEngine pruning_engine = {BACKTRACKING_MEMBERS};

const GwAlgorithm gw_backtrack = {
    .name = "backtrack",
    .title = N_("Depth-first with backtracking (all paths)"),
    .short_title = N_("Backtracking"),
    .explanation = N_("Unmarks cells on the way back, so it walks and counts every path"),
    .quantity = GW_QUANTITY_VISITS,
    .frontier = GW_FRONTIER_STACK,
    .promise = GW_PROMISE_FEWEST_MOVES,
    .uses_markers = TRUE,
    .engine = &counting_engine,
};

const GwAlgorithm gw_backtrack_pruned = {
    .name = "backtrack-pruned",
    .title = N_("Backtracking with pruning (shortest path)"),
    .short_title = N_("Pruned backtracking"),
    .explanation = N_("Backtracks, but enters a cell again only by a shorter way"),
    .quantity = GW_QUANTITY_VISITS,
    .frontier = GW_FRONTIER_STACK,
    .promise = GW_PROMISE_FEWEST_MOVES,
    .uses_markers = TRUE,
    .engine = &pruning_engine,
};
