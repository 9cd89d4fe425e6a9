#include "ui/window.h"

#include "formats/copy.h"
#include "ui/actions/actions.h"
#include "ui/files/examples.h"
#include "ui/files/opening.h"
#include "ui/files/recent.h"
#include "ui/files/saving.h"
#include "ui/keys.h"
#include "ui/menus.h"
#include "ui/panels/check-panel.h"
#include "ui/panels/results-panel.h"
#include "ui/panels/steps-panel.h"
#include "ui/tools.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/timeline.h"
#include "ui/widgets/toolbar.h"

#define TOAST_SECONDS 3

struct _GwWindow {
  AdwApplicationWindow parent_instance;
  GwDesk *desk;
  AdwToast *toast; /* weak */

  AdwWindowTitle *heading;
  GtkSpinner *spinner;
  GtkWidget *bars, *notice, *judge_button, *import_button, *side_panel;
  GtkLabel *notice_label, *caption;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GMenu *recent_menu, *examples_menu, *copy_menu;
  GwToolbar *toolbar;
  GwPane *first_pane, *second_pane;
  GwTimeline *timeline;
  GwResultsPanel *results;
  GwStepsPanel *steps;
  GwCheckPanel *check;
};

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
refresh(GwWindow *self)
{
  GwDesk *desk = self->desk;
  const GwScene *scene = gw_desk_get_scene(desk);
  gboolean busy = desk->errands > 0 || gw_document_is_transforming(desk->document);
  g_autofree char *name = g_strconcat(gw_document_is_modified(desk->document) ? "• " : "",
                                      gw_document_get_origin(desk->document)->name, NULL);
  g_autofree char *size = g_strdup_printf("%d × %d", scene->grid->rows, scene->grid->columns),
                  *title = g_strdup_printf("%s – Gridwalk", name);

  adw_window_title_set_title(self->heading, name);
  adw_window_title_set_subtitle(self->heading, size);
  if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), title) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_spinner_set_spinning(self->spinner, busy);
  gtk_label_set_label(self->caption, scene->caption ? scene->caption : "");
  gtk_widget_set_visible(GTK_WIDGET(self->caption), scene->caption != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->second_pane), scene->n_panes > 1);
  gtk_widget_set_visible(self->bars, !desk->presenting);
  if (desk->presenting)
    gtk_widget_add_css_class(GTK_WIDGET(self), "presenting");
  else
    gtk_widget_remove_css_class(GTK_WIDGET(self), "presenting");
}

/* A new message takes the place of the last, so that none waits in line to go stale. */
static void
on_toast(GwWindow *self, const char *message)
{
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", valid, "wrap", TRUE, "max-width-chars", 70, NULL);
  AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout",
                                 (guint)(TOAST_SECONDS + g_utf8_strlen(valid, -1) / 20), NULL);

  if (self->toast)
    adw_toast_dismiss(self->toast);
  g_set_weak_pointer(&self->toast, toast);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

static void
on_notice(GwWindow *self, const char *text)
{
  const GwSource *source = gw_get_open_source(self->desk);

  gtk_label_set_label(self->notice_label, text ? text : "");
  gtk_widget_set_visible(self->notice, text != NULL);
  gtk_widget_set_visible(self->import_button, source != NULL);
  gtk_widget_set_visible(self->judge_button, source && source->problems);
}

static void
on_notice_closed(GwWindow *self)
{
  on_notice(self, NULL);
}

static void
on_page_wanted(GwWindow *self, const char *page)
{
  if (!gtk_stack_get_child_by_name(self->pages, page))
    return;
  gtk_stack_set_visible_child_name(self->pages, page);
  g_settings_set_boolean(self->desk->settings, "side-panel", TRUE);
}

static gboolean
on_drop(GwWindow *self, const GValue *value)
{
  gw_open_value(self->desk, value);
  return TRUE;
}

static void
take_drops(GwWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes(target, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING, GDK_TYPE_TEXTURE},
                             3);
  gw_follow(target, "drop", on_drop, self);
  gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}

