/* The Steps panel's listings compile, give the searches' answers, and mark a line for each event.
 */
#include "checks.h"
#include "search/listing.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
  const char *algorithm, *answer;
  gboolean newest_first;
  gboolean sees_when_queued;
} Call;

static const Call calls[] = {
    {"bfs", "bfs(row, col)", .sees_when_queued = TRUE},
    {"dfs", "dfs(row, col, 0)"},
    {"backtrack", "backtrack(row, col, 0), best"},
    {"backtrack-pruned", "pruned(row, col, 0), best"},
    {"dijkstra", "dijkstra(row, col)"},
    {"astar", "astar(row, col)", .newest_first = TRUE},
    {"greedy", "greedy(row, col)", .newest_first = TRUE, .sees_when_queued = TRUE},
    {"fill", "fill(), count(enclosed)"},
    {"regions", "regions()"},
};

static const Call *
find_call(const GwAlgorithm *algorithm)
{
  for (guint i = 0; i < G_N_ELEMENTS(calls); i++)
    if (g_str_equal(calls[i].algorithm, algorithm->name))
      return &calls[i];
  g_assert_not_reached();
}

/* Returns what the command printed. */
static char *
run(const char **command)
{
  g_autoptr(GError) error = NULL;
  char *output;
  int status;

  g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
               &status, &error);
  g_assert_no_error(error);
  g_assert_cmpint(status, ==, 0);
  return output;
}

static void
compile(const GwAlgorithm *algorithm, const char *program)
{
  const Call *call = find_call(algorithm);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *source = g_strconcat(program, ".h", NULL);
  g_autofree char *listing = g_strdup_printf("-DLISTING=\"%s\"", source);
  g_autofree char *answer = g_strconcat("-DANSWER=", call->answer, NULL);
  const char *order = call->newest_first ? "-DNEWEST_FIRST=1" : "-DNEWEST_FIRST=0";

  for (const GwListingLine *line = gw_algorithm_get_listing(algorithm); line->text; line++) {
    g_assert_cmpuint(strlen(line->text), <=, 48);
    g_string_append_printf(text, "%s\n", line->text);
  }
  g_assert_true(g_file_set_contents(source, text->str, -1, NULL));
  g_free(run((const char *[]){"cc", "-std=c99", "-Wall", "-Werror", "-Wno-unused-variable", listing,
                              answer, order, "-o", program, "-x", "c",
                              g_test_get_filename(G_TEST_DIST, "search", "listing-host.c.in", NULL),
                              NULL}));
  g_remove(source);
}

static GwScene *
make_problem(GRand *random, GString *text)
{
  int rows = g_rand_int_range(random, 3, 6), columns = g_rand_int_range(random, 3, 7);
  GwScene *scene = scene_random(random, rows, columns, 0.35);
  GwCell start = random_cell(random, scene->grid), goal = random_cell(random, scene->grid);

  gw_grid_set_wall(scene->grid, start.row, start.column, FALSE);
  gw_grid_set_wall(scene->grid, goal.row, goal.column, FALSE);
  gw_markers_add(scene->starts, start);
  gw_markers_add(scene->goals, goal);
  g_string_printf(text, "%d %d %d %d", rows, columns, start.row * columns + start.column,
                  goal.row * columns + goal.column);
  for (int i = 0; i < rows * columns; i++) {
    int cost = g_rand_int_range(random, 1, 4);
    gw_grid_set_cost(scene->grid, i / columns, i % columns, cost);
    g_string_append_printf(text, " %d",
                           gw_grid_is_wall(scene->grid, i / columns, i % columns) ? 0 : cost);
  }
  return scene;
}

static char *
expect_output(GwResult *result)
{
  const GwAlgorithm *algorithm = gw_result_get_algorithm(result);
  const GwSummary *summary = gw_result_get_summary(result);
  g_autoptr(GwMoment) end = seek(result, GW_STEP_END, 0, 0);
  const GwMomentInfo *info = gw_moment_get_info(end);
  int answer = algorithm->uses_costs ? (int)summary->cost : (int)summary->moves;
  int seen = algorithm->quantity == GW_QUANTITY_VISITS ? 0 : summary->steps;

  if (!algorithm->uses_markers) {
    answer = 0;
    for (gsize i = 0; i < info->n_regions; i++)
      answer += g_str_equal(algorithm->name, "fill") ? (int)info->regions[i].area : 1;
  }
  if (find_call(algorithm)->sees_when_queued)
    seen += info->frontier_size;
  return g_strdup_printf("%d %d %d", answer, (int)MAX(summary->paths, 0), seen);
}

static GwEvent
collect_events(GwResult *result)
{
  GwEvent events = 0;

  for (gint64 step = 0; step <= MIN(gw_result_get_summary(result)->steps, 50); step++) {
    for (int returns = 0; returns <= 1; returns++) {
      g_autoptr(GwMoment) moment = seek(result, step, returns, GW_MOMENT_EXPLAINED);
      events |= gw_moment_get_info(moment)->events;
    }
  }
  return events;
}

static void
test_listing(gconstpointer data)
{
  const GwAlgorithm *algorithm = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *folder = g_dir_make_tmp("gridwalk-listing-XXXXXX", NULL);
  g_autofree char *program = g_build_filename(folder, "program", NULL);
  GwEvent happened = 0, marked = 0;

  compile(algorithm, program);
  for (int i = 0; i < 30; i++) {
    g_autoptr(GwScene) scene = make_problem(random, text);
    g_autoptr(GwResult) result = search(algorithm->name, scene, NULL);
    g_autofree char *output = run((const char *[]){program, text->str, NULL});
    g_autofree char *expected = expect_output(result);
    g_assert_cmpstr(output, ==, expected);
    happened |= collect_events(result);
  }
  for (const GwListingLine *line = gw_algorithm_get_listing(algorithm); line->text; line++)
    marked |= line->events;
  g_assert_cmphex(happened & ~marked, ==, 0);
  g_remove(program);
  g_rmdir(folder);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_for_each_algorithm("/listing", test_listing);
  return g_test_run();
}
