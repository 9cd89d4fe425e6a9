/* The steps of bfs.c without a branch for each neighbour, which on a random grid is mispredicted
 * half of the time. Four neighbours give a four-bit mask of those that are new; a table gives
 * their offsets, packed together; and one vector store appends them all to the queue. */
#include "search/bfs.h"

#include <string.h>

/* Queue entries to look ahead: far enough to hide a trip to memory. */
#define LOOKAHEAD 16

static const guint8 bits_set[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

static int
count_groups(const GwBoard *board)
{
  return board->moves.count <= 4 ? 1 : board->moves.count <= 8 ? 2 : 4;
}

void
gw_push_table_init(GwPushTable *table, const GwBoard *board)
{
  for (int group = 0; group < count_groups(board); group++) {
    for (int row = 0; row < GW_BAND_ROWS; row++) {
      GwFourOffsets *packed = table->packed[group][row];
      packed[0] = (GwFourOffsets){0};
      for (guint mask = 1; mask < 16; mask++) {
        GwFourOffsets rest = packed[mask & (mask - 1)];
        gint32 first = board->offsets[row].forward[4 * group + __builtin_ctz(mask)];
        packed[mask] = (GwFourOffsets){first, rest[0], rest[1], rest[2]};
      }
    }
  }
}

GW_KERNEL gboolean
is_beside_goal(const guint8 *marks, const gint32 *offsets, gsize cell, int n_moves)
{
  guint8 around = 0;

  for (int move = 0; move < n_moves; move++)
    around |= marks[cell + offsets[move]];
  return around & GW_MARK_GOAL;
}

/* Marks the new ones among four neighbours, and returns their mask. With no goal among them, a
 * cell is new exactly if its mark is 0. */
GW_KERNEL guint
mark_group(const GwBoard *board, guint8 *marks, gsize cell, int group, gboolean guarded)
{
  const gint32 *offsets = gw_board_offsets(board, cell)->forward;
  guint mask = 0;

  for (int move = 4 * group + 3; move >= 4 * group; move--) {
    guint8 *mark = &marks[cell + offsets[move]];
    guint old = *mark;
    guint is_new = !(guarded ? old | gw_board_guards_block(board, cell, move) : old);
    *mark = old | (-is_new & gw_mark_seen_by(move));
    mask = 2 * mask + is_new;
  }
  return mask;
}

GW_KERNEL void
step_quickly(GwBfs *state, const GwPushTable *table, gsize limit, int n_groups, gboolean guarded)
{
  GwBfs bfs = *state;
  const GwBoard *board = bfs.board;
  guint8 *restrict marks = board->marks;
  guint32 *restrict depths = board->depths;
  GwIndex *restrict queue = board->order;

  while (bfs.head < limit) {
    if (bfs.head == bfs.layer_end) {
      if (bfs.head == bfs.tail)
        break;
      bfs.distance++;
      bfs.layer_end = bfs.tail;
    }
    gsize cell = queue[bfs.head];
    if (is_beside_goal(marks, gw_board_offsets(board, cell)->forward, cell, 4 * n_groups))
      break;
    gsize ahead = queue[bfs.head + LOOKAHEAD];
    __builtin_prefetch(depths + ahead, 1);
    bfs.head++;
    depths[cell] = bfs.distance;

    for (int group = 0; group < n_groups; group++) {
      guint mask = mark_group(board, marks, cell, group, guarded);
      GwFourOffsets cells = table->packed[group][cell % GW_BAND_ROWS][mask] + (gint32)cell;
      memcpy(queue + bfs.tail, &cells, sizeof cells);
      bfs.tail += bits_set[mask];
    }
    bfs.peak = MAX(bfs.peak, bfs.tail - bfs.head);
  }
  *state = bfs;
}

void
gw_bfs_step_quickly(GwBfs *bfs, const GwPushTable *table, gsize limit)
{
  int n_groups = count_groups(bfs->board);

  if (bfs->board->guarded)
    step_quickly(bfs, table, limit, n_groups, TRUE);
  else if (n_groups == 1)
    step_quickly(bfs, table, limit, 1, FALSE);
  else if (n_groups == 2)
    step_quickly(bfs, table, limit, 2, FALSE);
  else
    step_quickly(bfs, table, limit, 4, FALSE);
}
