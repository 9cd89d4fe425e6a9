/* The shortest path from A to B, as letters. */
#include "judge/mistakes.h"
#include "judge/parts.h"

#include <glib/gi18n.h>

static GwScene *
read_input(GwScanner *scanner, GError **error)
{
  return gw_read_map(scanner, TRUE, error);
}

static void
write_input(const GwScene *scene, GString *text)
{
  gw_write_map(text, scene, TRUE);
}

static char
name_move(GwCell from, GwCell to)
{
  if (from.row == to.row)
    return to.column < from.column ? 'L' : 'R';
  return to.row < from.row ? 'U' : 'D';
}

static void
print_answer(const GwResult *result, GString *text)
{
  GwPath path = gw_result_get_path(result);

  if (path.length == 0) {
    g_string_append(text, "NO\n");
    return;
  }
  g_string_append_printf(text, "YES\n%zu\n", path.length - 1);
  for (gsize i = 1; i < path.length; i++)
    g_string_append_c(text, name_move(path.cells[i - 1], path.cells[i]));
  g_string_append_c(text, '\n');
}

static gboolean
walk(const GwResult *result, GwToken letters, GwComparison *comparison)
{
  const GwScene *scene = gw_result_get_scene(result);
  GwCell cell = gw_markers_get(scene->starts, 0);

  gw_markers_add(comparison->path, cell);
  for (gsize i = 0; i < letters.length; i++) {
    char letter = letters.text[i];
    int down = (letter == 'D') - (letter == 'U'), right = (letter == 'R') - (letter == 'L');
    if (down == 0 && right == 0)
      return gw_comparison_fail(comparison, _("Move %zu is none of the letters L, R, U and D."),
                                i + 1);
    if (!gw_walk_to(result, cell.row + down, cell.column + right, comparison))
      return FALSE;
    cell = gw_walk_get_last(comparison);
  }
  return gw_cell_equal(cell, gw_markers_get(scene->goals, 0)) ||
         gw_comparison_fail(comparison,
                            _("The path stops at row %d, column %d, which is not the goal."),
                            cell.row + 1, cell.column + 1);
}

static void
compare(const GwResult *result, GwScanner *output, GwComparison *comparison)
{
  gboolean found = gw_result_get_summary(result)->moves >= 0;
  GwToken word = gw_scanner_next(output), length = gw_scanner_next(output);
  GwToken letters = gw_scanner_next(output);
  g_autofree char *shown = gw_token_show(word);

  if (gw_token_is(word, "NO") && !found)
    gw_compare_end(length, comparison);
  else if (!gw_token_is(word, "NO") && !gw_token_is(word, "YES"))
    gw_comparison_fail(comparison, _("The output must begin with YES or NO, not “%s”."), shown);
  else if (gw_token_is(word, "NO") || (!found && letters.length == 0))
    gw_compare_length(result, word, comparison);
  else if (letters.length == 0)
    gw_comparison_fail(comparison, _("YES must be followed by the length and then the moves."));
  else if (walk(result, letters, comparison) && gw_compare_walk(result, length, comparison))
    gw_compare_end(gw_scanner_next(output), comparison);
}

static const GwRules rules = {
    GW_START_TO_GOAL,     .algorithm = "bfs",         .markers_are_cells = TRUE,
    .max_side = 1000,     .answer_bytes_per_cell = 1, .read = read_input,
    .write = write_input, .print = print_answer,      .compare = compare,
};

const GwProblem gw_labyrinth_problem = {
    .name = "labyrinth",
    .alias = "CSES1193",
    .judge = "CSES",
    .title = N_("Labyrinth"),
    .input = N_(
        "The numbers of rows and columns, then the rows: “.” is open, “#” a wall, “A” the start and “B” the goal."),
    .output = N_("NO; or YES, the fewest moves, and those moves as the letters L, R, U and D."),
    .example = "4 7\nA..#...\n.#.#.#.\n.#...#B\n...#...\n",
    .rules = &rules,
};
