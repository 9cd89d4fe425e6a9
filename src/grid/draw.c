#include "grid/draw.h"

#include "grid/flood.h"

#include <math.h>
#include <string.h>

/* How near the brush must pass to the middle of an edge. Any more, and a line drawn along one row
 * of edges would catch those that cross it. */
#define EDGE_REACH 0.3

static GArray *
list_open_markers(const GwScene *scene)
{
  GArray *open = g_array_new(FALSE, FALSE, sizeof(GwCell));
  const GArray *kinds[] = {scene->starts, scene->goals};

  for (guint kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
    for (guint i = 0; i < kinds[kind]->len; i++) {
      GwCell cell = gw_markers_get(kinds[kind], i);
      if (!gw_grid_is_wall(scene->grid, cell.row, cell.column))
        gw_markers_add(open, cell);
    }
  }
  return open;
}

static void
reopen(GwGrid *grid, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    gw_grid_set_wall(grid, gw_markers_get(cells, i).row, gw_markers_get(cells, i).column, FALSE);
}

static gboolean
dab(GwGrid *grid, const GwBrush *brush, int row, int column, GError **error)
{
  int before = (brush->size - 1) / 2, after = brush->size / 2;
  int top = MAX(row - before, 0), bottom = MIN(row + after, grid->rows - 1);
  int left = MAX(column - before, 0), right = MIN(column + after, grid->columns - 1);
  gboolean sets_costs = brush->ink == GW_INK_COST || gw_grid_has_costs(grid);

  if (top > bottom || left > right)
    return TRUE;
  if (!gw_grid_reserve_cells(grid, top, bottom, error) ||
      (sets_costs && !gw_grid_reserve_costs(grid, top, bottom, error)))
    return FALSE;
  for (row = top; row <= bottom; row++) {
    for (column = left; column <= right; column++) {
      if (brush->ink != GW_INK_COST)
        gw_grid_set_wall(grid, row, column, brush->ink == GW_INK_WALL);
      gboolean costly = brush->ink == GW_INK_COST && !gw_grid_is_wall(grid, row, column);
      gw_grid_set_cost(grid, row, column, costly ? brush->cost : 1);
    }
  }
  return TRUE;
}

static gboolean
draw_cells(GwGrid *grid, const GwBrush *brush, GwPoint from, GwPoint to, GError **error)
{
  int row = floor(from.row), column = floor(from.column);
  gint64 rows = fabs(floor(to.row) - row), columns = fabs(floor(to.column) - column);

  for (gint64 down = 0, across = 0; dab(grid, brush, row, column, error);) {
    if (down == rows && across == columns)
      return TRUE;
    if ((2 * across + 1) * rows < (2 * down + 1) * columns) {
      column += to.column > from.column ? 1 : -1;
      across++;
    } else {
      row += to.row > from.row ? 1 : -1;
      down++;
    }
  }
  return FALSE;
}

gboolean
gw_edge_find(const GwGrid *grid, GwPoint point, GwEdge *edge)
{
  gboolean upright = fabs(point.column - round(point.column)) < fabs(point.row - round(point.row));
  int row = upright ? floor(point.row) : round(point.row) - 1;
  int column = upright ? round(point.column) - 1 : floor(point.column);

  *edge = (GwEdge){gw_cell(row, column), upright ? GW_WALL_RIGHT : GW_WALL_BELOW};
  return gw_grid_contains(grid, row, column) &&
         gw_grid_contains(grid, row + !upright, column + upright);
}

GwPoint
gw_edge_get_middle(GwEdge edge)
{
  gboolean upright = edge.flag == GW_WALL_RIGHT;
  return (GwPoint){edge.cell.row + (upright ? 0.5 : 1), edge.cell.column + (upright ? 1 : 0.5)};
}

static gboolean
draw_edges(GwGrid *grid, GwInk ink, GwPoint from, GwPoint to, GError **error)
{
  int samples = ceil(hypot(to.row - from.row, to.column - from.column) / EDGE_REACH * 2);

  for (int i = 0; i <= samples; i++) {
    double share = samples ? (double)i / samples : 0;
    GwPoint point = {from.row + (to.row - from.row) * share,
                     from.column + (to.column - from.column) * share};
    GwEdge edge;
    if (!gw_edge_find(grid, point, &edge))
      continue;
    GwPoint middle = gw_edge_get_middle(edge);
    if (ink == GW_INK_WALL &&
        MAX(fabs(middle.row - point.row), fabs(middle.column - point.column)) > EDGE_REACH)
      continue;
    if (ink == GW_INK_FLOOR &&
        hypot(middle.row - point.row, middle.column - point.column) > 1.4 * EDGE_REACH)
      continue;
    if (!gw_grid_reserve_cells(grid, edge.cell.row, edge.cell.row, error))
      return FALSE;
    guint8 *cell = gw_grid_edit_row(grid, edge.cell.row) + edge.cell.column;
    *cell = ink == GW_INK_WALL ? *cell | edge.flag : *cell & ~edge.flag;
  }
  return TRUE;
}

