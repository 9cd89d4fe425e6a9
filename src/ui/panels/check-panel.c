#include "ui/panels/check-panel.h"

#include "document/background.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form.h"
#include "ui/menus.h"
#include "ui/panels/program-box.h"
#include "ui/panels/snippet.h"

#include <string.h>

/* The answer is made as text, so it is not made for grids far past every judge's limits. */
#define MOST_CELLS (2048 * 2048)

struct _GwCheckPanel {
  AdwBin parent_instance;
  GwDesk *desk;
  GCancellable *cancellable;
  const GwProblem *problem; /* these two are what is shown */
  guint64 revision;

  GtkDropDown *problems;
  GtkStack *ways;
  GtkWidget *answer;
  GtkLabel *description, *obstacle, *verdict;
  GwSnippet *input, *expected;
  GwProgramBox *program;
};

G_DEFINE_FINAL_TYPE(GwCheckPanel, gw_check_panel, ADW_TYPE_BIN)

typedef struct {
  const GwProblem *problem;
  GwScene *scene;
  GBytes *output; /* to compare, or NULL */
  GCancellable *cancellable;
  char *input, *expected;
  GwComparison *comparison;
} Job;

static void
job_free(gpointer data)
{
  Job *job = data;

  gw_scene_free(job->scene);
  g_clear_pointer(&job->output, g_bytes_unref);
  g_object_unref(job->cancellable);
  g_free(job->input);
  g_free(job->expected);
  g_clear_pointer(&job->comparison, gw_comparison_free);
  g_free(job);
}

static gboolean
run_job(gpointer data, GError **error)
{
  Job *job = data;

  if (gw_grid_area(job->scene->grid) > MOST_CELLS) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("This grid is too large for a judge’s input"));
    return FALSE;
  }
  job->input = gw_problem_write(job->problem, job->scene, error);
  if (job->input && job->output)
    job->comparison = gw_compare(job->problem, job->scene, job->output, job->cancellable, error);
  else if (job->input)
    job->expected = gw_problem_answer(job->problem, job->scene, job->cancellable, error);
  return job->expected || job->comparison;
}

