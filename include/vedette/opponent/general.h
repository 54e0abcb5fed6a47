/* A general whom the program plays. He is shown a view, and gives the same commands as a player. */
#pragma once

#include "vedette/view/view.h"

/*
 * Answers the view's question as the `random` general, who gives a random legal order now and
 * then. Adds one command a line, the last of which answers. `whim` is his only source of chance.
 */
void random_general(const struct view *view, uint64_t whim, struct text *commands);
