/* libtcod's Dijkstra map with no diagonals, which gives the distances of a 4-way BFS. */
#include "peer.h"

#include <libtcod.h>

typedef struct {
  const GwScene *scene;
  TCOD_Map *map;
  TCOD_Dijkstra *search;
} State;

static gpointer
prepare(const char *algorithm, const GwScene *scene)
{
  const GwGrid *grid = scene->grid;
  TCOD_Map *map = TCOD_map_new(grid->columns, grid->rows);

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      TCOD_map_set_properties(map, column, row, TRUE, !gw_grid_is_wall(grid, row, column));
  return g_memdup2(&(State){scene, map, TCOD_dijkstra_new(map, 0)}, sizeof(State));
}

static double
run(gpointer data)
{
  State *state = data;
  GwCell start = gw_markers_get(state->scene->starts, 0);
  double began = read_processor_clock();

  TCOD_dijkstra_compute(state->search, start.column, start.row);
  return read_processor_clock() - began;
}

static void
finish(gpointer data, double *answer)
{
  g_autofree State *state = data;

  for (int row = 0; row < state->scene->grid->rows; row++)
    for (int column = 0; column < state->scene->grid->columns; column++)
      *answer++ = TCOD_dijkstra_get_distance(state->search, column, row);
  TCOD_dijkstra_delete(state->search);
  TCOD_map_delete(state->map);
}

const Peer libtcod_peer = {"libtcod", prepare, run, finish};
