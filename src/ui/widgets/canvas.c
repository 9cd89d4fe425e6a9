#include "ui/widgets/canvas.h"

#include "ui/readout.h"
#include "ui/tools.h"

#include <math.h>

/* Pointing must stay cheap where a depth-first route runs through millions of cells. */
#define LONGEST_ROUTE 20000

struct _GwCanvas {
  GtkWidget parent_instance;
  GwDesk *desk;
  int pane;
};

G_DEFINE_FINAL_TYPE(GwCanvas, gw_canvas, GTK_TYPE_WIDGET)

GwPicture
gw_canvas_compose(GwDesk *desk, int pane)
{
  const GwAnswer *answer = gw_solver_get_answer(desk->solver, pane);
  GwWorker *worker = gw_solver_get_worker(desk->solver, pane);

  return (GwPicture){
      .scene = gw_desk_get_scene(desk),
      .palette = gw_desk_get_palette(desk),
      .viewport = *gw_camera_get_viewport(desk->camera),
      .pane = pane,
      .origin = gw_desk_get_first_index(desk),
      .overview = answer->overview,
      .moment = answer->moment,
      .other = gw_solver_get_answer(desk->solver, !pane)->overview,
      .difference = desk->difference,
      .dimmed = gw_worker_is_slow(worker) && answer->overview && !answer->overview->live,
      .secret = gw_desk_hides_answer(desk),
      .mistakes = pane == 0 ? desk->mistakes : NULL,
  };
}

static GArray *
trace_route(GwDesk *desk, const GwMoment *moment)
{
  GArray *route = g_array_new(FALSE, FALSE, sizeof(GwCell));
  GwCellInfo info = {.has_parent = moment && desk->pointing && !gw_tool_is_down(desk),
                     .parent = desk->pointed};

  for (; info.has_parent && route->len < LONGEST_ROUTE;
       info = gw_moment_get_cell(moment, info.parent))
    gw_markers_add(route, info.parent);
  return route;
}

/* The outline of what the tool would paint. */
static void
paint_cursor(GwDesk *desk, const GwPicture *picture, cairo_t *cr)
{
  const GwViewport *view = &picture->viewport;
  gboolean has_tip =
      desk->tool <= GW_TOOL_BOX ? !picture->scene->grid->thin : desk->tool == GW_TOOL_COST;
  int cells = has_tip ? desk->brush_size : 1, before = (cells - 1) / 2;
  double side = round(cells * view->cell_size), grown = MAX(5 - side, 0) / 2;

  cairo_rectangle(cr, round(gw_viewport_x(view, desk->pointed.column - before) - grown),
                  round(gw_viewport_y(view, desk->pointed.row - before) - grown), side + 2 * grown,
                  side + 2 * grown);
  gw_colour_set_source(cr, picture->palette->casing, 0.9);
  cairo_set_line_width(cr, 4);
  cairo_stroke_preserve(cr);
  gw_colour_set_source(cr, picture->palette->route, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

static void
gw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwCanvas *self = GW_CANVAS(widget);
  GwPicture picture = gw_canvas_compose(self->desk, self->pane);
  g_autoptr(GArray) route = trace_route(self->desk, picture.moment);
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, picture.viewport.width, picture.viewport.height));

  picture.scale = gtk_widget_get_scale_factor(widget);
  picture.route = (GwPath){(const GwCell *)route->data, route->len};
  gw_picture_paint(&picture, cr);
  if (self->desk->pointing)
    paint_cursor(self->desk, &picture, cr);
  cairo_destroy(cr);
}

static void
gw_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GwCanvas *self = GW_CANVAS(widget);
  if (self->pane == 0)
    gw_camera_set_view_size(self->desk->camera, width, height);
}

static void
refresh(GwCanvas *self)
{
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (self->pane != self->desk->focused_pane)
    return;

  g_autofree char *description =
      self->desk->pointing
          ? gw_read_out_cell_in_full(self->desk, self->pane)
          : g_strdup(_("The arrow keys move a cursor, and Enter uses the tool there"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

void
gw_canvas_attach(GwCanvas *self, GwDesk *desk, int pane)
{
  self->desk = desk;
  self->pane = pane;
  gw_desk_follow(desk, G_CALLBACK(refresh), self);
  gw_follow(desk, "pointer-changed", refresh, self);
  gw_follow(desk->camera, "changed", gtk_widget_queue_draw, self);
  gw_canvas_take_mouse(GTK_WIDGET(self), desk);
  gw_canvas_take_keys(GTK_WIDGET(self), desk);
}

static void
gw_canvas_class_init(GwCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = gw_canvas_snapshot;
  widget_class->size_allocate = gw_canvas_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gw_canvas_init(GwCanvas *self)
{
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Grid"),
                                 -1);
}
