/* Putting translated words together as each language does. Any thread may call, and frees the
 * result. */
#pragma once

#include <glib.h>

/* Chinese has no space between sentences. Either may be NULL or empty. */
char *gw_join_sentences(const char *first, const char *second);

/* Replaces *@text with the same and @next. */
void gw_add_sentence(char **text, const char *next);

/* Chinese has a space on each side of a Latin name such as A*, which a translation cannot know that
 * it will be given. */
char *gw_space_latin_names(const char *sentence);
