#include "search/checkpoints.h"

#include <string.h>

#define BUDGET_A_CELL 64
#define LEAST_BUDGET (32 << 20)
#define GREATEST_BUDGET (256 << 20)

typedef struct {
  guint64 visits;
  guint32 nearness;
  GwIndex cell;
} Change;

/* One allocation: the changes are followed by the frames and the cells. */
typedef struct {
  GwWalkCounts counts;
  gsize first_frame, first_best; /* what lies below is as in the checkpoint before */
  GwFrame *frames;
  GwCell *best;
  gsize n_changes;
  Change changes[];
} Checkpoint;

void
gw_checkpoints_init(GwCheckpoints *checkpoints, gsize area)
{
  *checkpoints = (GwCheckpoints){
      .list = g_ptr_array_new_with_free_func(g_free),
      .budget = CLAMP((guint64)area * BUDGET_A_CELL, LEAST_BUDGET, GREATEST_BUDGET),
      .next_step = GW_CHECKPOINT_INTERVAL,
  };
}

void
gw_checkpoints_clear(GwCheckpoints *checkpoints)
{
  g_ptr_array_unref(checkpoints->list);
}

static Checkpoint *
record(GwCheckpoints *checkpoints, const GwWalk *walk)
{
  /* The top one of the frames that stayed has made more of its moves. */
  gsize first_frame = MAX(walk->stack_unchanged, 1) - 1;
  gsize n_frames = walk->counts.height - first_frame;
  gsize n_best = walk->counts.best_length - walk->best_unchanged;
  gsize size = sizeof(Checkpoint) + walk->n_changed * sizeof(Change) + n_frames * sizeof(GwFrame) +
               n_best * sizeof(GwCell);
  Checkpoint *checkpoint =
      checkpoints->bytes + size <= checkpoints->budget ? g_try_malloc(size) : NULL;

  if (!checkpoint)
    return NULL;
  checkpoints->bytes += size;
  *checkpoint =
      (Checkpoint){walk->counts, first_frame, walk->best_unchanged, .n_changes = walk->n_changed};
  for (gsize i = 0; i < walk->n_changed; i++) {
    const GwTally *tally = &walk->tallies[walk->changed[i]];
    checkpoint->changes[i] = (Change){tally->visits, tally->nearness, walk->changed[i]};
  }
  checkpoint->frames = memcpy(checkpoint->changes + walk->n_changed, walk->stack + first_frame,
                              n_frames * sizeof(GwFrame));
  checkpoint->best = memcpy(checkpoint->frames + n_frames, walk->best + walk->best_unchanged,
                            n_best * sizeof(GwCell));
  return checkpoint;
}

void
gw_checkpoints_add(GwCheckpoints *checkpoints, GwWalk *walk)
{
  gw_walk_update_trail(walk);
  Checkpoint *checkpoint = record(checkpoints, walk);

  if (checkpoint)
    g_ptr_array_add(checkpoints->list, checkpoint);
  else
    checkpoints->bytes = checkpoints->budget; /* none can follow a gap */
  gw_walk_forget_changes(walk);

  /* In the second half of the budget, each sixteenth lasts twice as long as the one before. */
  int sixteenths = checkpoints->bytes / (checkpoints->budget / 16);
  checkpoints->next_step =
      walk->counts.steps + ((gint64)GW_CHECKPOINT_INTERVAL << MAX(sixteenths - 8, 0));
}

static void
apply(const Checkpoint *checkpoint, GwWalk *walk)
{
  walk->counts = checkpoint->counts;
  for (gsize i = 0; i < checkpoint->n_changes; i++) {
    const Change *change = &checkpoint->changes[i];
    walk->tallies[change->cell] = (GwTally){change->visits, change->nearness};
  }
  memcpy(walk->stack + checkpoint->first_frame, checkpoint->frames,
         (walk->counts.height - checkpoint->first_frame) * sizeof(GwFrame));
  memcpy(walk->best + checkpoint->first_best, checkpoint->best,
         (walk->counts.best_length - checkpoint->first_best) * sizeof(GwCell));
}

gboolean
gw_checkpoints_restore(const GwCheckpoints *checkpoints, GwWalk *walk, gint64 step, GwPacer *pacer,
                       GError **error)
{
  for (guint i = 0; i < checkpoints->list->len; i++) {
    const Checkpoint *checkpoint = checkpoints->list->pdata[i];
    if (checkpoint->counts.steps >= step)
      break;
    apply(checkpoint, walk);
    if (!gw_pacer_tick(pacer, error))
      return FALSE;
  }
  for (gsize depth = 0; depth < walk->counts.height; depth++) {
    gw_walk_mark_frame(walk, depth);
    if (!gw_pacer_count(pacer, depth, error))
      return FALSE;
  }
  return TRUE;
}
