#include "search/heap.h"

#include <string.h>

#define FIRST_CAPACITY 256

struct GwHeapItem {
  guint64 key;    /* the priority's bits, which sort as it does and are quicker to compare */
  guint32 ticket; /* the lower of two equals leaves first */
  GwIndex cell;
};

void
gw_heap_clear(GwHeap *heap)
{
  g_free(heap->items);
}

static inline gboolean
leaves_before(const GwHeapItem *item, const GwHeapItem *other)
{
  return item->key < other->key + (item->ticket < other->ticket);
}

static inline void
sift_up(GwHeapItem *items, gsize hole, GwHeapItem item)
{
  for (; hole > 0 && leaves_before(&item, &items[(hole - 1) / 2]); hole = (hole - 1) / 2)
    items[hole] = items[(hole - 1) / 2];
  items[hole] = item;
}

static gboolean
grow(GwHeap *heap)
{
  gsize capacity = MAX(2 * heap->capacity, FIRST_CAPACITY);
  GwHeapItem *items = g_try_renew(GwHeapItem, heap->items, capacity);

  if (!items) {
    heap->failed = TRUE;
    return FALSE;
  }
  heap->items = items;
  heap->capacity = capacity;
  return TRUE;
}

void
gw_heap_push(GwHeap *heap, GwIndex cell, double priority)
{
  guint32 age = heap->n_pushed++;
  GwHeapItem item = {.ticket = heap->newest_first ? ~age : age, .cell = cell};

  memcpy(&item.key, &priority, sizeof priority);
  if (heap->length < heap->capacity || grow(heap))
    sift_up(heap->items, heap->length++, item);
}

/* The hole sinks all the way, which needs no unpredictable branch; the last item seldom belongs
 * far above the bottom. */
GwIndex
gw_heap_pop(GwHeap *heap, const GwBoard *board)
{
  GwHeapItem *items = heap->items;

  if (heap->length == 0)
    return 0;

  GwIndex first = items[0].cell;
  gsize last = --heap->length, hole = 0;
  for (gsize child = 1; child + 1 < last; child = 2 * hole + 1) {
    child += leaves_before(&items[child + 1], &items[child]);
    items[hole] = items[child];
    hole = child;
  }
  if (2 * hole + 2 == last) {
    items[hole] = items[last - 1];
    hole = last - 1;
  }
  sift_up(items, hole, items[last]);
  for (gsize i = 0; i < MIN(last, 3); i++)
    gw_board_prefetch_costs(board, items[i].cell);
  return first;
}
