#include "ui/widgets/toolbar.h"

#include "generate/generate.h"
#include "ui/menus.h"
#include "ui/tools.h"

struct _GwToolbar {
  AdwBin parent_instance;
  GwDesk *desk;

  GtkBox *tools;
  GtkSpinButton *size, *cost;
  GtkWidget *size_box, *cost_box;
  GtkMenuButton *moves;
  GMenu *presets, *mazes, *maps;
};

G_DEFINE_FINAL_TYPE(GwToolbar, gw_toolbar, ADW_TYPE_BIN)

static void
refresh(GwToolbar *self)
{
  GwDesk *desk = self->desk;
  const GwMovePreset *preset = gw_move_set_find_preset(&gw_desk_get_scene(desk)->moves);
  g_autofree char *moves = g_strdup_printf(_("Moves: %s"), preset ? _(preset->title) : _("Custom"));

  if (g_strcmp0(gtk_menu_button_get_label(self->moves), moves) != 0)
    gtk_menu_button_set_label(self->moves, moves);
  gtk_widget_set_visible(self->size_box, desk->tool <= GW_TOOL_BOX || desk->tool == GW_TOOL_COST);
  gtk_widget_set_visible(self->cost_box, desk->tool == GW_TOOL_COST);
  gtk_spin_button_set_value(self->size, desk->brush_size);
  gtk_spin_button_set_value(self->cost, desk->cost);
}

static void
on_value_changed(GwToolbar *self, GtkSpinButton *spin)
{
  gtk_widget_activate_action(GTK_WIDGET(self), spin == self->size ? "win.brush-size" : "win.cost",
                             "i", gtk_spin_button_get_value_as_int(spin));
  /* After a click on + or −, the keys belong to the tools and the replay again. */
  if (gtk_widget_get_state_flags(GTK_WIDGET(spin)) & GTK_STATE_FLAG_PRELIGHT)
    gtk_window_set_focus(self->desk->window, NULL);
}

static void
add_tool(GwToolbar *self, GwTool tool)
{
  const GwToolInfo *info = &gw_tools[tool];
  g_autofree char *icon = g_strdup_printf("gw-%s-symbolic", info->name);
  g_autofree char *tooltip =
      g_strdup_printf("%s (%d)\n%s", _(info->title), tool + 1, _(info->hint));
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text",
                                   tooltip, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(info->title), -1);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", info->name);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.tool");
  if (tool == GW_TOOL_START)
    gtk_box_append(self->tools, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  gtk_box_append(self->tools, button);
}

void
gw_toolbar_attach(GwToolbar *self, GwDesk *desk)
{
  self->desk = desk;
  for (GwTool tool = 0; tool < GW_N_TOOLS; tool++)
    add_tool(self, tool);
  for (const GwMovePreset *preset = gw_move_presets; preset->name; preset++)
    gw_menu_add(self->presets, _(preset->title), "win.moves", preset->name);
  for (const GwGenerator *const *generator = gw_generators; *generator; generator++)
    gw_menu_add((*generator)->takes_loops ? self->mazes : self->maps, _((*generator)->title),
                "win.generate", (*generator)->name);
  gw_follow(desk->document, "status-changed", refresh, self);
  gw_follow(desk, "view-changed", refresh, self);
  refresh(self);
}

static void
gw_toolbar_class_init(GwToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "widgets/toolbar.ui");
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, tools);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, size);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, cost);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, size_box);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, cost_box);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, moves);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, presets);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, mazes);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, maps);
  gtk_widget_class_bind_template_callback(widget_class, on_value_changed);
}

static void
gw_toolbar_init(GwToolbar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
