/* One decision of the marshal's: what he knows, what he believes, and how he tries things out. */
#pragma once

#include "search/playout/playout.h"
#include "vedette/opponent/advice.h"
#include "vedette/search/marshal.h"

enum { LATE_STEPS = 4, LONG_AGO = -100 };

/* When one of ours that is off the table may come on. */
struct expected_arrival {
    int due;
    int chances[LATE_STEPS]; /* percent, of being no more than 0, 1, 2 and 3 turns late */
    int force;               /* those of one force come together; or NONE */
};

/* What he supposes of all that he cannot see, in percent. */
struct beliefs {
    int blind_is_real;
    int unseen; /* of a division: the enemy's troops that are not on the table */
    int stays_put;
    int rushes;  /* of those who come on: he attacks with all that he has */
    int strikes; /* of those who stay: he assaults whoever comes within reach */
};

/* One for each of our divisions. */
struct army_orders {
    struct rough_order at[MOST_A_SIDE];
};

struct lookahead {
    const struct view *view;
    const struct thinking *thinking;
    uint64_t seed;
    struct opponent_profile profile;
    bool setting_up;
    bool holds_ground; /* that is his plan, and he is not losing by it */

    struct battlefield field;
    struct playout known;  /* in which the enemy's blinds have no units, and nobody his orders */
    struct playout likely; /* one plain guess, by which orders are proposed */
    int seen[SIDES * MOST_A_SIDE]; /* for each known division, its index in the view */
    struct expected_arrival arrivals[MOST_A_SIDE];
    struct beliefs beliefs;
    advice_list advice; /* what the standard general would do */
    struct army_orders advised;

    int batches;  /* that have been played, so that each has its own dice */
    bool stopped; /* by the player; any other failure is for want of memory */
};

static inline const struct seen_division *seen_as(const struct lookahead *search, int division)
{
    return &search->view->divisions.at[search->seen[division]];
}

/* imagine.c */

/* Fills in the battlefield and all that is known, from the view. False when memory runs out. */
bool imagine_battle(struct lookahead *search);
/* Adds a division to the last side, or returns NULL if there is no room for it. */
struct rough_division *add_rough_division(struct playout *playout, int side);
/* Gives it a copy of the units, or returns false if there is no room for them. */
bool give_units(struct playout *playout, int division, const struct unit *units, int count);
struct rough_order rough_order_for(const struct lookahead *search, const struct seen_order *seen);
/* Where a side's divisions come up, if they are late. */
struct point rear_entry(const struct view *view, int side);

/* beliefs.c */

/* Since the enemy last advanced, or since dawn. */
int passes_quiet(const struct view *view);
/* Sets the beliefs and the likely guess. */
void form_beliefs(struct lookahead *search);

/* guess.c */

/* Takes it off the table, to come on there when it is due. */
void send_round(const struct lookahead *search, struct playout *playout, int division,
                struct entry entry);
struct expected_arrival arrival_of(const struct view *view, const struct arrival_facts *facts,
                                   int due);
/* The pass in which it comes, or NONE. */
int draw_arrival(const struct expected_arrival *arrival, uint64_t key);
/* Sets the likely guess, in which every blind is real and nothing is added. */
void guess_plainly(struct lookahead *search);
/* A whole battle that fits what is known, with its own dice. */
void guess_battle(const struct lookahead *search, uint64_t seed, struct playout *guess);

/* trials.c */

/* Gives our orders, which ends the pass or the set-up. */
void give_army_orders(const struct lookahead *search, struct playout *playout,
                      const struct army_orders *orders);

/* Play-outs in batches. All in a batch start from one guess and the same dice. */
struct trials {
    int batches, size;
    int passes; /* to play */
    /* Changes the guess for the nth of a batch, and gives its first orders, on any thread. */
    void (*prepare)(const struct lookahead *search, const void *context, int batch, int nth,
                    struct playout *playout);
    const void *context;
};

/* The passes that it is worth playing, if so many are wanted. */
int passes_to_play(const struct lookahead *search, int wanted);
/* How many play-outs of that length the work will pay for, in a battle of this size. */
int playouts_for(const struct lookahead *search, int work, int passes);
/* The scores, by batch and then by nth, for the caller to free. NULL if the search is over. */
int *run_trials(struct lookahead *search, const struct trials *trials);

/* schemes.c */

enum { MOST_SCHEMES = 24 };

/* One way for the whole army to go on. */
struct scheme {
    enum battle_plan plan;
    struct style style;
    struct army_orders orders; /* its first */
    int favour;                /* added to its score */
    int score;                 /* the mean of its play-outs */

    /* At set-up. */
    bool deploys;
    struct point muster;
    bool detaches;
    struct detachment detachment;
    struct expected_arrival arrival;
};

struct schemes {
    struct scheme at[MOST_SCHEMES];
    int count;
};

struct style usual_style(void);
struct style style_of_plan(const struct lookahead *search, enum battle_plan plan);
/* Works out whichever of its first orders it does not have. */
void add_scheme(const struct lookahead *search, struct schemes *schemes, struct scheme scheme);
void apply_scheme(const struct lookahead *search, const struct scheme *scheme,
                  struct playout *playout);
/* The better half goes on from each round. NULL if the search is over. */
const struct scheme *best_scheme(struct lookahead *search, struct schemes *schemes, int work,
                                 int passes);

/* options.c */

enum { MOST_OPTIONS = 18 };

/* Why a division might be given an order. */
enum motive {
    MOTIVE_SCHEME,
    MOTIVE_CARRY_ON,
    MOTIVE_AS_SENT,
    MOTIVE_RULE_OF_THUMB,
    MOTIVE_STAND,
    MOTIVE_ASSAULT,
    MOTIVE_CLOSE,
    MOTIVE_OUTFLANK,
    MOTIVE_WITHDRAW,
    MOTIVE_PLACE,
    MOTIVE_COVER,
    MOTIVE_RESERVE
};

struct order_option {
    struct rough_order order;
    enum motive motive;
    int favour;
    int effect; /* on the score, as far as the play-outs have shown it */
};

/* The first is the scheme's. */
struct order_options {
    struct order_option at[MOST_OPTIONS];
    int count;
};

bool may_be_given(const struct lookahead *search, int division, const struct rough_order *order);
void list_options(const struct lookahead *search, const struct scheme *scheme, int division,
                  struct order_options *options);

/* improve.c */

/* Puts each division's best option first. False if the search is over. */
bool improve_orders(struct lookahead *search, const struct scheme *scheme,
                    struct order_options options[MOST_A_SIDE]);

/* reasons.c */

/* The first of the division's options. False when memory runs out. */
bool put_into_words(const struct lookahead *search, const struct order_options *all, int division,
                    struct advice *advice);

/* plans.c */

/* Each lists the schemes for its question. The seed gives the whim by which he favours a plan. */
void list_deployments(const struct lookahead *search, uint64_t seed, struct schemes *schemes);
void list_openings(const struct lookahead *search, uint64_t seed, struct schemes *schemes);
void list_schemes(const struct lookahead *search, struct schemes *schemes);
