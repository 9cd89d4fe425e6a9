#include "formats/array.h"

#include "formats/title.h"

#include <glib/gi18n.h>

#define SPACE GW_BLANKS "\n"
#define OPENING "[{("
#define CLOSING "]})"

typedef struct {
  GwSource *source;
  GwRows *rows;
  GwSpan rest;        /* in the source's own copy, where comments are blanked out */
  gint64 declared[2]; /* rows and columns; 0 where they are not given */
} Parser;

static char
peek(GwSpan span)
{
  span = gw_span_trim_start(span, SPACE);
  return gw_span_is_empty(span) ? '\0' : *span.start;
}

static gboolean
take_prompt(GwSpan *line)
{
  *line = gw_span_trim_start(*line, GW_BLANKS);
  return gw_span_take_prefix(line, ">>>") || gw_span_take_prefix(line, "...");
}

/* Tells the bracket that opens the data from those of a declaration, a call or a title. */
static gboolean
opens_data(char before, char bracket, char after)
{
  gboolean starts_value = before == '\0' || gw_is_one_of(before, "=(");

  if (bracket == '(')
    return starts_value && gw_is_one_of(after, "(\"'");
  if (gw_is_one_of(after, OPENING "\"'"))
    return TRUE;
  return (starts_value || (bracket == '{' && before == ']')) && !g_ascii_isalpha(after);
}

const char *
gw_array_find(const GwSource *source)
{
  GwSpan rest = gw_span_trim_lines(source->text);

  for (int count = 0; count < GW_TITLE_LINES && !gw_span_is_empty(rest); count++) {
    GwSpan line = gw_span_trim(gw_span_take_filled_line(&rest), GW_SEPARATORS);
    line = gw_span_head(line, GW_TITLE_BYTES);
    gboolean prompted = gw_span_take_prefix(&line, ">>>");
    char before = '\0';

    for (const char *at = line.start; at < line.end; at++) {
      if (gw_is_one_of(*at, OPENING) && opens_data(before, *at, peek((GwSpan){at + 1, rest.end})))
        return at;
      if (!gw_is_one_of(*at, GW_BLANKS))
        before = *at;
    }
    if (before != '\0' && before != '=' && !prompted && !gw_is_title(line, source->options))
      break;
  }
  return NULL;
}

static void
blank_out(GwSpan span)
{
  for (char *at = (char *)span.start; at < span.end; at++)
    if (*at != '\n')
      *at = ' ';
}

static void
blank_out_prompts(GwSpan text)
{
  while (!gw_span_is_empty(text)) {
    GwSpan line = gw_span_take_line(&text), after = line;
    if (take_prompt(&after))
      blank_out((GwSpan){line.start, after.start});
  }
}

/* Takes the last two of any [N] in @declaration. */
static void
read_declared_size(Parser *parser, GwSpan declaration)
{
  int count = 0;

  for (const char *open; (open = gw_span_find(declaration, '[')); count++) {
    const char *close = gw_span_find((GwSpan){open, declaration.end}, ']');
    gint64 number;
    if (!close)
      break;
    parser->declared[0] = parser->declared[1];
    parser->declared[1] =
        gw_span_to_numbers((GwSpan){open + 1, close}, GW_BLANKS, &number, 1) == 1 ? number : 0;
    declaration.start = close;
  }
  if (count < 2)
    parser->declared[0] = parser->declared[1] = 0;
}

/* Inside a row, # is a wall and not a comment. */
static gboolean
blank_out_comment(GwSpan *rest, gboolean in_row)
{
  const char *start = rest->start;

  if (gw_span_take_prefix(rest, "/*")) {
    while (!gw_span_is_empty(*rest) && !gw_span_take_prefix(rest, "*/"))
      rest->start++;
  } else if (gw_span_take_prefix(rest, "//") || (!in_row && gw_span_take_prefix(rest, "#"))) {
    gw_span_take_line(rest);
  }
  blank_out((GwSpan){start, rest->start});
  return rest->start > start;
}

/* Skips @set and comments, and gives the next character; NUL at the end. */
static char
skip(Parser *parser, const char *set)
{
  do
    parser->rest = gw_span_trim_start(parser->rest, set);
  while (blank_out_comment(&parser->rest, FALSE));
  return peek(parser->rest);
}

