/* Finds the rows in an array as C, Python, NumPy or JSON write it. */
#pragma once

#include "formats/rows.h"

/* The array's opening bracket, or NULL if the text holds none where a grid would begin. */
const char *gw_array_find(const GwSource *source);

gboolean gw_array_read_rows(GwRows *rows, GwSource *source, const char *opening);
