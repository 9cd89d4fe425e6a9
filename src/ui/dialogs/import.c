/* Saying how a file is to be read, with a preview that follows each choice. */
#include "document/background.h"
#include "ui/common/form.h"
#include "ui/common/labels.h"
#include "ui/dialogs/dialogs.h"

#define PREVIEW_SIDE 320

typedef struct {
  GwView *view;
  GwOpener *opener;
  GwForm *form;
  GwSource *source; /* its options are those that the dialog began with */
  GwLoad *load;     /* the last preview */
  gboolean loading, behind;

  AdwComboRow *format, *roles[GW_MAX_SURVEYED];
  char *symbols[GW_MAX_SURVEYED];
  GwRole first_roles[GW_MAX_SURVEYED];
  int n_symbols;
  GtkSwitch *costs;
  GtkSpinButton *threshold;
  GtkWidget *preview;
  GtkLabel *summary;
} Import;

static void
import_free(gpointer data)
{
  Import *import = data;

  for (int i = 0; i < import->n_symbols; i++)
    g_free(import->symbols[i]);
  gw_source_free(import->source);
  gw_discard_pointer(&import->load, gw_load_free);
  g_free(import);
}

static GwLoad *
describe_load(Import *import)
{
  GwLoad *load = gw_load_new(import->source);
  GwReadOptions *options = load->source->options;
  guint format = adw_combo_row_get_selected(import->format);

  load->surveys = TRUE;
  g_free(options->format);
  options->format = format > 0 ? g_strdup(gw_formats[format - 1]->name) : NULL;
  options->costs = gtk_switch_get_active(import->costs);
  options->threshold = gtk_spin_button_get_value_as_int(import->threshold);
  /* Naming a symbol can change the role of another, so all are named once any has been changed. */
  gboolean changed = FALSE;
  for (int i = 0; i < import->n_symbols; i++)
    changed |= adw_combo_row_get_selected(import->roles[i]) != import->first_roles[i];
  for (int i = 0; changed && !options->costs && i < import->n_symbols; i++)
    gw_read_options_set_role(options, import->symbols[i],
                             adw_combo_row_get_selected(import->roles[i]));
  return load;
}

static void
add_symbol(Import *import, const GwSymbol *symbol)
{
  const char *roles[] = {
      [GW_ROLE_UNKNOWN] = _("Choose…"), [GW_ROLE_WALL] = _("Wall"), [GW_ROLE_FLOOR] = _("Floor"),
      [GW_ROLE_START] = _("Start"),     [GW_ROLE_GOAL] = _("Goal"), NULL};
  g_autofree char *name =
      g_str_equal(symbol->text, " ") ? g_strdup(_("Space")) : g_strdup_printf("“%s”", symbol->text);
  g_autofree char *title = g_strdup_printf("%s  × %zu", name, symbol->count);

  import->symbols[import->n_symbols] = g_strdup(symbol->text);
  import->first_roles[import->n_symbols] = symbol->role;
  import->roles[import->n_symbols++] = gw_form_add_choice(import->form, title, roles, symbol->role);
}

static void
show_survey(Import *import, const GwSurvey *survey)
{
  gboolean has_legend = survey->format && survey->format->has_legend,
           as_costs = gtk_switch_get_active(import->costs);

  if (import->n_symbols == 0 && !survey->more_symbols)
    for (guint i = 0; i < survey->symbols->len; i++)
      add_symbol(import, &g_array_index(survey->symbols, GwSymbol, i));
  for (int i = 0; i < import->n_symbols; i++)
    gw_form_show_row(import->roles[i], has_legend && !as_costs);
  gw_form_show_row(import->costs, has_legend && (survey->numeric || as_costs));
  gw_form_show_row(import->threshold, survey->format && survey->format->has_threshold);
}

/* The reader's own message would name the command line's options. */
static const char *
explain(const GError *error, const GwSurvey *survey)
{
  if (!survey || !g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS))
    return error->message;
  if (survey->more_symbols && survey->numeric)
    return _("These numbers can be read only as costs.");
  for (guint i = 0; i < survey->symbols->len; i++)
    if (g_array_index(survey->symbols, GwSymbol, i).role == GW_ROLE_UNKNOWN)
      return _("Choose what each symbol stands for.");
  return error->message;
}

