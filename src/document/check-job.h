/* One check for the window: what to check, how far it has come, and how it ended. Make it and read
 * it on the main thread, and run it on another. */
#pragma once

#include "judge/check.h"

/* How a check ended. All of it is NULL while there is nothing to say. */
typedef struct {
  GwReport *report; /* or else the error */
  GError *error;
  char *messages;    /* the compiler's, or NULL */
  GPtrArray *scenes; /* with a report: of GwScene, the grid of each of its tests */
} GwCheckOutcome;

/* What it points to belongs to the job. */
typedef struct {
  const GwProblem *problem;
  char *path; /* or else the code */
  GwCode *code;
  GwScene *scene; /* to try alone; or NULL, for the problem's cases */
  double time_limit;

  /* Set by the job. */
  GCancellable *cancellable;
  GwCheckOutcome outcome; /* once it has run, but for the error */
  GMutex lock;            /* of the next field alone */
  GwCheckProgress progress;
} GwCheckJob;

GwCheckJob *gw_check_job_new(GwCheckJob wanted);

/* Both fit gw_background_run(). */
gboolean gw_check_job_run(gpointer job, GError **error);
void gw_check_job_free(gpointer job);

/* The total is 0 while the program is built. */
GwCheckProgress gw_check_job_get_progress(GwCheckJob *job);

void gw_check_outcome_clear(GwCheckOutcome *outcome);
