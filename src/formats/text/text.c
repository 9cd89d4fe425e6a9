/* Reads a text grid: finds its rows, splits them into symbols, and gives each symbol a role. */
#include "formats/text/text.h"

#include "formats/text/array.h"
#include "formats/text/legend.h"
#include "formats/text/ruled.h"
#include "formats/text/title.h"

#include <glib/gi18n.h>

/* Editors drop trailing spaces, so space is also the floor of a grid that shows no floor at all. */
static GwRole
get_padding(const GwRows *rows, const GwSymbols *symbols)
{
  const GwSymbolUse *space = gw_symbols_find(symbols, " ");

  if (rows->splitting.separator != GW_PACKED)
    return GW_ROLE_UNKNOWN;
  if (space)
    return space->role == GW_ROLE_WALL ? GW_ROLE_WALL : GW_ROLE_FLOOR;
  for (guint i = 0; i < symbols->uses->len; i++)
    if (gw_symbols_get(symbols, i)->role == GW_ROLE_FLOOR && !gw_symbols_get(symbols, i)->thing)
      return GW_ROLE_UNKNOWN;
  return rows->has_digits ? GW_ROLE_UNKNOWN : GW_ROLE_FLOOR;
}

static gboolean
check_widths(const GwRows *rows, const GwSymbols *symbols, GwReader *reader)
{
  if (symbols->ragged_row == 0)
    return TRUE;
  if (get_padding(rows, symbols) != GW_ROLE_UNKNOWN) {
    gw_reader_note(reader, _("Short rows were filled up with spaces."));
    return TRUE;
  }

  GwSlice row = gw_rows_get(rows, symbols->ragged_row);
  return gw_reader_fail(reader, row.start,
                        _("This row is %d wide, but the first row is %d wide; make them equal"),
                        (int)gw_count_fields(row, rows->splitting),
                        (int)gw_count_fields(gw_rows_get(rows, 0), rows->splitting));
}

static gsize
count_familiar_cells(GwSlice line, GwSplitting splitting, const GwSymbols *symbols)
{
  gsize count = 0;

  while (!gw_slice_is_empty(line)) {
    GwSlice field = gw_take_field(&line, splitting);
    g_autofree char *text = g_strndup(field.start, gw_slice_size(field));
    gint64 number;
    count += gw_slice_to_number(field, &number) || gw_symbols_find(symbols, text);
  }
  return count;
}

/* A top row such as "BBBBB" or "0,NaN,1" passes for a title, and must not be dropped as one. */
static gboolean
check_last_title(const GwRows *rows, const GwSymbols *symbols, GwReader *reader)
{
  GwSlice title = rows->last_title;
  gsize columns = symbols->columns;
  gsize enough = rows->splitting.separator == GW_PACKED ? columns : columns / 2 + 1;

  if (!title.start || gw_count_fields(title, rows->splitting) != columns ||
      count_familiar_cells(title, rows->splitting, symbols) < enough)
    return TRUE;
  return gw_reader_doubt(reader, title.start,
                         _("This line could be a title or a row; remove it, or name its letters as "
                           "walls (--wall) or as floor (--floor)"));
}

