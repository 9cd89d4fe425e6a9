/* The knight's distance to every cell of a board. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static GwScene *
read_input(GwScanner *scanner, GError **error)
{
  g_autoptr(GwScene) scene = gw_read_size(scanner, FALSE, error);

  if (!scene || !gw_read_cells(scanner, scene, GW_CELL_START, 1, error))
    return NULL;
  return g_steal_pointer(&scene);
}

static void
write_input(const GwScene *scene, GString *text)
{
  g_string_append_printf(text, "%d %d ", scene->grid->rows, scene->grid->columns);
  gw_write_cell(text, gw_markers_get(scene->starts, 0), '\n');
}

/* This is "%-5d", except that distances of five digits do not run together. */
static void
print_answer(const GwResult *result, GString *text)
{
  const GwGrid *grid = gw_result_get_scene(result)->grid;
  g_autofree double *distances = g_new(double, grid->columns);

  for (int row = 0; row < grid->rows; row++) {
    gw_result_read_distances(result, row, distances);
    for (int column = 0; column < grid->columns; column++)
      gw_write_number(text, distances[column], 4, ' ');
    g_string_append_c(text, '\n');
  }
}

static const GwRules rules = {
    .moves = "knight",
    .algorithm = "bfs",
    .whole_grid = TRUE,
    .starts = GW_MARKERS_ONE,
    .max_side = 400,
    .answer_bytes_per_cell = 6,
    .read = read_input,
    .write = write_input,
    .print = print_answer,
    .compare = gw_compare_cells,
};

const GwProblem gw_knight_problem = {
    .name = "knight",
    .alias = "P1443",
    .judge = "Luogu",
    .title = N_("Knight’s distances"),
    .input = N_("The numbers of rows and columns, then the knight’s row and column."),
    .output = N_("The fewest knight’s moves to each cell, row by row; -1 where it cannot go."),
    .example = "5 6 2 2\n",
    .rules = &rules,
};
