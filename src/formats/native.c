/* Reads .gridwalk: a version, a size, then fields in any order, and "end". */
#include "formats/native.h"

#include "grid/memory.h"

#include <glib/gi18n.h>

#define MAX_MOVES_TEXT 1024

typedef struct {
  GwSource *source;
  GwScene *scene;
  GwSpan line;  /* the field's first line */
  GwSpan value; /* what follows its keyword there */
  GwSpan rest;
  const char *moves_place;
} Reader;

static gboolean
expect_numbers(Reader *reader, const char *form, gint64 *numbers, int count)
{
  return gw_span_to_numbers(reader->value, GW_BLANKS ",", numbers, count) == count ||
         gw_source_fail_expected(reader->source, reader->line, form);
}

static gboolean
read_caption(Reader *reader)
{
  const char *escapes = GW_NATIVE_ESCAPES;
  GwSpan rest = gw_source_get_exact_rest(reader->source, reader->line.start + strlen("caption"));
  GwSpan value = gw_span_trim_start(gw_span_take_line(&rest), GW_BLANKS);
  char *out = reader->scene->caption = gw_alloc(gw_span_size(value) + 1, 1, &reader->source->error);

  for (const char *at = value.start; out && at < value.end; at++) {
    if (*at == '\\' && at + 1 < value.end && gw_is_one_of(at[1], escapes))
      *out++ = GW_NATIVE_ESCAPED[strchr(escapes, *++at) - escapes];
    else
      *out++ = *at;
  }
  return out != NULL;
}

static gboolean
read_moves(Reader *reader)
{
  if (gw_span_size(reader->value) > MAX_MOVES_TEXT)
    return gw_source_fail_expected(reader->source, reader->line, "moves NAME");

  g_autofree char *text = g_strndup(reader->value.start, gw_span_size(reader->value));
  reader->moves_place = reader->value.start;
  if (gw_move_set_parse(&reader->scene->moves, text, &reader->source->error))
    return TRUE;
  reader->source->error_place = reader->moves_place;
  return FALSE;
}

static gboolean
read_marker(Reader *reader, const char *form, GArray *markers)
{
  gint64 place[2];

  return expect_numbers(reader, form, place, 2) &&
         gw_source_place_marker(reader->source, reader->value.start, reader->scene->grid, markers,
                                place[0], place[1]);
}

static gboolean
read_start(Reader *reader)
{
  return read_marker(reader, "start ROW COLUMN", reader->scene->starts);
}

static gboolean
read_goal(Reader *reader)
{
  return read_marker(reader, "goal ROW COLUMN", reader->scene->goals);
}

static gboolean
read_panes(Reader *reader)
{
  gint64 count;

  if (!gw_span_to_number(reader->value, &count) || count < 1 || count > GW_MAX_PANES)
    return gw_source_fail_expected(reader->source, reader->line, "panes 1|2");
  reader->scene->n_panes = count;
  return TRUE;
}

static gboolean
read_pane(Reader *reader, GwPaneChoices *pane)
{
  GwSpan word = gw_span_take_word(&reader->value);

  if (gw_span_is_empty(word) || gw_span_size(word) >= sizeof pane->algorithm ||
      !gw_span_holds_only(word, G_CSET_a_2_z G_CSET_DIGITS "-"))
    return gw_source_fail_expected(reader->source, word, "ALGORITHM");
  *pane = (GwPaneChoices){0};
  memcpy(pane->algorithm, word.start, gw_span_size(word));

  while (!gw_span_is_empty(reader->value)) {
    const GwPaneSwitch *option = gw_pane_switches;
    word = gw_span_take_word(&reader->value);
    while (option->name && !gw_span_equals(word, option->name))
      option++;
    if (!option->name)
      return gw_source_fail_expected(reader->source, word,
                                     "whole-grid|nearest-start|numbers|arrows|enclosed");
    G_STRUCT_MEMBER(gboolean, pane, option->offset) = TRUE;
  }
  return TRUE;
}

