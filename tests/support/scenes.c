#include "scenes.h"

#include <string.h>

static GwScene *
blank_scene(int rows, int columns)
{
  GwScene *scene = gw_scene_new_empty(rows, columns, NULL);
  g_assert_nonnull(scene);
  return scene;
}

GwScene *
scene_from_art(const char *art)
{
  g_auto(GStrv) lines = g_strsplit(art, "/", -1);
  GwScene *scene = blank_scene(g_strv_length(lines), strlen(lines[0]));

  for (int row = 0; lines[row]; row++) {
    for (int column = 0; lines[row][column]; column++) {
      char symbol = lines[row][column];
      GwCell cell = gw_cell(row, column);
      if (symbol == '#')
        gw_grid_set_wall(scene->grid, row, column, TRUE);
      else if (symbol == 'S')
        g_array_append_val(scene->starts, cell);
      else if (symbol == 'G')
        g_array_append_val(scene->goals, cell);
      else if (g_ascii_isdigit(symbol))
        gw_grid_set_cost(scene->grid, row, column, symbol - '0');
    }
  }
  return scene;
}

static char
symbol_at(const GwScene *scene, int row, int column)
{
  int cost = gw_grid_get_cost(scene->grid, row, column);
  if (gw_grid_is_wall(scene->grid, row, column))
    return '#';
  if (gw_markers_find(scene->starts, gw_cell(row, column)) >= 0)
    return 'S';
  if (gw_markers_find(scene->goals, gw_cell(row, column)) >= 0)
    return 'G';
  return cost > 1 ? '0' + MIN(cost, 9) : '.';
}

char *
scene_to_art(const GwScene *scene)
{
  GString *art = g_string_new(NULL);
  for (int row = 0; row < scene->grid->rows; row++) {
    if (row > 0)
      g_string_append_c(art, '/');
    for (int column = 0; column < scene->grid->columns; column++)
      g_string_append_c(art, symbol_at(scene, row, column));
  }
  return g_string_free(art, FALSE);
}

GwScene *
scene_random(GRand *random, int rows, int columns, double wall_share)
{
  GwScene *scene = blank_scene(rows, columns);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      gw_grid_set_wall(scene->grid, row, column, g_rand_double(random) < wall_share);
  return scene;
}
