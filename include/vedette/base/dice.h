/*
 * Dice as a parameter. A procedure rolls without knowing whether they come from the generator,
 * from what the player typed, or from a walk through every total for exact odds.
 */
#pragma once

#include "vedette/base/arena.h"
#include "vedette/base/purpose.h"

#include <assert.h>
#include <stdint.h>

enum {
    MOST_DICE = 10,
    MOST_SIDES = 100,
    MOST_IN_A_HANDFUL = 100,
    MOST_MODIFIERS = 16,
    MOST_ROLLS = 6
};

/* In a typed list, the entry that leaves one roll to the generator. */
#define LET_IT_ROLL "?"

/* 2D6+10 */
struct formula {
    int count, sides, bonus;
};

bool formula_parse(const char *typed, struct formula *formula, struct error *error);

/* Without the bonus: "2D6", "D10". */
struct short_text format_formula(struct formula formula);

struct modifier {
    int value;
    const char *reason;
};

/* How the faces make the total. The average die has the faces 2, 3, 3, 4, 4 and 5. */
enum roll_method { ROLL_SUM, ROLL_AVERAGE_DIE, ROLL_LOWEST_TWO, ROLL_HIGHEST_TWO };

struct roll {
    /* Set by the procedure. */
    enum purpose purpose;
    const char
        *whose; /* the side that throws, to head the working in place of the purpose; or NULL */
    struct formula formula;
    struct modifier modifiers[MOST_MODIFIERS];
    int modifier_count;
    const int *steps; /* if given, the only totals at which the result changes; speeds up odds */
    int step_count;
    int counts_from, counts_to; /* for a handful, the faces that count; 0 for a sum */
    enum roll_method method;

    /* Set by roll_dice. There are no faces when only their sum was typed. */
    uint8_t faces[MOST_IN_A_HANDFUL];
    int face_count;
    int natural, total;
    char reading[80]; /* the row of the table */

    int needs; /* the throw at which the result turns, if the player is to be told it; or 0 */
};

/* So many dice, whose total is how many of them show a face in that range. */
struct roll handful(enum purpose purpose, int count, int sides, int from, int to);

/* Dice that no rule calls for, typed as 2D6+1 or DAv. There may be a whole handful of them. */
bool plain_roll_parse(const char *typed, struct roll *roll, struct error *error);
/* Appends one that has been rolled: "2D6+1: 3 + 4 + 1 = 8". */
void format_plain_roll(const struct roll *roll, struct text *text);

struct roll average_die(enum purpose purpose);
extern const int average_faces[6];

/* What to throw: "2D6", "DAv". */
struct short_text format_roll_dice(const struct roll *roll);

/* The same as an initialiser, but leaves the arrays alone: for a roll that is often only weighed.
 */
static inline void roll_begin(struct roll *roll, enum purpose purpose, struct formula formula)
{
    roll->purpose = purpose;
    roll->whose = NULL;
    roll->formula = formula;
    roll->modifier_count = roll->step_count = roll->counts_from = roll->counts_to = 0;
    roll->steps = NULL;
    roll->method = ROLL_SUM;
    roll->face_count = roll->natural = roll->total = roll->needs = 0;
    roll->reading[0] = '\0';
}

/* A modifier of 0 is left out of the working. */
static inline void roll_modify(struct roll *roll, int value, const char *reason)
{
    assert(roll->modifier_count < MOST_MODIFIERS);
    roll->modifiers[roll->modifier_count] = (struct modifier){value, reason};
    roll->modifier_count += value != 0;
}

/* Its bonus and all its modifiers. */
int roll_added(const struct roll *roll);

/* Of a roll that is summed, with its modifiers. */
int best_total(const struct roll *roll);

/* The chance that a summed roll's total is at least that, for when walking every total is too slow.
 */
double chance_of_at_least(const struct roll *roll, int total);

enum dice_source { DICE_KEYED, DICE_TYPED, DICE_EVERY_TOTAL };

enum dice_state {
    DICE_FINE,
    DICE_RAN_OUT,   /* the last of `rolls` is the one that is wanted */
    DICE_IMPOSSIBLE /* `error` says why */
};

/* Where one roll has got to, in the walk through every total. */
struct fork {
    int natural, next_natural;
    double chance;
};

struct dice {
    enum dice_source source;
    enum dice_state state;
    bool explains; /* somebody may read the working, so it is worth writing */
    uint64_t key;
    const char *typed; /* the entries not yet used */
    struct roll rolls[MOST_ROLLS];
    int roll_count;
    struct fork forks[MOST_ROLLS];
    int fork_count;
    struct error error;
};

/* Keys are built by mixing in all that tells one roll from another. This is the finaliser of
 * Steele, Lea and Flood's SplitMix64. */
static inline uint64_t key_mix(uint64_t key, uint64_t value)
{
    key += 0x9e3779b97f4a7c15U * (value + 1);
    key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9U;
    key = (key ^ (key >> 27)) * 0x94d049bb133111ebU;
    return key ^ (key >> 31);
}

uint64_t key_mix_text(uint64_t key, const char *text);

/* An even choice from 0 to count - 1. */
int key_pick(uint64_t key, int count);

void dice_keyed(struct dice *dice, uint64_t key);

/*
 * Borrows a list such as "3+6,7". An entry is the faces, or their sum; for a handful it is the
 * faces, or how many of them count. On a D10, 0 is 10.
 */
void dice_typed(struct dice *dice, uint64_t key, const char *entries);

/* After the procedure: were the typed dice all possible, and neither too few nor too many? */
bool dice_check(const struct dice *dice, struct error *error);

/* Run the procedure, weigh its result by dice_chance, and repeat while dice_next. */
void dice_every_total(struct dice *dice);
double dice_chance(const struct dice *dice);
bool dice_next(struct dice *dice);

/* Returns the total. If typed dice fail it returns the lowest, and the caller drops the result. */
int roll_dice(struct dice *dice, struct roll *roll);

/* After the procedure: the total at which its last roll turns, if that roll is for the purpose. */
void dice_need_at_least(struct dice *dice, enum purpose purpose, int total);
void dice_need_at_most(struct dice *dice, enum purpose purpose, int total);

/* Notes how the last roll was read. The arguments are left unevaluated unless the dice explain. */
#define DICE_READ(dice, ...) ((dice)->explains ? dice_note_reading(dice, __VA_ARGS__) : (void)0)
void dice_note_reading(struct dice *dice, const char *format, ...) PRINTF_LIKE(2, 3);

/* "2D6 7 +10 = 17", and the whole working, a line for each part. */
struct short_text format_roll(const struct roll *roll);
void dice_working(const struct dice *dice, struct text *text);
