#include "ui/dialogs/chooser.h"

#include "ui/dialogs/question.h"

#include <string.h>

#define CHOOSER_KEY "gw-chooser"

typedef struct {
  GtkNativeDialog *dialog;
  gpointer owner;
  GwChosenFunc chosen;
} Chooser;

static void
chooser_free(gpointer data)
{
  Chooser *chooser = data;

  gtk_native_dialog_destroy(chooser->dialog);
  g_object_unref(chooser->dialog);
  g_free(chooser);
}

static void
on_response(Chooser *chooser, int response)
{
  g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                              ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser->dialog))
                              : NULL;

  g_object_steal_data(chooser->owner, CHOOSER_KEY);
  chooser->chosen(chooser->owner, file ? g_file_peek_path(file) : NULL);
  chooser_free(chooser);
}

void
gw_choose_file(GwDesk *desk, const char *title, const char *name, gpointer owner,
               GwChosenFunc chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_IS_WINDOW(owner) ? owner : desk->window,
      name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  Chooser *chooser =
      g_memdup2(&(Chooser){GTK_NATIVE_DIALOG(dialog), owner, chosen}, sizeof(Chooser));
  const char *path = gw_document_get_origin(desk->document)->path;

  if (path) {
    g_autoptr(GFile) file = g_file_new_for_path(path), folder = g_file_get_parent(file);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  }
  if (name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  g_object_set_data_full(owner, CHOOSER_KEY, chooser, chooser_free);
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), chooser);
  gtk_native_dialog_set_modal(chooser->dialog, TRUE);
  gtk_native_dialog_show(chooser->dialog);
}

char *
gw_suggest_name(GwDesk *desk, const char *extension)
{
  const GwOrigin *origin = gw_document_get_origin(desk->document);
  g_autofree char *stem = g_strdelimit(g_strdup(origin->name), "/", '-');
  char *dot = origin->path ? strrchr(stem, '.') : NULL;

  if (dot && dot > stem)
    *dot = '\0';
  return g_strconcat(stem, extension, NULL);
}

typedef struct {
  GwChosenFunc chosen;
  char path[];
} Replacement;

static void
on_replace_reply(GwDesk *desk, const char *reply, gpointer data)
{
  Replacement *replacement = data;
  replacement->chosen(desk, g_str_equal(reply, "replace") ? replacement->path : NULL);
}

void
gw_choose_with_extension(GwDesk *desk, const char *path, const char *extension, GwChosenFunc chosen)
{
  gsize size = strlen(path) + strlen(extension) + 1;
  g_autofree Replacement *replacement = g_malloc(sizeof *replacement + size);

  replacement->chosen = chosen;
  g_snprintf(replacement->path, size, "%s%s", path, extension);
  if (!g_file_test(replacement->path, G_FILE_TEST_EXISTS)) {
    chosen(desk, replacement->path);
    return;
  }

  g_autofree char *name = g_filename_display_basename(replacement->path);
  g_autofree char *body = g_strdup_printf(_("“%s” already exists."), name);
  gw_ask(desk, _("Replace the File?"), body,
         (GwReply[]){{"replace", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}},
         on_replace_reply, g_steal_pointer(&replacement), g_free);
}

gboolean
gw_is_in_dialog(GwDesk *desk)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (GList *link = windows; link; link = link->next)
    if (gtk_window_get_transient_for(link->data) == desk->window &&
        gtk_widget_get_visible(link->data))
      return TRUE;
  return g_object_get_data(G_OBJECT(desk), CHOOSER_KEY) != NULL;
}
