/* Zoom, presenting, the side panel, and the settings that are remembered. */
#include "ui/actions/actions.h"

#define ZOOM_A_PRESS 1.5

static void
on_zoom(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwDesk *desk = data;
  const GwViewport *view = gw_camera_get_viewport(desk->camera);
  double x = desk->pointing ? gw_viewport_x(view, desk->pointed.column + 0.5) : view->width / 2.0;
  double y = desk->pointing ? gw_viewport_y(view, desk->pointed.row + 0.5) : view->height / 2.0;

  gw_camera_zoom(desk->camera, gw_action_is(action, "zoom-in") ? ZOOM_A_PRESS : 1 / ZOOM_A_PRESS,
                 CLAMP(x, 0, view->width), CLAMP(y, 0, view->height));
}

static void
on_zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_camera_fit(GW_DESK(desk)->camera);
}

static void
change_presenting(GSimpleAction *action, GVariant *state, gpointer data)
{
  GwDesk *desk = data;

  desk->presenting = g_variant_get_boolean(state);
  g_simple_action_set_state(action, state);
  g_object_set(desk->window, "fullscreened", desk->presenting, NULL);
  gw_desk_view_changed(desk);
}

static void
on_page(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_desk_show_page(desk, g_variant_get_string(parameter, NULL));
}

void
gw_add_view_actions(GwDesk *desk)
{
  static const char *const settings[] = {"count-from-zero", "side-panel", "speed"};
  static const GActionEntry entries[] = {
      {"zoom-in", on_zoom},      {"zoom-out", on_zoom},
      {"zoom-fit", on_zoom_fit}, {"present", NULL, NULL, "false", change_presenting},
      {"page", on_page, "s"},
  };

  gw_desk_add_actions(desk, entries, G_N_ELEMENTS(entries));
  for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
    g_autoptr(GAction) action = g_settings_create_action(desk->settings, settings[i]);
    g_action_map_add_action(G_ACTION_MAP(desk->window), action);
  }
}
