#include "cli/interrupt.h"

#include "cli/console.h"

#include <glib-unix.h>

static const int endings[] = {SIGINT, SIGTERM, SIGHUP};

typedef struct {
  GwInterruptibleFunc work;
  gpointer data;
  GCancellable *cancellable;
  int done;   /* atomic */
  int caught; /* a signal's number, or 0 */
} Job;

typedef struct {
  Job *job;
  int number;
  guint source;
} Watch;

static gpointer
run_job(gpointer data)
{
  Job *job = data;

  job->work(job->cancellable, job->data);
  g_atomic_int_set(&job->done, TRUE);
  g_main_context_wakeup(NULL);
  return NULL;
}

static gboolean
on_signal(gpointer data)
{
  Watch *watch = data;

  watch->job->caught = watch->number;
  g_cancellable_cancel(watch->job->cancellable);
  return G_SOURCE_CONTINUE;
}

/* As under nohup. */
static gboolean
is_ignored(int number)
{
  struct sigaction action;
  return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void
gw_run_interruptible(GwInterruptibleFunc work, gpointer data)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Job job = {work, data, cancellable};
  Watch watches[G_N_ELEMENTS(endings)];

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    watches[i] = (Watch){&job, endings[i]};
    if (!is_ignored(endings[i]))
      watches[i].source = g_unix_signal_add(endings[i], on_signal, &watches[i]);
  }

  GThread *thread = g_thread_new("work", run_job, &job);
  while (!g_atomic_int_get(&job.done))
    g_main_context_iteration(NULL, TRUE);
  g_thread_join(thread);

  /* Removing a source gives its signal back the default action. */
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
    g_clear_handle_id(&watches[i].source, g_source_remove);
  if (job.caught) {
    gw_console_finish(NULL);
    raise(job.caught);
  }
}
