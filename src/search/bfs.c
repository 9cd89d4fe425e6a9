/* Breadth-first search. Start with take_step(); bfs-tuned.c takes the same steps faster. */
#include "search/bfs.h"

#include "search/replay.h"
#include "search/run.h"

#include <glib/gi18n.h>

static void
enqueue(GwBfs *bfs, GwIndex cell, int move)
{
  bfs->board->marks[cell] |= gw_mark_seen_by(move);
  bfs->board->order[bfs->tail++] = cell;
  bfs->peak = MAX(bfs->peak, bfs->tail - bfs->head);
}

/* Takes the oldest cell from the queue, and queues its new neighbours. FALSE ends the search. */
static gboolean
take_step(GwBfs *bfs, GwRun *run)
{
  GwBoard *board = bfs->board;

  if (bfs->head == bfs->layer_end) {
    bfs->distance++;
    bfs->layer_end = bfs->tail;
  }
  GwIndex cell = board->order[bfs->head++];
  board->depths[cell] = bfs->distance;

  for (int move = 0; move < board->moves.count; move++) {
    if (!gw_board_can_take(board, cell, move))
      continue;
    GwIndex next = gw_board_move(board, cell, move);
    enqueue(bfs, next, move);
    if ((board->marks[next] & GW_MARK_GOAL) && gw_run_reach_goal(run, next, bfs->head))
      return FALSE;
  }
  return TRUE;
}

/* FALSE if the search ends there, because a start is a goal. */
static gboolean
enqueue_starts(GwBfs *bfs, GwRun *run)
{
  const GwResult *result = run->result;

  for (gsize i = 0; i < result->n_starts; i++)
    enqueue(bfs, result->starts[i], 0);
  bfs->layer_end = bfs->tail;
  for (gsize i = 0; i < result->n_starts; i++)
    if (bfs->board->marks[result->starts[i]] & GW_MARK_GOAL)
      return !gw_run_reach_goal(run, result->starts[i], 1);
  return TRUE;
}

/* The replay of regions begins again in each of them. FALSE if none is left. */
static gboolean
enqueue_next_region(GwBfs *bfs, GwRun *run)
{
  if (run->n_regions == 0)
    return FALSE;
  enqueue(bfs, gw_board_find(bfs->board, run->regions->first), 0);
  run->regions++;
  run->n_regions--;
  bfs->distance = 0;
  bfs->layer_end = bfs->tail;
  return TRUE;
}

/* Steps leave a cell's distance unwritten until it is taken. This completes the waiting cells, for
 * a poll or for the result. */
static void
reveal_queue(const GwBfs *bfs, GwResult *result)
{
  GwBoard *board = bfs->board;

  for (gsize i = bfs->head; i < bfs->tail; i++) {
    board->marks[board->order[i]] |= GW_MARK_WAITING;
    board->depths[board->order[i]] = bfs->distance + (i >= bfs->layer_end);
  }
  result->largest = board->depths[board->order[bfs->tail - 1]];
}

static gboolean
poll(const GwBfs *bfs, GwRun *run)
{
  GwBoard *board = bfs->board;

  reveal_queue(bfs, run->result);
  gboolean go_on = gw_run_poll(run);
  for (gsize i = bfs->head; i < bfs->tail; i++)
    board->marks[board->order[i]] &= ~GW_MARK_WAITING;
  return go_on;
}

/* FALSE once the search has ended. */
static gboolean
take_steps(GwBfs *bfs, GwRun *run, const GwPushTable *table)
{
  gsize limit = gw_run_get_limit(run);

  while (bfs->head < limit) {
    if (bfs->head == bfs->tail && !enqueue_next_region(bfs, run))
      return FALSE;
    gw_bfs_step_quickly(bfs, table, limit);
    if (bfs->head < MIN(limit, bfs->tail) && !take_step(bfs, run))
      return FALSE;
  }
  return TRUE;
}

static gboolean
bfs_run(GwRun *run, GError **error)
{
  GwResult *result = run->result;
  GwBfs bfs = {.board = run->board};
  GwPushTable table;
  gboolean go_on = enqueue_starts(&bfs, run);

  gw_push_table_init(&table, bfs.board);
  gw_run_note(run, 0, bfs.tail);
  while (go_on) {
    go_on = take_steps(&bfs, run, &table);
    if (gw_run_note(run, bfs.head, bfs.tail - bfs.head) && go_on)
      go_on = poll(&bfs, run);
  }

  reveal_queue(&bfs, result);
  if (result->ends_at_goal) {
    /* Reaching the goal counts as one last step, out of its turn. */
    bfs.board->marks[run->goal] &= ~GW_MARK_WAITING;
    result->goal_step = bfs.head + 1;
    gw_run_note(run, bfs.head + 1, bfs.tail - bfs.head - 1);
  }
  bfs.board->n_seen = bfs.tail;
  result->summary.peak_frontier = bfs.peak;
  return TRUE;
}

static const GwEngine engine = {
    .parts = GW_BOARD_DEPTHS,
    .run = bfs_run,
    .seek = gw_bfs_seek,
    .get_cell = gw_replay_get_cell,
    .get_entry = gw_bfs_get_entry,
    .read_row = gw_replay_read_row,
    .get_distance = gw_replay_get_depth,
    .trace = gw_replay_trace,
};

const GwAlgorithm gw_bfs = {
    .name = "bfs",
    .title = N_("Breadth-first"),
    .short_title = N_("Breadth-first"),
    .explanation =
        N_("Spreads outwards one layer at a time, so the first path has the fewest moves"),
    .quantity = GW_QUANTITY_DISTANCE,
    .frontier = GW_FRONTIER_QUEUE,
    .promise = GW_PROMISE_FEWEST_MOVES,
    .uses_markers = TRUE,
    .can_cover_grid = TRUE,
    .has_nearest_start = TRUE,
    .engine = &engine,
};
