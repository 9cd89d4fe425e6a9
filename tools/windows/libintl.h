/* For the test rig alone, whose build of libintl comes with no header. */
#pragma once

#include <locale.h>
#include <stddef.h>

#define LC_MESSAGES 1729

#define gettext libintl_gettext
#define dgettext libintl_dgettext
#define dcgettext libintl_dcgettext
#define ngettext libintl_ngettext
#define dngettext libintl_dngettext
#define textdomain libintl_textdomain
#define bindtextdomain libintl_bindtextdomain
#define wbindtextdomain libintl_wbindtextdomain
#define bind_textdomain_codeset libintl_bind_textdomain_codeset

#define INTL_FORMAT(index) __attribute__((format_arg(index)))

char *gettext(const char *text) INTL_FORMAT(1);
char *dgettext(const char *domain, const char *text) INTL_FORMAT(2);
char *dcgettext(const char *domain, const char *text, int category) INTL_FORMAT(2);
char *ngettext(const char *one, const char *many, unsigned long n) INTL_FORMAT(1) INTL_FORMAT(2);
char *dngettext(const char *domain, const char *one, const char *many, unsigned long n)
    INTL_FORMAT(2) INTL_FORMAT(3);
char *textdomain(const char *domain);
char *bindtextdomain(const char *domain, const char *folder);
wchar_t *wbindtextdomain(const char *domain, const wchar_t *folder);
char *bind_textdomain_codeset(const char *domain, const char *codeset);
