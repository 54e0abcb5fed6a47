/* One round of close combat. */
#pragma once

#include "vedette/rules/rules.h"

enum { MOST_COVER = 3 };

struct fighter {
    enum order order;
    enum troops troops;
    enum grade grade;
    enum morale state;
    int bases, modifier;

    /* What a game knows, and the chart leaves to `modifier`. */
    int leader;
    bool well_formed;
    int times[ASSAULT_MODIFIER_COUNT]; /* that each applies */
};

struct assault_facts {
    struct fighter attacker, defender;
    enum face facing;
    bool square;
    int cover;
};

struct assault_result {
    int difference;
    struct combat_result attacker, defender;
    length repulse;
    enum follow_up next;
};

struct assault_result roll_assault(const struct rules *rules, const struct assault_facts *facts,
                                   struct dice *dice);

/* Of the throws of two dice with so many sides, those in which the first is higher by so much. */
static inline int ways_to_differ(int ours, int theirs, int difference)
{
    return MIN(ours, theirs + difference) - MAX(1, 1 + difference) + 1;
}

/* What the modifiers add to the difference of the two dice, and what a difference comes to. */
int assault_margin(const struct rules *rules, const struct assault_facts *facts);
struct assault_result assault_by(const struct rules *rules, const struct assault_facts *facts,
                                 int difference);

/* Who had the better of a round: the attacker if above 0, and the defender if below. */
int assault_verdict(const struct assault_result *result);

struct assault_odds {
    double won, undecided, lost;
};

struct assault_odds assault_odds(const struct rules *rules, const struct assault_facts *facts);
