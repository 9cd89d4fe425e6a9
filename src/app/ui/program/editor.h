/* The code, with a bar that finds text in it, marks on its lines, a note that opens up under one
 * line, and the values beside the line that a replay has reached. Lines count from 1. */
#pragma once

#include "app/ui/common/toolkit.h"

#define GW_TYPE_EDITOR (gw_editor_get_type())
G_DECLARE_FINAL_TYPE(GwEditor, gw_editor, GW, EDITOR, AdwBin)

typedef enum {
  GW_MARK_FAULT,
  GW_MARK_NOTED, /* a fault with the note under it */
  GW_MARK_LOOP,  /* one of the lines that repeat for ever */
  GW_MARK_STEP,
  GW_N_MARKS,
} GwMarkKind;

void gw_editor_attach(GwEditor *self, GtkTextBuffer *buffer, GtkWidget *note);
GtkTextView *gw_editor_get_text_view(GwEditor *self);
void gw_editor_find(GwEditor *self);

void gw_editor_clear_marks(GwEditor *self, GwMarkKind kind);

/* @tooltip may be NULL. */
void gw_editor_mark(GwEditor *self, GwMarkKind kind, int line, const char *tooltip);

/* A @line of 0 hides either. */
void gw_editor_show_note(GwEditor *self, int line);
void gw_editor_show_step(GwEditor *self, int line, const char *values);

/* Scrolls no more than it takes, once the view has been laid out. Unless it is @urgent, the note
 * comes first, and so does the place where the user is typing. */
void gw_editor_reveal(GwEditor *self, int line, gboolean urgent);
