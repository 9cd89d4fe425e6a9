/* Other people's files, from the folder in GRIDWALK_CORPUS. "-m thorough" runs every query. */
#include "formats/files.h"
#include "formats/helpers.h"
#include "formats/scenario.h"
#include "search/result.h"

#include <string.h>

#define QUERIES_SAMPLED 25

static gboolean
has_corpus(void)
{
  const char *corpus = g_getenv("GRIDWALK_CORPUS");

  if (!corpus)
    g_test_skip("GRIDWALK_CORPUS is not set");
  return corpus != NULL;
}

static char *
path_of(const char *folder, const char *name)
{
  return g_build_filename(g_getenv("GRIDWALK_CORPUS"), folder, name, NULL);
}

static GwReading *
read_file(const char *folder, const char *name, const char *words)
{
  g_autofree char *path = path_of(folder, name);
  g_autoptr(GwReadOptions) options = options_from(words);

  g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
  return gw_read_file(path, options, NULL);
}

static GwSummary
solve(const char *algorithm, const GwScene *scene)
{
  g_autoptr(GwResult) result = gw_search_run(gw_algorithm_find(algorithm, NULL), scene, NULL, NULL);

  return *gw_result_get_summary(result);
}

static char *
answer(const char *file, const char *words)
{
  gboolean has_moves = g_str_has_prefix(words, "--moves ");
  g_autoptr(GwReading) reading = read_file("", file, has_moves ? NULL : words);

  if (!reading)
    return g_strdup("refused");
  if (has_moves)
    reading->scene->moves = gw_move_set_named(words + strlen("--moves "));

  GwSummary summary = solve("bfs", reading->scene);
  return summary.status == GW_STATUS_FOUND ? g_strdup_printf("%d", (int)summary.moves)
                                           : g_strdup(gw_status_get_name(summary.status));
}

static void
test_expected(void)
{
  if (!has_corpus())
    return;

  g_autofree char *path = path_of("", "expected.tsv"), *table = NULL;
  g_assert_true(g_file_get_contents(path, &table, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(table), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 1);
  for (int i = 1; lines[i]; i++) {
    g_auto(GStrv) fields = g_strsplit(lines[i], "\t", -1);
    g_autofree char *actual = answer(fields[0], fields[1]);
    if (!g_str_equal(actual, fields[2]))
      g_test_fail_printf("%s gives %s, not %s", fields[0], actual, fields[2]);
  }
}

static void
test_costs_and_bitmap(void)
{
  if (!has_corpus())
    return;

  g_autoptr(GwReading) euler = read_file("wild", "euler_80x80.txt", "--costs");
  g_assert_cmpfloat(solve("dijkstra", euler->scene).cost, ==, 420740);

  g_autoptr(GwReading) bitmap = read_file("wild", "gimp_p4.pbm", NULL);
  const GwGrid *grid = bitmap->scene->grid;
  int walls = 0;
  g_assert_true(grid->rows == 200 && grid->columns == 200);
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      walls += gw_grid_is_wall(grid, row, column);
  g_assert_cmpint(walls, ==, 7755);
}

static void
check_scenario(const char *name)
{
  g_autofree char *path = path_of("movingai", name);
  g_autoptr(GBytes) bytes = gw_file_load(path, NULL);
  g_autoptr(GwScenario) scenario = gw_scenario_read(bytes, name, NULL);
  g_autoptr(GwReading) map = read_file("movingai", scenario->maps->pdata[0], NULL);
  gsize stride = g_test_thorough() ? 1 : scenario->n_queries / QUERIES_SAMPLED + 1;
  GwScene *scene = map->scene;

  g_assert_false(map->lossy);
  for (gsize i = 0; i < scenario->n_queries; i += stride) {
    const GwQuery *query = &scenario->queries[i];
    g_array_index(scene->starts, GwCell, 0) = query->start;
    g_array_index(scene->goals, GwCell, 0) = query->goal;
    if (!gw_query_matches(query, solve("astar", scene).cost))
      g_test_fail_printf("%s:%d has another length", name, query->line);
  }
}

static void
test_scenarios(void)
{
  if (!has_corpus())
    return;

  g_autofree char *path = path_of("movingai", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  int count = 0;
  for (const char *name; (name = g_dir_read_name(folder));) {
    if (g_str_has_suffix(name, ".scen")) {
      check_scenario(name);
      count++;
    }
  }
  g_assert_cmpint(count, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/corpus/expected", test_expected);
  g_test_add_func("/corpus/costs-and-bitmap", test_costs_and_bitmap);
  g_test_add_func("/corpus/scenarios", test_scenarios);
  return g_test_run();
}
