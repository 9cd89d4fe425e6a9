/* The reader of drawings. A decoder would refuse most inputs, so the bytes are made into pixels:
 * the first few give the width, the zoom and the options, and each of the others a colour. */
#include "fuzz/target.h"
#include "maze/formats/read.h"

enum {
  WIDTH,
  ZOOM,
  FLAGS,
  ROWS,
  COLUMNS,
  CROP,
  N_SETTINGS
};

static GBytes *
make_picture(const guint8 *settings, const guint8 *colours, gsize count)
{
  static const char palette[][4] = {"\0\0\0",   "\377\377\377", "\0\0\0",       "\377\377\377",
                                    "\0\377\0", "\377\0\0",     "\200\200\200", "\0\0\377"};
  gsize width = MIN(settings[WIDTH] % 32 + 1U, count), height = count / width;
  gsize zoom = settings[ZOOM] % 5 + 1;
  GString *file = g_string_new(NULL);

  g_string_printf(file, "P6 %zu %zu 255\n", width * zoom, height * zoom);
  for (gsize y = 0; y < height * zoom; y++)
    for (gsize x = 0; x < width * zoom; x++)
      g_string_append_len(file, palette[colours[y / zoom * width + x / zoom] % 8], 3);
  return g_string_free_to_bytes(file);
}

static void
assert_on_grid(const GArray *markers, const GwGrid *grid)
{
  for (guint i = 0; i < markers->len; i++) {
    GwCell cell = gw_markers_get(markers, i);
    g_assert_true(gw_grid_contains(grid, cell.row, cell.column));
  }
}

void
fuzz_input(GBytes *input)
{
  gsize size;
  const guint8 *data = g_bytes_get_data(input, &size);

  if (size <= N_SETTINGS)
    return;

  g_autoptr(GBytes) picture = make_picture(data, data + N_SETTINGS, size - N_SETTINGS);
  g_autoptr(GwReadOptions) options = gw_read_options_new();
  g_autoptr(GError) error = NULL;
  options->format = g_strdup("drawing");
  options->swap = data[FLAGS] & 1;
  options->rows = data[FLAGS] & 2 ? data[ROWS] : 0;
  options->columns = data[FLAGS] & 4 ? data[COLUMNS] : 0;
  if (data[FLAGS] & 8)
    options->crop = (GwBox){data[CROP] % 16, data[CROP] / 16, data[ROWS], data[COLUMNS]};
  else if (data[FLAGS] & 128) /* slow, so that text does not ask for it */
    options->corners = (GwQuad){{{data[CROP] % 16, 0},
                                 {data[ROWS], data[CROP] / 16.0},
                                 {data[ROWS], data[COLUMNS]},
                                 {0, data[COLUMNS]}}};

  g_autoptr(GwReading) reading = gw_read_bytes(picture, "input", options, &error);
  if (!reading) {
    assert_refusal(error);
    return;
  }
  assert_on_grid(reading->scene->starts, reading->scene->grid);
  assert_on_grid(reading->scene->goals, reading->scene->grid);
}
