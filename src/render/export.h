/* Pictures as files: one pane or two with their titles and legends, still or as a replay. Slow, so
 * call it off the main thread. */
#pragma once

#include "render/picture.h"

#define GW_EXPORT_MIN_WIDTH 200
#define GW_EXPORT_MAX_WIDTH 16384
#define GW_EXPORT_MAX_GIF_WIDTH 2048

typedef enum {
  GW_EXPORT_PNG,
  GW_EXPORT_SVG,
  GW_EXPORT_PDF,
  GW_EXPORT_GIF,
} GwExportKind;

/* Everything is borrowed. */
typedef struct {
  GwExportKind kind;
  const GwScene *scene;
  GwResult *results[GW_MAX_PANES]; /* by pane; NULL leaves that pane out */
  gint64 step, returns;            /* of a still, or GW_STEP_END */
  int width;                       /* in pixels */
  int origin;
  gboolean difference;
  const GwViewport *visible; /* the part to show, or NULL for the whole grid */
  GwSearchPoll poll;         /* or NULL */
  gpointer poll_data;
} GwExport;

/* By the extension of @name. */
gboolean gw_export_kind_for_name(const char *name, GwExportKind *kind, GError **error);
const char *gw_export_kind_get_extension(GwExportKind kind);

GBytes *gw_export(const GwExport *export, GError **error);

/* The distance of each cell, with -1 for a wall or an unreached cell. */
GBytes *gw_export_distances(const GwResult *result, GError **error);
