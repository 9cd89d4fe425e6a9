/* Opening the input of a judge's problem, pasted or from a file. */
#include "document/background.h"
#include "formats/files.h"
#include "ui/common/form.h"
#include "ui/dialogs/dialogs.h"

#include <string.h>

typedef struct {
  GwMessenger *messenger;
  GwOpener *opener;
  AdwComboRow *problem;
  GtkLabel *hint;
  GtkTextBuffer *text;
  const char *example; /* the last one put in the field */
} Fields;

GStrv
gw_list_problems(void)
{
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();

  for (const GwProblem *const *problem = gw_problems_list(); *problem; problem++) {
    g_autofree char *title = (*problem)->alias
                                 ? g_strdup_printf("%s (%s)", (*problem)->title, (*problem)->alias)
                                 : g_strdup((*problem)->title);
    g_strv_builder_add(titles, title);
  }
  return g_strv_builder_end(titles);
}

guint
gw_index_of_problem(const GwProblem *problem)
{
  guint index = 0;

  while (gw_problems_list()[index] != problem)
    index++;
  return index;
}

static const GwProblem *
get_problem(const Fields *fields)
{
  return gw_problems_list()[adw_combo_row_get_selected(fields->problem)];
}

/* The field shows an example of the chosen problem until the user puts something there. */
static void
on_changed(GwForm *form, gpointer data)
{
  Fields *fields = data;
  const GwProblem *problem = get_problem(fields);
  g_autofree char *text = fields->example ? gw_form_read_text(fields->text) : NULL;
  GtkTextIter start, end;

  gtk_label_set_label(fields->hint, problem->description);
  if (g_strcmp0(text, fields->example) != 0)
    fields->example = NULL;
  if (!fields->example || fields->example == problem->example)
    return;
  gtk_text_buffer_set_text(fields->text, fields->example = problem->example, -1);
  gtk_text_buffer_get_bounds(fields->text, &start, &end);
  gtk_text_buffer_select_range(fields->text, &start, &end);
}

static GwScene *
read_scene(const GwProblem *problem, GBytes *text, const char *name, GError **error)
{
  g_autoptr(GwInput) input = gw_input_read(problem, text, name, error);

  return input ? gw_input_make_scene(input, 0, error) : NULL;
}

static gboolean
accept_input(GwForm *form, gpointer data, GError **error)
{
  Fields *fields = data;
  char *text = gw_form_read_text(fields->text);
  g_autoptr(GBytes) input = g_bytes_new_take(text, strlen(text));
  GwScene *scene = read_scene(get_problem(fields), input, _("Input"), error);
  if (scene)
    gw_opener_open_judge_input(fields->opener, scene, get_problem(fields));
  return scene != NULL;
}

typedef struct {
  const GwProblem *problem;
  char *path;
  GwScene *scene;
} Read;

static void
read_free(gpointer data)
{
  Read *read = data;

  g_free(read->path);
  g_clear_pointer(&read->scene, gw_scene_free);
  g_free(read);
}

static gboolean
run_read(gpointer data, GError **error)
{
  Read *read = data;
  g_autoptr(GBytes) input = gw_file_load(read->path, error);
  g_autofree char *name = g_filename_display_basename(read->path);

  read->scene = input ? read_scene(read->problem, input, name, error) : NULL;
  return read->scene != NULL;
}

static void
finish_read(gpointer form, gpointer data, const GError *error)
{
  Fields *fields = gw_form_get_data(form);
  Read *read = data;

  if (error) {
    gw_form_set_problem(form, error->message);
    return;
  }
  gw_opener_open_judge_input(fields->opener, g_steal_pointer(&read->scene), read->problem);
  gtk_window_destroy(form);
}

static void
on_chosen(gpointer form, const char *path)
{
  Read read = {get_problem(gw_form_get_data(form)), g_strdup(path)};
  if (path)
    gw_background_run(form, NULL, run_read, finish_read, g_memdup2(&read, sizeof read), read_free);
}

static void
on_choose_clicked(GwForm *form)
{
  Fields *fields = gw_form_get_data(form);
  gw_messenger_choose_file(fields->messenger, &(GwFileRequest){_("Open Input File")}, form,
                           on_chosen);
}

void
gw_show_judge_dialog(GwMessenger *messenger, GwOpener *opener, const GwProblem *problem,
                     const GwSource *source)
{
  static const GwFormFuncs funcs = {accept_input, on_changed, g_free};
  Fields *fields =
      g_memdup2(&(Fields){messenger, opener, .example = source ? NULL : ""}, sizeof(Fields));
  GwForm *form =
      gw_form_new(gw_messenger_get_window(messenger), _("Judge Input"), _("_Open"), &funcs, fields);
  g_auto(GStrv) titles = gw_list_problems();
  guint selected = gw_index_of_problem(problem);
  GtkWidget *choose = g_object_new(GTK_TYPE_BUTTON, "label", _("From a _File…"), "use-underline",
                                   TRUE, "halign", GTK_ALIGN_START, NULL);

  if (source && !g_ptr_array_find(source->problems, problem, NULL))
    selected = gw_index_of_problem(source->problems->pdata[0]);
  fields->problem = gw_form_add_choice(form, _("Problem"), (const char *const *)titles, selected);
  fields->hint = gw_form_add_hint(form, "");
  fields->text = gw_form_add_text(form, _("Input"), source ? source->judge_text : "");
  gw_follow(choose, "clicked", on_choose_clicked, form);
  gw_form_add_widget(form, choose);
  gtk_window_set_default_size(GTK_WINDOW(form), 540, 480);
  gw_form_present(form);
}