static gboolean
fail_unclosed(Parser *parser)
{
  return gw_source_fail(parser->source, parser->rest.start,
                        _("A bracket or a quote is not closed; the array may have been cut short"));
}

static gboolean
fail_not_a_row(Parser *parser)
{
  GwSpan rest = parser->rest;

  if (gw_span_is_empty(rest))
    return fail_unclosed(parser);
  if (gw_span_take_prefix(&rest, "..."))
    return gw_source_fail(parser->source, parser->rest.start,
                          _("Part of the array was left out here; print all of it"));
  return gw_source_fail(parser->source, parser->rest.start,
                        _("Expected one array of rows, each a list of cells or a string"));
}

static gboolean
take_string(Parser *parser, GwSpan *string)
{
  const char *quote = parser->rest.start, *at = quote + 1;

  while (at < parser->rest.end && *at != *quote && *at != '\n')
    at++;
  if (at == parser->rest.end || *at != *quote)
    return fail_unclosed(parser);
  *string = (GwSpan){quote, at + 1};
  parser->rest.start = at + 1;
  return TRUE;
}

/* Takes a bracketed list of cells, and gives what is inside. */
static gboolean
take_list(Parser *parser, GwSpan *list)
{
  GwSpan *rest = &parser->rest, string;
  const char *start = ++rest->start;

  while (!gw_span_is_empty(*rest)) {
    char byte = *rest->start;
    if (g_ascii_isdigit(byte) || byte == ',' || byte == ' ') {
      rest->start++;
      continue;
    }
    if (gw_is_one_of(byte, CLOSING)) {
      *list = gw_span_trim_end(gw_span_trim((GwSpan){start, rest->start++}, SPACE), SPACE ",");
      return TRUE;
    }
    if (gw_is_one_of(byte, OPENING) ||
        (byte == '.' && gw_span_size(*rest) > 2 && memcmp(rest->start, "...", 3) == 0))
      return fail_not_a_row(parser);
    if (gw_is_quote(byte)) {
      if (!take_string(parser, &string))
        return FALSE;
    } else if (!blank_out_comment(rest, TRUE)) {
      rest->start++;
    }
  }
  return fail_unclosed(parser);
}

