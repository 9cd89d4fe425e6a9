#include "checks.h"

#include <math.h>

GwResult *
search(const char *algorithm, const GwScene *scene, const GwSearchOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwResult *result = gw_search_run(gw_algorithm_find(algorithm, NULL), scene, options, &error);

  g_assert_no_error(error);
  return result;
}

GwMoment *
seek(GwResult *result, gint64 step, gint64 returns, GwMomentFlags flags)
{
  g_autoptr(GError) error = NULL;
  GwMoment *moment =
      gw_moment_seek(result, &(GwMomentQuery){step, returns, .flags = flags}, NULL, &error);

  g_assert_no_error(error);
  return moment;
}

GwScene *
corner_to_corner(int rows, int columns)
{
  GwScene *scene = gw_scene_new_empty(rows, columns, NULL);

  gw_markers_add(scene->starts, gw_cell(0, 0));
  gw_markers_add(scene->goals, gw_cell(rows - 1, columns - 1));
  return scene;
}

GwCell
random_cell(GRand *random, const GwGrid *grid)
{
  int row = g_rand_int_range(random, 0, grid->rows);
  return gw_cell(row, g_rand_int_range(random, 0, grid->columns));
}

static gboolean
one_in(GRand *random, int count)
{
  return g_rand_int_range(random, 0, count) == 0;
}

static GwMoveSet
random_moves(GRand *random, gboolean thin)
{
  static const char *const thin_sets[] = {"4", "-1,0;0,-1;1,0;0,1", "1,0;0,1"};
  GwMoveSet moves = {g_rand_int_range(random, 0, GW_BLOCKED_AT_LEG + 1)};
  int n_presets = 0, reach = g_rand_int_range(random, 1, GW_MAX_OFFSET + 1);

  if (thin)
    return gw_move_set_named(thin_sets[g_rand_int_range(random, 0, G_N_ELEMENTS(thin_sets))]);
  while (gw_move_presets[n_presets].name)
    n_presets++;
  if (!one_in(random, 4))
    return gw_move_set_named(gw_move_presets[g_rand_int_range(random, 0, n_presets)].name);
  for (int left = g_rand_int_range(random, 1, 24); left > 0 || moves.count == 0; left--) {
    int row = g_rand_int_range(random, -reach, reach + 1);
    gw_move_set_add(&moves, row, g_rand_int_range(random, -reach, reach + 1), NULL);
  }
  return moves;
}

static void
add_markers(GRand *random, const GwGrid *grid, GArray *markers)
{
  int count = one_in(random, 3) ? g_rand_int_range(random, 0, one_in(random, 3) ? 30 : 4) : 1;

  while (count-- > 0)
    gw_markers_add(markers, random_cell(random, grid));
}

GwScene *
random_problem(GRand *random, int most_rows, int most_columns)
{
  int rows = g_rand_int_range(random, 1, most_rows + 1);
  int columns = g_rand_int_range(random, 1, most_columns + 1);
  gboolean thin = one_in(random, 5);
  GwScene *scene =
      scene_random(random, rows, columns, g_rand_int_range(random, 0, thin ? 2 : 6) / 10.0);
  int dearest = one_in(random, 3) ? 1 << g_rand_int_range(random, 1, 17) : 0;

  scene->grid->thin = thin;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      guint8 *cell = gw_grid_edit_row(scene->grid, row) + column;
      *cell |= g_rand_int(random) & GW_TERRAIN;
      *cell |= thin && column < columns - 1 && one_in(random, 3) ? GW_WALL_RIGHT : 0;
      *cell |= thin && row < rows - 1 && one_in(random, 3) ? GW_WALL_BELOW : 0;
      if (dearest)
        gw_grid_set_cost(scene->grid, row, column, g_rand_int_range(random, 1, MAX(dearest, 3)));
    }
  }
  scene->moves = random_moves(random, thin);
  add_markers(random, scene->grid, scene->starts);
  add_markers(random, scene->grid, scene->goals);
  return scene;
}

GwScene *
random_problem_for(const GwAlgorithm *algorithm, GRand *random, int most_side)
{
  for (;;) {
    g_autoptr(GwScene) scene = random_problem(random, most_side, most_side);
    g_autoptr(GwResult) result =
        gw_search_run(algorithm, scene, &(GwSearchOptions){.time_limit = 1e-9}, NULL);
    if (result)
      return g_steal_pointer(&scene);
  }
}

static void
add_for_algorithm(const char *name, GTestDataFunc test, const GwAlgorithm *algorithm)
{
  g_autofree char *path = g_strconcat(name, "/", algorithm->name, NULL);
  g_test_add_data_func(path, algorithm, test);
}

void
add_for_each_algorithm(const char *name, GTestDataFunc test)
{
  for (const GwAlgorithm *const *algorithm = gw_algorithms; *algorithm; algorithm++)
    add_for_algorithm(name, test, *algorithm);
}

