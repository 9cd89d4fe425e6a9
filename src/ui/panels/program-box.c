#include "ui/panels/program-box.h"

#include "ui/common/labels.h"
#include "ui/panels/snippet.h"

struct _GwProgramBox {
  AdwBin parent_instance;
  GwCheckSession *session;

  GtkLabel *name, *verdict, *detail;
  GtkSpinButton *time_limit;
  GtkProgressBar *progress;
  GtkWidget *check, *stop, *show;
  GwSnippet *fault, *input, *expected, *actual, *errors, *messages;
};

G_DEFINE_FINAL_TYPE(GwProgramBox, gw_program_box, ADW_TYPE_BIN)

static void
show_program(GwProgramBox *self)
{
  g_autofree char *name = NULL;

  g_object_get(self->session, "program", &name, NULL);
  gtk_label_set_label(self->name, name ? name : _("No program chosen"));
}

static void
show_report(GwProgramBox *self, const char *title, const GwReport *report, const char *messages)
{
  g_autofree char *line = g_strdup_printf(_("Line %d"), report->fault_line);
  gboolean passed = report->cases > 0 && report->verdict == GW_VERDICT_PASSED;

  gw_label_show(self->verdict, title);
  gw_label_show(self->detail, report->detail);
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
show_outcome(GwProgramBox *self)
{
  const GwCheckOutcome *outcome = gw_check_session_get_outcome(self->session);

  if (outcome->report)
    show_report(self, gw_verdict_get_title(outcome->report->verdict), outcome->report,
                outcome->messages);
  else if (g_error_matches(outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_report(self, _("Stopped"), &(GwReport){0}, NULL);
  else if (outcome->error)
    show_report(self, _("Could not run it"), &(GwReport){.detail = outcome->error->message},
                outcome->messages);
  else
    show_report(self, NULL, &(GwReport){0}, NULL);
}

void
gw_program_box_attach(GwProgramBox *self, GwCheckSession *session)
{
  self->session = session;
  g_object_bind_property(session, "time-limit", self->time_limit, "value",
                         G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  gw_bind_inverse(session, "running", self->check, "visible");
  gw_bind(session, "running", self->stop, "visible");
  gw_bind(session, "running", self->progress, "visible");
  gw_bind(session, "progress", self->progress, "fraction");
  gw_bind(session, "progress-text", self->progress, "text");
  gw_bind(self->show, "sensitive", self->show, "visible");
  gw_follow(session, "notify::program", show_program, self);
  gw_follow(session, "outcome-changed", show_outcome, self);
  show_program(self);
}

static void
gw_program_box_class_init(GwProgramBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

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
}

static void
gw_program_box_init(GwProgramBox *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
