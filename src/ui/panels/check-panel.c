#include "ui/panels/check-panel.h"

#include "ui/common/labels.h"
#include "ui/common/menus.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/program-box.h"
#include "ui/panels/snippet.h"

struct _GwCheckPanel {
  AdwBin parent_instance;
  GwView *view;
  GwCheckSession *session;

  GtkDropDown *problems;
  GtkStack *ways;
  GtkWidget *answer;
  GtkLabel *description, *obstacle, *verdict;
  GwSnippet *input, *expected;
  GwProgramBox *program;
};

G_DEFINE_FINAL_TYPE(GwCheckPanel, gw_check_panel, ADW_TYPE_BIN)

static void
show_expected(GwCheckPanel *self)
{
  GwExpectedOutput *expected = gw_check_session_get_expected(self->session);
  const GwComparison *comparison = gw_expected_output_get_comparison(expected);

  gw_label_show(self->obstacle, gw_expected_output_is_working(expected)
                                    ? _("Working out the answer…")
                                    : gw_expected_output_get_obstacle(expected));
  gw_snippet_show(self->input, _("Input"), gw_expected_output_get_input(expected));
  gw_snippet_show(self->expected, _("Expected output"), gw_expected_output_get_text(expected));
  gw_label_show(self->verdict, comparison ? comparison->sentence : NULL);
  if (!comparison)
    return;
  gtk_widget_set_css_classes(GTK_WIDGET(self->verdict),
                             (const char *[]){comparison->right ? "success" : "error", NULL});
  gtk_stack_set_visible_child_name(self->ways, "grid");
}

static void
show_problem(GwCheckPanel *self)
{
  const GwProblem *problem = gw_check_session_get_problem(self->session);

  gtk_drop_down_set_selected(self->problems, gw_index_of_problem(problem));
  gw_name_menu_button(GTK_WIDGET(self->problems), problem->title);
  gtk_label_set_label(self->description, problem->description);
}

static void
on_selected(GwCheckPanel *self)
{
  gw_check_session_set_problem(self->session,
                               gw_problems_list()[gtk_drop_down_get_selected(self->problems)]);
}

static void
hide_answer(GwCheckPanel *self)
{
  gtk_widget_set_visible(self->answer, !gw_view_hides_answer(self->view));
}

static void
on_running(GwCheckPanel *self)
{
  gboolean running;

  g_object_get(self->session, "running", &running, NULL);
  if (!running)
    return;
  gw_view_show_page(self->view, "check");
  gtk_stack_set_visible_child_name(self->ways, "program");
}

static void
on_map(GwCheckPanel *self)
{
  g_object_set(gw_check_session_get_expected(self->session), "wanted",
               gtk_widget_get_mapped(GTK_WIDGET(self)), NULL);
}

void
gw_check_panel_attach(GwCheckPanel *self, GwView *view, GwCheckSession *session)
{
  g_auto(GStrv) titles = gw_list_problems();
  g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)titles);

  self->view = view;
  self->session = session;
  gtk_drop_down_set_model(self->problems, G_LIST_MODEL(model));
  gw_program_box_attach(self->program, session);
  show_problem(self);
  gw_follow(self->problems, "notify::selected", on_selected, self);
  gw_follow(session, "notify::problem", show_problem, self);
  gw_follow(session, "notify::running", on_running, self);
  gw_follow(gw_check_session_get_expected(session), "changed", show_expected, self);
  gw_follow(view, "changed", hide_answer, self);
  g_object_connect(self, "signal::map", on_map, NULL, "signal::unmap", on_map, NULL, NULL);
}

static void
gw_check_panel_class_init(GwCheckPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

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
