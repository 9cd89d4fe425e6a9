#include "ui/files/saving.h"

#include "document/background.h"
#include "document/save.h"
#include "ui/dialogs/chooser.h"
#include "ui/dialogs/question.h"
#include "ui/files/recent.h"
#include "ui/tools.h"

#include <string.h>

#define SAVER_KEY "gw-saver"

/* What is to happen once the document is safe. */
typedef struct {
  GwScene *scene; /* to open first, if any */
  GwOrigin *origin;
  GwThen then;
  gpointer data;
  GDestroyNotify free_data;
} Plan;

typedef struct {
  Plan *plan;
  gboolean writing, again;
  gboolean path_was_chosen;
  guint64 named_revision; /* the document's when Save As began */

  char *path;
  const GwFormat *format;
  GwSaveFlags flags;
} Saver;

static void
plan_free(Plan *plan)
{
  gw_discard_pointer(&plan->scene, gw_scene_free);
  g_clear_pointer(&plan->origin, gw_origin_unref);
  if (plan->free_data)
    plan->free_data(plan->data);
  g_free(plan);
}

static void
saver_free(gpointer data)
{
  Saver *saver = data;

  g_clear_pointer(&saver->plan, plan_free);
  g_free(saver->path);
  g_free(saver);
}

static Saver *
get_saver(GwDesk *desk)
{
  if (!g_object_get_data(G_OBJECT(desk), SAVER_KEY))
    g_object_set_data_full(G_OBJECT(desk), SAVER_KEY, g_new0(Saver, 1), saver_free);
  return g_object_get_data(G_OBJECT(desk), SAVER_KEY);
}

static void
give_up(GwDesk *desk)
{
  g_clear_pointer(&get_saver(desk)->plan, plan_free);
}

static void
carry_out(GwDesk *desk)
{
  Plan *plan = g_steal_pointer(&get_saver(desk)->plan);

  if (!plan)
    return;
  if (plan->scene)
    gw_document_replace(desk->document, g_steal_pointer(&plan->scene), plan->origin);
  if (plan->then)
    plan->then(desk, plan->data);
  plan_free(plan);
}

static void
on_unsaved_reply(GwDesk *desk, const char *reply, gpointer data)
{
  if (g_str_equal(reply, "save"))
    gw_save(desk);
  else if (g_str_equal(reply, "discard"))
    carry_out(desk);
  else
    give_up(desk);
}

static void
pursue_plan(GwDesk *desk)
{
  const GwReply replies[] = {{"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                             {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
                             {NULL}};
  g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."),
                                          gw_document_get_origin(desk->document)->name);

  if (!get_saver(desk)->plan || get_saver(desk)->writing)
    return;
  if (gw_document_is_modified(desk->document))
    gw_ask(desk, _("Save Changes?"), body, replies, on_unsaved_reply, NULL, NULL);
  else
    carry_out(desk);
}

void
gw_replace_document(GwDesk *desk, GwScene *scene, GwOrigin *origin, GwThen then, gpointer data,
                    GDestroyNotify free_data)
{
  Plan plan = {scene, origin ? gw_origin_ref(origin) : NULL, then, data, free_data};
  gboolean under_way = get_saver(desk)->plan != NULL;

  give_up(desk);
  get_saver(desk)->plan = g_memdup2(&plan, sizeof plan);
  if (!under_way)
    pursue_plan(desk);
}

void
gw_when_safe(GwDesk *desk, GwThen then, gpointer data, GDestroyNotify free_data)
{
  gw_replace_document(desk, NULL, NULL, then, data, free_data);
}

gboolean
gw_is_safe_to_leave(GwDesk *desk)
{
  return !get_saver(desk)->writing && !gw_document_is_modified(desk->document);
}

static void on_saved(gpointer owner, const GwSaveReport *report);

static void
start_writing(GwDesk *desk)
{
  Saver *saver = get_saver(desk);

  saver->writing = TRUE;
  gw_desk_count_errand(desk, 1);
  gw_document_save(desk->document, saver->path, saver->format, saver->flags, desk, on_saved);
}

