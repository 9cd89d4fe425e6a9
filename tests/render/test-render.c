/* What is painted where, what is said of a result, and the exported files. */
#include "render/export.h"
#include "render/words.h"
#include "support/scenes.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define SIDE 240
#define DETOUR "S.../.#../.#../G..."

static GwResult *
solve(const GwScene *scene, const char *algorithm)
{
  return gw_search_run(gw_algorithm_find(algorithm, NULL), scene, NULL, NULL);
}

static const GwPalette *
palette(void)
{
  return gw_palette_get(FALSE, FALSE);
}

/* Paints @scene over the search of @searched, and reads the pixel at a place measured in cells. */
static GwColour
sample(const GwScene *scene, const GwScene *searched, gint64 step, double row, double column)
{
  g_autoptr(GwResult) result = solve(searched, "bfs");
  g_autoptr(GwMoment) moment = gw_moment_new(result, step, 0, 0, NULL, NULL, NULL);
  g_autoptr(GwOverview) overview = gw_overview_new(moment, step, NULL, NULL, NULL, NULL);
  GwPicture picture = {scene, palette(), gw_viewport_fit(scene->grid, SIDE, SIDE),
                       .overview = overview, .moment = moment};
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create(image);

  gw_picture_paint(&picture, cr);
  cairo_destroy(cr);
  int x = gw_viewport_x(&picture.viewport, column), y = gw_viewport_y(&picture.viewport, row);
  GwColour colour = ((GwColour *)cairo_image_surface_get_data(image))[y * SIDE + x] & 0xffffff;
  cairo_surface_destroy(image);
  return colour;
}

static void
test_cells_show_their_state(void)
{
  g_autoptr(GwScene) scene = scene_from_art("S.../.#../..#./...G");

  g_assert_cmphex(sample(scene, scene, 1, 1.5, 1.5), ==, palette()->wall);
  g_assert_cmphex(sample(scene, scene, 1, 0.2, 1.2), ==, palette()->frontier);
  g_assert_cmphex(sample(scene, scene, 1, 0.2, 2.2), ==, palette()->floor);
  g_assert_cmphex(sample(scene, scene, GW_STEP_END, 0.04, 0.04), ==, gw_colour_for_heat(0));
  g_assert_cmphex(sample(scene, scene, GW_STEP_END, 3.97, 3.97), ==, gw_colour_for_heat(1));
}

static void
test_walls_that_cut_off_the_goal_are_marked(void)
{
  g_autoptr(GwScene) scene = scene_from_art("S#.#/.#.G");

  g_assert_cmphex(sample(scene, scene, GW_STEP_END, 0.5, 1.5), ==, palette()->barrier);
  g_assert_cmphex(sample(scene, scene, GW_STEP_END, 0.5, 3.5), ==, palette()->wall);
}

static void
test_far_out_the_path_and_new_walls_are_seen(void)
{
  g_autoptr(GwScene) searched = gw_scene_new_empty(1000, 1000, NULL);

  gw_markers_add(searched->starts, gw_cell(500, 0));
  gw_markers_add(searched->goals, gw_cell(500, 999));
  g_autoptr(GwScene) scene = gw_scene_copy(searched);
  g_assert_true(gw_draw_line(scene, &(GwBrush){GW_INK_WALL, 50}, (GwPoint){100, 100},
                             (GwPoint){100, 200}, NULL));
  g_assert_cmphex(sample(scene, searched, GW_STEP_END, 500.5, 500), ==, palette()->path);
  g_assert_cmphex(sample(scene, searched, GW_STEP_END, 100, 150), ==, palette()->wall);
}

static void
assert_words(char *words, const char *expected)
{
  g_assert_cmpstr(words, ==, expected);
  g_free(words);
}

static void
test_words(void)
{
  g_autoptr(GwScene) scene = scene_from_art(DETOUR);
  g_autoptr(GwResult) bfs = solve(scene, "bfs"), dfs = solve(scene, "dfs");

  assert_words(gw_describe_outcome(bfs, dfs), "3 moves, shortest");
  assert_words(gw_describe_outcome(dfs, bfs), "9 moves, 6 more");
  assert_words(gw_describe_outcome(dfs, NULL), "9 moves, not always shortest");
  assert_words(gw_describe_comparison(dfs, bfs),
               "Breadth-first took fewer steps, and its path is 6 moves shorter.");
}

static GBytes *export(GwExportKind kind, int width, GError **error)
{
  g_autoptr(GwScene) scene = scene_from_art(DETOUR);
  g_autoptr(GwResult) bfs = solve(scene, "bfs"), dfs = solve(scene, "dfs");

  scene->caption = g_strdup("<script>&");
  return gw_export(&(GwExport){kind, scene, {bfs, dfs}, GW_STEP_END, .width = width}, error);
}

static void
test_pictures_load_at_their_width(void)
{
  const GwExportKind kinds[] = {GW_EXPORT_PNG, GW_EXPORT_GIF};

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autoptr(GBytes) bytes = export(kinds[i], 400, NULL);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_assert_true(gdk_pixbuf_loader_write_bytes(loader, bytes, NULL) &&
                  gdk_pixbuf_loader_close(loader, NULL));
    g_assert_cmpint(gdk_pixbuf_get_width(gdk_pixbuf_loader_get_pixbuf(loader)), ==, 400);
  }
}

static void
test_a_caption_is_no_markup_in_svg(void)
{
  g_autoptr(GBytes) bytes = export(GW_EXPORT_SVG, 400, NULL);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

  g_assert_nonnull(strstr(text, "</svg>"));
  g_assert_null(strstr(text, "<script"));
}

static void
test_an_impossible_size_is_refused(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(export(GW_EXPORT_GIF, GW_EXPORT_MAX_GIF_WIDTH + 1, &error));
  g_assert_nonnull(strstr(error->message, "2048"));
}

static void
test_distances_as_csv(void)
{
  g_autoptr(GwScene) scene = scene_from_art("S#./..#");
  g_autoptr(GwResult) result = solve(scene, "bfs");
  g_autoptr(GBytes) bytes = gw_export_distances(result, NULL);
  const char *expected = "0,-1,-1\n1,2,-1\n";

  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected,
                  strlen(expected));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/render/cells-show-their-state", test_cells_show_their_state);
  g_test_add_func("/render/walls-that-cut-off-the-goal-are-marked",
                  test_walls_that_cut_off_the_goal_are_marked);
  g_test_add_func("/render/far-out-the-path-and-new-walls-are-seen",
                  test_far_out_the_path_and_new_walls_are_seen);
  g_test_add_func("/render/words", test_words);
  g_test_add_func("/render/pictures-load-at-their-width", test_pictures_load_at_their_width);
  g_test_add_func("/render/a-caption-is-no-markup-in-svg", test_a_caption_is_no_markup_in_svg);
  g_test_add_func("/render/an-impossible-size-is-refused", test_an_impossible_size_is_refused);
  g_test_add_func("/render/distances-as-csv", test_distances_as_csv);
  return g_test_run();
}
