/* Moments of Dijkstra, A* and greedy search. The queue's history is not recorded: at any step, a
 * waiting cell holds the best offer that its entered neighbours have made. */
#include "base/memory.h"
#include "search/best-first.h"
#include "search/replay.h"

#include <stdlib.h>

typedef struct {
  gboolean made;
  double cost;
  GwIndex parent; /* 0 for a start */
  guint64 age;    /* orders offers as they were made */
} Offer;

typedef struct {
  double priority, cost;
  guint64 ticket;
  GwCell cell;
} Row;

/* The detail of a moment. */
typedef struct {
  guint8 *waiting; /* a bit for each index */
  Row *rows;       /* only if explained */
} Frontier;

static void
frontier_free(gpointer data)
{
  Frontier *frontier = data;

  g_free(frontier->waiting);
  g_free(frontier->rows);
  g_free(frontier);
}

/* What stood for @cell, which some step did queue, once the first @step cells were entered. */
static Offer
find_offer(const GwResult *result, GwIndex cell, gint64 step)
{
  const GwBoard *board = result->board;
  const GwRanking *ranking = result->detail;
  guint32 n_expanded = MIN(step, result->summary.steps - result->ends_at_goal);
  Offer best = {.made = gw_board_is_start(board, cell)};

  if (best.made)
    return best;
  for (int move = 0; move < board->moves.count; move++) {
    GwIndex parent = gw_board_undo_move(board, cell, move);
    guint32 rank = result->ranks[parent];
    if (rank - 1 >= n_expanded || gw_board_guards_block(board, parent, move))
      continue;
    Offer offer = {TRUE, board->costs[parent] + gw_ranking_price(ranking, board, move, cell),
                   parent, (guint64)rank << 32 | move};
    gboolean by_cost = ranking->heeds_cost && offer.cost != best.cost;
    if (!best.made || (by_cost ? offer.cost < best.cost : offer.age < best.age))
      best = offer;
  }
  return best;
}

/* No more cells than this had been queued by @step. */
static gsize
bound_queued(const GwResult *result, gint64 step)
{
  const GwFrontierSample *sample = result->samples;

  while (sample->step < step)
    sample++;
  return sample->step + sample->frontier;
}

static Row
make_row(const GwResult *result, GwIndex cell, Offer offer, gsize position)
{
  const GwRanking *ranking = result->detail;
  GwCell place = gw_board_cell(result->board, cell);
  guint64 age = offer.parent ? offer.age : position;

  return (Row){gw_ranking_rank(ranking, offer.cost, place.row, place.column), offer.cost,
               ranking->newest_first ? ~age : age, place};
}

static int
compare_rows(const void *first, const void *second)
{
  const Row *row = first, *other = second;

  if (row->priority != other->priority)
    return row->priority < other->priority ? -1 : 1;
  return (row->ticket > other->ticket) - (row->ticket < other->ticket);
}

static gboolean
find_frontier(GwMoment *moment, Frontier *frontier, GwPacer *pacer, GError **error)
{
  const GwResult *result = moment->result;
  const GwIndex *queued = result->board->queued;
  guint32 step = moment->info.step;
  gsize bound = bound_queued(result, step), size = 0;

  for (gsize i = 0; i < bound; i++) {
    GwIndex cell = queued[i];
    if (!gw_pacer_count(pacer, i, error))
      return FALSE;
    if (moment->ranks[cell] - 1 < step)
      continue;
    Offer offer = find_offer(result, cell, step);
    if (!offer.made)
      break; /* the rest were first queued later still */
    frontier->waiting[cell / 8] |= 1 << cell % 8;
    if (frontier->rows)
      frontier->rows[size] = make_row(result, cell, offer, i);
    size++;
  }
  moment->info.frontier_size = size;
  if (frontier->rows) {
    qsort(frontier->rows, size, sizeof(Row), compare_rows);
    moment->info.n_entries = size;
  }
  return TRUE;
}

static GwVerdict
judge_move(const GwMoment *moment, GwIndex cell, int move)
{
  const GwResult *result = moment->result;
  GwIndex next = gw_board_move(result->board, cell, move);
  gint64 step = moment->info.step;

  if (!(result->board->marks[next] & GW_MARK_SEEN) || moment->ranks[next] - 1 < step ||
      find_offer(result, next, step).parent != cell)
    return GW_VERDICT_SEEN;
  return find_offer(result, next, step - 1).made ? GW_VERDICT_IMPROVED : GW_VERDICT_QUEUED;
}

