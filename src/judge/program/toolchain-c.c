/* C and C++, with gcc or clang. */
#include "judge/program/toolchain.h"

#include "base/platform/tools.h"

/* ONLINE_JUDGE is what programs test before they read a file instead of standard input. Hiding
 * names keeps a global called mmap or read from replacing the function that libraries call. */
#define COMMON_FLAGS "-pipe -fno-common -fvisibility=hidden -DONLINE_JUDGE"
#define JUDGE_FLAGS "-O2 -Wall"
#define QUICK_FLAGS "-O0 -Wall"
#define SANITIZER_FLAGS                                                                            \
  "-g1 -O1 -w -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all "     \
  "-D_GLIBCXX_ASSERTIONS"
#define JUNK_FLAG "-ftrivial-auto-var-init=pattern"

/* With no sanitizers' libraries, the compiler can still test each index, and calls this when one is
 * outside its array. It prints what the library would. */
#define BOUNDS_FLAGS "-O1 -w -fsanitize=bounds -D_GLIBCXX_ASSERTIONS -include bounds.h"
#define BOUNDS_HEADER /* an older library tests a vector's index only in its slow mode */          \
  "#if __GNUC__ < 6 && !__clang__\n#define _GLIBCXX_DEBUG\n#endif\n"
#define BOUNDS_HANDLER                                                                             \
  "#include <stdio.h>\n#include <stdlib.h>\n"                                                      \
  "struct place { const char *file; unsigned line, column; };\n"                                   \
  "void __ubsan_handle_out_of_bounds(void *data, void *index) {\n"                                 \
  "  struct place *at = data;\n"                                                                   \
  "  fprintf(stderr, \"%s:%u:%u: runtime error: index %d out of bounds\\n\",\n"                    \
  "          at->file, at->line, at->column, (int)(size_t)index);\n"                               \
  "  exit(1);\n"                                                                                   \
  "}\n"

/* Judges' compilers only warn of these, but gcc 14 and clang 16 refuse them. */
#define LENIENT_FLAGS                                                                              \
  "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "                      \
  "-Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type"

/* @header, which is precompiled, may be NULL. */
static gboolean
run_compiler(GwCompilation *self, const char *header, const char *flags, const char *files)
{
  const char *home = self->program->code->home;
  GPtrArray *arguments = gw_arguments_new();

  /* Only the first header that is included can be a precompiled one. */
  gw_arguments_add(arguments, header ? "-include" : NULL, header);
  gw_arguments_add_flags(arguments, flags);
  gw_arguments_add(arguments, home ? "-iquote" : NULL, home);
  gw_arguments_add_flags(arguments, files);
  gw_arguments_add_all(arguments, self->options->flags);
  return gw_compilation_run(self, NULL, arguments);
}

static gboolean
make_executable(GwCompilation *self, const char *header, const char *flags, const char *name)
{
  /* It takes half the time of the usual linker. */
  g_autofree char *gold =
      *gw_tool_conventions.executable_suffix ? NULL : g_find_program_in_path("ld.gold");
  g_autofree char *files = g_strdup_printf(
      "-o program %s %s %s", name, gw_tool_conventions.link_flags, gold ? "-fuse-ld=gold" : "");

  return run_compiler(self, header, flags, files);
}

static char *
list_flags(const GwCompilation *self, const char *own)
{
  GString *flags = g_string_append(g_string_new(COMMON_FLAGS " "), own);

  gw_remedies_add_flags(self->program->remedies, flags);
  g_string_append_printf(flags, " %s", self->standard);
  return g_string_free(flags, FALSE);
}

/* A standard that is only being tried gets no cached header, since each takes up to 100 MB. */
static gboolean
compile(GwCompilation *self, const char *own_flags, const char *name)
{
  const GwProgram *program = self->program;
  gboolean is_usual =
      program->code->language == GW_LANGUAGE_CPP && (program->standard == 0 || self->options->like);
  g_autofree char *flags = list_flags(self, own_flags),
                  *header = is_usual ? gw_header_cache_get(self, flags) : NULL;

  if (make_executable(self, header, flags, name))
    return TRUE;
  /* If the compiler has found no fault in the source, the cached header may be damaged. */
  if (!header || (self->messages && strstr(self->messages, program->source_name)) ||
      !make_executable(self, NULL, flags, name))
    return FALSE;
  gw_header_cache_forget(header);
  return TRUE;
}

/* It is linked apart, since the flag would make the compiler look for the library. */
static void
compile_with_bounds(GwCompilation *self, const char *name)
{
  g_autofree char *flags = list_flags(self, BOUNDS_FLAGS " -c -o program.o");

  if (gw_compilation_write(self, "bounds.h", BOUNDS_HEADER) &&
      run_compiler(self, NULL, flags, name) &&
      gw_compilation_write(self, "bounds.c", BOUNDS_HANDLER))
    make_executable(self, NULL, "-w program.o -x c", "bounds.c");
}

static void
build(GwCompilation *self)
{
  static const char *const compilers[][4] = {{"cc", "gcc", "clang"}, {"c++", "g++", "clang++"}};
  GwProgram *program = self->program;
  gboolean is_cpp = program->code->language == GW_LANGUAGE_CPP;
  g_autofree char *own_text = gw_code_get_mended_text(program->code);

  program->source_name = g_strdup(is_cpp ? "program.cpp" : "program.c");

  /* A compiler quotes lines from the source's own file, so a frame goes in another. */
  const char *name = !program->code->before ? program->source_name
                     : is_cpp               ? "framed.cpp"
                                            : "framed.c";
  if (!gw_compilation_find_tool(self, compilers[is_cpp], is_cpp ? "g++" : "gcc") ||
      !gw_compilation_write(self, program->source_name, own_text) ||
      !gw_compilation_write(self, name, self->text))
    return;

  g_autofree char *found = self->path;
  self->path = gw_tools_simplify_path(found);
  g_ptr_array_add(program->arguments, g_strconcat(program->folder, G_DIR_SEPARATOR_S "program",
                                                  gw_tool_conventions.executable_suffix, NULL));
  if (!self->is_sanitized)
    compile(self, self->options->is_quick ? QUICK_FLAGS : JUDGE_FLAGS, name);
  else if (!gw_tool_conventions.has_sanitizers)
    compile_with_bounds(self, name);
  else if (!compile(self, SANITIZER_FLAGS " " JUNK_FLAG, name))
    compile(self, SANITIZER_FLAGS, name); /* before gcc 12 there is no junk */
}

/* C23 refuses a home-made bool. */
const GwToolchain gw_c_toolchain = {{"", "-std=gnu99 " LENIENT_FLAGS}, build};

/* With "using namespace std", C++17 refuses a global called data, and C++11 one called next. */
const GwToolchain gw_cpp_toolchain = {
    {"", "-std=gnu++14", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++98"}, build};
