#include "ui/panels/program-box.h"

#include "document/background.h"
#include "judge/check.h"
#include "ui/dialogs/chooser.h"
#include "ui/dialogs/form.h"
#include "ui/files/opening.h"
#include "ui/panels/snippet.h"

#define PROGRESS_MILLISECONDS 100

typedef struct {
  const GwProblem *problem;
  char *path, *source; /* one of them */
  GwLanguage language;
  double time_limit;
  GCancellable *cancellable;

  GMutex lock; /* of the next field alone */
  GwCheckProgress progress;
  char *messages;
  GwReport *report;
} Job;

struct _GwProgramBox {
  AdwBin parent_instance;
  GwDesk *desk;
  char *path, *source;
  GwLanguage language;
  Job *job;
  guint timer;
  const GwProblem *reported; /* what the last check was on */
  GwReport *unshown;         /* a failure that is not on the grid yet */

  GtkLabel *name, *verdict, *detail;
  GtkSpinButton *time_limit;
  GtkProgressBar *progress;
  GtkWidget *check, *stop, *show;
  GwSnippet *fault, *input, *expected, *actual, *errors, *messages;
};

G_DEFINE_FINAL_TYPE(GwProgramBox, gw_program_box, ADW_TYPE_BIN)

static void
job_free(gpointer data)
{
  Job *job = data;

  g_free(job->path);
  g_free(job->source);
  g_object_unref(job->cancellable);
  g_mutex_clear(&job->lock);
  g_free(job->messages);
  g_clear_pointer(&job->report, gw_report_free);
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
  GwCheckOptions options = GW_CHECK_OPTIONS_INIT;

  options.time_limit = job->time_limit;
  options.progress = note_progress;
  options.progress_data = job;
  g_autoptr(GwProgram) program =
      job->path ? gw_program_new_file(job->path, &job->messages, job->cancellable, error)
                : gw_program_new_source(job->source, job->language, &job->messages,
                                        job->cancellable, error);

  job->report =
      program ? gw_check_run(job->problem, program, &options, job->cancellable, error) : NULL;
  return job->report != NULL;
}

static gboolean
show_progress(gpointer data)
{
  GwProgramBox *self = data;

  g_mutex_lock(&self->job->lock);
  GwCheckProgress progress = self->job->progress;
  g_mutex_unlock(&self->job->lock);

  g_autofree char *text =
      progress.total == 0  ? g_strdup(_("Building…"))
      : progress.shrinking ? g_strdup_printf(_("It fails on %d × %d; looking for less"),
                                             progress.rows, progress.columns)
                           : g_strdup_printf(_("Case %d of %d"), progress.done + 1, progress.total);
  gtk_progress_bar_set_text(self->progress, text);
  gtk_progress_bar_set_fraction(
      self->progress, progress.shrinking ? 1 : (double)progress.done / MAX(progress.total, 1));
  return G_SOURCE_CONTINUE;
}

static void
refresh(GwProgramBox *self)
{
  g_autofree char *name =
      self->path ? g_filename_display_basename(self->path)
                 : g_strdup(self->source ? _("Pasted source") : _("No program chosen"));

  gtk_label_set_label(self->name, name);
  gw_desk_enable(self->desk, "check", !self->job && (self->path || self->source));
  gw_desk_enable(self->desk, "stop-check", self->job != NULL);
  gw_desk_enable(self->desk, "choose-program", !self->job);
  gw_desk_enable(self->desk, "paste-program", !self->job);
  gtk_widget_set_visible(self->check, !self->job);
  gtk_widget_set_visible(self->stop, self->job != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->progress), self->job != NULL);
}

static void
show_report(GwProgramBox *self, const char *title, const GwReport *report, const char *messages)
{
  g_autofree char *line = g_strdup_printf(_("Line %d"), report->fault_line);
  gboolean passed = report->cases > 0 && report->verdict == GW_VERDICT_PASSED;

  g_clear_pointer(&self->unshown, gw_report_free);
  gtk_widget_hide(self->show);
  gtk_label_set_label(self->verdict, title);
  gtk_label_set_label(self->detail, report->detail ? report->detail : "");
  gtk_widget_set_visible(GTK_WIDGET(self->verdict), *title);
  gtk_widget_set_visible(GTK_WIDGET(self->detail), report->detail != NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(self->verdict),
                             (const char *[]){"title-4", passed ? "success" : "error", NULL});
  gw_snippet_show(self->fault, line, report->fault_source);
  gw_snippet_show(self->input, _("Smallest failing input"), report->input);
  gw_snippet_show(self->expected, _("Right output"), report->expected);
  gw_snippet_show(self->actual, _("Your output"), report->actual);
  gw_snippet_show(self->errors, _("Your program’s errors"),
                  report->errors && *report->errors ? report->errors : NULL);
  gw_snippet_show(self->messages, _("Compiler messages"), messages);
}

static void
show_failure(GwProgramBox *self)
{
  g_autoptr(GwReport) report = g_steal_pointer(&self->unshown);

  gtk_widget_hide(self->show);
  gw_open_judge_input(self->desk, self->reported, g_steal_pointer(&report->scene),
                      g_steal_pointer(&report->comparison));
}

