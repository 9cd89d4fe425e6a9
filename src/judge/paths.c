/* Compares lengths and paths, of which any shortest one is right. */
#include "judge/mistakes.h"

#include <glib/gi18n.h>
#include <string.h>

GwToken
gw_next_labelled_number(GwScanner *output)
{
  const char *after_last = output->next;

  while (output->next < output->end && !g_ascii_isdigit(*output->next))
    output->next++;

  const char *text = output->next;
  while (output->next < output->end && g_ascii_isdigit(*output->next))
    output->next++;
  /* A hyphen that touches the number before it only parts the two. */
  if (text < output->next && text > after_last && text[-1] == '-' &&
      (text - 1 == output->begin || !g_ascii_isdigit(text[-2])))
    text--;
  return (GwToken){text, output->next - text};
}

gboolean
gw_read_length(GwScanner *output, GwToken *length, GwComparison *comparison)
{
  g_autofree char *text = NULL;

  *length = gw_next_labelled_number(output);
  if (length->length > 0)
    return TRUE;
  *length = (GwToken){"-1", 2};
  text = g_utf8_make_valid(output->begin, output->end - output->begin);
  return g_regex_match_simple("\\bno\\s*way\\b", text, G_REGEX_CASELESS, 0) ||
         gw_comparison_fail(comparison, _("The output has no number in it."));
}

gboolean
gw_compare_length(const GwResult *result, GwToken length, GwComparison *comparison)
{
  long long least = gw_result_get_summary(result)->moves;
  gint64 claimed;

  if (gw_token_to_number(length, &claimed) && claimed == least)
    return TRUE;

  g_autofree char *right = g_strdup_printf("%lld", least), *shown = gw_token_show(length);
  gw_comparison_mark(comparison, gw_markers_get(gw_result_get_scene(result)->goals, 0),
                     (GwToken){right, strlen(right)}, length);
  if (least < 0)
    return gw_comparison_fail(comparison, _("There is no path, but the output says “%s”."), shown);
  if (gw_token_is(length, "-1") || gw_token_is(length, "NO"))
    return gw_comparison_fail(
        comparison,
        ngettext("The output says that there is no path, but there is one of %lld move.",
                 "The output says that there is no path, but there is one of %lld moves.", least),
        least);
  return gw_comparison_fail(comparison,
                            ngettext("The shortest path has %lld move, not “%s”.",
                                     "The shortest path has %lld moves, not “%s”.", least),
                            least, shown);
}

gboolean
gw_walk_to(const GwResult *result, gint64 row, gint64 column, GwComparison *comparison)
{
  const GwGrid *grid = gw_result_get_scene(result)->grid;
  GwCell from = gw_walk_get_last(comparison);
  guint move = comparison->path->len;

  if (!gw_grid_contains(grid, row, column)) {
    gw_comparison_fail(comparison, _("Move %u leaves the grid, from row %d, column %d."), move,
                       from.row + 1, from.column + 1);
  } else if (ABS(row - from.row) + ABS(column - from.column) != 1) {
    gw_comparison_fail(
        comparison,
        _("Move %u goes from row %d, column %d to row %d, column %d, which is not next to it."),
        move, from.row + 1, from.column + 1, (int)row + 1, (int)column + 1);
  } else if (gw_grid_is_wall(grid, row, column)) {
    gw_comparison_fail(comparison, _("Move %u runs into the wall at row %d, column %d."), move,
                       (int)row + 1, (int)column + 1);
  } else {
    gw_markers_add(comparison->path, gw_cell(row, column));
    return TRUE;
  }
  comparison->breaks = TRUE;
  comparison->illegal_row = CLAMP(row, -1, grid->rows);
  comparison->illegal_column = CLAMP(column, -1, grid->columns);
  return FALSE;
}

gboolean
gw_compare_walk(const GwResult *result, GwToken length, GwComparison *comparison)
{
  GwPath shortest = gw_result_get_path(result);
  guint moves = comparison->path->len - 1;

  if (shortest.length == 0 || comparison->path->len == shortest.length)
    return gw_compare_length(result, length, comparison);
  g_array_append_vals(comparison->shorter, shortest.cells, shortest.length);
  return gw_comparison_fail(
      comparison,
      ngettext("The path is legal, but has %u move where the shortest has %zu.",
               "The path is legal, but has %u moves where the shortest has %zu.", moves),
      moves, shortest.length - 1);
}
