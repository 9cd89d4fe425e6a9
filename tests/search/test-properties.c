/* Plain functions and tuned kernels, on seeded random problems, against the reference. */
#include "checks.h"

#include <math.h>

#define MOST_BACKTRACKING 20000

/* Whether the search ends soon enough to test. */
static gboolean
is_short(const GwAlgorithm *algorithm, const GwScene *scene)
{
  if (algorithm->quantity != GW_QUANTITY_VISITS || !algorithm->tuned)
    return TRUE;
  g_auto(Reference) reference = {scene, FALSE, MOST_BACKTRACKING};
  reference_run(&reference, algorithm->name);
  return reference.finished;
}

static void
check_problem(const GwAlgorithm *algorithm, const GwScene *scene, GwWorkspace *workspace,
              GRand *random, int n_frames)
{
  GwSearchOptions options = {.whole_grid = g_rand_boolean(random), .workspace = workspace};
  g_autoptr(GwScene) fitted = gw_scene_copy(scene);

  /* 0-1 BFS takes only moves that cost 1. */
  if (algorithm->frontier == GW_FRONTIER_DEQUE) {
    fitted->moves = gw_move_set_named(g_rand_boolean(random) ? "4" : "-1,0;0,-1;1,0");
    for (gsize i = 0; gw_grid_has_costs(scene->grid) && i < gw_grid_area(scene->grid); i++)
      gw_grid_set_cost(fitted->grid, i / scene->grid->columns, i % scene->grid->columns, 1);
    scene = fitted;
  }
  if (!is_short(algorithm, scene))
    return;
  for (options.tuning = GW_TUNING_NEVER; options.tuning <= GW_TUNING_ALWAYS; options.tuning++) {
    options.answer_only = g_rand_boolean(random);
    g_autoptr(GwResult) result = search(algorithm->name, scene, &options);
    assert_follows_reference(result, options.whole_grid && algorithm->can_cover_grid, random,
                             n_frames);
  }
}

static void
check_problems(const GwAlgorithm *algorithm, int count, int most_rows, int most_columns,
               int n_frames)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(most_columns);

  for (int i = 0; i < count; i++) {
    g_autoptr(GwScene) scene = random_problem(random, most_rows, most_columns);
    check_problem(algorithm, scene, NULL, random, n_frames);
  }
}

static void
test_every_frame(gconstpointer algorithm)
{
  check_problems(algorithm, 300, 5, 5, 60);
}

static void
test_several_bands(gconstpointer algorithm)
{
  check_problems(algorithm, 120, 24, 24, 6);
}

/* Long enough for several batches, and wide enough for several words of a row. */
static void
test_large(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;

  int side = algorithm->frontier == GW_FRONTIER_STACK ? 120 : 200;

  check_problems(algorithm, algorithm->uses_costs ? 8 : 16, side, side, 1);
}

/* Few moves, one start, one goal and no costs: where the quickest kernels take over. */
static void
test_plain_problems(gconstpointer data)
{
  static const char *const sets[] = {
      "4", "-1,0;0,-1;1,0;0,1", "1,1;0,-1;-1,0", "0,2;1,-1;-1,0;0,-1", "8", "8-cut"};
  const GwAlgorithm *algorithm = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  int most = algorithm->quantity == GW_QUANTITY_VISITS ? 8 : 40;

  for (guint i = 0; i < 180; i++) {
    int rows = g_rand_int_range(random, 1, most + 1),
        columns = g_rand_int_range(random, 1, most + 1);
    g_autoptr(GwScene) scene =
        scene_random(random, rows, columns, g_rand_double_range(random, 0, 0.3));
    scene->moves = gw_move_set_named(sets[i % G_N_ELEMENTS(sets)]);
    gw_markers_add(scene->starts, random_cell(random, scene->grid));
    gw_markers_add(scene->goals, random_cell(random, scene->grid));
    check_problem(algorithm, scene, NULL, random, 2);
  }
}

/* Rows are read in several spans. */
static void
test_wide(gconstpointer algorithm)
{
  check_problems(algorithm, 12, 9, 1100, 2);
}

