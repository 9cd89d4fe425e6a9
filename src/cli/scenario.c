#include "formats/scenario.h"
#include "cli/console.h"
#include "cli/files.h"
#include "cli/request.h"
#include "formats/maps/moving-ai.h"

#include <glib/gi18n.h>

typedef struct {
  GwRequest *request;
  const GwScenario *scenario;
  const char *path, *name; /* of the scenario */
  const char *chosen_map;  /* or NULL */

  GwScene *scene;
  GwScene *water; /* the same map for queries that start in water; made when one does */
  char *scene_path;
  gsize matched, mismatched, skipped;
  double seconds;
} Benchmark;

static void
benchmark_clear(Benchmark *benchmark)
{
  gw_scene_free(benchmark->scene);
  g_clear_pointer(&benchmark->water, gw_scene_free);
  g_free(benchmark->scene_path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Benchmark, benchmark_clear)

static char *
find_map(const Benchmark *benchmark, const GwQuery *query)
{
  g_autofree char *folder = g_path_get_dirname(benchmark->path);

  if (benchmark->chosen_map)
    return g_strdup(benchmark->chosen_map);
  return g_build_filename(folder, benchmark->scenario->maps->pdata[query->map], NULL);
}

static gboolean
load_map(Benchmark *benchmark, const GwQuery *query, GError **error)
{
  g_autofree char *path = find_map(benchmark, query);

  if (benchmark->scene && g_str_equal(path, benchmark->scene_path))
    return TRUE;
  if (!benchmark->chosen_map && !g_file_test(path, G_FILE_TEST_EXISTS)) {
    g_set_error(error, GW_ERROR, GW_ERROR_INVALID,
                _("%s:%d:1: There is no map “%s”: put it there, or name it with --map"),
                benchmark->name, query->line, path);
    return FALSE;
  }
  benchmark_clear(benchmark);
  benchmark->scene = gw_request_read(benchmark->request, path, error);
  benchmark->scene_path = g_steal_pointer(&path);
  return benchmark->scene != NULL;
}

static gboolean
check_size(const Benchmark *benchmark, const GwQuery *query, GError **error)
{
  const GwGrid *grid = benchmark->scene->grid;

  if (grid->rows == query->rows && grid->columns == query->columns)
    return TRUE;
  g_set_error(error, GW_ERROR, GW_ERROR_INVALID,
              _("%s:%d:1: This is for a map %d wide and %d high, but “%s” is %d wide and %d high"),
              benchmark->name, query->line, query->columns, query->rows, benchmark->scene_path,
              grid->columns, grid->rows);
  return FALSE;
}

static const char *
spell_length(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double length)
{
  return length < 0 ? _("no path")
                    : g_ascii_formatd(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.10g", length);
}

static void
report_mismatch(const Benchmark *benchmark, const GwQuery *query, const GwSummary *summary)
{
  char buffers[2][G_ASCII_DTOSTR_BUF_SIZE];
  const char *expected = spell_length(buffers[0], gw_query_has_no_path(query) ? -1 : query->length);
  const char *found = spell_length(buffers[1], summary->cost);

  g_printerr(summary->status == GW_STATUS_STOPPED
                 ? _("%s:%d:1: Expected %s, but found %s by the time limit\n")
                 : _("%s:%d:1: Expected %s, but found %s\n"),
             benchmark->name, query->line, expected, found);
}

static void
set_marker(GArray *markers, GwCell cell)
{
  g_array_set_size(markers, 0);
  gw_markers_add(markers, cell);
}

static GwScene *
choose_scene(Benchmark *benchmark, const GwQuery *query, GError **error)
{
  const GwScene *land = benchmark->scene;

  if (!gw_moving_ai_is_water(land->grid, query->start))
    return benchmark->scene;
  if (!benchmark->water) {
    GwGrid *grid = gw_moving_ai_open_water(land->grid, error);
    if (!grid)
      return NULL;
    benchmark->water = gw_scene_new(grid);
    benchmark->water->moves = land->moves;
  }
  return benchmark->water;
}

static gboolean
run_query(Benchmark *benchmark, const GwQuery *query, GError **error)
{
  const GwRequest *request = benchmark->request;
  GwScene *scene = choose_scene(benchmark, query, error);

  if (!scene)
    return FALSE;
  if (gw_grid_is_wall(scene->grid, query->start.row, query->start.column) ||
      gw_grid_is_wall(scene->grid, query->goal.row, query->goal.column)) {
    benchmark->skipped++;
    return TRUE;
  }
  set_marker(scene->starts, query->start);
  set_marker(scene->goals, query->goal);

  g_autoptr(GwResult) result =
      gw_search_run(request->algorithms->pdata[0], scene, &request->search, error);
  if (!result)
    return FALSE;

  const GwSummary *summary = gw_result_get_summary(result);
  benchmark->seconds += summary->seconds;
  if (summary->status != GW_STATUS_STOPPED && gw_query_matches(query, summary->cost)) {
    benchmark->matched++;
  } else {
    benchmark->mismatched++;
    report_mismatch(benchmark, query, summary);
  }
  return TRUE;
}

static gboolean
run_queries(Benchmark *benchmark, GError **error)
{
  gsize total = benchmark->scenario->n_queries;

  for (gsize i = 0; i < total; i++) {
    const GwQuery *query = &benchmark->scenario->queries[i];
    if (!load_map(benchmark, query, error) || !check_size(benchmark, query, error))
      return FALSE;
    if (gw_console_wants_progress()) {
      g_autofree char *text = g_strdup_printf(_("Query %zu of %zu"), i + 1, total);
      gw_console_show_progress((double)i / total, text);
    }
    if (!run_query(benchmark, query, error))
      return FALSE;
  }
  return TRUE;
}

static void
print_totals(const Benchmark *benchmark, gboolean json)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  g_print(json ? "{\"total\": %zu, \"matched\": %zu, \"mismatched\": %zu, \"skipped\": %zu, "
                 "\"search_seconds\": %s}\n"
               : "total: %zu\nmatched: %zu\nmismatched: %zu\nskipped: %zu\nsearch_seconds: %s\n",
          benchmark->scenario->n_queries, benchmark->matched, benchmark->mismatched,
          benchmark->skipped, g_ascii_formatd(seconds, sizeof seconds, "%.6f", benchmark->seconds));
}

static gboolean
adapt_request(GwRequest *request, GError **error)
{
  const GwAlgorithm *algorithm = request->algorithms->pdata[0];

  if (request->starts || request->goals)
    return gw_fail_usage(error, _("A scenario has its own starts and goals"));
  if (!algorithm->uses_markers)
    return gw_fail_usage(error, _("“%s” finds no paths: use astar or dijkstra"), algorithm->name);
  request->reading->no_guessed_markers = TRUE;
  /* A scenario's lengths are for these, whichever format its map is in. */
  if (request->moves.count == 0)
    request->moves = gw_move_set_named("8");
  return TRUE;
}

static GwExit
run_scenario(GwCall *call, GError **error)
{
  g_auto(GwRequest) request = GW_REQUEST_INIT(1, "astar");
  g_autofree char *map = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      {"map", 0, 0, G_OPTION_ARG_FILENAME, &map, N_("The map, if it is not beside the scenario"),
       N_("FILE")},
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON")},
      {NULL},
  };

  gw_call_add_options(call, entries);
  if (!gw_request_parse(&request, call, error) || !adapt_request(&request, error))
    return GW_EXIT_ERROR;

  g_autofree char *name = gw_input_get_name(call->operands[0]);
  g_autoptr(GBytes) bytes = gw_input_load(call->operands[0], error);
  g_autoptr(GwScenario) scenario = bytes ? gw_scenario_read(bytes, name, error) : NULL;
  g_autoptr(GwWorkspace) workspace = gw_workspace_new();
  g_auto(Benchmark) benchmark = {&request, scenario, call->operands[0], name, map};

  request.search.workspace = workspace;
  if (!scenario || !run_queries(&benchmark, error))
    return GW_EXIT_ERROR;
  print_totals(&benchmark, json);
  return benchmark.mismatched > 0 ? GW_EXIT_WRONG : GW_EXIT_ANSWERED;
}

const GwSubcommand gw_scenario_command = {
    .name = "scenario",
    .usage = N_("FILE.scen"),
    .summary = N_("Run a Moving AI scenario, by default with astar, and check its lengths"),
    .min_operands = 1,
    .max_operands = 1,
    .run = run_scenario,
};
