/* A peer is another program that does the same job as one of the searches.
 *
 * An answer is an array of doubles: the cost of the path for A*; the paths and the least moves for
 * backtracking; each cell's kind for a fill; otherwise each cell's distance, or -1. */
#pragma once

#include "rounds.h"

typedef struct {
  const char *name;
  /* Only run() is timed. It returns its seconds of processor time. */
  gpointer (*prepare)(const char *algorithm, const GwScene *scene);
  double (*run)(gpointer state);
  /* Writes the last run's answer, and frees the state. */
  void (*finish)(gpointer state, double *answer);
} Peer;

extern const Peer textbook_peer, cold_textbook_peer, libtcod_peer, scipy_peer, opencv_flood_peer,
    opencv_labels_peer;
