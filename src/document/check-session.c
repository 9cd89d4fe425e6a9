#include "document/check-session.h"

#include "document/background.h"
#include "document/save-watch.h"
#include "document/signals.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 100
#define LONGEST_TIME_LIMIT 60

struct _GwCheckSession {
  GObject parent_instance;
  GwDocument *document;
  GwExpectedOutput *expected;
  const GwProblem *problem;
  char *path; /* of the program, or else its pasted code */
  GwCode *code;
  int time_limit;
  GwSaveWatch *save_watch; /* NULL unless it checks on saving */

  GwCheckJob *job;
  gboolean is_on_grid, is_unasked; /* of the last check to start */
  guint timer;
  GwCheckProgress progress;
  GwCheckOutcome outcome;
  guint chosen;
  const GwComparison *comparison;
};

G_DEFINE_FINAL_TYPE(GwCheckSession, gw_check_session, G_TYPE_OBJECT)

enum {
  PROBLEM = 1,
  TIME_LIMIT,
  CHECK_ON_SAVE,
  PROGRAM,
  HAS_FILE,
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

/* NULL unless the report has a failure. */
static const GwScene *
get_failing_scene(GwCheckSession *self)
{
  const GwReport *report = self->outcome.report;

  return report && report->verdict != GW_CHECK_PASSED ? self->outcome.scenes->pdata[self->chosen]
                                                      : NULL;
}

static gboolean
is_shown(GwCheckSession *self, const GwScene *scene)
{
  return scene && gw_scene_same_problem(scene, gw_document_get_scene(self->document));
}

const GwScene *
gw_check_session_get_unshown_failure(GwCheckSession *self)
{
  return is_shown(self, get_failing_scene(self)) ? NULL : get_failing_scene(self);
}

/* The marks are derived, so none can be left behind. */
static void
update_comparison(GwCheckSession *self)
{
  const GwComparison *comparison = gw_expected_output_get_comparison(self->expected);

  if (!comparison && is_shown(self, get_failing_scene(self)))
    comparison = gw_report_get_test(self->outcome.report, self->chosen)->comparison;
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
  self->chosen = 0;
  update_comparison(self);
  g_signal_emit(self, outcome_signal, 0);
  gw_check_outcome_clear(&old);
}

guint
gw_check_session_get_chosen_test(GwCheckSession *self)
{
  return self->chosen;
}

void
gw_check_session_choose_test(GwCheckSession *self, guint index)
{
  g_return_if_fail(self->outcome.report && index < self->outcome.report->tests->len);

  self->chosen = index;
  update_comparison(self);
  g_signal_emit(self, outcome_signal, 0);
  g_signal_emit(self, failure_signal, 0);
}

GwCheckVerdict
gw_check_session_get_early_verdict(GwCheckSession *self)
{
  return self->job ? self->progress.verdict : GW_CHECK_PASSED;
}

static gboolean
read_progress(gpointer data)
{
  GwCheckSession *self = data;
  GwCheckVerdict former = self->progress.verdict;

  self->progress = gw_check_job_get_progress(self->job);
  notify(self, PROGRESS);
  notify(self, PROGRESS_TEXT);
  if (self->progress.verdict != former)
    g_signal_emit(self, outcome_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
set_job(GwCheckSession *self, GwCheckJob *job)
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
  GwCheckJob *job = data;
  if (job != self->job)
    return;

  GwCheckOutcome outcome = job->outcome;
  job->outcome = (GwCheckOutcome){NULL};
  outcome.error = error ? g_error_copy(error) : NULL;
  set_job(self, NULL);
  set_outcome(self, outcome);
  /* Saving in another program must not raise a question about unsaved work in this one. */
  if (get_failing_scene(self) && !(self->is_unasked && gw_document_is_modified(self->document)))
    g_signal_emit(self, failure_signal, 0);
}

static gboolean
can_check(GwCheckSession *self)
{
  return !self->job && (self->path || self->code);
}

static void
start(GwCheckSession *self, gboolean is_on_grid, gboolean is_unasked)
{
  GwCheckJob *job = gw_check_job_new((GwCheckJob){
      self->problem, g_strdup(self->path), self->code ? gw_code_ref(self->code) : NULL,
      is_on_grid ? gw_scene_copy(gw_document_get_scene(self->document)) : NULL, self->time_limit});

  gw_check_session_stop(self);
  self->is_on_grid = is_on_grid;
  self->is_unasked = is_unasked;
  gw_expected_output_forget_comparison(self->expected);
  set_outcome(self, (GwCheckOutcome){NULL});
  set_job(self, job);
  gw_background_run(self, NULL, gw_check_job_run, finish_job, job, gw_check_job_free);
}

void
gw_check_session_start(GwCheckSession *self)
{
  g_return_if_fail(can_check(self));
  start(self, FALSE, FALSE);
}

void
gw_check_session_start_on_grid(GwCheckSession *self)
{
  g_return_if_fail(can_check(self));
  start(self, TRUE, FALSE);
}

gboolean
gw_check_session_is_on_grid(GwCheckSession *self)
{
  return self->is_on_grid;
}

static void
on_saved(gpointer self)
{
  start(self, gw_check_session_is_on_grid(self), TRUE);
}

static void
set_check_on_save(GwCheckSession *self, gboolean wanted)
{
  g_clear_pointer(&self->save_watch, gw_save_watch_free);
  if (wanted && self->path)
    self->save_watch = gw_save_watch_new(self->path, on_saved, self);
  notify(self, CHECK_ON_SAVE);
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

static void
on_document_changed(GwCheckSession *self)
{
  if (self->is_on_grid && (self->job || self->outcome.report) &&
      !is_shown(self, self->job ? self->job->scene : self->outcome.scenes->pdata[0]))
    abandon_check(self);
  update_comparison(self);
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
set_program(GwCheckSession *self, char *path, GwCode *code)
{
  g_free(self->path);
  gw_code_unref(self->code);
  self->path = path;
  self->code = code;
  self->is_on_grid = FALSE;
  set_check_on_save(self, FALSE);
  abandon_check(self);
  notify(self, PROGRAM);
  notify(self, HAS_FILE);
}

void
gw_check_session_set_file(GwCheckSession *self, const char *path)
{
  set_program(self, g_strdup(path), NULL);
}

void
gw_check_session_set_source(GwCheckSession *self, const char *source, GwLanguage language)
{
  set_program(self, NULL, gw_code_new_pasted(source, language));
}

const char *
gw_check_session_get_source(GwCheckSession *self)
{
  return self->code ? self->code->text : NULL;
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
  gw_follow(document, "changed", on_document_changed, self);
  gw_follow(self->expected, "changed", update_comparison, self);
  return self;
}

static char *
name_program(GwCheckSession *self)
{
  return self->path ? g_filename_display_basename(self->path)
                    : g_strdup(self->code ? _("Pasted source") : NULL);
}

static double
measure_progress(const GwCheckProgress *progress)
{
  return progress->stage == GW_STAGE_SHRINKING ? 1
                                               : (double)progress->done / MAX(progress->total, 1);
}

static char *
describe_progress(const GwCheckProgress *progress)
{
  int current = MIN(progress->done + 1, progress->total);

  if (progress->total == 0)
    return g_strdup(_("Building…"));
  if (progress->stage == GW_STAGE_SHRINKING)
    return g_strdup_printf(_("Shrinking: %d rows × %d columns"), progress->rows, progress->columns);
  if (progress->stage == GW_STAGE_SANITIZING)
    return g_strdup_printf(_("Case %d of %d, with sanitizers"), current, progress->total);
  return g_strdup_printf(_("Case %d of %d"), current, progress->total);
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
  case HAS_FILE:
    g_value_set_boolean(value, self->path != NULL);
    break;
  case CHECK_ON_SAVE:
    g_value_set_boolean(value, self->save_watch != NULL);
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
  else if (id == CHECK_ON_SAVE)
    set_check_on_save(self, g_value_get_boolean(value));
  else
    gw_update_property(self, property, &self->time_limit, g_value_get_int(value));
}

static void
gw_check_session_finalize(GObject *object)
{
  GwCheckSession *self = GW_CHECK_SESSION(object);

  gw_check_session_stop(self);
  g_clear_handle_id(&self->timer, g_source_remove);
  gw_check_outcome_clear(&self->outcome);
  g_free(self->path);
  gw_code_unref(self->code);
  g_clear_pointer(&self->save_watch, gw_save_watch_free);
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
  properties[HAS_FILE] = g_param_spec_boolean("has-file", NULL, NULL, FALSE, GW_READABLE);
  properties[CHECK_ON_SAVE] = g_param_spec_boolean("check-on-save", NULL, NULL, FALSE, GW_WRITABLE);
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
