/* The cases that textbook programs get wrong, and published values. */
#include "checks.h"

static const char *const sample = "S.#./..../..#./.#G./...#";

/* With the moves that it needs. */
static GwResult *
solve(const char *name, const GwScene *scene)
{
  g_autoptr(GwScene) fitted = gw_scene_copy(scene);

  if (gw_algorithm_find(name, NULL)->jumps)
    fitted->moves = gw_move_set_named("8");
  return search(name, fitted, NULL);
}

/* A deepening search goes down a corridor again for each of its cells. */
static gboolean
deepens(const GwAlgorithm *algorithm)
{
  return algorithm->family == GW_FAMILY_VARIANTS && algorithm->frontier == GW_FRONTIER_STACK;
}

static GwSummary
summarise(const char *algorithm, const GwScene *scene)
{
  g_autoptr(GwResult) result = solve(algorithm, scene);
  return *gw_result_get_summary(result);
}

static void
assert_no_path(const GwAlgorithm *algorithm, const GwScene *scene, GwReason reason)
{
  g_autoptr(GwResult) result = solve(algorithm->name, scene);
  const GwSummary *summary = gw_result_get_summary(result);

  g_assert_cmpint(summary->status, ==, GW_STATUS_NO_PATH);
  g_assert_cmpint(summary->reason, ==, reason);
  g_assert_nonnull(gw_reason_describe(reason));
  g_assert_cmpint(summary->moves, ==, -1);
  g_assert_cmpfloat(summary->cost, ==, -1);
  g_assert_cmpint(summary->paths, <=, 0);
  g_assert_cmpuint(gw_result_get_path(result).length, ==, 0);
  g_assert_cmpfloat(gw_result_get_distance(result, gw_markers_get(scene->goals, 0)), ==, -1);
}

static void
test_no_path(gconstpointer algorithm)
{
  g_autoptr(GwScene) cut_off = scene_from_art("S.#./..#G");
  g_autoptr(GwScene) scene = corner_to_corner(3, 3);

  assert_no_path(algorithm, cut_off, GW_REASON_CUT_OFF);
  gw_grid_set_wall(scene->grid, 2, 2, TRUE);
  assert_no_path(algorithm, scene, GW_REASON_GOAL_ON_WALL);
  gw_grid_set_wall(scene->grid, 2, 2, FALSE);
  gw_grid_set_wall(scene->grid, 0, 0, TRUE);
  assert_no_path(algorithm, scene, GW_REASON_START_ON_WALL);
  for (int i = 0; i < 9; i++)
    gw_grid_set_wall(scene->grid, i / 3, i % 3, TRUE);
  assert_no_path(algorithm, scene, GW_REASON_START_ON_WALL);
  g_array_set_size(scene->starts, 0);
  assert_no_path(algorithm, scene, GW_REASON_NO_START);
}

static void
test_start_is_goal(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;

  for (int side = 1; side <= 3; side++) {
    g_autoptr(GwScene) scene = corner_to_corner(side, side);
    g_array_index(scene->starts, GwCell, 0) = gw_markers_get(scene->goals, 0);
    g_autoptr(GwResult) result = solve(algorithm->name, scene);
    const GwSummary *summary = gw_result_get_summary(result);

    g_assert_cmpint(summary->status, ==, GW_STATUS_FOUND);
    g_assert_cmpint(summary->moves, ==, 0);
    g_assert_cmpint(summary->paths, ==, g_str_equal(algorithm->name, "backtrack") ? 1 : -1);
    g_assert_cmpuint(gw_result_get_path(result).length, ==, 1);
  }
}

static void
test_same_start_twice(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;
  g_autoptr(GwScene) scene = scene_from_art(sample);
  GwSummary once = summarise(algorithm->name, scene);

  gw_markers_add(scene->starts, gw_cell(0, 0));
  GwSummary twice = summarise(algorithm->name, scene);
  g_assert_cmpint(twice.steps, ==, once.steps);
  g_assert_cmpint(twice.paths, ==, once.paths);
  g_assert_cmpint(twice.peak_frontier, ==, once.peak_frontier);
}

