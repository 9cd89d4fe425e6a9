#include "cli/request.h"
#include "cli/values.h"
#include "formats/files.h"
#include "render/export.h"

#include <glib/gi18n.h>

#define WIDTH_FOR_ONE 800
#define WIDTH_FOR_TWO 1200

static gboolean
save_picture(GwExport *export, GwRequest *request, GwScene *scene, const char *path, GError **error)
{
  gboolean searched = TRUE;

  gw_request_set_panes(request, scene);
  export->scene = scene;
  for (int pane = 0; searched && pane < scene->n_panes; pane++) {
    request->search.whole_grid = scene->panes[pane].whole_grid;
    export->results[pane] = gw_request_search(request, pane, scene, error);
    searched = export->results[pane] != NULL;
  }

  g_autoptr(GBytes) bytes = searched ? gw_export(export, error) : NULL;
  for (int pane = 0; pane < GW_MAX_PANES; pane++)
    g_clear_pointer(&export->results[pane], gw_result_unref);
  return bytes && gw_file_save(path, bytes, error);
}

static gboolean
choose_picture(GwExport *export, const char *path, const char *step, const char *width,
               GError **error)
{
  guint64 steps = GW_STEP_END;

  if (!path)
    return gw_fail_usage(error, _("Name the file to write with -o"));
  if (!gw_export_kind_for_name(path, &export->kind, error) ||
      !gw_parse_count("--step", step, &steps, error))
    return FALSE;

  gboolean replay = export->kind == GW_EXPORT_GIF;
  if (replay && step)
    return gw_fail_usage(error, _("A .gif is the whole replay, so it takes no --step"));
  export->step = MIN(steps, GW_STEP_END);
  return gw_parse_integer("--width", width, GW_EXPORT_MIN_WIDTH,
                          replay ? GW_EXPORT_MAX_GIF_WIDTH : GW_EXPORT_MAX_WIDTH, &export->width,
                          error);
}

static GwExit
run_render(GwCall *call, GError **error)
{
  g_auto(GwRequest) request = GW_REQUEST_INIT(GW_MAX_PANES, "bfs");
  g_autofree char *output = NULL, *step = NULL, *width = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
       N_("The picture to write: .png, .svg, .pdf, or the replay as .gif"), N_("OUT")},
      {"step", 0, 0, G_OPTION_ARG_FILENAME, &step, N_("Show the search after this many steps"),
       "N"},
      {"width", 0, 0, G_OPTION_ARG_FILENAME, &width, N_("The width of the picture"), N_("PIXELS")},
      {NULL},
  };

  gw_call_add_options(call, entries);
  if (!gw_request_parse(&request, call, error))
    return GW_EXIT_ERROR;

  GwExport export = {
      .width = request.algorithms->len == 1 ? WIDTH_FOR_ONE : WIDTH_FOR_TWO,
      .origin = request.reading->origin,
  };
  if (!choose_picture(&export, output, step, width, error))
    return GW_EXIT_ERROR;

  g_autoptr(GwScene) scene = gw_request_read(&request, call->operands[0], error);
  return gw_exit_for(scene && save_picture(&export, &request, scene, output, error));
}

const GwSubcommand gw_render_command = {
    .name = "render",
    .usage = N_("FILE -o OUT"),
    .summary = N_("Draw a search, or two side by side, as a picture or an animation"),
    .min_operands = 1,
    .max_operands = 1,
    .run = run_render,
};
