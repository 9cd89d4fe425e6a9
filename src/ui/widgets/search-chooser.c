#include "ui/widgets/search-chooser.h"

struct _GwSearchChooser {
  GtkPopover parent_instance;
  GwView *view;
  int pane;
  GPtrArray *ticks; /* in the order of gw_algorithms */

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(GwSearchChooser, gw_search_chooser, GTK_TYPE_POPOVER)

static void
add_row(GwSearchChooser *self, const GwAlgorithm *algorithm)
{
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *tick = gtk_image_new_from_icon_name("object-select-symbolic");

  g_object_set(row, "title", _(algorithm->title), "subtitle", _(algorithm->explanation),
               "activatable", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(algorithm->title), -1);
  adw_action_row_add_prefix(row, tick);
  g_ptr_array_add(self->ticks, tick);
  gtk_list_box_append(self->list, GTK_WIDGET(row));
}

/* The rows are made when first wanted, which keeps them out of the program's start. */
static void
on_show(GwSearchChooser *self)
{
  const GwAlgorithm *current = gw_solver_get_algorithm(gw_view_get_solver(self->view), self->pane);

  for (guint i = 0; gw_algorithms[i]; i++) {
    if (i == self->ticks->len)
      add_row(self, gw_algorithms[i]);
    gtk_widget_set_opacity(self->ticks->pdata[i], gw_algorithms[i] == current);
    if (gw_algorithms[i] != current)
      continue;
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, i);
    gtk_list_box_select_row(self->list, row);
    gtk_widget_grab_focus(GTK_WIDGET(row));
  }
}

static void
on_row_activated(GwSearchChooser *self, GtkListBoxRow *row)
{
  g_autofree char *action = g_strdup_printf("win.algorithm-%d", self->pane + 1);

  gtk_popover_popdown(GTK_POPOVER(self));
  gtk_widget_activate_action(GTK_WIDGET(self), action, "s",
                             gw_algorithms[gtk_list_box_row_get_index(row)]->name);
}

void
gw_search_chooser_attach(GwSearchChooser *self, GwView *view, int pane)
{
  self->view = view;
  self->pane = pane;
}

static void
gw_search_chooser_finalize(GObject *object)
{
  g_ptr_array_unref(GW_SEARCH_CHOOSER(object)->ticks);
  G_OBJECT_CLASS(gw_search_chooser_parent_class)->finalize(object);
}

static void
gw_search_chooser_class_init(GwSearchChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_search_chooser_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              GW_RESOURCES "widgets/search-chooser.ui");
  gtk_widget_class_bind_template_child(widget_class, GwSearchChooser, list);
  gtk_widget_class_bind_template_callback(widget_class, on_show);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
gw_search_chooser_init(GwSearchChooser *self)
{
  self->ticks = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
