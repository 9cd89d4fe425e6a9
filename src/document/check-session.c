#include "document/check-session.h"

#include "document/background.h"
#include "document/signals.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 100
#define LONGEST_TIME_LIMIT 60

typedef struct {
  const GwProblem *problem;
  char *path, *source; /* one of them */
  GwLanguage language;
  double time_limit;
  GCancellable *cancellable;

  GMutex lock; /* of the next field alone */
  GwCheckProgress progress;
  GwCheckOutcome outcome;
} Job;

struct _GwCheckSession {
  GObject parent_instance;
  GwDocument *document;
  GwExpectedOutput *expected;
  const GwProblem *problem;
  char *path, *source;
  GwLanguage language;
  int time_limit;

  Job *job;
  guint timer;
  GwCheckProgress progress;
  GwCheckOutcome outcome;
  const GwComparison *comparison;
};

G_DEFINE_FINAL_TYPE(GwCheckSession, gw_check_session, G_TYPE_OBJECT)

enum {
  PROBLEM = 1,
  TIME_LIMIT,
  PROGRAM,
  RUNNING,
  CAN_CHECK,
  PROGRESS,
  PROGRESS_TEXT,
  COMPARISON,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
static guint outcome_signal, failure_signal;

static void
notify(GwCheckSession *self, int property)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static void
outcome_clear(GwCheckOutcome *outcome)
{
  g_clear_pointer(&outcome->report, gw_report_free);
  g_clear_error(&outcome->error);
  g_clear_pointer(&outcome->messages, g_free);
}

static void
job_free(gpointer data)
{
  Job *job = data;

  g_free(job->path);
  g_free(job->source);
  g_object_unref(job->cancellable);
  g_mutex_clear(&job->lock);
  outcome_clear(&job->outcome);
  g_free(job);
}

static void
note_progress(const GwCheckProgress *progress, gpointer data)
{
  Job *job = data;

  g_mutex_lock(&job->lock);
  job->progress = *progress;
  g_mutex_unlock(&job->lock);
}

static gboolean
run_job(gpointer data, GError **error)
{
  Job *job = data;
  GwCheckOutcome *outcome = &job->outcome;
  GwCheckOptions options = GW_CHECK_OPTIONS_INIT;

  options.time_limit = job->time_limit;
  options.progress = note_progress;
  options.progress_data = job;
  g_autoptr(GwProgram) program =
      job->path ? gw_program_new_file(job->path, &outcome->messages, job->cancellable, error)
                : gw_program_new_source(job->source, job->language, &outcome->messages,
                                        job->cancellable, error);

  if (program)
    outcome->report = gw_check_run(job->problem, program, &options, job->cancellable, error);
  return outcome->report != NULL;
}

static gboolean
shows_failure(GwCheckSession *self)
{
  const GwReport *report = self->outcome.report;

  return report && report->scene &&
         gw_scene_same_problem(report->scene, gw_document_get_scene(self->document));
}

const GwScene *
gw_check_session_get_unshown_failure(GwCheckSession *self)
{
  return self->outcome.report && !shows_failure(self) ? self->outcome.report->scene : NULL;
}

/* The marks are derived, so none can be left behind. */
static void
update_comparison(GwCheckSession *self)
{
  const GwComparison *comparison = gw_expected_output_get_comparison(self->expected);

  if (!comparison && shows_failure(self))
    comparison = self->outcome.report->comparison;
  if (comparison == self->comparison)
    return;
  self->comparison = comparison;
  notify(self, COMPARISON);
}

static void
set_outcome(GwCheckSession *self, GwCheckOutcome outcome)
{
  GwCheckOutcome old = self->outcome;

  self->outcome = outcome;
  update_comparison(self);
  g_signal_emit(self, outcome_signal, 0);
  outcome_clear(&old);
}

static gboolean
read_progress(gpointer data)
{
  GwCheckSession *self = data;

  g_mutex_lock(&self->job->lock);
  self->progress = self->job->progress;
  g_mutex_unlock(&self->job->lock);
  notify(self, PROGRESS);
  notify(self, PROGRESS_TEXT);
  return G_SOURCE_CONTINUE;
}

static void
set_job(GwCheckSession *self, Job *job)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  self->job = job;
  if (job) {
    self->timer = g_timeout_add(PROGRESS_MILLISECONDS, read_progress, self);
    read_progress(self);
  }
  notify(self, RUNNING);
  notify(self, CAN_CHECK);
}