static void
test_one_line(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;
  int length = deepens(algorithm) ? 300 : GW_MAX_SIDE;
  g_autoptr(GwScene) across = corner_to_corner(1, length);
  g_autoptr(GwScene) down = corner_to_corner(length, 1);

  g_assert_cmpint(summarise(algorithm->name, across).moves, ==, length - 1);
  g_assert_cmpint(summarise(algorithm->name, down).moves, ==, length - 1);
}

static void
test_winding_corridor(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;
  const int side = deepens(algorithm) ? 41 : 1001, moves = side / 2 * (side + 1) + side - 1;
  g_autoptr(GwScene) scene = corner_to_corner(side, side);

  for (int row = 1; row < side; row += 2)
    for (int column = 0; column < side; column++)
      gw_grid_set_wall(scene->grid, row, column, column != (row % 4 == 1 ? side - 1 : 0));
  g_autoptr(GwResult) result = solve(algorithm->name, scene);
  g_assert_cmpint(gw_result_get_summary(result)->moves, ==, moves);
  g_assert_cmpfloat(gw_result_get_distance(result, gw_cell(side - 1, side - 1)), ==, moves);
}

static void
test_dearest_corridor(void)
{
  g_autoptr(GwScene) scene = corner_to_corner(1, GW_MAX_SIDE);
  const double cost = (GW_MAX_SIDE - 1.0) * GW_MAX_COST;

  for (int column = 0; column < GW_MAX_SIDE; column++)
    gw_grid_set_cost(scene->grid, 0, column, GW_MAX_COST);
  g_autoptr(GwResult) result = search("dijkstra", scene, NULL);
  g_assert_cmpfloat(gw_result_get_summary(result)->cost, ==, cost);
  g_assert_cmpfloat_with_epsilon(gw_result_get_distance(result, gw_cell(0, GW_MAX_SIDE - 1)), cost,
                                 cost * 1e-6);
}

static void
test_backtracking_needs_goal(void)
{
  g_autoptr(GwScene) scene = scene_from_art("S./..");

  g_assert_cmpint(summarise("backtrack", scene).reason, ==, GW_REASON_NO_GOAL);
  g_assert_cmpint(summarise("backtrack-pruned", scene).reason, ==, GW_REASON_NO_GOAL);
}

static void
test_many_starts(void)
{
  const int side = 500;
  g_autoptr(GwScene) scene = gw_scene_new_empty(side, side + 1, NULL);

  for (int i = 0; i < side * side; i++) {
    gw_markers_add(scene->starts, gw_cell(i / side, i % side));
    gw_markers_add(scene->goals, gw_cell(i / side, i % side + 1));
  }
  for (const char *const *name = (const char *[]){"bfs", "dijkstra", "astar", NULL}; *name;
       name++) {
    g_autoptr(GwResult) result = search(*name, scene, &(GwSearchOptions){.whole_grid = TRUE});
    for (guint i = 0; i < scene->goals->len; i++) {
      GwCell goal = gw_markers_get(scene->goals, i);
      g_assert_cmpfloat(gw_result_get_distance(result, goal), ==, goal.column == side);
    }
  }
}

static void
assert_fill(const char *art, const char *expected)
{
  g_autoptr(GwScene) scene = scene_from_art(art);
  g_autoptr(GwResult) result = search("fill", scene, NULL);
  g_autofree guint8 *kinds = g_new(guint8, scene->grid->columns);
  g_autoptr(GString) digits = g_string_new(NULL);

  for (int row = 0; row < scene->grid->rows; row++) {
    gw_result_read_fill(result, row, kinds);
    for (int column = 0; column < scene->grid->columns; column++)
      g_string_append_c(digits, '0' + kinds[column]);
    g_string_append(digits, row + 1 < scene->grid->rows ? "/" : "");
  }
  g_assert_cmpstr(digits->str, ==, expected);
}

