/* Images, in which a pixel is a cell. */
#include "formats/codec.h"
#include "grid/memory.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define SIGNATURE_SIZE 4096
#define BLOCK_SIZE (1 << 16)

typedef struct {
  GwReader *reader;
  gint64 pixels_seen;
} Decoding;

static void
decline_size(GdkPixbufLoader *loader, int width, int height, gpointer unused)
{
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* Spares most text the cost of asking gdk-pixbuf, and its loose idea of what C source is. */
static gboolean
could_be_image(const GwReader *reader)
{
  GwSlice text = gw_slice_trim(reader->text, GW_BLANKS "\n");

  if (!reader->is_text)
    return TRUE;
  if (gw_slice_take_prefix(&text, "P") && gw_slice_size(text) > 2)
    return gw_is_one_of(text.start[0], "123456") && g_ascii_isspace(text.start[1]);
  if (gw_slice_take_prefix(&text, "#define "))
    return g_strstr_len(text.start, MIN(gw_slice_size(text), SIGNATURE_SIZE), "_bits[]") != NULL;
  return gw_slice_take_prefix(&text, "/* XPM */") || gw_slice_take_prefix(&text, "<");
}

static GwFit
recognise_image(const GwReader *reader)
{
  if (!could_be_image(reader))
    return GW_FIT_NONE;

  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
  g_signal_connect(loader, "size-prepared", G_CALLBACK(decline_size), NULL);
  if (gdk_pixbuf_loader_write(loader, (const guint8 *)reader->bytes.start,
                              MIN(gw_slice_size(reader->bytes), SIGNATURE_SIZE), NULL))
    gdk_pixbuf_loader_close(loader, NULL);
  return gdk_pixbuf_loader_get_format(loader) ? GW_FIT_GOOD : GW_FIT_NONE;
}

static void
check_size(GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  if (decoding->reader->error || !gw_reader_check_size(decoding->reader, NULL, height, width))
    decline_size(loader, width, height, NULL);
}

static void
count_pixels(GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->pixels_seen += (gint64)width * height;
}

static gboolean
feed(GdkPixbufLoader *loader, const GwReader *reader, GError **error)
{
  for (GwSlice rest = reader->bytes; !gw_slice_is_empty(rest) && !reader->error;) {
    gsize size = MIN(gw_slice_size(rest), BLOCK_SIZE);
    if (!gdk_pixbuf_loader_write(loader, (const guint8 *)rest.start, size, error))
      return FALSE;
    rest.start += size;
  }
  /* The loader of plain PBM waits for a blank after the last number. */
  if (reader->is_text && !reader->error &&
      !gdk_pixbuf_loader_write(loader, (const guchar *)"\n", 1, error))
    return FALSE;
  return gdk_pixbuf_loader_close(loader, error);
}

static gboolean
holds_bytes(GwSlice bytes, const char *text)
{
  for (; (bytes.start = gw_slice_find(bytes, *text)); bytes.start++)
    if (gw_slice_take_prefix(&bytes, text))
      return TRUE;
  return FALSE;
}

/* Some loaders take a file that stops early for a picture that is still arriving. */
static gboolean
is_whole(const Decoding *decoding, const GdkPixbuf *pixbuf, const char *type)
{
  if (g_str_equal(type, "png"))
    return holds_bytes(decoding->reader->bytes, "IEND");
  if (g_str_equal(type, "jpeg") && !holds_bytes(decoding->reader->bytes, "\xff\xd9"))
    return FALSE;
  return decoding->pixels_seen >=
         (gint64)gdk_pixbuf_get_width(pixbuf) * gdk_pixbuf_get_height(pixbuf);
}

static GdkPixbuf *
decode(GwReader *reader)
{
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
  g_autoptr(GError) error = NULL;
  Decoding decoding = {reader};

  g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), &decoding);
  g_signal_connect(loader, "area-updated", G_CALLBACK(count_pixels), &decoding);
  gboolean fed = feed(loader, reader, &error);
  if (reader->error)
    return NULL;
  if (error) {
    g_autofree char *cause = g_utf8_make_valid(error->message, -1);
    gw_reader_fail(reader, NULL, _("The image cannot be read: %s"), cause);
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
      reader->error->code = GW_ERROR_NO_MEMORY;
    return NULL;
  }

  GdkPixbuf *pixbuf = fed ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  g_autofree char *type =
      pixbuf ? gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader)) : NULL;
  if (!pixbuf || !is_whole(&decoding, pixbuf, type)) {
    gw_reader_fail(reader, NULL, _("The file ends too soon; it may have been cut short"));
    return NULL;
  }
  reader->lossy = !g_str_equal(type, "png");

  GdkPixbuf *upright = gdk_pixbuf_apply_embedded_orientation(pixbuf);
  if (!upright)
    gw_fail_no_memory(&reader->error);
  return upright;
}

