#include "document/check-job.h"

#include "judge/submission.h"

GwCheckJob *
gw_check_job_new(GwCheckJob wanted)
{
  GwCheckJob *job = g_memdup2(&wanted, sizeof wanted);

  job->cancellable = g_cancellable_new();
  g_mutex_init(&job->lock);
  return job;
}

void
gw_check_outcome_clear(GwCheckOutcome *outcome)
{
  g_clear_pointer(&outcome->report, gw_report_free);
  g_clear_error(&outcome->error);
  g_clear_pointer(&outcome->messages, g_free);
  g_clear_pointer(&outcome->scenes, g_ptr_array_unref);
}

void
gw_check_job_free(gpointer data)
{
  GwCheckJob *job = data;

  g_free(job->path);
  gw_code_unref(job->code);
  gw_scene_free(job->scene);
  g_object_unref(job->cancellable);
  g_mutex_clear(&job->lock);
  gw_check_outcome_clear(&job->outcome);
  g_free(job);
}

static void
note_progress(const GwCheckProgress *progress, gpointer data)
{
  GwCheckJob *job = data;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);

  job->progress = *progress;
}

GwCheckProgress
gw_check_job_get_progress(GwCheckJob *job)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
  return job->progress;
}

/* Of several cases in one input, the first that is wrong. */
static GPtrArray *
make_scenes(const GwCheckJob *job, const GwReport *report, GError **error)
{
  g_autoptr(GPtrArray) scenes = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scene_free);

  for (const GwTest *test; (test = gw_report_get_test(report, scenes->len));) {
    guint index = test->comparison ? test->comparison->case_index : 0;
    GwScene *scene =
        job->scene ? gw_scene_copy(job->scene) : gw_input_make_scene(test->input, index, error);
    if (!scene)
      return NULL;
    g_ptr_array_add(scenes, scene);
  }
  return g_steal_pointer(&scenes);
}

static GwProgram *
build(GwCheckJob *job, GError **error)
{
  char **messages = &job->outcome.messages;

  return job->path ? gw_submit_file(job->problem, job->path, messages, job->cancellable, error)
                   : gw_submit_code(job->problem, job->code, messages, job->cancellable, error);
}

gboolean
gw_check_job_run(gpointer data, GError **error)
{
  GwCheckJob *job = data;
  g_autoptr(GwInput) input =
      job->scene ? gw_input_new_for_scene(job->problem, job->scene, error) : NULL;
  g_autoptr(GwProgram) program = input || !job->scene ? build(job, error) : NULL;
  GwCheckOptions options = GW_CHECK_OPTIONS_INIT;

  if (!program)
    return FALSE;
  options.time_limit = job->time_limit;
  options.input = input;
  options.progress = note_progress;
  options.progress_data = job;
  note_progress(&(GwCheckProgress){.total = input ? 1 : options.cases}, job);

  g_autoptr(GwReport) report =
      gw_check_run(job->problem, program, &options, job->cancellable, error);
  job->outcome.scenes = report ? make_scenes(job, report, error) : NULL;
  if (job->outcome.scenes)
    job->outcome.report = g_steal_pointer(&report);
  return job->outcome.report != NULL;
}
