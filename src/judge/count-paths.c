/* Counting the simple paths between two cells. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static GwScene *
read_input(GwScanner *scanner, GError **error)
{
  g_autoptr(GwScene) scene = gw_read_size(scanner, FALSE, error);
  int walls;

  if (!scene ||
      !gw_scanner_read_number(scanner, N_("Number of walls"), 0, GW_MAX_CELLS, &walls, error) ||
      !gw_read_cells(scanner, scene, GW_CELL_START, 1, error) ||
      !gw_read_cells(scanner, scene, GW_CELL_GOAL, 1, error) ||
      !gw_read_cells(scanner, scene, GW_CELL_WALL, walls, error))
    return NULL;
  return g_steal_pointer(&scene);
}

static void
write_input(const GwScene *scene, GString *text)
{
  const GwGrid *grid = scene->grid;

  g_string_append_printf(text, "%d %d %d\n", grid->rows, grid->columns, gw_count_walls(grid));
  gw_write_ends(text, scene);
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      if (gw_grid_is_wall(grid, row, column))
        gw_write_cell(text, gw_cell(row, column), '\n');
}

static void
print_answer(const GwResult *result, GString *text)
{
  gw_write_number(text, MAX(0, gw_result_get_summary(result)->paths), 0, '\n');
}

static const GwRules rules = {
    GW_START_TO_GOAL,      .algorithm = "backtrack",    .max_side = 5,      .min_walls = 1,
    .max_walls = 10,       .goal_may_be_wall = TRUE,    .read = read_input, .write = write_input,
    .print = print_answer, .compare = gw_compare_value,
};

const GwProblem gw_count_paths_problem = {
    .name = "count-paths",
    .alias = "P1605",
    .judge = "Luogu",
    .title = N_("Number of paths"),
    .input = N_(
        "The numbers of rows, columns and walls, then the row and column of the start, of the goal and of each wall."),
    .output = N_("The number of paths from the start to the goal that enter no cell twice."),
    .example = "3 4 2\n1 1 3 4\n2 2\n1 4\n",
    .rules = &rules,
};
