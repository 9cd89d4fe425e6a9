#include "judge/crash.h"

#include "judge/program-private.h"
#include "platform/signals.h"

#include <glib/gi18n.h>
#include <string.h>

#define SHOWN_CHARACTERS 200
#define TRACEBACK "Traceback (most recent call last):"

/* What the group in @pattern matches, the first or the @last time; or NULL. */
static char *
capture(const char *pattern, const char *text, gboolean last)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  char *found = NULL;

  for (gboolean more = g_regex_match(regex, text, 0, &match); more;
       more = last && g_match_info_next(match, NULL)) {
    g_free(found);
    found = g_match_info_fetch(match, 1);
  }
  return found;
}

static char *
describe_ending(const GwOutcome *run)
{
  if (run->ending == GW_ENDING_EXIT)
    return g_strdup_printf(_("The program ended with exit status %d; a judge accepts only 0."),
                           run->code);

  g_autofree char *meaning = gw_signal_describe(run->code);
  return g_strdup_printf(_("The program was ended by signal %d (%s)."), run->code, meaning);
}

static char *
describe_cause(const GwOutcome *run, const char *errors)
{
  const char *traceback = g_strrstr(errors, TRACEBACK);
  g_autofree char *cause =
      traceback
          ? capture("\\n(\\S.*)", traceback, FALSE)
          : capture(
                "(?|: runtime error: (.*)|^SUMMARY: AddressSanitizer: (\\S+)|AddressSanitizer: (hard rss limit exhausted))",
                errors, FALSE);

  if (!cause)
    return describe_ending(run);

  g_autofree char *valid = g_utf8_make_valid(cause, -1),
                  *shown = gw_excerpt(valid, 1, SHOWN_CHARACTERS);
  if (traceback)
    return g_strdup_printf(_("The program ended with an exception: “%s”."), shown);
  return g_strdup_printf(_("A sanitizer stopped the program: “%s”."), shown);
}

/* A sanitizer lists the innermost call first, and Python lists it last. */
static int
find_line_number(const char *source_name, const char *errors)
{
  g_autofree char *name = g_regex_escape_string(source_name, -1);
  g_autofree char *pattern = g_strdup_printf("\\b%s(?::|\", line )(\\d{1,9})", name);
  g_autofree char *digits = capture(pattern, errors, strstr(errors, TRACEBACK) != NULL);

  return digits ? g_ascii_strtoll(digits, NULL, 10) : 0;
}

static char *
quote_line(const char *source, int number)
{
  for (int line = 1; source && line < number; line++) {
    source = strchr(source, '\n');
    source = source ? source + 1 : NULL;
  }
  return source ? g_strstrip(g_strndup(source, strcspn(source, "\n"))) : NULL;
}

void
gw_crash_explain(const GwProgram *program, const GwOutcome *run, GwReport *report)
{
  g_autofree char *cause = describe_cause(run, report->errors);

  report->fault_line = program->source ? find_line_number(program->source_name, report->errors) : 0;
  if (report->fault_line == 0) {
    report->detail = g_steal_pointer(&cause);
    return;
  }
  report->fault_source = quote_line(program->source, report->fault_line);
  /* Translators: %s is a sentence on why the program crashed. */
  report->detail = g_strdup_printf(_("%s It happened on line %d."), cause, report->fault_line);
}
