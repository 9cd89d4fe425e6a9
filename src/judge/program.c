#include "judge/program-private.h"

#include "platform/temporary.h"

#include <glib/gi18n.h>
#include <string.h>

#define BUILD_SECONDS 120
#define MAX_SOURCE_BYTES ((gsize)16 << 20)
#define NO_BREAK_SPACE "\xC2\xA0"

/* ONLINE_JUDGE is what programs test before they read a file instead of standard input. */
#define COMPILER_OPTIONS                                                                           \
  "-g -O1 -Wall -fno-omit-frame-pointer -fno-common -fsanitize=address,undefined "                 \
  "-fno-sanitize-recover=all -DONLINE_JUDGE -o program"

typedef struct {
  const char *extensions[4];
  const char *source_name;
  const char *tool, *package;
  const char *options; /* to build, or to check the syntax; the source's name follows */
  gboolean interpreted;
} Toolchain;

static const Toolchain toolchains[] = {
    [GW_LANGUAGE_C] = {{".c"}, "program.c", "cc", "gcc", COMPILER_OPTIONS},
    [GW_LANGUAGE_CPP] = {{".cpp", ".cc", ".cxx"},
                         "program.cpp",
                         "c++",
                         "g++",
                         COMPILER_OPTIONS " -D_GLIBCXX_ASSERTIONS"},
    [GW_LANGUAGE_PYTHON] = {{".py"}, "program.py", "python3", "python3", "-m py_compile", TRUE},
};

GwLanguage
gw_language_guess(const char *source)
{
  g_autofree char *text = g_utf8_make_valid(source, -1);

  if (!g_regex_match_simple("#\\s*include\\s*[<\"]|\\b(int|void|signed)\\s+main\\s*\\(", text, 0,
                            0))
    return GW_LANGUAGE_PYTHON;
  /* C's own headers are not enough to go by: much C++ includes nothing else. */
  if (g_regex_match_simple(
          "#\\s*include\\s*<(\\w+|bits/.*)>|\\busing\\s+namespace\\b|\\w::\\w|\\btemplate\\s*<",
          text, 0, 0) ||
      (g_regex_match_simple("\\bbool\\b", text, 0, 0) && !strstr(text, "stdbool.h") &&
       !g_regex_match_simple("\\b(typedef|define)\\b.*\\bbool\\b", text, 0, 0)))
    return GW_LANGUAGE_CPP;
  return GW_LANGUAGE_C;
}

static void
set_variable(GwProgram *program, const char *name, const char *value)
{
  program->command.environment = g_environ_setenv(program->command.environment, name, value, TRUE);
}

/* Puts @value before what the variable has already, so that the user's own options win. */
static void
extend_variable(GwProgram *program, const char *name, const char *value)
{
  g_autofree char *joined = g_strjoin(":", value, g_getenv(name), NULL);
  set_variable(program, name, joined);
}

/* A leak is no fault on a judge. The limit on memory ends a queue that grows without bound. */
static GwProgram *
program_new(void)
{
  GwProgram *program = g_new0(GwProgram, 1);

  program->command.environment = g_get_environ();
  extend_variable(program, "ASAN_OPTIONS",
                  "detect_leaks=0:handle_abort=1:handle_sigill=1:hard_rss_limit_mb=2048");
  extend_variable(program, "UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1");
  return program;
}

void
gw_program_free(GwProgram *program)
{
  if (!program)
    return;
  gw_temporary_folder_free(program->folder);
  g_strfreev(program->command.arguments);
  g_strfreev(program->command.environment);
  g_free(program->source);
  g_free(program);
}

static void
explain_missing(const char *name, GError **error)
{
  g_autofree char *shown = g_filename_display_name(name);

  if (!g_file_test(name, G_FILE_TEST_EXISTS))
    g_set_error(error, GW_ERROR, GW_ERROR_INVALID, _("There is no program “%s”"), shown);
  else if (g_file_test(name, G_FILE_TEST_IS_REGULAR) &&
           g_file_test(name, G_FILE_TEST_IS_EXECUTABLE))
    g_set_error(error, GW_ERROR, GW_ERROR_INVALID,
                _("“%s” is not on the PATH; for the one in this folder, write “./%s”"), shown,
                shown);
  else
    g_set_error(error, GW_ERROR, GW_ERROR_INVALID,
                _("“%s” is not an executable; compile it, or name its interpreter before it"),
                shown);
}

GwProgram *
gw_program_new_command(const char *const *arguments, GError **error)
{
  g_return_val_if_fail(arguments && arguments[0], NULL);

  char *path = g_find_program_in_path(arguments[0]);
  if (!path) {
    explain_missing(arguments[0], error);
    return NULL;
  }

  GwProgram *program = program_new();
  program->command.arguments = g_strdupv((char **)arguments);
  g_free(program->command.arguments[0]);
  program->command.arguments[0] = path;
  return program;
}

