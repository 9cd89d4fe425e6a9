/* Binary micromouse mazes: a byte of walls for each cell, in columns from the bottom left. */
#include "formats/codec.h"
#include "formats/thin.h"

#include <glib/gi18n.h>

#define SIDE 16

static GwFit
recognise_maz(const GwSource *source)
{
  if (gw_span_size(source->bytes) != SIDE * SIDE)
    return GW_FIT_NONE;
  for (const char *at = source->bytes.start; at < source->bytes.end; at++)
    if ((guint8)*at > (GW_NORTH | GW_EAST | GW_SOUTH | GW_WEST))
      return GW_FIT_NONE;
  return GW_FIT_GOOD;
}

static GwScene *
read_maz(GwSource *source)
{
  if (recognise_maz(source) == GW_FIT_NONE) {
    gw_source_fail(source, NULL, _("A binary micromouse maze must be 256 bytes, each below 16"));
    return NULL;
  }

  g_autoptr(GwScene) scene = gw_thin_scene_new(source, NULL, SIDE, SIDE);
  for (int row = 0; scene && row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      if (!gw_thin_set_walls(source, NULL, scene->grid, gw_cell(row, column),
                             source->bytes.start[column * SIDE + SIDE - 1 - row]))
        return NULL;
  return g_steal_pointer(&scene);
}

const GwFormat gw_maz_format = {
    .name = "maz",
    .title = N_("Micromouse binary"),
    .extension = ".maz",
    .codec = &(const GwCodec){recognise_maz, read_maz, NULL, gw_guess_corner_to_centre,
                              .binary = TRUE, .thin = TRUE},
};
