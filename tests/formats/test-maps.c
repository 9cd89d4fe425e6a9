/* The maps of Tiled and of ROS. */
#include "formats/helpers.h"

#define MAZE ".#./..#"
#define TMX(attributes, layers) "<map width='3' height='2' " attributes ">" layers "</map>"
#define LAYER(name, tiles) "<layer name='" name "'><data encoding='csv'>" tiles "</data></layer>"
#define PACKED(compression, text)                                                                  \
  "<layer name='a'><data encoding='base64' compression='" compression "'>" text "</data></layer>"
#define YAML(lines) "image: robot.pgm\nresolution: 0.05\n" lines

static const Case tiled[] = {
    {"lowest-partial-layer",
     TMX("", LAYER("a", "1,1,1,1,1,1") LAYER("b", "0,4,0,0,0,4") LAYER("c", "1,0,0,0,0,0")), MAZE},
    {"collision-beats-walls",
     TMX("", LAYER("Walls", "1,0,0,0,0,0") LAYER("Collisions", "0,4,0,0,0,4")), MAZE},
    {"floor-named", TMX("", LAYER("a", "30,3,30,31,30,0")), MAZE, "--floor 30,31 --others wall"},
    {"wall-named", TMX("", LAYER("a", "1,33,3,0,1,33")), MAZE, "--wall 33 --others floor"},
    {"numbers-with-points",
     "{\"width\": 3.0, \"height\": 2.0, \"layers\": [{\"type\": \"tilelayer\", \"data\": [0, 4.0, 0, 0, 0, 4]}]}",
     MAZE},
    {"swapped", TMX("", LAYER("a", "1,0,1,1,1,0")), MAZE, "--swap"},
    {NULL},
};

static const Case refusals[] = {
    {"isometric", TMX("orientation='isometric'", ""), "in: This map is isometric*"},
    {"infinite", TMX("infinite='1'", ""), "in: Infinite *"},
    {"infinite-json", "{\"infinite\": true, \"tilewidth\": 8, \"layers\": []}", "in: Infinite *"},
    {"zstd", TMX("", PACKED("zstd", "AAAA")), "in: *compressed with zstd*"},
    {"damaged", TMX("", PACKED("zlib", "AAAA")), "in: The layer “a” *damaged*"},
    {"few-tiles", TMX("", LAYER("a", "0,0,0,0,0")), "in: *2 × 3 tiles*"},
    {"many-tiles", TMX("", LAYER("a", "0,0,0,0,0,0,0")), "in: *2 × 3 tiles*"},
    {"no-layer", TMX("", "<objectgroup/>"), "in: *no layer of tiles"},
    {"unknown-layer", TMX("", LAYER("a", "")), "in: *“b”; choose from “a”", "--layer b"},
    {"huge", "<map width='99999' height='2'><layer/></map>", "in: *too large*"},
    {"large-and-hollow", "<map width='16000' height='16000'>" PACKED("zlib", "AAAA") "</map>",
     "in: *damaged*"},
    {"cut-xml", "<map width='3'><layer>", "in: This is not valid XML*"},
    {"json-after-a-list-of-lines", "{\"layers\": [{\"data\": [0,\n1,\n0],\n'x'}]}",
     "in:4:1: This is not JSON*"},
    {"cut-json", "{\"layers\": [{\"data\": [0, ", "in: This is not valid JSON*"},
    {"too-large-to-search",
     "<map width='8192' height='8192'>" PACKED("zlib", "AAAA") PACKED("zlib", "AAAA") "</map>",
     "in: *choose one (--layer)*"},
    {"godot", "[gd_scene format=3]\n", "in: This is a Godot *"},
    {"ldtk", "{\"__header__\": {\"fileType\": \"LDtk Project JSON\"}}", "in: This is an LDtk *"},
    {"spreadsheet", "PK\3\4xl/workbook.xml", "in: *save the sheet as CSV*"},
    {"pasted-yaml", YAML("free_thresh: 0.2\n"), "in: *open the YAML file itself"},
    {"odd-threshold", YAML("free_thresh: low\n"), "in: *“free_thresh: 0.196”"},
    {"odd-mode", YAML("free_thresh: 0.2\nmode: x\n"), "in: *“mode: trinary”"},
    {"bad-yaml", YAML("a: b: c\n"), "in:3:1: This is not valid YAML*"},
    {NULL},
};

static void
test_encodings(gconstpointer name)
{
  const char *const layers[] = {NULL, "Walls", "plain", "zlib", "gzip", "tiles"};
  g_autofree char *text = load_sample_text(name);
  g_autoptr(GwReadOptions) options = options_from("--wall 7 --wall 2 --others floor");

  options->no_guessed_markers = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS(layers) - g_str_has_suffix(name, ".tmj"); i++) {
    g_free(options->layer);
    options->layer = g_strdup(layers[i]);
    g_autoptr(GwReading) reading = read_text(text, options, NULL);
    assert_art(reading->scene, MAZE);
  }
  assert_survives_saving(text);
}

