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
    GW_START_TO_GOAL,       .algorithm = "bfs",    .max_side = 50,     .read = gw_read_maze,
    .write = gw_write_maze, .print = print_answer, .compare = compare,
};

const GwProblem gw_shortest_problem = {
    .name = "shortest",
    .title = N_("Length of the shortest path"),
    .input = gw_maze_description,
    .output = N_("The fewest moves from the start to the goal, or -1 if there is no path."),
    .example = gw_maze_example,
    .rules = &rules,
};