#define N_STOPS 40

typedef struct {
  GwResult *result;
  int pace; /* through the stops, in a circle */
  char *digests[N_STOPS];
} Tour;

static gpointer
take_tour(gpointer data)
{
  Tour *tour = data;
  const GwGrid *grid = gw_result_get_scene(tour->result)->grid;
  g_autofree guint8 *states = g_new(guint8, grid->columns);
  g_autofree float *values = g_new(float, grid->columns);

  for (int i = 1; i <= N_STOPS; i++) {
    int stop = i * tour->pace % N_STOPS;
    gint64 step = gw_result_get_summary(tour->result)->steps * stop / (N_STOPS - 1);
    g_autoptr(GwMoment) moment = seek(tour->result, step, stop % 3, stop % 4);
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_MD5);
    for (int row = 0; row < grid->rows; row++) {
      gw_moment_read_row(moment, row, 1, states, values);
      g_checksum_update(digest, states, grid->columns);
      g_checksum_update(digest, (const guchar *)values, grid->columns * sizeof(float));
    }
    tour->digests[stop] = g_strdup(g_checksum_get_string(digest));
  }
  return NULL;
}

/* Forwards through one result; backwards and by leaps, on two threads at once, through another. */
static void
test_any_order(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;
  int side = g_str_equal(algorithm->name, "backtrack") ? 5 : 24;
  g_autoptr(GwScene) scene = corner_to_corner(side, side);
  GwSearchOptions options = {.tuning = GW_TUNING_ALWAYS};

  scene->moves = gw_move_set_named(algorithm->jumps ? "8" : "4");
  g_autoptr(GwResult) first = search(algorithm->name, scene, &options);
  g_autoptr(GwResult) second = search(algorithm->name, scene, &options);
  Tour forwards = {first, 1}, backwards = {second, N_STOPS - 1}, leaps = {second, 17};
  GThread *thread = g_thread_new("leaps", take_tour, &leaps);

  take_tour(&backwards);
  take_tour(&forwards);
  g_thread_join(thread);
  g_assert_cmpstr(forwards.digests[0], !=, forwards.digests[N_STOPS - 1]);
  for (int stop = 0; stop < N_STOPS; stop++) {
    g_assert_cmpstr(backwards.digests[stop], ==, forwards.digests[stop]);
    g_assert_cmpstr(leaps.digests[stop], ==, forwards.digests[stop]);
    g_free(forwards.digests[stop]);
    g_free(backwards.digests[stop]);
    g_free(leaps.digests[stop]);
  }
}

static void
edit_at_random(GwScene *scene, GRand *random)
{
  g_autoptr(GwScene) other = random_problem(random, 1, 1);
  GwCell cell = random_cell(random, scene->grid);
  int kind = g_rand_int_range(random, 0, 8);

  if (kind == 0)
    gw_grid_set_cost(scene->grid, cell.row, cell.column, g_rand_int_range(random, 1, 9));
  else if (kind == 1)
    gw_grid_drop_costs(scene->grid);
  else if (kind == 2 && gw_move_set_check(&other->moves, scene->grid, NULL))
    scene->moves = other->moves;
  else
    gw_grid_set_wall(scene->grid, cell.row, cell.column, g_rand_boolean(random));

  /* Markers close together leave most of the board untouched. */
  cell = random_cell(random, scene->grid);
  g_array_set_size(scene->starts, 0);
  g_array_set_size(scene->goals, 0);
  gw_markers_add(scene->starts, cell);
  gw_markers_add(scene->goals, gw_cell(cell.row, MAX(cell.column - kind, 0)));
}

static void
test_workspace(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GwWorkspace) workspace = gw_workspace_new();
  int n_algorithms = g_strv_length((char **)gw_algorithms);

  for (int i = 0; i < 30; i++) {
    g_autoptr(GwScene) scene = random_problem(random, 40, 40);
    for (int j = 0; j < 40; j++) {
      const GwAlgorithm *algorithm = gw_algorithms[g_rand_int_range(random, 0, n_algorithms)];
      if (algorithm->tuned && !algorithm->jumps)
        check_problem(algorithm, scene, workspace, random, 1);
      edit_at_random(scene, random);
    }
  }
}

