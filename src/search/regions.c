/* Fill and regions. labels.c gives the answer; the breadth-first search that a replay shows is run
 * only when a moment asks for it. */
#include "search/labels.h"
#include "search/replay.h"
#include "search/run.h"

#include <glib/gi18n.h>

/* The detail of a result. All but the labels is built on demand, under the result's lock. */
typedef struct {
  GwLabels *labels;
  GwRegion *regions;
  GwResult *search;
} Regions;

static void
regions_free(gpointer data)
{
  Regions *regions = data;

  gw_labels_free(regions->labels);
  g_free(regions->regions);
  gw_result_unref(regions->search);
  g_free(regions);
}

static gboolean
is_fill(const GwResult *result)
{
  return result->algorithm == &gw_fill;
}

static gboolean
joins_corners(const GwScene *scene)
{
  return !scene->grid->thin && gw_move_set_joins_corners(&scene->moves);
}

static gboolean
regions_run(GwRun *run, GError **error)
{
  GwResult *result = run->result;
  GwLabels *labels = gw_labels_new(result->scene->grid, joins_corners(result->scene),
                                   is_fill(result), run->pacer, error);

  if (!labels)
    return FALSE;
  result->detail = g_memdup2(&(Regions){labels}, sizeof(Regions));
  result->free_detail = regions_free;
  result->summary.steps = is_fill(result) ? labels->n_outside : labels->n_open;
  result->summary.regions = labels->n_regions;
  result->largest = MAX(labels->n_regions, 1) - 1;
  return TRUE;
}

static void
start_on_border(GwScene *scene)
{
  const GwGrid *grid = scene->grid;

  for (int row = 0; row < grid->rows; row++) {
    int stride = row == 0 || row == grid->rows - 1 ? 1 : MAX(grid->columns - 1, 1);
    for (int column = 0; column < grid->columns; column += stride)
      gw_markers_add(scene->starts, gw_cell(row, column));
  }
}

static GwResult *
search_in_order(const GwResult *result, GwPacer *pacer, GError **error)
{
  const Regions *regions = result->detail;
  g_autoptr(GwScene) scene = gw_scene_new(gw_grid_copy(result->scene->grid));
  GwRun run = {.pacer = pacer, .hidden = TRUE};

  scene->moves = gw_move_set_named(joins_corners(result->scene) ? "8-cut" : "4");
  if (is_fill(result)) {
    start_on_border(scene);
  } else {
    run.regions = regions->regions;
    run.n_regions = regions->labels->n_regions;
  }
  g_autoptr(GwResult) search = run.result = gw_result_new(&gw_bfs, scene);
  if (!gw_run_execute(&run, error) || !gw_pacer_tick(pacer, error))
    return NULL;
  return g_steal_pointer(&search);
}

static gboolean
prepare_replay(GwResult *result, GwPacer *pacer, GError **error)
{
  Regions *regions = result->detail;

  if (!gw_pacer_lock(pacer, &result->lock, error))
    return FALSE;
  if (!regions->regions)
    regions->regions = gw_labels_measure(regions->labels, pacer, error);
  if (regions->regions && !regions->search)
    regions->search = search_in_order(result, pacer, error);
  gboolean ready = regions->search != NULL;
  g_mutex_unlock(&result->lock);
  return ready;
}

/* The detail of a moment is the search's moment. */
static gboolean
regions_seek(GwMoment *moment, gint64 returns, GwPacer *pacer, GError **error)
{
  const Regions *regions = moment->result->detail;
  GwMomentInfo *info = &moment->info;

  if (!prepare_replay(moment->result, pacer, error))
    return FALSE;
  moment->detail =
      gw_moment_new(regions->search, info->step, 0, moment->explained ? GW_MOMENT_EXPLAINED : 0,
                    pacer->poll, pacer->poll_data, error);
  moment->free_detail = (GDestroyNotify)gw_moment_unref;
  if (!moment->detail)
    return FALSE;
  *info = *gw_moment_get_info(moment->detail);
  info->quantity = GW_QUANTITY_REGION;
  info->largest = moment->result->largest;
  info->regions = regions->regions;
  info->n_regions = regions->labels->n_regions;
  return TRUE;
}

/* Turns the search's @state of an open cell into that of a fill or of regions. */
static inline GwCellState
convert_state(GwCellState state, guint32 label, gboolean finished)
{
  guint8 outside = state == GW_CELL_ENTERED ? GW_CELL_OUTSIDE : state;
  guint8 inside = finished ? GW_CELL_ENTERED : state;

  return label == GW_LABEL_OUTSIDE ? outside : inside;
}