gboolean
gw_best_first_seek(GwMoment *moment, gint64 returns, GwPacer *pacer, GError **error)
{
  GwResult *result = moment->result;
  const GwBoard *board = result->board;
  GwMomentInfo *info = &moment->info;

  if (!gw_replay_find_nearest_starts(moment, info->steps, pacer, error))
    return FALSE;
  info->has_current = info->step > 0;
  if (info->has_current)
    info->current = gw_board_cell(board, board->order[info->step - 1]);
  if (info->finished && !moment->explained) {
    info->frontier_size = board->n_seen - info->steps;
    return TRUE;
  }

  Frontier *frontier = moment->detail = g_new0(Frontier, 1);
  moment->free_detail = frontier_free;
  moment->n_queued = info->step;
  if (!(moment->ranks = gw_replay_get_ranks(result, info->steps, pacer, error)) ||
      !(frontier->waiting = gw_alloc(board->size / 8, 1, error)))
    return FALSE;
  if (moment->explained &&
      !(frontier->rows = gw_alloc(result->summary.peak_frontier, sizeof(Row), error)))
    return FALSE;
  if (!find_frontier(moment, frontier, pacer, error))
    return FALSE;

  if (moment->explained && info->has_current && !(info->finished && result->ends_at_goal))
    for (int move = 0; move < board->moves.count; move++)
      gw_replay_add_try(moment, move, judge_move(moment, board->order[info->step - 1], move));
  return TRUE;
}

static inline GwCellState
get_state(const GwMoment *moment, GwIndex index)
{
  const Frontier *frontier = moment->detail;

  if (frontier && (frontier->waiting[index / 8] & 1 << index % 8))
    return GW_CELL_FRONTIER;
  return gw_replay_get_state(moment, index);
}

/* The offer that a reached cell holds. */
static Offer
get_offer(const GwMoment *moment, GwIndex index, GwCellState state)
{
  const GwBoard *board = moment->result->board;

  if (state == GW_CELL_FRONTIER && moment->ranks)
    return find_offer(moment->result, index, moment->info.step);
  return (Offer){TRUE, board->costs[index],
                 gw_board_is_start(board, index) ? 0 : gw_board_get_parent(board, index)};
}

static double
get_value(const GwMoment *moment, GwIndex index, Offer offer)
{
  if (moment->nearest_starts)
    return moment->nearest_starts[offer.parent ? offer.parent : index];
  return offer.cost / GW_STRAIGHT_UNITS;
}

GwCellInfo
gw_best_first_get_cell(const GwMoment *moment, GwCell cell)
{
  const GwBoard *board = moment->result->board;
  GwIndex index = gw_board_find(board, cell);
  GwCellInfo info = {.state = get_state(moment, index), .value = -1};

  if (info.state == GW_CELL_UNREACHED)
    return info;
  Offer offer = get_offer(moment, index, info.state);
  info.value = get_value(moment, index, offer);
  info.has_parent = offer.parent != 0;
  if (info.has_parent)
    info.parent = gw_board_cell(board, offer.parent);
  return info;
}

GwEntry
gw_best_first_get_entry(const GwMoment *moment, gsize index)
{
  const Frontier *frontier = moment->detail;
  const Row *row = &frontier->rows[index];

  return (GwEntry){row->cell, row->cost / GW_STRAIGHT_UNITS, row->priority / GW_STRAIGHT_UNITS, -1};
}

static void
read_values(const GwMoment *moment, GwSpan span, float *restrict values)
{
  const guint32 *starts = moment->nearest_starts;
  const double *costs = moment->result->board->costs;

  for (gsize i = 0; starts && i < span.count; i++)
    values[i] = (gint32)starts[span.first + i * span.pitch];
  for (gsize i = 0; !starts && i < span.count; i++)
    values[i] = (float)costs[span.first + i * span.pitch] * (float)(1 / GW_STRAIGHT_UNITS);
}

static void
read_span(const GwMoment *moment, GwSpan span, guint8 *restrict states, float *restrict values)
{
  const Frontier *frontier = moment->detail;

  gw_replay_read_states(moment, span, states);
  read_values(moment, span, values);
  for (gsize i = 0; i < span.count; i++) {
    int reached = (states[i] + 1) / 2; /* a comparison would be compiled to a branch */
    values[i] *= (float)reached;
  }
  if (!frontier && !moment->nearest_starts)
    return;

  /* A waiting cell's value is that of its offer, which the board may not hold. */
  const guint8 *waiting =
      frontier ? frontier->waiting + span.first / 8 : moment->result->board->marks + span.first;
  gsize pitch = frontier ? span.pitch / 8 : span.pitch;
  guint8 bit = frontier ? 1 << span.first % 8 : GW_MARK_WAITING;
  for (gsize i = 0; i < span.count; i++) {
    if (G_UNLIKELY(waiting[i * pitch] & bit)) {
      GwIndex index = span.first + i * span.pitch;
      states[i] = GW_CELL_FRONTIER;
      values[i] = get_value(moment, index, get_offer(moment, index, GW_CELL_FRONTIER));
    }
  }
}

void
gw_best_first_read_row(const GwMoment *moment, int row, int stride, guint8 *states, float *values)
{
  gw_replay_read_spans(moment, row, stride, states, values, read_span);
}

double
gw_best_first_get_distance(const GwResult *result, GwCell cell)
{
  const GwBoard *board = result->board;
  GwIndex index = gw_board_find(board, cell);

  /* The cost of a cell that is still waiting is only an offer. */
  if (gw_state_from_mark(board->marks[index]) != GW_CELL_ENTERED)
    return -1;
  return board->costs[index] / GW_STRAIGHT_UNITS;
}
