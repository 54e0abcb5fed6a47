/* Plays many guesses forward, on all the cores. The scores do not depend on how many those are. */
#include "search/search.h"
#include "search/tuning.h"
#include "vedette/base/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

struct trial_run {
    const struct lookahead *search;
    const struct trials *trials;
    int *scores;
    atomic_int next_batch;
    atomic_bool stopped;
};

void give_army_orders(const struct lookahead *search, struct playout *playout,
                      const struct army_orders *orders)
{
    EACH_ON_TABLE(i, playout, US) {
        struct rough_division *it = &playout->divisions[i];

        if (!search->setting_up) {
            write_rough_order(playout, i, orders->at[i]);
        } else if (orders->at[i].given) {
            obey(it, orders->at[i]);
            it->formation = formation_for(it->order.order);
        }
    }
    if (search->setting_up)
        return;
    roll_rough_orders(playout, US, true);
    end_rough_pass(playout);
}

int passes_to_play(const struct lookahead *search, int wanted)
{
    const int left = search->field.passes - search->known.pass - !search->setting_up;

    wanted += MORE_IF_HE_STAYS * search->beliefs.stays_put / 100;
    return MAX(left <= wanted + PASSES_TO_DUSK ? left : wanted, 1);
}

/*
 * A pass costs more in a larger battle, so there are fewer play-outs, though not so few as that.
 * Past the size of Waterloo the wait would grow too long, and they fall off faster.
 */
int playouts_for(const struct lookahead *search, int work, int passes)
{
    enum { USUAL = 18, EASING = 10, LARGE = 48 }; /* tokens */
    const int tokens = MAX(search->known.first[SIDES], USUAL);
    const int eased = work * (EASING + USUAL) / (EASING + tokens);

    return eased * MIN(tokens, LARGE) / tokens / passes;
}

static void play_batch(const struct trial_run *run, int batch)
{
    const struct lookahead *search = run->search;
    const struct trials *trials = run->trials;
    struct playout guess;
    struct playout playout;

    guess_battle(search, key_mix(search->seed, (uint64_t)search->batches + (uint64_t)batch),
                 &guess);
    for (int nth = 0; nth < trials->size; nth++) {
        playout_copy(&playout, &guess);
        trials->prepare(search, trials->context, batch, nth, &playout);
        for (int pass = 0; pass < trials->passes && !playout.over; pass++)
            play_rough_pass(&playout);
        run->scores[batch * trials->size + nth] = playout_score(&playout);
    }
}

static void play_batches(void *context, int thread)
{
    struct trial_run *run = context;
    const struct thinking *thinking = run->search->thinking;

    for (int batch = 0; !run->stopped && (batch = run->next_batch++) < run->trials->batches;) {
        play_batch(run, batch);
        if (thread == 0 && thinking->goes_on && !thinking->goes_on(thinking->context))
            run->stopped = true;
    }
}

int *run_trials(struct lookahead *search, const struct trials *trials)
{
    const int threads = search->thinking->threads > 0 ? search->thinking->threads : core_count();
    struct trial_run run = {.search = search, .trials = trials};

    run.scores = calloc((size_t)trials->batches * (size_t)trials->size, sizeof *run.scores);
    if (!run.scores)
        return NULL;
    run_on_threads(MIN(threads, trials->batches), play_batches, &run);
    search->batches += trials->batches;
    if (!run.stopped)
        return run.scores;
    search->stopped = true;
    free(run.scores);
    return NULL;
}
