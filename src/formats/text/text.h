/* Text grids: what the rest of this folder needs of them besides their rows in the table. */
#pragma once

#include "formats/codec.h"
#include "formats/read.h"

/* Lists the symbols, as far as the text can be split into them. */
void gw_text_survey(GwReader *reader, GwSurvey *survey);

void gw_text_write(const GwScene *scene, GwOutput *output);
void gw_text_write_csv(const GwScene *scene, GwOutput *output);
void gw_text_write_judge(const GwScene *scene, GwOutput *output);
void gw_text_write_c(const GwScene *scene, GwOutput *output);
void gw_text_write_python(const GwScene *scene, GwOutput *output);
