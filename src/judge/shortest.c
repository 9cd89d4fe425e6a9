/* The length of the shortest path through a maze. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static void
print_answer(const GwResult *result, GString *text)
{
  gw_write_number(text, gw_result_get_summary(result)->moves, 0, '\n');
}

static void
compare(const GwResult *result, GwScanner *output, GwComparison *comparison)
{
  GwToken length;

  if (gw_read_length(output, &length, comparison) && gw_compare_length(result, length, comparison))
    gw_compare_end(gw_next_labelled_number(output), comparison);
}

static const GwRules rules = {
    .moves = "4",
    .algorithm = "bfs",
    .has_walls = TRUE,
    .starts = GW_MARKERS_ONE,
    .goals = GW_MARKERS_ONE,
    .max_side = 50,
    .read = gw_read_maze,
    .write = gw_write_maze,
    .print = print_answer,
    .compare = compare,
};

const GwProblem gw_shortest_problem = {
    .name = "shortest",
    .title = N_("Length of the shortest path"),
    .input = N_(
        "The numbers of rows and columns, the cells (0 is open and 1 is a wall), then the row and column of the start and of the goal."),
    .output = N_("The fewest moves from the start to the goal, or -1 if there is no path."),
    .example = "4 5\n0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n0 1 1 0 1\n1 1 1 5\n",
    .rules = &rules,
};
