/* Wilson's maze adds random walks with their loops erased, so every maze is equally likely. */
#include "generate/maze.h"

#include <glib/gi18n.h>

/* Remembering only the last way out of each junction is what erases the loops. */
static void
wander_to_tree(GwMaze *maze, int junction, GwDice *dice)
{
  while (!(maze->junctions[junction] & GW_IN_TREE)) {
    GwDirection direction = gw_dice_below(dice, GW_N_DIRECTIONS);
    int neighbour = junction + maze->offsets[direction];
    if (!(maze->junctions[neighbour] & GW_OFF_MAZE)) {
      gw_maze_set_heading(maze, junction, direction);
      junction = neighbour;
    }
  }
}

static gboolean
link_junctions(GwMaze *maze, GwDice *dice, GError **error)
{
  /* Any root and any order are fair. Sweeping the long side from the root keeps the tree close by,
   * where a walk to the far end of a narrow maze would take the square of its length. */
  gboolean tall = maze->rows >= maze->columns;

  maze->junctions[gw_maze_at(maze, 0, 0)] |= GW_IN_TREE;
  for (int along = 0; along < MAX(maze->rows, maze->columns); along++) {
    for (int across = 0; across < MIN(maze->rows, maze->columns); across++) {
      int junction = tall ? gw_maze_at(maze, along, across) : gw_maze_at(maze, across, along);
      wander_to_tree(maze, junction, dice);
      while (!(maze->junctions[junction] & GW_IN_TREE)) {
        maze->junctions[junction] |= GW_IN_TREE;
        junction = gw_maze_link(maze, junction, gw_maze_get_heading(maze, junction));
      }
    }
  }
  return TRUE;
}

static gboolean
draw(GwScene *scene, GwDice *dice, int loops_percent, GError **error)
{
  return gw_maze_draw(scene, link_junctions, dice, loops_percent, error);
}

const GwGenerator gw_wilson_generator = {"wilson", N_("Unbiased maze (Wilson)"), TRUE, draw};
