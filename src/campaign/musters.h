/* Who is at a battle, and what is left of them after it. */
#pragma once

#include "act.h"

/* casualties.c */
act_handler answer_outcome;
