/* Dummy blinds: divisions with no units, which vanish when they are spotted or touched. */
#pragma once

#include "battle/core/context.h"

/* Gives a side that the program leads all that it may have. */
bool raise_dummies(struct battle_context *context, int side);

/* Someone who leads both sides has nobody to deceive, and so has none. */
int dummies_left(const struct battle *battle, int side);

/* Whether a player has watched the program put that side's blinds down, and would miss one. */
bool deployment_was_watched(const struct battle *battle, int side);

/* A new dummy takes over the blind of a division that is about to leave the table unseen. */
bool leave_dummy_for(struct battle_context *context, int division);

action_handler act_dummy;
statement_handler state_dummies;
