#include "formats/source.h"

#include "grid/memory.h"

#include <glib/gi18n.h>

typedef struct {
  const char *spelling;
  char plain;
} Respelling;

static const Respelling line_ends[] = {{"\r\r\n", '\n'}, {"\r\n", '\n'}, {"\r", '\n'}, {NULL}};
static const Respelling web_characters[] = {
    {"\u00a0", ' '}, {"\u3000", ' '}, {"\uff0c", ','}, {NULL}};

char *
gw_source_edit_text(GwSource *source)
{
  gsize size = gw_span_size(source->text);
  char *copy = gw_alloc(size, 1, &source->error);

  if (!copy)
    return NULL;
  g_ptr_array_add(source->copies, memcpy(copy, source->text.start, size));
  source->text = (GwSpan){copy, copy + size};
  return copy;
}

/* Each replacement is one character, so lines and columns stay as an editor counts them. */
static gboolean
respell(GwSource *source, const Respelling *table)
{
  gboolean suspect[256] = {0}, needed = FALSE;

  for (const Respelling *row = table; row->spelling; row++) {
    suspect[(guint8)row->spelling[0]] = TRUE;
    needed = needed || gw_span_find(source->text, row->spelling[0]);
  }
  if (!needed)
    return TRUE;

  char *out = gw_source_edit_text(source);
  if (!out)
    return FALSE;
  for (GwSpan rest = source->text; !gw_span_is_empty(rest);) {
    const char *at = rest.start, *end = rest.end;
    while (at < end && !suspect[(guint8)*at])
      *out++ = *at++;
    if (at == end)
      break;

    const Respelling *row = table;
    rest.start = at;
    while (row->spelling && !gw_span_take_prefix(&rest, row->spelling))
      row++;
    *out++ = row->spelling ? row->plain : *rest.start++;
  }
  source->text.end = out;
  return TRUE;
}

/* Text copied from a README or a chat keeps the lines of backticks around it. */
static gboolean
blank_out_fence(GwSource *source)
{
  GwSpan inside = gw_span_trim(source->text, GW_BLANKS "\n");
  GwSpan opening = gw_span_take_line(&inside);

  if (!gw_span_take_prefix(&opening, "```") || gw_span_size(inside) < 3 ||
      memcmp(inside.end - 3, "```", 3) != 0)
    return TRUE;

  gsize first = opening.start - 3 - source->text.start,
        first_end = opening.end - source->text.start;
  gsize last = inside.end - 3 - source->text.start;
  char *text = gw_source_edit_text(source);
  if (!text)
    return FALSE;
  memset(text + first, ' ', first_end - first);
  memset(text + last, ' ', 3);
  source->lossy = TRUE;
  return TRUE;
}

gboolean
gw_source_init(GwSource *source, GBytes *bytes, const GwReadOptions *options)
{
  gsize size = g_bytes_get_size(bytes);
  const char *data = size ? g_bytes_get_data(bytes, NULL) : "";

  *source = (GwSource){
      .bytes = {data, data + size},
      .text = {data, data},
      .notes = g_ptr_array_new_with_free_func(g_free),
      .copies = g_ptr_array_new_with_free_func(g_free),
      .default_options = gw_read_options_new(),
  };
  source->options = options ? options : source->default_options;
  source->is_text = g_utf8_validate_len(data, size, &source->text.end);
  gw_span_take_prefix(&source->text, "\ufeff");
  if (!respell(source, line_ends) || !blank_out_fence(source))
    return FALSE;
  source->exact_text = source->text;
  return respell(source, web_characters);
}

void
gw_source_clear(GwSource *source)
{
  g_clear_pointer(&source->notes, g_ptr_array_unref);
  g_clear_pointer(&source->copies, g_ptr_array_unref);
  g_clear_pointer(&source->default_options, gw_read_options_free);
  g_clear_error(&source->error);
}

GwSpan
gw_source_get_exact_rest(const GwSource *source, const char *place)
{
  gsize before = gw_span_count_characters((GwSpan){source->text.start, place});

  return (GwSpan){g_utf8_offset_to_pointer(source->exact_text.start, before),
                  source->exact_text.end};
}

gboolean
gw_source_check_text(GwSource *source)
{
  return source->is_text ||
         gw_source_fail(source, source->text.end,
                        _("This is not UTF-8 text; if it is text, save it again as UTF-8"));
}