/* @home is the folder that the source came from, or NULL. */
static char **
make_build_arguments(const Toolchain *toolchain, const char *tool, const char *home)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) options = g_strsplit(toolchain->options, " ", -1);

  g_strv_builder_add(builder, tool);
  g_strv_builder_addv(builder, (const char **)options);
  g_strv_builder_add(builder, toolchain->source_name);
  if (!toolchain->interpreted)
    g_strv_builder_add_many(builder, "-lm", home ? "-iquote" : NULL, home, NULL);
  return g_strv_builder_end(builder);
}

static gboolean
run_build(const GwCommand *command, char **messages, GCancellable *cancellable, GError **error)
{
  g_autoptr(GwOutcome) run =
      gw_process_run(command, "", &(GwLimits){BUILD_SECONDS, MAX_SOURCE_BYTES}, cancellable, error);

  if (!run)
    return FALSE;
  if (messages && run->errors->len > 0)
    *messages = g_utf8_make_valid(run->errors->str, run->errors->len);
  if (!gw_outcome_succeeded(run))
    g_set_error_literal(error, GW_ERROR, GW_ERROR_INVALID,
                        run->ending == GW_ENDING_TIME_LIMIT
                            ? _("The compiler took too long, and was stopped")
                            : _("The program does not compile"));
  return gw_outcome_succeeded(run);
}

static GwProgram *
build(const Toolchain *toolchain, GBytes *source, const char *home, char **messages,
      GCancellable *cancellable, GError **error)
{
  g_autofree char *tool = g_find_program_in_path(toolchain->tool);
  g_autoptr(GwProgram) program = program_new();
  gsize length = g_bytes_get_size(source);

  if (length == 0 || length > MAX_SOURCE_BYTES) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_INVALID,
                        length ? _("The source is larger than 16 MiB") : _("The source is empty"));
    return NULL;
  }
  if (!tool) {
    g_set_error(error, GW_ERROR, GW_ERROR_FAILED,
                _("This program needs “%s”, which is missing; install the package %s"),
                toolchain->tool, toolchain->package);
    return NULL;
  }
  program->command.folder = program->folder = gw_temporary_folder_new(NULL, error);
  if (!program->folder)
    return NULL;
  g_autofree char *path = g_build_filename(program->folder, toolchain->source_name, NULL);
  if (!g_file_set_contents(path, g_bytes_get_data(source, NULL), length, error))
    return NULL;
  program->source_name = toolchain->source_name;
  program->source = g_utf8_make_valid(g_bytes_get_data(source, NULL), length);
  /* A compiler that is killed leaves its scratch files behind. */
  set_variable(program, "TMPDIR", program->folder);

  program->command.arguments = make_build_arguments(toolchain, tool, home);
  if (!run_build(&program->command, messages, cancellable, error))
    return NULL;
  g_strfreev(program->command.arguments);
  program->command.arguments = g_new0(char *, 3);
  if (toolchain->interpreted) {
    program->command.arguments[0] = g_steal_pointer(&tool);
    program->command.arguments[1] = g_strdup(toolchain->source_name);
    set_variable(program, "PYTHONDONTWRITEBYTECODE", "1");
    if (home)
      extend_variable(program, "PYTHONPATH", home);
  } else {
    program->command.arguments[0] = g_build_filename(program->folder, "program", NULL);
  }
  return g_steal_pointer(&program);
}

static const Toolchain *
find_toolchain(const char *path)
{
  const char *extension = strrchr(path, '.');

  for (gsize i = 0; extension && i < G_N_ELEMENTS(toolchains); i++)
    for (const char *const *known = toolchains[i].extensions; *known; known++)
      if (g_ascii_strcasecmp(extension, *known) == 0)
        return &toolchains[i];
  return NULL;
}

GwProgram *
gw_program_new_file(const char *path, char **messages, GCancellable *cancellable, GError **error)
{
  const Toolchain *toolchain = find_toolchain(path);
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *home = g_path_get_dirname(absolute);

  if (messages)
    *messages = NULL;
  if (!toolchain)
    return gw_program_new_command((const char *[]){absolute, NULL}, error);
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
    explain_missing(path, error);
    return NULL;
  }

  /* Mapped, so that a huge file is refused without being read. */
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
  g_autoptr(GBytes) source = file ? g_mapped_file_get_bytes(file) : NULL;
  return source ? build(toolchain, source, home, messages, cancellable, error) : NULL;
}

GwProgram *
gw_program_new_source(const char *source, GwLanguage language, char **messages,
                      GCancellable *cancellable, GError **error)
{
  GString *text = g_string_new(source);

  if (messages)
    *messages = NULL;
  /* Web pages indent code with these, which no compiler takes. */
  g_string_replace(text, NO_BREAK_SPACE, " ", 0);

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  return build(&toolchains[language], bytes, NULL, messages, cancellable, error);
}

void
gw_programs_shut_down(void)
{
  gw_processes_shut_down();
  gw_temporary_folders_shut_down();
}
