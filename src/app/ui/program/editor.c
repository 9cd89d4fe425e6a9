#include "app/ui/program/editor.h"

#include "app/ui/panels/code-view.h"

#include <gtksourceview/gtksource.h>

#define GAP 6
#define NOTE_INDENT 12
#define ROOM_AROUND_LINE 40
#define MOST_HIGHLIGHTED 2000 /* lines, at once */

struct _GwEditor {
  AdwBin parent_instance;
  GtkTextBuffer *buffer;
  GtkSourceSearchContext *search;
  GtkTextTag *room; /* under the line that has the note */
  GtkTextMark *noted;
  GtkWidget *note;
  int room_height, step_line, wanted_line;
  gboolean is_urgent, is_typing;
  guint settling, highlighting;

  GtkWidget *overlay, *search_entry;
  GtkTextView *text;
  GtkSearchBar *search_bar;
  GtkLabel *values;
};

G_DEFINE_FINAL_TYPE(GwEditor, gw_editor, ADW_TYPE_BIN)

static const struct {
  const char *category, *icon;
  GdkRGBA colour;
} kinds[GW_N_MARKS] = {
    [GW_MARK_FAULT] = {"fault", "dialog-error-symbolic", {0.88f, 0.11f, 0.14f, 0.16f}},
    /* An icon would be centred on the line and its note together. */
    [GW_MARK_NOTED] = {"noted", NULL, {0.88f, 0.11f, 0.14f, 0.16f}},
    [GW_MARK_LOOP] = {"loop", "media-playlist-repeat-symbolic", {0.57f, 0.25f, 0.67f, 0.16f}},
    [GW_MARK_STEP] = {"step", "media-playback-start-symbolic", {1, 0.75f, 0.1f, 0.3f}},
};

static GtkTextIter
find_line(GwEditor *self, int line)
{
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line(self->buffer, &start, line - 1);
  return start;
}

void
gw_editor_clear_marks(GwEditor *self, GwMarkKind kind)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(self->buffer), &start, &end,
                                        kinds[kind].category);
}

void
gw_editor_mark(GwEditor *self, GwMarkKind kind, int line, const char *tooltip)
{
  GtkTextIter start = find_line(self, line);
  GtkSourceMark *mark = gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(self->buffer), NULL,
                                                             kinds[kind].category, &start);

  g_object_set_data_full(G_OBJECT(mark), "tooltip", g_strdup(tooltip), g_free);
}

static char *
tell_of_mark(GtkSourceMarkAttributes *attributes, GObject *mark)
{
  return g_strdup(g_object_get_data(mark, "tooltip"));
}

static void
make_room(GwEditor *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  gtk_text_buffer_remove_tag(self->buffer, self->room, &start, &end);
  if (!gtk_widget_get_visible(self->note))
    return;
  gtk_text_buffer_get_iter_at_mark(self->buffer, &start, self->noted);
  gtk_text_iter_set_line_offset(&start, 0);
  end = start;
  gtk_text_iter_forward_line(&end);
  g_object_set(self->room, "pixels-below-lines", self->room_height, NULL);
  gtk_text_buffer_apply_tag(self->buffer, self->room, &start, &end);
}

static void
scroll_to(GwEditor *self, const GtkTextIter *place)
{
  int top, height;

  gtk_text_view_get_line_yrange(self->text, place, &top, &height);
  gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->text)),
                            top - ROOM_AROUND_LINE, top + height + ROOM_AROUND_LINE);
}

/* Nothing may change size during layout, so this comes just after it. */
static void
settle(gpointer data)
{
  GwEditor *self = data;
  GtkTextIter place = find_line(self, MAX(self->wanted_line, 1));

  self->settling = 0;
  make_room(self);
  gtk_widget_queue_resize(GTK_WIDGET(self->text));
  if (self->wanted_line == 0 || gtk_widget_get_height(GTK_WIDGET(self->text)) == 0)
    return;
  self->wanted_line = 0;
  scroll_to(self, &place);
  gtk_text_buffer_get_iter_at_mark(self->buffer, &place, self->noted);
  if (!self->is_urgent && gtk_widget_get_visible(self->note))
    scroll_to(self, &place);
  gtk_text_buffer_get_iter_at_mark(self->buffer, &place, gtk_text_buffer_get_insert(self->buffer));
  if (!self->is_urgent && self->is_typing)
    scroll_to(self, &place);
}

static void
settle_soon(GwEditor *self)
{
  if (!self->settling)
    self->settling = g_idle_add_once(settle, self);
}

void
gw_editor_reveal(GwEditor *self, int line, gboolean urgent)
{
  self->is_urgent = urgent;
  self->wanted_line = line;
  settle_soon(self);
}

