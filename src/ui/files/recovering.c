#include "ui/files/recovering.h"

#include "document/background.h"
#include "ui/application.h"
#include "ui/dialogs/question.h"

#define FREE_KEY "gw-free-for-recovery"

typedef struct {
  GwOrphan *orphan;
  GwScene *scene;
} Rescue;

static void
rescue_free(gpointer data)
{
  Rescue *rescue = data;

  g_clear_pointer(&rescue->orphan, gw_orphan_free);
  g_clear_pointer(&rescue->scene, gw_scene_free);
  g_free(rescue);
}

static gboolean
run_rescue(gpointer data, GError **error)
{
  Rescue *rescue = data;

  rescue->scene = gw_orphan_read(rescue->orphan, error);
  return rescue->scene != NULL;
}

static void
finish_rescue(gpointer owner, gpointer data, const GError *error)
{
  GwDesk *desk = owner;
  Rescue *rescue = data;

  if (error) {
    gw_tell(desk, _("Could Not Recover the Changes"), error->message);
    return;
  }
  if (!g_object_steal_data(owner, FREE_KEY) || gw_document_is_modified(desk->document))
    desk = gw_application_add_window();
  gw_recovery_adopt(desk->recovery, g_steal_pointer(&rescue->orphan),
                    g_steal_pointer(&rescue->scene));
}

/* Cancel leaves them to be offered next time. */
static void
on_reply(GwDesk *desk, const char *reply, gpointer data)
{
  GPtrArray *orphans = data;

  while (orphans->len > 0 && !g_str_equal(reply, "cancel")) {
    Rescue rescue = {g_ptr_array_steal_index(orphans, 0)};
    if (g_str_equal(reply, "recover"))
      gw_background_run(desk, NULL, run_rescue, finish_rescue, g_memdup2(&rescue, sizeof rescue),
                        rescue_free);
    else
      gw_discard_pointer(&rescue.orphan, gw_orphan_delete);
  }
}

void
gw_offer_recovery(GwDesk *desk, gboolean is_free)
{
  const GwReply replies[] = {{"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                             {"recover", _("_Recover"), ADW_RESPONSE_SUGGESTED},
                             {NULL}};
  g_autoptr(GPtrArray) orphans = gw_orphans_claim();
  g_autoptr(GString) body = g_string_new(_("Gridwalk ended before changes to these were saved:"));

  if (orphans->len == 0)
    return;
  for (guint i = 0; i < orphans->len; i++)
    g_string_append_printf(body, "\n%s", ((GwOrphan *)orphans->pdata[i])->origin->name);
  g_object_set_data(G_OBJECT(desk), FREE_KEY, is_free ? desk : NULL);
  gw_ask(desk, _("Recover Unsaved Changes?"), body->str, replies, on_reply,
         g_steal_pointer(&orphans), (GDestroyNotify)g_ptr_array_unref);
}
