/* Tells a text grid's rows from its titles, its header, its trailer and its margins. */
#include "formats/array.h"
#include "formats/title.h"

#include <glib/gi18n.h>

#define LONGEST_HEADER 200

static gboolean
collect_lines(GwRows *lines, GwSource *source, GwSpan text)
{
  while (!gw_span_is_empty(text)) {
    GwSpan line = gw_span_trim_end(gw_span_take_line(&text), GW_SEPARATORS);
    if (!gw_span_is_empty(line) && !gw_rows_add(lines, source, line))
      return FALSE;
  }
  return TRUE;
}

static void
remove_indentation(GwRows *rows)
{
  GwSpan first = gw_rows_get(rows, 0);
  gsize common = gw_span_trim_start(first, GW_SEPARATORS).start - first.start;

  /* Each row ends in something else, so no comparison runs past it. */
  for (guint i = 1; i < rows->spans->len; i++) {
    gsize same = 0;
    while (same < common && gw_rows_get(rows, i).start[same] == first.start[same])
      same++;
    common = same;
  }
  for (guint i = 0; i < rows->spans->len; i++)
    g_array_index(rows->spans, GwSpan, i).start += common;
}

/* Makes @count of @lines, from @first, the rows. */
static void
select_rows(GwRows *rows, const GwRows *lines, guint first, guint count, const GwSource *source)
{
  gw_rows_clear(rows);
  rows->spans = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(GwSpan)),
                                    &g_array_index(lines->spans, GwSpan, first), count);
  remove_indentation(rows);
  gw_rows_unquote(rows);
  gw_rows_choose_splitting(rows, source->options);
}

static gboolean
check_no_empty_line(const GwRows *rows, GwSource *source)
{
  for (guint i = 1; i < rows->spans->len; i++) {
    GwSpan between = {gw_rows_get(rows, i - 1).end, gw_rows_get(rows, i).start};
    gw_span_take_line(&between);
    if (gw_span_find(between, '\n'))
      return gw_source_fail(source, between.start,
                            _("There is an empty line inside the grid; remove it"));
  }
  return TRUE;
}

static gboolean
parse_header(GwSpan line, gint64 *size)
{
  const char *separators = GW_SEPARATORS "\"";
  int count =
      gw_span_size(line) > LONGEST_HEADER ? 0 : gw_span_to_numbers(line, separators, size, 2);

  if (count == 1)
    size[1] = size[0];
  return count > 0 && *gw_span_trim_start(line, separators).start != '0';
}

/* Whether the lines from @first on are four numbers. */
static gboolean
parse_trailer(const GwRows *lines, guint first, gint64 *numbers)
{
  guint count = lines->spans->len;

  return first < count && count - first <= 2 &&
         gw_span_to_numbers(
             (GwSpan){gw_rows_get(lines, first).start, gw_rows_get(lines, count - 1).end},
             GW_SEPARATORS "\"\n", numbers, 4) == 4;
}

static gboolean
select_declared_rows(GwRows *rows, const GwRows *lines, const gint64 *size, const GwSource *source)
{
  gint64 after = lines->spans->len - 1 - size[0];

  if (after < 0 || (after > 0 && !parse_trailer(lines, 1 + size[0], rows->trailer_numbers)))
    return FALSE;
  select_rows(rows, lines, 1, size[0], source);
  if (gw_rows_measure(rows) != (gsize)size[1])
    return FALSE;
  rows->trailer = after > 0 ? gw_rows_get(lines, 1 + size[0]).start : NULL;
  return TRUE;
}

/* Asks two rows, so that one ragged row is reported as that, and not as a wrong header. */
static gboolean
first_row_fits(const GwRows *rows)
{
  guint count = rows->spans->len;
  gsize width = gw_count_fields(gw_rows_get(rows, 0), rows->splitting);

  return count == 1 || width == gw_count_fields(gw_rows_get(rows, 1), rows->splitting) ||
         (width > 2 && width == gw_count_fields(gw_rows_get(rows, count - 1), rows->splitting));
}

static gboolean
fail_header(GwRows *rows, const GwRows *lines, const gint64 *size, GwSource *source)
{
  const char *header = gw_rows_get(lines, 0).start;
  guint count = lines->spans->len - 1;
  gint64 numbers[4];

  if (!gw_source_check_size(source, header, size[0], size[1]))
    return FALSE;
  /* Leaves out a trailer, unless it could be a row. */
  for (guint length = 1; length <= 2 && length < count; length++) {
    if (parse_trailer(lines, lines->spans->len - length, numbers) &&
        MAX(MAX(numbers[0], numbers[1]), MAX(numbers[2], numbers[3])) > 1) {
      count -= length;
      break;
    }
  }
  select_rows(rows, lines, 1, count, source);
  return gw_source_fail(
      source, header, _("The first line gives the size %d × %d, but the grid below it is %d × %d"),
      (int)size[0], (int)size[1], (int)count, (int)gw_rows_measure(rows));
}

static gboolean
select_body(GwRows *rows, const GwRows *lines, GwSource *source)
{
  gint64 size[2];
  gboolean numeric = parse_header(gw_rows_get(lines, 0), size);

  if (numeric && select_declared_rows(rows, lines, size, source)) {
    gw_source_note(source, _("The first line was read as the size, %d × %d."), (int)size[0],
                   (int)size[1]);
    source->lossy = TRUE;
    return TRUE;
  }
  select_rows(rows, lines, 0, lines->spans->len, source);
  return !numeric || first_row_fits(rows) || fail_header(rows, lines, size, source);
}

gboolean
gw_rows_find(GwRows *rows, GwSource *source)
{
  const char *opening = gw_array_find(source);
  if (opening)
    return gw_array_read_rows(rows, source, opening);

  g_auto(GwRows) lines = {.spans = g_array_new(FALSE, FALSE, sizeof(GwSpan))};
  GwSpan body = gw_source_skip_titles(source);
  rows->only_words = gw_span_is_empty(body);
  if (rows->only_words)
    body = gw_span_trim_lines(source->text);
  if (gw_span_is_empty(body))
    return gw_source_fail(source, source->text.start, _("There is no grid here: it is empty"));
  gw_source_note_titles(source, body.start);
  for (GwSpan above = {source->text.start, body.start}; !gw_span_is_empty(above);) {
    GwSpan line = gw_span_trim(gw_span_take_line(&above), GW_SEPARATORS);
    rows->last_title = gw_span_is_empty(line) ? (GwSpan){0} : line;
  }
  return collect_lines(&lines, source, body) && select_body(rows, &lines, source) &&
         (rows->only_words || check_no_empty_line(rows, source));
}
