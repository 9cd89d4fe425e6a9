/* The tools, the history, and the commands that change the whole grid. */
#include "ui/actions/actions.h"
#include "ui/dialogs/dialogs.h"
#include "ui/files/opening.h"
#include "ui/tools.h"

#define LARGEST_BRUSH 99
#define SEEDS 100000

GW_DEFINE_ACTION(on_resize, gw_show_resize_dialog)
GW_DEFINE_ACTION(on_generate_options, gw_show_generate_dialog)
GW_DEFINE_ACTION(on_edit_moves, gw_show_moves_dialog)
GW_DEFINE_ACTION(on_markers, gw_show_markers_dialog)
GW_DEFINE_ACTION(on_caption, gw_show_caption_dialog)

static void
on_undo(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_forget_paste(desk);
  gw_document_undo(GW_DESK(desk)->document);
}

static void
on_redo(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_document_redo(GW_DESK(desk)->document);
}

static gboolean
clear(GwScene *scene, gconstpointer data, GError **error)
{
  return gw_draw_clear(scene, error);
}

static gboolean
invert(GwScene *scene, gconstpointer data, GError **error)
{
  return gw_draw_invert(scene, error);
}

static void
on_transform(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwDesk *desk = data;
  gw_tool_release(desk);
  gw_document_transform(desk->document, gw_grid_area(gw_desk_get_scene(desk)->grid),
                        gw_action_is(action, "clear") ? clear : invert, NULL);
}

typedef struct {
  const GwGenerator *generator;
  int rows, columns, loops;
  guint32 seed;
} Recipe;

static gboolean
generate(GwScene *scene, gconstpointer data, GError **error)
{
  const Recipe *recipe = data;
  g_autoptr(GwScene) made = gw_generate(recipe->generator, recipe->rows, recipe->columns,
                                        recipe->seed, recipe->loops, error);
  if (!made)
    return FALSE;

  GwScene old = *scene;
  made->moves = old.moves;
  *scene = *made;
  *made = old;
  return TRUE;
}

void
gw_generate_into(GwDesk *desk, const GwGenerator *generator, int rows, int columns, guint32 seed)
{
  Recipe recipe = {generator, rows, columns, g_settings_get_int(desk->settings, "loops"), seed};
  gw_tool_release(desk);
  gw_document_transform(desk->document, (gsize)rows * columns, generate,
                        g_memdup2(&recipe, sizeof recipe));
}

static void
on_generate(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  const GwGenerator *generator = gw_generator_find(g_variant_get_string(parameter, NULL), NULL);
  const GwGrid *grid = gw_desk_get_scene(desk)->grid;
  guint32 seed = g_random_int_range(1, SEEDS);

  if (!generator)
    return;
  gw_generate_into(desk, generator, grid->rows, grid->columns, seed);
  gw_desk_toast(desk, _("%s, seed %u"), _(generator->title), seed);
}

static void
change_moves(GSimpleAction *action, GVariant *state, gpointer data)
{
  GwDesk *desk = data;
  GwScene *draft = gw_document_begin_edit(desk->document);
  g_autoptr(GError) error = NULL;

  if (!draft)
    return;
  if (gw_move_set_parse(&draft->moves, g_variant_get_string(state, NULL), &error) &&
      gw_move_set_check(&draft->moves, draft->grid, &error))
    gw_document_commit(desk->document);
  else
    gw_document_cancel(desk->document, error);
}

static void
change_tool(GSimpleAction *action, GVariant *state, gpointer data)
{
  GwDesk *desk = data;

  for (GwTool tool = 0; tool < GW_N_TOOLS; tool++) {
    if (!g_str_equal(gw_tools[tool].name, g_variant_get_string(state, NULL)))
      continue;
    gw_tool_release(desk);
    desk->tool = tool;
    g_simple_action_set_state(action, state);
    gw_desk_view_changed(desk);
  }
}

static void
change_brush(GSimpleAction *action, GVariant *state, gpointer data)
{
  GwDesk *desk = data;
  gboolean is_cost = gw_action_is(action, "cost");
  int *field = is_cost ? &desk->cost : &desk->brush_size;

  *field = CLAMP(g_variant_get_int32(state), 1, is_cost ? GW_MAX_COST : LARGEST_BRUSH);
  g_simple_action_set_state(action, g_variant_new_int32(*field));
  gw_desk_view_changed(desk);
}

static void
refresh(GwDesk *desk)
{
  static const char *const edits[] = {
      "clear", "invert",     "resize",  "generate", "generate-options",
      "moves", "edit-moves", "markers", "caption",  "paste"};

  gw_desk_enable(desk, "undo", gw_document_can_undo(desk->document));
  gw_desk_enable(desk, "redo", gw_document_can_redo(desk->document));
  for (guint i = 0; i < G_N_ELEMENTS(edits); i++)
    gw_desk_enable(desk, edits[i], !gw_document_is_transforming(desk->document));
  gw_desk_set_state(
      desk, "moves",
      g_variant_new_take_string(gw_move_set_to_string(&gw_desk_get_scene(desk)->moves)));
}

void
gw_add_edit_actions(GwDesk *desk)
{
  static const GActionEntry entries[] = {
      {"undo", on_undo},
      {"redo", on_redo},
      {"clear", on_transform},
      {"invert", on_transform},
      {"resize", on_resize},
      {"generate", on_generate, "s"},
      {"generate-options", on_generate_options},
      {"moves", NULL, "s", "''", change_moves},
      {"edit-moves", on_edit_moves},
      {"markers", on_markers},
      {"caption", on_caption},
      {"tool", NULL, "s", "'brush'", change_tool},
      {"brush-size", NULL, "i", "1", change_brush},
      {"cost", NULL, "i", "1", change_brush},
  };

  gw_desk_add_actions(desk, entries, G_N_ELEMENTS(entries));
  gw_desk_set_state(desk, "cost", g_variant_new_int32(desk->cost));
  gw_follow(desk->document, "status-changed", refresh, desk);
  refresh(desk);
}
