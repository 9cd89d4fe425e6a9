/* Writes numbers as answers show them: the same in every locale, and several times as fast as
 * printf(), since an answer may hold hundreds of millions. Each returns the end, with no NUL. */
#pragma once

#include <glib.h>

/* Room for any one number, with a separator or a NUL. */
#define GW_NUMBER_SIZE 32

char *gw_put_integer(char *out, gint64 number);

/* With up to six decimals, and only as many as it needs. It must lie within ±10¹⁸. */
char *gw_put_number(char *out, double number);

/* The same as a string, in a @buffer of GW_NUMBER_SIZE. Returns @buffer. */
const char *gw_spell_number(char *buffer, double number);
