/* The move editor. Its changes show in the panes at once, as one open edit that Cancel takes back.
 */
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form.h"

#define SIDE (2 * GW_MAX_OFFSET + 1)
#define INDEX_KEY "gw-index"

typedef struct {
  GwDocument *document;
  GwForm *form;
  GwMoveSet moves;
  AdwComboRow *blocking;
  GtkButton *pad[SIDE][SIDE];
  GtkListBox *list;
} Editor;

static void
editor_free(gpointer data)
{
  Editor *editor = data;

  if (gw_document_get_draft(editor->document))
    gw_document_cancel(editor->document, NULL);
  g_object_unref(editor->document);
  g_free(editor);
}

/* The guards depend on the blocking, so the set is made anew from its offsets. */
static GwMoveSet
rebuild(const Editor *editor, int left_out)
{
  GwMoveSet moves = {adw_combo_row_get_selected(editor->blocking)};

  for (int i = 0; i < editor->moves.count; i++)
    if (i != left_out)
      gw_move_set_add(&moves, editor->moves.moves[i].row, editor->moves.moves[i].column, NULL);
  return moves;
}

static void
on_pad_clicked(Editor *editor, GObject *button)
{
  int place = GPOINTER_TO_INT(g_object_get_data(button, INDEX_KEY)),
      row = place / SIDE - GW_MAX_OFFSET, column = place % SIDE - GW_MAX_OFFSET;
  int index = gw_move_set_find(&editor->moves, row, column);
  GwMoveSet moves = rebuild(editor, index);
  g_autoptr(GError) error = NULL;

  if (moves.count == 0 && index >= 0) {
    gw_form_set_problem(editor->form, _("A search needs at least one move"));
  } else if ((index < 0 && !gw_move_set_add(&moves, row, column, &error)) ||
             !gw_move_set_check(&moves, gw_document_get_scene(editor->document)->grid, &error)) {
    gw_form_set_problem(editor->form, error->message);
  } else {
    editor->moves = moves;
    gw_form_changed(editor->form);
  }
}

/* The focus goes with the move, so that a key can be pressed again and again. */
static void
on_swap_clicked(Editor *editor, GtkWidget *button)
{
  int index = gtk_list_box_row_get_index(
      GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)));
  gboolean later = gtk_widget_get_next_sibling(button) == NULL;
  int other = index + (later ? 1 : -1);
  GwMove move = editor->moves.moves[index];
  GtkWidget *last = gtk_widget_get_last_child(
      gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(editor->list, other)));

  editor->moves.moves[index] = editor->moves.moves[other];
  editor->moves.moves[other] = move;
  gw_form_changed(editor->form);
  gtk_widget_grab_focus(later ? last : gtk_widget_get_prev_sibling(last));
}

static void
show_move(Editor *editor, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(editor->list, index);
  GtkWidget *label = gtk_widget_get_first_child(gtk_list_box_row_get_child(row)),
            *earlier = gtk_widget_get_next_sibling(label);
  const GwMove *move = &editor->moves.moves[index];
  g_autofree char *text = g_strdup_printf("%d.  (%d, %d)", index + 1, move->row, move->column);

  gtk_widget_set_visible(GTK_WIDGET(row), index < editor->moves.count);
  gtk_label_set_label(GTK_LABEL(label), text);
  gtk_widget_set_sensitive(earlier, index > 0);
  gtk_widget_set_sensitive(gtk_widget_get_next_sibling(earlier), index + 1 < editor->moves.count);
}

