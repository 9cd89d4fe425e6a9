/* Getting a maze into the window, from a file, the clipboard or a drop. What cannot be read leaves
 * the open document alone. */
#pragma once

#include "ui/files/source.h"

void gw_open_path(GwDesk *desk, const char *path);
void gw_open_file(GwDesk *desk, GFile *file);

/* @value holds a GdkFileList, a string or a GdkTexture. */
void gw_open_value(GwDesk *desk, const GValue *value);

/* Takes the scene out of @load, which succeeded. */
void gw_open_loaded(GwDesk *desk, GwLoad *load);

/* Takes both, and shows the Check panel. @comparison, unless NULL, is marked on the grid. */
void gw_open_judge_input(GwDesk *desk, const GwProblem *problem, GwScene *scene,
                         GwComparison *comparison);

/* What the document was read from, if there is more than one way to read that; else NULL. */
const GwSource *gw_get_open_source(GwDesk *desk);

/* Drops what is said of a paste, which Undo may be about to take back. */
void gw_forget_paste(GwDesk *desk);
