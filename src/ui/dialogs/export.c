/* Choosing what to export, and making the file off the main thread. */
#include "render/export.h"

#include "document/background.h"
#include "formats/files.h"
#include "ui/dialogs/chooser.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form.h"
#include "ui/dialogs/question.h"

#define DISTANCES (GW_EXPORT_GIF + 1)
#define BOTH_PANES GW_MAX_PANES
#define CSV ".csv"
#define JOB_KEY "gw-export"
#define STILL_WIDTH 1920
#define FILM_WIDTH 960

typedef struct {
  AdwComboRow *kind, *panes, *area, *moment;
  GtkSpinButton *width;
  guint last_kind;
} Fields;

typedef struct {
  GwExport export;
  gboolean distances;
  GwViewport visible;
  GwScene *scene;
  char *path;
  GCancellable *cancellable;
} Job;

static void
job_free(gpointer data)
{
  Job *job = data;

  for (int pane = 0; pane < GW_MAX_PANES; pane++)
    g_clear_pointer(&job->export.results[pane], gw_result_unref);
  gw_scene_free(job->scene);
  g_free(job->path);
  g_clear_object(&job->cancellable);
  g_free(job);
}

static gboolean
is_wanted(const GwMoment *live, gpointer cancellable)
{
  return !g_cancellable_is_cancelled(cancellable);
}

static gboolean
run_job(gpointer data, GError **error)
{
  Job *job = data;
  GwResult *const *results = job->export.results;
  g_autoptr(GBytes) bytes = job->distances
                                ? gw_export_distances(results[0] ? results[0] : results[1], error)
                                : gw_export(&job->export, error);

  return bytes && gw_file_save(job->path, bytes, error);
}

static void
finish_job(gpointer desk, gpointer data, const GError *error)
{
  Job *job = data;
  g_autofree char *name = g_filename_display_basename(job->path);

  gw_desk_count_errand(desk, -1);
  if (!error)
    gw_desk_toast(desk, _("Exported “%s”"), name);
  else if (g_cancellable_is_cancelled(job->cancellable))
    gw_desk_toast(desk, _("The export was stopped"));
  else
    gw_tell(desk, _("Could Not Export"), error->message);
}

static const char *
extension_of(const Job *job)
{
  return job->distances ? CSV : gw_export_kind_get_extension(job->export.kind);
}

/* The name that was typed last wins over the format that was chosen first. */
static gboolean
follow_name(Job *job, const char *path)
{
  g_autofree char *lower = g_ascii_strdown(path, -1);
  GwExportKind named;

  if (gw_export_kind_for_name(path, &named, NULL))
    job->export.kind = named;
  else if (!g_str_has_suffix(lower, CSV))
    return FALSE;
  job->distances = g_str_has_suffix(lower, CSV);
  return TRUE;
}

static void
on_chosen(gpointer owner, const char *path)
{
  GwDesk *desk = owner;
  Job *job = g_object_get_data(owner, JOB_KEY);

  if (path && !follow_name(job, path)) {
    gw_choose_with_extension(desk, path, extension_of(job), on_chosen);
    return;
  }
  g_object_steal_data(owner, JOB_KEY);
  if (!path) {
    gw_discard(job, job_free);
    return;
  }
  job->path = g_strdup(path);
  job->export.poll_data = job->cancellable = g_object_ref(desk->exporting);
  gw_desk_count_errand(desk, 1);
  gw_background_run(desk, NULL, run_job, finish_job, job, job_free);
}

static gboolean
take_results(GwDesk *desk, guint panes, GwExport *export, GError **error)
{
  for (guint pane = 0; pane < (guint) export->scene->n_panes; pane++) {
    if (panes != BOTH_PANES && panes != pane)
      continue;
    if (!gw_worker_is_current(gw_solver_get_worker(desk->solver, pane))) {
      g_set_error_literal(error, GW_ERROR, GW_ERROR_FAILED,
                          _("The search has not ended. Wait for it, or stop it first."));
      return FALSE;
    }
    export->results[pane] = gw_result_ref(gw_solver_get_answer(desk->solver, pane)->result);
  }
  return TRUE;
}

