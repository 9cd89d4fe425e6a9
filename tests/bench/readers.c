/* Times each reader on a small and a large input, against a plain text grid of the same maze. */
#include "base/platform/temporary.h"
#include "formats/artist.h"
#include "grids.h"
#include "maze/formats/files.h"
#include "maze/formats/read.h"
#include "maze/formats/thin/thin.h"
#include "maze/generate/generate.h"
#include "rounds.h"

#include <glib/gstdio.h>
#include <locale.h>

#define SMALL_SIDE 33
#define LARGE_SIDE 2001
#define ENLARGEMENT 3 /* of a picture */

typedef GBytes *MakeFunc(const GwScene *maze, const char *kind);

static GBytes *
make_written(const GwScene *maze, const char *kind)
{
  const GwFormat *format = gw_format_find(kind, NULL);

  return gw_format_write(format ? format : gw_copy_form_find(kind), maze, NULL);
}

static GBytes *
make_listed(const GwScene *maze, const char *kind)
{
  const GwGrid *grid = maze->grid;
  GString *text = g_string_new(NULL);

  if (g_str_equal(kind, "tmx"))
    g_string_printf(text, "<map width='%d' height='%d'><layer><data encoding='csv'>", grid->columns,
                    grid->rows);
  else if (g_str_equal(kind, "tmj"))
    g_string_printf(
        text, "{\"width\": %d, \"height\": %d, \"layers\": [{\"type\": \"tilelayer\", \"data\": [",
        grid->columns, grid->rows);
  else
    g_string_printf(text, "P5 %d %d 255\n", grid->columns, grid->rows);
  for (int row = 0; row < grid->rows; row++) {
    for (int column = 0; column < grid->columns; column++) {
      gboolean wall = gw_grid_is_wall(grid, row, column);
      g_string_append(text, *kind == 't' ? (wall ? "1," : "0,") : (wall ? "\1" : "\376"));
    }
  }
  if (*kind == 't')
    g_string_append(g_string_truncate(text, text->len - 1),
                    g_str_equal(kind, "tmx") ? "</data></layer></map>" : "]}]}");
  return g_string_free_to_bytes(text);
}

static GBytes *
make_ros(const GwScene *maze, const char *kind)
{
  g_autoptr(GBytes) picture = make_listed(maze, "pgm");
  g_autofree char *name = g_strdup_printf("%d.pgm", maze->grid->rows);
  char *text = g_strdup_printf("image: %s\nfree_thresh: 0.196\n", name);

  g_assert_true(gw_file_save(name, picture, NULL));
  return g_bytes_new_take(text, strlen(text));
}

/* The walls round a junction of @maze, as the formats of thin walls number them. */
static int
get_sides(const GwGrid *grid, int row, int column)
{
  return gw_grid_is_wall(grid, 2 * row, 2 * column + 1) * GW_NORTH |
         gw_grid_is_wall(grid, 2 * row + 1, 2 * column + 2) * GW_EAST |
         gw_grid_is_wall(grid, 2 * row + 2, 2 * column + 1) * GW_SOUTH |
         gw_grid_is_wall(grid, 2 * row + 1, 2 * column) * GW_WEST;
}

static GBytes *
make_thin(const GwScene *maze, const char *kind)
{
  int side = maze->grid->rows / 2;
  g_autoptr(GwScene) thin = gw_scene_new_empty(side, side, NULL);
  g_autoptr(GString) text = g_string_new(g_str_equal(kind, "pyamaze") ? "cell,E,W,N,S\n" : "");

  thin->grid->thin = TRUE;
  for (int i = 0; g_str_equal(kind, "lines") && i <= side; i++)
    g_string_append(text, i < side ? " _" : "\n");
  for (int i = 0; i < side * side; i++) {
    int row = i / side, column = i % side, sides = get_sides(maze->grid, row, column);
    gboolean north = sides & GW_NORTH, east = !!(sides & GW_EAST), south = !!(sides & GW_SOUTH),
             west = !!(sides & GW_WEST);
    const char *end = column + 1 == side ? "\n" : "";
    gw_grid_edit_row(thin->grid, row)[column] = east * GW_WALL_RIGHT | south * GW_WALL_BELOW;
    if (g_str_equal(kind, "hex"))
      g_string_append_printf(text, "%X%s", sides, end);
    else if (g_str_equal(kind, "lines"))
      g_string_append_printf(text, "%s%c%c%s", column ? "" : "|", " _"[south], " |"[east], end);
    else if (g_str_equal(kind, "mms"))
      g_string_append_printf(text, "%d %d %d %d %d %d\n", column, side - 1 - row, north, east,
                             south, west);
    else if (g_str_equal(kind, "pyamaze"))
      g_string_append_printf(text, "\"(%d, %d)\",%d,%d,%d,%d\n", row + 1, column + 1, !east, !west,
                             !north, !south);
  }
  if (g_str_equal(kind, "hex"))
    g_string_append(text, "\n0,0\n1,1\n");
  return text->len ? g_bytes_new(text->str, text->len) : make_written(thin, kind);
}

