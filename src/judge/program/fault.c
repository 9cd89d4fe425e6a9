#include "judge/program/fault.h"

#include "base/patterns.h"
#include "base/platform/signals.h"
#include "base/sentences.h"
#include "judge/program/toolchain.h"

#include <glib/gi18n.h>

/* A cause, as far as it is fit to show. */
#define CAUSE "([^\\p{Cc}]{1,200})"
#define TRACEBACK "Traceback (most recent call last):"

/* The first that is found in standard error is the one. */
static const struct {
  GwFaultKind kind;
  const char *pattern;
} reports[] = {
    {GW_FAULT_EXCEPTION, "^Traceback \\(most recent call last\\):\\R(?: .*\\R)*+" CAUSE},
    {GW_FAULT_EXCEPTION, "^Exception in thread \".*?\" " CAUSE},
    {GW_FAULT_EXCEPTION, "^terminate called after throwing an instance of '([\\w:]{1,200})'"},
    {GW_FAULT_EXHAUSTION,
     "^SUMMARY: AddressSanitizer: (stack-overflow|out-of-memory|allocation-size-too-big)"},
    {GW_FAULT_SANITIZER, ": runtime error: " CAUSE},
    {GW_FAULT_SANITIZER,
     "Assertion '(?:__builtin_expect\\()?(__n < this->size\\(\\)|__pos <=? size\\(\\)|!(?:this->)?empty\\(\\))(?:, true\\))?' failed"},
    /* Before gcc 11 that goes to standard output, and may be lost in its buffer. */
    {GW_FAULT_SANITIZER,
     " in \\S*__replacement_assert.*\\R.* in std::.*(operator\\[\\]|(?<=::)(?:front|back|top|pop\\w*)(?=\\())"},
    {GW_FAULT_SANITIZER, "subscript\\s+container\\s+with\\s+(out-of-bounds)"},
    {GW_FAULT_SANITIZER, "^SUMMARY: AddressSanitizer: ([\\w-]{1,200})"},
};

/* Causes that mean nothing to a beginner. */
static const struct {
  const char *pattern, *meaning;
} meanings[] = {
    {"buffer-(over|under)flow|^out-of-bounds|< this->size|<=? size|^operator\\[",
     N_("An index is outside its array.")},
    {"empty\\(\\)|^(front|back|top|pop\\w*)$", N_("Something is taken from an empty container.")},
    {"stack-overflow|StackOverflowError|RecursionError",
     N_("The recursion goes too deep, or never ends.")},
    {"value-returning function", N_("A function that returns nothing should be declared void.")},
};

/* What the group in @pattern matches, the first or the @last time; or NULL. */
static char *
capture(const char *pattern, const char *text, gboolean last)
{
  g_autofree char *by_lines = g_strconcat("(?m)", pattern, NULL);
  g_auto(GStrv) found = gw_find_all(by_lines, text);

  return *found ? g_strdup(found[last ? g_strv_length(found) - 1 : 0]) : NULL;
}

static char *
describe_ending(const GwOutcome *outcome)
{
  if (outcome->ending == GW_ENDING_EXIT)
    return g_strdup_printf(_("The program ended with exit status %d; a judge accepts only 0."),
                           outcome->code);
  if (outcome->ending == GW_ENDING_MEMORY_LIMIT)
    return g_strdup(_("The program used more than 2 GiB of memory."));

  g_autofree char *meaning = gw_signal_describe(outcome->code);
  return g_strdup_printf(_("The program was ended by signal %d (%s)."), outcome->code, meaning);
}

static char *
describe_cause(GwFaultKind kind, const char *cause)
{
  char *sentences = kind == GW_FAULT_EXCEPTION
                        ? g_strdup_printf(_("The program ended with an exception: “%s”."), cause)
                        : g_strdup_printf(_("A sanitizer stopped the program: “%s”."), cause);

  for (gsize i = 0; i < G_N_ELEMENTS(meanings); i++)
    if (gw_matches(meanings[i].pattern, cause))
      gw_add_sentence(&sentences, _(meanings[i].meaning));
  return sentences;
}

static int
find_line(const char *source_name, const char *errors, gboolean last)
{
  g_autofree char *name = g_regex_escape_string(source_name, -1);
  g_autofree char *pattern = g_strdup_printf("\\b%s(?::|\", line )(\\d{1,9})", name);
  g_autofree char *digits = capture(pattern, errors, last);

  return digits ? (int)g_ascii_strtoll(digits, NULL, 10) : 0;
}

const char *
gw_describe_unread_input(void)
{
  return _(
      "The program read none of its input. A judge gives each case on standard input, so it cannot use a maze or a file of its own.");
}

GwFault
gw_fault_explain(const GwProgram *program, const GwOutcome *outcome)
{
  g_autofree char *errors = g_utf8_make_valid(outcome->errors->str, outcome->errors->len);
  g_autofree char *output = g_utf8_make_valid(outcome->output->str, outcome->output->len);
  /* Python lists the innermost call and the newest exception last, and the others first. */
  gboolean last = strstr(errors, TRACEBACK) != NULL;
  int line = program->code ? find_line(program->source_name, errors, last) : 0;
  /* A line past the end is in LeetCode's frame. */
  g_autofree char *quoted = line > 0 ? gw_code_quote_line(program->code, line) : NULL;
  GwFault fault = {.line = quoted ? line : 0};

  for (gsize i = 0; i < G_N_ELEMENTS(reports) && !fault.sentences; i++) {
    g_autofree char *cause = capture(reports[i].pattern, errors, last);
    if (!cause && g_str_has_prefix(reports[i].pattern, "Assertion"))
      cause = capture(reports[i].pattern, output, last);
    if (cause)
      fault = (GwFault){reports[i].kind, describe_cause(reports[i].kind, cause), fault.line};
  }
  if (!fault.sentences)
    fault.sentences = describe_ending(outcome);
  if (fault.line > 0) {
    g_autofree char *place = g_strdup_printf(_("It happened on line %d."), fault.line);
    gw_add_sentence(&fault.sentences, place);
  }
  return fault;
}
