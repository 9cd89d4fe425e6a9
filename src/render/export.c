#include "render/sheet.h"

#include "base/memory.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <string.h>

static const char *const extensions[] = {
    [GW_EXPORT_PNG] = ".png",
    [GW_EXPORT_SVG] = ".svg",
    [GW_EXPORT_PDF] = ".pdf",
    [GW_EXPORT_GIF] = ".gif",
};

const char *
gw_export_kind_get_extension(GwExportKind kind)
{
  return extensions[kind];
}

gboolean
gw_export_kind_for_name(const char *name, GwExportKind *kind, GError **error)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);

  for (*kind = 0; *kind < G_N_ELEMENTS(extensions); ++*kind)
    if (g_str_has_suffix(lower, extensions[*kind]))
      return TRUE;
  g_set_error_literal(error, GW_ERROR, GW_ERROR_INVALID,
                      _("The name of a picture must end in .png, .svg, .pdf or .gif"));
  return FALSE;
}

gboolean
gw_sink_write(GwSink *sink, const void *data, gsize length)
{
  if (sink->length + length > sink->capacity) {
    gsize capacity = 2 * (sink->length + length);
    guint8 *larger = g_try_realloc(sink->data, capacity);
    if (!larger)
      return FALSE;
    sink->data = larger;
    sink->capacity = capacity;
  }
  if (length > 0)
    memcpy(sink->data + sink->length, data, length);
  sink->length += length;
  return TRUE;
}

static GBytes *
sink_finish(GwSink *sink, gboolean ok)
{
  if (ok)
    return g_bytes_new_take(sink->data, sink->length);
  g_free(sink->data);
  return NULL;
}

static cairo_status_t
write_to_sink(void *sink, const unsigned char *data, unsigned int length)
{
  return gw_sink_write(sink, data, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

static cairo_surface_t *
create_surface(const GwSheet *sheet, GwSink *sink)
{
  if (sheet->export->kind == GW_EXPORT_PNG)
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->width, sheet->height);
  if (sheet->export->kind == GW_EXPORT_PDF)
    return cairo_pdf_surface_create_for_stream(write_to_sink, sink, sheet->width, sheet->height);

  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(write_to_sink, sink, sheet->width, sheet->height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static gboolean
write_still(const GwSheet *sheet, GwSink *sink, GError **error)
{
  cairo_surface_t *surface = create_surface(sheet, sink);
  gboolean ok = gw_sheet_paint(sheet, surface, sheet->export->step, sheet->export->returns, error);

  if (ok && sheet->export->kind == GW_EXPORT_PNG)
    ok = gw_check_cairo(cairo_surface_write_to_png_stream(surface, write_to_sink, sink), error);
  cairo_surface_finish(surface);
  ok = ok && gw_check_cairo(cairo_surface_status(surface), error);
  cairo_surface_destroy(surface);
  return ok;
}

GBytes *
gw_export(const GwExport *export, GError **error)
{
  g_auto(GwSheet) sheet = {0};
  GwSink sink = {0};

  if (!gw_sheet_init(&sheet, export, error))
    return NULL;
  return sink_finish(&sink, export->kind == GW_EXPORT_GIF ? gw_sheet_write_gif(&sheet, &sink, error)
                                                          : write_still(&sheet, &sink, error));
}

GBytes *
gw_export_distances(const GwResult *result, GError **error)
{
  const GwGrid *grid = gw_result_get_scene(result)->grid;
  g_autofree double *distances = g_new(double, grid->columns);
  GwSink sink = {0};
  gboolean ok = TRUE;

  for (int row = 0; ok && row < grid->rows; row++) {
    gw_result_read_distances(result, row, distances);
    for (int column = 0; ok && column < grid->columns; column++) {
      char field[G_ASCII_DTOSTR_BUF_SIZE];
      gsize length = strlen(g_ascii_formatd(field, sizeof field, "%.12g", distances[column]));
      field[length] = column + 1 < grid->columns ? ',' : '\n';
      ok = gw_sink_write(&sink, field, length + 1);
    }
  }
  return sink_finish(&sink, ok || gw_fail_no_memory(error));
}
