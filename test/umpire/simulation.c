#include "vedette/umpire/simulation.h"
#include "support/battle.h"
#include "support/shell.h"

#include <stdlib.h>

TEST(a_seed_gives_the_same_figures_on_any_number_of_threads)
{
    char *alone = strdup(output_of("simulate random --games 12 --seed 5 --threads 1 --json"));

    ck_assert_ptr_nonnull(alone);
    assert_has(alone, "\"games\": 12");
    ck_assert_str_eq(output_of("simulate random --games 12 --seed 5 --threads 5 --json"), alone);
    ck_assert_str_ne(output_of("simulate random --games 12 --seed 6 --threads 5 --json"), alone);
    free(alone);
}

TEST(leaving_out_the_working_of_the_rolls_changes_nothing_in_the_battle)
{
    static struct game games[2];
    struct error error = {""};

    for (struct game *it = games; it < games + COUNT(games); it++) {
        it->skips_working = it == games;
        ck_assert(game_start(
            it, &(struct new_game){.scenario = "pin-and-flank", .side = "none", .seed = 3},
            &error));
        for (; !game_has_ended(it); game_accept(it))
            ck_assert_msg(game_try(it, "next", &error), "%s", error.text);
    }
    assert_same_battle(&games[0].battle, &games[1].battle);
    game_free(&games[0]);
    game_free(&games[1]);
}

TEST(an_unknown_general_or_a_bad_count_is_refused_with_the_choices)
{
    assert_fails("simulate random --generals standard,ney", 2, "idle, random");
    assert_fails("simulate random --generals rush", 2, "standard,rush");
    assert_fails("simulate random --games 0", 2, "from 1");
    assert_fails("simulate austerlitz", 1, "built in are");
}

/* In a trial a refused command is an error, so this also shows that every general keeps the rules.
 */
TEST(every_general_fights_every_battle_to_a_verdict_and_the_standard_one_beats_the_idle)
{
    for (enum general other = GENERAL_STANDARD; other < GENERAL_COUNT; other++) {
        const int games = other == GENERAL_MARSHAL ? 1 : SEEDS_OF(20);
        const struct simulation_options options = {.scenario = "random",
                                                   .seed = 9,
                                                   .games = games,
                                                   .threads = 1,
                                                   .by_general = true,
                                                   .generals = {GENERAL_STANDARD, other}};
        struct simulation_results results = {0};
        struct error error = {""};

        ck_assert_msg(simulate(&options, &results, &error), "%s", error.text);
        ck_assert_int_eq(results.contenders[0].wins + results.contenders[1].wins + results.draws,
                         games);
        ck_assert(other != GENERAL_IDLE || results.contenders[0].wins > results.contenders[1].wins);
        simulation_results_free(&results);
    }
}

#if !SANITIZED
/* Left to points alone, this seed is far from even. Its 600 battles are too slow to sanitize. */
TEST(a_generated_battle_is_made_even_and_is_the_same_for_its_seed)
{
    char *first = strdup(output_of("generate --seed 7"));
    struct simulation_results results = {0};
    struct error error = {""};

    ck_assert_ptr_nonnull(first);
    ck_assert_str_eq(output_of("generate --seed 7"), first);
    ck_assert(simulate(
        &(struct simulation_options){.scenario = "even", .text = first, .seed = 1, .games = 100},
        &results, &error));
    ck_assert_int_le(results.contenders[0].wins, 65);
    ck_assert_int_le(results.contenders[1].wins, 65);
    simulation_results_free(&results);
    free(first);
}
#endif