static void
test_fill(void)
{
  g_autoptr(GwScene) empty = gw_scene_new_empty(30, 30, NULL);

  g_assert_cmpint(summarise("fill", empty).steps, ==, 900);
  g_assert_cmpint(summarise("fill", empty).regions, ==, 0);
  g_assert_cmpint(summarise("regions", empty).regions, ==, 1);
  assert_fill("###./#.#./###./....", "1110/1210/1110/0000");
  assert_fill("..#../.#.#./#...#/.#.#./..#..", "00100/01210/12221/01210/00100");
  assert_fill(".", "0");
  assert_fill("#.#", "101");
  assert_fill("##/##", "11/11");
}

static void
test_sample(void)
{
  static const GwCell cells[] = {{0, 0}, {0, 1}, {1, 1}, {1, 2}, {1, 3}, {2, 3}, {3, 3}, {3, 2}};
  g_autoptr(GwScene) scene = scene_from_art(sample);
  g_autoptr(GwResult) result = search("bfs", scene, NULL);
  GwPath path = gw_result_get_path(result);
  GwSummary all = summarise("backtrack", scene);

  g_assert_cmpmem(path.cells, path.length * sizeof(GwCell), cells, sizeof cells);
  g_assert_cmpint(all.paths, ==, 7);
  g_assert_cmpint(all.moves, ==, 7);
  g_assert_cmpint(all.steps, ==, 56);
}

/* OEIS A007764. */
static void
test_corner_to_corner_paths(void)
{
  static const gint64 paths[] = {1, 2, 12, 184, 8512, 1262816}, steps[] = {1, 5, 51, 1271, 90111};

  for (guint i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autoptr(GwScene) scene = corner_to_corner(i + 1, i + 1);
    GwSummary summary = summarise("backtrack", scene);
    g_assert_cmpint(summary.paths, ==, paths[i]);
    g_assert_cmpint(summary.moves, ==, 2 * i);
    if (i < G_N_ELEMENTS(steps))
      g_assert_cmpint(summary.steps, ==, steps[i]);
  }
}

/* OEIS A098500. */
static void
test_knight(void)
{
  static const int within[] = {1, 3, 12, 32, 59, 91, 130};
  const int side = 400;
  g_autoptr(GwScene) chessboard = corner_to_corner(8, 8);
  g_autoptr(GwScene) large = corner_to_corner(side, side);

  chessboard->moves = large->moves = gw_move_set_named("knight");
  g_assert_cmpint(summarise("bfs", chessboard).moves, ==, 6);
  g_autoptr(GwResult) result = search("bfs", large, &(GwSearchOptions){.whole_grid = TRUE});
  g_assert_cmpint(gw_result_get_summary(result)->moves, ==, 266);
  g_assert_cmpint(gw_result_get_summary(result)->steps, ==, side * side);
  for (guint moves = 0; moves < G_N_ELEMENTS(within); moves++) {
    int count = 0;
    for (int i = 0; i < side * side; i++)
      count += gw_result_get_distance(result, gw_cell(i / side, i % side)) <= moves;
    g_assert_cmpint(count, ==, within[moves]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_for_each_path_finder("/no-path", test_no_path);
  add_for_each_path_finder("/start-is-goal", test_start_is_goal);
  add_for_each_path_finder("/same-start-twice", test_same_start_twice);
  add_for_each_path_finder("/one-line", test_one_line);
  add_for_each_path_finder("/winding-corridor", test_winding_corridor);
  g_test_add_func("/dearest-corridor", test_dearest_corridor);
  g_test_add_func("/backtracking-needs-goal", test_backtracking_needs_goal);
  g_test_add_func("/many-starts", test_many_starts);
  g_test_add_func("/fill", test_fill);
  g_test_add_func("/values/sample", test_sample);
  g_test_add_func("/values/corner-to-corner-paths", test_corner_to_corner_paths);
  g_test_add_func("/values/knight", test_knight);
  return g_test_run();
}