static void
show_pad_button(Editor *editor, int row, int column)
{
  GtkButton *button = editor->pad[row + GW_MAX_OFFSET][column + GW_MAX_OFFSET];
  int index = gw_move_set_find(&editor->moves, row, column);
  g_autofree char *number = g_strdup_printf("%d", index + 1);
  g_autofree char *name = g_strdup_printf(
      index < 0 ? _("Add the move (%d, %d)") : _("Remove the move (%d, %d)"), row, column);

  gtk_label_set_label(GTK_LABEL(gtk_button_get_child(button)), index < 0 ? "" : number);
  gtk_widget_set_css_classes(GTK_WIDGET(button),
                             (const char *[]){index < 0 ? NULL : "suggested-action", NULL});
  gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_changed(GwForm *form, GwDesk *desk, gpointer data)
{
  Editor *editor = data;
  GwScene *draft = gw_document_get_draft(desk->document);

  editor->moves = rebuild(editor, -1);
  for (int index = 0; index < GW_MAX_MOVES; index++)
    show_move(editor, index);
  for (int place = 0; place < SIDE * SIDE; place++)
    if (place != SIDE * SIDE / 2)
      show_pad_button(editor, place / SIDE - GW_MAX_OFFSET, place % SIDE - GW_MAX_OFFSET);
  if (!draft)
    return;
  draft->moves = editor->moves;
  gw_document_touch(desk->document);
}

static gboolean
accept_moves(GwForm *form, GwDesk *desk, gpointer data, GError **error)
{
  if (gw_document_get_draft(desk->document))
    gw_document_commit(desk->document);
  return TRUE;
}

static GtkWidget *
create_pad(Editor *editor)
{
  GtkGrid *pad =
      g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "name", "move-pad", NULL);

  for (int place = 0; place < SIDE * SIDE; place++) {
    GtkWidget *cell = place == SIDE * SIDE / 2
                          ? gtk_label_new("●")
                          : g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(""), NULL);
    gtk_grid_attach(pad, cell, place % SIDE, place / SIDE, 1, 1);
    if (!GTK_IS_BUTTON(cell))
      continue;
    editor->pad[place / SIDE][place % SIDE] = GTK_BUTTON(cell);
    g_object_set_data(G_OBJECT(cell), INDEX_KEY, GINT_TO_POINTER(place));
    g_signal_connect_swapped(cell, "clicked", G_CALLBACK(on_pad_clicked), editor);
  }
  return GTK_WIDGET(pad);
}

static void
add_swap_button(Editor *editor, GtkBox *box, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                   "has-frame", FALSE, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_swap_clicked), editor);
  gtk_box_append(box, button);
}

static GtkWidget *
create_list(Editor *editor)
{
  editor->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                              GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(editor->list), "boxed-list");
  for (int index = 0; index < GW_MAX_MOVES; index++) {
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "margin-start", 10, NULL);
    gtk_box_append(
        box, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "width-chars", 10, NULL));
    add_swap_button(editor, box, "go-up-symbolic", _("Try Earlier"));
    add_swap_button(editor, box, "go-down-symbolic", _("Try Later"));
    gtk_list_box_append(editor->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box,
                                                   "activatable", FALSE, "focusable", FALSE, NULL));
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", editor->list, "hscrollbar-policy",
                      GTK_POLICY_NEVER, NULL);
}

void
gw_show_moves_dialog(GwDesk *desk)
{
  static const GwFormFuncs funcs = {accept_moves, on_changed, editor_free};
  const char *blockings[] = {[GW_BLOCKED_NEVER] = _("Only where it lands"),
                             [GW_BLOCKED_AT_CORNERS] = _("Also beside a diagonal"),
                             [GW_BLOCKED_AT_LEG] = _("Also at a knight’s leg"),
                             NULL};
  const GwScene *draft = gw_document_begin_edit(desk->document);
  if (!draft)
    return;

  Editor *editor =
      g_memdup2(&(Editor){g_object_ref(desk->document), NULL, draft->moves}, sizeof(Editor));
  GtkBox *both = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
  editor->form = gw_form_new(desk, _("Moves"), _("_Apply"), &funcs, editor);
  gw_form_add_hint(
      editor->form,
      _("Click a cell to add or remove the move to it. Searches try the moves in order."));
  gtk_box_append(both, create_pad(editor));
  gtk_box_append(both, create_list(editor));
  gw_form_add_widget(editor->form, GTK_WIDGET(both));
  editor->blocking =
      gw_form_add_choice(editor->form, _("A wall blocks a move"), blockings, draft->moves.blocking);
  gw_form_present(editor->form);
}