void
gw_editor_show_note(GwEditor *self, int line)
{
  GtkTextIter start = find_line(self, MAX(line, 1));

  gtk_text_buffer_move_mark(self->buffer, self->noted, &start);
  gtk_widget_set_visible(self->note, line > 0);
  make_room(self);
  gtk_widget_queue_allocate(self->overlay);
}

void
gw_editor_show_step(GwEditor *self, int line, const char *values)
{
  self->step_line = line;
  gw_editor_clear_marks(self, GW_MARK_STEP);
  if (line > 0)
    gw_editor_mark(self, GW_MARK_STEP, line, NULL);
  gw_label_show_briefly(self->values, line > 0 && values && *values ? values : NULL);
  gtk_widget_queue_allocate(self->overlay);
}

/* Where the text of the line of @place ends, in the overlay. */
static GdkRectangle
locate_end(GwEditor *self, GtkTextIter place)
{
  GdkRectangle end;

  if (!gtk_text_iter_ends_line(&place))
    gtk_text_iter_forward_to_line_end(&place);
  gtk_text_view_get_iter_location(self->text, &place, &end);
  gtk_text_view_buffer_to_window_coords(self->text, GTK_TEXT_WINDOW_WIDGET, end.x, end.y, &end.x,
                                        &end.y);
  return end;
}

static GdkRectangle
place_note(GwEditor *self, int left, int right)
{
  GtkTextIter start;
  int least, height;

  gtk_text_buffer_get_iter_at_mark(self->buffer, &start, self->noted);
  gtk_widget_measure(self->note, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  int width = MAX(right - left, least);
  gtk_widget_measure(self->note, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  if (height + 2 * GAP != self->room_height) {
    self->room_height = height + 2 * GAP;
    gw_editor_reveal(self, gtk_text_iter_get_line(&start) + 1, FALSE);
  }

  GdkRectangle end = locate_end(self, start);
  return (GdkRectangle){left, end.y + end.height + GAP, width, height};
}

/* After the line if they fit there; else under its end, or over that if the note is in the way. */
static GdkRectangle
place_values(GwEditor *self, int left, int right)
{
  GtkTextIter start = find_line(self, self->step_line);
  GdkRectangle end = locate_end(self, start);
  int least, width, height;

  gtk_widget_measure(GTK_WIDGET(self->values), GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL,
                     NULL);
  width = MAX(MIN(width, right - left), least);
  gtk_widget_measure(GTK_WIDGET(self->values), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                     NULL);
  if (end.x + GAP > right - width)
    end.y += gtk_text_iter_has_tag(&start, self->room) ? -height : end.height;
  return (GdkRectangle){right - width, end.y, width, height};
}

static gboolean
on_place_child(GwEditor *self, GtkWidget *child, GdkRectangle *place)
{
  GtkWidget *gutter = gtk_text_view_get_gutter(self->text, GTK_TEXT_WINDOW_LEFT);
  int left = gtk_widget_get_width(gutter) + NOTE_INDENT,
      right = gtk_widget_get_width(GTK_WIDGET(self->text)) - NOTE_INDENT;

  *place = child == self->note ? place_note(self, left, right) : place_values(self, left, right);
  if (self->wanted_line > 0)
    settle_soon(self);
  return TRUE;
}

static void
go_to_match(GwEditor *self, gboolean backwards, gboolean may_stay)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end);
  GtkTextIter from = backwards || may_stay ? start : end;
  gboolean found =
      (backwards ? gtk_source_search_context_backward
                 : gtk_source_search_context_forward)(self->search, &from, &start, &end, NULL);
  gw_set_style(self->search_entry, "error",
               !found && *gtk_editable_get_text(GTK_EDITABLE(self->search_entry)));
  if (!found)
    return;
  gtk_text_buffer_select_range(self->buffer, &start, &end);
  gtk_text_view_scroll_to_iter(self->text, &start, 0.1, FALSE, 0, 0);
}

static void
on_search_changed(GwEditor *self)
{
  gtk_source_search_settings_set_search_text(
      gtk_source_search_context_get_settings(self->search),
      gtk_editable_get_text(GTK_EDITABLE(self->search_entry)));
  go_to_match(self, FALSE, TRUE);
}

static void
on_next_match(GwEditor *self)
{
  go_to_match(self, FALSE, FALSE);
}

static void
on_previous_match(GwEditor *self)
{
  go_to_match(self, TRUE, FALSE);
}

static gboolean
gw_editor_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(GW_EDITOR(widget)->text));
}