/* These show a maze of their own, with more pixels for the large input. */
static GBytes *
make_picture(const GwScene *maze, const char *kind)
{
  gboolean is_photo = g_str_equal(kind, "photo");
  Style style = {kind, 0.2, 0x000000, 0xffffff, is_photo ? ARTIST_PHOTOGRAPHED : 0};
  g_autoptr(GRand) random = g_rand_new_with_seed(GRID_SEED);
  g_autoptr(GwScene) shown = NULL;
  g_autoptr(GBytes) file = artist_draw(&style, random, &shown);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(file);
  g_autoptr(GdkPixbuf) drawn = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
  int scale = maze->grid->rows == LARGE_SIDE ? ENLARGEMENT : 1;
  g_autoptr(GdkPixbuf) scaled =
      gdk_pixbuf_scale_simple(drawn, scale * gdk_pixbuf_get_width(drawn),
                              scale * gdk_pixbuf_get_height(drawn), GDK_INTERP_BILINEAR);
  char *data;
  gsize size;

  g_assert_true(
      gdk_pixbuf_save_to_buffer(scaled, &data, &size, is_photo ? "jpeg" : "png", NULL, NULL));
  return g_bytes_new_take(data, size);
}

static const struct {
  const char *kind, *format;
  MakeFunc *make;
} inputs[] = {
    {"gridwalk", "gridwalk", make_written},
    {"csv", "csv", make_written},
    {"judge", "text", make_written},
    {"python", "text", make_written},
    {"movingai", "movingai", make_written},
    {"tmx", "tiled", make_listed},
    {"tmj", "tiled", make_listed},
    {"ros", "ros", make_ros},
    {"micromouse", "micromouse", make_thin},
    {"lines", "lines", make_thin},
    {"hex", "hex", make_thin},
    {"mms", "mms", make_thin},
    {"pyamaze", "pyamaze", make_thin},
    {"pgm", "image", make_listed},
    {"image", "image", make_written},
    {"drawing", "drawing", make_picture},
    {"photo", "drawing", make_picture},
};

/* Seconds for one reading, of as many as it takes to measure. */
static double
time_reading(GBytes *bytes, const char *format)
{
  g_autoptr(GwReadOptions) options = gw_read_options_new();
  double began = read_processor_clock();
  int count = 0;

  gw_read_options_set_path(options, "input");
  for (; count == 0 || read_processor_clock() - began < 0.01; count++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GwReading) reading = gw_read_bytes(bytes, "input", options, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(reading->format->name, ==, format);
  }
  return (read_processor_clock() - began) / count;
}

static void
race(guint index, int side)
{
  g_autoptr(GwScene) maze =
      gw_generate(gw_generator_find("kruskal", NULL), side, side, GRID_SEED, 0, NULL);
  g_autoptr(GBytes) bytes = inputs[index].make(maze, inputs[index].kind);
  g_autoptr(GBytes) plain = make_written(maze, "text");
  double seconds[1 + ROUNDS], ratios[1 + ROUNDS];

  if (SAVED_INPUTS) {
    save_input(inputs[index].kind, side, "bfs", "input", bytes);
    return;
  }
  for (int round = 0; round <= ROUNDS; round++) {
    seconds[round] = time_reading(bytes, inputs[index].format);
    ratios[round] = seconds[round] / time_reading(plain, "text");
  }
  g_print(" %9.1f kB %8.2f ms %7.1f×", g_bytes_get_size(bytes) / 1e3, 1e3 * find_median(seconds),
          find_median(ratios));
}

int
main(int argc, char **argv)
{
  g_autofree char *folder = SAVED_INPUTS ? g_strdup(SAVED_INPUTS) : g_dir_make_tmp(NULL, NULL);

  g_assert_cmpint(g_chdir(folder), ==, 0);
  setlocale(LC_CTYPE, "");
  g_print("readers: a maze of %d² and of %d² cells, against the same as a text grid\n", SMALL_SIDE,
          LARGE_SIDE);
  for (guint i = 0; i < G_N_ELEMENTS(inputs); i++) {
    if (argc > 1 && !g_strv_contains((const char *const *)argv + 1, inputs[i].kind))
      continue;
    g_print("  %-10s", inputs[i].kind);
    race(i, SMALL_SIDE);
    race(i, LARGE_SIDE);
    g_print("\n");
  }
  if (!SAVED_INPUTS)
    gw_remove_recursively(folder);
  return 0;
}
