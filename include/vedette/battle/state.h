/* The true state of a battle, secrets and all: flat lists, linked by index. */
#pragma once

#include "vedette/base/schema.h"
#include "vedette/view/view.h"

enum { HEAVIEST_WEIGHT = 1000, MOST_WORTH = 100000, MOST_MEN_A_BASE = 1000000 };
enum { MOST_TURNS = 500, MOST_LANDMARKS = 1000, MOST_FEATURES = 1000, LARGEST_TABLE = 100 * FOOT };

/*
 * The steps of a pass, which are finer than its phases. The word is saved and the number is hashed
 * into the dice, so neither may change; a new stage takes the next number, wherever it goes.
 */
/* clang-format off */
#define STAGES(X) \
    X(DICE_OFF, "dice-off", 0) \
    X(ROLE, "role", 1) \
    X(ZONE, "zone", 2) \
    X(MARKERS, "markers", 3) \
    X(DEPLOY, "deploy", 4) \
    X(FIRST_SETUP, "first-set-up", 5) \
    X(SECOND_SETUP, "second-set-up", 6) \
    X(PLAYER_SETUP, "player-set-up", 7) \
    X(DAWN, "dawn", 8) \
    X(LEADERSHIP, "leadership", 9) \
    X(OFF_BOARD, "off-board", 10) \
    X(ESCALATION, "escalation", 11) \
    X(RALLY, "rally", 12) \
    X(APPROACH, "approach", 13) \
    X(WATCH, "watch", 14) \
    X(PROBE, "probe", 15) \
    X(COUNTER_PROBE, "counter-probe", 16) \
    X(SPOTTING, "spotting", 17) \
    X(MARCH, "march", 18) \
    X(ENGAGE, "engage", 19) \
    X(COUNTER_ENGAGE, "counter-engage", 20) \
    X(REACTION, "reaction", 21) \
    X(ATTACK, "attack", 22) \
    X(FIRE, "fire", 23) \
    X(COMBAT, "combat", 24) \
    X(MORALE, "morale", 25) \
    X(COURAGE, "courage", 26) \
    X(ORDERS, "orders", 27) \
    X(ORDER_ROLLS, "order-rolls", 28) \
    X(PAUSE, "pause", 29) \
    X(RESOLVE, "resolve", 30) \
    X(VERDICT, "verdict", 31) \
    X(OVER, "over", 32)
/* clang-format on */

#define STAGE_VALUE(name, word, id) STAGE_##name,
enum stage { STAGES(STAGE_VALUE) STAGE_COUNT };

struct battle_progress {
    struct game_dice dice;
    int pass;
    enum stage stage;
    bool in_contact, gunfire, peeked;
    bool stopped; /* the player has been asked something in this pass */
    bool rolling; /* what was proposed has been accepted, and its dice are not all rolled */
    int checks;   /* questions that a sketched table has asked in this pass */
    int in_hand;  /* the side whose turn it is in a step of the set-up, or NONE */
    int winner;
    enum ending ending;
};

struct side {
    const char *name, *briefing;
    enum edge rear;
    struct doctrine doctrine;
    struct opponent_profile profile;
    struct handicap handicap;
    struct conduct conduct;
    bool player_led, has_spotted;
    bool deploys_itself;   /* the rest of its divisions go where they are proposed */
    bool surprised;        /* it starts as the scenario has put it */
    int dummies;           /* how many it may have, or NONE for the usual share */
    int divisions, labels; /* how many numbers and letters it has given out */
};

struct headquarters {
    const char *name, *title;
    enum rank rank;
    int side, parent, rides_with;
    struct leader leader;
    bool has_entry; /* a point of its own, for a corps that marches in a wing */
    struct entry entry;
};

/* What has befallen a division in this pass. */
struct pass_effects {
    int lost, lost_and_rolled; /* bases; and those of them that its leaders have rolled for */
    bool sniped, sheltered;
    bool fire_resolved; /* the player has said what the fire at it did */
    enum forced_move worst;
    length forced; /* how far back it has been sent */
    bool fording;  /* its routers have a stream to roll for */
    length move_left;
    length moved; /* on a sketched table */
    bool assaulting, breaks_through;
    bool was_pinned;                  /* when the pass began */
    bool has_reacted, countercharges; /* as cavalry that is attacked */
    bool has_probed, spreads_panic;   /* on a free table */
};

/* What a division has been told to fire at or assault, rather than the nearest enemy. */
struct chosen_target {
    int enemy, feature;
    bool holds_fire;
};

struct division {
    const char *name, *title;
    int side, headquarters;
    int number; /* within its side: its permanent id */
    struct leader leader;
    int first_unit, unit_count; /* a dummy has none */

    enum whereabouts whereabouts;
    int label;         /* the letter by which the enemy knows its token, or NONE */
    const char *alias; /* "blind C" */
    bool spotted, placed;
    struct point station; /* where it stood at dawn, or was to go on arriving */
    bool awaited;         /* it has yet to deploy, or to come up */
    bool coming_on;       /* it has come up, and its owner is to say where */
    bool late;            /* it comes up as in an escalating deployment */
    enum formation formation, wanted_formation;
    int force, march_place;

