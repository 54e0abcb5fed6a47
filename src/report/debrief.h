/* After the battle: what the player saw, beside what was true. */
#pragma once

#include "vedette/report/report.h"

void debrief_rows(const struct view *view, const event_list *log, struct sheet *sheet);
