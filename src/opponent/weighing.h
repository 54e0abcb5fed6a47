/* What a fight is worth, from its exact odds as far as one side can know the facts. */
#pragma once

#include "staff.h"

enum { LARGEST_STRIKE = 6 };

struct strike {
    const struct seen_division *target;
    enum order order; /* Attack or Engage */
    int count;
    const struct seen_division *by[LARGEST_STRIKE];
    int delays[LARGEST_STRIKE]; /* the passes that each will spend on the way */
};

struct prospect {
    double worth; /* in bases: the harm done, less the harm taken */
    double won;
    bool outflanks;
};

/* The hits that a division would make in one fire phase, in hundredths, across a gap to a token of
 * that radius. */
struct fusillade {
    int guns, skirmishers;
};

struct fusillade weigh_fire(const struct view *view, const struct seen_division *it, length gap);

/* `error` is by how much the general misjudges it, in pips. */
struct prospect weigh_strike(const struct view *view, const struct strike *strike, int error);
