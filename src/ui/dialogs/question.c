#include "ui/dialogs/question.h"

#define QUESTION_KEY "gw-question"

typedef struct {
  GwDesk *desk;
  GwReplyFunc func;
  gpointer data;
  GDestroyNotify free_data;
  const char *reply;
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
deliver(gpointer data)
{
  Question *question = data;

  if (question->desk)
    question->func(question->desk, question->reply, question->data);
  question_free(question);
}

/* A reply may close the window, which must outlive its dialog. */
static void
on_response(GObject *dialog, const char *reply)
{
  Question *question = g_object_steal_data(dialog, QUESTION_KEY);

  if (!question)
    return;
  question->reply = g_intern_string(reply);
  g_idle_add_once(deliver, question);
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
  g_object_set_data_full(G_OBJECT(dialog), QUESTION_KEY, question, question_free);
  g_signal_connect(dialog, "response", G_CALLBACK(on_response), NULL);
  gtk_window_present(GTK_WINDOW(dialog));
}

void
gw_tell(GwDesk *desk, const char *heading, const char *body)
{
  gtk_window_present(GTK_WINDOW(create(desk, heading, body, _("_Close"))));
}
