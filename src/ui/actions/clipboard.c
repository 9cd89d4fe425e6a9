/* Copy, Copy As, Copy Path and Paste. */
#include "document/background.h"
#include "formats/copy.h"
#include "ui/actions/actions.h"
#include "ui/files/opening.h"

/* The clipboard copies its text on the main thread, and no editor would take more. */
#define MOST_COPIED_CELLS (4096 * 4096)

typedef struct {
  const GwCopyForm *form; /* of the scene; or NULL for the result's path */
  GwScene *scene;
  GwResult *result;
  int first;
  char *text, *loss;
} Copy;

static void
copy_free(gpointer data)
{
  Copy *copy = data;

  g_clear_pointer(&copy->scene, gw_scene_free);
  g_clear_pointer(&copy->result, gw_result_unref);
  g_free(copy->text);
  g_free(copy->loss);
  g_free(copy);
}

static char *
write_path(GwPath path, int first)
{
  GString *text = g_string_new(NULL);

  for (gsize i = 0; i < path.length; i++)
    g_string_append_printf(text, "%d,%d\n", path.cells[i].row + first,
                           path.cells[i].column + first);
  return g_string_free(text, FALSE);
}

static gboolean
run_copy(gpointer data, GError **error)
{
  Copy *copy = data;

  if ((copy->form ? gw_grid_area(copy->scene->grid) : gw_result_get_path(copy->result).length) >
      MOST_COPIED_CELLS) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("That is too much for the clipboard: save it as a file"));
    return FALSE;
  }
  copy->text = copy->form ? gw_copy_form_write(copy->form, copy->scene, error)
                          : write_path(gw_result_get_path(copy->result), copy->first);
  copy->loss =
      copy->form && copy->text ? gw_copy_form_describe_loss(copy->form, copy->scene) : NULL;
  return copy->text != NULL;
}

static GdkClipboard *
get_clipboard(GwDesk *desk)
{
  return gtk_widget_get_clipboard(GTK_WIDGET(desk->window));
}

static void
finish_copy(gpointer desk, gpointer data, const GError *error)
{
  Copy *copy = data;

  if (error) {
    gw_desk_toast(desk, "%s", error->message);
    return;
  }
  gdk_clipboard_set_text(get_clipboard(desk), copy->text);
  if (copy->loss)
    gw_desk_toast(desk, _("Copied. %s"), copy->loss);
  else
    gw_desk_toast(desk, "%s", _("Copied"));
}

static void
start_copy(GwDesk *desk, Copy copy)
{
  gw_background_run(desk, NULL, run_copy, finish_copy, g_memdup2(&copy, sizeof copy), copy_free);
}

static void
on_copy(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  const GwCopyForm *form =
      parameter ? gw_copy_form_find(g_variant_get_string(parameter, NULL)) : &gw_copy_forms[0];
  if (form)
    start_copy(desk, (Copy){form, gw_scene_copy(gw_desk_get_scene(desk))});
}

/* The focused pane's path, or else the other's. */
static GwResult *
find_path(GwDesk *desk)
{
  for (int i = 0; i < GW_MAX_PANES; i++) {
    GwResult *result = gw_solver_get_answer(desk->solver, desk->focused_pane ^ i)->result;
    if (result && gw_result_get_path(result).length > 0)
      return result;
  }
  return NULL;
}

static void
on_copy_path(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  if (find_path(desk))
    start_copy(desk, (Copy){.result = gw_result_ref(find_path(desk)),
                            .first = gw_desk_get_first_index(desk)});
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr(GwDesk) desk = g_weak_ref_get(reference);
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  g_weak_ref_clear(reference);
  if (desk && value)
    gw_open_value(desk, value);
  else if (desk)
    gw_desk_toast(desk, _("The clipboard holds no text, picture or file"));
}

/* A spreadsheet offers a picture of its cells too, so text comes before pictures. */
static void
on_paste(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  GdkContentFormats *offered = gdk_clipboard_get_formats(get_clipboard(desk));
  gboolean only_picture = gdk_content_formats_contain_gtype(offered, GDK_TYPE_TEXTURE) &&
                          !gdk_content_formats_contain_gtype(offered, G_TYPE_STRING);
  GType type = gdk_content_formats_contain_gtype(offered, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
               : only_picture                                                 ? GDK_TYPE_TEXTURE
                                                                              : G_TYPE_STRING;
  GWeakRef *reference = g_new(GWeakRef, 1);

  g_weak_ref_init(reference, desk);
  gdk_clipboard_read_value_async(get_clipboard(desk), type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                 reference);
}

static void
refresh(GwDesk *desk)
{
  gw_desk_enable(desk, "copy-path", find_path(desk) && !gw_desk_hides_answer(desk));
}

void
gw_add_clipboard_actions(GwDesk *desk)
{
  static const GActionEntry entries[] = {{"copy", on_copy},
                                         {"copy-as", on_copy, "s"},
                                         {"copy-path", on_copy_path},
                                         {"paste", on_paste}};

  gw_desk_add_actions(desk, entries, G_N_ELEMENTS(entries));
  gw_follow(desk->solver, "changed", refresh, desk);
}
