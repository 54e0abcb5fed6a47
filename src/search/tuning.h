/* The marshal's judgement. These are no rules of the game, and were tuned by simulation. */
#pragma once

/* What a unit's hurts are likely to cost by the end of the day, in percent of its points. */
enum {
    HARM_IF_UNFORMED = 3,
    HARM_IF_RATTLED = 8,
    HARM_IF_SHAKEN = 22,
    HARM_IF_DEMORALIZED = 36,
    HARM_IF_DAMAGED = 30,
    HARM_OF_LOSSES = 60,    /* if it lost all its bases */
    HARM_IF_HE_STANDS = 70, /* percent of all these, since he will not follow them up */
    HARM_PASSES = 8,        /* with fewer left, the verdict's own reckoning takes over by steps */
    HARM_AT_DUSK = 1,       /* of those steps, that it never takes */
};

/* Scoring a play-out. A lead is in thousandths of an army. */
enum {
    WORTH_OF_A_MARKER = 300,
    MARKER_FADING = 6, /* the larger, the earlier in the day they count */
    WORTH_OF_THE_FIELD = 200,
    WORTH_OF_LUCK = 130,
    DOUBT_AT_DUSK = 45, /* the lead at which he is half sure of winning */
    DOUBT_A_PASS = 16,  /* more, for each that is left */
};

/* A play-out's shortcuts. */
enum {
    USUAL_SPOTTING = 17, /* inches */
    LIKELY_CHANGE = 45,  /* percent, from which he counts on his first roll */
    BLUR = 6,            /* tenths of an inch */
    BLUR_OF_FACING = 6,  /* degrees */
    MOST_ON_ONE = 4,
    SAFE_GAP = 12,      /* inches */
    COUNTER_PASSES = 6, /* for which he waits to be attacked */
    BOLDER = 200,
    CLOSER = 30,
};

/* Attacks in a play-out. Worth is in hundredths of a pip, and reach in hundredths of a move. */
enum {
    LEAST_WORTH = -170,
    ASSAULT_REACH = 345,
    SUPPORT_REACH = 175,
    WORTH_OF_A_COMPANION = 40,
    COST_OF_A_CHARGE = 105,
    WORTH_OF_HORSE = 105,
    COST_OF_OWN_LOSSES = 12, /* for each tenth of its bases */
    COST_OF_OWN_BASES = 15,
    WORTH_OF_OWN_GUNS = 80,
    WORTH_OF_A_MARKER_MORE = 45, /* of skirmishers, than he has */
    COST_OF_A_SQUARE = 1350,
    COST_OF_CHASING_HORSE = 350,
    WORTH_OF_A_FLANK = 135,
    COST_OF_COVER = 75,
    WORTH_OF_HIS_LOSSES = 8,
    WORTH_OF_WAVERING = 75,
    WORTH_OF_POOR_TROOPS = 50,
    COST_OF_HIS_GUNS = 60,
    WORTH_OF_AN_EDGE = 85,
    WORTH_OF_THE_QUARRY = 90,
    COST_OF_A_SUPPORT = 130,
    COST_OF_SUPPORTING_GUNS = 215,
    COST_OF_A_MOVE = 245,
    WORTH_OF_NUMBERS = 100, /* a pip that they give, against one who stands */
    DUSK_PASSES = 12,
    WARY_AT_DUSK = 80, /* for each of those passes that has gone */
    BOLD_AT_DUSK = 45,
};

