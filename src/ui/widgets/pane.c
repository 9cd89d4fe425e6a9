#include "ui/widgets/pane.h"

#include "render/words.h"
#include "ui/menus.h"
#include "ui/widgets/canvas.h"

#define PRESENTING_SCALE 1.5

struct _GwPane {
  AdwBin parent_instance;
  GwDesk *desk;
  int index;

  GtkMenuButton *algorithm_button, *options_button;
  GtkLabel *title, *outcome;
  GtkListBox *algorithms;
  GwCanvas *canvas;
  GtkScrollbar *across, *down;
  GtkDrawingArea *legend;
  GtkProgressBar *progress;
  GtkWidget *stop, *run_again;
};

G_DEFINE_FINAL_TYPE(GwPane, gw_pane, ADW_TYPE_BIN)

static char *
name_action(GwPane *self, const char *stem)
{
  return g_strdup_printf("win.%s-%d", stem, self->index + 1);
}

static char *
describe(GwPane *self)
{
  GwSolver *solver = self->desk->solver;
  GwWorker *worker = gw_solver_get_worker(solver, self->index);
  const GwAnswer *answer = gw_worker_get_answer(worker);

  if (gw_worker_get_failure(worker))
    return g_strdup(gw_worker_get_failure(worker));
  if (answer->overview && answer->overview->live) {
    gboolean replaying = gw_playback_get_position(self->desk->playback).step != GW_STEP_END;
    return replaying ? g_strdup(_("Still searching; stop it to replay it"))
                     : gw_describe_progress(&answer->overview->info);
  }
  if (gw_worker_is_slow(worker) || !answer->moment)
    return g_strdup(answer->overview ? _("Updating…") : _("Searching…"));
  return gw_describe_moment(answer->moment, answer->step, gw_solver_get_rival(solver, self->index));
}

static void
show_progress(GwPane *self, GwWorker *worker)
{
  const GwOverview *overview = gw_worker_get_answer(worker)->overview;
  gboolean slow = gw_worker_is_slow(worker),
           measured = overview && overview->live && overview->info.progress >= 0;

  gtk_widget_set_visible(GTK_WIDGET(self->progress), slow && measured);
  if (measured)
    gtk_progress_bar_set_fraction(self->progress, overview->info.progress);
  gtk_widget_set_visible(self->stop, slow && gw_worker_can_stop(worker));
  gtk_widget_set_visible(self->run_again, gw_worker_can_run_again(worker));
}

static void
refresh(GwPane *self)
{
  GwDesk *desk = self->desk;
  GwWorker *worker = gw_solver_get_worker(desk->solver, self->index);
  const GwAlgorithm *algorithm = gw_solver_get_algorithm(desk->solver, self->index);
  g_autofree char *outcome = describe(self);

  if (!g_str_equal(gtk_label_get_label(self->title), _(algorithm->title))) {
    gtk_label_set_label(self->title, _(algorithm->title));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->algorithm_button), _(algorithm->explanation));
    gw_name_menu_button(GTK_WIDGET(self->algorithm_button), _(algorithm->title));
  }
  /* On a large grid the last words stay for the moment that the next search takes. */
  if (gw_worker_get_answer(worker)->moment || gw_worker_is_slow(worker) ||
      gw_worker_is_idle(worker)) {
    gtk_label_set_label(self->outcome, outcome);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->outcome), outcome);
  }
  show_progress(self, worker);
  gtk_drawing_area_set_content_height(self->legend,
                                      GW_LEGEND_HEIGHT * (desk->presenting ? PRESENTING_SCALE : 1));
  gtk_widget_queue_draw(GTK_WIDGET(self->legend));
}

static void
draw_legend(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwPane *self = data;
  GwPicture picture = gw_canvas_compose(self->desk, self->index);

  gw_picture_paint_legend(&picture, cr, width, (double)height / GW_LEGEND_HEIGHT);
}

/* This runs during layout, when a widget must not be shown or hidden. */
static void
fade_scrollbar(GtkScrollbar *scrollbar, GtkAdjustment *adjustment)
{
  gboolean needed = gtk_adjustment_get_lower(adjustment) < 0;

  gtk_widget_set_opacity(GTK_WIDGET(scrollbar), needed);
  gtk_widget_set_can_target(GTK_WIDGET(scrollbar), needed);
}

static void
attach_scrollbar(GtkScrollbar *scrollbar, GwCamera *camera)
{
  GtkAdjustment *adjustment =
      gw_camera_get_adjustment(camera, gtk_orientable_get_orientation(GTK_ORIENTABLE(scrollbar)));

  gtk_scrollbar_set_adjustment(scrollbar, adjustment);
  gw_follow(adjustment, "changed", fade_scrollbar, scrollbar);
  fade_scrollbar(scrollbar, adjustment);
}

