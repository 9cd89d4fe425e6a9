/* The shortest path through a maze, printed backwards as its parents give it. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static void
print_answer(const GwResult *result, GString *text)
{
  GwPath path = gw_result_get_path(result);

  gw_write_number(text, gw_result_get_summary(result)->moves, 0, '\n');
  for (gsize i = path.length; i-- > 1;) {
    gw_write_number(text, path.cells[i].row + 1, 0, ',');
    gw_write_number(text, path.cells[i].column + 1, 0, '\n');
  }
}

static gboolean
has_number(GwScanner output)
{
  return gw_next_labelled_number(&output).length > 0;
}

static gboolean
read_cell(GwScanner *output, gint64 *row, gint64 *column, GwComparison *comparison)
{
  if (!gw_token_to_number(gw_next_labelled_number(output), row) ||
      !gw_token_to_number(gw_next_labelled_number(output), column))
    return gw_comparison_fail(comparison, _("The path ends with a row that has no column."));
  --*row;
  --*column;
  return TRUE;
}

static gboolean
walk_back(const GwResult *result, GwScanner *output, GwComparison *comparison)
{
  const GwScene *scene = gw_result_get_scene(result);
  GwCell start = gw_markers_get(scene->starts, 0), goal = gw_markers_get(scene->goals, 0);
  gint64 row = 0, column = 0;

  if (!read_cell(output, &row, &column, comparison))
    return FALSE;
  if (row != goal.row || column != goal.column)
    return gw_comparison_fail(
        comparison,
        _("The path must be printed from the goal backwards, so its first cell must be row %d, column %d."),
        goal.row + 1, goal.column + 1);
  gw_markers_add(comparison->path, goal);
  while (has_number(*output))
    if (!read_cell(output, &row, &column, comparison) ||
        !gw_walk_to(result, row, column, comparison))
      return FALSE;

  int gap = ABS(row - start.row) + ABS(column - start.column);
  if (gap == 0)
    return gw_comparison_fail(comparison, _("The path must leave out the start itself."));
  if (gap > 1)
    return gw_comparison_fail(
        comparison, _("The path stops at row %d, column %d, which is not next to the start."),
        (int)row + 1, (int)column + 1);
  return gw_walk_to(result, start.row, start.column, comparison);
}

static void
compare(const GwResult *result, GwScanner *output, GwComparison *comparison)
{
  GwToken length;

  if (!gw_read_length(output, &length, comparison))
    return;
  if (has_number(*output) && !gw_token_is(length, "-1")) {
    if (walk_back(result, output, comparison))
      gw_compare_walk(result, length, comparison);
  } else if (gw_compare_length(result, length, comparison)) {
    if (gw_result_get_summary(result)->moves > 0)
      gw_comparison_fail(comparison, _("The length is right, but the path is missing."));
    else
      gw_compare_end(gw_next_labelled_number(output), comparison);
  }
}

static const GwRules rules = {
    GW_START_TO_GOAL,       .algorithm = "bfs",    .max_side = 50,     .read = gw_read_maze,
    .write = gw_write_maze, .print = print_answer, .compare = compare,
};

const GwProblem gw_route_problem = {
    .name = "route",
    .title = N_("Shortest path, cell by cell"),
    .input = gw_maze_description,
    .output = N_(
        "The fewest moves, then the path from the goal back to the cell after the start, as “row,column” on each line; or -1."),
    .example = gw_maze_example,
    .rules = &rules,
};
