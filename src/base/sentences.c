#include "base/sentences.h"

#include <glib/gi18n.h>

char *
gw_join_sentences(const char *first, const char *second)
{
  if (!first || !*first || !second || !*second)
    return g_strconcat(first ? first : "", second, NULL);
  return g_strdup_printf(C_("two sentences", "%s %s"), first, second);
}

void
gw_add_sentence(char **text, const char *next)
{
  g_autofree char *former = *text;
  *text = gw_join_sentences(former, next);
}

char *
gw_space_latin_names(const char *sentence)
{
  g_autoptr(GRegex) joint = g_regex_new("([A-Za-z*](?=\\p{Han})|\\p{Han}(?=[A-Za-z]))", 0, 0, NULL);
  return g_regex_replace(joint, sentence, -1, 0, "\\1 ", 0, NULL);
}
