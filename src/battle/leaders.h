/* Commanders: whom they ride with, their loss and their replacement. */
#pragma once

#include "play.h"

/* A commander whose division has left the table moves to another of his, if one is on it. */
void seat_commanders(struct battle *battle);

void replace_leaders(struct play *play);

handler command_ride, command_fallen;
