/* For the test rig alone. GTK reads the tables of the keyboard layout's DLL, and Wine 8 has none.
 * The structures are those of Windows' kbd.h, as far as GTK reads them. */
#include <windows.h>

#define NO_LEVEL 15

typedef struct {
  BYTE key, heeds_caps_lock;
  WCHAR plain, shifted;
} Key;

static const struct {
  BYTE key, bit;
} modifier_keys[] = {{VK_SHIFT, 1}, {VK_CONTROL, 2}, {VK_MENU, 4}, {0}};

static const struct {
  const void *keys;
  WORD most_bits;
  BYTE levels[8];
} modifiers = {
    modifier_keys, 7, {0, 1, NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL}};

static Key keys[64] = {{VK_SPACE, 0, ' ', ' '},
                       {VK_OEM_PERIOD, 0, '.', '>'},
                       {VK_OEM_COMMA, 0, ',', '<'},
                       {VK_OEM_MINUS, 0, '-', '_'}};

static const struct {
  const Key *keys;
  BYTE levels, key_size;
} key_tables[] = {{keys, 2, sizeof(Key)}, {NULL}};

static const USHORT no_codes[128];

static const struct {
  const void *modifiers, *key_tables, *dead_keys, *names[3], *scan_codes;
  BYTE last_scan_code;
  const void *extended_codes[2], *rest[4];
} layout = {&modifiers, key_tables, no_codes, {NULL}, no_codes, 127, {no_codes, no_codes}};

__declspec(dllexport) const void *KbdLayerDescriptor(void);

const void *
KbdLayerDescriptor(void)
{
  Key *key = keys + 4;

  for (BYTE digit = '0'; digit <= '9'; digit++)
    *key++ = (Key){digit, 0, digit, ")!@#$%^&*("[digit - '0']};
  for (BYTE letter = 'A'; letter <= 'Z'; letter++)
    *key++ = (Key){letter, 1, letter - 'A' + 'a', letter};
  return &layout;
}
