/* The drawing tools, and what a press, a drag and a release of each does to the document. The mouse
 * and the keyboard both come through here. Main thread only. */
#pragma once

#include "ui/desk.h"

typedef struct {
  const char *name;         /* the state of win.tool */
  const char *title, *hint; /* to be translated */
} GwToolInfo;

extern const GwToolInfo gw_tools[GW_N_TOOLS];

typedef enum {
  GW_PRESS_PLAIN,
  GW_PRESS_ADDING,    /* with Shift: another marker */
  GW_PRESS_SECONDARY, /* erases walls, or with a marker tool removes a marker */
} GwPress;

void gw_tool_press(GwDesk *desk, GwPoint point, GwPress press);
void gw_tool_move(GwDesk *desk, GwPoint point);
void gw_tool_release(GwDesk *desk);

/* Takes back what the drag has done. FALSE if there is none. */
gboolean gw_tool_cancel(GwDesk *desk);

gboolean gw_tool_is_down(GwDesk *desk);

/* Whether a plain press at @point would pick up a marker. */
gboolean gw_tool_would_grab(GwDesk *desk, GwPoint point);
