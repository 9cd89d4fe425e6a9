/* The chart of each search's frontier size by step. */
#pragma once

#include "ui/desk.h"

/* A GtkDrawingAreaDrawFunc, whose data is the desk. */
void gw_chart_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer desk);

gboolean gw_chart_has_data(GwDesk *desk);
