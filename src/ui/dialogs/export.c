/* Choosing what to export. */
#include "ui/common/form.h"
#include "ui/dialogs/dialogs.h"

#define BOTH_PANES GW_MAX_PANES
#define STILL_WIDTH 1920
#define FILM_WIDTH 960

typedef struct {
  GwView *view;
  GwExporter *exporter;
  AdwComboRow *kind, *panes, *area, *moment;
  GtkSpinButton *width;
  guint last_kind;
} Fields;

static gboolean
take_results(GwView *view, guint panes, GwExport *export, GError **error)
{
  for (guint pane = 0; pane < (guint) export->scene->n_panes; pane++) {
    if (panes != BOTH_PANES && panes != pane)
      continue;
    if (!gw_worker_is_current(gw_solver_get_worker(gw_view_get_solver(view), pane))) {
      g_set_error_literal(error, GW_ERROR, GW_ERROR_FAILED,
                          _("The search has not ended. Wait for it, or stop it first."));
      return FALSE;
    }
    export->results[pane] = gw_solver_get_answer(gw_view_get_solver(view), pane)->result;
  }
  return TRUE;
}

static gboolean
accept_export(GwForm *form, gpointer data, GError **error)
{
  Fields *fields = data;
  GwView *view = fields->view;
  guint kind = adw_combo_row_get_selected(fields->kind),
        panes = adw_combo_row_get_selected(fields->panes);
  GwPosition position = adw_combo_row_get_selected(fields->moment) == 0
                            ? gw_playback_get_position(gw_view_get_playback(view))
                            : (GwPosition){GW_STEP_END, 0};
  GwExport export = {
      .kind = kind,
      .scene = gw_view_get_scene(view),
      .step = position.step,
      .returns = position.returns,
      .width = gw_form_read_number(fields->width),
      .origin = gw_view_get_first_index(view),
      .difference = gw_view_get_difference(view),
      .secret = gw_view_hides_answer(view),
      .visible = adw_combo_row_get_selected(fields->area) == 1
                     ? gw_camera_get_viewport(gw_view_get_camera(view))
                     : NULL,
  };

  if (!take_results(view, panes, &export, error))
    return FALSE;
  gtk_widget_hide(GTK_WIDGET(form));
  gw_exporter_export(fields->exporter, &export);
  return TRUE;
}

static void
on_changed(GwForm *form, gpointer data)
{
  Fields *fields = data;
  GwView *view = fields->view;
  guint kind = adw_combo_row_get_selected(fields->kind);

  gtk_spin_button_set_range(fields->width, GW_EXPORT_MIN_WIDTH,
                            kind == GW_EXPORT_GIF ? GW_EXPORT_MAX_GIF_WIDTH : GW_EXPORT_MAX_WIDTH);
  if ((kind == GW_EXPORT_GIF) != (fields->last_kind == GW_EXPORT_GIF))
    gtk_spin_button_set_value(fields->width, kind == GW_EXPORT_GIF ? FILM_WIDTH : STILL_WIDTH);
  if (kind == GW_EXPORT_CSV && adw_combo_row_get_selected(fields->panes) == BOTH_PANES)
    adw_combo_row_set_selected(fields->panes, 0);
  fields->last_kind = kind;
  gw_form_show_row(fields->panes, gw_view_get_scene(view)->n_panes > 1);
  gtk_widget_set_sensitive(GTK_WIDGET(fields->area), kind != GW_EXPORT_CSV);
  gtk_widget_set_sensitive(GTK_WIDGET(fields->moment),
                           kind < GW_EXPORT_GIF &&
                               gw_playback_get_position(gw_view_get_playback(view)).step !=
                                   GW_STEP_END);
  gtk_widget_set_sensitive(GTK_WIDGET(fields->width), kind != GW_EXPORT_CSV);
}

void
gw_show_export_dialog(GtkWindow *parent, GwView *view, GwExporter *exporter)
{
  static const GwFormFuncs funcs = {accept_export, on_changed, g_free};
  const char *kinds[GW_N_EXPORT_KINDS + 1] = {NULL};
  const char *panes[] = {_(gw_solver_get_algorithm(gw_view_get_solver(view), 0)->short_title),
                         _(gw_solver_get_algorithm(gw_view_get_solver(view), 1)->short_title),
                         _("Both"), NULL};
  Fields *fields = g_memdup2(&(Fields){view, exporter}, sizeof(Fields));
  GwForm *form = gw_form_new(parent, _("Export"), _("_Export…"), &funcs, fields);

  for (int kind = 0; kind < GW_N_EXPORT_KINDS; kind++)
    kinds[kind] = gw_exporter_describe_kind(kind);
  gw_playback_set_playing(gw_view_get_playback(view), FALSE);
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