G_GNUC_PRINTF(4, 0)
static void
set_error(GwSource *source, GwError code, const char *place, const char *format, va_list arguments)
{
  g_propagate_error(&source->error, g_error_new_valist(GW_ERROR, code, format, arguments));
  source->error_place = place;
}

gboolean
gw_source_fail(GwSource *source, const char *place, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  set_error(source, GW_ERROR_INVALID, place, format, arguments);
  va_end(arguments);
  return FALSE;
}

gboolean
gw_source_doubt(GwSource *source, const char *place, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  set_error(source, GW_ERROR_AMBIGUOUS, place, format, arguments);
  va_end(arguments);
  return FALSE;
}

static gboolean
fail_cut_short(GwSource *source)
{
  return gw_source_fail(source, source->text.end,
                        _("The file ends too soon; it may have been cut short"));
}

gboolean
gw_source_fail_expected(GwSource *source, GwSpan found, const char *expected)
{
  g_autofree char *excerpt = gw_span_excerpt(found);

  if (gw_span_holds_only((GwSpan){found.start, source->text.end}, GW_BLANKS "\n"))
    return fail_cut_short(source);
  if (gw_span_is_empty(found))
    return gw_source_fail(source, found.start, _("Expected “%s” here"), expected);
  return gw_source_fail(source, found.start, _("Expected “%s”, but found “%s”"), expected, excerpt);
}

gboolean
gw_source_fail_side(GwSource *source, const char *place)
{
  gw_source_fail(source, place, _("The grid is too large: the limit is %d cells a side"),
                 GW_MAX_SIDE);
  source->error->code = GW_ERROR_TOO_LARGE;
  return FALSE;
}

gboolean
gw_source_check_size(GwSource *source, const char *place, gint64 rows, gint64 columns)
{
  if (gw_grid_check_size(rows, columns, &source->error))
    return TRUE;
  source->error_place = place;
  return FALSE;
}

gboolean
gw_source_check_room(GwSource *source, GwSpan rest, gint64 rows, gint64 columns)
{
  return gw_span_size(rest) >= (gsize)(rows * columns) ||
         gw_source_fail(
             source, rest.end,
             _("The file is too short for its %d × %d cells; it may have been cut short"),
             (int)rows, (int)columns);
}

gboolean
gw_source_take_row(GwSource *source, GwSpan *rest, const char *symbols, int columns,
                   guint8 *indices)
{
  guint8 numbers[256] = {0};
  GwSpan line = gw_span_take_filled_line(rest);

  if (gw_span_is_empty(line))
    return fail_cut_short(source);
  for (int i = 0; symbols[i]; i++)
    numbers[(guint8)symbols[i]] = i + 1;
  for (gsize i = 0; i < MIN(gw_span_size(line), (gsize)columns); i++) {
    const char *at = line.start + i;
    if (numbers[(guint8)*at] == 0) {
      g_autofree char *excerpt = gw_span_excerpt((GwSpan){at, g_utf8_next_char(at)});
      return gw_source_fail(source, at, _("“%s” cannot stand in a row; use one of “%s”"), excerpt,
                            symbols);
    }
    indices[i] = numbers[(guint8)*at] - 1;
  }
  return gw_span_size(line) == (gsize)columns ||
         gw_source_fail(source, line.start, _("This row is %d wide, but should be %d wide"),
                        (int)gw_span_count_characters(line), columns);
}

gboolean
gw_source_check_end(GwSource *source, GwSpan rest)
{
  GwSpan line = gw_span_take_filled_line(&rest);
  g_autofree char *excerpt = gw_span_excerpt(line);

  return gw_span_is_empty(line) ||
         gw_source_fail(source, line.start, _("“%s” follows the end of the grid; remove it"),
                        excerpt);
}

void
gw_source_note(GwSource *source, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_ptr_array_add(source->notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void
gw_source_propagate_error(GwSource *source, const char *name, GError **error)
{
  if (!source->error_place) {
    g_propagate_prefixed_error(error, g_steal_pointer(&source->error), "%s: ", name);
    return;
  }

  GwSpan before = {source->text.start, source->error_place};
  int line = 1;
  for (const char *newline; (newline = gw_span_find(before, '\n')); line++)
    before.start = newline + 1;
  g_propagate_prefixed_error(error, g_steal_pointer(&source->error), "%s:%d:%d: ", name, line,
                             (int)gw_span_count_characters(before) + 1);
}
