/* What sets one problem apart: which scenes are its inputs, and how it reads, writes, answers and
 * compares. Making cases and shrinking them need nothing more. Private to this folder. */
#pragma once

#include "judge/compare.h"
#include "judge/scanner.h"
#include "search/result.h"

typedef enum {
  GW_MARKERS_IGNORED,
  GW_MARKERS_ONE,
  GW_MARKERS_MANY,
} GwMarkerCount;

#define GW_JUDGE_MAX_MARKERS 100000

struct GwRules {
  const char *moves;
  const char *algorithm;
  gboolean whole_grid;

  /* What an input can describe. */
  gboolean square, has_walls;
  GwMarkerCount starts, goals;
  gboolean markers_are_cells; /* so they share theirs with neither a wall nor each other */

  /* The judge's limits, which bound only the cases of a check. */
  int max_side;
  int min_walls, max_walls; /* 0 for no limit */
  gboolean goal_may_be_wall;

  int answer_bytes_per_cell; /* where the answer grows with the grid */

  GwScene *(*read)(GwScanner *scanner, GError **error);
  void (*write)(const GwScene *scene, GString *text);
  void (*print)(const GwResult *result, GString *text);
  /* Sets the sentence and the marks if @output is wrong. @output holds at least one token. */
  void (*compare)(const GwResult *result, GwScanner *output, GwComparison *comparison);
};

/* The rules that problems about paths through a maze share. */
#define GW_START_TO_GOAL                                                                           \
  .moves = "4", .has_walls = TRUE, .starts = GW_MARKERS_ONE, .goals = GW_MARKERS_ONE

/* Whether an input can describe @scene. */
gboolean gw_rules_check(const GwRules *rules, const GwScene *scene, GError **error);

/* Whether, besides, a judge could set it. */
gboolean gw_rules_allow_case(const GwRules *rules, const GwScene *scene);

/* Gives @scene the problem's moves and panes. */
void gw_rules_set_up(const GwRules *rules, GwScene *scene);

/* Takes away any wall under a marker that may not lie on one in a case. */
void gw_rules_open_markers(const GwRules *rules, GwScene *scene);

/* Checks @scene and searches it. @answer gets the expected output. */
GwResult *gw_rules_solve(const GwRules *rules, const GwScene *scene, char **answer,
                         GCancellable *cancellable, GError **error);

int gw_count_walls(const GwGrid *grid);
