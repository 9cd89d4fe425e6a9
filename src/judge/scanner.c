#include "judge/scanner.h"

#include "judge/excerpt.h"

#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK 0xFEFF
#define ZERO_WIDTH_SPACE 0x200B
#define DOS_END_OF_FILE 0x1A
#define SHOWN_CHARACTERS 20

GwScanner
gw_scanner_for(const char *text, gsize length)
{
  return (GwScanner){"", text, text, text + length, G_MAXINT};
}

GwScanner
gw_scanner_for_bytes(GBytes *bytes)
{
  gsize length = g_bytes_get_size(bytes);
  return gw_scanner_for(length ? g_bytes_get_data(bytes, NULL) : "", length);
}

/* The length in bytes of the blank that comes next, or 0. Web pages hide invisible ones in samples.
 */
static int
measure_blank(const GwScanner *scanner)
{
  guchar byte = *scanner->next;

  if (byte < 0x80)
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == DOS_END_OF_FILE;

  gunichar character = g_utf8_get_char_validated(scanner->next, scanner->end - scanner->next);
  if (character == BYTE_ORDER_MARK || character == ZERO_WIDTH_SPACE ||
      (g_unichar_validate(character) && g_unichar_isspace(character)))
    return g_unichar_to_utf8(character, NULL);
  return 0;
}

gboolean
gw_scanner_skip_blanks(GwScanner *scanner)
{
  gboolean line_break = FALSE;

  while (scanner->next < scanner->end) {
    int length = measure_blank(scanner);
    if (length == 0)
      break;
    line_break |= *scanner->next == '\n' || *scanner->next == '\r';
    scanner->next += length;
  }
  return line_break;
}

GwToken
gw_scanner_next(GwScanner *scanner)
{
  gw_scanner_skip_blanks(scanner);

  const char *text = scanner->next;
  while (scanner->next < scanner->end && !measure_blank(scanner))
    scanner->next++;
  return (GwToken){text, scanner->next - text};
}

gboolean
gw_scanner_read_number(GwScanner *scanner, const char *label, int least, int most, int *number,
                       GError **error)
{
  const char *after_last = scanner->next;
  GwToken token = gw_scanner_next(scanner);
  gint64 value;

  if (gw_token_to_number(token, &value) && value >= least && value <= most) {
    *number = value;
    return TRUE;
  }

  g_autofree char *shown = gw_token_show(token);
  if (token.length == 0)
    /* Translators: %s names what is missing, such as “Number of rows”. */
    gw_scanner_fail(scanner, after_last, error, _("%s: the input ends here, before it is complete"),
                    _(label));
  else
    /* Translators: the first %s names the number, such as “Number of rows”. */
    gw_scanner_fail(scanner, token.text, error, _("%s: “%s” is not a whole number from %d to %d"),
                    _(label), shown, least, most);
  return FALSE;
}

static void
locate(const GwScanner *scanner, const char *place, gsize *line, gsize *column)
{
  const char *byte = scanner->begin;

  *line = *column = 1;
  if (place - byte >= 3 && g_utf8_get_char_validated(byte, 3) == BYTE_ORDER_MARK)
    byte += 3;
  for (; byte < place; byte++) {
    if (*byte == '\n' || (*byte == '\r' && byte + 1 < scanner->end && byte[1] != '\n')) {
      ++*line;
      *column = 1;
    } else if ((*byte & 0xC0) != 0x80) {
      ++*column;
    }
  }
}

gboolean
gw_scanner_fail(const GwScanner *scanner, const char *place, GError **error, const char *format,
                ...)
{
  gsize line, column;
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  locate(scanner, place, &line, &column);
  g_set_error(error, GW_ERROR, GW_ERROR_INVALID, "%s:%zu:%zu: %s", scanner->name, line, column,
              cause);
  return FALSE;
}

gboolean
gw_token_is(GwToken token, const char *word)
{
  return token.length == strlen(word) && memcmp(token.text, word, token.length) == 0;
}

gboolean
gw_token_to_number(GwToken token, gint64 *number)
{
  gboolean has_sign = token.length > 1 && (token.text[0] == '-' || token.text[0] == '+');

  *number = 0;
  for (gsize i = has_sign; i < token.length; i++) {
    if (!g_ascii_isdigit(token.text[i]))
      return FALSE;
    *number = MIN(*number, G_MAXINT64 / 100) * 10 + (token.text[i] - '0');
  }
  if (has_sign && token.text[0] == '-')
    *number = -*number;
  return token.length > 0;
}

char *
gw_token_show(GwToken token)
{
  g_autofree char *valid =
      g_utf8_make_valid(token.text, MIN(token.length, 4 * (SHOWN_CHARACTERS + 1)));
  return gw_excerpt(valid, 1, SHOWN_CHARACTERS);
}
