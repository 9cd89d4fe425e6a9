/* The dialogs, one file for each but the smallest. Each acts on the desk when it is accepted. */
#pragma once

#include "ui/files/source.h"

void gw_show_new_dialog(GwDesk *desk);
void gw_show_resize_dialog(GwDesk *desk);
void gw_show_generate_dialog(GwDesk *desk);
void gw_show_moves_dialog(GwDesk *desk);
void gw_show_markers_dialog(GwDesk *desk);
void gw_show_caption_dialog(GwDesk *desk);
void gw_show_export_dialog(GwDesk *desk);
void gw_show_import_dialog(GwDesk *desk, const GwSource *source);

/* @source, if given, holds a text that fits some problem. */
void gw_show_judge_dialog(GwDesk *desk, const GwSource *source);

/* The problems' names as menus give them. Free with g_strfreev(). */
GStrv gw_list_problems(void);
guint gw_index_of_problem(const GwProblem *problem);