static void
on_search_stopped(GwEditor *self)
{
  gtk_search_bar_set_search_mode(self->search_bar, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
gw_editor_find(GwEditor *self)
{
  gtk_search_bar_set_search_mode(self->search_bar, TRUE);
  gtk_widget_grab_focus(self->search_entry);
  gtk_editable_select_region(GTK_EDITABLE(self->search_entry), 0, -1);
}

GtkTextView *
gw_editor_get_text_view(GwEditor *self)
{
  return self->text;
}

static void
on_edited(GwEditor *self)
{
  self->is_typing = gtk_widget_is_focus(GTK_WIDGET(self->text));
}

/* Left to itself the view highlights as it paints. Bold words then change its size, and move the
 * scrollbars after they have been laid out. */
static gboolean
highlight(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GwEditor *self = GW_EDITOR(widget);
  GtkTextIter start = find_line(self, 1), end = find_line(self, MOST_HIGHLIGHTED);

  self->highlighting = 0;
  gtk_source_buffer_ensure_highlight(GTK_SOURCE_BUFFER(self->buffer), &start, &end);
  gtk_widget_queue_resize(GTK_WIDGET(self->text));
  return G_SOURCE_REMOVE;
}

static void
highlight_before_layout(GwEditor *self)
{
  if (!self->highlighting)
    self->highlighting = gtk_widget_add_tick_callback(GTK_WIDGET(self), highlight, NULL, NULL);
}

static void
on_left(GwEditor *self)
{
  self->is_typing = FALSE;
}

void
gw_editor_attach(GwEditor *self, GtkTextBuffer *buffer, GtkWidget *note)
{
  GtkTextIter start;
  GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->text)),
                *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->text));

  self->buffer = buffer;
  self->note = note;
  gtk_text_view_set_buffer(self->text, buffer);
  gtk_overlay_add_overlay(GTK_OVERLAY(self->overlay), note);
  gtk_text_buffer_get_start_iter(buffer, &start);
  self->noted = gtk_text_buffer_create_mark(buffer, NULL, &start, TRUE);
  self->room = gtk_text_buffer_create_tag(buffer, NULL, NULL);
  self->search = gtk_source_search_context_new(GTK_SOURCE_BUFFER(buffer), NULL);
  gtk_source_search_settings_set_wrap_around(gtk_source_search_context_get_settings(self->search),
                                             TRUE);
  gw_code_follow_style(buffer);
  for (GwMarkKind kind = 0; kind < GW_N_MARKS; kind++) {
    g_autoptr(GtkSourceMarkAttributes) look =
        g_object_new(GTK_SOURCE_TYPE_MARK_ATTRIBUTES, "background", &kinds[kind].colour,
                     "icon-name", kinds[kind].icon, NULL);
    g_signal_connect(look, "query-tooltip-text", G_CALLBACK(tell_of_mark), NULL);
    gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(self->text), kinds[kind].category, look,
                                        (int)kind);
  }
  /* Or a line's number would stand beside its note. */
  GtkSourceGutter *gutter =
      gtk_source_view_get_gutter(GTK_SOURCE_VIEW(self->text), GTK_TEXT_WINDOW_LEFT);
  for (GtkWidget *column = gtk_widget_get_first_child(GTK_WIDGET(gutter)); column;
       column = gtk_widget_get_next_sibling(column))
    g_object_set(column, "yalign", 0.0, NULL);
  highlight_before_layout(self);
  gw_follow(buffer, "changed", highlight_before_layout, self);
  gw_follow(buffer, "notify::language", highlight_before_layout, self);
  gw_follow(buffer, "end-user-action", on_edited, self);
  gw_follow(self->text, "notify::has-focus", on_left, self);
  gw_follow(down, "changed", gtk_widget_queue_allocate, self->overlay);
  gw_follow(down, "value-changed", gtk_widget_queue_allocate, self->overlay);
  gw_follow(across, "value-changed", gtk_widget_queue_allocate, self->overlay);
}

static void
gw_editor_dispose(GObject *object)
{
  g_clear_handle_id(&GW_EDITOR(object)->settling, g_source_remove);
  g_clear_object(&GW_EDITOR(object)->search);
  G_OBJECT_CLASS(gw_editor_parent_class)->dispose(object);
}

static void
gw_editor_class_init(GwEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_editor_dispose;
  widget_class->grab_focus = gw_editor_grab_focus;
  gtk_source_init();
  g_type_ensure(GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "program/editor.ui");
  gtk_widget_class_bind_template_child(widget_class, GwEditor, overlay);
  gtk_widget_class_bind_template_child(widget_class, GwEditor, text);
  gtk_widget_class_bind_template_child(widget_class, GwEditor, search_bar);
  gtk_widget_class_bind_template_child(widget_class, GwEditor, search_entry);
  gtk_widget_class_bind_template_child(widget_class, GwEditor, values);
  gtk_widget_class_bind_template_callback(widget_class, on_place_child);
  gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_next_match);
  gtk_widget_class_bind_template_callback(widget_class, on_previous_match);
  gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
}

static void
gw_editor_init(GwEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_search_bar_connect_entry(self->search_bar, GTK_EDITABLE(self->search_entry));
}
