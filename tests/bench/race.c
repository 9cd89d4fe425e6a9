/* race NAME: times a search against its peers, turn about. race --list gives the names. */
#include "grids.h"
#include "peer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  const char *name, *algorithm, *moves;
  int side;
  guint n_starts;
  const Peer *peer;
  const char *grids;
} Race;

static const Race races[] = {
    {"bfs", "bfs", "4", 4096, 1, &textbook_peer, "empty 25% maze rooms"},
    {"cold", "bfs", "4", 4096, 1, &cold_textbook_peer, "empty 25% maze rooms"},
    {"large", "bfs", "4", 8192, 1, &textbook_peer, "25%"},
    {"knight", "bfs", "knight", 4096, 1, &textbook_peer, "empty 25%"},
    {"starts", "bfs", "4", 4096, 1000, &textbook_peer, "empty 25%"},
    {"scipy", "bfs", "4", 4096, 1, &scipy_peer, "empty 25% maze rooms"},
    {"libtcod", "bfs", "4", 1024, 1, &libtcod_peer, "empty 25% maze rooms"},
    {"dfs", "dfs", "4", 4096, 1, &textbook_peer, "empty 25% maze rooms"},
    {"fill", "fill", "4", 4096, 1, &opencv_labels_peer, "rings 40% maze rooms"},
    {"flood", "fill", "4", 4096, 1, &opencv_flood_peer, "rings 40% maze rooms"},
    {"dijkstra", "dijkstra", "8", 4096, 1, &textbook_peer, "25% rooms maze costs"},
    {"astar", "astar", "8", 4096, 1, &textbook_peer, "25% rooms maze costs"},
    {"backtrack", "backtrack", "4", 6, 1, &textbook_peer, "empty"},
};

static gboolean
seeks_goal(const Race *race)
{
  return g_str_equal(race->algorithm, "astar") || g_str_equal(race->algorithm, "backtrack");
}

static GwScene *
make_problem(const Race *race, const char *grid)
{
  GwScene *scene = make_grid(grid, race->side);

  scene->moves = gw_move_set_named(race->moves);
  scatter_starts(scene, race->n_starts);
  if (seeks_goal(race))
    place_corner_to_corner(scene);
  return scene;
}

static gboolean
agrees(const Race *race, const GwResult *result, const double *answer)
{
  const GwSummary *summary = gw_result_get_summary(result);
  g_autofree guint8 *kinds = g_new(guint8, race->side);
  gboolean is_fill = g_str_equal(race->algorithm, "fill");

  if (g_str_equal(race->algorithm, "astar"))
    return fabs(summary->cost - answer[0]) <= summary->cost * 1e-6;
  if (seeks_goal(race))
    return (double)summary->paths == answer[0] && (double)summary->moves == answer[1];
  for (int row = 0; row < race->side; row++) {
    if (is_fill)
      gw_result_read_fill(result, row, kinds);
    for (int column = 0; column < race->side; column++) {
      double ours = is_fill ? kinds[column] : gw_result_get_distance(result, gw_cell(row, column));
      if (fabs(ours - *answer++) > fabs(ours) * 2e-7)
        return FALSE;
    }
  }
  return TRUE;
}

/* Prints a row, and returns its ratio. */
static double
race_on(const Race *race, const char *grid)
{
  g_autoptr(GwScene) scene = make_problem(race, grid);
  g_autoptr(GwWorkspace) workspace = race->peer == &cold_textbook_peer ? NULL : gw_workspace_new();
  g_autoptr(GwResult) result = NULL;
  g_autofree double *answer = g_new(double, gw_grid_area(scene->grid));
  gpointer state = race->peer->prepare(race->algorithm, scene);
  double ours[1 + ROUNDS], theirs[1 + ROUNDS], ratios[1 + ROUNDS];

  for (int round = 0; round <= ROUNDS; round++) {
    g_clear_pointer(&result, gw_result_unref);
    double began = read_processor_clock();
    result = run_search(race->algorithm, scene, &(GwSearchOptions){.workspace = workspace});
    ours[round] = read_processor_clock() - began;
    theirs[round] = race->peer->run(state);
    ratios[round] = theirs[round] / ours[round];
  }
  race->peer->finish(state, answer);
  if (!agrees(race, result, answer))
    g_error("The answers differ on the grid “%s”", grid);

  double ratio = find_median(ratios);
  printf("  %-14s %8.1f %8.1f %7.1f× (%.1f–%.1f)\n", grid, find_median(ours) * 1000,
         find_median(theirs) * 1000, ratio, ratios[1], ratios[ROUNDS]);
  return ratio;
}

static void
hold_race(const Race *race)
{
  g_auto(GStrv) grids = g_strsplit(race->grids, " ", -1);
  double product = 1;

  printf("%s: %s on %d × %d, moves %s, starts %u, against %s\n", race->name, race->algorithm,
         race->side, race->side, race->moves, race->n_starts, race->peer->name);
  printf("  %-14s %8s %8s %8s (range)\n", "Grid", "Our ms", "Their ms", "Ratio");
  for (char **grid = grids; *grid; grid++)
    product *= race_on(race, *grid);
  if (grids[1])
    printf("  %-32s %7.1f×\n", "geometric mean", pow(product, 1.0 / g_strv_length(grids)));
}

int
main(int argc, char **argv)
{
  const char *name = argc == 2 ? argv[1] : "--list";

  setvbuf(stdout, NULL, _IOLBF, 0);
  for (const Race *race = races; race < races + G_N_ELEMENTS(races); race++) {
    if (g_str_equal(name, "--list"))
      puts(race->name);
    else if (g_str_equal(name, race->name))
      hold_race(race);
  }
  return EXIT_SUCCESS;
}
