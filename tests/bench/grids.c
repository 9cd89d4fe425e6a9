#include "grids.h"

#include "maze/formats/files.h"
#include "maze/formats/format.h"
#include "maze/generate/generate.h"
#include "support/scenes.h"

#define ROOM_SIDE 30
#define RING_SPACING 4
#define CLEARING 4

static void
draw_rooms(GwGrid *grid, GRand *random)
{
  const int pitch = ROOM_SIDE + 1;

  for (int line = ROOM_SIDE; line < grid->rows; line += pitch) {
    for (int first = 0; first < grid->rows; first += pitch) {
      int width = MIN(ROOM_SIDE, grid->rows - first);
      int doors[] = {g_rand_int_range(random, 0, width), g_rand_int_range(random, 0, width)};
      for (int i = 0; i < MIN(pitch, grid->rows - first); i++) {
        gw_grid_set_wall(grid, line, first + i, i != doors[0]);
        gw_grid_set_wall(grid, first + i, line, i != doors[1]);
      }
    }
  }
}

static void
draw_rings(GwGrid *grid)
{
  for (int row = 0; row < grid->rows; row++) {
    for (int column = 0; column < grid->columns; column++) {
      int depth = MIN(MIN(row, grid->rows - 1 - row), MIN(column, grid->columns - 1 - column));
      gw_grid_set_wall(grid, row, column, depth % RING_SPACING == RING_SPACING - 1);
    }
  }
}

/* Opens the cells around a marker, so that chance cannot wall it in. */
static void
place(GwGrid *grid, GArray *markers, int position)
{
  for (int row = position - CLEARING; row <= position + CLEARING; row++)
    for (int column = position - CLEARING; column <= position + CLEARING; column++)
      if (gw_grid_contains(grid, MIN(row, column) - 1, MAX(row, column) + 1))
        gw_grid_set_wall(grid, row, column, FALSE);
  gw_grid_set_wall(grid, position, position, FALSE);
  g_array_set_size(markers, 0);
  gw_markers_add(markers, gw_cell(position, position));
}

GwScene *
make_grid(const char *name, int side)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(GRID_SEED);
  gboolean has_costs = g_str_equal(name, "costs");
  GwScene *scene =
      g_str_equal(name, "maze")
          ? gw_generate(gw_generator_find("backtracker", NULL), side, side, GRID_SEED, 0, NULL)
          : scene_random(random, side, side, has_costs ? 0.25 : g_ascii_strtod(name, NULL) / 100);

  if (g_str_equal(name, "maze"))
    gw_grid_set_wall(scene->grid, 0, 1, FALSE); /* an entrance, for a fill to come in by */
  if (g_str_equal(name, "rooms"))
    draw_rooms(scene->grid, random);
  if (g_str_equal(name, "rings"))
    draw_rings(scene->grid);
  for (int i = 0; has_costs && i < side * side; i++)
    gw_grid_set_cost(scene->grid, i / side, i % side, g_rand_int_range(random, 1, 10));
  g_array_set_size(scene->goals, 0);
  place(scene->grid, scene->starts, side / 2);
  return scene;
}

void
save_input(const char *name, int side, const char *algorithm, const char *extension, GBytes *bytes)
{
  g_autofree char *path =
      g_strdup_printf("%s/%s--%d--%s.%s", SAVED_INPUTS, name, side, algorithm, extension);

  g_assert_true(gw_file_save(path, bytes, NULL));
}

void
save_scene(const char *name, const char *algorithm, GwScene *scene)
{
  scene->n_panes = 1;
  gw_pane_choices_set_algorithm(&scene->panes[0], algorithm);

  g_autoptr(GBytes) bytes = gw_format_write(gw_format_find("gridwalk", NULL), scene, NULL);
  save_input(name, scene->grid->rows, algorithm, "gridwalk", bytes);
}

void
place_corner_to_corner(GwScene *scene)
{
  int margin = scene->grid->rows > 4 * CLEARING ? CLEARING : 0;

  place(scene->grid, scene->starts, margin);
  place(scene->grid, scene->goals, scene->grid->rows - 1 - margin);
}

void
scatter_starts(GwScene *scene, guint count)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  while (scene->starts->len < count) {
    int row = g_rand_int_range(random, 0, scene->grid->rows);
    int column = g_rand_int_range(random, 0, scene->grid->columns);
    if (!gw_grid_is_wall(scene->grid, row, column))
      gw_markers_add(scene->starts, gw_cell(row, column));
  }
}
