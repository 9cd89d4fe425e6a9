/* What each algorithm supplies, and the insides of the results and moments that it fills in.
 * Private to this folder. */
#pragma once

#include "search/board.h"

#define GW_MAX_SAMPLES 512

typedef struct GwRun GwRun;

struct GwEngine {
  GwBoardParts parts;
  gboolean needs_goal;
  gboolean counts_paths;

  /* Fills in the run's result. */
  gboolean (*run)(GwRun *run, GError **error);

  /* Fills in a moment, whose step is set. */
  gboolean (*seek)(GwMoment *moment, gint64 returns, GwPacer *pacer, GError **error);

  /* As the public functions. A live moment, which was never sought, gets only read_row. */
  GwCellInfo (*get_cell)(const GwMoment *moment, GwCell cell);
  GwEntry (*get_entry)(const GwMoment *moment, gsize index);
  void (*read_row)(const GwMoment *moment, int row, int stride, guint8 *states, float *values);
  double (*get_distance)(const GwResult *result, GwCell cell); /* or NULL */
  gboolean (*trace)(GwResult *result, GwStepFunc visit, gpointer user_data, GError **error);
};

struct GwResult {
  const GwAlgorithm *algorithm;
  const GwEngine *engine; /* the algorithm's, or the blank one */
  GwScene *scene;
  GwWorkspace *workspace; /* where the board goes back to, or NULL */
  GwBoard *board;
  GwIndex *starts; /* the open ones, once each */
  gsize n_starts;

  GwSummary summary;
  GwCell *path;
  gsize path_length;
  gint64 goal_step;      /* the step that reached the path's goal, or 0 */
  gboolean ends_at_goal; /* that step is the last, and tried no move */
  double largest;
  GwFrontierSample samples[GW_MAX_SAMPLES];
  gsize n_samples;
  gpointer detail; /* the engine's own */
  GDestroyNotify free_detail;

  /* Built on demand, under the lock, and then left alone. */
  GMutex lock;
  guint32 *ranks;
  guint32 *nearest_starts;
};

struct GwMoment {
  GwResult *result;
  GwMomentInfo info;
  gboolean explained;

  /* Cells ranked up to info.step are entered, and the rest up to n_queued are waiting. Without
   * ranks, the marks on the result's board tell. */
  const guint32 *ranks;
  guint32 n_queued;
  const guint32 *nearest_starts; /* NULL unless they are the quantity */

  GwCell *own_trail, *own_best; /* freed with the moment */
  gpointer detail;              /* the engine's own */
  GDestroyNotify free_detail;
};

/* For a search that entered no cell: it had no start, or was stopped before it began. */
extern const GwEngine gw_blank_engine;

extern const GwAlgorithm gw_bfs, gw_dfs, gw_backtrack, gw_backtrack_pruned, gw_dijkstra, gw_astar,
    gw_greedy, gw_fill, gw_regions;

/* With a snapshot of @scene, and nothing found. */
GwResult *gw_result_new(const GwAlgorithm *algorithm, const GwScene *scene);

/* Zeroes the starts' items in @array, which is by index, or NULL. Scattered starts each touch a
 * fresh huge page, which is slow; this polls in between, as a batch of steps would not. */
gboolean gw_result_zero_starts(const GwResult *result, gpointer array, gsize item_size,
                               GwPacer *pacer, GError **error);

/* What is true of every moment of @result at @step, for an engine to add to. */
GwMomentInfo gw_moment_info_make(const GwResult *result, gint64 step);
