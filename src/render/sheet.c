#include "render/sheet.h"

#include "render/text.h"
#include "render/words.h"

#include <glib/gi18n.h>
#include <math.h>

/* In units of the sheet. */
#define CAPTION_SIZE 15
#define TITLE_HEIGHT 30
#define OUTCOME_HEIGHT 24
#define PANE_WIDTH 480

/* A grid far taller than wide is shrunk to this shape. */
#define TALLEST 1.5
#define MOST_PIXELS (16384.0 * 16384)

static int
count_panes(const GwExport *export)
{
  return !!export->results[0] + !!export->results[1];
}

gboolean
gw_check_cairo(cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error(error, GW_ERROR, GW_ERROR_FAILED, _("The picture could not be made: %s"),
                cairo_status_to_string(status));
  return status == CAIRO_STATUS_SUCCESS;
}

static PangoLayout *
lay_out(cairo_t *cr, const char *text, double size, gboolean bold, double width, int lines)
{
  PangoLayout *layout = gw_text_new(cr, text, size, bold);

  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_height(layout, -lines);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  return layout;
}

static PangoLayout *
lay_out_caption(const GwSheet *sheet, cairo_t *cr)
{
  const char *caption = sheet->export->scene->caption;
  return lay_out(cr, caption ? caption : "", CAPTION_SIZE * sheet->unit, FALSE,
                 sheet->width - 2 * sheet->margin, 3);
}

static double
measure_caption(const GwSheet *sheet)
{
  if (!sheet->export->scene->caption)
    return 0;

  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create(surface);
  g_autoptr(PangoLayout) layout = lay_out_caption(sheet, cr);
  int height;
  pango_layout_get_pixel_size(layout, NULL, &height);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return ceil(height + 8 * sheet->unit);
}

/* Pictures are painted at this scale, so that rulers and lines grow with the rest of the sheet. */
static int
picture_scale(const GwSheet *sheet)
{
  return MAX(1, (int)(sheet->unit + 0.35));
}

static GwViewport
choose_viewport(const GwSheet *sheet, int width)
{
  const GwViewport *visible = sheet->export->visible;
  const GwGrid *grid = sheet->export->scene->grid;

  if (visible) {
    double zoom = (double)width / visible->width;
    return (GwViewport){width, ceil(visible->height * zoom), round(visible->x * zoom),
                        round(visible->y * zoom), visible->cell_size * zoom};
  }
  GwViewport roomy = gw_viewport_fit(grid, width, width * TALLEST);
  return gw_viewport_fit(grid, width, ceil(roomy.cell_size * grid->rows) + GW_RULER_HEIGHT + 9);
}

static gboolean
check_width(const GwExport *export, GError **error)
{
  int widest = export->kind == GW_EXPORT_GIF ? GW_EXPORT_MAX_GIF_WIDTH : GW_EXPORT_MAX_WIDTH;

  if (export->width >= GW_EXPORT_MIN_WIDTH && export->width <= widest)
    return TRUE;
  g_set_error(error, GW_ERROR, GW_ERROR_INVALID,
              _("The width of this kind of picture must be from %d to %d pixels"),
              GW_EXPORT_MIN_WIDTH, widest);
  return FALSE;
}

gboolean
gw_sheet_init(GwSheet *sheet, const GwExport *export, GError **error)
{
  int panes = count_panes(export);

  *sheet = (GwSheet){.export = export, .width = export->width};
  g_return_val_if_fail(panes > 0, FALSE);
  if (!check_width(export, error))
    return FALSE;

  sheet->unit = MAX(export->width / (PANE_WIDTH * (panes == 1 ? 1.6 : 2)), 0.6);
  sheet->margin = round(14 * sheet->unit);
  sheet->caption_height = measure_caption(sheet);
  sheet->viewport = choose_viewport(sheet, (sheet->width - (panes + 1) * sheet->margin) / panes /
                                               picture_scale(sheet));
  sheet->height = ceil(2 * sheet->margin + sheet->caption_height +
                       sheet->viewport.height * picture_scale(sheet) +
                       (TITLE_HEIGHT + GW_LEGEND_HEIGHT + OUTCOME_HEIGHT) * sheet->unit);
  if ((double)sheet->width * sheet->height > MOST_PIXELS || sheet->height > G_MAXINT16) {
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                _("A picture of %d × %d pixels is too large: choose a smaller width"), sheet->width,
                sheet->height);
    return FALSE;
  }
  if (!export->scene->panes[0].enclosed && !export->scene->panes[1].enclosed)
    return TRUE;
  sheet->fill = gw_search_run(gw_algorithm_find("fill", NULL), export->scene, NULL, error);
  return sheet->fill != NULL;
}

