#include "ui/tools.h"

#include "document/stroke.h"

#include <math.h>

#define DRAG_KEY "gw-drag"

/* Zoomed far out, a marker is drawn larger than its cell, and can be picked up by all of it. */
#define GRAB_PIXELS 6

const GwToolInfo gw_tools[GW_N_TOOLS] = {
    {"brush", N_("Brush"), N_("Draw walls; the right button erases")},
    {"eraser", N_("Eraser"), N_("Remove walls and costs")},
    {"line", N_("Line"), N_("Draw a straight wall")},
    {"box", N_("Box"), N_("Draw the four walls of a box")},
    {"bucket", N_("Bucket"), N_("Fill an area with wall, or remove a whole wall")},
    {"hand", N_("Hand"), N_("Drag the view")},
    {"start", N_("Start"), N_("Move the start; Shift adds one, the right button removes one")},
    {"goal", N_("Goal"), N_("Move the goal; Shift adds one, the right button removes one")},
    {"cost", N_("Cost"), N_("Paint what it costs to enter a cell")},
};

typedef struct {
  gboolean is_goal;
  guint index;
} Marker;

/* Either a stroke, or a marker being carried. */
typedef struct {
  GwStroke *stroke;
  Marker marker;
  gboolean jumps; /* the marker goes to the pointer, and not only as far as the pointer goes */
  GwPoint grip;
} Drag;

static GArray *
markers_of(const GwScene *scene, gboolean is_goal)
{
  return is_goal ? scene->goals : scene->starts;
}

static gboolean
is_marker_tool(GwTool tool)
{
  return tool == GW_TOOL_START || tool == GW_TOOL_GOAL;
}

static gboolean
is_on_grid(const GwGrid *grid, GwPoint point)
{
  return gw_grid_contains(grid, floor(point.row), floor(point.column));
}

static gboolean
find_marker(GwDesk *desk, GwPoint point, Marker *found)
{
  const GwScene *scene = gw_desk_get_scene(desk);
  double reach = MAX(scene->grid->thin ? 0.3 : 0.5,
                     GRAB_PIXELS / gw_camera_get_viewport(desk->camera)->cell_size);
  gboolean shown = FALSE, any = FALSE;

  for (int pane = 0; pane < scene->n_panes; pane++)
    shown |= gw_solver_get_algorithm(desk->solver, pane)->uses_markers;
  for (int is_goal = 0; shown && is_goal <= 1; is_goal++) {
    const GArray *markers = markers_of(scene, is_goal);
    if (is_marker_tool(desk->tool) && is_goal != (desk->tool == GW_TOOL_GOAL))
      continue;
    for (guint i = 0; i < markers->len; i++) {
      GwCell cell = gw_markers_get(markers, i);
      double distance =
          MAX(fabs(cell.row + 0.5 - point.row), fabs(cell.column + 0.5 - point.column));
      if (distance >= reach)
        continue;
      *found = (Marker){is_goal, i};
      reach = distance;
      any = TRUE;
    }
  }
  return any;
}

gboolean
gw_tool_would_grab(GwDesk *desk, GwPoint point)
{
  Marker marker;
  return desk->tool != GW_TOOL_HAND && find_marker(desk, point, &marker);
}

static void
drag_free(gpointer data)
{
  Drag *drag = data;

  if (drag->stroke)
    gw_stroke_cancel(drag->stroke);
  g_free(drag);
}

static Drag *
get_drag(GwDesk *desk)
{
  return g_object_get_data(G_OBJECT(desk), DRAG_KEY);
}

static void
set_drag(GwDesk *desk, const Drag *drag)
{
  g_object_set_data_full(G_OBJECT(desk), DRAG_KEY, drag ? g_memdup2(drag, sizeof *drag) : NULL,
                         drag_free);
}

/* Rewinding first closes again the walls that the marker has passed over. */
static void
carry(GwDesk *desk, const Drag *drag, GwPoint point)
{
  if (!gw_document_get_draft(desk->document))
    return;

  GwScene *scene = gw_document_rewind(desk->document);
  GArray *markers = markers_of(scene, drag->marker.is_goal);
  if (!drag->jumps) {
    GwCell from = gw_markers_get(markers, drag->marker.index);
    point = (GwPoint){from.row + floor(point.row) - floor(drag->grip.row),
                      from.column + floor(point.column) - floor(drag->grip.column)};
  }
  gw_draw_marker(scene, markers, drag->marker.index,
                 gw_cell(CLAMP(point.row, 0, scene->grid->rows - 1),
                         CLAMP(point.column, 0, scene->grid->columns - 1)));
  gw_document_touch(desk->document);
}

static void
pick_up(GwDesk *desk, Marker marker, GwPoint point, gboolean jumps)
{
  if (!gw_document_begin_edit(desk->document))
    return;
  set_drag(desk, &(Drag){NULL, marker, jumps, point});
  if (jumps)
    carry(desk, get_drag(desk), point);
}

