#include "ui/desk.h"

#include "config.h"
#include "grid/install.h"

G_DEFINE_FINAL_TYPE(GwDesk, gw_desk, G_TYPE_OBJECT)

enum {
  VIEW_CHANGED,
  POINTER_CHANGED,
  TOAST,
  NOTICE,
  PAGE_WANTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The schema is looked for beside the program first, so that any prefix works. */
static GSettings *
open_settings(void)
{
  g_autofree char *folder = gw_install_find("glib-2.0/schemas");
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, GW_APP_ID, FALSE) : NULL;

  return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(GW_APP_ID);
}

static void
on_replaced(GwDesk *self)
{
  const GwGrid *grid = gw_desk_get_scene(self)->grid;

  gw_desk_point_at(self, NULL);
  gw_desk_set_notice(self, NULL);
  gw_camera_set_grid_size(self->camera, grid->rows, grid->columns);
}

static void
on_changed(GwDesk *self)
{
  self->focused_pane = MIN(self->focused_pane, gw_desk_get_scene(self)->n_panes - 1);
  if (self->mistakes)
    gw_desk_show_mistakes(self, NULL);
}

static void
on_edit_failed(GwDesk *self, const char *message)
{
  gw_desk_toast(self, "%s", message);
}

static void
on_recovery_failed(GwDesk *self, const char *message)
{
  gw_desk_toast(self, _("Changes are not being kept against a crash: %s"), message);
}

GwDesk *
gw_desk_new(GtkWindow *window, GwScene *scene, GwOrigin *origin)
{
  GwDesk *self = g_object_new(GW_TYPE_DESK, NULL);

  self->window = window;
  self->settings = open_settings();
  self->camera = gw_camera_new();
  self->document = gw_document_new(scene, origin);
  gw_follow(self->document, "replaced", on_replaced, self);
  gw_follow(self->document, "changed", on_changed, self);
  gw_follow(self->document, "failed", on_edit_failed, self);
  self->recovery = gw_recovery_new(self->document);
  gw_follow(self->recovery, "failed", on_recovery_failed, self);
  self->solver = gw_solver_new(self->document);
  self->playback = gw_solver_get_playback(self->solver);
  gw_follow(self->settings, "changed::count-from-zero", gw_desk_view_changed, self);
  gw_follow(adw_style_manager_get_default(), "notify", gw_desk_view_changed, self);
  on_replaced(self);
  return self;
}

const GwScene *
gw_desk_get_scene(GwDesk *self)
{
  return gw_document_get_scene(self->document);
}

int
gw_desk_get_first_index(GwDesk *self)
{
  return !g_settings_get_boolean(self->settings, "count-from-zero");
}

gboolean
gw_desk_hides_answer(GwDesk *self)
{
  return gw_solver_is_hiding(self->solver) &&
         gw_playback_get_position(self->playback).step != GW_STEP_END;
}

const GwPalette *
gw_desk_get_palette(GwDesk *self)
{
  AdwStyleManager *style = adw_style_manager_get_default();
  return gw_palette_get(adw_style_manager_get_dark(style),
                        adw_style_manager_get_high_contrast(style));
}

void
gw_desk_view_changed(GwDesk *self)
{
  g_signal_emit(self, signals[VIEW_CHANGED], 0);
}

void
gw_desk_point_at(GwDesk *self, const GwCell *cell)
{
  if (cell ? self->pointing && gw_cell_equal(*cell, self->pointed) : !self->pointing)
    return;
  self->pointing = cell != NULL;
  if (cell)
    self->pointed = *cell;
  g_signal_emit(self, signals[POINTER_CHANGED], 0);
}

void
gw_desk_count_errand(GwDesk *self, int change)
{
  self->errands += change;
  gw_desk_view_changed(self);
}

static void
clear_wrong_cell(gpointer data)
{
  GwWrongCell *wrong = data;

  g_free(wrong->expected);
  g_free(wrong->actual);
}

static void
mistakes_free(GwMistakes *mistakes)
{
  g_array_unref(mistakes->cells);
  g_array_unref(mistakes->path);
  g_free(mistakes);
}

static GwMistakes *
mistakes_new(const GwComparison *comparison)
{
  GwMistakes mistakes = {g_array_new(FALSE, FALSE, sizeof(GwWrongCell)),
                         g_array_copy(comparison->path),
                         comparison->breaks,
                         {comparison->illegal_row + 0.5, comparison->illegal_column + 0.5}};

  g_array_set_clear_func(mistakes.cells, clear_wrong_cell);
  for (guint i = 0; i < comparison->cells->len; i++) {
    const GwDifference *difference = &g_array_index(comparison->cells, GwDifference, i);
    GwWrongCell wrong = {difference->cell, g_strdup(difference->expected),
                         g_strdup(difference->actual)};
    g_array_append_val(mistakes.cells, wrong);
  }
  return g_memdup2(&mistakes, sizeof mistakes);
}

void
gw_desk_show_mistakes(GwDesk *self, const GwComparison *comparison)
{
  g_clear_pointer(&self->mistakes, mistakes_free);
  if (comparison)
    self->mistakes = mistakes_new(comparison);
  gw_desk_view_changed(self);
}

void
gw_desk_toast(GwDesk *self, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_signal_emit(self, signals[TOAST], 0, message);
}

void
gw_desk_set_notice(GwDesk *self, const char *text)
{
  g_signal_emit(self, signals[NOTICE], 0, text);
}

void
gw_desk_show_page(GwDesk *self, const char *page)
{
  g_signal_emit(self, signals[PAGE_WANTED], 0, page);
}

void
gw_desk_add_actions(GwDesk *self, const GActionEntry *entries, int count)
{
  g_action_map_add_action_entries(G_ACTION_MAP(self->window), entries, count, self);
}

static GSimpleAction *
find_action(GwDesk *self, const char *name)
{
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->window), name));
}

void
gw_desk_enable(GwDesk *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled(find_action(self, action), enabled);
}

void
gw_desk_set_state(GwDesk *self, const char *action, GVariant *state)
{
  g_simple_action_set_state(find_action(self, action), state);
}

void
gw_desk_follow(GwDesk *self, GCallback handler, gpointer follower)
{
  gw_follow(self->solver, "changed", handler, follower);
  gw_follow(self, "view-changed", handler, follower);
}

static void
gw_desk_finalize(GObject *object)
{
  GwDesk *self = GW_DESK(object);

  g_clear_pointer(&self->mistakes, mistakes_free);
  g_cancellable_cancel(self->exporting);
  g_object_unref(self->exporting);
  g_object_unref(self->solver);
  g_object_unref(self->recovery);
  g_object_unref(self->document);
  g_object_unref(self->camera);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(gw_desk_parent_class)->finalize(object);
}

static void
gw_desk_class_init(GwDeskClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_desk_finalize;
  signals[VIEW_CHANGED] = gw_signal_new(klass, "view-changed");
  signals[POINTER_CHANGED] = gw_signal_new(klass, "pointer-changed");
  signals[TOAST] = gw_signal_new_with(klass, "toast", G_TYPE_STRING);
  signals[NOTICE] = gw_signal_new_with(klass, "notice", G_TYPE_STRING);
  signals[PAGE_WANTED] = gw_signal_new_with(klass, "page-wanted", G_TYPE_STRING);
}

static void
gw_desk_init(GwDesk *self)
{
  self->brush_size = 1;
  self->cost = 5;
  self->exporting = g_cancellable_new();
  self->problem = gw_problem_find("shortest", NULL);
}
