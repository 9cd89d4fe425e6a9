#include "app/ui/program/hint.h"

#include "app/session/complaints.h"

#include <string.h>

struct _GwHint {
  AdwBin parent_instance;
  GwEditor *editor;
  GtkTextBuffer *buffer;
  GwCheckSession *session;
  const GwFix *fix; /* only to tell when another has come */
  int line;

  GtkLabel *text, *edits, *proof;
  GtkWidget *show, *answer, *apply;
};

GW_DEFINE_TEMPLATE(GwHint, gw_hint, ADW_TYPE_BIN)

/* One side of an edit, with what the @other side lacks in bold and on @colour. */
static void
add_side(GString *markup, const char *sign, const char *text, const char *other, const char *colour)
{
  const char *start = text + strspn(text, " \t"), *end = text + strlen(text), *first = start,
             *other_end = other + strlen(other);

  for (other += strspn(other, " \t"); *first && g_utf8_get_char(first) == g_utf8_get_char(other);
       first = g_utf8_next_char(first))
    other = g_utf8_next_char(other);
  while (end > first && other_end > other && end[-1] == other_end[-1])
    end--, other_end--;
  while ((*end & 0xc0) == 0x80)
    end++;

  g_autofree char *before = g_strndup(start, first - start),
                  *changed = g_strndup(first, end - first),
                  *line = g_markup_printf_escaped(
                      "%s%s %s<span weight='bold' background='%s' bgalpha='35%%'>%s</span>%s",
                      markup->len > 0 ? "\n" : "", sign, before, colour, changed, end);
  g_string_append(markup, line);
}

/* A press by the keyboard takes effect a moment later, when the fix may have gone. */
static void
on_show(GwHint *self)
{
  const GwFix *fix = gw_check_session_get_fix(self->session);
  if (!fix)
    return;

  g_autoptr(GString) markup = g_string_new(NULL);
  g_autofree char *proof = gw_diagnosis_describe(self->session->outcome->diagnosis);

  for (guint i = 0; i < fix->edits->len; i++) {
    const GwLineEdit *edit = &g_array_index(fix->edits, GwLineEdit, i);
    g_autofree char *minus = g_strdup_printf("%d −", edit->line),
                    *plus = g_strdup_printf("%d +", edit->line);
    add_side(markup, minus, edit->was, edit->now, "#e01b24");
    add_side(markup, plus, edit->now, edit->was, "#26a269");
  }
  gtk_label_set_markup(self->edits, markup->str);
  gtk_label_set_label(self->proof, proof);
  gtk_widget_set_visible(self->answer, TRUE);
  gtk_widget_grab_focus(self->apply);
  gtk_widget_set_visible(self->show, FALSE);
}

/* A frame's own lines come after the program's, and are not shown. */
static int
mark_complaints(GwHint *self, const char *messages)
{
  g_autoptr(GArray) complaints = gw_complaints_read(messages);
  int first = 0;

  for (guint i = complaints->len; i-- > 0;) {
    const GwComplaint *complaint = &g_array_index(complaints, GwComplaint, i);
    if (complaint->line > gtk_text_buffer_get_line_count(self->buffer))
      continue;
    gw_editor_mark(self->editor, i > 0 ? GW_MARK_FAULT : GW_MARK_NOTED, complaint->line,
                   complaint->text);
    gw_label_show(self->text, complaint->text);
    first = complaint->line;
  }
  return first;
}

/* Returns the line for the note, or 0. A guess is never marked. */
static int
mark_lines(GwHint *self, const GwFix *fix)
{
  const GwCheckOutcome *outcome = self->session->outcome;
  const GwTest *test = gw_check_session_get_test(self->session);

  if (gw_check_outcome_is_unbuilt(outcome))
    return mark_complaints(self, outcome->messages);
  if (fix) {
    const GArray *lines = outcome->diagnosis->lines;
    for (guint i = 0; i < lines->len; i++)
      gw_editor_mark(self->editor, i > 0 ? GW_MARK_FAULT : GW_MARK_NOTED,
                     g_array_index(lines, int, i), fix->why);
    gw_label_show(self->text, fix->why);
    return g_array_index(lines, int, 0);
  }
  if (!test || test->fault_line == 0 || outcome->report->is_undecided)
    return 0;
  gw_editor_mark(self->editor, GW_MARK_NOTED, test->fault_line, NULL);
  gw_label_show(self->text, test->detail);
  return test->fault_line;
}

static void
refresh(GwHint *self)
{
  const GwFix *fix = gw_check_session_get_fix(self->session);

  if (fix && fix == self->fix)
    return;
  /* Apply has lost the focus by now, and undo must reach the code. */
  if (gtk_widget_get_visible(self->answer) || gtk_widget_get_focus_child(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
  gw_editor_clear_marks(self->editor, GW_MARK_FAULT);
  gw_editor_clear_marks(self->editor, GW_MARK_NOTED);

  int line = self->session->is_stale ? 0 : mark_lines(self, fix);
  gtk_widget_set_visible(self->show, fix != NULL);
  gtk_widget_set_visible(self->answer, FALSE);
  gw_editor_show_note(self->editor, line);
  if (line > 0 && line != self->line)
    gw_editor_reveal(self->editor, line, FALSE);
  self->fix = fix;
  self->line = line;
}

void
gw_hint_attach(GwHint *self, GwEditor *editor, GtkTextBuffer *buffer, GwCheckSession *session)
{
  self->editor = editor;
  self->buffer = buffer;
  self->session = session;
  gw_editor_attach(editor, buffer, GTK_WIDGET(self));
  gw_follow(session, "outcome-changed", refresh, self);
  refresh(self);
}

static void
gw_hint_class_init(GwHintClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "program/hint.ui");
  gtk_widget_class_bind_template_child(widget_class, GwHint, text);
  gtk_widget_class_bind_template_child(widget_class, GwHint, edits);
  gtk_widget_class_bind_template_child(widget_class, GwHint, proof);
  gtk_widget_class_bind_template_child(widget_class, GwHint, show);
  gtk_widget_class_bind_template_child(widget_class, GwHint, answer);
  gtk_widget_class_bind_template_child(widget_class, GwHint, apply);
  gtk_widget_class_bind_template_callback(widget_class, on_show);
}