static void
show_label(GtkLabel *label, const char *text)
{
  gtk_label_set_label(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

static void
finish_job(gpointer owner, gpointer data, const GError *error)
{
  GwCheckPanel *self = owner;
  Job *job = data;
  const GwComparison *comparison = job->comparison;

  show_label(self->obstacle, error ? error->message : NULL);
  gw_snippet_show(self->input, _("Input"), error ? NULL : job->input);
  gw_snippet_show(self->expected, _("Expected output"),
                  comparison ? comparison->expected : job->expected);
  gw_desk_enable(self->desk, "compare-output", !error);
  if (!comparison)
    return;
  show_label(self->verdict, comparison->sentence);
  gtk_widget_set_css_classes(GTK_WIDGET(self->verdict),
                             (const char *[]){comparison->right ? "success" : "error", NULL});
  gw_desk_show_mistakes(self->desk, comparison);
}

static void
cancel_job(GwCheckPanel *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
}

/* Takes @output. */
static void
start_job(GwCheckPanel *self, GBytes *output)
{
  cancel_job(self);
  self->cancellable = g_cancellable_new();

  Job job = {self->desk->problem, gw_scene_copy(gw_desk_get_scene(self->desk)), output,
             g_object_ref(self->cancellable)};
  show_label(self->verdict, NULL);
  show_label(self->obstacle, _("Working out the answer…"));
  gw_snippet_show(self->expected, NULL, NULL);
  gw_background_run(self, self->cancellable, run_job, finish_job, g_memdup2(&job, sizeof job),
                    job_free);
}

static void
refresh(GwCheckPanel *self)
{
  GwDesk *desk = self->desk;
  guint64 revision = gw_document_get_revision(desk->document);

  gw_desk_set_state(desk, "problem", g_variant_new_string(desk->problem->name));
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      (desk->problem == self->problem && revision == self->revision))
    return;
  self->problem = desk->problem;
  self->revision = revision;
  gtk_drop_down_set_selected(self->problems, gw_index_of_problem(desk->problem));
  gw_name_menu_button(GTK_WIDGET(self->problems), _(desk->problem->title));
  gtk_label_set_label(self->description, _(desk->problem->output));
  start_job(self, NULL);
}

static void
hide_answer(GwCheckPanel *self)
{
  gtk_widget_set_visible(self->answer, !gw_desk_hides_answer(self->desk));
}

/* Counting paths may never end, so it does not go on out of sight. */
static void
on_unmap(GwCheckPanel *self)
{
  cancel_job(self);
  self->problem = NULL;
}

static void
choose_problem(GwCheckPanel *self, const GwProblem *problem)
{
  if (!problem || problem == self->desk->problem)
    return;
  self->desk->problem = problem;
  gw_desk_show_mistakes(self->desk, NULL);
}

static void
on_selected(GwCheckPanel *self)
{
  choose_problem(self, gw_problems[gtk_drop_down_get_selected(self->problems)]);
}

static void
change_problem(GSimpleAction *action, GVariant *state, gpointer self)
{
  choose_problem(self, gw_problem_find(g_variant_get_string(state, NULL), NULL));
}

typedef struct {
  GwCheckPanel *panel;
  GtkTextBuffer *text;
} Fields;

static gboolean
accept_output(GwForm *form, GwDesk *desk, gpointer data, GError **error)
{
  Fields *fields = data;
  char *text = gw_form_read_text(fields->text);

  start_job(fields->panel, g_bytes_new_take(text, strlen(text)));
  return TRUE;
}

static void
on_compare_output(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const GwFormFuncs funcs = {accept_output, NULL, g_free};
  GwCheckPanel *self = data;
  Fields *fields = g_memdup2(&(Fields){self}, sizeof(Fields));
  GwForm *form = gw_form_new(self->desk, _("Compare Output"), _("C_ompare"), &funcs, fields);

  gw_desk_show_page(self->desk, "check");
  gtk_stack_set_visible_child_name(self->ways, "grid");
  gw_form_add_hint(form, _("Paste what your program printed for this input."));
  fields->text = gw_form_add_text(form, _("Your output"), "");
  gtk_window_set_default_size(GTK_WINDOW(form), 540, 400);
  gw_form_present(form);
}

void
gw_check_panel_attach(GwCheckPanel *self, GwDesk *desk)
{
  static const GActionEntry entries[] = {{"problem", NULL, "s", "''", change_problem},
                                         {"compare-output", on_compare_output}};
  g_auto(GStrv) titles = gw_list_problems();
  g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)titles);

  self->desk = desk;
  gw_name_menu_button(GTK_WIDGET(self->problems), _("Problem"));
  g_action_map_add_action_entries(G_ACTION_MAP(desk->window), entries, G_N_ELEMENTS(entries), self);
  gtk_drop_down_set_model(self->problems, G_LIST_MODEL(model));
  gw_program_box_attach(self->program, desk);
  gw_follow(self->problems, "notify::selected", on_selected, self);
  gw_follow(desk, "view-changed", refresh, self);
  gw_follow(desk->solver, "changed", hide_answer, self);
  gw_follow(desk->document, "status-changed", refresh, self);
  g_object_connect(self, "signal::map", refresh, NULL, "signal::unmap", on_unmap, NULL, NULL);
  refresh(self);
}

static void
gw_check_panel_dispose(GObject *object)
{
  cancel_job(GW_CHECK_PANEL(object));
  G_OBJECT_CLASS(gw_check_panel_parent_class)->dispose(object);
}

static void
gw_check_panel_class_init(GwCheckPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_check_panel_dispose;
  g_type_ensure(GW_TYPE_SNIPPET);
  g_type_ensure(GW_TYPE_PROGRAM_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "panels/check-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, problems);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, ways);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, answer);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, description);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, obstacle);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, verdict);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, input);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, expected);
  gtk_widget_class_bind_template_child(widget_class, GwCheckPanel, program);
}

static void
gw_check_panel_init(GwCheckPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
