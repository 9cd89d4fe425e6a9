/* The rows of a text grid, found among whatever surrounds them, and how they split into cells. */
#pragma once

#include "formats/reader.h"
#include "formats/text/fields.h"

typedef struct {
  GArray *slices; /* of GwSlice */
  GwSplitting splitting;
  gboolean has_digits;
  gboolean only_words;       /* every row would pass for a title */
  GwSlice last_title;        /* the title directly above the body; zeroed if there is none */
  const char *trailer;       /* where the start and the goal are given, or NULL */
  gint64 trailer_numbers[4]; /* row, column, row, column */
} GwRows;

/* Fills a zeroed @rows with at least one row, or fails. */
gboolean gw_rows_find(GwRows *rows, GwReader *reader);
void gw_rows_clear(GwRows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwRows, gw_rows_clear)

static inline GwSlice
gw_rows_get(const GwRows *rows, guint index)
{
  return g_array_index(rows->slices, GwSlice, index);
}

/* The empty line above row @index, which is not the first; or NULL. */
const char *gw_rows_find_empty_line(const GwRows *rows, guint index);

/* Refuses far more rows than a grid can have. */
gboolean gw_rows_add(GwRows *rows, GwReader *reader, GwSlice row);

/* Removes the quotes if each row is one quoted string, and says whether it did. */
gboolean gw_rows_unquote(GwRows *rows);

/* Works out from the rows' content how they split. */
void gw_rows_choose_splitting(GwRows *rows, const GwReadOptions *options);

/* The cells in the first row; in the widest if they are packed, since those may be padded. */
gsize gw_rows_measure(const GwRows *rows);