static void
attach_parts(GwWindow *self, GwDesk *desk)
{
  gw_add_file_actions(desk);
  gw_add_clipboard_actions(desk);
  gw_add_edit_actions(desk);
  gw_add_pane_actions(desk);
  gw_add_view_actions(desk);
  gw_add_replay_actions(desk);
  gw_toolbar_attach(self->toolbar, desk);
  gw_pane_attach(self->first_pane, desk, 0);
  gw_pane_attach(self->second_pane, desk, 1);
  gw_timeline_attach(self->timeline, desk);
  gw_results_panel_attach(self->results, desk);
  gw_steps_panel_attach(self->steps, desk);
  gw_check_panel_attach(self->check, desk);
  gw_recent_bind(desk, self->recent_menu);
  for (const GwExample *example = gw_examples; example->name; example++)
    gw_menu_add(self->examples_menu, _(example->title), "win.example", example->name);
  for (const GwCopyForm *form = gw_copy_forms; form->name; form++)
    gw_menu_add(self->copy_menu, _(form->title), "win.copy-as", form->name);
}

static void
remember_layout(GwWindow *self, GSettings *settings)
{
  const GSettingsBindFlags once = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                                  G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind(settings, "window-width", self, "default-width", once);
  g_settings_bind(settings, "window-height", self, "default-height", once);
  g_settings_bind(settings, "window-maximized", self, "maximized", once);
  g_settings_bind(settings, "page", self->pages, "visible-child-name", once);
  g_settings_bind(settings, "side-panel", self->side_panel, "visible", G_SETTINGS_BIND_GET);
}

GwWindow *
gw_window_new(GtkApplication *application)
{
  GwWindow *self = g_object_new(GW_TYPE_WINDOW, "application", application, NULL);
  g_autoptr(GwOrigin) origin = gw_origin_new(_(gw_examples[0].title));
  GwDesk *desk = self->desk =
      gw_desk_new(GTK_WINDOW(self), gw_example_load(&gw_examples[0]), origin);

  attach_parts(self, desk);
  remember_layout(self, desk->settings);
  take_drops(self);
  gw_keys_install(GTK_WINDOW(self));
  gw_follow(desk->document, "status-changed", refresh, self);
  gw_follow(desk, "view-changed", refresh, self);
  gw_follow(desk, "toast", on_toast, self);
  gw_follow(desk, "notice", on_notice, self);
  gw_follow(desk, "page-wanted", on_page_wanted, self);
  refresh(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->first_pane));
  return self;
}

GwDesk *
gw_window_get_desk(GwWindow *self)
{
  return self->desk;
}

static void
close_now(GwDesk *desk, gpointer data)
{
  gtk_window_destroy(desk->window);
}

static gboolean
gw_window_close_request(GtkWindow *window)
{
  GwDesk *desk = GW_WINDOW(window)->desk;

  gw_tool_release(desk);
  if (gw_is_safe_to_leave(desk))
    return GTK_WINDOW_CLASS(gw_window_parent_class)->close_request(window);
  gw_when_safe(desk, close_now, NULL, NULL);
  return TRUE;
}

/* The parts borrow the desk, so they go first. */
static void
gw_window_dispose(GObject *object)
{
  GwWindow *self = GW_WINDOW(object);

  g_clear_weak_pointer(&self->toast);
  G_OBJECT_CLASS(gw_window_parent_class)->dispose(object);
  g_clear_object(&self->desk);
}

static void
gw_window_class_init(GwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  const GType parts[] = {GW_TYPE_TOOLBAR,       GW_TYPE_PANE,        GW_TYPE_TIMELINE,
                         GW_TYPE_RESULTS_PANEL, GW_TYPE_STEPS_PANEL, GW_TYPE_CHECK_PANEL};

  G_OBJECT_CLASS(klass)->dispose = gw_window_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = gw_window_close_request;
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "window.ui");
  gtk_widget_class_bind_template_child(widget_class, GwWindow, heading);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, spinner);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, bars);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, notice);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, judge_button);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, import_button);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, side_panel);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, notice_label);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, caption);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, recent_menu);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, examples_menu);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, copy_menu);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, toolbar);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, first_pane);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, second_pane);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, timeline);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, results);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, steps);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, check);
  gtk_widget_class_bind_template_callback(widget_class, on_notice_closed);
}

static void
gw_window_init(GwWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
