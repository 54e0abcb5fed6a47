/* What one viewer knows of a battle. It is made by copying in, so it holds no secret to hide. */
#pragma once

#include "vedette/ground/edge.h"
#include "vedette/ground/token_index.h"
#include "vedette/roster/roster.h"
#include "vedette/rules/morale.h"
#include "vedette/rules/offboard.h"
#include "vedette/rules/spotting_and_orders.h"
#include "vedette/view/campaign.h"
#include "vedette/view/chance.h"
#include "vedette/view/combat.h"
#include "vedette/view/event.h"
#include "vedette/view/place_name.h"
#include "vedette/view/standing.h"

enum { MOST_WAYPOINTS = 4 };

enum phase {
    PHASE_SETUP,
    PHASE_LEADERSHIP, /* 1, and on to 10 */
    PHASE_PROBE,
    PHASE_MARCH,
    PHASE_ENGAGE,
    PHASE_REACTION,
    PHASE_ATTACK,
    PHASE_FIRE,
    PHASE_COMBAT,
    PHASE_MORALE,
    PHASE_ORDERS,
    PHASE_APPROACH, /* a whole pass, before contact */
    PHASE_OVER,
    PHASE_COUNT
};

enum whereabouts { ON_TABLE, OFF_TABLE, OUT_OF_BATTLE, WHEREABOUTS_COUNT };

/* What an Engage or a Probe does when it comes up to the enemy. */
enum tactic {
    TACTIC_ASK,
    TACTIC_CLOSE,
    TACTIC_SKIRMISH,
    TACTIC_SQUARE,
    TACTIC_EVADE,
    TACTIC_COUNT
};

enum mission { MISSION_MARCH, MISSION_SCREEN, MISSION_ABSENT, MISSION_COUNT };

enum force_stage {
    FORCE_PLANNED, /* at set-up */
    FORCE_LEAVING, /* its divisions are making for the edge */
    FORCE_MARCHING,
    FORCE_FIGHTING,
    FORCE_DELAYED,
    FORCE_OFF_COURSE,
    FORCE_ENTERING,
    FORCE_SCREENING,
    FORCE_HALTED,
    FORCE_BLOCKED,
    FORCE_LOST,
    FORCE_BEATEN,
    FORCE_ABSENT,
    FORCE_DISSOLVED, /* arrived, recalled or split into its corps */
    FORCE_STAGE_COUNT
};

enum dice_kind {
    DICE_ORDERS,
    DICE_SPOTTING,
    DICE_ARRIVALS,
    DICE_FIRE,
    DICE_ASSAULT,
    DICE_MORALE,
    DICE_KIND_COUNT
};

enum ending {
    ENDING_NONE,
    ENDING_DUSK,
    ENDING_CONCEDED,
    ENDING_BROKEN,
    ENDING_SWEPT_AWAY,
    ENDING_BOTH_BEATEN,
    ENDING_COUNT
};

/* Whose tables the game proposes to use. */
enum combat { COMBAT_BUILT_IN, COMBAT_OWN, COMBAT_COUNT };

/* How the program means to fight a battle. Left and right are its own. */
enum battle_plan {
    PLAN_NONE,
    PLAN_LEFT,
    PLAN_RIGHT,
    PLAN_CENTRE,
    PLAN_OUTFLANK,
    PLAN_COUNTER,
    PLAN_HOLD, /* only if the scenario offers it */
    PLAN_COUNT
};

enum { STRONGEST_TRAIT = 6 };

/* Who leads a side for the program. All but the first two are yardsticks. */
enum general {
    GENERAL_STANDARD,
    GENERAL_MARSHAL,
    GENERAL_IDLE,
    GENERAL_RANDOM,
    GENERAL_RUSH,
    GENERAL_MASS,
    GENERAL_HUNT,
    GENERAL_DIG,
    GENERAL_COUNT
};

extern const struct vocabulary battle_plan_words, phase_words, whereabouts_words, tactic_words,
    mission_words, force_stage_words, dice_kind_words, combat_words, ending_words, general_words;

/* Those of the generals that a menu offers. */
extern const struct vocabulary enemy_words;

