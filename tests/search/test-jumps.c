/* The kernel of jump point search takes the plain function's steps, and shows the same picture. */
#include "checks.h"

#include <math.h>

#define N_MOMENTS 4

static gboolean
note_step(gint64 step, GwCell cell, double distance, gpointer steps)
{
  g_string_append_printf(steps, "%d,%d %.9f\n", cell.row, cell.column, distance);
  return TRUE;
}

static void
assert_same_answer(GwResult *tuned, GwResult *plain)
{
  const GwSummary *summary = gw_result_get_summary(tuned), *other = gw_result_get_summary(plain);
  GwPath path = gw_result_get_path(tuned), other_path = gw_result_get_path(plain);
  g_autoptr(GString) steps = g_string_new(NULL), other_steps = g_string_new(NULL);
  gsize count, other_count;
  const GwFrontierSample *samples = gw_result_get_frontier_samples(tuned, &count),
                         *other_samples = gw_result_get_frontier_samples(plain, &other_count);

  g_assert_cmpint(summary->status, ==, other->status);
  g_assert_cmpint(summary->reason, ==, other->reason);
  g_assert_cmpint(summary->peak_frontier, ==, other->peak_frontier);
  g_assert_cmpmem(path.cells, path.length * sizeof(GwCell), other_path.cells,
                  other_path.length * sizeof(GwCell));
  g_assert_cmpmem(samples, count * sizeof *samples, other_samples, other_count * sizeof *samples);
  g_assert_true(gw_result_trace(tuned, note_step, steps, NULL));
  g_assert_true(gw_result_trace(plain, note_step, other_steps, NULL));
  g_assert_cmpstr(steps->str, ==, other_steps->str);
}

static void
assert_same_cell(const GwMoment *tuned, const GwMoment *plain, GwCell cell)
{
  GwCellInfo info = gw_moment_get_cell(tuned, cell), other = gw_moment_get_cell(plain, cell);

  g_assert_cmpint(info.state, ==, other.state);
  g_assert_cmpfloat(info.value, ==, other.value);
  g_assert_cmpint(info.has_parent, ==, other.has_parent);
  g_assert_true(!info.has_parent || gw_cell_equal(info.parent, other.parent));
  g_assert_cmpfloat(gw_result_get_distance(gw_moment_get_result(tuned), cell), ==,
                    gw_result_get_distance(gw_moment_get_result(plain), cell));
}

static void
assert_same_cells(const GwMoment *tuned, const GwMoment *plain, const GwGrid *grid, int stride)
{
  gsize count = (grid->columns - 1) / stride + 1;
  g_autofree guint8 *states = g_new(guint8, count), *other_states = g_new(guint8, count);
  g_autofree float *values = g_new(float, count), *other_values = g_new(float, count);

  for (int row = 0; row < grid->rows; row++) {
    gw_moment_read_row(tuned, row, stride, states, values);
    gw_moment_read_row(plain, row, stride, other_states, other_values);
    g_assert_cmpmem(states, count, other_states, count);
    g_assert_cmpmem(values, count * sizeof(float), other_values, count * sizeof(float));
    for (int column = 0; column < grid->columns; column += stride)
      assert_same_cell(tuned, plain, gw_cell(row, column));
  }
}

static void
assert_same_moment(GwResult *tuned, GwResult *plain, gint64 step, GRand *random)
{
  GwMomentFlags flags = g_rand_boolean(random) ? GW_MOMENT_ORDER : 0;
  g_autoptr(GwMoment) moment = seek(tuned, step, 0, flags), expected = seek(plain, step, 0, flags);
  const GwMomentInfo *info = gw_moment_get_info(moment), *other = gw_moment_get_info(expected);

  g_assert_cmpint(info->finished, ==, other->finished);
  g_assert_cmpint(info->frontier_size, ==, other->frontier_size);
  g_assert_cmpint(info->best.length, ==, other->best.length);
  g_assert_cmpfloat(info->largest, ==, other->largest);
  g_assert_cmpint(info->has_current, ==, other->has_current);
  g_assert_true(!info->has_current || gw_cell_equal(info->current, other->current));
  assert_same_cells(moment, expected, gw_result_get_scene(tuned)->grid,
                    g_rand_int_range(random, 1, 4));
}

/* With the moves in any order, and walls from none to many. */
static GwScene *
make_problem(GRand *random, int least_side, int most_side)
{
  int rows = g_rand_int_range(random, least_side, most_side + 1);
  int columns = g_rand_int_range(random, least_side, most_side + 1);
  GwScene *scene = scene_random(random, rows, columns, 0.4 * pow(g_rand_double(random), 4));
  GwMove *moves = scene->moves.moves;

  scene->moves = gw_move_set_named("8");
  for (int i = 1; i < scene->moves.count; i++) {
    int other = g_rand_int_range(random, 0, i + 1);
    GwMove swapped = moves[i];
    moves[i] = moves[other];
    moves[other] = swapped;
  }
  for (int i = g_rand_int_range(random, 0, 3); i < 3; i++)
    gw_markers_add(scene->starts, random_cell(random, scene->grid));
  for (int i = g_rand_int_range(random, 0, 3); i < 3; i++)
    gw_markers_add(scene->goals, random_cell(random, scene->grid));
  return scene;
}

static void
check_problems(int count, int least_side, int most_side)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(most_side);

  for (int i = 0; i < count; i++) {
    g_autoptr(GwScene) scene = make_problem(random, least_side, most_side);
    g_autoptr(GwResult) tuned =
        search("jps", scene, &(GwSearchOptions){.tuning = GW_TUNING_ALWAYS});
    g_autoptr(GwResult) plain = search("jps", scene, &(GwSearchOptions){.tuning = GW_TUNING_NEVER});

    assert_same_answer(tuned, plain);
    for (int part = 0; part < N_MOMENTS; part++)
      assert_same_moment(tuned, plain, gw_result_get_summary(plain)->steps * part / (N_MOMENTS - 1),
                         random);
  }
}

static void
test_small(void)
{
  check_problems(400, 1, 12);
}

static void
test_edge_of_tile(void)
{
  check_problems(100, 60, 65);
}

static void
test_several_tiles(void)
{
  check_problems(60, 1, 260);
}

/* With no walls, the first step looks at every cell. */
static void
test_stop_within_step(void)
{
  g_autoptr(GwScene) scene = corner_to_corner(4000, 4000);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  scene->moves = gw_move_set_named("8");
  g_cancellable_cancel(cancellable);
  g_autoptr(GwResult) result = search("jps", scene, &(GwSearchOptions){.cancellable = cancellable});
  g_autoptr(GwMoment) end = seek(result, GW_STEP_END, 0, 0);

  g_assert_cmpint(gw_result_get_summary(result)->status, ==, GW_STATUS_STOPPED);
  g_assert_cmpint(gw_moment_get_info(end)->step, ==, 1);
  g_assert_cmpint(gw_moment_get_info(end)->frontier_size, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/small", test_small);
  g_test_add_func("/edge-of-tile", test_edge_of_tile);
  g_test_add_func("/several-tiles", test_several_tiles);
  g_test_add_func("/stop-within-step", test_stop_within_step);
  return g_test_run();
}
