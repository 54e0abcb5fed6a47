/* The shots, the fight or the morale tests that a question is about. */
#pragma once

#include "vedette/report/report.h"

void clash_rows(const struct view *view, struct sheet *sheet);
