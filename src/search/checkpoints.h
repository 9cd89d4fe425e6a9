/* The record of a backtracking search, which has too many steps to list. Each checkpoint holds what
 * changed since the one before, and a replay runs forward from the nearest. The searching thread
 * writes the record; afterwards any thread may read it. */
#pragma once

#include "search/walk.h"

/* Steps between checkpoints while memory is plentiful: a few milliseconds of walking. */
#define GW_CHECKPOINT_INTERVAL (1 << 20)

typedef struct {
  GPtrArray *list;
  gsize bytes, budget;
  gint64 next_step;
} GwCheckpoints;

void gw_checkpoints_init(GwCheckpoints *checkpoints, gsize area);
void gw_checkpoints_clear(GwCheckpoints *checkpoints);

static inline gboolean
gw_checkpoints_are_due(const GwCheckpoints *checkpoints, const GwWalk *walk)
{
  return walk->counts.steps >= checkpoints->next_step || walk->n_changed >= GW_WALK_MANY_CHANGES;
}

/* Records @walk, if the budget and memory allow, and forgets its changes. */
void gw_checkpoints_add(GwCheckpoints *checkpoints, GwWalk *walk);

/* Brings a new @walk to the last checkpoint before @step. */
gboolean gw_checkpoints_restore(const GwCheckpoints *checkpoints, GwWalk *walk, gint64 step,
                                GwPacer *pacer, GError **error);
