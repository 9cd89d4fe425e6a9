/* Counting connected regions. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static GwScene *
read_input(GwScanner *scanner, GError **error)
{
  return gw_read_map(scanner, FALSE, error);
}

static void
write_input(const GwScene *scene, GString *text)
{
  gw_write_map(text, scene, FALSE);
}

static void
print_answer(const GwResult *result, GString *text)
{
  gw_write_number(text, gw_result_get_summary(result)->regions, 0, '\n');
}

static const GwRules rules = {
    .moves = "4",
    .algorithm = "regions",
    .has_walls = TRUE,
    .max_side = 1000,
    .read = read_input,
    .write = write_input,
    .print = print_answer,
    .compare = gw_compare_value,
};

const GwProblem gw_rooms_problem = {
    .name = "rooms",
    .alias = "CSES1192",
    .judge = "CSES",
    .title = N_("Number of rooms"),
    .input = N_("The numbers of rows and columns, then the rows: “.” is open and “#” a wall."),
    .output = N_("The number of connected regions of open cells."),
    .example = "4 7\n..#..#.\n..#..##\n#####..\n.#.....\n",
    .rules = &rules,
};
