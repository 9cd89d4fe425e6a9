/* Compares outputs that have only one right form, token by token. */
#include "judge/mistakes.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  gsize expected, printed, wrong;
} Tally;

static gboolean
tokens_equal(GwToken token, GwToken other)
{
  return token.length == other.length && memcmp(token.text, other.text, token.length) == 0;
}

static GwScanner
scan_expected(const GwComparison *comparison)
{
  return gw_scanner_for(comparison->expected, strlen(comparison->expected));
}

gboolean
gw_compare_end(GwToken extra, GwComparison *comparison)
{
  g_autofree char *shown = gw_token_show(extra);

  return extra.length == 0 ||
         gw_comparison_fail(
             comparison, _("The output goes on with “%s”, after the answer is complete."), shown);
}

void
gw_compare_value(const GwResult *result, GwScanner *output, GwComparison *comparison)
{
  GwScanner answer = scan_expected(comparison);
  GwToken expected = gw_scanner_next(&answer), actual = gw_scanner_next(output);
  g_autofree char *right = gw_token_show(expected), *shown = gw_token_show(actual);

  if (tokens_equal(expected, actual))
    gw_compare_end(gw_scanner_next(output), comparison);
  else
    gw_comparison_fail(comparison, _("The answer is %s, not “%s”."), right, shown);
}

/* The values belong to @cells, or if that is NULL to the grid's cells in reading order. */
static Tally
mark_values(const GwGrid *grid, const GArray *cells, GwScanner *output, GwComparison *comparison)
{
  GwScanner answer = scan_expected(comparison);
  Tally tally = {cells ? cells->len : gw_grid_area(grid)};

  for (gsize i = 0; i < tally.expected; i++) {
    GwToken expected = gw_scanner_next(&answer), actual = gw_scanner_next(output);
    tally.printed += actual.length > 0;
    if (!tokens_equal(expected, actual)) {
      tally.wrong++;
      gw_comparison_mark(comparison,
                         cells ? gw_markers_get(cells, i)
                               : gw_cell(i / grid->columns, i % grid->columns),
                         expected, actual);
    }
  }
  while (gw_scanner_next(output).length > 0)
    tally.printed++;
  return tally;
}

static void
describe(Tally tally, GwComparison *comparison)
{
  if (tally.printed != tally.expected) {
    gw_comparison_fail(comparison,
                       ngettext("The output has %zu value, but should have %zu.",
                                "The output has %zu values, but should have %zu.", tally.printed),
                       tally.printed, tally.expected);
  } else if (tally.wrong > 0) {
    const GwDifference *first = &g_array_index(comparison->cells, GwDifference, 0);
    gw_comparison_fail(
        comparison,
        ngettext("%zu value is wrong: row %d, column %d should be %s, not “%s”.",
                 "%zu values are wrong. The first: row %d, column %d should be %s, not “%s”.",
                 tally.wrong),
        tally.wrong, first->cell.row + 1, first->cell.column + 1, first->expected, first->actual);
  }
}

void
gw_compare_cells(const GwResult *result, GwScanner *output, GwComparison *comparison)
{
  describe(mark_values(gw_result_get_scene(result)->grid, NULL, output, comparison), comparison);
}

void
gw_compare_queries(const GwResult *result, GwScanner *output, GwComparison *comparison)
{
  const GwScene *scene = gw_result_get_scene(result);
  describe(mark_values(scene->grid, scene->goals, output, comparison), comparison);
}