static void
finish_job(gpointer owner, gpointer data, const GError *error)
{
  GwProgramBox *self = owner;
  Job *job = g_steal_pointer(&self->job);
  GwReport *report = job->report;

  g_clear_handle_id(&self->timer, g_source_remove);
  refresh(self);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_report(self, _("Stopped"), &(GwReport){0}, NULL);
  else if (error)
    show_report(self, _("Could not run it"), &(GwReport){.detail = error->message}, job->messages);
  else
    show_report(self, gw_verdict_get_title(report->verdict), report, job->messages);
  if (!report || !report->scene)
    return;

  self->unshown = g_steal_pointer(&job->report);
  gtk_widget_show(self->show);
  /* The grid must not change under a dialog or a stroke. */
  if (!gw_is_in_dialog(self->desk) && !gw_document_is_busy(self->desk->document))
    show_failure(self);
}

static void
start_check(GwProgramBox *self)
{
  Job job = {self->desk->problem,
             g_strdup(self->path),
             g_strdup(self->source),
             self->language,
             gw_form_read_number(self->time_limit),
             g_cancellable_new()};

  self->job = g_memdup2(&job, sizeof job);
  g_mutex_init(&self->job->lock);
  self->timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
  show_progress(self);
  show_report(self, "", &(GwReport){0}, NULL);
  refresh(self);
  self->reported = job.problem;
  gw_desk_show_page(self->desk, "check");
  gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self))), GTK_WIDGET(self));
  gw_background_run(self, NULL, run_job, finish_job, self->job, job_free);
}

static void
on_check(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_check(self);
}

static void
on_stop(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_cancellable_cancel(GW_PROGRAM_BOX(self)->job->cancellable);
}

/* Takes both. */
static void
set_program(GwProgramBox *self, char *path, char *source)
{
  g_free(self->path);
  g_free(self->source);
  self->path = path;
  self->source = source;
  refresh(self);
}

static void
on_chosen(gpointer self, const char *path)
{
  if (path)
    set_program(self, g_strdup(path), NULL);
}

static void
on_choose(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_choose_file(GW_PROGRAM_BOX(self)->desk, _("Choose a Program"), NULL, self, on_chosen);
}

typedef struct {
  GwProgramBox *box;
  AdwComboRow *language;
  GtkTextBuffer *text;
} Fields;

static gboolean
accept_source(GwForm *form, GwDesk *desk, gpointer data, GError **error)
{
  Fields *fields = data;
  guint language = adw_combo_row_get_selected(fields->language);

  set_program(fields->box, NULL, gw_form_read_text(fields->text));
  fields->box->language = language > 0 ? language - 1 : gw_language_guess(fields->box->source);
  start_check(fields->box);
  return TRUE;
}

static void
on_paste(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const GwFormFuncs funcs = {accept_source, NULL, g_free};
  GwProgramBox *self = data;
  Fields *fields = g_memdup2(&(Fields){self}, sizeof(Fields));
  GwForm *form = gw_form_new(self->desk, _("Program Source"), _("C_heck"), &funcs, fields);

  fields->language = gw_form_add_choice(
      form, _("Language"), (const char *[]){_("By its content"), "C", "C++", "Python", NULL}, 0);
  fields->text = gw_form_add_text(form, _("Source"), self->source ? self->source : "");
  gw_form_add_hint(
      form,
      _("The program runs on this computer with your rights. Check only code that you trust."));
  gtk_window_set_default_size(GTK_WINDOW(form), 680, 540);
  gw_form_present(form);
}

static void
drop_stale_report(GwProgramBox *self)
{
  if (!self->reported || self->job || self->reported == self->desk->problem)
    return;
  self->reported = NULL;
  show_report(self, "", &(GwReport){0}, NULL);
}

void
gw_program_box_attach(GwProgramBox *self, GwDesk *desk)
{
  static const GActionEntry entries[] = {{"choose-program", on_choose},
                                         {"paste-program", on_paste},
                                         {"check", on_check},
                                         {"stop-check", on_stop}};

  self->desk = desk;
  gtk_spin_button_set_value(self->time_limit, GW_DEFAULT_TIME_LIMIT);
  g_action_map_add_action_entries(G_ACTION_MAP(desk->window), entries, G_N_ELEMENTS(entries), self);
  gw_follow(desk, "view-changed", drop_stale_report, self);
  refresh(self);
}

static void
gw_program_box_dispose(GObject *object)
{
  GwProgramBox *self = GW_PROGRAM_BOX(object);

  if (self->job)
    g_cancellable_cancel(g_steal_pointer(&self->job)->cancellable);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->path, g_free);
  g_clear_pointer(&self->source, g_free);
  g_clear_pointer(&self->unshown, gw_report_free);
  G_OBJECT_CLASS(gw_program_box_parent_class)->dispose(object);
}

static void
gw_program_box_class_init(GwProgramBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_program_box_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "panels/program-box.ui");
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, name);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, verdict);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, detail);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, time_limit);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, progress);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, check);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, stop);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, fault);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, input);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, expected);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, actual);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, errors);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, messages);
  gtk_widget_class_bind_template_child(widget_class, GwProgramBox, show);
  gtk_widget_class_bind_template_callback(widget_class, show_failure);
}

static void
gw_program_box_init(GwProgramBox *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