    /* The pass in which each last happened, or NONE. */
    int spotted_pass, moved_pass, hurt_pass, ran_pass, fired_pass, assaulted_pass, panicked_pass;
    int outflanked_pass; /* and in which it came on over a flank */

    struct pass_effects this_pass;
    struct chosen_target target;
    int front_until;        /* the last pass for which its owner has picked its front */
    int panic_level;        /* at which it must test, or 0 */
    int lost_leader_rating; /* the rating of a leader whose death it must test for */
    bool reforms;           /* its next move is spent already */

    /* On a sketched table. */
    length drift;      /* that its moves have added to the doubt of its place */
    bool ground_known; /* the player has said what it stands in, and it has not moved since */

    /* On a free table. */
    enum terrain_kind ground;
    length driven, last_driven; /* how far back it has been sent in all, and the last time */
    int carried;
    length sees[MOTION_COUNT];

    /* Under its present order. */
    bool arrived, spent, stands_off, charged, barred;
    enum tactic tactic;
    struct reaction reaction;

    bool done; /* in this stage */
};

/* A new order is written, then queued by a roll, then takes effect. */
enum slot { SLOT_PRESENT, SLOT_QUEUED, SLOT_WRITTEN, SLOT_COUNT };

struct division_order {
    bool given;
    enum order order;
    enum aim aim;
    struct point at;
    int enemy, landmark, facing;
    enum edge edge;
    int force; /* which it joins on marching off */
    struct point via[MOST_WAYPOINTS];
    int via_count;
};

/* Divisions off the table under one commander. */
struct force {
    const char *name;
    int side, headquarters;
    int option;
    bool hidden; /* its plan was dealt, and has not shown */
    enum force_stage stage;
    struct entry entry;
    int due, first_due; /* passes: of its next step, and as first reckoned */
    int modifier;
    bool past_screen;
    bool from_afar; /* another army of a campaign, whose orders cannot be changed */
};

struct fog {
    int from, to;
    const char *name; /* such as snow */
};

/* What the player measured on the real table. */
struct correction {
    int from, to;
    int last_pass;
    length distance; /* each NONE unless corrected */
    int cover, sight;
};

/* On a sketched table, what the player's answers have settled between two tokens. */
struct known_pair {
    int first, second;
    length doubt;       /* of the distance between their middles */
    length least, most; /* that the distance can be, until either moves */
    int sight;          /* whether each can see the other, or NONE */
    bool contact_known, face_known;
    bool arc_known[2]; /* whether the other is in the front arc of the first, and of the second */
};

/* A declaration that is too far from the estimate to be taken without asking. */
struct doubted_declaration {
    bool waiting;
    struct declared_pair pair; /* of a contact or a shot; or else `from` stands in `ground` */
    bool charging;
    enum terrain_kind ground;
};

/* The fight that is being rolled for. Its attackers are those who are `assaulting`. */
struct assault_progress {
    int defender, lead; /* NONE between fights */
    int round;
    struct point ground;
    bool steady_square; /* it began as one of cavalry alone against a steady square */
};

/* A fact of the shot or fight in hand, as the player has it. */
struct adjustment {
    int division;
    enum fact fact;
    int amount;       /* of a number, a length or a flag */
    const char *word; /* of a fact that is an enum, as it is saved */
};

int adjustment_value(const struct adjustment *adjustment);

/* What a scenario has said so far, which is no longer needed once it has been read. */
struct draft {
    int dusk;
    bool has_doctrine[SIDES], has_secrecy;
};

/* Owns its lists. Copies share the rules, and the arena that holds every string. */
struct battle {
    const struct rules *rules;
    struct arena *strings;
    struct ground_cache *cache; /* lent for a command, and never to a copy; otherwise NULL */
    struct token_index *index;  /* the same, while the turn runs or a view is made */
    bool skips_working;         /* for one command, whose log nobody will read */
    bool commanders_named;      /* nothing since name_enemy_commanders can have shown a namesake */
    struct draft draft;

    struct battle_info info;
    struct settings settings;
    struct battle_progress progress;
    struct question question;
    struct assault_progress assault;
    struct doubted_declaration doubted;
    struct country country[EDGE_COUNT];
    struct card cards[SIDES * EDGE_COUNT];

    LIST(struct side) sides;
    LIST(struct landmark) landmarks;
    LIST(struct feature) features;
    LIST(struct point) corners;
    LIST(struct fog) fogs;
    LIST(struct headquarters) headquarters;
    LIST(struct division) divisions;
    LIST(struct token) tokens;          /* one for each division */
    LIST(struct division_order) orders; /* SLOT_COUNT for each division */
    LIST(struct unit) units;
    LIST(struct force) forces;
    LIST(struct mission_option) mission_options;
    LIST(struct correction) corrections;
    LIST(struct declared_pair) declared_pairs;
    LIST(struct known_pair) known_pairs;
    LIST(struct shot) shots;
    LIST(struct adjustment) adjustments;
};

extern const struct schema battle_schema;

/* `copy` is zeroed, or an earlier copy whose memory is used again. */
bool battle_copy(struct battle *copy, const struct battle *battle);
void battle_free(struct battle *battle);

/* Whether a loaded battle hangs together, so that playing it is safe. */
bool battle_check(const struct battle *battle, struct error *error);