/* These are the same in the true state and in a view. */

struct leader {
    const char *name;
    int rating, crm, lrm;
    bool attached; /* to the front of the division that he is with */
    bool at_risk;  /* he has a roll to make */
    bool lost;
    enum fate fate; /* of the first who was lost in his place */
    int replaced;   /* in which pass, or NONE */
};

/* He has been lost, whether or not another has taken his place. */
bool is_a_casualty(const struct leader *leader);

/* The mind of a side's general, for when the program plays him. */
struct opponent_profile {
    int caution, impetuosity; /* from 1, or 0 until they are drawn */
    enum battle_plan plan;
    int weights[PLAN_COUNT]; /* of those that the scenario offers */
};

struct unit {
    const char *name;
    struct unit_kind kind;
    int origin; /* its place among all that were raised, which outlasts any that are left out */
    int bases, full_bases;
    int points; /* its value, or 0 for the usual */
    enum morale morale;
    int front_place; /* from 1, or 0 in support */
    bool damaged;    /* of a battery */
    bool has_rolled; /* to rally, in this phase */
    bool routed;
};

struct landmark {
    const char *name;
    struct point at;
    bool is_marker;
    bool at_home;       /* in the zone of the side that placed it, rather than between the zones */
    int placer, holder; /* each a side, or NONE */
    bool claimed;       /* the player has said who holds it, and no pass has ended since */
    int points;         /* to whoever holds it at the end */
};

/* Whether it matters who holds it. */
bool is_worth_holding(const struct landmark *landmark);

/* On a free table, what the player has declared: one division touches another, or fires at it. */
struct declared_pair {
    int from, to;
    bool touching;
    length range;
    enum face face; /* of the second */
    bool moved;     /* one of them has, since the range was given */
};

/* What a side last saw on one of the enemy's cards. */
struct card {
    bool seen;
    int clock, infantry, cavalry;
};

struct settings {
    enum measure measure;
    enum combat combat;
    enum general enemy;
    bit_set own_dice; /* a BIT for each dice_kind */
    bool secret_arrivals, checklist, coach;
    struct chance_settings chance;
    enum standing standing[QUESTION_KIND_COUNT];
};

/* What all can know before the battle. */
enum { USUAL_DAWN = 8 * HOUR };

struct battle_info {
    const char *title, *about;
    struct point size;
    int dawn, turns, first_side;
    int men_a_base; /* or 0 for the rules' number */
    enum figure_size figures;
    enum level level;
    enum weather weather;
    bool winter;
    enum table_kind table;
    enum victory victory;

    /* The rest are for a battle that is set up by the seven steps. */
    bool zoned, keeps_zones;
    enum battle_type type;
    enum deployment deployment;
    int attacker; /* or NONE */
};

/* What a side has in hand from the start. */
struct handicap {
    int points, markers;
};

/* What a side has been seen to do, from which its enemy may judge its temper. */
struct conduct {
    int last_advance, last_assault; /* passes, or NONE; a reaction is no advance */
};

/* By side. An enemy's courage is a secret, and is left at 0. */
struct score {
    int points[SIDES], markers[SIDES], courage_lost[SIDES];
    int for_wavering[SIDES]; /* that part of the points, which a rally would take back */
    int for_places[SIDES];   /* another part of them */
    struct handicap handicap[SIDES];
    struct courage courage[SIDES];
};

/* In men, of the troops that have taken the field. */
struct casualties {
    int64_t engaged, lost; /* the second is after the stragglers have come back */
};

struct strength {
    int infantry, cavalry, batteries; /* in bases */
    int full;                         /* infantry and cavalry at the start */
};

/* A standing instruction for the reaction phase. */
struct reaction {
    bool wheels, shifts;
    int facing;
    struct point to;
};

/* One way for a force to spend the day. */
struct mission_option {
    int force;
    enum mission mission;
    struct entry entry;
    length distance;
    bool measured; /* round the table, and so to its scale */
    bool own_edge;
    int weight;
    enum order order; /* on which it comes on, and toward what */
    struct point goal;
};

