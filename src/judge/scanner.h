/* Reads inputs and outputs as tokens, and places errors by line and column. Private to this
 * folder. */
#pragma once

#include "grid/error.h"

typedef struct {
  const char *text; /* borrowed, and not terminated */
  gsize length;
} GwToken;

typedef struct {
  const char *name; /* labels the errors */
  const char *begin, *next, *end;
  int max_side; /* of a grid that may be read */
} GwScanner;

/* Borrows @text, which may be any bytes. */
GwScanner gw_scanner_for(const char *text, gsize length);
GwScanner gw_scanner_for_bytes(GBytes *bytes);

/* Skips white space of any script, and returns whether it held a line break. */
gboolean gw_scanner_skip_blanks(GwScanner *scanner);

/* Empty at the end. */
GwToken gw_scanner_next(GwScanner *scanner);

/* @label is untranslated, and names the number in errors. */
gboolean gw_scanner_read_number(GwScanner *scanner, const char *label, int least, int most,
                                int *number, GError **error);

/* Sets an error at @place, which points into the text, and returns FALSE. */
gboolean gw_scanner_fail(const GwScanner *scanner, const char *place, GError **error,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);

gboolean gw_token_is(GwToken token, const char *word);

/* FALSE unless @token is digits after an optional sign. A huge number becomes a merely large one.
 */
gboolean gw_token_to_number(GwToken token, gint64 *number);

/* Short, valid UTF-8, for a message. The caller frees it. */
char *gw_token_show(GwToken token);
