/* The window's actions, one file for each kind. Their names are listed in docs/window.md, and other
 * programs may rely on them. Each call adds its actions and keeps their states true. */
#pragma once

#include "generate/generate.h"
#include "ui/desk.h"

void gw_add_file_actions(GwDesk *desk);
void gw_add_clipboard_actions(GwDesk *desk);
void gw_add_edit_actions(GwDesk *desk);
void gw_add_pane_actions(GwDesk *desk);
void gw_add_view_actions(GwDesk *desk);
void gw_add_replay_actions(GwDesk *desk);

/* Replaces the grid, as one undo step. */
void gw_generate_into(GwDesk *desk, const GwGenerator *generator, int rows, int columns,
                      guint32 seed);

/* Defines the handler @name of an action that only calls @function with the desk. */
#define GW_DEFINE_ACTION(name, function)                                                           \
  static void name(GSimpleAction *action, GVariant *parameter, gpointer desk)                      \
  {                                                                                                \
    function(desk);                                                                                \
  }

static inline gboolean
gw_action_is(GSimpleAction *action, const char *name)
{
  return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}
