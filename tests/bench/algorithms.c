/* algorithms [NAME]: times every search against one yardstick, a plain BFS across the same grid. */
#include "grids.h"
#include "maze/generate/generate.h"
#include "plain-rules.h"
#include "rounds.h"

#include <stdio.h>
#include <stdlib.h>

#define SMALL_SIDE 51

/* For a search that may enter a cell any number of times. */
#define TIME_LIMIT 0.1
#define ENDLESS_SIDE 201

static void
race(const GwAlgorithm *algorithm, int side)
{
  gboolean in_maze = algorithm->family == GW_FAMILY_MAZES;
  gboolean may_be_endless = algorithm->quantity == GW_QUANTITY_VISITS && !algorithm->walks;
  g_autoptr(GwScene) scene = make_grid(in_maze ? "maze" : "25%", side);

  place_corner_to_corner(scene);
  g_autoptr(GwResult) yardstick = run_search("bfs", scene, NULL);
  if (algorithm->jumps)
    scene->moves = gw_move_set_named("8");
  if (SAVED_INPUTS) {
    /* With no loops, it ends. */
    if (may_be_endless) {
      side = side == SMALL_SIDE ? side : ENDLESS_SIDE;
      gw_scene_free(scene);
      scene = gw_generate(gw_generator_find("kruskal", NULL), side, side, GRID_SEED, 0, NULL);
    }
    save_scene(algorithm->name, algorithm->name, scene);
    return;
  }

  Timing timing =
      time_against(algorithm->name, scene, may_be_endless ? TIME_LIMIT : 0, plain_solve);
  double steps = (double)timing.summary.steps;
  printf("  %-17s %4d %9.0f %8.3f %8.3f %7.2f×", algorithm->name, side, steps, timing.ours * 1000,
         timing.theirs * 1000,
         timing.ratio * steps / (double)gw_result_get_summary(yardstick)->steps);
  if (timing.summary.status == GW_STATUS_STOPPED)
    puts("  stopped");
  else
    printf(" %7.2f× (%.2f–%.2f)\n", timing.ratio, timing.least, timing.most);
}

int
main(int argc, char **argv)
{
  puts("algorithms: each from corner to corner, against a plain BFS");
  printf("  %-17s %4s %9s %8s %8s %8s %8s (range)\n", "Search", "Side", "Steps", "Our ms", "BFS ms",
         "A step", "In all");
  for (const GwAlgorithm *const *algorithm = gw_algorithms; *algorithm; algorithm++) {
    if (argc > 1 && !g_str_equal(argv[1], (*algorithm)->name))
      continue;
    race(*algorithm, SMALL_SIDE);
    race(*algorithm, LARGE_SIDE);
  }
  return EXIT_SUCCESS;
}
