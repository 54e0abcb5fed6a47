/* A battle's turns as one viewer knows them, read once for both the story and the maps. */
#pragma once

#include "vedette/report/writeup.h"

/* Some of a log, in order. */
typedef LIST(const struct event *) episode;

/* One assault, with all its rounds and what came of it. */
struct fight {
    const struct event *end; /* that decided it */
    int index;               /* of that event in its turn */
    int side;                /* the attacker's, or NONE if the viewer cannot tell */
    struct point at;         /* where the defender stood */
    enum face face;
    enum forced_move flight; /* the loser's */
    bool charged, prolonged, guns_taken, broke_through;
    int attacker_lost, defender_lost; /* in bases */
};

struct turn_record {
    int number, clock;
    struct view view; /* at its end */
    const struct view *before;
    episode events;
    LIST(struct fight) fights;
};

/* Owns its turns. The first is the set-up. */
struct battle_record {
    LIST(struct turn_record) turns;
};

/* Free it even if this fails. */
bool battle_record_read(const struct archive *archive, int battle, struct battle_record *record,
                        struct error *error);
void battle_record_free(struct battle_record *record);
const struct turn_record *last_turn(const struct battle_record *record);

/* With 0 for the battle, these two give a campaign's months. */
int last_turn_number(const struct archive *archive, int battle);
bool gather_episode(const struct archive *archive, int battle, int turn, episode *events,
                    struct error *error);

/* False if either is NULL. */
bool same_name(const char *a, const char *b);
const struct seen_division *division_named(const struct view *view, const char *name);

/* Where a division stood just before the event with that index. */
struct point place_before(const struct turn_record *turn, const struct seen_division *division,
                          int index);

/* False if memory ran out. */
bool find_fights(struct turn_record *turn);
/* How much it mattered, from 1. */
int fight_weight(const struct fight *fight);
/* A side, or NONE. */
int fight_winner(const struct fight *fight);

/* Of the divisions that the viewer knows. */
struct strength strength_of_side(const struct view *view, int side);
int bases_lost(const struct view *view, int side);
int bases_lost_in(const struct turn_record *turn, int side);

/* The turn that went most in favour of the winner, or NULL if none has favoured anyone. */
const struct turn_record *turning_point(const struct battle_record *record, int *gainer);
