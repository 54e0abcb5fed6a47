/* Where the commanders ride. */
#pragma once

#include "staff.h"

void post_commanders(struct staff *staff);
