/* The standard general's rules of thumb. They are no rules of the game, and were tuned with
 * `vedette simulate`. */
#pragma once

/* Weighing a fight. Worth is in hundredths of a base. */
enum {
    WORTH_OF_A_HIT = 40,
    WORTH_OF_PANIC = 40,   /* a level */
    WORTH_OF_A_ROUT = 100, /* of a regiment that will not come back */
    OWN_HARM_PERCENT = 100,
    CROWDING_PERCENT = 15, /* more of it for each further division, since all take the hits */
    EXHAUSTED_PERCENT = 120,
    FIRE_PIPS_PERCENT = 300,  /* what a hit on each front unit is worth to the dice */
    EARLY_FIRE_PERCENT = 50,  /* of the fire that is met before setting out */
    NEARBY_FIRE_PERCENT = 50, /* of the fire of the target's neighbours */
    FLANK_MARGIN = 15,        /* degrees */
};

/* Ordering one. */
enum {
    LEAST_WORTH = 25,
    WORTH_BY_TEMPER = 6,   /* less for each point of boldness */
    WORTH_IF_WINNING = 10, /* more when he is well ahead */
    WORTH_AT_DUSK = 40,    /* more when ahead in the last turns, and less when not */
    WORTH_OF_PERSISTING = 20,
    WORTH_TO_ENGAGE = 0,
    WORTH_TO_CLOSE = -50, /* below this an Engage stands off */
    GOOD_LEAD = 60,       /* points */
    LAST_TURNS = 4,
};

/* Distances, in hundredths of a move. */
enum {
    ATTACK_REACH = 200,
    REACH_TO_A_COLUMN = 250,
    ENGAGE_REACH = 100,
    ALARM_REACH = 400,
    DIG_IN_REACH = 400,
};

/* Distances, in inches to scale. */
enum {
    GUN_LINE = 6,
    HORSE_LEAD = 12,   /* cavalry waits for infantry that is further from the enemy */
    MARCHING_GAP = 30, /* beyond this he marches, and within it he probes */
    KEEPING_ON = 5,    /* how much nearer a new quarry must be */
    EASY_PREY = 3,     /* how much further he goes for a beaten one */
    TOO_CLOSE_TO_REST = 12,
    ON_THE_MARKER = 3,
    INTERVAL = 3, /* between divisions as they deploy */
    WING_OFFSET = 6,
    WALK_FOR_COVER = 3, /* for each pip of it */
};

/* The shape of the day. */
enum {
    PLAN_PERCENT = 50,    /* the pull of the plan on a division, beside that of the nearest enemy */
    FEAR_PERCENT = 70,    /* of the enemy's fire, beside his own */
    PRESSED_PERCENT = 40, /* of his own divisions: so many coming on, and he stands */
    THREAT_ARC = 70,      /* degrees */
    WAITING_PERCENT = 33, /* of the day, before a counter-attack */
    RESERVE_TURNS = 2,
    MARKER_TURNS = 4, /* in hand when he sets out for one */
    PRESSED_MARKER_TURNS = 3,
    SITTING_TURNS = 3, /* he sits on a lead for so many */
    DESPERATE_TURNS = 2,
    LEAST_LEADERSHIP = 50, /* hundredths of a pip, for a commander to risk his neck */
};
