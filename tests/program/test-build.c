#include "base/platform/temporary.h"
#include "base/platform/tools.h"
#include "judge/program/fault.h"
#include "judge/program/tools.h"

#include <glib/gstdio.h>
#include <string.h>

static const GwLimits limits = {.seconds = 60, .output = 1 << 20};
static char *scratch; /* holds the cache, and a small stand-in for bits/stdc++.h */

static GwProgram *
build(const char *text, const GwBuildOptions *options)
{
  g_autoptr(GwCode) code = gw_code_new(text, gw_language_guess(text), NULL);
  g_autofree char *messages = NULL;
  GwProgram *program = gw_program_build(code, options, &messages, NULL, NULL);

  if (!program)
    g_error("It does not build: %s", messages);
  return program;
}

static void
assert_prints(const GwProgram *program, const char *expected)
{
  g_autoptr(GwOutcome) outcome = gw_program_run(program, "", &limits, NULL, NULL);

#ifndef G_OS_WIN32 /* Under Wine, Java warns as it starts. */
  g_assert_cmpstr(outcome->errors->str, ==, "");
#endif
  g_assert_cmpstr(outcome->output->str, ==, expected);
  g_assert_true(gw_outcome_succeeded(outcome));
}

/* Each prints "7". */
static const char *const sources[][2] = {
    {"global-data", "#include <array>\n#include <cstdio>\nusing namespace std;\n"
                    "int data = 7;\nint main() { printf(\"%d\", data); }"},
    {"global-next", "#include <list>\n#include <cstdio>\nusing namespace std;\n"
                    "int next = 7;\nint main() { printf(\"%d\", next); }"},
    {"newer-standard",
     "#include <cstdio>\n#if __GNUC__ < 10 && !__clang__\n#define consteval constexpr\n#endif\n"
     "consteval int seven() { return 7; }\n"
     "int main() { printf(\"%d\", seven()); }"},
    {"global-mmap", "#include <stdio.h>\nint mmap[9][9] = {{7}};\n"
                    "int main(void) { printf(\"%d\", mmap[0][0]); }"},
    {"plain-delete", "#include <cstdio>\nint *volatile row = new int[9];\n"
                     "int main() { delete row; printf(\"7\"); }"},
    {"own-bool", "#include <stdio.h>\ntypedef enum { false, true } bool;\n"
                 "int main() { printf(\"%d\", abs(-6) + true); }"},
    {"online-judge", "import os\nprint(7 if os.getenv('ONLINE_JUDGE') else 0, end='')"},
    {"python-is-buffered", "import sys\nprint(0 if sys.stdout.write_through else 7, end='')"},
    {"java-package", "\xEF\xBB\xBFpackage week3.maze;\n/* public class Old { */\n"
                     "class Cell { String brace = \"}\"; }\n"
                     "public final class Paths {\n"
                     "  static class Run {\n"
                     "    public static void main(String[] words) { System.out.print(7); }\n"
                     "  }\n}"},
    {"java-not-public", "// \xC3\xD4\xB9\xAC, saved as GBK\nclass Walk {\n"
                        "  public static void main(String words[]) { System.out.print(7); }\n}"},
};

static void
test_builds(gconstpointer source)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GwProgram) program = build(source, &(GwBuildOptions){.sanitize = TRUE});
  const GwProgram *sanitized = gw_program_get_sanitized(program, NULL, &error);

  assert_prints(program, "7");
  g_assert_no_error(error);
  g_assert_cmpint(sanitized != NULL, ==, gw_language_guess(source) <= GW_LANGUAGE_CPP);
  if (sanitized)
    assert_prints(sanitized, "7");
}

/* On Windows, Java reads its arguments in the system's code page, which may have no Chinese. */
#ifdef G_OS_WIN32
#define CLASS "Maze"
#else
#define CLASS "迷宫"
#endif

