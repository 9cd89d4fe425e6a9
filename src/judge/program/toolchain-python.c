/* Python, whose build only checks the syntax. */
#include "judge/program/toolchain.h"

#include "base/platform/tools.h"

#define SOURCE_NAME "program.py"
#define START_NAME "gridwalk_start.py"

/* What the PATH calls python3 is often a wrapper, which takes longer to start than a case to run.
 * So this also prints where the interpreter itself is. */
#define CHECK_SYNTAX "import py_compile, sys; print(sys.executable); sys.exit(py_compile.main())"

static void
build(GwCompilation *self)
{
  GwProgram *program = self->program;
  const char *script = self->options->script, *home = program->code->home,
             *frame = program->code->before;

  program->source_name = g_strdup(SOURCE_NAME);
  program->repeater = gw_tool_conventions.has_small_stack ? NULL : "--repeat"; /* it forks */
  if (!gw_compilation_find_tool(self, gw_tool_conventions.python_names, "python3") ||
      !gw_compilation_write(self, SOURCE_NAME, self->text) ||
      !gw_compilation_write(self, START_NAME, gw_embedded_get("python/start.py")) ||
      (frame && !gw_compilation_write(self, "gridwalk_frame.py", frame)))
    return;
  /* As on a judge, whatever the system's code page. */
  gw_program_set_variable(program, "PYTHONUTF8", "1");

  GPtrArray *arguments = gw_arguments_new();
  gw_arguments_add(arguments, "-c", CHECK_SYNTAX, SOURCE_NAME);
  if (!gw_compilation_run(self, NULL, arguments))
    return;

  const char *interpreter = g_strchomp(self->output);
  gw_arguments_add(program->arguments,
                   g_file_test(interpreter, G_FILE_TEST_IS_EXECUTABLE) ? interpreter : self->path,
                   "-S");
  g_ptr_array_add(program->arguments, g_build_filename(program->folder, START_NAME, NULL));
  if (script)
    g_ptr_array_add(program->arguments, g_build_filename(program->folder, script, NULL));
  g_ptr_array_add(program->arguments, g_build_filename(program->folder, SOURCE_NAME, NULL));

  gw_program_set_variable(program, "PYTHONDONTWRITEBYTECODE", "1");
  /* An editor may have set it, and each number would then be written alone, against the clock. */
  gw_program_set_variable(program, "PYTHONUNBUFFERED", "");
  /* Sets of strings then keep one order, so that a failure can be repeated. */
  gw_program_set_variable(program, "PYTHONHASHSEED", "0");
  gw_program_set_variable(program, "GRIDWALK_HOME", home ? home : "");
  gw_program_set_variable(program, "GRIDWALK_FRAMED", frame ? "1" : "");
  if (gw_tool_conventions.has_small_stack)
    gw_program_set_variable(program, "GRIDWALK_SMALL_STACK", "1");
}

const GwToolchain gw_python_toolchain = {{""}, build};
