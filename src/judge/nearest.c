/* Spreading from many starts at once. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static GwScene *
read_input(GwScanner *scanner, GError **error)
{
  g_autoptr(GwScene) scene = gw_read_size(scanner, FALSE, error);
  int starts, queries;

  if (!scene ||
      !gw_scanner_read_number(scanner, N_("Number of starts"), 0, GW_MAX_CELLS, &starts, error) ||
      !gw_scanner_read_number(scanner, N_("Number of queries"), 0, GW_MAX_CELLS, &queries, error) ||
      !gw_read_cells(scanner, scene, GW_CELL_START, starts, error) ||
      !gw_read_cells(scanner, scene, GW_CELL_QUERY, queries, error))
    return NULL;
  return g_steal_pointer(&scene);
}

static void
write_input(const GwScene *scene, GString *text)
{
  g_string_append_printf(text, "%d %d %u %u\n", scene->grid->rows, scene->grid->columns,
                         scene->starts->len, scene->goals->len);
  for (guint i = 0; i < scene->starts->len; i++)
    gw_write_cell(text, gw_markers_get(scene->starts, i), '\n');
  for (guint i = 0; i < scene->goals->len; i++)
    gw_write_cell(text, gw_markers_get(scene->goals, i), '\n');
}

static void
print_answer(const GwResult *result, GString *text)
{
  const GArray *queries = gw_result_get_scene(result)->goals;

  for (guint i = 0; i < queries->len; i++)
    gw_write_number(text, gw_result_get_distance(result, gw_markers_get(queries, i)), 0, '\n');
}

static const GwRules rules = {
    .moves = "4",
    .algorithm = "bfs",
    .whole_grid = TRUE,
    .starts = GW_MARKERS_MANY,
    .goals = GW_MARKERS_MANY,
    .max_side = 500,
    .read = read_input,
    .write = write_input,
    .print = print_answer,
    .compare = gw_compare_queries,
};

const GwProblem gw_nearest_problem = {
    .name = "nearest",
    .alias = "P1332",
    .judge = "Luogu",
    .title = N_("Distance to the nearest start"),
    .input = N_(
        "The numbers of rows, columns, starts and queries, then the row and column of each start and of each query."),
    .output = N_("Each query’s distance to the nearest start, one a line."),
    .example = "6 7 2 3\n1 2\n6 6\n3 4\n6 1\n1 7\n",
    .rules = &rules,
};