static void
finish_job(gpointer owner, gpointer data, const GError *error)
{
  GwCheckSession *self = owner;
  Job *job = data;
  if (job != self->job)
    return;

  GwCheckOutcome outcome = job->outcome;
  job->outcome = (GwCheckOutcome){NULL};
  outcome.error = error ? g_error_copy(error) : NULL;
  set_job(self, NULL);
  set_outcome(self, outcome);
  if (outcome.report && outcome.report->scene)
    g_signal_emit(self, failure_signal, 0);
}

static gboolean
can_check(GwCheckSession *self)
{
  return !self->job && (self->path || self->source);
}

void
gw_check_session_start(GwCheckSession *self)
{
  g_return_if_fail(can_check(self));

  Job *job = g_new(Job, 1);
  *job = (Job){self->problem,  g_strdup(self->path), g_strdup(self->source),
               self->language, self->time_limit,     g_cancellable_new()};
  g_mutex_init(&job->lock);
  gw_expected_output_forget_comparison(self->expected);
  set_outcome(self, (GwCheckOutcome){NULL});
  set_job(self, job);
  gw_background_run(self, NULL, run_job, finish_job, job, job_free);
}

void
gw_check_session_stop(GwCheckSession *self)
{
  if (self->job)
    g_cancellable_cancel(self->job->cancellable);
}

static void
abandon_check(GwCheckSession *self)
{
  gw_check_session_stop(self);
  set_job(self, NULL);
  set_outcome(self, (GwCheckOutcome){NULL});
}

void
gw_check_session_set_problem(GwCheckSession *self, const GwProblem *problem)
{
  if (!problem || problem == self->problem)
    return;
  self->problem = problem;
  abandon_check(self);
  gw_expected_output_set_problem(self->expected, problem);
  notify(self, PROBLEM);
}

/* Takes both. */
static void
set_program(GwCheckSession *self, char *path, char *source)
{
  g_free(self->path);
  g_free(self->source);
  self->path = path;
  self->source = source;
  abandon_check(self);
  notify(self, PROGRAM);
}

void
gw_check_session_set_file(GwCheckSession *self, const char *path)
{
  set_program(self, g_strdup(path), NULL);
}

void
gw_check_session_set_source(GwCheckSession *self, const char *source, GwLanguage language)
{
  self->language = language;
  set_program(self, NULL, g_strdup(source));
}

const char *
gw_check_session_get_source(GwCheckSession *self)
{
  return self->source;
}

const GwProblem *
gw_check_session_get_problem(GwCheckSession *self)
{
  return self->problem;
}

GwExpectedOutput *
gw_check_session_get_expected(GwCheckSession *self)
{
  return self->expected;
}

const GwCheckOutcome *
gw_check_session_get_outcome(GwCheckSession *self)
{
  return &self->outcome;
}

GwCheckSession *
gw_check_session_new(GwDocument *document)
{
  GwCheckSession *self = g_object_new(GW_TYPE_CHECK_SESSION, NULL);

  self->document = g_object_ref(document);
  self->expected = gw_expected_output_new(document, self->problem);
  gw_follow(document, "changed", update_comparison, self);
  gw_follow(self->expected, "changed", update_comparison, self);
  return self;
}

static char *
name_program(GwCheckSession *self)
{
  return self->path ? g_filename_display_basename(self->path)
                    : g_strdup(self->source ? _("Pasted source") : NULL);
}