static gboolean
accept_export(GwForm *form, GwDesk *desk, gpointer data, GError **error)
{
  Fields *fields = data;
  guint kind = adw_combo_row_get_selected(fields->kind),
        panes = adw_combo_row_get_selected(fields->panes);
  GwPosition position = adw_combo_row_get_selected(fields->moment) == 0
                            ? gw_playback_get_position(desk->playback)
                            : (GwPosition){GW_STEP_END, 0};
  Job *job = g_new0(Job, 1);

  job->distances = kind == DISTANCES;
  job->scene = gw_scene_copy(gw_desk_get_scene(desk));
  job->visible = *gw_camera_get_viewport(desk->camera);
  job->export = (GwExport){
      .kind = kind,
      .scene = job->scene,
      .step = position.step,
      .returns = position.returns,
      .width = gw_form_read_number(fields->width),
      .origin = gw_desk_get_first_index(desk),
      .difference = desk->difference,
      .visible = adw_combo_row_get_selected(fields->area) == 1 ? &job->visible : NULL,
      .poll = is_wanted,
  };
  if (!take_results(desk, panes, &job->export, error)) {
    job_free(job);
    return FALSE;
  }
  g_autofree char *name = gw_suggest_name(desk, extension_of(job));
  g_object_set_data_full(G_OBJECT(desk), JOB_KEY, job, job_free);
  gtk_widget_hide(GTK_WIDGET(form));
  gw_choose_file(desk, _("Export To"), name, desk, on_chosen);
  return TRUE;
}

static void
on_changed(GwForm *form, GwDesk *desk, gpointer data)
{
  Fields *fields = data;
  guint kind = adw_combo_row_get_selected(fields->kind);

  gtk_spin_button_set_range(fields->width, GW_EXPORT_MIN_WIDTH,
                            kind == GW_EXPORT_GIF ? GW_EXPORT_MAX_GIF_WIDTH : GW_EXPORT_MAX_WIDTH);
  if ((kind == GW_EXPORT_GIF) != (fields->last_kind == GW_EXPORT_GIF))
    gtk_spin_button_set_value(fields->width, kind == GW_EXPORT_GIF ? FILM_WIDTH : STILL_WIDTH);
  if (kind == DISTANCES && adw_combo_row_get_selected(fields->panes) == BOTH_PANES)
    adw_combo_row_set_selected(fields->panes, 0);
  fields->last_kind = kind;
  gw_form_show_row(fields->panes, gw_desk_get_scene(desk)->n_panes > 1);
  gtk_widget_set_sensitive(GTK_WIDGET(fields->area), kind != DISTANCES);
  gtk_widget_set_sensitive(GTK_WIDGET(fields->moment),
                           kind < GW_EXPORT_GIF &&
                               gw_playback_get_position(desk->playback).step != GW_STEP_END);
  gtk_widget_set_sensitive(GTK_WIDGET(fields->width), kind != DISTANCES);
}

void
gw_show_export_dialog(GwDesk *desk)
{
  static const GwFormFuncs funcs = {accept_export, on_changed, g_free};
  const char *kinds[] = {
      [GW_EXPORT_PNG] = _("PNG picture"),  [GW_EXPORT_SVG] = _("SVG picture"),
      [GW_EXPORT_PDF] = _("PDF picture"),  [GW_EXPORT_GIF] = _("Replay as animated GIF"),
      [DISTANCES] = _("Distances as CSV"), NULL};
  const char *panes[] = {_(gw_solver_get_algorithm(desk->solver, 0)->short_title),
                         _(gw_solver_get_algorithm(desk->solver, 1)->short_title), _("Both"), NULL};
  Fields *fields = g_new0(Fields, 1);
  GwForm *form = gw_form_new(desk, _("Export"), _("_Export…"), &funcs, fields);

  gw_playback_set_playing(desk->playback, FALSE);
  fields->kind = gw_form_add_choice(form, _("Format"), kinds, GW_EXPORT_PNG);
  fields->panes = gw_form_add_choice(form, _("Panes"), panes, BOTH_PANES);
  fields->area = gw_form_add_choice(form, _("Part"),
                                    (const char *[]){_("Whole grid"), _("As visible"), NULL}, 0);
  fields->moment = gw_form_add_choice(form, _("Step"),
                                      (const char *[]){_("The one shown"), _("The last"), NULL}, 0);
  fields->width = gw_form_add_number(form, _("Width in pixels"), GW_EXPORT_MIN_WIDTH,
                                     GW_EXPORT_MAX_WIDTH, STILL_WIDTH);
  gw_form_present(form);
}
