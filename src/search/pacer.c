#include "search/pacer.h"

#include <glib/gi18n.h>

#define POLL_MICROSECONDS 3000
#define LONGEST_TIME_LIMIT 1e9

GwPacer
gw_pacer_make(GwSearchPoll poll, gpointer poll_data, double time_limit)
{
  gint64 now = g_get_monotonic_time();
  gboolean limited = time_limit > 0 && time_limit < LONGEST_TIME_LIMIT;

  return (GwPacer){
      .poll = poll,
      .poll_data = poll_data,
      .next_poll = poll ? now + POLL_MICROSECONDS : G_MAXINT64,
      .deadline = limited ? now + (gint64)(time_limit * G_USEC_PER_SEC) : G_MAXINT64,
  };
}

gboolean
gw_pacer_is_due(const GwPacer *pacer)
{
  gint64 due = MIN(pacer->next_poll, pacer->deadline);
  return pacer->stopped || (due != G_MAXINT64 && g_get_monotonic_time() >= due);
}

gboolean
gw_pacer_poll(GwPacer *pacer, const GwMoment *live)
{
  if (g_get_monotonic_time() >= pacer->deadline)
    pacer->stopped = TRUE;
  if (!pacer->stopped && pacer->poll) {
    pacer->stopped = !pacer->poll(live, pacer->poll_data);
    pacer->next_poll = g_get_monotonic_time() + POLL_MICROSECONDS;
  }
  return !pacer->stopped;
}

gboolean
gw_pacer_tick(GwPacer *pacer, GError **error)
{
  if (!gw_pacer_is_due(pacer) || gw_pacer_poll(pacer, NULL) || pacer->must_finish)
    return TRUE;
  g_set_error_literal(error, GW_ERROR, GW_ERROR_FAILED, _("The replay was stopped"));
  return FALSE;
}

gboolean
gw_pacer_lock(GwPacer *pacer, GMutex *mutex, GError **error)
{
  while (!g_mutex_trylock(mutex)) {
    if (!gw_pacer_tick(pacer, error))
      return FALSE;
    g_usleep(POLL_MICROSECONDS / 10);
  }
  return TRUE;
}