static GwCellInfo
regions_get_cell(const GwMoment *moment, GwCell cell)
{
  const GwLabels *labels = ((const Regions *)moment->result->detail)->labels;
  GwCellInfo info = gw_moment_get_cell(moment->detail, cell);
  guint32 label = labels->of_run[gw_labels_find_run(labels, cell.row, cell.column)];

  if (!gw_grid_is_wall(moment->result->scene->grid, cell.row, cell.column))
    info.state = convert_state(info.state, label, moment->info.finished);
  info.value = info.state == GW_CELL_UNREACHED ? -1 : label - 1.0;
  return info;
}

/* The labels of @count cells from @first on, @stride apart. A wall gets that of the run before it.
 */
static void
read_labels(const GwLabels *labels, GwCell first, int stride, gsize count, guint32 *restrict found)
{
  const GwWord *word = gw_labels_row(labels, first.row) + first.column / GW_WORD_CELLS;

  for (gsize i = 0; stride > 1 && i < count; i++)
    found[i] = labels->of_run[gw_labels_find_run(labels, first.row, first.column + i * stride)];
  for (gsize i = 0; stride == 1 && i < count; i += GW_WORD_CELLS)
    gw_labels_read_word(labels, word++, found + i);
}

static void
regions_read_row(const GwMoment *moment, int row, int stride, guint8 *restrict states,
                 float *restrict values)
{
  const GwLabels *labels = ((const Regions *)moment->result->detail)->labels;
  const guint8 *cells = gw_grid_row(moment->result->scene->grid, row);
  gboolean finished = moment->info.finished;

  gw_moment_read_row(moment->detail, row, stride, states, values);
  for (gsize done = 0, all = gw_replay_count_columns(moment, stride); done < all;
       done += GW_SPAN_CELLS) {
    GwSpan span = {done * stride, stride, MIN(all - done, GW_SPAN_CELLS)};
    guint32 found[GW_SPAN_CELLS] = {0};
    guint8 flags[GW_SPAN_CELLS];

    read_labels(labels, gw_cell(row, span.first), stride, span.count, found);
    gw_span_gather(span, flags, cells);
    for (gsize i = 0; i < span.count; i++) {
      guint8 state =
          convert_state(states[done + i], found[i], finished) & ((flags[i] & GW_WALL) - 1);
      states[done + i] = state;
      values[done + i] = (gint32)((found[i] - (found[i] != GW_LABEL_OUTSIDE)) &
                                  -(guint32)(state != GW_CELL_UNREACHED));
    }
  }
}

static GwEntry
regions_get_entry(const GwMoment *moment, gsize index)
{
  return gw_moment_get_entry(moment->detail, index);
}

static gboolean
regions_trace(GwResult *result, GwStepFunc visit, gpointer user_data, GError **error)
{
  const Regions *regions = result->detail;
  GwPacer pacer = gw_pacer_make(NULL, NULL, 0);

  return prepare_replay(result, &pacer, error) &&
         gw_result_trace(regions->search, visit, user_data, error);
}

void
gw_result_read_fill(const GwResult *result, int row, guint8 *restrict kinds)
{
  const GwGrid *grid = result->scene->grid;

  g_return_if_fail(is_fill(result) && gw_grid_contains(grid, row, 0));
  const guint8 *cells = gw_grid_row(grid, row);
  for (int column = 0; column < grid->columns; column++)
    kinds[column] = cells[column] & GW_WALL;
  if (result->summary.regions <= 0)
    return;

  const GwLabels *labels = ((const Regions *)result->detail)->labels;
  for (int first = 0; first < grid->columns; first += GW_WORD_CELLS) {
    guint32 found[GW_WORD_CELLS];
    guint8 *kind = kinds + first;
    gw_labels_read_word(labels, gw_labels_row(labels, row) + first / GW_WORD_CELLS, found);
    for (int i = 0, count = MIN(grid->columns - first, GW_WORD_CELLS); i < count; i++)
      kind[i] |= (!kind[i] & (found[i] != GW_LABEL_OUTSIDE)) * 2;
  }
}

static const GwEngine engine = {
    .run = regions_run,
    .seek = regions_seek,
    .get_cell = regions_get_cell,
    .get_entry = regions_get_entry,
    .read_row = regions_read_row,
    .trace = regions_trace,
};

const GwAlgorithm gw_fill = {
    .name = "fill",
    .title = N_("Fill (enclosed regions)"),
    .short_title = N_("Fill"),
    .explanation = N_("Floods inwards from the border; whatever stays dry is enclosed"),
    .quantity = GW_QUANTITY_REGION,
    .frontier = GW_FRONTIER_QUEUE,
    .engine = &engine,
};

const GwAlgorithm gw_regions = {
    .name = "regions",
    .title = N_("Connected regions"),
    .short_title = N_("Regions"),
    .explanation = N_("Floods from each open cell that is still unmarked, one region at a time"),
    .quantity = GW_QUANTITY_REGION,
    .frontier = GW_FRONTIER_QUEUE,
    .engine = &engine,
};