void
add_for_each_path_finder(const char *name, GTestDataFunc test)
{
  for (const GwAlgorithm *const *algorithm = gw_algorithms; *algorithm; algorithm++)
    if ((*algorithm)->uses_markers)
      add_for_algorithm(name, test, *algorithm);
}

void
add_for_each_tuned(const char *name, GTestDataFunc test)
{
  for (const GwAlgorithm *const *algorithm = gw_algorithms; *algorithm; algorithm++)
    if ((*algorithm)->tuned && !(*algorithm)->jumps)
      add_for_algorithm(name, test, *algorithm);
}

static void
assert_path(GwPath path, const GArray *cells)
{
  g_assert_cmpmem(path.cells, path.length * sizeof(GwCell), cells->data,
                  cells->len * sizeof(GwCell));
}

static GwCellInfo
expect_cell(const Reference *reference, GwCell cell, GwQuantity quantity)
{
  GwCellInfo info = reference->cells[reference_index(reference, cell)];

  if (quantity == GW_QUANTITY_START && info.state != GW_CELL_UNREACHED)
    info.value = reference->nearest_starts[reference_index(reference, cell)];
  if (quantity == GW_QUANTITY_ORDER)
    info.value = reference->ranks[reference_index(reference, cell)];
  if (info.state == GW_CELL_ENTERED && info.value < 0)
    info.state = GW_CELL_OUTSIDE;
  return info;
}

static void
assert_row(const GwMoment *moment, const Reference *reference, int row, int stride)
{
  const GwMomentInfo *info = gw_moment_get_info(moment);
  int count = (reference->scene->grid->columns + stride - 1) / stride;
  g_autofree guint8 *states = g_new(guint8, count);
  g_autofree float *values = g_new(float, count);

  gw_moment_read_row(moment, row, stride, states, values);
  for (int i = 0; i < count; i++) {
    GwCellInfo cell = gw_moment_get_cell(moment, gw_cell(row, i * stride));
    GwCellInfo expected = expect_cell(reference, gw_cell(row, i * stride), info->quantity);
    g_assert_cmpint(cell.state, ==, expected.state);
    g_assert_cmpfloat(cell.value, ==, expected.value);
    g_assert_cmpfloat(cell.value, <=, info->largest);
    g_assert_cmpint(cell.has_parent, ==, expected.has_parent);
    g_assert_true(!cell.has_parent || gw_cell_equal(cell.parent, expected.parent));
    g_assert_cmpint(states[i], ==, expected.state);
    g_assert_cmpfloat(fabs(values[i] - MAX(expected.value, 0)), <=, values[i] * 1e-6);
  }
}

static void
assert_explanation(const GwMoment *moment, const Reference *reference, GwFrontierKind frontier)
{
  const GwMomentInfo *info = gw_moment_get_info(moment);

  g_assert_cmpint(info->n_tries, ==, reference->n_tries);
  for (int i = 0; i < info->n_tries; i++) {
    g_assert_cmpint(info->tries[i].row, ==, reference->tries[i].row);
    g_assert_cmpint(info->tries[i].column, ==, reference->tries[i].column);
    g_assert_cmpint(info->tries[i].outcome, ==, reference->tries[i].outcome);
  }
  g_assert_cmpuint(info->head, ==, reference->head);
  g_assert_cmpuint(info->n_entries, ==, reference->entries->len);
  for (gsize i = 0; i < info->n_entries; i++) {
    GwEntry entry = gw_moment_get_entry(moment, i);
    GwEntry expected = g_array_index(reference->entries, GwEntry, i);
    g_assert_true(gw_cell_equal(entry.cell, expected.cell));
    g_assert_cmpfloat(entry.value, ==, expected.value);
    g_assert_cmpfloat(entry.priority, ==, frontier == GW_FRONTIER_DEQUE ? 0 : expected.priority);
    g_assert_cmpint(entry.parent_index, ==, expected.parent_index);
  }
}

void
assert_moment(GwResult *result, const Reference *reference, GwMomentFlags flags)
{
  g_autoptr(GwMoment) moment = seek(result, reference->step, reference->returns, flags);
  const GwMomentInfo *info = gw_moment_get_info(moment);

  g_assert_cmpint(info->step, ==, reference->step);
  g_assert_cmpint(info->returns, ==, reference->returns);
  g_assert_cmpint(info->finished, ==, reference->finished);
  g_assert_cmpint(info->has_current, ==, reference->has_current);
  g_assert_true(!info->has_current || gw_cell_equal(info->current, reference->current));
  g_assert_cmpint(info->paths, ==, reference->paths);
  g_assert_cmpint(info->frontier_size, ==, reference->frontier_size);
  assert_path(info->trail, reference->trail);
  assert_path(info->best, reference->best);
  for (int row = 0; row < reference->scene->grid->rows; row++) {
    assert_row(moment, reference, row, 1);
    assert_row(moment, reference, row, 2 + row % 3);
  }
  if (flags & GW_MOMENT_EXPLAINED)
    assert_explanation(moment, reference, gw_result_get_algorithm(result)->frontier);
}

