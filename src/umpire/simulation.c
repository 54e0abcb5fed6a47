#include "vedette/umpire/simulation.h"

#include "vedette/umpire/game.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* What the threads share. All that follows `lock` is under it. */
struct workshop {
    const struct trial *trial;
    struct rules rules;
    bool generated;
    pthread_mutex_t lock;
    struct trial_results *results;
    int next_game, failed_game; /* the second is the first that failed, or NONE */
    struct error *error;
};

/* A force that set out on a flank march. */
struct march {
    int force, division; /* its leading one */
    int came;            /* the clock, or NONE */
};

struct bout {
    struct game game;
    int first_contender; /* who leads the first side */
    LIST(struct march) marches;
};

/* Generals who change sides fight each battle twice, so that neither has the luck of the draw. */
static bool start_bout(const struct workshop *workshop, int number, struct bout *bout,
                       struct error *error)
{
    const struct trial *trial = workshop->trial;
    struct recipe recipe = ALL_ROLLED;
    struct text scenario = {0};

    recipe.seed = key_mix(trial->seed, (uint64_t)(trial->by_general ? number / SIDES : number));
    recipe.mirrored = true;
    bout->first_contender = trial->by_general ? number % SIDES : 0;
    bout->game.strict = true;
    for (int side = 0; side < SIDES; side++)
        bout->game.generals[side] = trial->generals[side ^ bout->first_contender];

    const bool started =
        (!workshop->generated || umpire_generate(&workshop->rules, &recipe, &scenario, error)) &&
        game_start(&bout->game,
                   &(struct new_game){.scenario = trial->scenario,
                                      .side = "none",
                                      .ready_rules = &workshop->rules,
                                      .seed = key_mix(recipe.seed, (uint64_t)number),
                                      .text = workshop->generated ? text_string(&scenario) : NULL},
                   error);
    text_free(&scenario);
    if (started && trial->by_general && campaign_exists(&bout->game.campaign))
        return FAIL(error, "--generals is for battles; a campaign's enemy goes by the dice");
    return started;
}

static bool list_marches(struct bout *bout)
{
    const struct battle *battle = &bout->game.battle;

    EACH(i, battle->divisions) {
        const struct division *it = &battle->divisions.at[i];

        if (it->force == NONE || it->march_place > 0 ||
            battle->plans.at[battle->forces.at[it->force].plan].mission != MISSION_MARCH)
            continue;

        struct march *added = LIST_ADD(bout->marches);
        if (!added)
            return false;
        *added = (struct march){it->force, i, NONE};
    }
    return true;
}

static bool fight_bout(struct bout *bout, struct error *error)
{
    const struct battle *battle = &bout->game.battle;

    for (bool dawn = !campaign_exists(&bout->game.campaign); !game_has_ended(&bout->game);
         dawn = false) {
        if (!game_try(&bout->game, "next", error))
            return false;
        game_accept(&bout->game);
        if (dawn && !list_marches(bout))
            return FAIL_MEMORY(error);
        EACH(i, bout->marches)
            if (bout->marches.at[i].came == NONE &&
                battle->divisions.at[bout->marches.at[i].division].whereabouts == ON_TABLE)
                bout->marches.at[i].came =
                    pass_clock(battle->rules, &battle->scene, battle->progress.pass);
    }
    return true;
}

static bool record_march(struct workshop *workshop, const struct bout *bout,
                         const struct march *march)
{
    struct trial_results *results = workshop->results;
    const struct force *force = &bout->game.battle.forces.at[march->force];
    const char *name = workshop->generated ? "flank marches" : force->name;
    const int contender = force->side ^ bout->first_contender;
    struct march_record *record = NULL;

    EACH(i, results->marches)
        if (results->marches.at[i].contender == contender &&
            strcmp(results->marches.at[i].name, name) == 0)
            record = &results->marches.at[i];
    if (!record) {
        record = LIST_ADD(results->marches);
        if (!record)
            return false;
        *record = (struct march_record){.name = arena_copy(&results->names, name),
                                        .contender = contender};
    }
    record->sent++;
    record->came += march->came != NONE;
    record->clocks += MAX(march->came, 0);
    return true;
}

static void add_toll(const struct battle *battle, int side, struct toll *sum)
{
    const struct toll toll = battle_toll(battle, side);

    sum->lost += toll.lost;
    sum->full += toll.full;
}

static const char *contender_name(const struct workshop *workshop, const struct battle *battle,
                                  int side)
{
    if (workshop->trial->by_general)
        return general_words.words[workshop->trial->generals[side]];
    if (workshop->generated)
        return side == 0 ? "first side" : "second side";
    return battle->sides.at[side].name;
}