/* These exist only in a view. Indexes point into the view's own lists. */

struct seen_side {
    const char *name;
    const char *briefing; /* empty, like the doctrine, unless `ours` */
    enum edge rear;
    bool ours, player_led;
    struct doctrine doctrine;
    struct opponent_profile profile;
    struct conduct conduct;
    int dummies_left;              /* that it may still put down */
    struct card cards[EDGE_COUNT]; /* its cards, as its enemy has seen them */
};

/* An army, a wing or a corps. The enemy's show only as a leader with some figures. */
struct seen_headquarters {
    struct short_text id;
    const char *name, *title;
    enum rank rank;
    int side, parent, rides_with;
    struct leader leader;
    bool ours;
};

struct seen_order {
    bool given;
    enum order order;
    enum aim aim;
    const char *target; /* the name of the enemy, landmark or edge */
    struct point at;
    int facing;
    struct point via[MOST_WAYPOINTS];
    int via_count;
};

struct seen_division {
    struct short_text id; /* that the player types */
    int event_id;
    const char *name;
    int side;
    enum whereabouts whereabouts;
    struct token token;
    bool blind;
    length doubt; /* how far it may really be from there, on a sketched table */

    /* The roster: of ours, and of spotted enemies. */
    bool known, dummy;
    const char *title;
    struct leader leader;
    struct strength strength;
    enum arm arm, raised_as; /* by the bases that it has, and that it began with */
    enum morale morale;
    enum formation formation;
    bool exhausted, moved_lately, fired_lately;
    int first_unit, unit_count;

    /* On a free table. */
    enum terrain_kind ground;
    length move, driven; /* one move; and how far back it has been sent in all */
    int carried;         /* how often it has taken an enemy's ground */
    bool to_move, to_look, reforms;
    length sees[MOTION_COUNT];

    /* The orders: only of ours. */
    bool awaited; /* it has yet to deploy, or to come up */
    bool ours;
    bool commanded; /* the viewer may also give it orders */
    int headquarters, force;
    struct seen_order order, queued, written;
    enum reason barred[ORDER_COUNT]; /* why it cannot be given each order */
    enum reason waits;               /* why no new order can be rolled for now */
    struct change_facts change;
    enum tactic tactic;
    struct reaction reaction;
    bool pinned;
    bool held_up;         /* its last move was stopped by its own troops, or by the ground */
    bool came_round;      /* by a flank march */
    struct point station; /* where it stood at dawn, or was to go on arriving */
    const char *silent;   /* in the fire phase, why its guns have no shot; or NULL */
};

/* A force under one plan. Until a dealt plan shows, each alternative has an entry of its own. */
struct seen_force {
    const char *name;
    int event_id;
    int side;
    struct mission_option option; /* whose `force` is the first entry for this force */
    int option_count, total_weight;
    enum force_stage stage;
    bool overdue;          /* its test is secret, and it has not come */
    int due;               /* a pass */
    int infantry, cavalry; /* in figures */
    struct march_facts march;
    struct arrival_facts arrival;
};

/* Where the game is being played. A campaign goes to the table for a battle, and comes back. */
enum game_mode { MODE_BATTLE, MODE_CAMPAIGN };

/*
 * Owns its lists, and borrows its strings and rules from the game until that next changes. On the
 * map it has boxes and armies and no divisions, its turns are months, and it has no clock.
 */
struct view {
    enum game_mode mode;
    struct campaign_map map;
    int battle; /* which of a campaign's is on the table, from 1; or 0 */
    enum viewer viewer;
    const struct rules *rules;
    struct ground_cache *cache;      /* lent to a general while he decides; otherwise NULL */
    bit_set closed_to[TROOPS_COUNT]; /* the kinds of terrain, by those rules */
    struct battle_info info;
    struct settings settings;
    struct country country[EDGE_COUNT];
    struct seen_side sides[SIDES];
    int home_side; /* listed first */