void
gw_sheet_clear(GwSheet *sheet)
{
  g_clear_pointer(&sheet->fill, gw_result_unref);
}

static void
paint_line(const GwSheet *sheet, cairo_t *cr, const char *text, double size, gboolean bold,
           double y)
{
  g_autoptr(PangoLayout) layout =
      lay_out(cr, text, size * sheet->unit, bold, sheet->viewport.width * picture_scale(sheet), 1);

  gw_colour_set_source(cr, gw_palette_get(FALSE, FALSE)->text, 1);
  cairo_move_to(cr, 0, y);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void
paint_pane(const GwSheet *sheet, cairo_t *cr, const GwPicture *picture, gint64 step)
{
  int scale = picture_scale(sheet);
  double below = picture->viewport.height * scale;
  double indent = MAX(picture->viewport.x, 0) * scale, width = picture->viewport.width * scale;
  g_autofree char *outcome =
      gw_describe_moment(picture->moment, step, sheet->export->results[!picture->pane]);

  cairo_save(cr);
  paint_line(sheet, cr, _(picture->overview->algorithm->title), 17, TRUE, 0);
  cairo_translate(cr, 0, round(TITLE_HEIGHT * sheet->unit));
  paint_line(sheet, cr, outcome, 15, TRUE, below + (GW_LEGEND_HEIGHT + 5) * sheet->unit);
  cairo_save(cr);
  cairo_scale(cr, scale, scale);
  gw_picture_paint(picture, cr);
  cairo_restore(cr);
  indent = MIN(indent, width / 6);
  cairo_translate(cr, indent, below);
  gw_picture_paint_legend(picture, cr, width - indent, sheet->unit);
  cairo_restore(cr);
}

static gboolean
paint_panes(const GwSheet *sheet, cairo_surface_t *surface, GwMoment **moments,
            GwOverview **overviews, gint64 step, GError **error)
{
  const GwExport *export = sheet->export;
  const GwPalette *palette = gw_palette_get(FALSE, FALSE);
  gboolean vector = export->kind == GW_EXPORT_SVG || export->kind == GW_EXPORT_PDF;
  cairo_t *cr = cairo_create(surface);
  g_autoptr(PangoLayout) caption = lay_out_caption(sheet, cr);

  gw_colour_set_source(cr, palette->background, 1);
  cairo_paint(cr);
  cairo_translate(cr, sheet->margin, sheet->margin);
  gw_colour_set_source(cr, palette->text, 1);
  pango_cairo_show_layout(cr, caption);
  cairo_translate(cr, 0, sheet->caption_height);
  for (int pane = 0; pane < GW_MAX_PANES; pane++) {
    if (!moments[pane])
      continue;
    GwPicture picture = {
        .scene = export->scene,
        .palette = palette,
        .viewport = sheet->viewport,
        .pane = pane,
        .origin = export->origin,
        .scale = picture_scale(sheet) * (vector ? 2 : 1),
        .vector = vector,
        .overview = overviews[pane],
        .moment = moments[pane],
        .other = overviews[!pane],
        .difference = export->difference,
    };
    paint_pane(sheet, cr, &picture, step);
    cairo_translate(cr, sheet->viewport.width * picture_scale(sheet) + sheet->margin, 0);
  }
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  return gw_check_cairo(status, error);
}

gboolean
gw_sheet_paint(const GwSheet *sheet, cairo_surface_t *surface, gint64 step, gint64 returns,
               GError **error)
{
  const GwExport *export = sheet->export;
  GwMoment *moments[GW_MAX_PANES] = {0};
  GwOverview *overviews[GW_MAX_PANES] = {0};
  gboolean ok = TRUE;

  for (int pane = 0; ok && pane < GW_MAX_PANES; pane++) {
    if (!export->results[pane])
      continue;
    const GwPaneChoices *choices = &export->scene->panes[pane];
    moments[pane] = gw_moment_new(export->results[pane], step, returns,
                                  choices->nearest_start ? GW_MOMENT_NEAREST_START : 0,
                                  export->poll, export->poll_data, error);
    if (moments[pane])
      overviews[pane] = gw_overview_new(moments[pane], step, choices->enclosed ? sheet->fill : NULL,
                                        export->poll, export->poll_data, error);
    ok = overviews[pane] != NULL;
  }
  ok = ok && paint_panes(sheet, surface, moments, overviews, step, error);
  for (int pane = 0; pane < GW_MAX_PANES; pane++) {
    g_clear_pointer(&moments[pane], gw_moment_unref);
    g_clear_pointer(&overviews[pane], gw_overview_unref);
  }
  return ok;
}