static gboolean
fill_cells(GwScene *scene, int row, int width, const GwSymbols *symbols, GwReader *reader)
{
  const GwSymbolUse *uses = gw_symbols_get(symbols, 0);
  const guint32 *indices = symbols->row;
  guint8 *cells = gw_grid_edit_row(scene->grid, row);

  for (int column = 0; column < width; column++) {
    GwRole role = uses[indices[column]].role;
    cells[column] = role == GW_ROLE_WALL ? GW_WALL : 0;
    if (role >= GW_ROLE_START &&
        !gw_reader_add_marker(reader, role == GW_ROLE_START ? scene->starts : scene->goals,
                              gw_cell(row, column)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fill_costs(GwGrid *grid, int row, int width, const GwSymbols *symbols, GwReader *reader)
{
  if (!gw_grid_reserve_costs(grid, row, row, &reader->error))
    return FALSE;

  guint16 *costs = gw_grid_edit_cost_row(grid, row);
  for (int column = 0; column < width; column++)
    costs[column] = MAX(gw_symbols_get(symbols, symbols->row[column])->cost, 1);
  return TRUE;
}

static gboolean
fill_scene(GwScene *scene, const GwRows *rows, GwSymbols *symbols, GwReader *reader)
{
  GwGrid *grid = scene->grid;
  gboolean pad_with_walls = get_padding(rows, symbols) == GW_ROLE_WALL;

  for (int row = 0; row < grid->rows; row++) {
    int width = gw_symbols_split_row(symbols, rows, row, reader);
    if (!fill_cells(scene, row, width, symbols, reader) ||
        !gw_ruled_fill_row(grid, rows, row, width, symbols, reader) ||
        (reader->options->costs && !fill_costs(grid, row, width, symbols, reader)))
      return FALSE;
    if (pad_with_walls)
      memset(gw_grid_edit_row(grid, row) + width, GW_WALL, grid->columns - width);
  }
  if (!gw_grid_is_weighted(grid))
    gw_grid_drop_costs(grid);
  return TRUE;
}

static gboolean
place_trailer(GwScene *scene, const GwRows *rows, GwReader *reader)
{
  const gint64 *numbers = rows->trailer_numbers;

  if (!rows->trailer)
    return TRUE;
  gw_reader_note(reader, _("The numbers below the grid were read as the start and the goal."));
  g_array_set_size(scene->starts, 0);
  g_array_set_size(scene->goals, 0);
  return gw_reader_place_marker(reader, rows->trailer, scene->grid, scene->starts, numbers[0],
                                numbers[1]) &&
         gw_reader_place_marker(reader, rows->trailer, scene->grid, scene->goals, numbers[2],
                                numbers[3]);
}

static void
refuse_words(GwReader *reader, GwSlice line)
{
  const char *place = line.start;

  if (gw_slice_equals(gw_slice_take_word(&line), "version"))
    gw_reader_fail(reader, place,
                   _("This looks like a Moving AI scenario; open its map, or run it with "
                     "“gridwalk-cli scenario”"));
  else
    gw_reader_doubt(reader, place,
                    _("There is no grid here, only words; if the letters are cells, name "
                      "them as walls (--wall) or as floor (--floor)"));
}

static gboolean
understand(GwRows *rows, GwSymbols *symbols, GwReader *reader)
{
  if (!gw_rows_find(rows, reader))
    return FALSE;
  if (rows->only_words) {
    refuse_words(reader, gw_rows_get(rows, 0));
    return FALSE;
  }
  if (!gw_symbols_count(symbols, rows, reader))
    return FALSE;
  gw_legend_apply(symbols, reader->options);
  gw_legend_note(symbols, reader);
  return check_last_title(rows, symbols, reader) && gw_legend_check(symbols, reader) &&
         gw_ruled_check(symbols, reader) && check_widths(rows, symbols, reader);
}

static GwScene *
read_text(GwReader *reader)
{
  g_auto(GwRows) rows = {0};
  g_auto(GwSymbols) symbols = {0};

  if (!understand(&rows, &symbols, reader))
    return NULL;

  g_autoptr(GwScene) scene = gw_scene_new_empty(rows.slices->len, symbols.columns, &reader->error);
  if (!scene || !fill_scene(scene, &rows, &symbols, reader) || !place_trailer(scene, &rows, reader))
    return NULL;
  return gw_ruled_lay_out_floors(g_steal_pointer(&scene), &rows, reader);
}

static void
survey_text(GwReader *reader, GwSurvey *survey)
{
  g_auto(GwRows) rows = {0};
  g_auto(GwSymbols) symbols = {0};

  if (!gw_rows_find(&rows, reader))
    return;
  gw_symbols_count(&symbols, &rows, reader);
  gw_legend_apply(&symbols, reader->options);
  survey->numeric = symbols.uses->len > 0;
  for (guint i = 0; i < symbols.uses->len; i++) {
    const GwSymbolUse *use = gw_symbols_get(&symbols, i);
    survey->numeric = survey->numeric && use->number >= 0;
    gw_survey_add_symbol(survey, use->text, use->count, use->role);
  }
}

/* Both formats are read alike; telling them apart only decides how the scene is saved again. */
static GwFit
recognise_csv(const GwReader *reader)
{
  GwSlice body = gw_reader_skip_titles(reader), line = gw_slice_take_line(&body);

  return gw_slice_find(line, ',') && !gw_array_find(reader) ? GW_FIT_LOOSE : GW_FIT_NONE;
}

const GwFormat gw_text_format = {
    .name = "text",
    .title = N_("Text grid"),
    .extension = ".txt",
    .writable = TRUE,
    .has_legend = TRUE,
    .codec = &(const GwCodec){NULL, read_text, gw_text_write, gw_guess_open_cells,
                              GW_HOLDS_MARKER_SYMBOLS, .survey = survey_text},
};

const GwFormat gw_csv_format = {
    .name = "csv",
    .title = N_("Comma-separated values"),
    .extension = ".csv",
    .writable = TRUE,
    .has_legend = TRUE,
    .codec = &(const GwCodec){recognise_csv, read_text, gw_text_write_csv, gw_guess_open_cells,
                              GW_HOLDS_MARKER_SYMBOLS, .survey = survey_text},
};
