/* What combat does to a division, whichever rules decided it. */
#pragma once

#include "play.h"

/* From the named unit, or if that is NULL from those most likely to be in front. */
void take_losses(struct play *play, int division, int bases, struct unit *unit);

/* The most that take_losses can take: its bases, or the batteries of guns alone. */
int bases_to_lose(const struct battle *battle, int division);

/* Of the named unit, or if that is NULL of them all. */
void set_morale(struct play *play, int division, enum morale morale, struct unit *unit);

/* Fatigues up to so many units of an arm, and returns how many it found. */
int fatigue_units(struct battle *battle, int division, enum arm arm, int units);

void charge_disorder(struct play *play, int division);

/* A forced move, or a repulse by a distance. */
struct setback {
    enum forced_move move;
    length repulse;
};

/* Straight away from that enemy, or if he is NONE from the nearest. */
void force_back(struct play *play, int division, int enemy, struct setback setback);

void take_off_table(struct play *play, int division, enum whereabouts whereabouts);
