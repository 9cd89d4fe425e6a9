#include "ui/dialogs/chooser.h"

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
