/* Depth-first search, in the order of the recursive version but with no stack: each cell's mark
 * holds the move that entered it, and undoing that move is the return. */
#include "search/dfs.h"

#include "search/replay.h"
#include "search/run.h"

#include <glib/gi18n.h>

typedef struct {
  GwIndex cell;
  guint32 height; /* cells on the stack; 0 between starts */
  guint32 peak;
  gsize steps;
} Dfs;

/* TRUE if @cell is a goal. */
static inline gboolean
enter(Dfs *dfs, const GwBoard *board, GwIndex cell, int move)
{
  guint8 mark = board->marks[cell];

  board->marks[cell] = mark | gw_mark_seen_by(move);
  board->depths[cell] = dfs->height++;
  board->order[dfs->steps++] = cell;
  dfs->cell = cell;
  dfs->peak = MAX(dfs->peak, dfs->height);
  return mark & GW_MARK_GOAL;
}

/* Walks until step @limit, an empty stack or a batch of returns; or to a goal, which gives TRUE.
 * A cell that is returned to may try all its moves again, since those it has tried are marked. */
GW_KERNEL gboolean
walk_with(Dfs *state, const GwBoard *restrict board, gsize limit, int n_moves, gboolean guarded)
{
  Dfs dfs = *state;
  gboolean at_goal = FALSE;

  for (int returns = 0; dfs.steps < limit && !at_goal;) {
    guint moves = gw_board_list_takeable(board, dfs.cell, n_moves, guarded);
    if (moves) {
      int move = __builtin_ctz(moves);
      at_goal = enter(&dfs, board, gw_board_move(board, dfs.cell, move), move);
    } else {
      dfs.cell = gw_board_get_parent(board, dfs.cell);
      if (--dfs.height == 0 || ++returns == GW_PACER_BATCH)
        break;
    }
  }
  *state = dfs;
  return at_goal;
}

static gboolean
walk(Dfs *dfs, const GwBoard *board, gsize limit)
{
  if (board->moves.count <= 4 && !board->guarded)
    return walk_with(dfs, board, limit, 4, FALSE);
  return walk_with(dfs, board, limit, board->moves.count, board->guarded);
}

/* FALSE ends the search. */
static gboolean
search_from(Dfs *dfs, GwRun *run, GwIndex start)
{
  gboolean at_goal = enter(dfs, run->board, start, 0);

  while (dfs->height > 0) {
    /* The frontier of a step is the stack as it was then, before any returns. */
    GwIndex last = run->board->order[dfs->steps - 1];
    gboolean poll_due = gw_run_note(run, dfs->steps, run->board->depths[last] + 1);

    run->result->largest = dfs->peak - 1;
    if (at_goal && gw_run_reach_goal(run, dfs->cell, dfs->steps))
      return FALSE;
    if (poll_due && !gw_run_poll(run))
      return FALSE;
    at_goal = walk(dfs, run->board, gw_run_get_limit(run));
  }
  return TRUE;
}

static gboolean
dfs_run(GwRun *run, GError **error)
{
  GwResult *result = run->result;
  GwBoard *board = run->board;
  Dfs dfs = {0};

  gw_run_note(run, 0, 0);
  for (gsize i = 0; i < result->n_starts; i++)
    if (!(board->marks[result->starts[i]] & GW_MARK_SEEN) &&
        !search_from(&dfs, run, result->starts[i]))
      break;

  gw_run_note(run, dfs.steps, board->depths[board->order[dfs.steps - 1]] + 1);
  board->n_seen = dfs.steps;
  result->largest = dfs.peak - 1;
  result->summary.peak_frontier = dfs.peak;
  return TRUE;
}

static const GwEngine engine = {
    .parts = GW_BOARD_DEPTHS,
    .run = dfs_run,
    .seek = gw_dfs_seek,
    .get_cell = gw_replay_get_cell,
    .get_entry = gw_replay_get_stack_entry,
    .read_row = gw_replay_read_row,
    .get_distance = gw_replay_get_depth,
    .trace = gw_replay_trace,
};

const GwAlgorithm gw_dfs = {
    .name = "dfs",
    .title = N_("Depth-first (first path)"),
    .short_title = N_("Depth-first"),
    .explanation = N_("Follows one way as far as it goes, and keeps the first path, however long"),
    .quantity = GW_QUANTITY_DEPTH,
    .frontier = GW_FRONTIER_STACK,
    .promise = GW_PROMISE_NOTHING,
    .uses_markers = TRUE,
    .can_cover_grid = TRUE,
    .engine = &engine,
};
