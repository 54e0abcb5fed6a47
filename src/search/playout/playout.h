/*
 * A battle as the marshal imagines it: one guess at the truth, which is played forward by the
 * rules' own tables on a rough table. It has no leaders' fates, questions, events or text.
 */
#pragma once

#include "search/playout/grid.h"
#include "vedette/view/facts.h"

/* Of a larger battle only so much, round the place where the armies are nearest, is imagined. */
enum { MOST_A_SIDE = 40, MOST_UNITS_A_SIDE = 400, MOST_PLACES = 16 };

/* A play-out numbers the sides from the marshal's own. */
enum { US, THEM };

struct rough_order {
    bool given;
    enum order order;
    int enemy; /* a division, or NONE */
    struct point at;
    bool shifts; /* to that place, on Hold */
};

/* What an army's units count for at the verdict. */
struct army_losses {
    int value, routed, wavering; /* points */
    int harm;                    /* points' worth of lesser hurts, that may yet tell */
    int bases, full_bases;
    int line, full_line; /* units */
};

/* What follows from a division's units, worked out whenever they change. */
struct stock {
    struct army_losses losses;
    struct unit_tally front;
    enum arm arm;
    enum morale morale;
    enum grade grade; /* of its front */
    int batteries, markers;
    int pips; /* that its front adds to its die, in the open and at even numbers */
    bit_set threats;
    bool exhausted, hurt;
};

/* Each has its own run of dice, so two play-outs from one seed stay alike where they can. */
enum throw_kind {
    THROW_ORDER,
    THROW_GUNS,
    THROW_SKIRMISH,
    THROW_SAVE,
    THROW_ATTACK,
    THROW_DEFENCE,
    THROW_VICTIM,
    THROW_RALLY,
    THROW_PANIC,
    THROW_KINDS
};

struct rough_division {
    struct token token;
    bit_set ground;
    int garrison;
    struct rough_order order, queued, written;
    struct rough_order decided; /* by its side's style, whether or not that is a change */
    enum formation formation;
    bool spotted, spent, arrived;
    bool keeps_house; /* it is the garrison of a place that is worth holding */
    struct stock stock;

    int first_unit, unit_count;
    length pace;
    struct walker walker;
    int leader, attached; /* ratings */
    int due;              /* the pass in which it comes on where its token is, or NONE */
    int throws[THROW_KINDS];

    /* The pass in which each last happened. */
    int moved_pass, fired_pass, hit_pass, ran_pass, assaulted_pass, panicked_pass, outflanked_pass;

    struct {
        int lost, panic_level;
        length forced, move_left;
        enum forced_move worst;
        bool done, tested, charged, was_pinned;
    } this_pass;
};

struct place {
    struct point at;
    int points;
    bool is_marker;
};

/* What is the same in every play-out of one decision. */
struct battlefield {
    const struct rules *rules;
    struct grid grid;
    int scale, passes, outflanking_passes;
    int first_active; /* the side that has the even passes */
    enum victory victory;
    enum weather weather; /* which is taken to last */
    length foot_pace, mounted_pace;
    struct doctrine doctrine;
    bool concedes[SIDES];
    int rear[SIDES];                    /* bearings */
    int change_chances[ORDER_COUNT][2]; /* percent; the second when engaged or under gunfire */
    struct point headings[FULL_CIRCLE]; /* a foot along each bearing */
    int our_units;
    struct army_losses left_out[SIDES];
    int points_in_hand, markers_in_hand; /* our lead, by handicaps and fallen generals */
    struct place places[MOST_PLACES];
    int place_count;
};

/* How a side gives its orders in a play-out. */
struct style {
    enum manner { MANNER_CONSIDERS, MANNER_STANDS, MANNER_RUSHES } manner;

    /* The rest are for one who considers. */
    int wariness;      /* in hundredths of a pip: how much better than usual an attack must be */
    int closeness;     /* in tenths of an inch: how much nearer than usual it halts */
    int advances_from; /* a pass */
    bool presses;      /* it advances even on an enemy who is coming on */
    bool digs_in;
    int quarry; /* the enemy division that it makes for, or NONE for the nearest */
};

