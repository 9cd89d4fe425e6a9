/* Compares what a program printed with the right answer, as leniently as a judge. Any thread may
 * call. Sentences count rows and columns from 1, as the problems do. */
#pragma once

#include "judge/input.h"

/* Only the first so many wrong cells are listed; the sentence counts them all. */
#define GW_MAX_DIFFERENCES 10000

typedef struct {
  GwCell cell;
  char *expected, *actual; /* UTF-8 and short; @actual is "" where the output had ended */
} GwDifference;

/* The arrays are never NULL, and are empty where they do not apply or the output is right. */
typedef struct {
  gboolean right;
  guint case_index; /* the first case that is wrong, to which the cells belong */
  char *sentence;   /* translated, with a full stop */
  char *expected;   /* as from gw_input_answer() */
  GArray *cells;    /* of GwDifference */
  GArray *path;     /* of GwCell: the program's path, in the order printed, as far as it is legal */
  gboolean breaks;  /* it goes on with an illegal move, */
  int illegal_row, illegal_column; /* to this cell, counted from 0 and perhaps off the grid */
  GArray *shorter; /* of GwCell: a shortest path, where the program's is legal but longer */
} GwComparison;

/* @output may be any bytes. Blocks and fails as gw_input_answer() does. */
GwComparison *gw_input_compare(const GwInput *input, GBytes *output, GCancellable *cancellable,
                               GError **error);

/* The same, token by token, with what an accepted solution printed for @input. */
GwComparison *gw_input_compare_outputs(const GwInput *input, const char *expected, GBytes *output);

void gw_comparison_free(GwComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwComparison, gw_comparison_free)
