/* The strip under a picture: the heatmap's scale, and a key to whatever else is coloured. */
#include "render/layers.h"
#include "render/text.h"
#include "render/words.h"

#include <glib/gi18n.h>

#define FONT_SIZE 12
#define SWATCH 12
#define GAP 6
#define MIDDLE (GW_LEGEND_HEIGHT / 2.0)
#define SHORTEST_BAR 48
#define LONGEST_BAR 180

typedef struct {
  GwColour colour;
  const char *label;
} Key;

typedef struct {
  Key keys[8];
  int count;
} Keys;

static void
add_key(Keys *keys, gboolean applies, GwColour colour, const char *label)
{
  if (applies)
    keys->keys[keys->count++] = (Key){colour, label};
}

/* The most needed come first, since a narrow strip drops the last. */
static Keys
list_keys(const GwPicture *picture)
{
  const GwOverview *overview = picture->overview;
  const GwPalette *palette = picture->palette;
  gboolean is_fill = overview->has_enclosed && overview->info.quantity == GW_QUANTITY_REGION;
  Keys keys = {0};

  if (gw_picture_shows_difference(picture)) {
    add_key(&keys, TRUE, palette->only[picture->pane], _("Only this search"));
    add_key(&keys, TRUE, palette->only[!picture->pane], _("Only the other"));
    add_key(&keys, TRUE, palette->shared, _("Both"));
    return keys;
  }
  add_key(&keys, overview->has_barrier, palette->barrier, _("Blocking walls"));
  add_key(&keys, overview->info.trail.length > 0, palette->trail, _("Stack"));
  add_key(&keys,
          overview->algorithm->frontier != GW_FRONTIER_STACK && overview->info.frontier_size > 0,
          palette->frontier, _("Queued"));
  add_key(&keys, is_fill, palette->outside, _("Outside"));
  add_key(&keys, overview->has_enclosed && !is_fill, palette->enclosed, _("Enclosed"));
  add_key(&keys, gw_grid_has_costs(picture->scene->grid), palette->cost, _("Costly"));
  add_key(&keys, overview->info.best.length > 0, palette->path, _("Path"));
  return keys;
}

static double
paint_label(const GwPicture *picture, cairo_t *cr, const char *text, double x)
{
  gw_colour_set_source(cr, picture->palette->text, 0.85);
  return x + gw_text_paint(cr, text, FONT_SIZE, FALSE, x, MIDDLE, 0) + GAP;
}

static void
paint_bar(cairo_t *cr, double x, double width, gboolean categories)
{
  int bands = categories ? 5 : 32;

  for (int i = 0; i < bands; i++) {
    double left = round(x + width * i / bands);
    gw_colour_set_source(
        cr, categories ? gw_colour_for_category(i) : gw_colour_for_heat(i / (bands - 1.0)), 1);
    cairo_rectangle(cr, left, MIDDLE - SWATCH / 2.0, round(x + width) - left, SWATCH);
    cairo_fill(cr);
  }
}

/* Uses up to @room, unless that leaves no bar. Returns where it ends. */
static double
paint_scale(const GwPicture *picture, cairo_t *cr, double room)
{
  GwQuantity quantity = picture->overview->info.quantity;
  double x = paint_label(picture, cr, gw_describe_quantity(quantity), 0);

  if (gw_quantity_is_category(quantity)) {
    paint_bar(cr, x, 5 * SWATCH, TRUE);
    return x + 5 * SWATCH + GAP;
  }
  g_autofree char *largest =
      picture->secret ? g_strdup("?") : gw_format_number(gw_picture_get_largest(picture));
  x = paint_label(picture, cr, quantity == GW_QUANTITY_VISITS ? "1" : "0", x);
  double width = room - x - gw_text_measure(cr, largest, FONT_SIZE) - 2 * GAP;
  width = CLAMP(width, SHORTEST_BAR, LONGEST_BAR);
  paint_bar(cr, x, width, FALSE);
  return paint_label(picture, cr, largest, x + width + GAP);
}

static double
measure_key(cairo_t *cr, const Key *key)
{
  return 2 * GAP + SWATCH + GAP + gw_text_measure(cr, key->label, FONT_SIZE);
}

void
gw_picture_paint_legend(const GwPicture *picture, cairo_t *cr, double width, double text_scale)
{
  if (!picture->overview)
    return;

  Keys keys = list_keys(picture);
  double room = width / text_scale, keys_width = 0;
  cairo_save(cr);
  cairo_scale(cr, text_scale, text_scale);
  for (int i = 0; i < keys.count; i++)
    keys_width += measure_key(cr, &keys.keys[i]);

  double x =
      gw_picture_shows_difference(picture) ? -GAP : paint_scale(picture, cr, room - keys_width - 1);
  for (const Key *key = keys.keys;
       key < keys.keys + keys.count && x + measure_key(cr, key) <= room + GAP; key++) {
    gw_colour_set_source(cr, key->colour, 1);
    cairo_rectangle(cr, round(x + GAP), MIDDLE - SWATCH / 2.0, SWATCH, SWATCH);
    cairo_fill(cr);
    x = paint_label(picture, cr, key->label, x + 2 * GAP + SWATCH);
  }
  cairo_restore(cr);
}
