#include "document/watch-job.h"

static GwWatcher *
build(const GwWatchJob *job, GError **error)
{
  const GwSubmission *program = &job->program;

  return program->path
             ? gw_watcher_open(job->problem, program->path, NULL, job->cancellable, error)
             : gw_watcher_build(job->problem, program->code, NULL, job->cancellable, error);
}

gboolean
gw_watch_job_run(gpointer data, GError **error)
{
  GwWatchJob *job = data;
  GwWatchOptions options = {job->table, job->origin, job->input != NULL, job->case_index};

  if (!job->watcher && !(job->watcher = build(job, error)))
    return FALSE;

  g_autoptr(GwInput) input = job->input
                                 ? gw_input_ref(job->input)
                                 : gw_watcher_find_input(job->watcher, job->cancellable, error);
  if (input)
    job->watch = gw_watcher_run(job->watcher, input, &options, job->cancellable, error);
  return job->watch != NULL;
}

void
gw_watch_job_free(gpointer data)
{
  GwWatchJob *job = data;

  gw_problem_unref(job->problem);
  gw_submission_clear(&job->program);
  gw_watcher_free(job->watcher);
  g_clear_pointer(&job->input, gw_input_unref);
  g_free(job->table);
  g_object_unref(job->cancellable);
  g_clear_pointer(&job->watch, gw_watch_unref);
  g_free(job);
}
