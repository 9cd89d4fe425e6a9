/* Calls a poll every few milliseconds of long work, and keeps the time limit. A plain value for
 * one thread. */
#pragma once

#include "search/search.h"

/* Items of light work, such as cells, between two looks at the clock. */
#define GW_PACER_BATCH 8192

typedef struct {
  GwSearchPoll poll;
  gpointer poll_data;
  gint64 next_poll, deadline; /* monotonic microseconds */
  gboolean stopped;
  gboolean must_finish; /* a stop only ends the polls */
} GwPacer;

GwPacer gw_pacer_make(GwSearchPoll poll, gpointer poll_data, double time_limit);

/* Whether it is time for gw_pacer_poll(). */
gboolean gw_pacer_is_due(const GwPacer *pacer);

/* FALSE means stop. */
gboolean gw_pacer_poll(GwPacer *pacer, const GwMoment *live);

/* Polls if it is time, with nothing to show. A stop is an error. */
gboolean gw_pacer_tick(GwPacer *pacer, GError **error);

/* The same, for a loop that counts light items. */
static inline gboolean
gw_pacer_count(GwPacer *pacer, gsize item, GError **error)
{
  return G_LIKELY((item + 1) % GW_PACER_BATCH != 0) || gw_pacer_tick(pacer, error);
}

/* Locks @mutex, polling while it waits. */
gboolean gw_pacer_lock(GwPacer *pacer, GMutex *mutex, GError **error);