static bool record_bout(struct workshop *workshop, const struct bout *bout)
{
    struct trial_results *results = workshop->results;
    const struct battle *battle = &bout->game.battle;
    const int winner = battle->progress.winner;
    const int turns = battle->progress.pass / SIDES + 1;

    results->games++;
    results->draws += winner == NONE;
    results->turns += turns;
    results->long_games += turns >= LONG_GAME;
    for (int side = 0; side < SIDES; side++) {
        struct contender *it = &results->contenders[side ^ bout->first_contender];
        const enum scheme scheme = battle->sides.at[side].mind.scheme;

        if (!it->name)
            it->name = arena_copy(&results->names,
                                  contender_name(workshop, battle, side ^ bout->first_contender));
        it->wins += side == winner;
        it->schemes[scheme]++;
        it->scheme_wins[scheme] += side == winner;
        add_toll(battle, side, &it->losses);
        if (winner != NONE)
            add_toll(battle, side, side == winner ? &results->winners : &results->losers);
    }
    EACH(i, bout->marches)
        if (!record_march(workshop, bout, &bout->marches.at[i]))
            return false;
    return !results->names.failed;
}

static bool record_campaign(struct trial_results *results, const struct campaign *campaign)
{
    const struct theatre *theatre = &campaign->theatre;

    results->campaigns = true;
    results->games++;
    results->draws += campaign->season.winner == NONE;
    results->turns += theatre->standing.month + 1;
    for (int side = 0; side < SIDES; side++) {
        struct contender *it = &results->contenders[side];

        it->name =
            it->name ? it->name : arena_copy(&results->names, campaign->parties.at[side].name);
        it->wins += side == campaign->season.winner;
    }
    EACH(i, theatre->armies) {
        const struct army *it = &theatre->armies.at[i];

        results->contenders[it->side].losses.lost += it->fallen + it->deserted;
        results->contenders[it->side].losses.full += it->raised;
    }
    for (int i = 0; i < UPSHOT_COUNT; i++)
        results->upshots[i] += theatre->standing.upshots[i];
    return !results->names.failed;
}

static int claim_game(struct workshop *workshop)
{
    pthread_mutex_lock(&workshop->lock);

    const bool more = workshop->failed_game == NONE && workshop->next_game < workshop->trial->games;
    const int number = more ? workshop->next_game++ : NONE;
    pthread_mutex_unlock(&workshop->lock);
    return number;
}

static void *work(void *context)
{
    struct workshop *workshop = context;

    for (int number = 0; (number = claim_game(workshop)) != NONE;) {
        struct bout bout = {0};
        struct error error = {""};
        bool sound = start_bout(workshop, number, &bout, &error) && fight_bout(&bout, &error);

        pthread_mutex_lock(&workshop->lock);
        sound = sound && ((campaign_exists(&bout.game.campaign)
                               ? record_campaign(workshop->results, &bout.game.campaign)
                               : record_bout(workshop, &bout)) ||
                          FAIL_MEMORY(&error));
        if (!sound && (workshop->failed_game == NONE || number < workshop->failed_game)) {
            workshop->failed_game = number;
            *workshop->error = error;
        }
        if (sound && workshop->trial->progress)
            workshop->trial->progress(workshop->results->games, workshop->trial->games);
        pthread_mutex_unlock(&workshop->lock);
        game_free(&bout.game);
        free(bout.marches.at);
    }
    return NULL;
}

static int by_contender_and_name(const void *first, const void *second)
{
    const struct march_record *a = first;
    const struct march_record *b = second;

    return a->contender != b->contender ? a->contender - b->contender : strcmp(a->name, b->name);
}

bool simulate(const struct trial *trial, struct trial_results *results, struct error *error)
{
    enum { STACK = 8 << 20 };
    struct workshop workshop = {.trial = trial,
                                .generated = strcmp(trial->scenario, "random") == 0,
                                .lock = PTHREAD_MUTEX_INITIALIZER,
                                .results = results,
                                .failed_game = NONE,
                                .error = error};
    pthread_t helpers[MOST_THREADS];
    pthread_attr_t attributes;
    int started = 0;

    if (!umpire_rules(trial->rules, &workshop.rules, error))
        return false;

    /* This thread works too, so one that cannot be started costs only time. */
    if (pthread_attr_init(&attributes) == 0) {
        while (started + 1 < MIN(MIN(trial->threads, trial->games), MOST_THREADS) &&
               pthread_attr_setstacksize(&attributes, STACK) == 0 &&
               pthread_create(&helpers[started], &attributes, work, &workshop) == 0)
            started++;
        pthread_attr_destroy(&attributes);
    }
    work(&workshop);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    if (results->marches.count > 1)
        qsort(results->marches.at, (size_t)results->marches.count, sizeof *results->marches.at,
              by_contender_and_name);
    return workshop.failed_game == NONE;
}