static void
fill_algorithms(GwPane *self)
{
  g_autofree char *action = name_action(self, "algorithm");

  for (const GwAlgorithm *const *algorithm = gw_algorithms; *algorithm; algorithm++) {
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _((*algorithm)->title),
                     "subtitle", _((*algorithm)->explanation), "activatable", TRUE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", (*algorithm)->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
    gtk_list_box_append(self->algorithms, row);
  }
}

static void
on_algorithms_shown(GwPane *self)
{
  int index = 0;

  if (!gtk_list_box_get_row_at_index(self->algorithms, 0))
    fill_algorithms(self);
  while (gw_algorithms[index] != gw_solver_get_algorithm(self->desk->solver, self->index))
    index++;
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->algorithms, index);
  gtk_list_box_select_row(self->algorithms, row);
  gtk_widget_set_focus_child(GTK_WIDGET(self->algorithms), GTK_WIDGET(row));
}

static void
add_option(GwPane *self, GMenu *menu, const char *label, const char *stem, const char *target)
{
  g_autofree char *action = name_action(self, stem);
  g_autofree char *detailed = g_strjoin("::", action, target, NULL);

  g_menu_append(menu, label, detailed);
}

static void
fill_options(GwPane *self)
{
  g_autoptr(GMenu) menu = g_menu_new(), search = g_menu_new(), colours = g_menu_new(),
                   details = g_menu_new();

  add_option(self, search, _("_Whole Grid"), "whole-grid", NULL);
  add_option(self, colours, _("_Distance"), "colour-by", "distance");
  add_option(self, colours, _("Nearest _Start"), "colour-by", "start");
  add_option(self, details, _("_Numbers"), "numbers", NULL);
  add_option(self, details, _("Parent _Arrows"), "arrows", NULL);
  add_option(self, details, _("Show _Enclosed Regions"), "enclosed", NULL);
  g_menu_append_section(menu, NULL, G_MENU_MODEL(search));
  g_menu_append_section(menu, _("Colour By"), G_MENU_MODEL(colours));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(details));
  gtk_menu_button_set_menu_model(self->options_button, G_MENU_MODEL(menu));
}

static void
on_focus(GwPane *self)
{
  if (!self->desk || self->desk->focused_pane == self->index)
    return;
  self->desk->focused_pane = self->index;
  gw_desk_view_changed(self->desk);
}

static void
on_stop(GwPane *self)
{
  gw_worker_stop(gw_solver_get_worker(self->desk->solver, self->index));
}

void
gw_pane_attach(GwPane *self, GwDesk *desk, int index)
{
  self->desk = desk;
  self->index = index;
  gw_canvas_attach(self->canvas, desk, index);
  attach_scrollbar(self->across, desk->camera);
  attach_scrollbar(self->down, desk->camera);
  gtk_drawing_area_set_draw_func(self->legend, draw_legend, self, NULL);
  fill_options(self);
  gw_desk_follow(desk, G_CALLBACK(refresh), self);
  refresh(self);
}

static gboolean
gw_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(GW_PANE(widget)->canvas));
}

static void
gw_pane_class_init(GwPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = gw_pane_grab_focus;
  g_type_ensure(GW_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "widgets/pane.ui");
  gtk_widget_class_bind_template_child(widget_class, GwPane, algorithm_button);
  gtk_widget_class_bind_template_child(widget_class, GwPane, options_button);
  gtk_widget_class_bind_template_child(widget_class, GwPane, title);
  gtk_widget_class_bind_template_child(widget_class, GwPane, outcome);
  gtk_widget_class_bind_template_child(widget_class, GwPane, algorithms);
  gtk_widget_class_bind_template_child(widget_class, GwPane, canvas);
  gtk_widget_class_bind_template_child(widget_class, GwPane, across);
  gtk_widget_class_bind_template_child(widget_class, GwPane, down);
  gtk_widget_class_bind_template_child(widget_class, GwPane, legend);
  gtk_widget_class_bind_template_child(widget_class, GwPane, progress);
  gtk_widget_class_bind_template_child(widget_class, GwPane, stop);
  gtk_widget_class_bind_template_child(widget_class, GwPane, run_again);
  gtk_widget_class_bind_template_callback(widget_class, on_algorithms_shown);
  gtk_widget_class_bind_template_callback(widget_class, on_focus);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void
gw_pane_init(GwPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