static double
measure_move(const GwScene *scene, const GwMove *move, GwCell from, gboolean by_cost)
{
  if (!gw_move_is_legal(move, scene->grid, from))
    return INFINITY;
  return by_cost
             ? hypot(move->row, move->column) *
                   gw_grid_get_cost(scene->grid, from.row + move->row, from.column + move->column)
             : 1;
}

/* Bellman-Ford with true lengths, which shares nothing with the searches. */
static double
find_least(const GwScene *scene, gboolean by_cost)
{
  const GwGrid *grid = scene->grid;
  g_autofree double *costs = g_new(double, gw_grid_area(grid));
  double least = INFINITY;

  for (gsize i = 0; i < gw_grid_area(grid); i++) {
    GwCell cell = gw_cell(i / grid->columns, i % grid->columns);
    gboolean is_open = !gw_grid_is_wall(grid, cell.row, cell.column);
    costs[i] = is_open && gw_markers_find(scene->starts, cell) >= 0 ? 0 : INFINITY;
  }
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (gsize i = 0; i < gw_grid_area(grid); i++) {
      GwCell cell = gw_cell(i / grid->columns, i % grid->columns);
      if (gw_markers_find(scene->goals, cell) >= 0)
        least = MIN(least, costs[i]);
      for (const GwMove *move = scene->moves.moves; move < scene->moves.moves + scene->moves.count;
           move++) {
        double cost = costs[i] + measure_move(scene, move, cell, by_cost);
        gsize next = i + move->row * grid->columns + move->column;
        if (isfinite(cost) && cost < costs[next]) {
          costs[next] = cost;
          changed = TRUE;
        }
      }
    }
  }
  return least;
}

static double
measure_path(const GwScene *scene, GwPath path)
{
  double cost = 0;

  for (const GwCell *cell = path.cells; cell + 1 < path.cells + path.length; cell++) {
    int move =
        gw_move_set_find(&scene->moves, cell[1].row - cell->row, cell[1].column - cell->column);
    g_assert_cmpint(move, >=, 0);
    cost += measure_move(scene, &scene->moves.moves[move], *cell, TRUE);
  }
  return cost;
}

static void
test_promise(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int i = 0; i < 300; i++) {
    g_autoptr(GwScene) scene = random_problem_for(algorithm, random, 14);
    if (!is_short(algorithm, scene))
      continue;
    g_autoptr(GwResult) result = search(algorithm->name, scene, NULL);
    const GwSummary *summary = gw_result_get_summary(result);
    double least = find_least(scene, algorithm->uses_costs);

    g_assert_cmpint(summary->status == GW_STATUS_FOUND || summary->reason == GW_REASON_CIRCLES, ==,
                    algorithm->uses_markers && isfinite(least));
    if (summary->status != GW_STATUS_FOUND)
      continue;
    GwPath path = gw_result_get_path(result);
    g_assert_cmpint(gw_markers_find(scene->starts, path.cells[0]), >=, 0);
    g_assert_cmpint(gw_markers_find(scene->goals, path.cells[path.length - 1]), >=, 0);
    g_assert_cmpfloat_with_epsilon(summary->cost, measure_path(scene, gw_result_get_path(result)),
                                   1e-6);
    if (algorithm->promise == GW_PROMISE_FEWEST_MOVES)
      g_assert_cmpint(summary->moves, ==, least);
    if (algorithm->promise == GW_PROMISE_LEAST_COST)
      g_assert_cmpfloat(fabs(summary->cost - least), <=, least * 1e-6);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_for_each_tuned("/every-frame", test_every_frame);
  add_for_each_tuned("/several-bands", test_several_bands);
  add_for_each_tuned("/large", test_large);
  add_for_each_tuned("/plain-problems", test_plain_problems);
  add_for_each_tuned("/wide", test_wide);
  add_for_each_algorithm("/any-order", test_any_order);
  add_for_each_algorithm("/promise", test_promise);
  g_test_add_func("/workspace", test_workspace);
  return g_test_run();
}
