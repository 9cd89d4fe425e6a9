/* The window of one document. It only wires its parts to the desk. */
#pragma once

#include "ui/desk.h"

#define GW_TYPE_WINDOW (gw_window_get_type())
G_DECLARE_FINAL_TYPE(GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

/* It shows the first example. */
GwWindow *gw_window_new(GtkApplication *application);

GwDesk *gw_window_get_desk(GwWindow *self);