static void start_preview(Import *import);

static void
finish_preview(gpointer form, gpointer data, const GError *error)
{
  Import *import = gw_form_get_data(form);

  import->loading = FALSE;
  gw_discard_pointer(&import->load, gw_load_free);
  import->load = gw_load_move(data);
  if (import->load->survey)
    show_survey(import, import->load->survey);

  const GwReading *reading = import->load->reading;
  g_autofree char *notes = reading ? gw_reading_join_notes(reading) : NULL;
  g_autofree char *size =
      reading ? gw_describe_size(reading->scene->grid->rows, reading->scene->grid->columns) : NULL;
  g_autofree char *summary = reading
                                 ? g_strconcat(_(reading->format->title),
                                               C_("between clauses", ", "), size, "\n", notes, NULL)
                                 : NULL;
  gtk_label_set_label(import->summary, summary ? summary : "");
  gtk_widget_queue_draw(import->preview);
  gw_form_set_problem(form, error ? explain(error, import->load->survey) : NULL);
  gw_form_set_acceptable(form, reading && !import->behind);
  if (import->behind)
    start_preview(import);
}

static void
start_preview(Import *import)
{
  import->behind = import->loading;
  gw_form_set_acceptable(import->form, FALSE);
  if (import->loading)
    return;
  import->loading = TRUE;
  gw_background_run(import->form, NULL, gw_load_run, finish_preview, describe_load(import),
                    (GDestroyNotify)gw_load_free);
}

static void
on_changed(GwForm *form, gpointer import)
{
  start_preview(import);
}

static gboolean
accept_import(GwForm *form, gpointer data, GError **error)
{
  Import *import = data;

  gw_opener_open_loaded(import->opener, import->load);
  return TRUE;
}

static void
draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Import *import = data;
  if (!import->load || !import->load->reading)
    return;

  const GwScene *scene = import->load->reading->scene;
  gw_picture_paint(&(GwPicture){.scene = scene,
                                .palette = gw_view_get_palette(import->view),
                                .viewport = gw_viewport_fit(scene->grid, width, height),
                                .origin = gw_view_get_first_index(import->view),
                                .scale = gtk_widget_get_scale_factor(GTK_WIDGET(area))},
                   cr);
}

static GtkWidget *
create_preview(Import *import)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));

  import->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_SIDE,
                                 "content-height", PREVIEW_SIDE * 3 / 4, "vexpand", TRUE, "name",
                                 "preview", "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(import->preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Preview"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(import->preview), draw_preview, import, NULL);
  import->summary = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "max-width-chars", 30,
                                 "lines", 5, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append(box, import->preview);
  gtk_box_append(box, GTK_WIDGET(import->summary));
  return GTK_WIDGET(box);
}

void
gw_show_import_dialog(GtkWindow *parent, GwView *view, GwOpener *opener, const GwSource *source)
{
  static const GwFormFuncs funcs = {accept_import, on_changed, import_free};
  Import *import = g_new0(Import, 1);
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
  guint selected = 0;

  import->view = view;
  import->opener = opener;
  import->source = gw_source_copy(source);
  import->form = gw_form_new(parent, _("Import"), _("_Import"), &funcs, import);
  g_strv_builder_add(titles, _("By its content"));
  for (guint i = 0; gw_formats[i]; i++) {
    g_strv_builder_add(titles, _(gw_formats[i]->title));
    if (g_strcmp0(source->options->format, gw_formats[i]->name) == 0)
      selected = i + 1;
  }
  g_auto(GStrv) options = g_strv_builder_end(titles);
  import->format =
      gw_form_add_choice(import->form, _("Format"), (const char *const *)options, selected);
  import->costs = gw_form_add_switch(import->form, _("Numbers are costs"), source->options->costs);
  import->threshold = gw_form_add_number(import->form, _("Floor is at least this light"), 0, 255,
                                         source->options->threshold);
  gw_form_set_aside(import->form, create_preview(import));
  gtk_window_set_default_size(GTK_WINDOW(import->form), 780, 500);
  /* The other rows come and go, and the focus would run on to the last. */
  gtk_window_set_focus(GTK_WINDOW(import->form), GTK_WIDGET(import->format));
  gw_form_present(import->form);
}