gboolean
gw_draw_line(GwScene *scene, const GwBrush *brush, GwPoint from, GwPoint to, GError **error)
{
  if (scene->grid->thin && brush->ink != GW_INK_COST)
    return draw_edges(scene->grid, brush->ink, from, to, error);

  g_autoptr(GArray) open = list_open_markers(scene);
  if (!draw_cells(scene->grid, brush, from, to, error))
    return FALSE;
  reopen(scene->grid, open);
  return TRUE;
}

gboolean
gw_draw_bucket(GwScene *scene, GwCell cell, GError **error)
{
  g_autoptr(GArray) open = list_open_markers(scene);

  if (gw_grid_flood(scene->grid, cell, error) == 0)
    return FALSE;
  reopen(scene->grid, open);
  return TRUE;
}

/* A thin wall on the last column or row would be the border, which is not stored. */
static void
drop_border_edges(GwGrid *grid)
{
  for (int row = 0; row < grid->rows; row++)
    gw_grid_edit_row(grid, row)[grid->columns - 1] &= ~GW_WALL_RIGHT;
  guint8 *last = gw_grid_edit_row(grid, grid->rows - 1);
  for (int column = 0; column < grid->columns; column++)
    last[column] &= ~GW_WALL_BELOW;
}

gboolean
gw_draw_invert(GwScene *scene, GError **error)
{
  g_autoptr(GArray) open = list_open_markers(scene);
  GwGrid *grid = scene->grid;
  guint8 walls = grid->thin ? GW_WALL_RIGHT | GW_WALL_BELOW : GW_WALL;

  if (!gw_grid_reserve_cells(grid, 0, grid->rows - 1, error))
    return FALSE;
  for (int row = 0; row < grid->rows; row++) {
    guint8 *cells = gw_grid_edit_row(grid, row);
    for (int column = 0; column < grid->columns; column++)
      cells[column] = (cells[column] ^ walls) & GW_WALL_FLAGS;
  }
  drop_border_edges(grid);
  reopen(grid, open);
  return TRUE;
}

static void
replace_grid(GwScene *scene, GwGrid *grid)
{
  grid->thin = scene->grid->thin;
  gw_grid_free(scene->grid);
  scene->grid = grid;
}

gboolean
gw_draw_clear(GwScene *scene, GError **error)
{
  GwGrid *blank = gw_grid_new(scene->grid->rows, scene->grid->columns, error);

  if (blank)
    replace_grid(scene, blank);
  return blank != NULL;
}

static void
keep_markers_inside(GwScene *scene, GArray *markers)
{
  if (markers->len == 0)
    return;

  GwCell first = gw_markers_get(markers, 0);
  guint kept = 0;
  for (guint i = 0; i < markers->len; i++) {
    GwCell cell = gw_markers_get(markers, i);
    if (gw_grid_contains(scene->grid, cell.row, cell.column))
      g_array_index(markers, GwCell, kept++) = cell;
  }
  g_array_set_size(markers, kept);
  if (kept == 0)
    gw_draw_marker(scene, markers, 0,
                   gw_cell(MIN(first.row, scene->grid->rows - 1),
                           MIN(first.column, scene->grid->columns - 1)));
}

gboolean
gw_draw_resize(GwScene *scene, int rows, int columns, GError **error)
{
  const GwGrid *old = scene->grid;
  int kept_rows = MIN(rows, old->rows), kept_columns = MIN(columns, old->columns);
  g_autoptr(GwGrid) grid = gw_grid_new(rows, columns, error);

  if (!grid || (gw_grid_has_costs(old) && !gw_grid_reserve_costs(grid, 0, kept_rows - 1, error)))
    return FALSE;
  for (int row = 0; row < kept_rows; row++) {
    memcpy(gw_grid_edit_row(grid, row), gw_grid_row(old, row), kept_columns);
    if (gw_grid_has_costs(old))
      memcpy(gw_grid_edit_cost_row(grid, row), gw_grid_cost_row(old, row),
             kept_columns * sizeof(guint16));
  }
  drop_border_edges(grid);
  replace_grid(scene, g_steal_pointer(&grid));
  keep_markers_inside(scene, scene->starts);
  keep_markers_inside(scene, scene->goals);
  return TRUE;
}

void
gw_draw_marker(GwScene *scene, GArray *markers, guint index, GwCell cell)
{
  g_return_if_fail(index <= markers->len);

  if (index == markers->len)
    gw_markers_add(markers, cell);
  g_array_index(markers, GwCell, index) = cell;
  gw_grid_set_wall(scene->grid, cell.row, cell.column, FALSE);
}
