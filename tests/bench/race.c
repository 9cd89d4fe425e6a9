/* race [WORD…]: times the searches against their peers, in the rows that hold every WORD. */
#include "grids.h"
#include "peer.h"
#include "search/result.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROUNDS 7

typedef struct {
  const char *algorithm, *moves;
  int side;
  guint n_starts;
  const Peer *peer;
  const char *grids;
} Race;

static const Race races[] = {
    {"bfs", "4", 4096, 1, &textbook_peer, "empty 25% maze rooms"},
    {"bfs", "4", 4096, 1, &cold_textbook_peer, "empty 25% maze rooms"},
    {"bfs", "4", 8192, 1, &textbook_peer, "25%"},
    {"bfs", "knight", 4096, 1, &textbook_peer, "empty 25%"},
    {"bfs", "4", 4096, 1000, &textbook_peer, "empty 25%"},
    {"bfs", "4", 4096, 1, &scipy_peer, "empty 25% maze rooms"},
    {"bfs", "4", 1024, 1, &libtcod_peer, "empty 25% maze rooms"},
    {"dfs", "4", 4096, 1, &textbook_peer, "empty 25% maze rooms"},
    {"fill", "4", 4096, 1, &opencv_peer, "rings 40% maze rooms empty 25%"},
    {"dijkstra", "8", 4096, 1, &textbook_peer, "25% rooms maze costs"},
    {"astar", "8", 4096, 1, &textbook_peer, "25% rooms maze costs"},
    {"backtrack", "4", 6, 1, &textbook_peer, "empty"},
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

static int
compare_doubles(const void *first, const void *second)
{
  double value = *(const double *)first, other = *(const double *)second;
  return (value > other) - (value < other);
}

/* Sorts the rounds after the first, which only warms the buffers. */
static double
find_median(double *rounds)
{
  qsort(rounds + 1, ROUNDS, sizeof(double), compare_doubles);
  return rounds[1 + ROUNDS / 2];
}

/* Prints a row, and returns its ratio. */
static double
hold_race(const Race *race, const char *grid, const char *title)
{
  g_autoptr(GwScene) scene = make_problem(race, grid);
  g_autoptr(GwWorkspace) workspace = race->peer == &cold_textbook_peer ? NULL : gw_workspace_new();
  g_autoptr(GwResult) result = NULL;
  g_autoptr(GError) error = NULL;
  g_autofree double *answer = g_new(double, gw_grid_area(scene->grid));
  gpointer state = race->peer->prepare(race->algorithm, scene);
  double ours[1 + ROUNDS], theirs[1 + ROUNDS], ratios[1 + ROUNDS];

  for (int round = 0; round <= ROUNDS; round++) {
    g_clear_pointer(&result, gw_result_unref);
    double began = read_processor_clock();
    result = gw_search_run(gw_algorithm_find(race->algorithm, NULL), scene,
                           &(GwSearchOptions){.workspace = workspace}, &error);
    ours[round] = read_processor_clock() - began;
    if (!result)
      g_error("%s", error->message);
    theirs[round] = race->peer->run(state);
    ratios[round] = theirs[round] / ours[round];
  }
  race->peer->finish(state, answer);
  if (!agrees(race, result, answer))
    g_error("The answers differ: %s", title);

  double ratio = find_median(ratios);
  printf("%s %8.1f %8.1f %7.1f× (%.1f–%.1f)\n", title, find_median(ours) * 1000,
         find_median(theirs) * 1000, ratio, ratios[1], ratios[ROUNDS]);
  return ratio;
}

static gboolean
has_words(const char *title, char **words)
{
  while (*words && strstr(title, *words))
    words++;
  return !*words;
}

int
main(int argc, char **argv)
{
  setvbuf(stdout, NULL, _IOLBF, 0);
  printf("%-61s %8s %8s %8s (range)\n", "Search, grid and peer", "Our ms", "Their ms", "Ratio");
  for (const Race *race = races; race < races + G_N_ELEMENTS(races); race++) {
    g_auto(GStrv) grids = g_strsplit(race->grids, " ", -1);
    double product = 1;
    int count = 0;

    for (char **grid = grids; *grid; grid++) {
      g_autofree char *title =
          g_strdup_printf("%-9s moves=%-6s starts=%-4u %4d %-5s %-14s", race->algorithm,
                          race->moves, race->n_starts, race->side, *grid, race->peer->name);
      if (has_words(title, argv + 1)) {
        product *= hold_race(race, *grid, title);
        count++;
      }
    }
    if (count > 1)
      printf("%79s %7.1f×\n", "geometric mean", pow(product, 1.0 / count));
  }
  return EXIT_SUCCESS;
}
