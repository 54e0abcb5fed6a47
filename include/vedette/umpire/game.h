/* A game in memory: a scenario read, and commands applied with the opponent's answers. */
#pragma once

#include "vedette/campaign/campaign.h"
#include "vedette/umpire/umpire.h"
#include "vedette/view/simulation.h"

/* It points into itself, so it stays where it was started. A zeroed one may be freed. */
struct game {
    struct rules rules;
    struct arena strings;
    struct campaign campaign, next_campaign; /* zeroed unless the game is one */
    struct battle battle;
    struct battle next;       /* what the last command led to, until game_accept */
    struct battle spare;      /* to go back to, should a general's command be refused */
    enum general usual_enemy; /* for a scenario that is read and names none */
    bool has_generals;        /* one for each side, in place of the enemy that the battle names */
    enum general generals[SIDES];
    struct thinking thinking;
    bool strict; /* a general's refused command is an error, and not a pass with no new orders */
    bool skips_working; /* nobody will read the log, so the working of rolls is left out of it */
    struct view general;
    struct ground_cache *cache; /* made for the first command of a battle */
    event_list events;          /* of the last command, for every viewer */
};

/* Reads the rules and the scenario, and runs to the player's set-up. */
bool game_start(struct game *game, const struct new_game *settings, struct error *error);

/* The same, from a scenario's text. Army lists are found beside `source`. */
bool game_start_text(struct game *game, const struct new_game *settings, const char *source,
                     const char *text, struct error *error);

/*
 * Tries out the rest of a battle's deployment, as it is proposed or with the zones swapped, and
 * fails if that comes to a dead end. The game is left as it was.
 */
bool game_can_deploy(struct game *game, bool swap_zones, struct error *error);

/* Works out `next` and `events`, and leaves the battle as it is. */
bool game_try(struct game *game, const char *line, struct error *error);
/* Carries `next` and `events` on by one more command, on the same board. */
bool game_try_more(struct game *game, const char *line, struct error *error);
void game_accept(struct game *game);

bool game_has_ended(const struct game *game);

/* What the player sees of those states, which are the game's present or its next. */
bool game_view(const struct campaign *campaign, const struct battle *battle, struct view *view,
               struct error *error);

void game_free(struct game *game);
