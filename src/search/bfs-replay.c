/* Moments of a breadth-first search. At any step its queue is a stretch of the final order. */
#include "search/bfs.h"
#include "search/replay.h"

/* Steps that took a cell from the queue: all but a last one to the goal. */
static gsize
count_taken(const GwResult *result)
{
  return result->summary.steps - result->ends_at_goal;
}

/* The step that queued entry @position. It never falls along the queue. */
static gsize
find_queueing_step(const GwResult *result, gsize position)
{
  const GwBoard *board = result->board;
  GwIndex cell = board->order[position];

  if (position < result->n_starts)
    return 0;
  if (gw_board_is_start(board, cell))
    return position + 1; /* the first cell of a region, taken as soon as it is queued */
  return result->ranks[gw_board_get_parent(board, cell)];
}

static gsize
find_tail(const GwResult *result, gsize step)
{
  gsize low = step, high = result->board->n_seen;

  while (low < high) {
    gsize middle = low + (high - low) / 2;
    if (find_queueing_step(result, middle) <= step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static gboolean
ends_layer(const GwResult *result, gsize step)
{
  const GwBoard *board = result->board;

  if (step == 0 || step >= count_taken(result))
    return TRUE;
  guint32 distance = board->depths[board->order[step]];
  return distance != board->depths[board->order[step - 1]] ||
         (distance == 0 && step >= result->n_starts);
}

static void
find_layers(GwMomentInfo *info, const GwResult *result)
{
  info->previous_layer = MAX(info->step - 1, 0);
  while (!ends_layer(result, info->previous_layer))
    info->previous_layer--;
  info->next_layer = MIN(info->step + 1, info->steps);
  while (!ends_layer(result, info->next_layer))
    info->next_layer++;
}

static void
add_tries(GwMoment *moment)
{
  const GwResult *result = moment->result;
  const GwBoard *board = result->board;
  GwIndex cell = board->order[moment->info.step - 1];
  gboolean queues_goal = result->ends_at_goal && moment->info.step == moment->info.steps - 1;

  for (int move = 0; move < board->moves.count; move++) {
    GwIndex next = gw_board_move(board, cell, move);
    gboolean queued = (board->marks[next] & GW_MARK_SEEN) && !gw_board_is_start(board, next) &&
                      gw_board_get_last_move(board, next) == move;
    gw_replay_add_try(moment, move, queued ? GW_VERDICT_QUEUED : GW_VERDICT_SEEN);
    if (queued && queues_goal && next == board->order[board->n_seen - 1])
      break;
  }
}

gboolean
gw_bfs_seek(GwMoment *moment, gint64 returns, GwPacer *pacer, GError **error)
{
  GwResult *result = moment->result;
  const GwBoard *board = result->board;
  GwMomentInfo *info = &moment->info;
  gboolean at_goal = info->finished && result->ends_at_goal;

  if (!gw_replay_find_nearest_starts(moment, board->n_seen, pacer, error))
    return FALSE;
  if ((moment->explained || !info->finished) &&
      !gw_replay_get_ranks(result, board->n_seen, pacer, error))
    return FALSE;

  moment->ranks = info->finished ? NULL : result->ranks;
  moment->n_queued = info->finished ? board->n_seen : find_tail(result, info->step);
  info->frontier_size = moment->n_queued - info->step;
  info->has_current = info->step > 0;
  if (at_goal)
    info->current = result->path[result->path_length - 1];
  else if (info->has_current)
    info->current = gw_board_cell(board, board->order[info->step - 1]);

  if (moment->explained) {
    info->n_entries = moment->n_queued;
    info->head = info->step - at_goal;
    find_layers(info, result);
    if (info->has_current && !at_goal)
      add_tries(moment);
  }
  return TRUE;
}

GwEntry
gw_bfs_get_entry(const GwMoment *moment, gsize index)
{
  const GwBoard *board = moment->result->board;
  GwIndex cell = board->order[index];
  GwEntry entry = {.cell = gw_board_cell(board, cell), .value = board->depths[cell]};

  entry.parent_index =
      gw_board_is_start(board, cell) ? -1 : (gint64)find_queueing_step(moment->result, index) - 1;
  return entry;
}