static void
test_survey(void)
{
  g_autoptr(GBytes) bytes = load_sample("map.tmx");
  g_autoptr(GwSurvey) survey = gw_survey_bytes(bytes, NULL);
  const GwSymbol *empty = &g_array_index(survey->symbols, GwSymbol, 0);

  g_assert_cmpuint(survey->layers->len, ==, 6);
  g_assert_cmpstr(survey->layers->pdata[survey->layer], ==, "Walls");
  g_assert_cmpuint(survey->symbols->len, ==, 3);
  g_assert_true(g_str_equal(empty->text, "0") && empty->count == 4 && empty->role == GW_ROLE_FLOOR);
}

static void
test_deep_json(void)
{
  g_autofree char *brackets = g_strnfill(1000000, '[');
  g_autofree char *text = g_strconcat("{\"data\": 1, \"layers\": ", brackets, NULL);

  assert_refused(text, GW_ERROR_INVALID, "in:1:*not JSON as Tiled writes it");
}

static void
test_two_maps_in_json(void)
{
  const char *map =
      "{\"width\": 1, \"height\": 1, \"layers\": [{\"type\": \"tilelayer\", \"data\": [0]}]}\n";
  g_autofree char *text = g_strconcat(map, map, NULL);

  assert_refused(text, GW_ERROR_INVALID, "in:2:*not JSON as Tiled writes it");
}

static void
assert_too_many(const char *start, const char *item, const char *end, const char *message)
{
  g_autoptr(GString) text = g_string_new(start);

  for (int i = 0; i < 300000; i++)
    g_string_append(text, item);
  assert_refused(g_string_append(text, end)->str, GW_ERROR_INVALID, message);
}

static void
test_many_layers(void)
{
  assert_too_many("{\"layers\": [", "{},", "{}], \"tilewidth\": 1}", "in: *at most*objects*");
  assert_too_many("<map width='1' height='1'>", "<layer/>", "</map>", "in: *at most 1000 layers*");
}

/* The picture's rows are 254 205 254 and 254 254 0. */
static const Case robot_maps[] = {
    {"usual", YAML("free_thresh: 0.196\n"), MAZE},
    {"high-threshold", YAML("free_thresh: 0.25\n"), ".../..#"},
    {"negated", YAML("free_thresh: 0.196\nnegate: true\n"), "###/##."},
    {"negated-in-words", YAML("free_thresh: 0.196\nnegate: Yes\n"), "###/##."},
    {"not-negated", YAML("free_thresh: 0.196\nnegate: no\n"), MAZE},
    {"scale", YAML("free_thresh: 0.196\nmode: scale\n"), MAZE},
    {"raw", YAML("free_thresh: 0.196\nmode: raw\n"), "###/##."},
    {"path-on-the-robot", "# Lab\n{image: '/no/such/robot.pgm', free_thresh: .196}", MAZE},
    {"missing-picture", "image: gone.pgm\nfree_thresh: 0.2", "in: *“gone.pgm”, is missing*"},
    {"not-a-picture", "image: robot.yaml\nfree_thresh: 0.2", "in: robot.yaml: The image cannot*"},
};

static void
test_robot_map(gconstpointer data)
{
  const Case *test = data;
  g_autoptr(GwReadOptions) options = options_from(NULL);
  g_autoptr(GError) error = NULL;

  options->folder = g_test_build_filename(G_TEST_DIST, "formats", "samples", NULL);
  options->no_guessed_markers = TRUE;
  g_autoptr(GwReading) reading = read_text(test->input, options, &error);
  if (!reading) {
    assert_pattern(error->message, test->expected);
    return;
  }
  assert_art(reading->scene, test->expected);
  g_assert_true(!reading->doubt == !g_str_equal(test->name, "high-threshold"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_readings("/maps/tiled", tiled, FALSE);
  add_refusals("/maps/refusal", refusals);
  g_test_add_data_func("/maps/tiled/xml", "map.tmx", test_encodings);
  g_test_add_func("/maps/tiled/two-in-json", test_two_maps_in_json);
  g_test_add_data_func("/maps/tiled/json", "map.tmj", test_encodings);
  g_test_add_func("/maps/tiled/survey", test_survey);
  g_test_add_func("/maps/tiled/deep-json", test_deep_json);
  g_test_add_func("/maps/tiled/many-layers", test_many_layers);
  for (guint i = 0; i < G_N_ELEMENTS(robot_maps); i++) {
    g_autofree char *path = g_strconcat("/maps/ros/", robot_maps[i].name, NULL);
    g_test_add_data_func(path, &robot_maps[i], test_robot_map);
  }
  return g_test_run();
}
