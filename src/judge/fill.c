/* Colouring the cells that walls enclose. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static GwScene *
read_input(GwScanner *scanner, GError **error)
{
  g_autoptr(GwScene) scene = gw_read_size(scanner, TRUE, error);

  if (!scene || !gw_read_matrix(scanner, scene->grid, error))
    return NULL;
  return g_steal_pointer(&scene);
}

static void
write_input(const GwScene *scene, GString *text)
{
  gw_write_number(text, scene->grid->rows, 0, '\n');
  gw_write_matrix(text, scene->grid);
}

static void
print_answer(const GwResult *result, GString *text)
{
  int side = gw_result_get_scene(result)->grid->rows;
  g_autofree guint8 *kinds = g_new(guint8, side);

  for (int row = 0; row < side; row++) {
    gw_result_read_fill(result, row, kinds);
    for (int column = 0; column < side; column++)
      gw_write_number(text, kinds[column], 0, ' ');
    g_string_append_c(text, '\n');
  }
}

static const GwRules rules = {
    .moves = "4",
    .algorithm = "fill",
    .square = TRUE,
    .has_walls = TRUE,
    .max_side = 30,
    .answer_bytes_per_cell = 2,
    .read = read_input,
    .write = write_input,
    .print = print_answer,
    .compare = gw_compare_cells,
};

const GwProblem gw_fill_problem = {
    .name = "fill",
    .alias = "P1162",
    .judge = "Luogu",
    .title = N_("Fill the enclosed cells"),
    .input = N_("The side n, then n rows of n cells: 0 is open and 1 is a wall."),
    .output = N_("The same grid, with 2 for each open cell that cannot reach the border."),
    .example = "5\n0 1 1 1 0\n1 0 0 1 0\n1 0 0 0 1\n0 1 1 1 0\n0 0 0 0 0\n",
    .rules = &rules,
};
