#include "ui/files/opening.h"

#include "document/background.h"
#include "ui/application.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/question.h"
#include "ui/files/recent.h"
#include "ui/files/saving.h"

#include <string.h>

#define SOURCE_KEY "gw-source"
#define NEWEST_KEY "gw-newest-load"

static void
forget_source(GwDesk *desk)
{
  g_signal_handlers_disconnect_by_func(desk->document, forget_source, desk);
  g_object_set_data(G_OBJECT(desk), SOURCE_KEY, NULL);
}

const GwSource *
gw_get_open_source(GwDesk *desk)
{
  return g_object_get_data(G_OBJECT(desk), SOURCE_KEY);
}

void
gw_forget_paste(GwDesk *desk)
{
  if (!gw_get_open_source(desk) || gw_get_open_source(desk)->path)
    return;
  forget_source(desk);
  gw_desk_set_notice(desk, NULL);
}

static void
explain_reading(GwDesk *desk, gpointer data)
{
  GwLoad *load = data;
  GwSource *source = load->source;
  g_autofree char *notes = gw_reading_join_notes(load->reading);
  g_autofree char *judge =
      source->problems ? g_strdup_printf(_("It also fits the judge problem “%s”."),
                                         _(gw_problems[g_bit_nth_lsf(source->problems, -1)]->title))
                       : NULL;
  g_autofree char *notice = g_strstrip(g_strjoin(" ", notes, judge, NULL));

  if (source->path)
    gw_recent_add(desk, source->path);
  forget_source(desk);
  if (load->reading->format != gw_formats[0]) {
    g_object_set_data_full(G_OBJECT(desk), SOURCE_KEY, gw_source_copy(source),
                           (GDestroyNotify)gw_source_free);
    gw_follow(desk->document, "replaced", forget_source, desk);
  }
  gw_desk_set_notice(desk, *notice ? notice : NULL);
  gw_desk_view_changed(desk);
}

/* A paste is an edit of the open document, whose panes stay as they are. */
static void
paste_scene(GwDesk *desk, GwLoad *load)
{
  GwScene *draft = gw_document_begin_edit(desk->document), *pasted = load->reading->scene;
  if (!draft)
    return;

  GwScene old = *draft;
  pasted->n_panes = old.n_panes;
  memcpy(pasted->panes, old.panes, sizeof old.panes);
  *draft = *pasted;
  *pasted = old;
  gw_document_commit(desk->document);
  explain_reading(desk, load);
}

void
gw_open_loaded(GwDesk *desk, GwLoad *load)
{
  if (!load->source->path) {
    paste_scene(desk, load);
    return;
  }
  g_autoptr(GwOrigin) origin =
      gw_origin_new_for_file(load->source->path, load->reading->format, load->stamp);
  GwScene *scene = g_steal_pointer(&load->reading->scene);
  origin->lossy = load->reading->lossy;
  gw_replace_document(desk, scene, origin, explain_reading, gw_load_move(load),
                      (GDestroyNotify)gw_load_free);
}

static void
on_failure_reply(GwDesk *desk, const char *reply, gpointer source)
{
  if (g_str_equal(reply, "import"))
    gw_show_import_dialog(desk, source);
}

static void
finish_load(gpointer owner, gpointer data, const GError *error)
{
  GwDesk *desk = owner;
  GwLoad *load = data;
  const char *heading =
      load->source->path ? _("Could Not Open the File") : _("Could Not Read the Grid");

  gw_desk_count_errand(desk, -1);
  if (g_object_get_data(owner, NEWEST_KEY) != load)
    return;
  if (!error)
    gw_open_loaded(desk, load);
  else if (load->source->problems)
    gw_show_judge_dialog(desk, load->source);
  else if (g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS))
    gw_show_import_dialog(desk, load->source);
  else if (!load->found || !g_error_matches(error, GW_ERROR, GW_ERROR_INVALID))
    gw_tell(desk, heading, error->message);
  else
    gw_ask(desk, heading, error->message, (GwReply[]){{"import", _("_Import Options…")}, {NULL}},
           on_failure_reply, gw_source_copy(load->source), (GDestroyNotify)gw_source_free);
}

static void
start_load(GwDesk *desk, const char *path, GBytes *bytes)
{
  g_autoptr(GwSource) source = gw_source_new(desk, path, bytes);
  GwLoad *load = gw_load_new(source);

  g_object_set_data(G_OBJECT(desk), NEWEST_KEY, load);
  gw_desk_count_errand(desk, 1);
  gw_background_run(desk, NULL, gw_load_run, finish_load, load, (GDestroyNotify)gw_load_free);
}

void
gw_open_path(GwDesk *desk, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  start_load(desk, absolute, NULL);
}

void
gw_open_file(GwDesk *desk, GFile *file)
{
  if (g_file_peek_path(file))
    gw_open_path(desk, g_file_peek_path(file));
  else
    gw_tell(desk, _("Could Not Open the File"),
            _("Only files on this computer can be opened. Download it first."));
}

void
gw_open_value(GwDesk *desk, const GValue *value)
{
  g_autoptr(GBytes) bytes = NULL;

  if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
    const GSList *files = g_value_get_boxed(value);
    for (const GSList *link = files; link; link = link->next)
      gw_open_file(link == files ? desk : gw_application_add_window(), link->data);
    return;
  }
  if (G_VALUE_HOLDS_STRING(value))
    bytes = g_string_free_to_bytes(g_string_new(g_value_get_string(value)));
  else
    bytes = gdk_texture_save_to_png_bytes(g_value_get_object(value));
  start_load(desk, NULL, bytes);
}

static void
show_judge_input(GwDesk *desk, gpointer comparison)
{
  gw_desk_show_mistakes(desk, comparison);
  gw_desk_show_page(desk, "check");
}

void
gw_open_judge_input(GwDesk *desk, const GwProblem *problem, GwScene *scene,
                    GwComparison *comparison)
{
  g_autoptr(GwOrigin) origin = gw_origin_new(_(problem->title));

  desk->problem = problem;
  gw_replace_document(desk, scene, origin, show_judge_input, comparison,
                      comparison ? (GDestroyNotify)gw_comparison_free : NULL);
}
