/* A priority queue for any priorities: a heap of cells that leave in exact order of priority, and
 * by age among equals. It begins zeroed but for newest_first. One owner. */
#pragma once

#include "search/board.h"

typedef struct GwHeapItem GwHeapItem;

typedef struct {
  gboolean newest_first;
  gboolean failed; /* memory ran out, and a push was lost */
  GwHeapItem *items;
  gsize length, capacity;
  guint32 n_pushed;
} GwHeap;

void gw_heap_clear(GwHeap *heap);

/* @priority must not be negative. */
void gw_heap_push(GwHeap *heap, GwIndex cell, double priority);

/* With nothing left it gives 0, which is no cell's index. */
GwIndex gw_heap_pop(GwHeap *heap, const GwBoard *board);