static void
test_java_exception(void)
{
  g_autoptr(GwProgram) program = build("public class " CLASS " {\n"
                                       "  static int at(int[] row) { return row[2]; }\n"
                                       "  public static void main(String[] a) { at(new int[2]); }\n"
                                       "}\n",
                                       NULL);
  g_autoptr(GwOutcome) outcome = gw_program_run(program, "", &limits, NULL, NULL);
  GwFault fault = gw_fault_explain(program, outcome);

  g_assert_cmpint(fault.line, ==, 2);
  g_assert_nonnull(strstr(fault.sentences, "ArrayIndexOutOfBoundsException"));
  g_free(fault.sentences);
}

/* As gcc 9 tells it: on standard output or, if that was never flushed, only in the calls. */
static void
test_old_assertions(void)
{
  static const char *const sources_of_old[] = {
      "print(\"Assertion '__builtin_expect(__n < this->size(), true)' failed.\"); exit(1)",
      "exit('#3 0x5 in std::__replacement_assert(char const*, int) c++config.h\\n'\n"
      "     '#4 0x5 in std::vector<int>::operator[](unsigned long) stl_vector.h')",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(sources_of_old); i++) {
    g_autoptr(GwProgram) program = build(sources_of_old[i], NULL);
    g_autoptr(GwOutcome) outcome = gw_program_run(program, "", &limits, NULL, NULL);
    GwFault fault = gw_fault_explain(program, outcome);

    g_assert_cmpint(fault.kind, ==, GW_FAULT_SANITIZER);
    g_assert_nonnull(strstr(fault.sentences, "An index is outside its array"));
    g_free(fault.sentences);
  }
}

static void
test_missing_tools(void)
{
  static const char *const packages[] = {"gcc", "g++", "python3", "default-jdk"};
  g_autofree char *path = g_strdup(g_getenv("PATH"));
  g_auto(GStrv) usual = gw_tools_list_folders();

  g_setenv("PATH", scratch, TRUE);
  /* A C compiler that is found in one of the usual folders cannot be hidden. */
  for (GwLanguage language = *usual ? GW_LANGUAGE_JAVA : GW_LANGUAGE_C;
       language <= GW_LANGUAGE_JAVA; language++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GwCode) code = gw_code_new("x", language, NULL);
    g_assert_null(gw_program_build(code, NULL, NULL, NULL, &error));
    g_assert_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
    g_assert_nonnull(strstr(error->message, *usual ? "JDK" : packages[language]));
  }
  g_setenv("PATH", path, TRUE);
}

static void
test_chosen_folder(void)
{
  static const char *const names[] = {"javac", NULL};
  g_autofree char *path = g_strdup(g_getenv("PATH")), *on_path = gw_tools_find(names),
                  *folder = g_path_get_dirname(on_path);

  g_setenv("PATH", scratch, TRUE);
  g_assert_null(gw_tools_find(names));
  gw_tools_prefer_folders((const char *[]){scratch, folder, NULL});
  g_autofree char *chosen = gw_tools_find(names);
  g_assert_cmpstr(chosen, ==, on_path);
  gw_tools_prefer_folders(NULL);
  g_setenv("PATH", path, TRUE);
}

