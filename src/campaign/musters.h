/* Who is at a battle, and what is left of them after it. */
#pragma once

#include "act.h"

/* The most divisions that start on the table, by enum posture. */
int divisions_abreast(enum posture posture, enum posture enemy);

/* casualties.c */
act_handler answer_outcome;