struct playout {
    const struct battlefield *field;
    uint64_t seed;
    int pass;
    bool in_contact, gunfire, has_spotted[SIDES];
    bool over;
    int beaten; /* the side that has left the field, or NONE */
    int luck;   /* in the dice of assaults: halves of a pip for us, times the points at stake */
    struct style styles[SIDES];
    int holders[MOST_PLACES];
    int first[SIDES + 1]; /* of each side's divisions, and then their count */
    int unit_count;
    struct rough_division divisions[SIDES * MOST_A_SIDE];
    struct unit units[SIDES * MOST_UNITS_A_SIDE];
};

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_OF(name, playout, side) \
    for (int name = (playout)->first[side]; name < (playout)->first[(side) + 1]; name++)

#define EACH_ON_TABLE(name, playout, side)                \
    EACH_OF(name, playout, side)                          \
        if (!(playout)->divisions[name].token.on_table) { \
        } else

#define EACH_WITHIN(name, playout, side, token, gap)                                \
    for (bit_set name##_left = rough_near(playout, side, token, gap); name##_left;) \
        for (int name = 0; (name = take_first(playout, side, &name##_left)) != NONE;)

#define EACH_ROUGH_UNIT(name, playout, it)                        \
    for (struct unit *name = (playout)->units + (it)->first_unit; \
         name < (playout)->units + (it)->first_unit + (it)->unit_count; name++)
/* NOLINTEND(bugprone-macro-parentheses) */

#define NO_ORDER ((struct rough_order){.order = ORDER_HOLD, .enemy = NONE})

static inline struct rough_order order_at_enemy(enum order order, int enemy)
{
    return (struct rough_order){.given = true, .order = order, .enemy = enemy};
}

static inline struct rough_order order_to_place(enum order order, struct point at)
{
    return (struct rough_order){.given = true, .order = order, .enemy = NONE, .at = at};
}

static inline struct rough_order order_alone(enum order order)
{
    return order_at_enemy(order, NONE);
}

static inline int active_in(const struct playout *playout)
{
    return (playout->field->first_active + playout->pass) % SIDES;
}

static inline length rough_gap(const struct playout *playout, int first, int second)
{
    return gap_between(&playout->divisions[first].token, &playout->divisions[second].token);
}

static inline int bearing_of(const struct playout *playout, int from, int to)
{
    return bearing_to(playout->divisions[from].token.at, playout->divisions[to].token.at);
}

/* As face_toward, to within a degree, and with no bearing to work out. */
static inline enum face rough_face(const struct playout *playout, int division, struct point to)
{
    const struct battlefield *field = playout->field;
    const struct token *token = &playout->divisions[division].token;
    const struct point heading = field->headings[token->facing];
    const int64_t distance = distance_between(token->at, to);
    const int64_t ahead =
        (int64_t)(to.x - token->at.x) * heading.x + (int64_t)(to.y - token->at.y) * heading.y;

    if (ahead >= distance * field->headings[field->rules->front_arc].y)
        return FACE_FRONT;
    return ahead < distance * field->headings[field->rules->rear_arc].y ? FACE_REAR : FACE_FLANK;
}

/* Those of a side's tokens that may be within the gap of this one, by their places in that side. */
static inline bit_set rough_near(const struct playout *playout, int side, const struct token *token,
                                 length gap)
{
    bit_set near = 0;

    /* With no branch, for which of them are near cannot be foreseen. */
    for (int i = playout->first[side + 1] - 1; i >= playout->first[side]; i--) {
        const struct token *other = &playout->divisions[i].token;

        near = 2 * near + (bit_set)(other->on_table & !plainly_further(token, other, gap));
    }
    return near;
}

/* Takes the first division out of such a set, or returns NONE. */
static inline int take_first(const struct playout *playout, int side, bit_set *set)
{
    const int first = *set ? playout->first[side] + __builtin_ctzll(*set) : NONE;

    *set &= *set - 1;
    return first;
}

static inline length field_inches(const struct playout *playout, int inches)
{
    return inches * INCH * playout->field->scale;
}

static inline bool wavers(const struct rough_division *it)
{
    return it->stock.morale >= MORALE_SHAKEN;
}

/* state.c */

void playout_copy(struct playout *copy, const struct playout *playout);

/* From 0, below the count. */
int rough_draw(struct playout *playout, int division, enum throw_kind kind, int count);
int rough_throw(struct playout *playout, int division, enum throw_kind kind, struct formula dice);

void count_unit(const struct rules *rules, const struct unit *unit, struct army_losses *losses);
void take_stock(struct playout *playout, int division);
/* Picks its front afresh, and takes stock. */
void choose_rough_front(struct playout *playout, int division);

/* By gap, or NONE if there is none so near. */
int enemy_within(const struct playout *playout, int division, length gap);
bool is_rough_pinned(const struct playout *playout, int division);
bool is_fit_to_assault(const struct playout *playout, int division);
bool is_locked(const struct rough_division *it);

struct point goal_of(const struct playout *playout, const struct rough_order *order);
void obey(struct rough_division *it, struct rough_order order);
void finish_order(struct rough_division *it);
/* Attacks on it are over. */
void call_off_attacks(struct playout *playout, int target);
void take_out(struct playout *playout, int division);

/* move.c */

void set_down(struct playout *playout, int division, struct point at);
/* As near to the place as there is room, and in the zone unless that is NULL. */
void find_room_for(struct playout *playout, int division, struct point at, const struct zone *zone);
void reveal_rough(struct playout *playout, int division);
/* Each returns how the move ended. The second goes straight, through friends. */
struct journey go_toward(struct playout *playout, int division, struct point goal, length allowance,
                         length standoff);
struct journey go_on_bearing(struct playout *playout, int division, int bearing, length allowance);
/* A forced move, which goes through friends if they leave it no other way. */
struct journey fall_back(struct playout *playout, int division, int bearing, length distance);

/* orders.c */

void move_rough_side(struct playout *playout, int side, bit_set orders);
/* The enemy whom its Attack would reach in this pass, or NONE. It is left as it was. */
int attack_would_meet(struct playout *playout, int division);

/* reaction.c */

void react_rough_side(struct playout *playout, int side);

/* fire.c, assault.c and morale.c */

void rough_fire(struct playout *playout);
void rough_assaults(struct playout *playout);
void rough_rallies(struct playout *playout);
void rough_panics(struct playout *playout);

/* The units of some divisions' fronts. */
struct rough_group {
    struct unit *units[MOST_UNITS_A_SIDE];
    int count;
    int divisions[MOST_A_SIDE];
    int division_count;
};

void gather_front(struct playout *playout, int division, struct rough_group *group);
/* Applies a result to the group, which the enemy has caused or NONE, and makes any forced move. */
void rough_result(struct playout *playout, const struct rough_group *group,
                  struct combat_result result, enum grade grade, int enemy, length repulse);

/* written_orders.c */

bool is_same_order(const struct playout *playout, const struct rough_order *first,
                   const struct rough_order *second);
/* Whether it needs no new order to do that. */
bool is_in_hand(const struct playout *playout, int division, const struct rough_order *order);
void write_rough_order(struct playout *playout, int division, struct rough_order order);
/* Whether an Attack could get there, from within so many hundredths of a move. */
bool can_attack(const struct playout *playout, int division, int enemy, int reach);
struct point away_from(const struct playout *playout, int division, int enemy, length distance);
struct rough_order shift_to(struct point at);

/* policy.c */

/* By the side's style. The first sets only `decided`. */
void decide_rough_orders(struct playout *playout, int side);
void write_rough_orders(struct playout *playout, int side);

/* turn.c */

/* Rolls for the orders that the side has written, or gives them at once before the first pass. */
void roll_rough_orders(struct playout *playout, int side, bool surely);
/* Ends the pass in hand. */
void end_rough_pass(struct playout *playout);
/* Plays the pass in hand to its end. */
void play_rough_pass(struct playout *playout);

/* score.c */

enum { SURE_WIN = 1000 };

struct army_losses losses_of(const struct playout *playout, int side);
int rough_holder(const struct playout *playout, int place);
/* Above 0 if the verdict would now go to us, and below if to them. */
int rough_lead(const struct playout *playout);
/* From a sure loss at -SURE_WIN to a sure win. */
int playout_score(const struct playout *playout);
