#include "formats/doubt.h"

#include "formats/shape.h"
#include "grid/flood.h"

#include <glib/gi18n.h>

/* Nobody mistakes a grid outside these sizes, and looking would slow the large ones. */
#define LEAST_SIDE 4
#define MOST_CELLS (4096 * 4096)

/* How many markers lie in @box. */
static guint
count_markers(const GwScene *scene, GwBox box)
{
  const GArray *lists[] = {scene->starts, scene->goals};
  guint count = 0;

  for (guint list = 0; list < G_N_ELEMENTS(lists); list++) {
    for (guint i = 0; i < lists[list]->len; i++) {
      GwCell cell = gw_markers_get(lists[list], i);
      count += gw_box_holds(box, cell.column, cell.row);
    }
  }
  return count;
}

static void
open_cells(GwGrid *grid, const GArray *markers)
{
  for (guint i = 0; i < markers->len; i++)
    gw_grid_set_wall(grid, gw_markers_get(markers, i).row, gw_markers_get(markers, i).column,
                     FALSE);
}

/* Whether the walls, taken for floor, are joined corridors that fill the grid. */
static gboolean
swap_makes_maze(const GwScene *scene, gboolean marked, int n_openings)
{
  g_autoptr(GwGrid) swapped = gw_shape_swap(scene->grid, NULL);
  double inside = gw_box_area(gw_box_grow(gw_shape_get_box(scene->grid), -1));
  GwRegionSizes sizes;

  if (swapped && marked) {
    open_cells(swapped, scene->starts);
    open_cells(swapped, scene->goals);
  }
  return swapped && gw_shape_measure_regions(swapped, &sizes, NULL) && sizes.largest >= 5 &&
         sizes.largest >= 0.9 * sizes.floor && sizes.floor >= 0.35 * inside &&
         sizes.floor <= 0.85 * inside + n_openings;
}

/* Exercises that have 1 for floor go from corner to corner. */
static gboolean
walls_join_corners(const GwGrid *grid)
{
  g_autoptr(GwGrid) flooded = gw_grid_copy(grid);
  int row = grid->rows - 1, column = grid->columns - 1;

  return gw_grid_is_wall(grid, 0, 0) && gw_grid_is_wall(grid, row, column) &&
         gw_grid_flood(flooded, gw_cell(0, 0), NULL) && !gw_grid_is_wall(flooded, row, column);
}

static void
offer_swap(GwReader *reader, const char *doubt)
{
  gw_reader_offer(reader, doubt, _("_Swap Walls and Floor"), reader->swap_flags)->swap = TRUE;
}

static void
review_open_border(GwReader *reader, const GwScene *scene, gboolean marked, int n_openings)
{
  GwBox whole = gw_shape_get_box(scene->grid), walls = gw_shape_bound_walls(scene->grid);
  if (gw_box_is_empty(walls))
    return;

  GwBorder frame = gw_shape_measure_border(scene->grid, walls);
  gboolean framed = gw_border_is_closed(&frame) && gw_box_width(walls) >= 5 &&
                    gw_box_height(walls) >= 5 && !gw_box_equal(walls, whole);
  guint n_markers = count_markers(scene, whole);
  gboolean housed = framed && marked && count_markers(scene, gw_box_grow(walls, -1)) == n_markers;

  if (reader->swap_flags && !housed && swap_makes_maze(scene, marked, n_openings))
    offer_swap(reader, _("The border is all floor, and the walls form a maze, so walls and floor "
                         "may be the wrong way round."));
  else if (framed && frame.n_openings > 0 && n_markers > 1 && count_markers(scene, walls) == 0)
    gw_reader_suspect(reader, _("The start and the goal lie outside the maze, so a path can go "
                                "round it. Put them at its openings, and close the outside."));
}

void
gw_doubt_review(GwReader *reader, const GwScene *scene, gboolean marked)
{
  const GwGrid *grid = scene->grid;

  if (reader->doubt || grid->thin || MIN(grid->rows, grid->columns) < LEAST_SIDE ||
      gw_grid_area(grid) > MOST_CELLS || gw_scene_has_rules(scene))
    return;

  GwBorder border = gw_shape_measure_border(grid, gw_shape_get_box(grid));
  if (border.wall_share <= 0.15 && border.n_openings <= 2)
    review_open_border(reader, scene, marked, marked ? 2 : border.n_openings);
  else if (reader->swap_flags && !marked && border.n_openings > 2 && border.wall_share < 0.85 &&
           walls_join_corners(grid))
    offer_swap(reader, _("The walls lead from corner to corner, so walls and floor may be the "
                         "wrong way round."));
}
