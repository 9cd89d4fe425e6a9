/* Moments of a depth-first search. The stack at a step is the chain of parents of its cell. */
#include "search/dfs.h"
#include "search/replay.h"

/* How many cells stay on the stack from @step until the next step, or until the end. */
static gsize
count_kept(const GwResult *result, gint64 step, gsize height)
{
  const GwBoard *board = result->board;

  if (step < result->summary.steps)
    return board->depths[board->order[step]];
  return result->ends_at_goal || result->summary.status == GW_STATUS_STOPPED ? height : 0;
}

/* Tries go on from the move that was just returned from, up to the one that the next step takes. */
static void
add_tries(GwMoment *moment)
{
  const GwBoard *board = moment->result->board;
  const GwMomentInfo *info = &moment->info;
  int move = 0, taken = -1;

  if (info->returns > 0) {
    GwIndex left = gw_board_find(board, info->trail.cells[info->trail.length]);
    move = gw_board_get_last_move(board, left) + 1;
  }
  if (info->returns == info->returns_after)
    taken = gw_board_get_last_move(board, board->order[info->step]);
  for (; move < board->moves.count; move++)
    if (gw_replay_add_try(moment, move, move == taken ? GW_VERDICT_ENTERED : GW_VERDICT_SEEN) ==
        GW_VERDICT_ENTERED)
      break;
}

gboolean
gw_dfs_seek(GwMoment *moment, gint64 returns, GwPacer *pacer, GError **error)
{
  GwResult *result = moment->result;
  const GwBoard *board = result->board;
  const GwMomentInfo *info = &moment->info;

  if (info->step < info->steps) {
    moment->ranks = gw_replay_get_ranks(result, info->steps, pacer, error);
    moment->n_queued = info->step;
    if (!moment->ranks)
      return FALSE;
  }
  if (info->step == 0)
    return TRUE;

  GwIndex cell = board->order[info->step - 1];
  gsize height = board->depths[cell] + 1;
  gw_replay_set_returns(moment, returns, height - count_kept(result, info->step, height));
  if ((gsize)info->returns == height)
    return TRUE;
  if (info->step == result->goal_step) {
    gw_replay_set_trail(moment, result->path, height - info->returns);
  } else {
    moment->own_trail = gw_board_trace(board, cell, height, pacer, error);
    if (!moment->own_trail)
      return FALSE;
    gw_replay_set_trail(moment, moment->own_trail, height - info->returns);
  }
  if (moment->explained && !info->finished)
    add_tries(moment);
  return TRUE;
}
