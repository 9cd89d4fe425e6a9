#include "search/priority-queue.h"

#include <string.h>

#define FIRST_CAPACITY 256

void
gw_priority_queue_init(GwPriorityQueue *queue, gboolean newest_first, const double *rises,
                       int n_rises, double first_priority)
{
  *queue = (GwPriorityQueue){.newest_first = newest_first, .current = first_priority};
  if (n_rises == 0)
    return;

  for (int i = 0; i < n_rises; i++)
    queue->lane_of_rise[lround(rises[i] / GW_RISE_SLOT_UNITS)] = TRUE;
  queue->n_lanes = 1;
  for (int slot = GW_RISE_SLOTS - 1; slot > 0; slot--)
    if (queue->lane_of_rise[slot])
      queue->lane_of_rise[slot] = queue->n_lanes++;
}

void
gw_priority_queue_clear(GwPriorityQueue *queue)
{
  g_free(queue->heap.items);
  for (int i = 0; i < queue->n_lanes; i++)
    g_free(queue->lanes[i].items);
}

gboolean
gw_priority_queue_make_room(GwPriorityQueue *queue, GwLane *lane)
{
  if (lane->head > lane->capacity / 4 * 3) {
    lane->tail -= lane->head;
    memmove(lane->items, lane->items + lane->head, lane->tail * sizeof(GwQueued));
    lane->head = 0;
    return TRUE;
  }

  gsize capacity = MAX(2 * lane->capacity, FIRST_CAPACITY);
  GwQueued *items = g_try_renew(GwQueued, lane->items, capacity);
  if (!items) {
    queue->failed = TRUE;
    return FALSE;
  }
  lane->items = items;
  lane->capacity = capacity;
  return TRUE;
}

/* Moves the cells of the next priority to lane 0. A larger rise to the same priority was pushed
 * from a lower one, and so earlier: taking the lanes in order lists the cells from the oldest. */
gboolean
gw_priority_queue_advance(GwPriorityQueue *queue)
{
  GwLane *level = &queue->lanes[0], *end = queue->lanes + queue->n_lanes;
  double least = INFINITY;

  for (const GwLane *lane = level + 1; lane < end; lane++)
    if (lane->head < lane->tail)
      least = MIN(least, lane->items[lane->head].priority);

  level->head = level->tail = 0;
  for (GwLane *lane = level + 1; lane < end; lane++)
    while (lane->head < lane->tail && lane->items[lane->head].priority == least)
      gw_priority_queue_append(queue, level, lane->items[lane->head++].cell, least);
  queue->current = least;
  return level->tail > 0;
}

static inline gboolean
leaves_before(const GwQueued *item, const GwQueued *other)
{
  return (item->priority < other->priority) |
         ((item->priority == other->priority) & (item->ticket < other->ticket));
}

static inline void
sift_up(GwQueued *items, gsize hole, GwQueued item)
{
  for (; hole > 0 && leaves_before(&item, &items[(hole - 1) / 2]); hole = (hole - 1) / 2)
    items[hole] = items[(hole - 1) / 2];
  items[hole] = item;
}

void
gw_priority_queue_push_heap(GwPriorityQueue *queue, GwIndex cell, double priority)
{
  GwLane *heap = &queue->heap;
  guint32 age = queue->n_pushed++;

  if (heap->tail < heap->capacity || gw_priority_queue_make_room(queue, heap))
    sift_up(heap->items, heap->tail++,
            (GwQueued){priority, cell, queue->newest_first ? ~age : age});
}

/* The hole sinks all the way, which needs no unpredictable branch; the last item seldom belongs
 * far above the bottom. */
GwIndex
gw_priority_queue_pop_heap(GwPriorityQueue *queue)
{
  GwQueued *items = queue->heap.items;

  if (queue->heap.tail == 0)
    return 0;

  GwIndex first = items[0].cell;
  gsize last = --queue->heap.tail, hole = 0;
  for (gsize child = 1; child < last; child = 2 * hole + 1) {
    child += leaves_before(&items[child + 1], &items[child]);
    if (child == last)
      break;
    items[hole] = items[child];
    hole = child;
  }
  sift_up(items, hole, items[last]);
  return first;
}
