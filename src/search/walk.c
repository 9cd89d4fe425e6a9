#include "search/walk.h"

#include "base/memory.h"

#include <string.h>

GwWalk *
gw_walk_new(const GwResult *result, GwBoard *board, GError **error)
{
  g_autoptr(GwWalk) walk = g_new0(GwWalk, 1);
  gsize area = gw_grid_area(board->grid);

  walk->board = board;
  walk->starts = result->starts;
  walk->n_starts = result->n_starts;
  walk->prunes = !result->engine->counts_paths;
  if (!(walk->stack = gw_alloc(area, sizeof(GwFrame), error)) ||
      !(walk->tallies = gw_alloc(board->size, sizeof(GwTally), error)) ||
      !(walk->trail = gw_alloc(area, sizeof(GwCell), error)) ||
      !(walk->best = gw_alloc(area, sizeof(GwCell), error)) ||
      !(walk->changed =
            gw_alloc(MIN(area, GW_WALK_MANY_CHANGES + GW_PACER_BATCH), sizeof(GwIndex), error)))
    return NULL;
  return g_steal_pointer(&walk);
}

void
gw_walk_free(GwWalk *walk)
{
  if (!walk)
    return;
  g_free(walk->stack);
  g_free(walk->tallies);
  g_free(walk->trail);
  g_free(walk->best);
  g_free(walk->changed);
  g_free(walk);
}

void
gw_walk_update_trail(GwWalk *walk)
{
  walk->stack_unchanged = MIN(walk->stack_unchanged, walk->trail_agrees);
  walk->best_agrees = MIN(walk->best_agrees, walk->trail_agrees);
  for (gsize i = walk->trail_agrees; i < walk->counts.height; i++)
    walk->trail[i] = gw_board_cell(walk->board, walk->stack[i].cell);
  walk->trail_agrees = walk->counts.height;
}

void
gw_walk_forget_changes(GwWalk *walk)
{
  gw_walk_update_trail(walk);
  for (gsize i = 0; i < walk->n_changed; i++)
    walk->tallies[walk->changed[i]].recent_nearness = 0;
  walk->n_changed = 0;
  walk->stack_unchanged = walk->counts.height;
  walk->best_unchanged = walk->counts.best_length;
}

static void
keep_as_best(GwWalk *walk)
{
  gsize length = walk->counts.height;

  gw_walk_update_trail(walk);
  memcpy(walk->best + walk->best_agrees, walk->trail + walk->best_agrees,
         (length - walk->best_agrees) * sizeof(GwCell));
  walk->best_unchanged = MIN(walk->best_unchanged, walk->best_agrees);
  walk->best_agrees = walk->counts.best_length = length;
}

void
gw_walk_note_depth(GwWalk *walk, GwIndex cell, guint32 depth)
{
  GwTally *tally = &walk->tallies[cell];

  if (tally->nearness == 0)
    walk->board->order[walk->board->n_seen++] = cell;
  if (tally->recent_nearness == 0)
    walk->changed[walk->n_changed++] = cell;
  tally->nearness = MAX(tally->nearness, ~depth);
  tally->recent_nearness = ~depth;
}

void
gw_walk_mark_frame(GwWalk *walk, gsize depth)
{
  GwIndex cell = walk->stack[depth].cell;
  int move = 0;

  while (depth > 0 && gw_board_move(walk->board, walk->stack[depth - 1].cell, move) != cell)
    move++;
  walk->board->marks[cell] |= gw_mark_seen_by(move);
}

static inline gboolean
is_promising(const GwWalk *walk, GwIndex cell, gsize depth)
{
  return (guint32)~depth > walk->tallies[cell].nearness && gw_walk_beats_best(walk, depth);
}

int
gw_walk_find_next_move(const GwWalk *walk, gsize depth)
{
  GwFrame frame = walk->stack[depth];

  for (; frame.untried; frame.untried &= frame.untried - 1) {
    int move = __builtin_ctz(frame.untried);
    if (!walk->prunes ||
        is_promising(walk, gw_board_move(walk->board, frame.cell, move), depth + 1))
      return move;
  }
  return -1;
}