typedef struct {
  GwResult *result;
  GRand *random;
  int n_frames;
  GArray *steps; /* of GwEntry */
  const GwFrontierSample *sample, *samples_end;
} Follower;

static void
follow(const Reference *reference, gpointer data)
{
  Follower *follower = data;
  gint64 steps = gw_result_get_summary(follower->result)->steps;

  if (reference->step > 0 && reference->returns == 0)
    g_array_append_vals(follower->steps, &(GwEntry){reference->current, reference->distance}, 1);
  if (follower->sample < follower->samples_end && follower->sample->step == reference->step)
    g_assert_cmpint(follower->sample++->frontier, ==, reference->frontier_size);
  if (reference->finished || g_rand_int_range(follower->random, 0, steps + 1) < follower->n_frames)
    assert_moment(follower->result, reference, g_rand_int_range(follower->random, 0, 8));
}

static gboolean
check_step(gint64 step, GwCell cell, double distance, gpointer data)
{
  GwEntry *expected = &g_array_index((GArray *)data, GwEntry, step - 1);

  g_assert_true(gw_cell_equal(cell, expected->cell));
  g_assert_cmpfloat(distance, ==, expected->value);
  expected->parent_index++; /* counts the calls */
  return TRUE;
}

static void
assert_answers(GwResult *result, const Reference *reference)
{
  const GwAlgorithm *algorithm = gw_result_get_algorithm(result);
  const GwSummary *summary = gw_result_get_summary(result);
  const GwGrid *grid = reference->scene->grid;
  g_autofree double *distances = g_new(double, grid->columns);
  g_autoptr(GwMoment) end = seek(result, GW_STEP_END, 0, 0);
  const GwMomentInfo *info = gw_moment_get_info(end);
  GwStatus sought = reference->best->len > 0 ? GW_STATUS_FOUND : GW_STATUS_NO_PATH;

  g_assert_cmpint(summary->status, ==,
                  algorithm->uses_markers && reference->scene->goals->len > 0 ? sought
                                                                              : GW_STATUS_DONE);
  g_assert_cmpint(summary->steps, ==, reference->step);
  g_assert_cmpint(summary->paths, ==, reference->paths);
  g_assert_cmpint(summary->moves, ==, (gint64)reference->best->len - 1);
  g_assert_cmpint(summary->peak_frontier, ==, algorithm->uses_markers ? reference->peak : -1);
  g_assert_cmpint(summary->regions, ==,
                  algorithm->uses_markers ? -1 : (gint64)reference->regions->len);
  assert_path(gw_result_get_path(result), reference->best);
  g_assert_true(info->finished);
  g_assert_cmpint(info->returns, ==, reference->returns);
  g_assert_cmpmem(info->regions, info->n_regions * sizeof(GwRegion), reference->regions->data,
                  reference->regions->len * sizeof(GwRegion));
  for (int row = 0; row < grid->rows; row++) {
    gw_result_read_distances(result, row, distances);
    g_assert_cmpmem(distances, grid->columns * sizeof(double),
                    reference->distances + row * grid->columns, grid->columns * sizeof(double));
  }
}

static void
assert_fill(const GwResult *result, const Reference *reference)
{
  const GwGrid *grid = reference->scene->grid;
  g_autofree guint8 *kinds = g_new(guint8, grid->columns);

  for (int row = 0; row < grid->rows; row++) {
    gw_result_read_fill(result, row, kinds);
    for (int column = 0; column < grid->columns; column++) {
      gboolean enclosed = reference->cells[row * grid->columns + column].value >= 0;
      g_assert_cmpint(kinds[column], ==, enclosed ? 2 : gw_grid_is_wall(grid, row, column));
    }
  }
}

void
assert_follows_reference(GwResult *result, gboolean whole_grid, GRand *random, int n_frames)
{
  const char *name = gw_result_get_algorithm(result)->name;
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(GwEntry));
  Follower follower = {result, random, n_frames, steps};
  g_auto(Reference) reference = {gw_result_get_scene(result), whole_grid, -1, follow, &follower};
  gsize n_samples;

  follower.sample = gw_result_get_frontier_samples(result, &n_samples);
  follower.samples_end = follower.sample + n_samples;
  reference_run(&reference, name);
  g_assert_true(follower.sample == follower.samples_end);
  assert_answers(result, &reference);
  if (g_str_equal(name, "fill"))
    assert_fill(result, &reference);
  g_assert_true(gw_result_trace(result, check_step, steps, NULL));
  for (guint i = 0; i < steps->len; i++)
    g_assert_cmpint(g_array_index(steps, GwEntry, i).parent_index, ==, 1);
}
