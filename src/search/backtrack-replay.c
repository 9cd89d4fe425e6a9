/* Moments of backtracking. Each walks again, on a board of its own, from the nearest checkpoint. */
#include "search/backtrack.h"
#include "search/replay.h"

/* The detail of a moment, unless it is live or the last. */
typedef struct {
  GwBoard *board;
  GwWalk *walk;
} Rerun;

static void
rerun_free(gpointer data)
{
  Rerun *rerun = data;

  gw_walk_free(rerun->walk);
  gw_board_free(rerun->board);
  g_free(rerun);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rerun, rerun_free)

static Rerun *
rerun_new(const GwResult *result, GwPacer *pacer, GError **error)
{
  g_autoptr(Rerun) rerun = g_new0(Rerun, 1);

  if (!(rerun->board = gw_board_new(result->scene, 0, NULL, pacer, error)) ||
      !(rerun->walk = gw_walk_new(result, rerun->board, error)))
    return NULL;
  gw_board_mark_goals(rerun->board, result->scene->goals, TRUE);
  return g_steal_pointer(&rerun);
}

static gboolean
walk_to(GwWalk *walk, gint64 step, GwPacer *pacer, GError **error)
{
  while (walk->counts.steps < step) {
    gw_walk_advance(walk, MIN(step, walk->counts.steps + GW_PACER_BATCH));
    if (walk->n_changed >= GW_WALK_MANY_CHANGES)
      gw_walk_forget_changes(walk);
    if (!gw_pacer_tick(pacer, error))
      return FALSE;
  }
  return TRUE;
}

static const GwWalk *
get_last_walk(const GwResult *result)
{
  return ((const GwBacktracking *)result->detail)->walk;
}

static const GwWalk *
get_walk(const GwMoment *moment)
{
  return moment->detail ? ((const Rerun *)moment->detail)->walk : get_last_walk(moment->result);
}

static gsize
count_returns_ahead(const GwWalk *walk)
{
  gsize kept = walk->counts.height;

  while (kept > 0 && gw_walk_find_next_move(walk, kept - 1) < 0)
    kept--;
  return walk->counts.height - kept;
}

/* Tries go on from @move, up to the one that the next step takes. */
static void
add_tries(GwMoment *moment, const GwWalk *walk, int move)
{
  const GwBoard *board = walk->board;
  GwIndex cell = walk->stack[walk->counts.height - 1].cell;
  int taken = gw_walk_find_next_move(walk, walk->counts.height - 1);

  if (board->marks[cell] & GW_MARK_GOAL) {
    moment->info.events |= GW_EVENT_GOAL;
    return;
  }
  for (; move < (taken < 0 ? board->moves.count : taken); move++) {
    gboolean seen = board->marks[gw_board_move(board, cell, move)] & GW_MARK_SEEN;
    gw_replay_add_try(moment, move, seen ? GW_VERDICT_SEEN : GW_VERDICT_PRUNED);
  }
  if (taken >= 0)
    gw_replay_add_try(moment, taken, GW_VERDICT_ENTERED);
}

static void
describe(GwMoment *moment, const GwWalk *walk, const GwCell *best)
{
  gw_replay_set_trail(moment, walk->trail, walk->counts.height);
  moment->info.best = (GwPath){best, walk->counts.best_length};
  moment->info.paths = walk->prunes ? -1 : walk->counts.paths;
}

gboolean
gw_backtrack_seek(GwMoment *moment, gint64 returns, GwPacer *pacer, GError **error)
{
  const GwBacktracking *backtracking = moment->result->detail;
  const GwWalkCounts *last = &backtracking->walk->counts;
  const GwMomentInfo *info = &moment->info;

  if (info->step == info->steps) {
    gw_replay_set_returns(moment, returns, last->entered_height - last->height);
    if (info->finished) {
      describe(moment, backtracking->walk, moment->result->path);
      return TRUE;
    }
  }

  Rerun *rerun = moment->detail = rerun_new(moment->result, pacer, error);
  moment->free_detail = rerun_free;
  if (!rerun ||
      !gw_checkpoints_restore(&backtracking->checkpoints, rerun->walk, info->step, pacer, error) ||
      !walk_to(rerun->walk, info->step, pacer, error))
    return FALSE;

  GwWalk *walk = rerun->walk;
  int next_move = 0;
  if (info->step < info->steps)
    gw_replay_set_returns(moment, returns, count_returns_ahead(walk));
  for (gint64 i = 0; i < info->returns; i++) {
    next_move = gw_board_get_last_move(walk->board, walk->stack[walk->counts.height - 1].cell) + 1;
    gw_walk_return(walk);
  }
  gw_walk_update_trail(walk);
  describe(moment, walk, walk->best);
  if (moment->explained && info->has_current)
    add_tries(moment, walk, next_move);
  return TRUE;
}

static inline GwCellState
get_state(const GwWalk *walk, GwIndex index)
{
  if (walk->board->marks[index] & GW_MARK_SEEN)
    return GW_CELL_ENTERED;
  return walk->tallies[index].visits ? GW_CELL_UNMARKED : GW_CELL_UNREACHED;
}

GwCellInfo
gw_backtrack_get_cell(const GwMoment *moment, GwCell cell)
{
  const GwWalk *walk = get_walk(moment);
  GwIndex index = gw_board_find(walk->board, cell);
  GwCellInfo info = {.state = get_state(walk, index), .value = -1};

  if (info.state != GW_CELL_UNREACHED)
    info.value = walk->tallies[index].visits;
  info.has_parent = info.state == GW_CELL_ENTERED && index != walk->stack[0].cell;
  if (info.has_parent)
    info.parent = gw_board_cell(walk->board, gw_board_get_parent(walk->board, index));
  return info;
}

void
gw_backtrack_read_row(const GwMoment *moment, int row, int stride, guint8 *restrict states,
                      float *restrict values)
{
  const GwWalk *walk = get_walk(moment);
  gsize index = gw_board_index(walk->board, row, 0),
        count = gw_replay_count_columns(moment, stride);

  for (gsize i = 0; i < count; i++, index += (gsize)stride * GW_BAND_ROWS) {
    states[i] = get_state(walk, index);
    values[i] = (gint64)walk->tallies[index].visits;
  }
}

double
gw_backtrack_get_distance(const GwResult *result, GwCell cell)
{
  guint32 nearness = get_last_walk(result)->tallies[gw_board_find(result->board, cell)].nearness;

  return nearness ? (double)~nearness : -1;
}

gboolean
gw_backtrack_trace(GwResult *result, GwStepFunc visit, gpointer user_data, GError **error)
{
  GwPacer pacer = gw_pacer_make(NULL, NULL, 0);
  g_autoptr(Rerun) rerun = rerun_new(result, &pacer, error);

  if (!rerun)
    return FALSE;
  for (gint64 step = 1; step <= result->summary.steps; step++) {
    walk_to(rerun->walk, step, &pacer, NULL);
    gsize depth = rerun->walk->counts.height - 1;
    if (!visit(step, gw_board_cell(rerun->board, rerun->walk->stack[depth].cell), depth, user_data))
      break;
  }
  return TRUE;
}