/* Manoeuvre in a play-out. Distances are in tenths of an inch. */
enum {
    FOOT_HALTS_AT = 0,
    HORSE_HALTS_AT = 190,
    FIRE_OF_A_BATTERY = 65,
    FIRE_OF_A_MARKER = 24,
    MOST_BY_FIRE = 75,
    LEADS_BY = 90,
    WORTH_SETTING_OUT = 10,
    WORTH_GOING_ON = 90,
    WORTH_A_PROBE = 90,
    TOO_LATE_TO_LEAVE = 140,
    SPENT_KEEP_OFF = 75,
    HURT_KEEP_OFF = 60,
    WINNERS_KEEP_OFF = 20,
    QUARRY_PULL = 60,
    TIED_DOWN = 80,
    TOUGH_BY_BASES = 20,
    TOUGH_BY_FIRE = 30,
    TOUGH_AS_HORSE = 20,
    ON_THE_PLACE = 10,
    PLACE_PASSES = 4, /* to spare, with which it sets out */
    GUARDED_WITHIN = 80,
    SITTING_PASSES = 10,
    DESPERATE_PASSES = 9,
    PRESSED_SHARE = 85,   /* percent of the enemy coming on, above which a side waits for him */
    DANGER_REACH = 351,   /* hundredths of a move */
    DANGER_PERCENT = 132, /* of its own front, coming on within that reach */
};

/* Guessing, in percent. */
enum {
    STAYS_PUT = 10,         /* an enemy who is coming on stops */
    STAYS_IF_FEW_MOVE = 60, /* less the percent of his tokens that are moving */
    STAYS_AT_DAWN = 35,     /* one of whom nothing is known yet */
    STAYS_A_PASS = 10,      /* more, for each in which he has not stirred */
    STAYS_FOR_GOOD = 95,
    STRIKES_AT_DAWN = 50, /* one who stays assaults those who come near */
    STRIKES_LESS_A_PASS = 4,
    STRIKES_AT_LAST = 10,
    STRIKES_AGAIN = 80,
    RUSHES = 40,         /* of those who come on, until their formations tell otherwise */
    IN_COLUMN = 33,      /* of his divisions, that tells neither way */
    RUSHES_A_COLUMN = 2, /* more, for each percent above that */
    RUSHES_AT_LEAST = 20,
    RUSHES_AT_MOST = 92,
    DEFENDS = 25,       /* a division that stands still in line */
    MARCHES_ROUND = 40, /* troops that cannot be accounted for */
    MARCHES_AT_SET_UP = 15,
    SCREEN_PASSES = 5, /* by which a screen is taken to delay a flank march */
};

/* The search. Work is in passes played with 8 divisions a side. */
enum {
    WORK_ON_SET_UP = 5000,
    WORK_ON_SCHEMES = 2400,
    WORK_ON_OPTIONS = 40000,
    WORK_IF_LITTLE_AT_STAKE = 5000,
    FAR_APART = 14,        /* inches between the armies, from which little is at stake */
    AS_GOOD_AS_OVER = 800, /* a score, likewise */
    OPTION_ROUNDS = 4,
    VARIED_IN_A_BATCH = 4, /* of the 8 play-outs, in which a division tries another order */
    UNPROVEN_TRIES = 30,
    FURTHEST_ATTACK = 450, /* hundredths of a move */
    FURTHEST_ENGAGE = 350,
    ON_HIS_GROUND = 10,        /* inches, within which a holder strikes back without leaving it */
    CAUSE_TO_LEAVE = 5,        /* percent of his army, by which he is behind */
    EARLIEST_FOR_A_PLACE = 11, /* passes to spare */
};

/* How many passes ahead he looks. Further adds more noise than it reveals. */
enum {
    OPENING_PASSES = 24,
    APPROACH_PASSES = 7,
    SCHEME_PASSES = 5,
    OPTION_PASSES = 4,
    MORE_IF_HE_STAYS = 5, /* for an enemy who stands still can be foreseen */
    PASSES_TO_DUSK = 5,   /* it plays so many more to reach the end */
};

/* What is added to a score, out of SURE_WIN, so that noise alone does not change his mind. */
enum {
    WORTH_OF_THE_PLAN = 20,
    WORTH_OF_HIS_GROUND = 40,
    WORTH_OF_ADVICE = 20,
    WORTH_OF_STEADINESS = 30, /* of a scheme that changes no order */
    WORTH_OF_THE_SCHEME = 12,
    WORTH_OF_NO_CHANGE = 6,
    WORTH_OF_PERSISTING = 10, /* with an order that has yet to get through */
    WORTH_OF_TEMPER = 3,      /* of an assault, for each point of boldness */
    WHIM = 60,                /* the most by which chance favours a plan, so that he varies */
};
