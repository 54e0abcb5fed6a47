/* The standard general's rules of thumb. They are no rules of the game, and were tuned with
 * `vedette simulate`. */
#pragma once

/* Weighing a fight. Worth is in hundredths of a base. */
enum {
    WORTH_OF_A_HIT = 10,
    WORTH_OF_PANIC = 27,  /* a level */
    WORTH_OF_A_ROUT = 50, /* of a regiment that will not come back */
    OWN_HARM_PERCENT = 142,
    CROWDING_PERCENT = 11, /* more of it for each further division, since all take the hits */
    EXHAUSTED_PERCENT = 128,
    FIRE_PIPS_PERCENT = 107,  /* what a hit on each front unit is worth to the dice */
    EARLY_FIRE_PERCENT = 66,  /* of the fire that is met before setting out */
    NEARBY_FIRE_PERCENT = 46, /* of the fire of the target's neighbours */
    FLANK_MARGIN = 21,        /* degrees */
};

/* Ordering one. */
enum {
    LEAST_WORTH = 4,
    WORTH_BY_TEMPER = 6,  /* less for each point of boldness */
    WORTH_IF_WINNING = 5, /* more when he is well ahead */
    WORTH_AT_DUSK = 63,   /* more when ahead in the last turns, and less when not */
    WORTH_OF_PERSISTING = 10,
    WORTH_TO_ENGAGE = 28,
    WORTH_TO_CLOSE = -66, /* below this an Engage stands off */
    GOOD_LEAD = 45,       /* points */
    LAST_TURNS = 5,
    COST_OF_DELAY = 20, /* for each pass that a division spends on the way */
};

/* Distances, in hundredths of a move. */
enum {
    ATTACK_REACH = 383,
    REACH_TO_A_COLUMN = 296,
    ENGAGE_REACH = 113,
    ALARM_REACH = 267,
    DIG_IN_REACH = 315,
};

/* Distances, in inches to scale. */
enum {
    GUN_LINE = 7,
    HORSE_LEAD = 9,        /* cavalry waits for infantry that is further from the enemy */
    MARCHING_GAP = 32,     /* beyond this he marches, and within it he probes */
    OUT_OF_FIRE = 8,       /* how far it draws back */
    HELPING_DISTANCE = 18, /* it goes so far to a friend who is engaged */
    IDLE_DISTANCE = 10,    /* from any enemy, to be free to go */
    KEEPING_ON = 4,        /* how much nearer a new quarry must be */
    EASY_PREY = 5,         /* how much further he goes for a beaten one */
    TOO_CLOSE_TO_REST = 15,
    ON_THE_MARKER = 3,
    INTERVAL = 4, /* between divisions as they deploy */
    WING_OFFSET = 13,
    WALK_FOR_COVER = 3, /* for each pip of it */
};

/* The shape of the day. */
enum {
    PLAN_PERCENT = 30,   /* the pull of the plan on a division, beside that of the nearest enemy */
    BEARABLE_FIRE = 150, /* hundredths of a hit in a pass, beyond what it gives */
    BEARABLE_BY_HORSE = 80,
    BEARABLE_IF_BEATEN = 30,
    FEAR_PERCENT = 41,    /* of the enemy's fire, beside his own */
    PRESSED_PERCENT = 55, /* of his own divisions: so many coming on, and he stands */
    THREAT_ARC = 124,     /* degrees */
    WAITING_PERCENT = 21, /* of the day, before a counter-attack */
    SMALLEST_ARMY = 6,    /* divisions, to keep a reserve or write a card */
    RESERVE_TURNS = 2,
    MARKER_TURNS = 2, /* in hand when he sets out for one */
    PRESSED_MARKER_TURNS = 4,
    SITTING_TURNS = 6, /* he sits on a lead for so many */
    DESPERATE_TURNS = 2,
    LEAST_LEADERSHIP = 48, /* hundredths of a pip, for a commander to risk his neck */
};
