#include "search/engine.h"

GwMomentInfo
gw_moment_info_make(const GwResult *result, gint64 step)
{
  gboolean has_path = result->goal_step > 0 && step >= result->goal_step;

  return (GwMomentInfo){
      .step = step,
      .steps = result->summary.steps,
      .finished = step == result->summary.steps,
      .best = has_path ? gw_result_get_path(result) : (GwPath){0},
      .paths = result->summary.paths,
      .quantity = result->algorithm->quantity,
      .largest = result->largest,
      .progress = -1,
      .previous_layer = -1,
      .next_layer = -1,
  };
}

static void
add_events(GwMomentInfo *info, const GwResult *result)
{
  if (info->returns > 0)
    info->events |= GW_EVENT_RETURN;
  else if (info->step == 0)
    info->events |= GW_EVENT_BEGIN;
  else
    info->events |= GW_EVENT_ENTER | (info->step == result->goal_step ? GW_EVENT_GOAL : 0);
  for (int i = 0; i < info->n_tries; i++)
    info->events |= GW_EVENT_VERDICT << info->tries[i].verdict;
}

GwMoment *
gw_moment_new(GwResult *result, gint64 step, gint64 returns, GwMomentFlags flags, GwSearchPoll poll,
              gpointer poll_data, GError **error)
{
  g_return_val_if_fail(result != NULL, NULL);

  g_autoptr(GwMoment) moment = g_atomic_rc_box_new0(GwMoment);
  GwPacer pacer = gw_pacer_make(poll, poll_data, 0);

  moment->result = gw_result_ref(result);
  moment->explained = (flags & GW_MOMENT_EXPLAINED) != 0;
  moment->info = gw_moment_info_make(result, CLAMP(step, 0, result->summary.steps));
  if ((flags & GW_MOMENT_NEAREST_START) && result->algorithm->has_nearest_start) {
    moment->info.quantity = GW_QUANTITY_START;
    moment->info.largest = MAX(result->scene->starts->len, 1) - 1;
  }
  returns = step > result->summary.steps ? G_MAXINT64 : MAX(returns, 0);
  if (!result->engine->seek(moment, returns, &pacer, error))
    return NULL;
  if (moment->explained)
    add_events(&moment->info, result);
  return g_steal_pointer(&moment);
}

GwMoment *
gw_moment_ref(GwMoment *moment)
{
  return g_atomic_rc_box_acquire(moment);
}

static void
moment_clear(gpointer data)
{
  GwMoment *moment = data;

  if (moment->detail)
    moment->free_detail(moment->detail);
  g_free(moment->own_trail);
  g_free(moment->own_best);
  gw_result_unref(moment->result);
}

void
gw_moment_unref(GwMoment *moment)
{
  if (moment)
    g_atomic_rc_box_release_full(moment, moment_clear);
}

GwResult *
gw_moment_get_result(const GwMoment *moment)
{
  return moment->result;
}

const GwMomentInfo *
gw_moment_get_info(const GwMoment *moment)
{
  return &moment->info;
}

GwCellInfo
gw_moment_get_cell(const GwMoment *moment, GwCell cell)
{
  g_return_val_if_fail(gw_grid_contains(moment->result->scene->grid, cell.row, cell.column),
                       (GwCellInfo){.value = -1});
  return moment->result->engine->get_cell(moment, cell);
}

GwEntry
gw_moment_get_entry(const GwMoment *moment, gsize index)
{
  g_return_val_if_fail(index < moment->info.n_entries, (GwEntry){.parent_index = -1});
  return moment->result->engine->get_entry(moment, index);
}

void
gw_moment_read_row(const GwMoment *moment, int row, int stride, guint8 *states, float *values)
{
  g_return_if_fail(gw_grid_contains(moment->result->scene->grid, row, 0) && stride > 0);
  moment->result->engine->read_row(moment, row, stride, states, values);
}
