/* What follows from a division's units and leaders. */
#pragma once

#include "battle/core/context.h"
#include "vedette/view/facts.h"

static inline int enemy_of(int side)
{
    return SIDES - 1 - side;
}

/* A length from the rules, at this battle's scale. */
static inline length scaled(const struct battle *battle, length distance)
{
    return distance * battle_info_scale(battle->rules, &battle->info);
}

static inline struct division_order *order_in_slot(const struct battle *battle, int division,
                                                   enum slot slot)
{
    return &battle->orders.at[division * SLOT_COUNT + (int)slot];
}

static inline enum order order_of(const struct battle *battle, int division)
{
    return order_in_slot(battle, division, SLOT_PRESENT)->order;
}

const struct doctrine *doctrine_for(const struct battle *battle, int division);

static inline bool is_dummy(const struct battle *battle, int division)
{
    return battle->divisions.at[division].unit_count == 0;
}

static inline bool on_table(const struct battle *battle, int division)
{
    return battle->divisions.at[division].whereabouts == ON_TABLE;
}

static inline struct unit *first_unit(const struct battle *battle, int division)
{
    return battle->units.at + battle->divisions.at[division].first_unit;
}

static inline struct unit *end_of_units(const struct battle *battle, int division)
{
    return first_unit(battle, division) + battle->divisions.at[division].unit_count;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define EACH_UNIT(name, battle, division)                          \
    for (struct unit *name = first_unit(battle, division),         \
                     *name##_end = end_of_units(battle, division); \
         name < name##_end; name++)
/* NOLINTEND(bugprone-macro-parentheses) */

struct strength strength_of(const struct battle *battle, int division);
int bases_of(const struct battle *battle, int division);
enum arm main_arm(const struct battle *battle, int division);

/* The troops that it had most of at the start, which settle where it can go; and where it cannot.
 */
enum troops troops_of(const struct battle *battle, int division);
bit_set closed_to(const struct battle *battle, int division);

/* One move, to scale. */
length move_of(const struct battle *battle, int division);

/* The worst state that more than half of its bases have reached, and the worst of any unit. */
enum morale morale_of(const struct battle *battle, int division);
enum morale worst_morale(const struct battle *battle, int division);
bool is_wavering(const struct battle *battle, int division);
bool is_exhausted(const struct battle *battle, int division);

int skirmishers_of(const struct battle *battle, int division);
length skirmish_reach(const struct battle *battle, int division);

/* In this pass or the last. */
bool moved_lately(const struct battle *battle, int division);
bool fired_lately(const struct battle *battle, int division);

bool serves_under(const struct battle *battle, int division, int headquarters);

/* Sets its token's radius from its bases, or to a blind's. */
void size_token(struct battle *battle, int division);

/* Brings the battle's index, if it has one, up to date with the token's place and size. */
void index_token(struct battle *battle, int division);

struct division_list {
    int count;
    int at[MOST_DIVISIONS];
};

/* All of a side's divisions, by letter. */
void list_by_label(const struct battle *battle, int side, struct division_list *list);

/* Does the work for each of a side's tokens that is not done, by letter, and marks it done. False
 * if the work stops for a question. */
typedef bool division_work(struct battle_context *context, int division);
bool work_by_label(struct battle_context *context, int side, division_work *work);

/* The first on the table that passes the filter, by letter, the active side's first; or NONE. */
typedef bool token_filter(const struct battle *battle, int division);
int first_token(const struct battle *battle, token_filter *wanted);
/* In that order. Any division goes before NONE. */
bool goes_before(const struct battle *battle, int division, int other);
