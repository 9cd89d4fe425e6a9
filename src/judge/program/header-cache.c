/* Keeps the standard headers that programs begin with precompiled in the user's cache folder, since
 * reading them is most of the time that a small program takes to build. Any number of processes may
 * use it at once. */
#include "base/containers.h"
#include "base/patterns.h"
#include "base/platform/lock.h"
#include "base/platform/temporary.h"
#include "judge/program/toolchain.h"

#include <glib/gstdio.h>

#define EVERY_HEADER "#include <bits/stdc++.h>\n"

/* The templates of these two are a quarter of each build, since gcc instantiates them anew. They
 * are left out if a program cannot tell: it has none of their names, and only standard headers. */
#define NEARLY_EVERY_HEADER "#define _GLIBCXX_FILESYSTEM\n#define _GLIBCXX_FUTURE\n" EVERY_HEADER
#define COULD_TELL                                                                                 \
  "filesystem|future|promise|async|launch|packaged_task|"                                          \
  "#\\s*include\\s*+(?!<([\\w.]+|bits/stdc\\+\\+\\.h)>)"

#define COMPILED_SUFFIX ".gch" /* both gcc and clang look for it beside a header */
#define MOST_COMPILED 12
#define MOST_BYTES ((gint64)800 << 20)
#define ABANDONED_SECONDS 3600

typedef struct {
  char *path;
  gint64 used, size;
} Entry;

/* The lines that include C++'s own headers, before any macro or pragma that could change what they
 * mean. C's headers are quick to read, and order does not matter, so many programs share a list. */
static char *
list_includes(char *text)
{
  g_autofree char *bare = gw_code_get_bare_text(&(GwCode){GW_LANGUAGE_CPP, text});
  g_auto(GStrv) names = gw_find_all(
      "\\G\\s*#\\s*include\\s*<(?:((?!c)[a-z_]+|bits/stdc\\+\\+\\.h)|()[\\w./]+)>", bare);
  GString *lines = g_string_new(NULL);

  qsort(names, g_strv_length(names), sizeof *names, gw_compare_strings);
  for (char **name = names; *name; name++)
    if (**name)
      g_string_append_printf(lines, "#include <%s>\n", *name);
  if (strstr(lines->str, EVERY_HEADER))
    g_string_assign(lines, g_regex_match_simple(COULD_TELL, text, G_REGEX_RAW, 0)
                               ? EVERY_HEADER
                               : NEARLY_EVERY_HEADER);
  return g_string_free(lines, lines->len == 0);
}

/* Tells one compiler, set of flags and place of the headers from any other. */
static char *
make_key(GwCompilation *self, const char *flags, const char *includes)
{
  GPtrArray *arguments = gw_arguments_new();
  const char *path = g_getenv("CPATH"), *own_path = g_getenv("CPLUS_INCLUDE_PATH");

  gw_arguments_add(arguments, "--version");
  if (!gw_compilation_run(self, NULL, arguments))
    return NULL;

  g_autofree char *all =
      g_strjoin("\n", self->output, self->path, flags, includes, path ? path : "", own_path, NULL);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);
  return g_strdup_printf("%.32s.h", sum);
}

void
gw_header_cache_forget(const char *header)
{
  g_autofree char *compiled = g_strconcat(header, COMPILED_SUFFIX, NULL);

  g_remove(compiled);
  g_remove(header);
}

static int
compare_newest_first(gconstpointer first, gconstpointer second)
{
  gint64 one = ((const Entry *)first)->used, other = ((const Entry *)second)->used;
  return (one < other) - (one > other);
}

/* Keeps the headers that were used last. A compiler that loses one fails, and is run without it. */
static void
trim(const char *cache)
{
  g_autoptr(GDir) folder = g_dir_open(cache, 0, NULL);
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  gint64 now = g_get_real_time() / G_USEC_PER_SEC, bytes = 0;

  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *path = g_build_filename(cache, name, NULL);
    g_autofree char *compiled = g_strconcat(path, COMPILED_SUFFIX, NULL);
    GStatBuf status;
    if (g_lstat(path, &status) != 0)
      continue;
    if (g_str_has_suffix(name, COMPILED_SUFFIX)) {
      Entry entry = {g_strndup(path, strlen(path) - strlen(COMPILED_SUFFIX)), status.st_mtime,
                     status.st_size};
      g_array_append_val(entries, entry);
    } else if (now - status.st_mtime > ABANDONED_SECONDS &&
               !g_file_test(compiled, G_FILE_TEST_EXISTS)) {
      gw_remove_recursively(path);
    }
  }
  g_array_sort(entries, compare_newest_first);
  for (guint i = 0; i < entries->len; i++) {
    g_autofree char *header = g_array_index(entries, Entry, i).path;
    bytes += g_array_index(entries, Entry, i).size;
    if (i >= MOST_COMPILED || bytes > MOST_BYTES)
      gw_header_cache_forget(header);
  }
}

/* It is made aside and then renamed, so that no other check sees half of it. One that finds it
 * being made does without. */
static gboolean
precompile(GwCompilation *self, const char *flags, const char *cache, const char *header,
           const char *compiled)
{
  g_autofree char *claim = g_strconcat(header, ".lock", NULL);
  g_autoptr(GwLock) lock =
      g_mkdir_with_parents(claim, 0700) == 0 ? gw_lock_take(claim, NULL) : NULL;
  char *folder = lock ? gw_temporary_folder_new(cache, NULL) : NULL;

  if (!folder)
    return FALSE;

  /* MinGW would add .exe to a name with no suffix. */
  g_autofree char *draft = g_build_filename(folder, "draft" COMPILED_SUFFIX, NULL);
  GPtrArray *arguments = gw_arguments_new();
  gw_arguments_add_flags(arguments, flags);
  gw_arguments_add(arguments, "-x", "c++-header", header, "-o", draft);

  gboolean is_made = gw_compilation_run(self, folder, arguments) && g_rename(draft, compiled) == 0;
  gw_temporary_folder_free(folder);
  trim(cache);
  return is_made;
}

char *
gw_header_cache_get(GwCompilation *self, const char *usual_flags)
{
  g_autofree char *includes = list_includes(self->text);
  g_autoptr(GString) flags = g_string_new(usual_flags);

  /* Of a build's own flags, only those that change a standard header go into making it. */
  for (const char *const *flag = self->options->flags; flag && *flag; flag++)
    if (gw_matches("^-([DU]_|[Ofgm]|std|pthread)", *flag))
      g_string_append_printf(flags, " %s", *flag);

  g_autofree char *key = includes ? make_key(self, flags->str, includes) : NULL;
  if (!key)
    return NULL;

  g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "gridwalk", "headers", NULL);
  g_autofree char *header = g_build_filename(cache, key, NULL);
  g_autofree char *compiled = g_strconcat(header, COMPILED_SUFFIX, NULL);
  if (g_utime(compiled, NULL) == 0) /* which marks it as used */
    return g_steal_pointer(&header);

  /* Clang refuses a precompiled header whose text has been written again. */
  gboolean is_new = !g_file_test(header, G_FILE_TEST_EXISTS);
  if (is_new &&
      (g_mkdir_with_parents(cache, 0700) != 0 ||
       !g_file_set_contents_full(header, includes, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL)))
    return NULL;
  /* Making it takes as long as two builds, so a list of a program's own must be met twice. */
  if (is_new && !strstr(includes, EVERY_HEADER))
    return NULL;
  return precompile(self, flags->str, cache, header, compiled) ? g_steal_pointer(&header) : NULL;
}
