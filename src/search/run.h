/* A search in progress: what an engine's run() calls to take its steps in batches, to be polled
 * and to report its goal. For the searching thread alone. */
#pragma once

#include "search/engine.h"

struct GwRun {
  GwResult *result;
  GwBoard *board;
  GwPacer *pacer;
  gboolean whole_grid;
  gboolean hidden; /* polls get no live moment */

  /* Instead of starts, for the replay of regions. */
  const GwRegion *regions;
  gsize n_regions;

  /* Backtracking keeps these up to date for live moments. */
  GwPath trail, best;

  /*< private >*/
  GwIndex goal;
  gint64 frontier;
  gint64 next_sample, sample_interval;
  gint64 next_clock;
};

/* Runs the engine of @run's result, and completes the summary. */
gboolean gw_run_execute(GwRun *run, GError **error);

/* The step at which the next batch should end. */
static inline gint64
gw_run_get_limit(const GwRun *run)
{
  return MIN(run->next_sample, run->next_clock);
}

/* Call before the first batch and after each. TRUE if gw_run_poll() is now due. */
gboolean gw_run_note(GwRun *run, gint64 steps, gint64 frontier);

/* Shows the board to the poll. FALSE means that the search must stop. */
gboolean gw_run_poll(GwRun *run);

/* Reports the first goal reached, whose parents give the path. TRUE if the search ends there. */
gboolean gw_run_reach_goal(GwRun *run, GwIndex goal, gint64 step);
