#include "formats/read.h"

#include "formats/codec.h"
#include "formats/files.h"
#include "formats/text.h"

#include <glib/gi18n.h>

static const GwFormat *
recognise(const GwSource *source)
{
  const GwFormat *found = &gw_text_format;
  GwFit best = GW_FIT_NONE;

  for (int i = 0; gw_formats[i] && best != GW_FIT_GOOD; i++) {
    const GwCodec *codec = gw_formats[i]->codec;
    if (!codec->recognise || !(codec->binary || source->is_text))
      continue;
    GwFit fit = codec->recognise(source);
    if (fit > best)
      found = gw_formats[i];
    best = MAX(best, fit);
  }
  return found;
}

static const GwFormat *
open_source(GwSource *source, GBytes *bytes, const GwReadOptions *options)
{
  if (!gw_file_check_size(g_bytes_get_size(bytes), &source->error) ||
      !gw_source_init(source, bytes, options))
    return NULL;
  return options && options->format ? gw_format_find(options->format, &source->error)
                                    : recognise(source);
}

static gboolean
would_respell(const GwSource *source, const GwFormat *format, const GwScene *scene)
{
  if (source->lossy || !format->writable)
    return TRUE;
  if (format->codec->binary || format->codec->holds == GW_HOLDS_EVERYTHING)
    return FALSE;

  g_autoptr(GBytes) bytes = gw_format_write(format, scene, NULL);
  if (!bytes)
    return TRUE;

  const char *data = g_bytes_get_data(bytes, NULL);
  GwSpan written = {data, data + g_bytes_get_size(bytes)};
  for (GwSpan held = gw_span_trim_lines(source->text); !gw_span_is_empty(held);) {
    GwSpan line = gw_span_take_line(&held), other = gw_span_take_line(&written);
    if (gw_span_size(line) != gw_span_size(other) ||
        memcmp(line.start, other.start, gw_span_size(line)) != 0)
      return TRUE;
  }
  return !gw_span_is_empty(written);
}

static GwReading *
read_source(GwSource *source, const GwFormat *format)
{
  const GwCodec *codec = format->codec;
  g_autoptr(GwReading) reading = g_new0(GwReading, 1);

  reading->format = format;
  reading->notes = g_ptr_array_ref(source->notes);
  if (!codec->binary && !gw_source_check_text(source))
    return NULL;
  reading->scene = codec->read(source);
  if (!reading->scene)
    return NULL;
  if (codec->moves)
    reading->scene->moves = gw_move_set_named(codec->moves);
  if (!format->has_legend && (source->options->costs || source->options->roles->len > 0))
    gw_source_note(source,
                   _("This is not a text grid, so choices of symbols and costs were ignored."));
  if (source->n_gaps > 2)
    gw_source_note(source, _("The outer wall has more than two gaps; they were all closed."));
  reading->lossy = would_respell(source, format, reading->scene);

  if (codec->guess_markers && gw_scene_is_unmarked(reading->scene) &&
      !source->options->no_guessed_markers &&
      !gw_source_guess_markers(source, reading->scene, codec->guess_markers))
    return NULL;
  return g_steal_pointer(&reading);
}

GwReading *
gw_read_bytes(GBytes *bytes, const char *name, const GwReadOptions *options, GError **error)
{
  g_auto(GwSource) source = {0};
  const GwFormat *format = open_source(&source, bytes, options);
  GwReading *reading = format ? read_source(&source, format) : NULL;

  if (!reading)
    gw_source_propagate_error(&source, name, error);
  return reading;
}

GwReading *
gw_read_file(const char *path, const GwReadOptions *options, GError **error)
{
  g_autoptr(GBytes) bytes = gw_file_load(path, error);
  g_autofree char *name = g_filename_display_name(path);

  return bytes ? gw_read_bytes(bytes, name, options, error) : NULL;
}

void
gw_reading_free(GwReading *reading)
{
  if (!reading)
    return;
  gw_scene_free(reading->scene);
  g_ptr_array_unref(reading->notes);
  g_free(reading);
}

char *
gw_reading_join_notes(const GwReading *reading)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < reading->notes->len; i++)
    g_string_append_printf(text, "%s%s", i ? " " : "", (const char *)reading->notes->pdata[i]);
  return g_string_free(text, FALSE);
}

static void
clear_symbol(gpointer symbol)
{
  g_free(((GwSymbol *)symbol)->text);
}

GwSurvey *
gw_survey_bytes(GBytes *bytes, const GwReadOptions *options)
{
  g_auto(GwSource) source = {0};
  const GwFormat *format = open_source(&source, bytes, options);
  GwSurvey *survey = g_new0(GwSurvey, 1);

  survey->format = format ? format : &gw_text_format;
  survey->symbols = g_array_new(FALSE, FALSE, sizeof(GwSymbol));
  g_array_set_clear_func(survey->symbols, clear_symbol);
  if (format && format->has_legend && source.is_text)
    gw_text_survey(&source, survey);
  return survey;
}

void
gw_survey_free(GwSurvey *survey)
{
  if (!survey)
    return;
  g_array_unref(survey->symbols);
  g_free(survey);
}