    int pass, turn, clock, active;
    enum phase phase;
    const char *fog; /* its name, or NULL */
    bool gunfire, over;
    int winner; /* or NONE */
    enum ending ending;
    struct score score;
    enum margin margin; /* these two are known once it is over */
    struct casualties casualties[SIDES];
    uint64_t seed; /* 0 until all is open */
    struct question question;
    /* For each command of the question's type, its declaration if it may be given now, or NULL. */
    const struct command *answer_commands[MOST_QUESTION_COMMANDS], *result_command;
    LIST(struct landmark) landmarks;
    LIST(struct feature) features;
    LIST(struct point) corners;
    LIST(struct seen_headquarters) headquarters;
    LIST(struct seen_division) divisions;
    LIST(struct token) tokens; /* those of the divisions, side by side for moves */
    struct token_index *index; /* of them; NULL on the map */
    LIST(struct unit) units;
    LIST(struct seen_force) forces;
    LIST(struct declared_pair) declared_pairs;
    /* What the question proposes. */
    LIST(struct shot) shots;
    LIST(struct seen_combatant) combatants;
    struct seen_assault assault;
    struct reaction_odds reactions[CHOICE_COUNT];
};

void view_free(struct view *view);

/* A campaign goes on when one of its battles is over. */
bool game_is_over(const struct view *view);

const struct question_type *view_question_type(const struct view *view);
/* The division with that id, or NULL. */
const struct seen_division *view_division(const struct view *view, const char *id);

/* The same for a division of another view, which is mostly at the same place in the list. */
const struct seen_division *view_counterpart(const struct view *view, const struct view *other,
                                             const struct seen_division *it);

/* The place_name for the view's table and measure. */
struct short_text place_in(const struct view *view, struct point at);

struct terrain view_terrain(const struct view *view);

/* The enemy who keeps a Probe from its objective by standing too near, or NULL. */
const struct seen_division *probe_halted_by(const struct view *view,
                                            const struct seen_division *it);

struct zone view_zone(const struct view *view, int side);

int pass_clock(const struct rules *rules, const struct battle_info *info, int pass);
int pass_side(const struct battle_info *info, int pass);
static inline int battle_info_scale(const struct rules *rules, const struct battle_info *info)
{
    return rules->figure_scale[info->figures] * rules->level_scale[info->level];
}

/* One move, to scale and in the present weather. */
static inline length move_for(const struct rules *rules, const struct battle_info *info,
                              enum gait gait)
{
    return rules->move[gait] * battle_info_scale(rules, info) *
           rules->weather_move_percent[info->weather] / 100;
}

/* A blind is taken to move as infantry. */
static inline length pace_of(const struct view *view, const struct seen_division *it)
{
    return move_for(view->rules, &view->info,
                    it->known && it->arm == ARM_CAVALRY ? GAIT_MOUNTED : GAIT_FOOT);
}

/* The scale for the lengths of terrain and zones. */
static inline int terrain_scale(const struct rules *rules, const struct battle_info *info)
{
    return rules->terrain_scales ? battle_info_scale(rules, info) : 1;
}

/* How many of the game's passes make one of the off-board tables'. */
int offboard_scale(const struct rules *rules, const struct battle_info *info);
int men_a_base(const struct rules *rules, const struct battle_info *info);
/* That pass if it is the side's own, and otherwise the next. */
int own_pass_from(const struct battle_info *info, int side, int pass);

/* The next division on the table that a search of the view's tokens finds, or NULL. */
static inline const struct seen_division *next_division(const struct view *view,
                                                        struct token_search *search)
{
    while (next_token(search)) {
        const struct token *token = &view->tokens.at[search->number];

        if (token->on_table && (search->side == EITHER_SIDE || search->side == token->side))
            return &view->divisions.at[search->number];
    }
    return NULL;
}

/* In order, the divisions of a side whose tokens come within reach of a point, and a few more. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define EACH_NEAR(name, view, side, point, reach)                                                  \
    for (struct token_search                                                                       \
             name##_search = tokens_near((view)->index, (view)->tokens.count, side, point, reach), \
             *name##_once = &name##_search;                                                        \
         name##_once; name##_once = NULL)                                                          \
        for (const struct seen_division *name = NULL; (name = next_division(view, &name##_search));)
/* NOLINTEND(bugprone-macro-parentheses) */
