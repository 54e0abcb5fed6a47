/* The makers of offers, one for each kind of argument. */
#pragma once

#include "vedette/umpire/offer.h"

/* An offer being made. The subject is the division that the command's first argument names, if any.
 */
struct asking {
    const struct view *view;
    const struct words *given;
    const struct seen_division *subject;
    struct offer *offer;
};

typedef void offer_maker(const struct asking *asking);

void offer_words(const struct asking *asking, const struct vocabulary *vocabulary);

void offer_division(const struct asking *asking, const struct seen_division *it);

/* map_offers.c: false if a campaign has no offer of its own for that kind. */
bool offer_on_the_map(const struct asking *asking, const char *kind);

/* set_up_offers.c */
offer_maker offer_markers, offer_blinds, offer_ranges, offer_goings, offer_roads,
    offer_visibilities;

/* offer.c */
offer_maker offer_enemies;

/* combat_offers.c */
offer_maker offer_numbers, offer_states, offer_forced_moves, offer_units, offer_marks, offer_facts,
    offer_amounts, offer_terrain;
