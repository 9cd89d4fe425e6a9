/* A queue of cells that leave in exact order of priority, and by age among equals. One owner.
 *
 * In general it is a binary heap. But if every push exceeds the last priority popped by one of a
 * few known rises, the pushes of one rise arrive already sorted. Each rise then gets a first-in,
 * first-out lane, and the next cells to leave are at the front of the lanes. */
#pragma once

#include "search/board.h"
#include "search/estimate.h"

/* Rises are under 8 straight moves, and differ by more than a sixteenth of one. */
#define GW_RISE_SLOTS 128
#define GW_RISE_SLOT_UNITS (GW_STRAIGHT_UNITS / 16)

typedef struct {
  double priority;
  GwIndex cell;
  guint32 ticket; /* in the heap, the lower of two equals leaves first */
} GwQueued;

typedef struct {
  GwQueued *items;
  gsize head, tail, capacity;
} GwLane;

typedef struct {
  gboolean newest_first;
  gboolean failed; /* memory ran out, and a push was lost */

  GwLane heap;
  guint32 n_pushed;

  /* Lane 0 holds the cells at the current priority; the rest go from the largest rise down. */
  int n_lanes;
  double current;
  GwLane lanes[GW_MAX_MOVES + 1];
  guint8 lane_of_rise[GW_RISE_SLOTS];
} GwPriorityQueue;

/* With @n_rises of 0 it is a heap. Otherwise the first pushes must all be at @first_priority. */
void gw_priority_queue_init(GwPriorityQueue *queue, gboolean newest_first, const double *rises,
                            int n_rises, double first_priority);
void gw_priority_queue_clear(GwPriorityQueue *queue);

/* The slow halves of the two functions below. */
gboolean gw_priority_queue_make_room(GwPriorityQueue *queue, GwLane *lane);
void gw_priority_queue_push_heap(GwPriorityQueue *queue, GwIndex cell, double priority);
GwIndex gw_priority_queue_pop_heap(GwPriorityQueue *queue);
gboolean gw_priority_queue_advance(GwPriorityQueue *queue);

static inline void
gw_priority_queue_append(GwPriorityQueue *queue, GwLane *lane, GwIndex cell, double priority)
{
  if (G_LIKELY(lane->tail < lane->capacity) || gw_priority_queue_make_room(queue, lane))
    lane->items[lane->tail++] = (GwQueued){priority, cell};
}

static inline void
gw_priority_queue_push(GwPriorityQueue *queue, GwIndex cell, double priority)
{
  if (queue->n_lanes == 0) {
    gw_priority_queue_push_heap(queue, cell, priority);
    return;
  }
  int slot = (priority - queue->current) * (1 / GW_RISE_SLOT_UNITS) + 0.5;
  gw_priority_queue_append(queue, &queue->lanes[queue->lane_of_rise[slot]], cell, priority);
}

/* Gives 0, which is no cell's index, if the queue is empty. */
static inline GwIndex
gw_priority_queue_pop(GwPriorityQueue *queue)
{
  GwLane *level = &queue->lanes[0];

  if (queue->n_lanes == 0)
    return gw_priority_queue_pop_heap(queue);
  if (level->head == level->tail && !gw_priority_queue_advance(queue))
    return 0;
  return level->items[queue->newest_first ? --level->tail : level->head++].cell;
}
