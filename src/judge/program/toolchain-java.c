/* Java, where the file must be named after a class, and the class to run must be named in full. */
#include "base/patterns.h"
#include "judge/program/toolchain.h"

#define USUAL_CLASS "Main"
#define REPEATER_NAME "gridwalk-repeater.java" /* which no class can be called */

/* Helper threads would count against the processor time, and slow each start. */
#define COMPILER_FLAGS                                                                             \
  "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "                               \
  "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -d ."
#define MACHINE_FLAGS                                                                              \
  "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss256m -Xmx1g -Djava.io.tmpdir=. "  \
  "-DONLINE_JUDGE=true " OVERFLOW_FLAGS

/* Or Java would walk a full stack to look for its own locks, and print 1,024 lines of it. */
#define OVERFLOW_FLAGS                                                                             \
  "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -XX:MaxJavaStackTraceDepth=100"

/* Braces, and the declarations that matter; each of which but main ends with its name. */
#define OUTLINE                                                                                    \
  "[{}]|\\bpackage\\s+[\\w.$]+|\\bvoid\\s+main\\s*\\(|"                                            \
  "(?:\\bpublic\\s+(?:\\w+\\s+)*?)?\\b(?:class|interface|enum|record)\\s+[\\w$]+"

/* Its strings are interned, or NULL. */
typedef struct {
  const char *package, *public_class;
  const char *main_class; /* such as Outer$Inner */
} Outline;

static Outline
read_outline(char *text)
{
  g_autofree char *bare = gw_code_get_bare_text(&(GwCode){GW_LANGUAGE_JAVA, text});
  g_auto(GStrv) matches = gw_find_all(OUTLINE, g_strdelimit(bare, "\t\r\n\f\v", ' '));
  g_autoptr(GQueue) blocks = g_queue_new(); /* the class that each open brace is in */
  const char *declared = NULL;              /* the class whose brace comes next */
  Outline outline = {0};

  for (char **match = matches; *match; match++) {
    const char *current = g_queue_peek_tail(blocks), *name = strrchr(*match, ' ');

    if (**match == '{') {
      g_queue_push_tail(blocks, (gpointer)(declared ? g_steal_pointer(&declared) : current));
    } else if (!name) {
      g_queue_pop_tail(blocks);
    } else if (g_str_has_prefix(*match, "package")) {
      outline.package = g_intern_string(name + 1);
    } else if (g_str_has_prefix(*match, "void")) {
      /* Of several, the one in the public class is meant. */
      if (current && (!outline.main_class || current == outline.public_class))
        outline.main_class = current;
    } else {
      g_autofree char *nested = g_strconcat(current, "$", name + 1, NULL);
      declared = g_intern_string(current ? nested : name + 1);
      if (!current && g_str_has_prefix(*match, "public"))
        outline.public_class = declared;
    }
  }
  return outline;
}

/* The one beside the compiler, since another on the PATH may be too old for what that makes. */
static char *
find_machine(const char *compiler)
{
  g_autofree char *folder = g_path_get_dirname(compiler),
                  *beside = g_build_filename(folder, "java", NULL);

  return g_find_program_in_path(beside);
}

static void
build(GwCompilation *self)
{
  GwProgram *program = self->program;
  const GwBuildOptions *options = self->options;
  Outline outline = read_outline(self->text);
  const char *file_class = outline.public_class ? outline.public_class : USUAL_CLASS;
  const char *main_class = outline.main_class ? outline.main_class : file_class;

  program->source_name = g_strconcat(file_class, ".java", NULL);
  program->repeater = options->files ? NULL : "gridwalk.Repeater";
  if (!gw_compilation_find_tool(self, (const char *[]){"javac", NULL}, "default-jdk") ||
      !gw_compilation_write(self, program->source_name, self->text) ||
      !gw_compilation_write(self, REPEATER_NAME, gw_embedded_get("java/Repeater.java")))
    return;
  /* Java takes the names of files to be in the locale's encoding. */
  if (!g_get_charset(NULL))
    gw_program_set_variable(program, "LC_ALL", "C.UTF-8");

  GPtrArray *arguments = gw_arguments_new();
  gw_arguments_add_flags(arguments, COMPILER_FLAGS);
  gw_arguments_add_flags(arguments, self->standard);
  gw_arguments_add_all(arguments, options->flags);
  gw_arguments_add(arguments, program->source_name, program->repeater ? REPEATER_NAME : NULL);
  for (const GwExtraFile *file = options->files; file && file->name; file++)
    if (g_str_has_suffix(file->name, ".java"))
      gw_arguments_add(arguments, file->name);

  g_autofree char *machine = find_machine(self->path);
  if (!gw_compilation_run(self, NULL, arguments) ||
      (!machine && !gw_compilation_find_tool(self, (const char *[]){"java", NULL}, "default-jdk")))
    return;
  gw_arguments_add(program->arguments, machine ? machine : self->path, "-cp", program->folder);
  gw_arguments_add_flags(program->arguments, MACHINE_FLAGS);
  gw_arguments_add(program->arguments, options->main_class);
  g_ptr_array_add(program->arguments, outline.package
                                          ? g_strjoin(".", outline.package, main_class, NULL)
                                          : g_strdup(main_class));
}

/* The second takes any bytes, such as comments saved as GBK. */
const GwToolchain gw_java_toolchain = {{"-encoding UTF-8", "-encoding ISO-8859-1"}, build};
