/* One decision of the standard general's: what he sees, and what he has written. */
#pragma once

#include "opponent/tuning.h"
#include "vedette/opponent/advice.h"

enum army_posture {
    ARMY_ADVANCES,
    ARMY_WAITS, /* to be attacked, or for the day to end */
    ARMY_AWAITS_MARCH,
    ARMY_HOLDS_GROUND
};

struct decision_context {
    const struct view *view;
    uint64_t seed;
    struct weighed_assaults *weighed; /* only while assaults are chosen */
    struct text *commands;
    advice_list *advice; /* to which his orders go instead, or NULL */
    struct opponent_profile profile;
    enum army_posture posture;
    /* By index in the view. */
    bool has_task[SIDES * MOST_DIVISIONS];
    bool will_assault[SIDES * MOST_DIVISIONS];
    const struct seen_division *nearest[SIDES * MOST_DIVISIONS]; /* enemy, to each friend */
};

/* The divisions on the table. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_TOKEN(name, view, own)                                     \
    for (const struct seen_division *name = (view)->divisions.at;       \
         name < (view)->divisions.at + (view)->divisions.count; name++) \
        if (!name->token.on_table || name->ours != (own)) {             \
        } else
/* NOLINTEND(bugprone-macro-parentheses) */
#define EACH_FRIEND(name, view) EACH_TOKEN(name, view, true)
#define EACH_ENEMY(name, view) EACH_TOKEN(name, view, false)

static inline int our_side(const struct view *view)
{
    return view->home_side;
}

static inline int their_side(const struct view *view)
{
    return !view->home_side;
}

/* From 0, and the same each time that it is asked in a pass. */
int draw_for(const struct decision_context *context, const char *purpose, int count);

/* The same, as the throw of an average die. */
int draw_average_die(const struct decision_context *context, const char *purpose);

/* Impetuosity less caution. */
int boldness(const struct decision_context *context);
int turns_left(const struct view *view);

/* Above 0 if he expects the verdict to go his way as things stand, and below if not. */
int lead_of(const struct view *view);

bool is_free(const struct decision_context *context, const struct seen_division *it);
void give_task(struct decision_context *context, const struct seen_division *it);

length longest_pace(const struct view *view);
length moves_of(const struct view *view, const struct seen_division *it, int hundredths);
length inches_to_scale(const struct view *view, int inches);
bit_set closed_ground(const struct view *view, const struct seen_division *it);

/* In pips, to one who is assaulted there. */
int cover_at(const struct view *view, struct point at);

/* It stands in a building; and it is one of ours that is left to hold that. */
bool is_housed(const struct view *view, const struct seen_division *it);
bool is_a_garrison(const struct view *view, const struct seen_division *it);

/* A spotted enemy who is too small to be worth the division's day. */
bool is_small_beside(const struct seen_division *enemy, const struct seen_division *it);

bool is_under(const struct view *view, const struct seen_division *it, int headquarters);

/* What it will be doing in its next pass, unless it is given something else. */
const struct seen_order *coming_order(const struct seen_division *it);

/* Defend if it is dug in, since that is hard to leave; otherwise Hold. */
enum order standing_order(const struct seen_division *it);

struct point whole_inches(struct point at);

/* A place as a command takes it, whatever the player's units. */
struct short_text place_word(const struct view *view, struct point at);

/* An order, with an enemy or a place for an objective, or neither. */
struct intent {
    enum order order;
    const struct seen_division *enemy;
    const struct point *place;
    const struct point *via; /* or NULL */
};

/* Writes the order and its reason, unless it is in hand already or is barred. Either way the
 * division has its task. */
void write_order_command(struct decision_context *context, const struct seen_division *it,
                         struct intent intent, const char *format, ...) PRINTF_LIKE(4, 5);

/* For a division that has just been given Hold, or has it. */
void write_shift_command(struct decision_context *context, const struct seen_division *it,
                         struct point to);
