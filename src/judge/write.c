#include "judge/parts.h"

void
gw_write_number(GString *text, gint64 number, int width, char after)
{
  char reversed[24];
  int length = 0;

  for (guint64 rest = ABS(number); rest > 0 || length == 0; rest /= 10)
    reversed[length++] = '0' + rest % 10;
  if (number < 0)
    reversed[length++] = '-';
  for (int i = 0; i < MAX(length, width); i++)
    g_string_append_c(text, i < length ? reversed[length - 1 - i] : ' ');
  g_string_append_c(text, after);
}

void
gw_write_cell(GString *text, GwCell cell, char after)
{
  gw_write_number(text, cell.row + 1, 0, ' ');
  gw_write_number(text, cell.column + 1, 0, after);
}

void
gw_write_ends(GString *text, const GwScene *scene)
{
  gw_write_cell(text, gw_markers_get(scene->starts, 0), ' ');
  gw_write_cell(text, gw_markers_get(scene->goals, 0), '\n');
}

void
gw_write_matrix(GString *text, const GwGrid *grid)
{
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      gw_write_number(text, gw_grid_is_wall(grid, row, column), 0,
                      column + 1 < grid->columns ? ' ' : '\n');
}

void
gw_write_maze(const GwScene *scene, GString *text)
{
  g_string_append_printf(text, "%d %d\n", scene->grid->rows, scene->grid->columns);
  gw_write_matrix(text, scene->grid);
  gw_write_ends(text, scene);
}

void
gw_write_map(GString *text, const GwScene *scene, gboolean with_markers)
{
  const GwGrid *grid = scene->grid;

  g_string_append_printf(text, "%d %d\n", grid->rows, grid->columns);

  gsize first = text->len, stride = grid->columns + 1;
  for (int row = 0; row < grid->rows; row++) {
    for (int column = 0; column < grid->columns; column++)
      g_string_append_c(text, gw_grid_is_wall(grid, row, column) ? '#' : '.');
    g_string_append_c(text, '\n');
  }
  if (with_markers) {
    GwCell start = gw_markers_get(scene->starts, 0), goal = gw_markers_get(scene->goals, 0);
    text->str[first + start.row * stride + start.column] = 'A';
    text->str[first + goal.row * stride + goal.column] = 'B';
  }
}
