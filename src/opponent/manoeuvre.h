/* What a division does when it has nobody to assault. */
#pragma once

#include "staff.h"

void manoeuvre(struct staff *staff);
