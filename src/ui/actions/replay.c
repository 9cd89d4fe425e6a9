/* Moving along the timeline, and stopping or restarting the searches. */
#include "ui/actions/actions.h"
#include "ui/tools.h"

static int
direction_of(GSimpleAction *action)
{
  return g_str_has_suffix(g_action_get_name(G_ACTION(action)), "-back") ? -1 : 1;
}

static void
on_step(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_playback_move_frame(GW_DESK(desk)->playback, direction_of(action));
}

static void
on_layer(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_playback_move_layer(GW_DESK(desk)->playback, direction_of(action));
}

static void
on_seek(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_playback_seek(GW_DESK(desk)->playback, parameter ? g_variant_get_int64(parameter)
                                            : gw_action_is(action, "first-step") ? 0
                                                                                 : GW_STEP_END);
}

static void
change_playing(GSimpleAction *action, GVariant *state, gpointer desk)
{
  gw_playback_set_playing(GW_DESK(desk)->playback, g_variant_get_boolean(state));
}

static void
change_hiding(GSimpleAction *action, GVariant *state, gpointer desk)
{
  g_simple_action_set_state(action, state);
  gw_solver_set_hiding(GW_DESK(desk)->solver, g_variant_get_boolean(state));
}

static gboolean
any_worker(GwDesk *desk, gboolean (*test)(GwWorker *))
{
  return test(gw_solver_get_worker(desk->solver, 0)) || test(gw_solver_get_worker(desk->solver, 1));
}

static void
on_stop_or_run(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwDesk *desk = data;
  void (*command)(GwWorker *) =
      gw_action_is(action, "run-again") ? gw_worker_run_again : gw_worker_stop;

  for (int pane = 0; pane < GW_MAX_PANES; pane++)
    command(gw_solver_get_worker(desk->solver, pane));
}

/* Escape ends the one thing that is most in the foreground. */
static void
on_escape(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwDesk *desk = data;

  if (gw_tool_cancel(desk))
    return;
  if (any_worker(desk, gw_worker_can_stop)) {
    on_stop_or_run(action, NULL, desk);
  } else if (desk->errands > 0) {
    g_autoptr(GCancellable) exporting = desk->exporting;
    desk->exporting = g_cancellable_new();
    g_cancellable_cancel(exporting);
  } else if (desk->presenting) {
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "present", NULL);
  }
}

static void
refresh(GwDesk *desk)
{
  gboolean has_layers = FALSE;

  for (int pane = 0; pane < gw_desk_get_scene(desk)->n_panes; pane++)
    has_layers |= gw_solver_get_algorithm(desk->solver, pane)->frontier == GW_FRONTIER_QUEUE;
  gw_desk_enable(desk, "layer-back", has_layers);
  gw_desk_enable(desk, "layer-forward", has_layers);
  gw_desk_enable(desk, "stop",
                 any_worker(desk, gw_worker_can_stop) && any_worker(desk, gw_worker_is_slow));
  gw_desk_enable(desk, "run-again", any_worker(desk, gw_worker_can_run_again));
  gw_desk_set_state(desk, "play", g_variant_new_boolean(gw_playback_is_playing(desk->playback)));
}

void
gw_add_replay_actions(GwDesk *desk)
{
  static const GActionEntry entries[] = {
      {"play", NULL, NULL, "false", change_playing},
      {"step-back", on_step},
      {"step-forward", on_step},
      {"layer-back", on_layer},
      {"layer-forward", on_layer},
      {"first-step", on_seek},
      {"last-step", on_seek},
      {"seek", on_seek, "x"},
      {"hide-answer", NULL, NULL, "false", change_hiding},
      {"stop", on_stop_or_run},
      {"run-again", on_stop_or_run},
      {"escape", on_escape},
  };

  gw_desk_add_actions(desk, entries, G_N_ELEMENTS(entries));
  gw_follow(desk->solver, "changed", refresh, desk);
  refresh(desk);
}
