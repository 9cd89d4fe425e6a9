#include "ui/dialogs/question.h"

typedef struct {
  GwDesk *desk;
  GwReplyFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Question;

static void
question_free(gpointer data)
{
  Question *question = data;

  if (question->free_data)
    question->free_data(question->data);
  g_clear_weak_pointer(&question->desk);
  g_free(question);
}

static void
on_response(Question *question, const char *reply)
{
  if (question->desk)
    question->func(question->desk, reply, question->data);
}

static AdwMessageDialog *
create(GwDesk *desk, const char *heading, const char *body, const char *way_out)
{
  g_autofree char *valid = g_utf8_make_valid(body, -1);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(desk->window, heading, valid));

  gtk_window_set_title(GTK_WINDOW(dialog), heading);
  adw_message_dialog_add_response(dialog, "cancel", way_out);
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_default_response(dialog, "cancel");
  return dialog;
}

void
gw_ask(GwDesk *desk, const char *heading, const char *body, const GwReply *replies,
       GwReplyFunc func, gpointer data, GDestroyNotify free_data)
{
  AdwMessageDialog *dialog = create(desk, heading, body, _("_Cancel"));
  Question *question = g_memdup2(&(Question){NULL, func, data, free_data}, sizeof(Question));

  for (const GwReply *reply = replies; reply->id; reply++) {
    adw_message_dialog_add_response(dialog, reply->id, reply->label);
    adw_message_dialog_set_response_appearance(dialog, reply->id, reply->appearance);
    if (reply->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response(dialog, reply->id);
  }
  g_set_weak_pointer(&question->desk, desk);
  g_object_set_data_full(G_OBJECT(dialog), "gw-question", question, question_free);
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), question);
  gtk_window_present(GTK_WINDOW(dialog));
}

void
gw_tell(GwDesk *desk, const char *heading, const char *body)
{
  gtk_window_present(GTK_WINDOW(create(desk, heading, body, _("_Close"))));
}
