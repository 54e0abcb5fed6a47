/* What fire is likely to do, wherever a division might stand. */
#pragma once

#include "opponent/context.h"
#include "vedette/view/facts.h"

/* A division as it stands, or as it might. */
struct firing_position {
    const struct seen_division *it;
    struct token token;
    enum formation formation;
    bool moving;
    enum order order; /* Hold stands in for an enemy's, which is a secret */
};

enum { SHOTS_KEPT = 128 };

/* The same shot comes up in many groupings, and from many places. It is good for one view. */
struct weighed_shots {
    const struct view *view;
    struct weighed_shot {
        struct firing_position from, to;
        struct expected_hits hits;
    } at[SHOTS_KEPT];
};

void begin_weighing_shots(struct weighed_shots *shots, const struct view *view);

/* Beyond this gap nothing fires. */
length gun_range(const struct view *view);

struct firing_position position_of(const struct seen_division *it);

/* The bases that a building there holds, or 0. */
int garrison_at(const struct view *view, struct point at);

/* Of guns and skirmishers together, after saves, if the first faces the second. */
struct expected_hits hits_on(struct weighed_shots *shots, const struct firing_position *from,
                             const struct firing_position *to);

/* In hundredths of a base. */
int worth_of_hits(struct expected_hits hits, const struct seen_division *victim);

/* The worth of the fire that a division of ours would give there, less that which it would draw. */
int fire_balance(struct weighed_shots *shots, struct firing_position ours);
