/* The system's dialogs for choosing a local file. */
#pragma once

#include "ui/desk.h"

/* @path is NULL if the user cancelled. */
typedef void (*GwChosenFunc)(gpointer owner, const char *path);

/* With a @name, which is the one suggested, the file is to be written; with NULL, read. The dialog
 * closes with the object @owner. */
void gw_choose_file(GwDesk *desk, const char *title, const char *name, gpointer owner,
                    GwChosenFunc chosen);

/* The document's name with another extension. The caller frees it. */
char *gw_suggest_name(GwDesk *desk, const char *extension);

/* Calls @chosen with the desk and @path + @extension, after asking if that would replace a file. */
void gw_choose_with_extension(GwDesk *desk, const char *path, const char *extension,
                              GwChosenFunc chosen);

/* Whether the user is choosing a file for the document, or has any other dialog open. */
gboolean gw_is_in_dialog(GwDesk *desk);
