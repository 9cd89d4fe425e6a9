/* The steps of bfs.c without a branch for each neighbour, which on a random grid is mispredicted
 * half of the time. A table turns each neighbour's mark into an outcome. Four outcomes add up to a
 * mask of the neighbours that are new; a second table gives their offsets, packed together; and one
 * vector store appends them all to the queue. */
#include "search/bfs.h"

#include <string.h>

/* Queue entries to look ahead: far enough to hide a trip to memory. */
#define LOOKAHEAD 16

/* An outcome's low byte is the neighbour's next mark. The fields above it can be added up. */
enum {
  OUTCOME_GOAL = 1 << 12,
  OUTCOME_GOALS = 7 * OUTCOME_GOAL,
  OUTCOME_MASK_SHIFT = 16,
  OUTCOME_COUNT_SHIFT = 24,
};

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
  for (int move = 0; move < 4 * count_groups(board); move++) {
    guint32 *outcomes = table->outcomes[move];
    for (int mark = 0; mark < 256; mark++)
      outcomes[mark] = mark;
    outcomes[0] =
        gw_mark_seen_by(move) | 1 << (OUTCOME_MASK_SHIFT + move % 4) | 1 << OUTCOME_COUNT_SHIFT;
    outcomes[GW_MARK_GOAL] |= OUTCOME_GOAL;
  }
}

/* Tries four moves, and appends the new neighbours at *@tail. TRUE if one of the four is a goal,
 * which is left alone. */
GW_KERNEL gboolean
try_group(const GwBoard *board, const GwPushTable *table, guint8 *marks, gsize cell, int group,
          guint blocked, GwIndex **tail)
{
  guint8 *here = marks + cell;
  gssize offsets[4];
  guint32 sum = 0;

  for (int i = 0; i < 4; i++)
    offsets[i] = gw_board_offsets(board, cell)->forward[4 * group + i];
  for (int i = 0; i < 4; i++) {
    int move = 4 * group + i;
    guint32 mark = here[offsets[i]], outcome = table->outcomes[move][mark];
    outcome ^= (outcome ^ mark) & -(blocked >> move & 1);
    here[offsets[i]] = outcome;
    sum += outcome;
  }
  GwFourOffsets cells =
      table->packed[group][cell % GW_BAND_ROWS][(guint8)(sum >> OUTCOME_MASK_SHIFT)] + (gint32)cell;
  memcpy(*tail, &cells, sizeof cells);
  *tail += sum >> OUTCOME_COUNT_SHIFT;
  return (sum & OUTCOME_GOALS) != 0;
}

/* Takes steps within one layer, up to @end. FALSE if it stopped beside a goal. */
GW_KERNEL gboolean
step_in_layer(GwBfs *bfs, const GwPushTable *table, gsize end, int n_groups, gboolean guarded)
{
  const GwBoard *board = bfs->board;
  guint8 *marks = board->marks;
  guint32 *depths = board->depths;
  GwIndex *head = board->order + bfs->head, *tail = board->order + bfs->tail,
          *stop = board->order + end;

  for (gsize cell = *head, next; head < stop; cell = next) {
    GwIndex *new_tail = tail;
    guint blocked = guarded ? gw_board_list_guarded(board, cell) : 0;
    gboolean beside_goal = FALSE;

    next = head[1];
    __builtin_prefetch(depths + head[LOOKAHEAD], 1);
    __builtin_prefetch(marks + head[LOOKAHEAD], 1);
    for (int group = 0; group < n_groups; group++)
      beside_goal |= try_group(board, table, marks, cell, group, blocked, &new_tail);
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
step_quickly(GwBfs *state, const GwPushTable *table, gsize limit, int n_groups, gboolean guarded)
{
  GwBfs bfs = *state;

  do {
    if (bfs.head == bfs.layer_end) {
      bfs.distance++;
      bfs.layer_end = bfs.tail;
    }
  } while (step_in_layer(&bfs, table, MIN(limit, bfs.layer_end), n_groups, guarded) &&
           bfs.head < MIN(limit, bfs.tail));
  *state = bfs;
}

void
gw_bfs_step_quickly(GwBfs *bfs, const GwPushTable *table, gsize limit)
{
  int n_groups = count_groups(bfs->board);
  gboolean guarded = bfs->board->guarded;

  if (n_groups == 4)
    step_quickly(bfs, table, limit, 4, TRUE);
  else if (n_groups == 2 && guarded)
    step_quickly(bfs, table, limit, 2, TRUE);
  else if (n_groups == 2)
    step_quickly(bfs, table, limit, 2, FALSE);
  else if (guarded)
    step_quickly(bfs, table, limit, 1, TRUE);
  else
    step_quickly(bfs, table, limit, 1, FALSE);
}
