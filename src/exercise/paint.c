/* An exercise on the screen. */
#include "exercise/task.h"
#include "render/text.h"

#include <math.h>
#include <string.h>

#define SIZE_FOR_NUMBERS 12

static void
add_cell(cairo_t *cr, const GwViewport *view, GwCell cell, double inset)
{
  cairo_rectangle(cr, round(gw_viewport_x(view, cell.column) + inset),
                  round(gw_viewport_y(view, cell.row) + inset), round(view->cell_size - 2 * inset),
                  round(view->cell_size - 2 * inset));
}

static void
paint_answer(const GwExercise *self, const GwPicture *picture, cairo_t *cr, GwCell cell)
{
  const GwViewport *view = &picture->viewport;
  double answer = gw_exercise_get_answer(self, cell), size = view->cell_size;
  GwColour colour = gw_colour_for_category(self->task == GW_TASK_FILL ? 0 : 6);

  /* The margin leaves thin walls in view. */
  add_cell(cr, view, cell, floor(size / 10));
  gw_colour_set_source(cr, colour, 1);
  cairo_fill(cr);
  if (self->task != GW_TASK_DISTANCES || size < SIZE_FOR_NUMBERS)
    return;

  GwName number = gw_name_number(answer);
  gw_colour_set_source(cr, gw_colour_for_text_on(colour), 1);
  gw_text_paint(cr, number.text, size * MIN(0.45, 1.3 / strlen(number.text)), FALSE,
                gw_viewport_x(view, cell.column + 0.5), gw_viewport_y(view, cell.row + 0.5), 0.5);
}

static void
paint_remark(const GwExercise *self, const GwPicture *picture, cairo_t *cr)
{
  double width = CLAMP(round(picture->viewport.cell_size / 10), 2, 6);

  add_cell(cr, &picture->viewport, self->remark.cell, width);
  gw_colour_set_source(cr, picture->palette->casing, 1);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  gw_colour_set_source(cr,
                       self->remark.kind == GW_REMARK_WRONG ? picture->palette->wrong
                                                            : picture->palette->only[0],
                       1);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

void
gw_exercise_paint(const GwExercise *self, const GwPicture *look, cairo_t *cr)
{
  const GwGrid *grid = self->scene->grid;
  GwPicture picture = {
      .scene = self->scene,
      .palette = look->palette,
      .viewport = look->viewport,
      .scale = look->scale,
      .origin = self->origin,
      .overview = self->overview,
      .moment = self->overview ? self->moment : NULL,
      .route = self->proof->len > 0 ? (GwPath){(const GwCell *)self->proof->data, self->proof->len}
                                    : gw_exercise_get_path(self),
  };

  gw_picture_paint(&picture, cr);
  for (int row = 0;
       (self->task == GW_TASK_DISTANCES || self->task == GW_TASK_FILL) && row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      if (gw_exercise_get_answer(self, gw_cell(row, column)) > 0)
        paint_answer(self, &picture, cr, gw_cell(row, column));
  if (self->remark.has_cell)
    paint_remark(self, &picture, cr);
}
