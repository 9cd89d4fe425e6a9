#include "search/replay.h"

#include "base/memory.h"

typedef gboolean (*IndexBuilder)(const GwResult *result, guint32 *index, gsize count,
                                 GwPacer *pacer, GError **error);

static const guint32 *
get_index(GwResult *result, guint32 **slot, IndexBuilder build, gsize count, GwPacer *pacer,
          GError **error)
{
  if (!gw_pacer_lock(pacer, &result->lock, error))
    return NULL;
  if (!*slot) {
    g_autofree guint32 *index = gw_alloc(result->board->size, sizeof(guint32), error);
    if (index && gw_result_zero_starts(result, index, sizeof *index, pacer, error) &&
        build(result, index, count, pacer, error))
      *slot = g_steal_pointer(&index);
  }
  const guint32 *built = *slot;
  g_mutex_unlock(&result->lock);
  return built;
}

static gboolean
build_ranks(const GwResult *result, guint32 *ranks, gsize count, GwPacer *pacer, GError **error)
{
  const GwIndex *order = result->board->order;

  for (gsize i = 0; i < count; i++) {
    ranks[order[i]] = i + 1;
    if (!gw_pacer_count(pacer, i, error))
      return FALSE;
  }
  return TRUE;
}

const guint32 *
gw_replay_get_ranks(GwResult *result, gsize count, GwPacer *pacer, GError **error)
{
  return get_index(result, &result->ranks, build_ranks, count, pacer, error);
}

static gboolean
build_nearest_starts(const GwResult *result, guint32 *nearest, gsize count, GwPacer *pacer,
                     GError **error)
{
  const GwBoard *board = result->board;
  const GArray *starts = result->scene->starts;

  /* Backwards, so that a repeated start keeps its first number. */
  for (guint i = starts->len; i-- > 0;)
    nearest[gw_board_find(board, gw_markers_get(starts, i))] = i;
  for (gsize i = result->n_starts; i < count; i++) {
    nearest[board->order[i]] = nearest[gw_board_get_parent(board, board->order[i])];
    if (!gw_pacer_count(pacer, i, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_replay_find_nearest_starts(GwMoment *moment, gsize count, GwPacer *pacer, GError **error)
{
  GwResult *result = moment->result;

  if (moment->info.quantity != GW_QUANTITY_START)
    return TRUE;
  moment->nearest_starts =
      get_index(result, &result->nearest_starts, build_nearest_starts, count, pacer, error);
  return moment->nearest_starts != NULL;
}

GwVerdict
gw_replay_add_try(GwMoment *moment, int move, GwVerdict verdict)
{
  const GwScene *scene = moment->result->scene;
  const GwMove *tried = &scene->moves.moves[move];
  GwCell from = moment->info.current;

  if (!gw_grid_contains(scene->grid, from.row + tried->row, from.column + tried->column))
    verdict = GW_VERDICT_OUTSIDE;
  else if (!gw_move_is_legal(tried, scene->grid, from))
    verdict = GW_VERDICT_WALL;
  moment->info.tries[moment->info.n_tries++] = (GwTry){tried->row, tried->column, verdict};
  return verdict;
}

static const guint32 *
get_values(const GwMoment *moment)
{
  return moment->nearest_starts ? moment->nearest_starts : moment->result->board->depths;
}

GwCellInfo
gw_replay_get_cell(const GwMoment *moment, GwCell cell)
{
  const GwBoard *board = moment->result->board;
  GwIndex index = gw_board_find(board, cell);
  GwCellInfo info = {.state = gw_replay_get_state(moment, index), .value = -1};

  if (info.state == GW_CELL_UNREACHED)
    return info;
  info.value = get_values(moment)[index];
  info.has_parent = !gw_board_is_start(board, index);
  if (info.has_parent)
    info.parent = gw_board_cell(board, gw_board_get_parent(board, index));
  return info;
}

void
gw_replay_read_states(const GwMoment *moment, GwSpan span, guint8 *restrict states)
{
  const guint32 *ranks = moment->ranks;
  guint32 n_entered = moment->info.step, n_queued = moment->n_queued;

  if (ranks) {
    for (gsize i = 0; i < span.count; i++)
      states[i] = gw_state_from_rank(ranks[span.first + i * span.pitch], n_entered, n_queued);
    return;
  }
  gw_span_gather(span, states, moment->result->board->marks);
  for (gsize i = 0; i < span.count; i++)
    states[i] = gw_state_from_mark(states[i]);
}

static void
read_span(const GwMoment *moment, GwSpan span, guint8 *restrict states, float *restrict values)
{
  const guint32 *numbers = get_values(moment) + span.first;

  gw_replay_read_states(moment, span, states);
  for (gsize i = 0; i < span.count; i++)
    values[i] = (gint32)(numbers[i * span.pitch] & -(guint32)(states[i] != GW_CELL_UNREACHED));
}

void
gw_replay_read_spans(const GwMoment *moment, int row, int stride, guint8 *states, float *values,
                     GwSpanReader read)
{
  GwSpan span = {gw_board_index(moment->result->board, row, 0), (gsize)stride * GW_BAND_ROWS};

  for (gsize done = 0, count = gw_replay_count_columns(moment, stride); done < count;
       done += span.count) {
    span.count = MIN(count - done, GW_SPAN_CELLS);
    read(moment, span, states + done, values + done);
    span.first += span.count * span.pitch;
  }
}

void
gw_replay_read_row(const GwMoment *moment, int row, int stride, guint8 *states, float *values)
{
  gw_replay_read_spans(moment, row, stride, states, values, read_span);
}

double
gw_replay_get_depth(const GwResult *result, GwCell cell)
{
  const GwBoard *board = result->board;
  GwIndex index = gw_board_find(board, cell);

  return board->marks[index] & GW_MARK_SEEN ? (double)board->depths[index] : -1;
}

gboolean
gw_replay_trace(GwResult *result, GwStepFunc visit, gpointer user_data, GError **error)
{
  const GwBoard *board = result->board;

  for (gint64 step = 1; step <= result->summary.steps; step++) {
    /* BFS steps to its goal ahead of the rest of its queue. */
    GwCell cell = result->ends_at_goal && step == result->summary.steps
                      ? result->path[result->path_length - 1]
                      : gw_board_cell(board, board->order[step - 1]);
    if (!visit(step, cell, result->engine->get_distance(result, cell), user_data))
      break;
  }
  return TRUE;
}

GwEntry
gw_replay_get_stack_entry(const GwMoment *moment, gsize index)
{
  return (GwEntry){.cell = moment->info.trail.cells[index], .value = index, .parent_index = -1};
}

void
gw_replay_set_returns(GwMoment *moment, gint64 returns, gint64 returns_after)
{
  GwMomentInfo *info = &moment->info;

  info->returns_after = returns_after;
  info->returns = MIN(returns, returns_after);
  info->finished = info->step == info->steps && info->returns == returns_after;
}

void
gw_replay_set_trail(GwMoment *moment, const GwCell *cells, gsize length)
{
  GwMomentInfo *info = &moment->info;

  info->trail = (GwPath){cells, length};
  info->frontier_size = length;
  info->n_entries = moment->explained ? length : 0;
  info->has_current = length > 0;
  if (length > 0)
    info->current = cells[length - 1];
}
