#include "ui/widgets/notice.h"

#include "ui/common/labels.h"

struct _GwNotice {
  AdwBin parent_instance;
  GwOpener *opener;

  GtkLabel *label;
  GtkWidget *judge_button, *import_button;
};

G_DEFINE_FINAL_TYPE(GwNotice, gw_notice, ADW_TYPE_BIN)

static void
refresh(GwNotice *self)
{
  g_autofree char *text = NULL;

  g_object_get(self->opener, "notice", &text, NULL);
  gw_label_show_briefly(self->label, text);
  gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

static void
on_dismiss(GwNotice *self)
{
  g_object_set(self->opener, "notice", NULL, NULL);
}

void
gw_notice_attach(GwNotice *self, GwOpener *opener)
{
  self->opener = opener;
  gw_bind(opener, "has-source", self->import_button, "visible");
  gw_bind(opener, "fits-problem", self->judge_button, "visible");
  gw_follow(opener, "notify::notice", refresh, self);
  refresh(self);
}

static void
gw_notice_class_init(GwNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCES "widgets/notice.ui");
  gtk_widget_class_bind_template_child(widget_class, GwNotice, label);
  gtk_widget_class_bind_template_child(widget_class, GwNotice, judge_button);
  gtk_widget_class_bind_template_child(widget_class, GwNotice, import_button);
  gtk_widget_class_bind_template_callback(widget_class, on_dismiss);
}

static void
gw_notice_init(GwNotice *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
