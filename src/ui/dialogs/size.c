/* The dialogs that ask for a size: New, Resize and Generate. */
#include "ui/actions/actions.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form.h"
#include "ui/files/saving.h"

typedef struct {
  GtkSpinButton *rows, *columns, *seed, *loops;
  AdwComboRow *kind;
} Fields;

typedef struct {
  int rows, columns;
} Size;

/* A size past the limit is refused with the reason, and not quietly cut down to it. */
static void
add_size(GwForm *form, GwDesk *desk, Fields *fields)
{
  fields->rows =
      gw_form_add_number(form, _("Rows"), 1, G_MAXINT, gw_desk_get_scene(desk)->grid->rows);
  fields->columns =
      gw_form_add_number(form, _("Columns"), 1, G_MAXINT, gw_desk_get_scene(desk)->grid->columns);
}

static gboolean
read_size(const Fields *fields, Size *size, GError **error)
{
  *size = (Size){gw_form_read_number(fields->rows), gw_form_read_number(fields->columns)};
  return gw_grid_check_size(size->rows, size->columns, error);
}

static void
show(GwDesk *desk, const char *title, const char *accept_label, const GwFormFuncs *funcs)
{
  Fields *fields = g_new0(Fields, 1);
  GwForm *form = gw_form_new(desk, title, accept_label, funcs, fields);

  add_size(form, desk, fields);
  gw_form_present(form);
}

static gboolean
accept_new(GwForm *form, GwDesk *desk, gpointer fields, GError **error)
{
  Size size;
  GwScene *scene =
      read_size(fields, &size, error) ? gw_scene_new_empty(size.rows, size.columns, error) : NULL;
  if (!scene)
    return FALSE;

  g_autoptr(GwOrigin) origin = gw_origin_new(_("New Maze"));
  gw_markers_add(scene->starts, gw_cell(0, 0));
  gw_markers_add(scene->goals, gw_cell(size.rows - 1, size.columns - 1));
  gw_replace_document(desk, scene, origin, NULL, NULL, NULL);
  return TRUE;
}

void
gw_show_new_dialog(GwDesk *desk)
{
  static const GwFormFuncs funcs = {accept_new, NULL, g_free};
  show(desk, _("New Maze"), _("C_reate"), &funcs);
}

static gboolean
resize(GwScene *scene, gconstpointer data, GError **error)
{
  const Size *size = data;
  return gw_draw_resize(scene, size->rows, size->columns, error);
}

static gboolean
accept_resize(GwForm *form, GwDesk *desk, gpointer fields, GError **error)
{
  Size size;

  if (!read_size(fields, &size, error))
    return FALSE;
  gw_document_transform(desk->document, (gsize)size.rows * size.columns, resize,
                        g_memdup2(&size, sizeof size));
  return TRUE;
}

void
gw_show_resize_dialog(GwDesk *desk)
{
  static const GwFormFuncs funcs = {accept_resize, NULL, g_free};
  show(desk, _("Resize"), _("_Resize"), &funcs);
}

static void
on_generate_changed(GwForm *form, GwDesk *desk, gpointer data)
{
  Fields *fields = data;
  gtk_widget_set_sensitive(GTK_WIDGET(fields->loops),
                           gw_generators[adw_combo_row_get_selected(fields->kind)]->takes_loops);
}

static gboolean
accept_generate(GwForm *form, GwDesk *desk, gpointer data, GError **error)
{
  Fields *fields = data;
  Size size;

  if (!read_size(fields, &size, error))
    return FALSE;
  g_settings_set_int(desk->settings, "loops", gw_form_read_number(fields->loops));
  gw_generate_into(desk, gw_generators[adw_combo_row_get_selected(fields->kind)], size.rows,
                   size.columns, gw_form_read_number(fields->seed));
  return TRUE;
}

void
gw_show_generate_dialog(GwDesk *desk)
{
  static const GwFormFuncs funcs = {accept_generate, on_generate_changed, g_free};
  Fields *fields = g_new0(Fields, 1);
  GwForm *form = gw_form_new(desk, _("Generate"), _("_Generate"), &funcs, fields);
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();

  for (const GwGenerator *const *generator = gw_generators; *generator; generator++)
    g_strv_builder_add(titles, _((*generator)->title));
  g_auto(GStrv) options = g_strv_builder_end(titles);
  fields->kind = gw_form_add_choice(form, _("Kind"), (const char *const *)options, 0);
  add_size(form, desk, fields);
  fields->seed = gw_form_add_number(form, _("Seed"), 0, G_MAXUINT32, 1);
  fields->loops = gw_form_add_number(form, _("Loops, in percent of walls"), 0, 100,
                                     g_settings_get_int(desk->settings, "loops"));
  gw_form_add_hint(
      form,
      _("The same seed gives the same grid. A maze without loops has only one path, so every search finds the same one."));
  gw_form_present(form);
}