static void
test_guess(void)
{
  static const struct {
    const char *text;
    GwLanguage language;
  } cases[] = {
      {"#include<stdio.h>\nint main(){}", GW_LANGUAGE_C},
      {"#include <stdbool.h>\nbool seen;", GW_LANGUAGE_C},
      {"#include <stdio.h>\n// like std::queue\n", GW_LANGUAGE_C},
      {"#include <stdio.h>\ntypedef enum {\n  false, true\n} bool;", GW_LANGUAGE_C},
      {"#include <stdio.h>\nbool seen;", GW_LANGUAGE_CPP},
      {"#include<bits/stdc++.h>", GW_LANGUAGE_CPP},
      {"#include <cstdio>", GW_LANGUAGE_CPP},
      {"class Solution {\npublic:\n  int count() {}\n};", GW_LANGUAGE_CPP},
      {"# include walls\ndef main():\n  a[i::n]", GW_LANGUAGE_PYTHON},
      {"import sys\nprint(1)", GW_LANGUAGE_PYTHON},
      {"import java.util.*;\nclass A {}", GW_LANGUAGE_JAVA},
      {"class A { public static void main(String[] a) {} }", GW_LANGUAGE_JAVA},
      {"class Solution {\n  public int count(int[][] grid)\n  {}\n}", GW_LANGUAGE_JAVA},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    if (gw_language_guess(cases[i].text) != cases[i].language)
      g_test_fail_printf("Wrong language for: %s", cases[i].text);
}

static void
test_utf16_is_named(void)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_build_filename(scratch, "wide.c", NULL);

  g_assert_true(g_file_set_contents(path, "\xFF\xFEi\0n\0t\0", 8, NULL));
  g_assert_null(gw_code_load(path, &error));
  g_assert_nonnull(strstr(error->message, "UTF-16"));
}

static void
test_files_and_flags(void)
{
  GwBuildOptions options = {.files = (GwExtraFile[]){{"extra.h", "#define ANSWER 4242\n"}, {NULL}},
                            .flags = (const char *[]){"-include", "extra.h", NULL}};
  g_autoptr(GwProgram) program =
      build("#include <stdio.h>\nint main(void) { printf(\"%d\", ANSWER); }", &options);

  assert_prints(program, "4242");
}

#define USES_HEADER "/* A comment. */\n#include <bits/stdc++.h>\nint main() { printf(WORD); }\n"

/* Puts a header that defines WORD in a folder of its own, where the compiler finds it first. */
static void
install_header(const char *word)
{
  g_autofree char *root = g_build_filename(scratch, word, NULL),
                  *folder = g_build_filename(root, "bits", NULL),
                  *path = g_build_filename(folder, "stdc++.h", NULL),
                  *text = g_strdup_printf("#include <stdio.h>\n#define WORD \"%s\"\n", word);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  g_setenv("CPLUS_INCLUDE_PATH", root, TRUE);
}

static GPtrArray *
list_precompiled(void)
{
  g_autofree char *cache = g_build_filename(scratch, "gridwalk", "headers", NULL);
  g_autoptr(GDir) folder = g_dir_open(cache, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

  for (const char *name; folder && (name = g_dir_read_name(folder));)
    if (g_str_has_suffix(name, ".gch"))
      g_ptr_array_add(paths, g_build_filename(cache, name, NULL));
  return paths;
}

static gpointer
build_with_header(gpointer word)
{
  g_autoptr(GwProgram) program = build(USES_HEADER, NULL);

  assert_prints(program, word);
  return NULL;
}

/* The guard of a header that is left out is defined. */
static void
test_rare_headers(void)
{
  static const char *const cases[][2] = {
      {"", "out"}, {"int promise;", "in"}, {"#include <sys/types.h>", "in"}};

  install_header("rare");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf(
        "#include <bits/stdc++.h>\n#include <cstdio>\n%s\nint main() {\n"
        "#ifdef _GLIBCXX_FUTURE\n  printf(\"out\");\n#else\n  printf(\"in\");\n#endif\n}",
        cases[i][0]);
    g_autoptr(GwProgram) program = build(text, NULL);
    assert_prints(program, cases[i][1]);
  }
  g_unsetenv("CPLUS_INCLUDE_PATH");
}

