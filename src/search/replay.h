/* What the replays share. A search that enters each cell once needs no record beyond its board:
 * a cell's rank, which is its place in the order counted from 1, tells its state at any step. */
#pragma once

#include "search/engine.h"

#define GW_SPAN_CELLS 256

/* Up to GW_SPAN_CELLS evenly spaced cells of a row. Readers pass over a span several times, in
 * loops simple enough to compile to vector code. */
typedef struct {
  gsize first, pitch, count;
} GwSpan;

typedef void (*GwSpanReader)(const GwMoment *moment, GwSpan span, guint8 *states, float *values);

/* Vector code is slow to load single bytes, so they are brought together first. */
static inline void
gw_span_gather(GwSpan span, guint8 *restrict bytes, const guint8 *array)
{
#pragma GCC unroll 8
  for (gsize i = 0; i < span.count; i++)
    bytes[i] = array[span.first + i * span.pitch];
}

/* Reads a row, as gw_moment_read_row(), one span at a time. */
void gw_replay_read_spans(const GwMoment *moment, int row, int stride, guint8 *states,
                          float *values, GwSpanReader read);
void gw_replay_read_states(const GwMoment *moment, GwSpan span, guint8 *states);

/* These build an index the first time that any thread asks; the result owns it. The ranks cover
 * the first @count cells of the order, and are 0 elsewhere. */
const guint32 *gw_replay_get_ranks(GwResult *result, gsize count, GwPacer *pacer, GError **error);

/* Sets the moment's nearest_starts, if they are its quantity, for the same cells. */
gboolean gw_replay_find_nearest_starts(GwMoment *moment, gsize count, GwPacer *pacer,
                                       GError **error);

/* Adds a try from the current cell. @verdict counts only if the grid allows the move. Returns the
 * verdict given. */
GwVerdict gw_replay_add_try(GwMoment *moment, int move, GwVerdict verdict);

/* Members of GwEngine, for a board with depths. */
GwCellInfo gw_replay_get_cell(const GwMoment *moment, GwCell cell);
void gw_replay_read_row(const GwMoment *moment, int row, int stride, guint8 *states, float *values);
double gw_replay_get_depth(const GwResult *result, GwCell cell);

/* Members of GwEngine, for a board with an order and for a moment whose frontier is its trail. */
gboolean gw_replay_trace(GwResult *result, GwStepFunc visit, gpointer user_data, GError **error);
GwEntry gw_replay_get_stack_entry(const GwMoment *moment, gsize index);

/* Sets the returns of a depth-first moment, and whether it is the last. */
void gw_replay_set_returns(GwMoment *moment, gint64 returns, gint64 returns_after);

/* Sets the trail, and all that follows from it. */
void gw_replay_set_trail(GwMoment *moment, const GwCell *cells, gsize length);

static inline int
gw_replay_count_columns(const GwMoment *moment, int stride)
{
  return (moment->result->scene->grid->columns - 1) / stride + 1;
}

G_STATIC_ASSERT(GW_CELL_UNREACHED == 0 && GW_CELL_FRONTIER == 1 && GW_CELL_ENTERED == 2);

/* This and the next are sums, since a branch would be mispredicted at every wall. */
static inline GwCellState
gw_state_from_mark(guint8 mark)
{
  return (mark & GW_MARK_SEEN) / GW_MARK_SEEN * 2 - (mark & GW_MARK_WAITING) / GW_MARK_WAITING;
}

static inline GwCellState
gw_state_from_rank(guint32 rank, guint32 n_entered, guint32 n_queued)
{
  return (rank - 1 < n_entered) + (rank - 1 < n_queued);
}

static inline GwCellState
gw_replay_get_state(const GwMoment *moment, GwIndex index)
{
  if (moment->ranks)
    return gw_state_from_rank(moment->ranks[index], moment->info.step, moment->n_queued);
  return gw_state_from_mark(moment->result->board->marks[index]);
}