static void
place_marker(GwDesk *desk, GwPoint point, GwPress press)
{
  const GwScene *scene = gw_desk_get_scene(desk);
  gboolean is_goal = desk->tool == GW_TOOL_GOAL;
  guint count = markers_of(scene, is_goal)->len;

  if (is_on_grid(scene->grid, point))
    pick_up(desk, (Marker){is_goal, press == GW_PRESS_ADDING || count == 0 ? count : count - 1},
            point, TRUE);
}

static void
remove_marker(GwDesk *desk, Marker marker)
{
  GwScene *scene = gw_document_begin_edit(desk->document);

  if (!scene)
    return;
  g_array_remove_index(markers_of(scene, marker.is_goal), marker.index);
  gw_document_commit(desk->document);
}

static gboolean
pour(GwScene *scene, gconstpointer cell, GError **error)
{
  return gw_draw_bucket(scene, *(const GwCell *)cell, error);
}

static void
use_bucket(GwDesk *desk, GwPoint point)
{
  const GwGrid *grid = gw_desk_get_scene(desk)->grid;

  if (grid->thin) {
    gw_desk_toast(desk, _("The bucket does not work between thin walls"));
  } else if (is_on_grid(grid, point)) {
    GwCell cell = gw_cell(point.row, point.column);
    gw_document_transform(desk->document, gw_grid_area(grid), pour, g_memdup2(&cell, sizeof cell));
  }
}

static void
begin_stroke(GwDesk *desk, GwPoint point, gboolean erases)
{
  const GwGrid *grid = gw_desk_get_scene(desk)->grid;
  GwTool tool = desk->tool;
  GwShape shape = tool == GW_TOOL_LINE  ? GW_SHAPE_LINE
                  : tool == GW_TOOL_BOX ? GW_SHAPE_BOX
                                        : GW_SHAPE_FREEHAND;
  GwBrush brush = {erases                 ? GW_INK_FLOOR
                   : tool == GW_TOOL_COST ? GW_INK_COST
                                          : GW_INK_WALL,
                   desk->brush_size, desk->cost};
  GwEdge edge;

  if (grid->thin && brush.ink != GW_INK_COST && shape == GW_SHAPE_FREEHAND &&
      gw_edge_find(grid, point, &edge)) {
    point = gw_edge_get_middle(edge);
    if (gw_grid_row(grid, edge.cell.row)[edge.cell.column] & edge.flag)
      brush.ink = GW_INK_FLOOR;
  } else if (grid->thin && shape != GW_SHAPE_FREEHAND) {
    point = (GwPoint){round(point.row), round(point.column)};
  }
  GwStroke *stroke = gw_stroke_begin(desk->document, shape, &brush, point);
  if (stroke)
    set_drag(desk, &(Drag){stroke});
}

void
gw_tool_press(GwDesk *desk, GwPoint point, GwPress press)
{
  Marker marker;
  gboolean on_marker = find_marker(desk, point, &marker);

  if (get_drag(desk) || (desk->tool == GW_TOOL_HAND && press != GW_PRESS_SECONDARY))
    return;
  if (press == GW_PRESS_SECONDARY && on_marker && is_marker_tool(desk->tool))
    remove_marker(desk, marker);
  else if (press == GW_PRESS_SECONDARY)
    begin_stroke(desk, point, TRUE);
  else if (on_marker)
    pick_up(desk, marker, point, FALSE);
  else if (is_marker_tool(desk->tool))
    place_marker(desk, point, press);
  else if (desk->tool == GW_TOOL_BUCKET)
    use_bucket(desk, point);
  else
    begin_stroke(desk, point, desk->tool == GW_TOOL_ERASER);
}

void
gw_tool_move(GwDesk *desk, GwPoint point)
{
  Drag *drag = get_drag(desk);
  gboolean between_posts = gw_desk_get_scene(desk)->grid->thin &&
                           (desk->tool == GW_TOOL_LINE || desk->tool == GW_TOOL_BOX);

  if (drag && drag->stroke)
    gw_stroke_move(drag->stroke,
                   between_posts ? (GwPoint){round(point.row), round(point.column)} : point);
  else if (drag)
    carry(desk, drag, point);
}

void
gw_tool_release(GwDesk *desk)
{
  g_autofree Drag *drag = g_object_steal_data(G_OBJECT(desk), DRAG_KEY);

  if (drag && drag->stroke)
    gw_stroke_end(drag->stroke);
  else if (drag && gw_document_get_draft(desk->document))
    gw_document_commit(desk->document);
}

gboolean
gw_tool_cancel(GwDesk *desk)
{
  g_autofree Drag *drag = g_object_steal_data(G_OBJECT(desk), DRAG_KEY);

  if (drag && drag->stroke)
    gw_stroke_cancel(drag->stroke);
  else if (drag)
    gw_document_cancel(desk->document, NULL);
  return drag != NULL;
}

gboolean
gw_tool_is_down(GwDesk *desk)
{
  return get_drag(desk) != NULL;
}