static void
on_obstacle_reply(GwDesk *desk, const char *reply, gpointer flag)
{
  if (g_str_equal(reply, "anyway")) {
    get_saver(desk)->flags |= GPOINTER_TO_UINT(flag);
    start_writing(desk);
  } else if (g_str_equal(reply, "elsewhere")) {
    gw_save_as(desk);
  } else {
    give_up(desk);
  }
}

/* @anyway, unless NULL, offers to go on with @flag. */
static void
report_obstacle(GwDesk *desk, const char *heading, const char *body, const char *anyway,
                GwSaveFlags flag)
{
  const GwReply replies[] = {{"anyway", anyway, ADW_RESPONSE_DESTRUCTIVE},
                             {"elsewhere", _("Save _As…"), ADW_RESPONSE_SUGGESTED},
                             {NULL}};
  gw_ask(desk, heading, body, replies + !anyway, on_obstacle_reply, GUINT_TO_POINTER(flag), NULL);
}

static void
on_saved(gpointer owner, const GwSaveReport *report)
{
  GwDesk *desk = owner;
  Saver *saver = get_saver(desk);
  g_autofree char *name = g_filename_display_basename(report->path);
  gboolean again = saver->again;

  saver->writing = saver->again = FALSE;
  gw_desk_count_errand(desk, -1);
  if (report->outcome == GW_SAVE_FAILED) {
    report_obstacle(desk, _("Could Not Save"), report->message, NULL, 0);
  } else if (report->outcome == GW_SAVE_WOULD_LOSE) {
    report_obstacle(desk, _("This Format Cannot Hold Everything"), report->message,
                    saver->path_was_chosen ? _("_Save What Fits") : NULL, GW_SAVE_DESPITE_LOSS);
  } else if (report->outcome == GW_SAVE_CHANGED_ON_DISK) {
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changed since it was opened. Saving over it would lose those changes."), name);
    report_obstacle(desk, _("File Changed on Disk"), body, _("_Overwrite"), GW_SAVE_OVER_CHANGES);
  } else {
    gw_recent_add(desk, report->path);
    if (report->flags & GW_SAVE_DESPITE_LOSS)
      gw_desk_toast(desk, _("Saved what fits as “%s”"), name);
    if (again && gw_document_is_modified(desk->document))
      gw_save(desk);
    else
      pursue_plan(desk);
  }
}

static void
save_to(GwDesk *desk, const char *path, const GwFormat *format, gboolean chosen)
{
  Saver *saver = get_saver(desk);

  g_free(saver->path);
  *saver = (Saver){
      .plan = saver->plan, .path_was_chosen = chosen, .path = g_strdup(path), .format = format};
  start_writing(desk);
}

static void
on_chosen(gpointer desk, const char *path)
{
  if (!path) {
    give_up(desk);
    return;
  }
  /* A slow file can finish opening while a name is being chosen. */
  if (gw_document_get_revision(GW_DESK(desk)->document) != get_saver(desk)->named_revision) {
    report_obstacle(desk, _("Could Not Save"),
                    _("The grid changed while you were choosing a name."), NULL, 0);
    return;
  }

  const GwFormat *format = gw_format_for_file_name(path, gw_desk_get_scene(desk), NULL);
  if (format)
    save_to(desk, path, format, TRUE);
  else
    gw_choose_with_extension(desk, path, gw_formats[0]->extension, on_chosen);
}

void
gw_save_as(GwDesk *desk)
{
  g_autofree char *name = gw_suggest_name(desk, gw_formats[0]->extension);

  gw_tool_release(desk);
  get_saver(desk)->named_revision = gw_document_get_revision(desk->document);
  if (get_saver(desk)->writing)
    gw_desk_toast(desk, _("The last save has not ended yet"));
  else
    gw_choose_file(desk, _("Save As"), name, desk, on_chosen);
}

void
gw_save(GwDesk *desk)
{
  const GwOrigin *origin = gw_document_get_origin(desk->document);

  if (get_saver(desk)->writing)
    get_saver(desk)->again = TRUE;
  else if (origin->path && !origin->lossy)
    save_to(desk, origin->path, origin->format, FALSE);
  else
    gw_save_as(desk);
}
