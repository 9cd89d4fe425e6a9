/* Tiled's .tmj and .json files. */
#include "maze/formats/maps/tiled.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

/* json-glib recurses at each bracket, and takes several hundred bytes for each object. */
#define MOST_BRACKETS 250000
#define DEEPEST 100

/* json-glib would make a node of each tile, at thirty times the cost of reading it. So this turns a
 * "data" list of plain numbers into one string, in place, with the line ends after it. */
static void
quote_tiles(GwSlice text)
{
  for (; (text.start = gw_slice_find(text, '"')); text.start++) {
    GwSlice list = text;
    if (!gw_slice_take_prefix(&list, "\"data\""))
      continue;
    list = gw_slice_trim_start(list, ":\n" GW_BLANKS);
    char *opening = (char *)list.start, *out = opening + 1;
    if (!gw_slice_take_prefix(&list, "["))
      continue;
    GwSlice after = gw_slice_trim_start(list, "," G_CSET_DIGITS " \n\t");
    if (!gw_slice_take_prefix(&after, "]"))
      continue;
    for (const char *at = list.start; at + 1 < after.start; at++)
      if (*at != '\n')
        *out++ = *at == '\t' ? ' ' : *at;
    *opening = *out++ = '"';
    memset(out, '\n', after.start - out);
  }
}

/* Where brackets are nested too deeply, or one of json-glib's extensions could hide that; or where
 * a second value begins, which json-glib would read in place of the first. */
static const char *
find_hazard(GwSlice text, int *n_brackets)
{
  gboolean in_string = FALSE;
  int depth = 0;

  for (const char *at = text.start; at < text.end; at++) {
    if (*n_brackets > 0 && depth <= 0 && !g_ascii_isspace(*at))
      return at;
    *n_brackets += !in_string && gw_is_one_of(*at, "[{");
    if (*at == '"')
      in_string = !in_string;
    else if (in_string)
      at += *at == '\\' && at + 1 < text.end;
    else if ((depth += gw_is_one_of(*at, "[{") - gw_is_one_of(*at, "]}")) > DEEPEST ||
             gw_is_one_of(*at, "'/#"))
      return at;
  }
  return NULL;
}

/* NULL unless @node is an object with such a member. */
static JsonNode *
get_member(JsonNode *node, const char *name, GType type)
{
  JsonNode *member = node && JSON_NODE_HOLDS_OBJECT(node)
                         ? json_object_get_member(json_node_get_object(node), name)
                         : NULL;

  return member && json_node_get_value_type(member) == type ? member : NULL;
}

static const char *
get_string(JsonNode *node, const char *name)
{
  JsonNode *member = get_member(node, name, G_TYPE_STRING);

  return member ? json_node_get_string(member) : NULL;
}

/* Some programs write 3 as 3.0. Gives -1 for anything else. */
static gint64
to_integer(JsonNode *node)
{
  GType type = node ? json_node_get_value_type(node) : G_TYPE_NONE;
  double number = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double(node) : -1;

  return ABS(number) < 1e18 && number == (gint64)number ? number : -1;
}

static gint64
get_integer(JsonNode *node, const char *name)
{
  JsonNode *member = get_member(node, name, G_TYPE_INT64);

  return to_integer(member ? member : get_member(node, name, G_TYPE_DOUBLE));
}

static void
for_each(JsonNode *node, const char *name, JsonArrayForeach visit, gpointer data)
{
  JsonNode *member = get_member(node, name, JSON_TYPE_ARRAY);

  if (member)
    json_array_foreach_element(json_node_get_array(member), visit, data);
}

static void
add_tile(JsonArray *tiles, guint index, JsonNode *tile, gpointer data)
{
  gw_buffer_add_integer(data, to_integer(tile), 0, ',');
}

static void
add_layer(JsonArray *layers, guint index, JsonNode *node, gpointer data)
{
  GwTiledMap *map = data;

  for_each(node, "layers", add_layer, map);
  if (g_strcmp0(get_string(node, "type"), "tilelayer") != 0)
    return;

  GwTileLayer *layer = gw_tiled_map_add_layer(map, get_string(node, "name"));
  const char *text = get_string(node, "data");
  map->infinite = map->infinite || get_member(node, "chunks", JSON_TYPE_ARRAY);
  if (text) {
    layer->encoding = g_strdup(get_string(node, "encoding"));
    layer->compression = g_strdup(get_string(node, "compression"));
    gw_buffer_add(&layer->data, text, strlen(text));
  }
  for_each(node, "data", add_tile, &layer->data);
}

gboolean
gw_tiled_parse_json(GwTiledMap *map, GwReader *reader)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) error = NULL;

  if (gw_slice_size(reader->text) > GW_TILED_MOST_JSON)
    return gw_reader_fail(reader, NULL,
                          _("A Tiled map in JSON can be at most %d MiB; save it as .tmx"),
                          GW_TILED_MOST_JSON >> 20);
  if (!gw_reader_edit_text(reader))
    return FALSE;
  quote_tiles(reader->text);

  int n_brackets = 0;
  const char *hazard = find_hazard(reader->text, &n_brackets);
  if (n_brackets > MOST_BRACKETS)
    return gw_reader_fail(reader, NULL,
                          _("A Tiled map in JSON can have at most %d objects and lists; save it as "
                            ".tmx"),
                          MOST_BRACKETS);
  if (hazard)
    return gw_reader_fail(reader, hazard, _("This is not JSON as Tiled writes it"));
  if (!json_parser_load_from_data(parser, reader->text.start, gw_slice_size(reader->text), &error))
    return gw_reader_fail(reader, NULL, _("This is not valid JSON: %s"), error->message);

  JsonNode *root = json_parser_get_root(parser);
  JsonNode *infinite = get_member(root, "infinite", G_TYPE_BOOLEAN);
  map->orientation = g_strdup(get_string(root, "orientation"));
  map->infinite = infinite && json_node_get_boolean(infinite);
  map->rows = get_integer(root, "height");
  map->columns = get_integer(root, "width");
  for_each(root, "layers", add_layer, map);
  return TRUE;
}
