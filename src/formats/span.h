/* A borrowed stretch of UTF-8 text, with no terminating NUL. Taking from a span shortens it. */
#pragma once

#include <glib.h>
#include <string.h>

#define GW_BLANKS " \t"
#define GW_SEPARATORS GW_BLANKS ",;"

typedef struct {
  const char *start, *end;
} GwSpan;

static inline gsize
gw_span_size(GwSpan span)
{
  return span.end - span.start;
}

static inline gboolean
gw_span_is_empty(GwSpan span)
{
  return span.start == span.end;
}

static inline const char *
gw_span_find(GwSpan span, char byte)
{
  return memchr(span.start, byte, gw_span_size(span));
}

static inline gboolean
gw_is_one_of(char byte, const char *set)
{
  /* The sets are short, so this is quicker than a call to strchr(). */
  while (*set && *set != byte)
    set++;
  return *set != '\0';
}

gboolean gw_span_equals(GwSpan span, const char *text);
gboolean gw_span_holds_only(GwSpan span, const char *set);
gsize gw_span_count_characters(GwSpan span);

GwSpan gw_span_trim_start(GwSpan span, const char *set);
GwSpan gw_span_trim_end(GwSpan span, const char *set);
GwSpan gw_span_trim(GwSpan span, const char *set);

/* The whole characters in the first @size bytes. */
GwSpan gw_span_head(GwSpan span, gsize size);

/* Without the lines at either end that hold only separators. Keeps the indentation. */
GwSpan gw_span_trim_lines(GwSpan span);

gboolean gw_span_take_prefix(GwSpan *span, const char *prefix);

/* The next line, without its trailing blanks. At the end it is empty. */
GwSpan gw_span_take_line(GwSpan *span);

/* The next line that is not empty, without blanks at either end. */
GwSpan gw_span_take_filled_line(GwSpan *span);

/* The next run of characters between blanks. */
GwSpan gw_span_take_word(GwSpan *span);

/* Whether @span is all digits. A number too large for any use is cut down to one that still is. */
gboolean gw_span_to_number(GwSpan span, gint64 *number);

/* How many whole numbers @span holds between @separators; -1 for more, or for anything else. */
int gw_span_to_numbers(GwSpan span, const char *separators, gint64 *numbers, int capacity);

/* The start of @span, fit to quote in a message. The caller frees it. */
char *gw_span_excerpt(GwSpan span);
