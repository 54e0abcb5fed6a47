#include "vedette/umpire/simulation.h"

#include "umpire/tally.h"
#include "vedette/battle/random_battle.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* What the threads share. All that follows `lock` is under it. */
struct worker_pool {
    const struct simulation_options *options;
    struct rules rules;
    bool generated;
    pthread_mutex_t lock;
    struct simulation_results *results;
    int next_game, failed_game; /* the second is the first that failed, or NONE */
    struct error *error;
};

/* Generals who change sides fight each battle twice, so that neither has the luck of the draw. */
static bool start_simulated_game(const struct worker_pool *pool, int number,
                                 struct simulated_game *played, struct error *error)
{
    const struct simulation_options *options = pool->options;
    struct generator_options generator = ALL_ROLLED;
    struct text scenario = {0};

    generator.seed =
        key_mix(options->seed, (uint64_t)(options->by_general ? number / SIDES : number));
    generator.mirrored = true;
    played->first_contender = options->by_general ? number % SIDES : 0;
    played->game.strict = played->game.has_generals = played->game.skips_working = true;
    played->game.thinking.threads = 1;
    played->generated = pool->generated;
    for (int side = 0; side < SIDES; side++)
        played->game.generals[side] = options->generals[side ^ played->first_contender];

    const bool started =
        (!pool->generated || battle_generate(&pool->rules, &generator, &scenario, error)) &&
        game_start(
            &played->game,
            &(struct new_game){.scenario = options->scenario,
                               .side = "none",
                               .ready_rules = &pool->rules,
                               .seed = key_mix(generator.seed, (uint64_t)number),
                               .text = pool->generated ? text_string(&scenario) : options->text},
            error);
    text_free(&scenario);
    if (started && options->by_general && campaign_exists(&played->game.campaign))
        return FAIL(error, "--generals is for battles; a campaign's enemy goes by the dice");
    return started;
}

static bool play_simulated_game(struct simulated_game *played, struct error *error)
{
    while (!game_has_ended(&played->game)) {
        if (!game_try(&played->game, "next", error))
            return false;
        game_accept(&played->game);
        if (!tally_step(played))
            return FAIL_MEMORY(error);
    }
    return true;
}

static int claim_game(struct worker_pool *pool)
{
    pthread_mutex_lock(&pool->lock);

    const bool more = pool->failed_game == NONE && pool->next_game < pool->options->games;
    const int number = more ? pool->next_game++ : NONE;
    pthread_mutex_unlock(&pool->lock);
    return number;
}

static void play_games(void *context, int thread)
{
    struct worker_pool *pool = context;

    (void)thread;
    for (int number = 0; (number = claim_game(pool)) != NONE;) {
        struct simulated_game played = {0};
        struct error error = {""};
        bool sound = start_simulated_game(pool, number, &played, &error) &&
                     play_simulated_game(&played, &error);

        pthread_mutex_lock(&pool->lock);
        sound = sound && (tally_game(pool->options, &played, pool->results) || FAIL_MEMORY(&error));
        if (!sound && (pool->failed_game == NONE || number < pool->failed_game)) {
            pool->failed_game = number;
            *pool->error = error;
        }
        if (sound && pool->options->progress)
            pool->options->progress(pool->results->games, pool->options->games);
        pthread_mutex_unlock(&pool->lock);
        game_free(&played.game);
        free(played.marches.at);
    }
}

static int by_contender_and_name(const void *first, const void *second)
{
    const struct march_record *a = first;
    const struct march_record *b = second;

    return a->contender != b->contender ? a->contender - b->contender : strcmp(a->name, b->name);
}

bool simulate(const struct simulation_options *options, struct simulation_results *results,
              struct error *error)
{
    struct worker_pool pool = {.options = options,
                               .generated =
                                   !options->text && strcmp(options->scenario, "random") == 0,
                               .lock = PTHREAD_MUTEX_INITIALIZER,
                               .results = results,
                               .failed_game = NONE,
                               .error = error};
    const int threads = options->threads > 0 ? options->threads : core_count();

    if (options->ready_rules)
        pool.rules = *options->ready_rules;
    else if (!umpire_rules(options->rules, &pool.rules, error))
        return false;
    run_on_threads(MIN(threads, options->games), play_games, &pool);
    if (results->marches.count > 1)
        qsort(results->marches.at, (size_t)results->marches.count, sizeof *results->marches.at,
              by_contender_and_name);
    return pool.failed_game == NONE;
}