void
gw_walk_return(GwWalk *walk)
{
  walk->board->marks[walk->stack[--walk->counts.height].cell] &= GW_MARK_GOAL;
  walk->trail_agrees = MIN(walk->trail_agrees, walk->counts.height);
}

static void
enter_start(GwWalk *walk, GwIndex start)
{
  const GwBoard *board = walk->board;
  GwWalkCounts *counts = &walk->counts;

  counts->steps++;
  counts->height = counts->entered_height = 1;
  counts->peak = MAX(counts->peak, 1);
  board->marks[start] |= GW_MARK_SEEN;
  walk->tallies[start].visits++;
  gw_walk_note_depth(walk, start, 0);
  walk->stack[0] = (GwFrame){start};
  if (board->marks[start] & GW_MARK_GOAL) {
    counts->paths++;
    if (gw_walk_beats_best(walk, 0))
      keep_as_best(walk);
  } else {
    walk->stack[0].untried =
        gw_board_list_takeable(board, start, board->moves.count, board->guarded);
  }
}

/* Backtracking restores every mark, so the moves that were open on entering a cell are still open
 * on returning to it, and are looked for only once. TRUE if it paused at a better path. */
GW_KERNEL gboolean
explore_with(GwWalk *walk, gint64 limit, int n_moves, gboolean guarded, gboolean prunes)
{
  const GwBoard *board = walk->board;
  GwWalkCounts counts = walk->counts;
  GwFrame *stack = walk->stack, top = stack[counts.height - 1];
  gsize floor = walk->trail_agrees, lowest = floor - MIN(floor, GW_PACER_BATCH);
  gboolean better = FALSE;

  while (counts.steps < limit && !better) {
    if (!top.untried) {
      board->marks[top.cell] &= GW_MARK_GOAL;
      counts.height--;
      floor = MIN(floor, counts.height);
      if (counts.height > 0)
        top = stack[counts.height - 1];
      if (counts.height == lowest)
        break;
      continue;
    }
    int move = __builtin_ctz(top.untried);
    GwIndex cell = gw_board_move(board, top.cell, move);
    gsize depth = counts.height;
    top.untried &= top.untried - 1;
    if (prunes && !is_promising(walk, cell, depth))
      continue;

    stack[depth - 1] = top;
    counts.steps++;
    counts.entered_height = ++counts.height;
    counts.peak = MAX(counts.peak, counts.height);
    walk->tallies[cell].visits++;
    if (G_UNLIKELY((guint32)~depth > walk->tallies[cell].recent_nearness))
      gw_walk_note_depth(walk, cell, depth);
    guint8 mark = board->marks[cell];
    board->marks[cell] = mark | gw_mark_seen_by(move);
    top = (GwFrame){cell, mark ? 0 : gw_board_list_takeable(board, cell, n_moves, guarded)};
    if (mark) {
      counts.paths++;
      better = gw_walk_beats_best(walk, depth);
    }
  }
  if (counts.height > 0)
    stack[counts.height - 1] = top;
  walk->counts = counts;
  walk->trail_agrees = floor;
  return better;
}

static gboolean
explore(GwWalk *walk, gint64 limit)
{
  const GwBoard *board = walk->board;

  if (gw_walk_is_small(walk))
    return gw_walk_explore_small(walk, limit);
  if (board->moves.count > 4 || board->guarded)
    return explore_with(walk, limit, board->moves.count, board->guarded, walk->prunes);
  return walk->prunes ? explore_with(walk, limit, 4, FALSE, TRUE)
                      : explore_with(walk, limit, 4, FALSE, FALSE);
}

gboolean
gw_walk_advance(GwWalk *walk, gint64 limit)
{
  GwWalkCounts *counts = &walk->counts;

  if (counts->height > 0) {
    if (explore(walk, limit))
      keep_as_best(walk);
  } else if (counts->next_start < walk->n_starts &&
             (!walk->prunes || gw_walk_beats_best(walk, 0))) {
    enter_start(walk, walk->starts[counts->next_start++]);
  } else {
    return FALSE;
  }
  return TRUE;
}
