/* New, Open, Save, Export, and the examples. */
#include "ui/actions/actions.h"
#include "ui/dialogs/chooser.h"
#include "ui/dialogs/dialogs.h"
#include "ui/files/examples.h"
#include "ui/files/opening.h"
#include "ui/files/saving.h"

GW_DEFINE_ACTION(on_new, gw_show_new_dialog)
GW_DEFINE_ACTION(on_save, gw_save)
GW_DEFINE_ACTION(on_save_as, gw_save_as)
GW_DEFINE_ACTION(on_export, gw_show_export_dialog)

static void
on_chosen(gpointer desk, const char *path)
{
  if (path)
    gw_open_path(desk, path);
}

static void
on_open(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gw_choose_file(desk, _("Open a Maze"), NULL, desk, on_chosen);
}

static void
on_open_file(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(parameter, NULL));
  gw_open_file(desk, file);
}

static void
on_example(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  for (const GwExample *example = gw_examples; example->name; example++) {
    if (!g_str_equal(example->name, g_variant_get_string(parameter, NULL)))
      continue;
    g_autoptr(GwOrigin) origin = gw_origin_new(_(example->title));
    gw_replace_document(desk, gw_example_load(example), origin, NULL, NULL, NULL);
  }
}

static void
on_import_options(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  if (gw_get_open_source(desk))
    gw_show_import_dialog(desk, gw_get_open_source(desk));
}

static void
on_judge_input(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  const GwSource *source = gw_get_open_source(desk);
  gw_show_judge_dialog(desk, source && source->problems ? source : NULL);
}

static void
on_close(GSimpleAction *action, GVariant *parameter, gpointer desk)
{
  gtk_window_close(GW_DESK(desk)->window);
}

static void
refresh(GwDesk *desk)
{
  gw_desk_enable(desk, "import-options", gw_get_open_source(desk) != NULL);
}

void
gw_add_file_actions(GwDesk *desk)
{
  static const GActionEntry entries[] = {
      {"new", on_new},
      {"open", on_open},
      {"open-file", on_open_file, "s"},
      {"example", on_example, "s"},
      {"import-options", on_import_options},
      {"judge-input", on_judge_input},
      {"save", on_save},
      {"save-as", on_save_as},
      {"export", on_export},
      {"close", on_close},
  };

  gw_desk_add_actions(desk, entries, G_N_ELEMENTS(entries));
  gw_follow(desk, "view-changed", refresh, desk);
  gw_follow(desk->document, "status-changed", refresh, desk);
  refresh(desk);
}
