/* Each pane's choices. The actions' names end in -1 or -2. */
#include "ui/actions/actions.h"

#include <string.h>

static const struct {
  const char *stem;
  gsize field;
} switches[] = {
    {"whole-grid", offsetof(GwPaneChoices, whole_grid)},
    {"numbers", offsetof(GwPaneChoices, numbers)},
    {"arrows", offsetof(GwPaneChoices, arrows)},
    {"enclosed", offsetof(GwPaneChoices, enclosed)},
};

static void
change_choice(GSimpleAction *action, GVariant *state, gpointer data)
{
  GwDesk *desk = data;
  const char *name = g_action_get_name(G_ACTION(action));
  int pane = g_str_has_suffix(name, "-2");
  GwPaneChoices choices = gw_desk_get_scene(desk)->panes[pane];

  if (g_str_has_prefix(name, "algorithm") &&
      gw_algorithm_find(g_variant_get_string(state, NULL), NULL))
    gw_pane_choices_set_algorithm(&choices, g_variant_get_string(state, NULL));
  if (g_str_has_prefix(name, "colour-by"))
    choices.nearest_start = g_str_equal(g_variant_get_string(state, NULL), "start");
  for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
    if (g_str_has_prefix(name, switches[i].stem))
      G_STRUCT_MEMBER(gboolean, &choices, switches[i].field) = g_variant_get_boolean(state);
  gw_document_set_choices(desk->document, pane, &choices);
}

/* Adds the action if it is not there yet. */
static void
show_choice(GwDesk *desk, const char *stem, int pane, GVariant *state, gboolean enabled)
{
  g_autofree char *name = g_strdup_printf("%s-%d", stem, pane + 1);
  gboolean is_switch = g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);

  if (!g_action_map_lookup_action(G_ACTION_MAP(desk->window), name))
    gw_desk_add_actions(desk,
                        &(GActionEntry){name, NULL, is_switch ? NULL : "s",
                                        is_switch ? "false" : "''", change_choice},
                        1);
  gw_desk_set_state(desk, name, state);
  gw_desk_enable(desk, name, enabled);
}

static void
refresh(GwDesk *desk)
{
  const GwScene *scene = gw_desk_get_scene(desk);

  gw_desk_set_state(desk, "compare", g_variant_new_boolean(scene->n_panes > 1));
  gw_desk_enable(desk, "difference", scene->n_panes > 1);
  for (int pane = 0; pane < GW_MAX_PANES; pane++) {
    const GwPaneChoices *choices = &scene->panes[pane];
    const GwAlgorithm *algorithm = gw_solver_get_algorithm(desk->solver, pane);
    show_choice(desk, "algorithm", pane, g_variant_new_string(algorithm->name), TRUE);
    show_choice(desk, "colour-by", pane,
                g_variant_new_string(choices->nearest_start ? "start" : "distance"),
                algorithm->has_nearest_start);
    show_choice(desk, "whole-grid", pane, g_variant_new_boolean(choices->whole_grid),
                algorithm->can_cover_grid);
    show_choice(desk, "numbers", pane, g_variant_new_boolean(choices->numbers), TRUE);
    show_choice(desk, "arrows", pane, g_variant_new_boolean(choices->arrows), TRUE);
    show_choice(desk, "enclosed", pane, g_variant_new_boolean(choices->enclosed),
                algorithm->uses_markers);
  }
}

static void
change_compare(GSimpleAction *action, GVariant *state, gpointer desk)
{
  gw_document_set_n_panes(GW_DESK(desk)->document, g_variant_get_boolean(state) ? GW_MAX_PANES : 1);
}

static void
change_difference(GSimpleAction *action, GVariant *state, gpointer desk)
{
  GW_DESK(desk)->difference = g_variant_get_boolean(state);
  g_simple_action_set_state(action, state);
  gw_desk_view_changed(desk);
}

static void
change_focused_pane(GSimpleAction *action, GVariant *state, gpointer desk)
{
  GW_DESK(desk)->focused_pane =
      CLAMP(g_variant_get_int32(state), 1, gw_desk_get_scene(desk)->n_panes) - 1;
  gw_desk_view_changed(desk);
}

static void
show_focused_pane(GwDesk *desk)
{
  gw_desk_set_state(desk, "focused-pane", g_variant_new_int32(desk->focused_pane + 1));
}

void
gw_add_pane_actions(GwDesk *desk)
{
  static const GActionEntry entries[] = {
      {"compare", NULL, NULL, "false", change_compare},
      {"difference", NULL, NULL, "false", change_difference},
      {"focused-pane", NULL, "i", "1", change_focused_pane},
  };

  gw_desk_add_actions(desk, entries, G_N_ELEMENTS(entries));
  gw_follow(desk->document, "status-changed", refresh, desk);
  gw_desk_follow(desk, G_CALLBACK(show_focused_pane), desk);
  refresh(desk);
}
