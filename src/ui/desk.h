/* What the parts of one window share: the document, its searches, the view and the tool in hand.
 * Widgets and actions know the desk, and not each other. Main thread only.
 *
 * Signals: `view-changed` for any field below but the pointed cell, which has `pointer-changed`;
 * `toast` with a message; `notice`, from gw_desk_set_notice(); and `page-wanted` with the name of a
 * page of the side panel. */
#pragma once

#include "document/recovery.h"
#include "document/signals.h"
#include "document/solver.h"
#include "judge/compare.h"
#include "ui/camera.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define GW_RESOURCES "/org/gridwalk/Gridwalk/"

typedef enum {
  GW_TOOL_BRUSH,
  GW_TOOL_ERASER,
  GW_TOOL_LINE,
  GW_TOOL_BOX,
  GW_TOOL_BUCKET,
  GW_TOOL_HAND,
  GW_TOOL_START,
  GW_TOOL_GOAL,
  GW_TOOL_COST,
  GW_N_TOOLS,
} GwTool;

#define GW_TYPE_DESK (gw_desk_get_type())
G_DECLARE_FINAL_TYPE(GwDesk, gw_desk, GW, DESK, GObject)

struct _GwDesk {
  GObject parent_instance;
  GtkWindow *window; /* owns the desk */
  GSettings *settings;
  GwDocument *document;
  GwRecovery *recovery;
  GwSolver *solver;
  GwPlayback *playback;
  GwCamera *camera;

  GwTool tool;
  int brush_size, cost;
  gboolean difference, presenting;
  int focused_pane;
  int errands;             /* loads, saves and exports under way */
  GCancellable *exporting; /* cancelled by Escape, and when the window closes */
  const GwProblem *problem;
  GwMistakes *mistakes; /* NULL with none; an edit clears them */

  gboolean pointing;
  GwCell pointed;
};

/* Takes @scene. */
GwDesk *gw_desk_new(GtkWindow *window, GwScene *scene, GwOrigin *origin);

const GwScene *gw_desk_get_scene(GwDesk *self);

/* What the first row and column are called: 0 or 1. */
int gw_desk_get_first_index(GwDesk *self);

/* Whether Hide Answer is on and the timeline is not at its end. */
gboolean gw_desk_hides_answer(GwDesk *self);

const GwPalette *gw_desk_get_palette(GwDesk *self);

/* Call after setting a field. */
void gw_desk_view_changed(GwDesk *self);

/* @cell may be NULL. */
void gw_desk_point_at(GwDesk *self, const GwCell *cell);

void gw_desk_count_errand(GwDesk *self, int change);

/* Marks on the grid what @comparison found wrong; NULL clears the marks. */
void gw_desk_show_mistakes(GwDesk *self, const GwComparison *comparison);

void gw_desk_toast(GwDesk *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A line that stays above the grid, saying how it was read. NULL removes it. */
void gw_desk_set_notice(GwDesk *self, const char *text);

void gw_desk_show_page(GwDesk *self, const char *page);

/* The window's actions. Their handlers get the desk as their data. */
void gw_desk_add_actions(GwDesk *self, const GActionEntry *entries, int count);
void gw_desk_enable(GwDesk *self, const char *action, gboolean enabled);
void gw_desk_set_state(GwDesk *self, const char *action, GVariant *state);

/* Calls @handler with the object @follower after each new result, moment or change of view. */
void gw_desk_follow(GwDesk *self, GCallback handler, gpointer follower);
