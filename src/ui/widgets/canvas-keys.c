/* The keyboard on a canvas: a cursor, and the tool at the cursor. */
#include "ui/tools.h"
#include "ui/widgets/canvas.h"

#define LONG_STRIDE 10

static GwPoint
middle_of(GwCell cell)
{
  return (GwPoint){cell.row + 0.5, cell.column + 0.5};
}

/* It comes back where it was, if that is in view. */
static void
show_cursor(GwDesk *desk)
{
  const GwGrid *grid = gw_desk_get_scene(desk)->grid;
  const GwViewport *view = gw_camera_get_viewport(desk->camera);
  GwPoint first = gw_viewport_locate(view, 0, 0),
          last = gw_viewport_locate(view, view->width, view->height);
  double row = CLAMP(desk->pointed.row, first.row, last.row),
         column = CLAMP(desk->pointed.column, first.column, last.column);
  GwCell cell = gw_cell(CLAMP(row, 0, grid->rows - 1), CLAMP(column, 0, grid->columns - 1));

  gw_desk_point_at(desk, &cell);
}

static void
click(GwDesk *desk, GwPoint point, GwPress press)
{
  gw_tool_press(desk, point, press);
  gw_tool_release(desk);
}

static void
move_cursor(GwDesk *desk, int rows, int columns, GdkModifierType keys)
{
  const GwGrid *grid = gw_desk_get_scene(desk)->grid;
  GwCell from = desk->pointed;
  int stride = keys & GDK_CONTROL_MASK ? LONG_STRIDE : 1;
  GwCell to = gw_cell(CLAMP(from.row + rows * stride, 0, grid->rows - 1),
                      CLAMP(from.column + columns * stride, 0, grid->columns - 1));
  gboolean paints = keys & GDK_SHIFT_MASK && !gw_tool_is_down(desk);

  if (paints && grid->thin && desk->tool <= GW_TOOL_ERASER) {
    click(desk, (GwPoint){from.row + 0.5 + rows * 0.49, from.column + 0.5 + columns * 0.49},
          GW_PRESS_PLAIN);
    return;
  }
  if (paints)
    gw_tool_press(desk, middle_of(from), GW_PRESS_PLAIN);
  gw_desk_point_at(desk, &to);
  gw_camera_reveal(desk->camera, to);
  gw_tool_move(desk, middle_of(to));
  if (paints)
    gw_tool_release(desk);
}

/* A line or a box takes one press for each end. */
static void
use_tool(GwDesk *desk, GdkModifierType keys)
{
  gboolean has_two_ends = desk->tool == GW_TOOL_LINE || desk->tool == GW_TOOL_BOX;

  if (gw_tool_is_down(desk))
    gw_tool_release(desk);
  else if (has_two_ends)
    gw_tool_press(desk, middle_of(desk->pointed), GW_PRESS_PLAIN);
  else
    click(desk, middle_of(desk->pointed), keys & GDK_SHIFT_MASK ? GW_PRESS_ADDING : GW_PRESS_PLAIN);
}

static gboolean
on_key(GwDesk *desk, guint key, guint code, GdkModifierType keys)
{
  int rows = (key == GDK_KEY_Down) - (key == GDK_KEY_Up),
      columns = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  gboolean uses = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter,
           erases = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;

  if (!rows && !columns && !uses && !erases)
    return FALSE;
  if (!desk->pointing)
    show_cursor(desk);
  else if (uses)
    use_tool(desk, keys);
  else if (erases)
    click(desk, middle_of(desk->pointed), GW_PRESS_SECONDARY);
  else
    move_cursor(desk, rows, columns, keys);
  return TRUE;
}

void
gw_canvas_take_keys(GtkWidget *canvas, GwDesk *desk)
{
  GtkEventController *keys = gtk_event_controller_key_new(),
                     *focus = gtk_event_controller_focus_new();

  gw_follow(keys, "key-pressed", on_key, desk);
  gw_follow(focus, "leave", gw_tool_release, desk);
  gtk_widget_add_controller(canvas, keys);
  gtk_widget_add_controller(canvas, focus);
}
