#include "formats/title.h"

#include <glib/gi18n.h>

static gboolean
is_word_letter(gunichar character, const GwReadOptions *options)
{
  if (character < 0x80 ? !g_ascii_isalpha(character) || strchr("XOxo", character)
                       : !g_unichar_isalpha(character))
    return FALSE;
  for (guint i = 0; i < options->roles->len; i++)
    if (g_utf8_strchr(g_array_index(options->roles, GwRoleChoice, i).symbols, -1, character))
      return FALSE;
  return TRUE;
}

gboolean
gw_is_title(GwSpan line, const GwReadOptions *options)
{
  /* Starts and goals side by side, as Gridwalk itself writes them, do not make a word. */
  gboolean has_run = FALSE, only_markers = TRUE;
  int run = 0;

  line = gw_span_head(line, GW_TITLE_BYTES);
  for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    run = is_word_letter(character, options) ? run + 1 : 0;
    has_run = has_run || run == 3 || (run > 0 && character >= 0x80);
    only_markers = only_markers && (run == 0 || character == 'S' || character == 'G');
    if (has_run && !only_markers)
      return TRUE;
  }
  return FALSE;
}

GwSpan
gw_source_skip_titles(const GwSource *source)
{
  GwSpan body = gw_span_trim_lines(source->text);
  int count = 0;

  for (GwSpan rest = body; gw_is_title(gw_span_take_line(&rest), source->options);) {
    if (++count > GW_TITLE_LINES)
      return (GwSpan){body.end, body.end};
    body = rest = gw_span_trim_lines(rest);
  }
  return body;
}

void
gw_source_note_titles(GwSource *source, const char *body)
{
  GwSpan titles = gw_span_trim((GwSpan){source->text.start, body}, GW_SEPARATORS "\n");

  if (gw_span_is_empty(titles))
    return;

  g_autofree char *first = gw_span_excerpt(gw_span_take_line(&titles));
  if (gw_span_is_empty(titles))
    gw_source_note(source, _("The line “%s” was skipped as a title."), first);
  else
    gw_source_note(source, _("The lines from “%s” to the grid were skipped as titles."), first);
  source->lossy = TRUE;
}
