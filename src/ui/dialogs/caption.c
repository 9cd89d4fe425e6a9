/* Editing the caption. */
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form.h"

static gboolean
accept_caption(GwForm *form, GwDesk *desk, gpointer entry, GError **error)
{
  GwScene *scene = gw_document_begin_edit(desk->document);
  if (!scene)
    return FALSE;

  g_free(scene->caption);
  scene->caption = g_strstrip(g_strdup(gtk_editable_get_text(*(GtkEditable **)entry)));
  if (!*scene->caption)
    g_clear_pointer(&scene->caption, g_free);
  gw_document_commit(desk->document);
  return TRUE;
}

void
gw_show_caption_dialog(GwDesk *desk)
{
  static const GwFormFuncs funcs = {accept_caption, NULL, g_free};
  GtkEditable **entry = g_new(GtkEditable *, 1);
  GwForm *form = gw_form_new(desk, _("Caption"), _("_Apply"), &funcs, entry);
  const char *caption = gw_desk_get_scene(desk)->caption;

  *entry = gw_form_add_entry(form, _("Caption"), caption ? caption : "");
  gtk_editable_set_width_chars(*entry, 50);
  gw_form_add_hint(
      form, _("It is shown above the panes and in exported pictures, and is saved with the maze."));
  gw_form_present(form);
}
