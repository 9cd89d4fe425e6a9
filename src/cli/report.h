/* Prints a check's report on standard output. */
#pragma once

#include "judge/report.h"

/* All that follows the verdict's title, which is printed as soon as it is known. */
void gw_report_print(const GwReport *report);

/* One object, on one line. */
void gw_report_print_json(const GwReport *report);
