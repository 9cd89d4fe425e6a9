#include "document/job.h"

/* A search that ends sooner would only flash its unfinished picture. */
#define LIVE_AFTER_MICROSECONDS 300000

static gboolean
is_wanted(const GwMoment *live, gpointer data)
{
  GwJob *job = data;
  return !g_atomic_int_get(&job->cancelled);
}

static gboolean
report_progress(const GwMoment *live, gpointer data)
{
  GwJob *job = data;

  if (live && !g_atomic_pointer_get(&job->live) &&
      g_get_monotonic_time() - job->began >= LIVE_AFTER_MICROSECONDS)
    g_atomic_pointer_set(&job->live,
                         gw_overview_new_live(live, job->order.algorithm, job->scene->grid));
  return is_wanted(live, job) && !g_atomic_int_get(&job->stopped);
}

static gboolean
answer_order(GwJob *job, GError **error)
{
  const GwOrder *order = &job->order;
  GwAnswer *answer = &job->answer;

  if (job->searches) {
    GwSearchOptions options = {.whole_grid = order->whole_grid,
                               .poll = report_progress,
                               .poll_data = job,
                               .workspace = job->workspace};
    answer->result = gw_search_run(order->algorithm, job->scene, &options, error);
    if (!answer->result || !is_wanted(NULL, job))
      return answer->result != NULL;
  }
  if (order->enclosed && !answer->fill) {
    answer->fill = gw_search_run(gw_algorithm_find("fill", NULL), job->scene,
                                 &(GwSearchOptions){.poll = is_wanted, .poll_data = job}, error);
    if (!answer->fill || !is_wanted(NULL, job))
      return answer->fill != NULL;
  }
  answer->step = order->position.step;
  answer->explained = (order->flags & GW_MOMENT_EXPLAINED) != 0;
  answer->moment = gw_moment_new(answer->result, answer->step, order->position.returns,
                                 order->flags, is_wanted, job, error);
  if (answer->moment)
    answer->overview =
        gw_overview_new(answer->moment, answer->step, answer->fill, is_wanted, job, error);
  return answer->overview != NULL;
}

gboolean
gw_job_run(gpointer data, GError **error)
{
  GwJob *job = data;

  gw_answer_clear(&job->stale);
  gboolean answered = answer_order(job, error);
  /* Freed here and now, its memory is there for the next job. */
  if (!is_wanted(NULL, job))
    gw_answer_clear(&job->answer);
  return answered;
}

void
gw_answer_clear(GwAnswer *answer)
{
  g_clear_pointer(&answer->overview, gw_overview_unref);
  g_clear_pointer(&answer->moment, gw_moment_unref);
  g_clear_pointer(&answer->fill, gw_result_unref);
  g_clear_pointer(&answer->result, gw_result_unref);
}

void
gw_job_free(gpointer data)
{
  GwJob *job = data;

  gw_answer_clear(&job->stale);
  gw_answer_clear(&job->answer);
  g_clear_pointer(&job->live, gw_overview_unref);
  g_clear_pointer(&job->workspace, gw_workspace_unref);
  gw_scene_free(job->scene);
  g_free(job);
}