static gboolean
read_first_pane(Reader *reader)
{
  return read_pane(reader, &reader->scene->panes[0]);
}

static gboolean
read_second_pane(Reader *reader)
{
  return read_pane(reader, &reader->scene->panes[1]);
}

/* Markers are written as fields, which keep their order, but are easier to type among the cells. */
static gboolean
read_cells(Reader *reader)
{
  enum {
    FLOOR,
    WALL,
    START,
    GOAL
  };
  GwScene *scene = reader->scene;
  int columns = scene->grid->columns;
  g_autofree guint8 *kinds = g_malloc(columns);

  for (int row = 0; row < scene->grid->rows; row++) {
    guint8 *cells = gw_grid_edit_row(scene->grid, row);
    if (!gw_source_take_row(reader->source, &reader->rest, GW_NATIVE_CELLS "SG", columns, kinds))
      return FALSE;
    for (int column = 0; column < columns; column++) {
      cells[column] |= kinds[column] == WALL ? GW_WALL : 0;
      if (kinds[column] >= START &&
          !gw_source_add_marker(reader->source,
                                kinds[column] == GOAL ? scene->goals : scene->starts,
                                gw_cell(row, column)))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_thin_walls(Reader *reader)
{
  GwGrid *grid = reader->scene->grid;
  int columns = grid->columns;
  g_autofree guint8 *walls = g_malloc(columns);

  grid->thin = TRUE;
  for (int row = 0; row < grid->rows; row++) {
    guint8 *cells = gw_grid_edit_row(grid, row);
    guint8 inner = row + 1 < grid->rows ? GW_WALL_RIGHT | GW_WALL_BELOW : GW_WALL_RIGHT;
    if (!gw_source_take_row(reader->source, &reader->rest, GW_NATIVE_THIN_WALLS, columns, walls))
      return FALSE;
    for (int column = 0; column < columns; column++)
      cells[column] |= (walls[column] << 1) & inner;
    cells[columns - 1] &= ~GW_WALL_RIGHT;
  }
  return TRUE;
}

static gboolean
read_costs(Reader *reader)
{
  GwGrid *grid = reader->scene->grid;

  for (int row = 0; row < grid->rows; row++) {
    GwSpan line = gw_span_take_filled_line(&reader->rest);
    if (!gw_grid_reserve_costs(grid, row, row, &reader->source->error))
      return FALSE;
    guint16 *costs = gw_grid_edit_cost_row(grid, row);
    for (int column = 0; column < grid->columns; column++) {
      GwSpan word = gw_span_take_word(&line);
      gint64 cost;
      if (!gw_span_to_number(word, &cost) || cost < 1 || cost > GW_MAX_COST)
        return gw_source_fail_expected(reader->source, word, "1…" G_STRINGIFY(GW_MAX_COST));
      costs[column] = cost;
    }
    if (!gw_source_check_end(reader->source, line))
      return FALSE;
  }
  return TRUE;
}

typedef enum {
  ONCE,
  REPEATED,
  BLOCK, /* its rows follow its keyword's line */
} FieldKind;

static const struct {
  const char *keyword;
  gboolean (*read)(Reader *reader);
  FieldKind kind;
} fields[] = {
    {"cells", read_cells, BLOCK},    {"thin-walls", read_thin_walls, BLOCK},
    {"costs", read_costs, BLOCK},    {"caption", read_caption},
    {"moves", read_moves},           {"start", read_start, REPEATED},
    {"goal", read_goal, REPEATED},   {"panes", read_panes},
    {"first-pane", read_first_pane}, {"second-pane", read_second_pane},
};

static GwSpan
take_keyword(Reader *reader)
{
  GwSpan value = reader->line = gw_span_take_filled_line(&reader->rest);
  GwSpan keyword = gw_span_take_word(&value);

  reader->value = gw_span_trim_start(value, GW_BLANKS);
  return keyword;
}

static gboolean
read_fields(Reader *reader)
{
  GwSource *source = reader->source;
  gboolean seen[G_N_ELEMENTS(fields)] = {0};

  for (GwSpan keyword = take_keyword(reader); !gw_span_equals(reader->line, "end");
       keyword = take_keyword(reader)) {
    guint i = 0;
    while (i < G_N_ELEMENTS(fields) && !gw_span_equals(keyword, fields[i].keyword))
      i++;
    if (i == G_N_ELEMENTS(fields))
      return gw_source_fail_expected(
          source, keyword,
          "caption|moves|start|goal|panes|first-pane|second-pane|cells|thin-walls|costs|end");
    if (seen[i] && fields[i].kind != REPEATED)
      return gw_source_fail(source, keyword.start, _("“%s” is given twice"), fields[i].keyword);
    if (fields[i].kind == BLOCK && !gw_span_is_empty(reader->value))
      return gw_source_fail_expected(source, reader->line, fields[i].keyword);
    if (!fields[i].read(reader))
      return FALSE;
    seen[i] = TRUE;
  }
  return seen[0] || gw_source_fail_expected(source, reader->line, fields[0].keyword);
}

static gboolean
read_heading(Reader *reader, const char *keyword, const char *form, gint64 *numbers, int count)
{
  if (gw_span_equals(take_keyword(reader), keyword))
    return expect_numbers(reader, form, numbers, count);
  return gw_source_fail_expected(reader->source, reader->line, form);
}

static gboolean
read_version(Reader *reader)
{
  const char *form = "gridwalk " G_STRINGIFY(GW_NATIVE_VERSION);
  gint64 version = 0;

  if (!read_heading(reader, "gridwalk", form, &version, 1))
    return FALSE;
  if (version > GW_NATIVE_VERSION)
    return gw_source_fail(
        reader->source, reader->value.start,
        _("This file is in version %lld of the format, from a later Gridwalk; update to open it"),
        (long long)version);
  return version > 0 || gw_source_fail_expected(reader->source, reader->line, form);
}

static GwScene *
read_native(GwSource *source)
{
  Reader reader = {.source = source, .rest = source->text};
  gint64 size[2] = {0};

  if (!read_version(&reader) || !read_heading(&reader, "size", "size ROWS COLUMNS", size, 2) ||
      !gw_source_check_size(source, reader.value.start, size[0], size[1]) ||
      !gw_source_check_room(source, reader.rest, size[0], size[1]))
    return NULL;

  g_autoptr(GwScene) scene = reader.scene = gw_scene_new_empty(size[0], size[1], &source->error);
  if (!scene || !read_fields(&reader) || !gw_source_check_end(source, reader.rest))
    return NULL;
  if (!gw_move_set_check(&scene->moves, scene->grid, &source->error)) {
    source->error_place = reader.moves_place;
    return NULL;
  }
  return g_steal_pointer(&scene);
}

static GwFit
recognise_native(const GwSource *source)
{
  GwSpan rest = source->text, line = gw_span_take_filled_line(&rest);
  GwSpan next = gw_span_take_filled_line(&rest);
  gint64 version;

  /* Anything else that begins so is a title above a text grid. */
  if (!gw_span_equals(gw_span_take_word(&line), "gridwalk"))
    return GW_FIT_NONE;
  return gw_span_to_numbers(line, GW_BLANKS, &version, 1) == 1 || gw_span_is_empty(next) ||
                 gw_span_take_prefix(&next, "size")
             ? GW_FIT_GOOD
             : GW_FIT_NONE;
}

const GwFormat gw_native_format = {
    .name = "gridwalk",
    .title = N_("Gridwalk document"),
    .extension = ".gridwalk",
    .writable = TRUE,
    .codec = &(const GwCodec){recognise_native, read_native, gw_native_write,
                              .holds = GW_HOLDS_EVERYTHING},
};
