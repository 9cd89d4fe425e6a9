#include "base/numbers.h"

#include <math.h>

#define MILLION 1000000

char *
gw_put_integer(char *out, gint64 number)
{
  guint64 rest = number < 0 ? -(guint64)number : (guint64)number;

  if (number < 0)
    *out++ = '-';

  char *end = out + 1;
  for (guint64 power = 10; power <= rest; power *= 10)
    end++;
  for (char *digit = end; digit > out; rest /= 10)
    *--digit = '0' + rest % 10;
  return end;
}

char *
gw_put_number(char *out, double number)
{
  gint64 whole = (gint64)number;

  if ((double)whole == number)
    return gw_put_integer(out, whole);
  if (number < 0) {
    *out++ = '-';
    whole = -whole;
  }

  long millionths = lround((fabs(number) - (double)whole) * MILLION);
  out = gw_put_integer(out, whole + millionths / MILLION);
  millionths %= MILLION;
  if (millionths > 0)
    *out++ = '.';
  for (; millionths > 0; millionths = millionths * 10 % MILLION)
    *out++ = '0' + millionths * 10 / MILLION;
  return out;
}

const char *
gw_spell_number(char *buffer, double number)
{
  *gw_put_number(buffer, number) = '\0';
  return buffer;
}
