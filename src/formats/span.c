#include "formats/span.h"

#define LARGEST_NUMBER 999999999999999999LL
#define EXCERPT_LENGTH 40

gboolean
gw_span_equals(GwSpan span, const char *text)
{
  return gw_span_take_prefix(&span, text) && gw_span_is_empty(span);
}

gboolean
gw_span_holds_only(GwSpan span, const char *set)
{
  return gw_span_is_empty(gw_span_trim_start(span, set));
}

gsize
gw_span_count_characters(GwSpan span)
{
  gsize count = 0;
  for (const char *at = span.start; at < span.end; at++)
    count += (*at & 0xc0) != 0x80;
  return count;
}

GwSpan
gw_span_trim_start(GwSpan span, const char *set)
{
  while (span.start < span.end && gw_is_one_of(*span.start, set))
    span.start++;
  return span;
}

GwSpan
gw_span_trim_end(GwSpan span, const char *set)
{
  while (span.start < span.end && gw_is_one_of(span.end[-1], set))
    span.end--;
  return span;
}

GwSpan
gw_span_head(GwSpan span, gsize size)
{
  if (gw_span_size(span) <= size)
    return span;
  for (span.end = span.start + size; (*span.end & 0xc0) == 0x80;)
    span.end--;
  return span;
}

GwSpan
gw_span_trim(GwSpan span, const char *set)
{
  return gw_span_trim_end(gw_span_trim_start(span, set), set);
}

GwSpan
gw_span_trim_lines(GwSpan span)
{
  GwSpan trimmed = gw_span_trim(span, GW_SEPARATORS "\n");

  while (!gw_span_is_empty(trimmed) && trimmed.start > span.start && trimmed.start[-1] != '\n')
    trimmed.start--;
  return trimmed;
}

gboolean
gw_span_take_prefix(GwSpan *span, const char *prefix)
{
  gsize size = strlen(prefix);

  if (gw_span_size(*span) < size || memcmp(span->start, prefix, size) != 0)
    return FALSE;
  span->start += size;
  return TRUE;
}

GwSpan
gw_span_take_line(GwSpan *span)
{
  const char *newline = gw_span_find(*span, '\n');
  GwSpan line = {span->start, newline ? newline : span->end};

  span->start = newline ? newline + 1 : span->end;
  return gw_span_trim_end(line, GW_BLANKS);
}

GwSpan
gw_span_take_filled_line(GwSpan *span)
{
  *span = gw_span_trim_start(*span, GW_BLANKS "\n");
  return gw_span_take_line(span);
}

static GwSpan
take_token(GwSpan *span, const char *separators)
{
  *span = gw_span_trim_start(*span, separators);
  const char *start = span->start;

  while (span->start < span->end &&
         (g_ascii_isdigit(*span->start) || !gw_is_one_of(*span->start, separators)))
    span->start++;
  return (GwSpan){start, span->start};
}

GwSpan
gw_span_take_word(GwSpan *span)
{
  return take_token(span, GW_BLANKS);
}

gboolean
gw_span_to_number(GwSpan span, gint64 *number)
{
  *number = 0;
  for (const char *at = span.start; at < span.end; at++) {
    if (!g_ascii_isdigit(*at))
      return FALSE;
    *number = *number > LARGEST_NUMBER / 10 ? LARGEST_NUMBER : *number * 10 + (*at - '0');
  }
  return !gw_span_is_empty(span);
}

int
gw_span_to_numbers(GwSpan span, const char *separators, gint64 *numbers, int capacity)
{
  for (int count = 0;; count++) {
    GwSpan token = take_token(&span, separators);
    if (gw_span_is_empty(token))
      return count;
    if (count == capacity || !gw_span_to_number(token, &numbers[count]))
      return -1;
  }
}

char *
gw_span_excerpt(GwSpan span)
{
  GString *text = g_string_new(NULL);

  for (int i = 0; span.start < span.end && i < EXCERPT_LENGTH; i++) {
    gunichar character = g_utf8_get_char(span.start);
    if (character == ' ' || g_unichar_isgraph(character))
      g_string_append_unichar(text, character);
    else if (character == '\t' && text->len > 0)
      g_string_append_c(text, ' ');
    else
      g_string_append_printf(text, "U+%04X", character);
    span.start = g_utf8_next_char(span.start);
  }
  if (span.start < span.end)
    g_string_append(text, "…");
  return g_string_free(text, FALSE);
}
