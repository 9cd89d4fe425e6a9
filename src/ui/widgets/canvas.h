/* One pane's view of the grid. It paints; its input comes from canvas-mouse.c and canvas-keys.c. */
#pragma once

#include "ui/desk.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type())
G_DECLARE_FINAL_TYPE(GwCanvas, gw_canvas, GW, CANVAS, GtkWidget)

void gw_canvas_attach(GwCanvas *self, GwDesk *desk, int pane);

/* What the canvas of @pane shows. It borrows from the desk, so use it at once. */
GwPicture gw_canvas_compose(GwDesk *desk, int pane);

void gw_canvas_take_mouse(GtkWidget *canvas, GwDesk *desk);
void gw_canvas_take_keys(GtkWidget *canvas, GwDesk *desk);
