/* Phases 1, 7, 8 and 9 by the player's own rules: he is told what to resolve, and gives the
 * outcome. */
#pragma once

#include "play.h"

bool ask_rallies(struct play *play);
bool ask_fire(struct play *play);
bool ask_fights(struct play *play);
bool ask_morale(struct play *play);

handler command_result, command_loss, command_morale;