static double
measure_progress(const GwCheckProgress *progress)
{
  return progress->shrinking ? 1 : (double)progress->done / MAX(progress->total, 1);
}

static char *
describe_progress(const GwCheckProgress *progress)
{
  if (progress->total == 0)
    return g_strdup(_("Building…"));
  return progress->shrinking
             ? g_strdup_printf(_("It fails on %d × %d; looking for less"), progress->rows,
                               progress->columns)
             : g_strdup_printf(_("Case %d of %d"), progress->done + 1, progress->total);
}

static void
gw_check_session_get_property(GObject *object, guint id, GValue *value, GParamSpec *property)
{
  GwCheckSession *self = GW_CHECK_SESSION(object);

  switch (id) {
  case PROBLEM:
    g_value_set_string(value, self->problem->name);
    break;
  case TIME_LIMIT:
    g_value_set_int(value, self->time_limit);
    break;
  case PROGRAM:
    g_value_take_string(value, name_program(self));
    break;
  case RUNNING:
    g_value_set_boolean(value, self->job != NULL);
    break;
  case CAN_CHECK:
    g_value_set_boolean(value, can_check(self));
    break;
  case PROGRESS:
    g_value_set_double(value, measure_progress(&self->progress));
    break;
  case PROGRESS_TEXT:
    g_value_take_string(value, describe_progress(&self->progress));
    break;
  case COMPARISON:
    g_value_set_pointer(value, (gpointer)self->comparison);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, property);
  }
}

static void
gw_check_session_set_property(GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  GwCheckSession *self = GW_CHECK_SESSION(object);

  if (id == PROBLEM)
    gw_check_session_set_problem(self, gw_problem_find(g_value_get_string(value), NULL));
  else
    gw_update_property(self, property, &self->time_limit, g_value_get_int(value));
}

static void
gw_check_session_finalize(GObject *object)
{
  GwCheckSession *self = GW_CHECK_SESSION(object);

  gw_check_session_stop(self);
  g_clear_handle_id(&self->timer, g_source_remove);
  outcome_clear(&self->outcome);
  g_free(self->path);
  g_free(self->source);
  g_object_unref(self->expected);
  g_object_unref(self->document);
  G_OBJECT_CLASS(gw_check_session_parent_class)->finalize(object);
}

static void
gw_check_session_class_init(GwCheckSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_check_session_get_property;
  object_class->set_property = gw_check_session_set_property;
  object_class->finalize = gw_check_session_finalize;
  properties[PROBLEM] = g_param_spec_string("problem", NULL, NULL, NULL, GW_WRITABLE);
  properties[TIME_LIMIT] = g_param_spec_int("time-limit", NULL, NULL, 1, LONGEST_TIME_LIMIT,
                                            GW_DEFAULT_TIME_LIMIT, GW_WRITABLE);
  properties[PROGRAM] = g_param_spec_string("program", NULL, NULL, NULL, GW_READABLE);
  properties[RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, GW_READABLE);
  properties[CAN_CHECK] = g_param_spec_boolean("can-check", NULL, NULL, FALSE, GW_READABLE);
  properties[PROGRESS] = g_param_spec_double("progress", NULL, NULL, 0, 1, 0, GW_READABLE);
  properties[PROGRESS_TEXT] = g_param_spec_string("progress-text", NULL, NULL, NULL, GW_READABLE);
  properties[COMPARISON] = g_param_spec_pointer("comparison", NULL, NULL, GW_READABLE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
  outcome_signal = gw_signal_new(klass, "outcome-changed");
  failure_signal = gw_signal_new(klass, "failure-found");
}

static void
gw_check_session_init(GwCheckSession *self)
{
  self->problem = gw_problem_find("shortest", NULL);
  self->time_limit = GW_DEFAULT_TIME_LIMIT;
}