/* Gives whether every pixel was plain black or white. */
static gboolean
read_pixels(const guint8 *pixel, int channels, int threshold, int columns, guint8 *cells)
{
  gboolean plain = TRUE;

  for (int column = 0; column < columns; column++, pixel += channels) {
    int alpha = channels == 4 ? pixel[3] : 255;
    int luma = 299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2];
    int over_white = luma * alpha + 255000 * (255 - alpha);
    cells[column] = over_white >= threshold * 255000 ? 0 : GW_WALL;
    plain &= alpha == 255 && luma == (cells[column] ? 0 : 255000);
  }
  return plain;
}

static GwScene *
read_image(GwReader *reader)
{
  g_autoptr(GdkPixbuf) pixbuf = decode(reader);
  if (!pixbuf)
    return NULL;

  int threshold = CLAMP(reader->options->threshold, 0, 255);
  GwScene *scene = gw_scene_new_empty(gdk_pixbuf_get_height(pixbuf), gdk_pixbuf_get_width(pixbuf),
                                      &reader->error);
  for (int row = 0; scene && row < scene->grid->rows; row++)
    if (!read_pixels(gdk_pixbuf_read_pixels(pixbuf) + (gsize)row * gdk_pixbuf_get_rowstride(pixbuf),
                     gdk_pixbuf_get_n_channels(pixbuf), threshold, scene->grid->columns,
                     gw_grid_edit_row(scene->grid, row)))
      reader->lossy = TRUE;
  gw_reader_note(reader, _("Pixels darker than %d out of 255 were read as walls."), threshold);
  return scene;
}

static gboolean
add_block(const char *data, gsize size, GError **error, gpointer user_data)
{
  GwOutput *output = user_data;

  if (gw_output_add(output, data, size))
    return TRUE;
  g_propagate_error(error, g_error_copy(output->error));
  return FALSE;
}

static void
write_image(const GwScene *scene, GwOutput *output)
{
  const GwGrid *grid = scene->grid;
  g_autoptr(GdkPixbuf) pixbuf =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, grid->columns, grid->rows);
  g_autoptr(GError) error = NULL;

  if (!pixbuf) {
    gw_fail_no_memory(&output->error);
    return;
  }
  for (int row = 0, columns = grid->columns; row < grid->rows; row++) {
    const guint8 *cells = gw_grid_row(grid, row);
    guint8 *pixel = gdk_pixbuf_get_pixels(pixbuf) + (gsize)row * gdk_pixbuf_get_rowstride(pixbuf);
    for (int column = 0; column < columns; column++, pixel += 3)
      memset(pixel, cells[column] & GW_WALL ? 0 : 255, 3);
  }
  /* On a large maze, higher levels take several times as long. */
  if (!gdk_pixbuf_save_to_callback(pixbuf, add_block, output, "png", &error, "compression", "3",
                                   NULL) &&
      !output->error)
    output->error = g_steal_pointer(&error);
}

const GwFormat gw_image_format = {
    .name = "image",
    .title = N_("Image"),
    .extension = ".png",
    .writable = TRUE,
    .has_threshold = TRUE,
    .codec = &(const GwCodec){recognise_image, read_image, write_image, gw_guess_open_cells,
                              .binary = TRUE},
};
