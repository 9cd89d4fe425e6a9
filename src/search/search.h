/* The table of algorithms, and running one. Any thread may call; a run blocks until it ends. */
#pragma once

#include "grid/scene.h"

typedef struct GwResult GwResult;
typedef struct GwMoment GwMoment;
typedef struct GwWorkspace GwWorkspace;
typedef struct GwEngine GwEngine;

/* What an algorithm's heatmap shows. */
typedef enum {
  GW_QUANTITY_DISTANCE,
  GW_QUANTITY_DEPTH,
  GW_QUANTITY_COST,
  GW_QUANTITY_VISITS, /* times entered */
  GW_QUANTITY_REGION, /* a region's index, from 0 */
  GW_QUANTITY_START,  /* the nearest start's index, from 0; see GW_MOMENT_NEAREST_START */
} GwQuantity;

typedef enum {
  GW_FRONTIER_QUEUE,
  GW_FRONTIER_STACK,
  GW_FRONTIER_PRIORITY,
} GwFrontierKind;

/* What a path that was found, by a search that ran to its end, is sure to be. */
typedef enum {
  GW_PROMISE_NOTHING,
  GW_PROMISE_FEWEST_MOVES,
  GW_PROMISE_LEAST_COST,
} GwPromise;

typedef struct {
  const char *name;
  const char *title;       /* for menus; this and the next two are to be translated */
  const char *short_title; /* for table headings and sentences: "Depth-first" */
  const char *explanation; /* one line */
  GwQuantity quantity;
  GwFrontierKind frontier;
  GwPromise promise;
  gboolean uses_markers;
  gboolean uses_costs;
  gboolean can_cover_grid;    /* heeds whole_grid */
  gboolean has_nearest_start; /* heeds GW_MOMENT_NEAREST_START */
  const GwEngine *engine;     /* how it runs and replays; private to this folder */
} GwAlgorithm;

/* In menu order; ends with NULL. */
extern const GwAlgorithm *const gw_algorithms[];

/* The error lists the names. */
const GwAlgorithm *gw_algorithm_find(const char *name, GError **error);

/* Called on the searching thread every few milliseconds, while the search waits. Return FALSE to
 * stop it. @live is the search as it stands, and is valid only during the call. It answers
 * gw_moment_get_info() and gw_moment_read_row(), and is NULL while there is nothing to show. */
typedef gboolean (*GwSearchPoll)(const GwMoment *live, gpointer user_data);

typedef struct {
  gboolean whole_grid;
  double time_limit; /* seconds; 0 for none */
  GwSearchPoll poll; /* or NULL */
  gpointer poll_data;
  GwWorkspace *workspace; /* or NULL */
} GwSearchOptions;

/* Searches @scene, of which the result keeps a snapshot. @options may be NULL. Having no start or
 * no path, or being stopped, is a result. Errors are lack of memory, and moves that the grid
 * refuses. */
GwResult *gw_search_run(const GwAlgorithm *algorithm, const GwScene *scene,
                        const GwSearchOptions *options, GError **error);

/* A workspace takes back the arrays of a freed result for the next run, which then clears only what
 * was touched and unpacks only rows that changed. One run uses it at a time. Its results may be
 * freed on any thread, and may outlive it. */
GwWorkspace *gw_workspace_new(void);
void gw_workspace_unref(GwWorkspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWorkspace, gw_workspace_unref)
