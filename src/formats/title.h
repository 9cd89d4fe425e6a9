/* Titles: the lines of words that people put above a grid. */
#pragma once

#include "formats/source.h"

/* Only so many bytes of a line, and so many lines, are searched for words. This keeps the refusal
 * of a huge file quick. */
#define GW_TITLE_BYTES 1000
#define GW_TITLE_LINES GW_MAX_SIDE

/* Whether @line has a non-ASCII letter, or three letters in a row that are not a grid's symbols. */
gboolean gw_is_title(GwSpan line, const GwReadOptions *options);

/* The source's text without its titles, and without empty lines at either end. */
GwSpan gw_source_skip_titles(const GwSource *source);

/* Notes that what comes before @body was skipped, unless that is blank. */
void gw_source_note_titles(GwSource *source, const char *body);
