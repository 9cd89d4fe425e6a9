/* Short ways to declare and to follow the plain signals that this program uses. */
#pragma once

#include <glib-object.h>

static inline guint
gw_signal_new(gpointer klass, const char *name)
{
  return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 0);
}

static inline guint
gw_signal_new_with(gpointer klass, const char *name, GType parameter)
{
  return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, parameter);
}

/* Calls @handler with the object @follower first, for as long as that lives. */
#define gw_follow(instance, signal, handler, follower)                                             \
  g_signal_connect_object(instance, signal, G_CALLBACK(handler), follower, G_CONNECT_SWAPPED)