/* Takes rows for as long as they come: all strings, or all lists. */
static gboolean
take_rows(Parser *parser)
{
  gboolean strings = gw_is_quote(peek(parser->rest));

  while (gw_is_one_of(skip(parser, SPACE ","), strings ? "\"'" : OPENING)) {
    GwSpan row = {0};
    if (!(strings ? take_string(parser, &row) : take_list(parser, &row)) ||
        !gw_rows_add(parser->rows, parser->source, row))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fail_size(Parser *parser, const char *place, gsize cells)
{
  return gw_source_fail(parser->source, place,
                        _("The array is declared as %lld × %lld, but its number of cells is %lld"),
                        (long long)parser->declared[0], (long long)parser->declared[1],
                        (long long)cells);
}

static gboolean
cut_flat_list(Parser *parser, GwSpan list)
{
  GwRows *rows = parser->rows;
  gint64 columns = parser->declared[1];
  gsize cells = gw_count_fields(list, rows->splitting);

  if (columns == 0)
    return gw_source_fail(parser->source, list.start,
                          _("A flat array needs its size, as in “int grid[5][5] =”"));
  if (parser->declared[0] == 0)
    parser->declared[0] = cells / columns;
  if (cells == 0 || cells != (gsize)(parser->declared[0] * columns))
    return fail_size(parser, list.start, cells);

  g_array_set_size(rows->spans, 0);
  while (!gw_span_is_empty(list)) {
    const char *start = list.start;
    for (int column = 0; column < columns; column++)
      gw_take_field(&list, rows->splitting);
    if (!gw_rows_add(rows, parser->source, (GwSpan){start, list.start}))
      return FALSE;
  }
  return TRUE;
}

/* Whether the array's first item is a row. If not, it is flat, or rows without outer brackets. */
static gboolean
holds_rows(Parser *parser, char first)
{
  GwSpan rest = parser->rest;

  if (!gw_is_quote(first))
    return gw_is_one_of(first, OPENING);

  /* A string of one character is a cell, unless the array is the only list and has no size. */
  if (gw_span_count_characters(gw_take_field(&rest, (GwSplitting){',', TRUE})) != 1)
    return TRUE;
  return parser->declared[1] == 0 && !gw_span_find(rest, '[') && !gw_span_find(rest, '{');
}

static gboolean
take_array(Parser *parser)
{
  const char *opening = parser->rest.start++;

  if (holds_rows(parser, skip(parser, SPACE))) {
    if (!take_rows(parser))
      return FALSE;
    if (!gw_is_one_of(peek(parser->rest), CLOSING))
      return fail_not_a_row(parser);
    parser->rest.start++;
    return TRUE;
  }
  parser->rest.start = opening;
  return take_rows(parser) &&
         (parser->rows->spans->len > 1 || cut_flat_list(parser, gw_rows_get(parser->rows, 0)));
}

/* Steps into a JSON object, whose only member may be the array. */
static gboolean
enter_object(Parser *parser)
{
  GwSpan rest = parser->rest;

  if (!gw_span_take_prefix(&rest, "{") || !gw_is_quote(peek(rest)))
    return TRUE;
  gw_take_field(&rest, (GwSplitting){',', TRUE});
  if (!gw_span_take_prefix(&rest, ":"))
    return TRUE;
  parser->rest = gw_span_trim_start(rest, SPACE);
  return peek(rest) == '[' || fail_not_a_row(parser);
}

static gboolean
check_ending(Parser *parser)
{
  const char *punctuation = SPACE CLOSING ",;\"'";

  skip(parser, punctuation);
  if (gw_span_take_prefix(&parser->rest, "dtype")) {
    skip(parser, G_CSET_a_2_z G_CSET_DIGITS GW_BLANKS "=._<\"'U");
    skip(parser, punctuation);
  }
  return gw_source_check_end(parser->source, parser->rest);
}

static gboolean
check_declared_size(Parser *parser, const char *place, gboolean strings)
{
  gint64 rows = parser->rows->spans->len, columns = gw_rows_measure(parser->rows);
  gint64 *declared = parser->declared;

  /* A string is declared with room for its NUL. */
  if ((declared[0] == 0 || declared[0] == rows) &&
      (declared[1] == 0 || declared[1] == columns || (strings && declared[1] > columns)))
    return TRUE;
  return gw_source_fail(
      parser->source, place, _("The array is declared as %lld × %lld, but it holds %lld × %lld"),
      (long long)(declared[0] ? declared[0] : rows),
      (long long)(declared[1] ? declared[1] : columns), (long long)rows, (long long)columns);
}

/* The line of the opening bracket, with the one before if the bracket stands alone. */
static GwSpan
find_declaration(GwSpan text, const char *opening)
{
  GwSpan before = gw_span_trim_end((GwSpan){text.start, opening}, SPACE);
  GwSpan declaration = {before.end, opening};

  if (gw_span_find(declaration, '\n') && (gw_span_is_empty(before) || before.end[-1] != '='))
    declaration.start = opening;
  while (declaration.start > text.start && declaration.start[-1] != '\n')
    declaration.start--;
  return declaration;
}

gboolean
gw_array_read_rows(GwRows *rows, GwSource *source, const char *opening)
{
  gsize offset = opening - source->text.start;
  if (!gw_source_edit_text(source))
    return FALSE;

  Parser parser = {source, rows, {source->text.start + offset, source->text.end}};
  GwSpan declaration = find_declaration(source->text, parser.rest.start);
  gw_source_note_titles(source, declaration.start);
  source->lossy = TRUE;
  if (take_prompt(&declaration))
    blank_out_prompts(parser.rest);
  read_declared_size(&parser, declaration);
  rows->splitting = (GwSplitting){',', TRUE};
  if (!gw_source_check_size(source, declaration.start, MAX(parser.declared[0], 1),
                            MAX(parser.declared[1], 1)) ||
      !enter_object(&parser) || !take_array(&parser) || !check_ending(&parser))
    return FALSE;

  gboolean strings = gw_rows_unquote(rows);
  if (strings)
    gw_rows_choose_splitting(rows, source->options);
  return check_declared_size(&parser, declaration.start, strings);
}