static void
test_header_cache(void)
{
  g_autofree char *cache = g_build_filename(scratch, "gridwalk", NULL);

  gw_remove_recursively(cache);
  install_header("first");
  GThread *other = g_thread_new("other", build_with_header, (gpointer) "first");
  build_with_header((gpointer) "first");
  g_thread_join(other);

  g_autoptr(GPtrArray) made = list_precompiled();
  g_assert_cmpuint(made->len, ==, 1);

  /* A file that a power cut has left short. */
  g_autofree char *bytes = NULL;
  gsize length;
  g_assert_true(g_file_get_contents(made->pdata[0], &bytes, &length, NULL));
  g_assert_true(g_file_set_contents(made->pdata[0], bytes, 1000, NULL));
  build_with_header((gpointer) "first");
  g_assert_false(g_file_test(made->pdata[0], G_FILE_TEST_EXISTS));

  for (char word[] = "a"; *word <= 'm'; (*word)++) {
    install_header(word);
    build_with_header(word);
  }
  g_autoptr(GPtrArray) kept = list_precompiled();
  g_assert_cmpuint(kept->len, ==, 12);
  g_unsetenv("CPLUS_INCLUDE_PATH");
}

static guint
count_precompiled(void)
{
  g_autoptr(GPtrArray) paths = list_precompiled();
  return paths->len;
}

/* With all the headers, "queue" would clash; and each define would have a header of its own. */
static void
test_quick_builds_share_a_header(void)
{
  guint before = count_precompiled();

  for (char flag[] = "-DWORD=1", *word = strchr(flag, '1'); *word <= '3'; (*word)++) {
    g_autoptr(GwProgram) program =
        build("#include <cstdio>\n#include <utility>\nusing namespace std;\nint queue = WORD;\n"
              "#ifndef __OPTIMIZE__\nint main() { printf(\"%d\", queue); }\n#endif\n",
              &(GwBuildOptions){.flags = (const char *[]){flag, NULL}, .is_quick = TRUE});
    assert_prints(program, word);
    g_assert_cmpuint(count_precompiled(), ==, before + (*word > '1'));
  }
}

static void
test_like_keeps_the_standard(void)
{
  g_autoptr(GwProgram) old = build(sources[0][1], NULL);
  g_autoptr(GwProgram) program =
      build("#include <cstdio>\nint main() { printf(\"%d\", __cplusplus < 201700); }",
            &(GwBuildOptions){.like = old});

  assert_prints(program, "1");
}

static void
test_java_main_class(void)
{
  static const GwExtraFile files[] = {
      {"Start.java",
       "class Start { public static void main(String[] a) { System.out.print(a[0]); } }"},
      {NULL}};
  g_autoptr(GwProgram) program =
      build("package a; class B { public static void main(String[] a) {} }",
            &(GwBuildOptions){.files = files, .main_class = "Start"});

  assert_prints(program, "a.B");
}

int
main(int argc, char **argv)
{
  scratch = gw_temporary_folder_new(NULL, NULL);
  g_setenv("XDG_CACHE_HOME", scratch, TRUE);
  g_setenv("PYTHONUNBUFFERED", "1", TRUE);
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
    g_autofree char *path = g_strconcat("/build/", sources[i][0], NULL);
    g_test_add_data_func(path, sources[i][1], test_builds);
  }
  g_test_add_func("/build/java-exception", test_java_exception);
  g_test_add_func("/build/old-assertions", test_old_assertions);
  g_test_add_func("/build/missing-tools", test_missing_tools);
  g_test_add_func("/build/chosen-folder", test_chosen_folder);
  g_test_add_func("/build/files-and-flags", test_files_and_flags);
  g_test_add_func("/build/quick", test_quick_builds_share_a_header);
  g_test_add_func("/build/like", test_like_keeps_the_standard);
  g_test_add_func("/build/java-main-class", test_java_main_class);
  g_test_add_func("/build/header-cache", test_header_cache);
  g_test_add_func("/build/rare-headers", test_rare_headers);
  g_test_add_func("/code/guess", test_guess);
  g_test_add_func("/code/utf-16", test_utf16_is_named);

  int status = g_test_run();
  gw_temporary_folder_free(scratch);
  return status;
}
