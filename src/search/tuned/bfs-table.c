/* The steps of bfs.c, faster.
 *
 * With four moves, a branch for each neighbour would be mispredicted half of the time on a random
 * grid, so there is none. A table turns each neighbour's mark into an outcome. The outcomes add up
 * to a mask of the neighbours that are new; a second table gives their offsets, packed together;
 * and one vector store appends them all to the queue. With more moves, few neighbours are new, and
 * branches cost less than the tables. */
#include "search/tuned/bfs.h"

#include <string.h>

/* Queue entries to look ahead: far enough to hide a trip to memory. */
#define LOOKAHEAD 32

/* An outcome's low byte is the neighbour's next mark. The fields above it can be added up. */
enum {
  OUTCOME_GOAL = 1 << 12,
  OUTCOME_GOALS = 7 * OUTCOME_GOAL,
  OUTCOME_MASK_SHIFT = 16,
  OUTCOME_COUNT_SHIFT = 24,
};

void
gw_push_table_init(GwPushTable *table, const GwBoard *board)
{
  for (int row = 0; row < GW_BAND_ROWS; row++) {
    for (int mask = 0; mask < 1 << GW_TABLE_MOVES; mask++) {
      GwFourOffsets offsets = {0};
      for (int move = 0, count = 0; move < GW_TABLE_MOVES; move++)
        if (mask & 1 << move)
          offsets[count++] = board->offsets[row].forward[move];
      table->packed[row][mask] = offsets;
    }
  }
  for (int move = 0; move < GW_TABLE_MOVES; move++) {
    guint32 *outcomes = table->outcomes[move];
    for (int mark = 0; mark < 256; mark++)
      outcomes[mark] = mark;
    outcomes[0] =
        gw_mark_seen_by(move) | 1 << (OUTCOME_MASK_SHIFT + move) | 1 << OUTCOME_COUNT_SHIFT;
    outcomes[GW_MARK_GOAL] |= OUTCOME_GOAL;
  }
}

/* This and the next mark the new neighbours of @cell, and append them at *@tail. TRUE if one is a
 * goal, which is left alone. */
GW_KERNEL gboolean
push_by_table(const GwPushTable *table, const gint32 *forward, guint8 *marks, gsize cell,
              guint blocked, GwIndex **tail)
{
  guint8 *here = marks + cell;
  gssize offsets[GW_TABLE_MOVES];
  guint32 sum = 0;

  for (int move = 0; move < GW_TABLE_MOVES; move++)
    offsets[move] = forward[move];
  for (int move = 0; move < GW_TABLE_MOVES; move++) {
    guint32 mark = here[offsets[move]], outcome = table->outcomes[move][mark];
    outcome ^= (outcome ^ mark) & -(blocked >> move & 1);
    here[offsets[move]] = outcome;
    sum += outcome;
  }
  GwFourOffsets cells =
      table->packed[cell % GW_BAND_ROWS][(guint8)(sum >> OUTCOME_MASK_SHIFT)] + (gint32)cell;
  memcpy(*tail, &cells, sizeof cells);
  *tail += sum >> OUTCOME_COUNT_SHIFT;
  return (sum & OUTCOME_GOALS) != 0;
}

GW_KERNEL gboolean
push_by_branches(int n_moves, const gint32 *forward, guint8 *marks, gsize cell, guint blocked,
                 GwIndex **tail)
{
  for (int move = 0; move < n_moves; move++) {
    gsize next = cell + forward[move];
    if (G_LIKELY((marks[next] & GW_MARK_TAKEN) | (blocked & 1 << move)))
      continue;
    if (G_UNLIKELY(marks[next]))
      return TRUE;
    marks[next] = gw_mark_seen_by(move);
    *(*tail)++ = next;
  }
  return FALSE;
}

/* Takes steps within one layer, up to @end. FALSE if it stopped beside a goal. */
GW_KERNEL gboolean
step_in_layer(GwBfs *bfs, const GwPushTable *table, gsize end, int n_moves, gboolean guarded)
{
  const GwBoard *board = bfs->board;
  guint8 *marks = board->marks;
  guint32 *depths = board->depths;
  GwIndex *head = board->order + bfs->head, *tail = board->order + bfs->tail,
          *stop = board->order + end;

  for (gsize cell = *head, next; head < stop; cell = next) {
    GwIndex *new_tail = tail;
    guint blocked = guarded ? gw_board_list_guarded(board, cell) : 0;
    const gint32 *forward = gw_board_offsets(board, cell)->forward;

    next = head[1];
    __builtin_prefetch(depths + head[LOOKAHEAD], 1);
    __builtin_prefetch(marks + head[LOOKAHEAD], 1);
    gboolean beside_goal =
        n_moves == GW_TABLE_MOVES
            ? push_by_table(table, forward, marks, cell, blocked, &new_tail)
            : push_by_branches(n_moves, forward, marks, cell, blocked, &new_tail);
    if (G_UNLIKELY(beside_goal)) {
      while (new_tail > tail)
        marks[*--new_tail] = 0;
      break;
    }
    depths[cell] = bfs->distance;
    head++;
    tail = new_tail;
    bfs->peak = MAX(bfs->peak, (gsize)(tail - head));
  }
  bfs->head = head - board->order;
  bfs->tail = tail - board->order;
  return head == stop;
}

GW_KERNEL void
step_quickly(GwBfs *state, const GwPushTable *table, gsize limit, int n_moves, gboolean guarded)
{
  GwBfs bfs = *state;

  do {
    if (bfs.head == bfs.layer_end) {
      bfs.distance++;
      bfs.layer_end = bfs.tail;
    }
  } while (step_in_layer(&bfs, table, MIN(limit, bfs.layer_end), n_moves, guarded) &&
           bfs.head < MIN(limit, bfs.tail));
  *state = bfs;
}

void
gw_bfs_step_quickly(GwBfs *bfs, const GwPushTable *table, gsize limit)
{
  int n_moves = bfs->board->moves.count;
  gboolean guarded = bfs->board->guarded;

  /* Moves past the count stay in place, so trying them does no harm. */
  if (n_moves <= GW_TABLE_MOVES && !guarded)
    step_quickly(bfs, table, limit, GW_TABLE_MOVES, FALSE);
  else if (n_moves <= GW_TABLE_MOVES)
    step_quickly(bfs, table, limit, GW_TABLE_MOVES, TRUE);
  else if (n_moves <= 8 && !guarded)
    step_quickly(bfs, table, limit, 8, FALSE);
  else if (n_moves <= 8)
    step_quickly(bfs, table, limit, 8, TRUE);
  else
    step_quickly(bfs, table, limit, GW_MAX_MOVES, TRUE);
}
