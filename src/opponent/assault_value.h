/* What a fight is worth, from its exact odds as far as one side can know the facts. */
#pragma once

#include "opponent/fire_value.h"

enum { MOST_ASSAILANTS = 6 };

struct assailant {
    const struct seen_division *it;
    int delay;        /* the passes that it will spend on the way */
    struct point end; /* on the line by which it will close */
};

struct planned_assault {
    const struct seen_division *target;
    enum order order; /* Attack or Engage */
    int count;
    struct assailant by[MOST_ASSAILANTS];
};

struct assault_value {
    double worth; /* in bases: the harm done, less the harm taken */
    double won;
    bool outflanks;
};

/* The defender's order is a secret, and Hold stands in for it. He will have had a pass to rally. */
struct assault_facts guess_assault_facts(const struct view *view,
                                         const struct planned_assault *assault);

/* `error` is by how much the general misjudges it, in pips. */
struct assault_value weigh_assault(struct weighed_shots *shots,
                                   const struct planned_assault *assault, int error);
