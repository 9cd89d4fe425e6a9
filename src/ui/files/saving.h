/* Save and Save As, and the question that comes before unsaved changes are lost. */
#pragma once

#include "ui/desk.h"

typedef void (*GwThen)(GwDesk *desk, gpointer data);

void gw_save(GwDesk *desk);
void gw_save_as(GwDesk *desk);

/* Whether nothing would be lost or cut short if the document went now. */
gboolean gw_is_safe_to_leave(GwDesk *desk);

/* Calls @then once the changes are saved or given up, and never if the user cancels. Takes @data.
 */
void gw_when_safe(GwDesk *desk, GwThen then, gpointer data, GDestroyNotify free_data);

/* When it is safe, opens @scene, which it takes, and calls @then, unless that is NULL. */
void gw_replace_document(GwDesk *desk, GwScene *scene, GwOrigin *origin, GwThen then, gpointer data,
                         GDestroyNotify free_data);
