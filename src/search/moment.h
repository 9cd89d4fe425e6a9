/* A search as it stood at one step: each cell's state, the frontier, the current path.
 *
 * Making a moment can be slow, since it builds whatever index the result still lacks, so do that
 * off the main thread. A moment is immutable and reference-counted, keeps its result alive, and is
 * quick to read from any thread. */
#pragma once

#include "search/result.h"

/* Any step past the last, with all its returns made. */
#define GW_STEP_END G_MAXINT64

typedef enum {
  GW_MOMENT_NEAREST_START = 1 << 0, /* values are GW_QUANTITY_START, if the algorithm has that */
  GW_MOMENT_EXPLAINED = 1 << 1,     /* with the tries, events, layers and frontier entries */
} GwMomentFlags;

typedef enum {
  GW_CELL_UNREACHED, /* walls too */
  GW_CELL_FRONTIER,  /* waiting in the queue */
  GW_CELL_ENTERED,   /* marked: taken from the queue, or called on */
  GW_CELL_UNMARKED,  /* entered before, and given back by backtracking */
  GW_CELL_OUTSIDE,   /* entered by a fill, so in no enclosed region */
} GwCellState;

typedef enum {
  GW_VERDICT_OUTSIDE,
  GW_VERDICT_WALL, /* on the target, or on a guard */
  GW_VERDICT_SEEN,
  GW_VERDICT_QUEUED,
  GW_VERDICT_IMPROVED, /* queued again, more cheaply */
  GW_VERDICT_PRUNED,
  GW_VERDICT_ENTERED, /* the next step goes there */
} GwVerdict;

/* What happened in a moment, for marking the lines of a listing. */
typedef enum {
  GW_EVENT_BEGIN = 1 << 0,
  GW_EVENT_ENTER = 1 << 1,
  GW_EVENT_GOAL = 1 << 2,
  GW_EVENT_RETURN = 1 << 3,
  GW_EVENT_VERDICT = 1 << 4, /* shifted left by a GwVerdict */
} GwEvent;

typedef struct {
  int row, column; /* the move's offset */
  GwVerdict verdict;
} GwTry;

typedef struct {
  gint64 step;
  gint64 returns;       /* made since that step */
  gint64 returns_after; /* all that follow that step, before the next step or the end */
  gint64 steps;         /* how many can be replayed; so far, in a live moment */
  gboolean finished;    /* nothing follows */
  gboolean has_current;
  GwCell current; /* just entered, or just returned to */
  GwPath trail;   /* the stack of a depth-first search */
  GwPath best;    /* backtracking's best path so far; else the path, once a goal is reached */
  gint64 paths;   /* found so far, or -1 */
  gint64 frontier_size;
  GwQuantity quantity;
  double largest;  /* the largest value of the whole result, so that a replay keeps one scale */
  double progress; /* live only: a rough share from 0 to 1, or -1 if there is no telling */
  const GwRegion *regions; /* all that fill or regions ends with */
  gsize n_regions;

  /* The rest needs GW_MOMENT_EXPLAINED. */
  GwTry tries[GW_MAX_MOVES]; /* from the current cell, in this moment */
  int n_tries;
  GwEvent events;
  gint64 previous_layer, next_layer; /* nearest steps that end a BFS layer; -1 with no layers */
  gsize n_entries;                   /* rows of the frontier's table */
  gsize head;                        /* in a queue, the rows before this one are used up */
} GwMomentInfo;

typedef struct {
  GwCellState state;
  double value; /* of the moment's quantity; -1 with none */
  gboolean has_parent;
  GwCell parent; /* in a fill, following parents leads out to the border */
} GwCellInfo;

/* A row of the frontier's table: a queue from its first entry ever, a stack from the bottom, or a
 * priority queue in the order in which it would be emptied. */
typedef struct {
  GwCell cell;
  double value;        /* distance, depth or cost */
  double priority;     /* in a priority queue */
  gint64 parent_index; /* in a queue; else, and for a start, -1 */
} GwEntry;

/* The moment after @step steps and then @returns returns; both are clamped. Step 0 is before any
 * cell is entered. @poll, if given, is called with no live moment, and giving up is an error. */
GwMoment *gw_moment_new(GwResult *result, gint64 step, gint64 returns, GwMomentFlags flags,
                        GwSearchPoll poll, gpointer poll_data, GError **error);
GwMoment *gw_moment_ref(GwMoment *moment);
void gw_moment_unref(GwMoment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwMoment, gw_moment_unref)

GwResult *gw_moment_get_result(const GwMoment *moment);
const GwMomentInfo *gw_moment_get_info(const GwMoment *moment);
GwCellInfo gw_moment_get_cell(const GwMoment *moment, GwCell cell);
GwEntry gw_moment_get_entry(const GwMoment *moment, gsize index);

/* Reads columns 0, @stride, 2 × @stride … of a row: a GwCellState and a value each. The value of an
 * unreached or outside cell is 0. Pictures read every row in order, so this is quick. */
void gw_moment_read_row(const GwMoment *moment, int row, int stride, guint8 *states, float *values);

/* Calls @visit for each step in order, until it returns FALSE. */
typedef gboolean (*GwStepFunc)(gint64 step, GwCell cell, double distance, gpointer user_data);
gboolean gw_result_trace(GwResult *result, GwStepFunc visit, gpointer user_data, GError **error);
