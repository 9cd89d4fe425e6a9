/* The ways of comparing an output that problems share. Private to this folder. */
#pragma once

#include "judge/rules.h"

/* Sets the sentence. Returns FALSE, so that a test can return it. */
gboolean gw_comparison_fail(GwComparison *comparison, const char *format, ...) G_GNUC_PRINTF(2, 3);

void gw_comparison_mark(GwComparison *comparison, GwCell cell, GwToken expected, GwToken actual);

/* Token by token, where the answer is one value, a value a cell, or a value a goal. */
void gw_compare_value(const GwResult *result, GwScanner *output, GwComparison *comparison);
void gw_compare_cells(const GwResult *result, GwScanner *output, GwComparison *comparison);
void gw_compare_queries(const GwResult *result, GwScanner *output, GwComparison *comparison);

/* The rest is for problems with one start and one goal. Each returns whether all is well so far. */

/* Whether @extra is empty. */
gboolean gw_compare_end(GwToken extra, GwComparison *comparison);

/* The next number, past any label such as "Shortest path:"; empty at the end. */
GwToken gw_next_labelled_number(GwScanner *output);

/* The first number, or -1 for "No Way!". */
gboolean gw_read_length(GwScanner *output, GwToken *length, GwComparison *comparison);

/* Whether @length is the least number of moves, or -1 with no path. */
gboolean gw_compare_length(const GwResult *result, GwToken length, GwComparison *comparison);

/* Extends the comparison's path, which must have a first cell, by a move to a cell counted from 0.
 */
gboolean gw_walk_to(const GwResult *result, gint64 row, gint64 column, GwComparison *comparison);

/* Whether the path, which has arrived, is a shortest one and as long as @length says. */
gboolean gw_compare_walk(const GwResult *result, GwToken length, GwComparison *comparison);

static inline GwCell
gw_walk_get_last(const GwComparison *comparison)
{
  return gw_markers_get(comparison->path, comparison->path->len - 1);
}
