#include "ui/panels/steps-panel.h"

#include "search/listing.h"
#include "ui/panels/frontier.h"

#include <math.h>

struct _GwStepsPanel {
  AdwBin parent_instance;
  GwView *view;
  GtkLabel *tries[GW_MAX_MOVES];

  GtkWidget *second_box;
  GtkButton *first_title, *second_title;
  GwTable *first_table, *second_table;
  GtkLabel *event, *listing;
  GtkGrid *tries_grid;
  GtkScrolledWindow *listing_scroller;
};

G_DEFINE_FINAL_TYPE(GwStepsPanel, gw_steps_panel, ADW_TYPE_BIN)

static char *
describe_event(const GwMomentInfo *info, int first)
{
  int row = info->current.row + first, column = info->current.column + first;

  if (info->events & GW_EVENT_RETURN && info->has_current)
    return g_strdup_printf(_("Backs out to row %d, column %d"), row, column);
  if (info->events & GW_EVENT_GOAL && info->has_current)
    return g_strdup_printf(_("Reaches the goal at row %d, column %d"), row, column);
  if (info->has_current)
    return g_strdup_printf(_("Enters row %d, column %d"), row, column);
  return g_strdup(info->step == 0 ? _("Before the first step") : _("Nothing is left to try"));
}

static const char *
find_arrow(int row, int column)
{
  static const char *const arrows[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
  return arrows[(lround(atan2(row, column) / G_PI_4) + 8) % 8];
}

static void
show_tries(GwStepsPanel *self, const GwMomentInfo *info)
{
  static const char *const verdicts[] = {
      [GW_VERDICT_OUTSIDE] = N_("off the grid"),
      [GW_VERDICT_WALL] = N_("wall"),
      [GW_VERDICT_SEEN] = N_("seen"),
      [GW_VERDICT_QUEUED] = N_("queued"),
      [GW_VERDICT_IMPROVED] = N_("cheaper now"),
      [GW_VERDICT_PRUNED] = N_("pruned"),
      [GW_VERDICT_ENTERED] = N_("goes in"),
  };
  int first = gw_view_get_first_index(self->view),
      moves = MAX(gw_view_get_scene(self->view)->moves.count, 4);
  /* The last try of a depth-first search is its next step. */
  gboolean hides_tries = gw_view_hides_answer(self->view) && info->trail.length > 0;

  for (int i = 0; i < GW_MAX_MOVES; i++) {
    const GwTry *attempt = &info->tries[i];
    gboolean tried = i < info->n_tries && !hides_tries;
    gboolean taken = tried && (attempt->verdict == GW_VERDICT_QUEUED ||
                               attempt->verdict == GW_VERDICT_IMPROVED ||
                               attempt->verdict == GW_VERDICT_ENTERED);
    g_autofree char *text =
        tried ? g_strdup_printf("%s (%d, %d)  %s", find_arrow(attempt->row, attempt->column),
                                info->current.row + attempt->row + first,
                                info->current.column + attempt->column + first,
                                _(verdicts[attempt->verdict]))
              : NULL;
    gtk_label_set_label(self->tries[i], text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->tries[i]), i < moves);
    gtk_widget_set_css_classes(GTK_WIDGET(self->tries[i]),
                               (const char *[]){"numeric", taken ? "success" : NULL, NULL});
  }
}

static void
mark_line(PangoAttrList *attributes, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert(attributes, attribute);
}

static void
show_listing(GwStepsPanel *self, const GwAlgorithm *algorithm, GwEvent events)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  int lines = 0, first = -1, last = -1;

  for (const GwListingLine *line = gw_algorithm_get_listing(algorithm); line->text;
       line++, lines++) {
    gsize start = text->len;
    g_string_append_printf(text, "%-48s%s", line->text, line[1].text ? "\n" : "");
    if (!(line->events & events))
      continue;
    mark_line(attributes, pango_attr_background_new(0xffff, 0x9a00, 0x3c00), start, text->len);
    mark_line(attributes, pango_attr_background_alpha_new(0x5000), start, text->len);
    mark_line(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD), start, text->len);
    first = first < 0 ? lines : first;
    last = lines;
  }
  gtk_label_set_label(self->listing, text->str);
  gtk_label_set_attributes(self->listing, attributes);

  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->listing_scroller);
  double pitch = gtk_adjustment_get_upper(scroll) / MAX(lines, 1);
  if (first >= 0)
    gtk_adjustment_clamp_page(scroll, (first - 0.5) * pitch, (last + 1.5) * pitch);
}

static void
show_frontier(GwStepsPanel *self, int pane, GtkButton *button, GwTable *table)
{
  g_autofree char *title = gw_frontier_show(table, self->view, pane);

  gtk_label_set_label(GTK_LABEL(gtk_button_get_child(button)), title);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
refresh(GwStepsPanel *self)
{
  GwView *view = self->view;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const GwAnswer *answer =
      gw_solver_get_answer(gw_view_get_solver(view), gw_view_get_focused_pane(view));
  const GwAlgorithm *algorithm =
      gw_solver_get_algorithm(gw_view_get_solver(view), gw_view_get_focused_pane(view));
  gboolean explained = answer->moment && answer->explained;
  const GwMomentInfo *info = explained ? gw_moment_get_info(answer->moment) : &(GwMomentInfo){0};
  g_autofree char *event = explained ? describe_event(info, gw_view_get_first_index(view))
                                     : g_strdup(_("Waiting for the search to end"));

  show_frontier(self, 0, self->first_title, self->first_table);
  show_frontier(self, 1, self->second_title, self->second_table);
  gtk_widget_set_visible(self->second_box, gw_view_get_scene(view)->n_panes > 1);
  gtk_label_set_label(self->event, event);
  show_tries(self, info);
  show_listing(self, algorithm, info->events);
}

/* Explaining a large search takes time and memory, so it is asked for only while it can be seen. */
static void
on_map(GwStepsPanel *self)
{
  gw_solver_set_explaining(gw_view_get_solver(self->view), gtk_widget_get_mapped(GTK_WIDGET(self)));
}

void
gw_steps_panel_attach(GwStepsPanel *self, GwView *view)
{
  self->view = view;
  for (int i = 0; i < GW_MAX_MOVES; i++) {
    self->tries[i] =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_grid_attach(self->tries_grid, GTK_WIDGET(self->tries[i]), i % 2, i / 2, 1, 1);
  }
  gw_table_attach(self->first_table, view, _("Frontier of the first search"));
  gw_table_attach(self->second_table, view, _("Frontier of the second search"));
  gw_follow(view, "changed", refresh, self);
  g_object_connect(self, "signal::map", on_map, NULL, "signal::unmap", on_map, NULL, NULL);
}

static void
gw_steps_panel_class_init(GwStepsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(GW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "panels/steps-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, second_box);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, first_title);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, second_title);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, first_table);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, second_table);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, event);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, listing);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, tries_grid);
  gtk_widget_class_bind_template_child(widget_class, GwStepsPanel, listing_scroller);
}

static void
gw_steps_panel_init(GwStepsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
