/* The layout of an exported picture: a caption, then each pane's title, grid, legend and outcome.
 * Private to this folder. */
#pragma once

#include "render/export.h"

typedef struct {
  const GwExport *export;
  int width, height;
  double unit; /* pixels for each unit of text size */
  double margin, caption_height;
  GwViewport viewport; /* of each pane */
  GwResult *fill;      /* if a pane shows enclosed regions */
} GwSheet;

/* Clear the sheet whether or not this succeeds. */
gboolean gw_sheet_init(GwSheet *sheet, const GwExport *export, GError **error);
void gw_sheet_clear(GwSheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSheet, gw_sheet_clear)

gboolean gw_sheet_paint(const GwSheet *sheet, cairo_surface_t *surface, gint64 step, gint64 returns,
                        GError **error);

/* Turns a cairo failure into an error. */
gboolean gw_check_cairo(cairo_status_t status, GError **error);

/* Bytes that grow as a file is written, and fail when memory runs out. */
typedef struct {
  guint8 *data;
  gsize length, capacity;
} GwSink;

gboolean gw_sink_write(GwSink *sink, const void *data, gsize length);

gboolean gw_sheet_write_gif(const GwSheet *sheet, GwSink *sink, GError **error);
