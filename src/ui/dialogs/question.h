/* Messages and questions that wait for an answer. All text is plain. */
#pragma once

#include "ui/desk.h"

typedef struct {
  const char *id, *label;
  AdwResponseAppearance appearance;
} GwReply;

/* @reply is the id chosen, or "cancel". */
typedef void (*GwReplyFunc)(GwDesk *desk, const char *reply, gpointer data);

/* @replies follow Cancel and end with a NULL id; a suggested one is the default. Takes @data. */
void gw_ask(GwDesk *desk, const char *heading, const char *body, const GwReply *replies,
            GwReplyFunc func, gpointer data, GDestroyNotify free_data);

void gw_tell(GwDesk *desk, const char *heading, const char *body);
