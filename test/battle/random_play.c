#include "support/field.h"
#include "vedette/base/file.h"

enum { GAMES = 200, MOST_STEPS = 6000 };

static int all_bases(void)
{
    int bases = 0;

    EACH(i, game.battle.units)
        bases += game.battle.units.at[i].routed ? 0 : game.battle.units.at[i].bases;
    return bases;
}

static void play_at_random(uint64_t seed, int *accepted)
{
    static const char *const sides[] = {NULL, "both", "none", "both"};
    struct text line = {0};
    struct text shown = {0};
    struct error error = {""};
    uint64_t whim = seed;

    begin_as(builtin_find("scenarios/", seed % 5 ? "pin-and-flank" : "eylau"), sides[seed % 4],
             seed);
    for (int step = 0, bases = all_bases(); !view.over; step++) {
        const int pass = view.pass;

        random_command(&view, &whim, &line);
        *accepted += try_command(text_string(&line), &error);

        /* `next` is refused only when the game is over, and the program's general never is. */
        if (strstr(error.text, "general") ||
            (!view.over && draw(&whim, 3) == 0 && !try_command("next", &error)) ||
            !battle_check(&game.battle, &error) || step > MOST_STEPS || all_bases() > bases ||
            view.pass > pass + 2)
            ck_abort_msg("seed %d, step %d, after \"%s\": %s", (int)seed, step, text_string(&line),
                         error.text);
        bases = all_bases();
        if (step % 100 == 0)
            describe_everything(&view, &shown);
        text_truncate(&shown, 0);
    }
    ck_assert_int_eq(view.turn, view.scene.turns);
    text_free(&line);
    text_free(&shown);
}

TEST(random_play_reaches_the_end_without_a_dead_end)
{
    int accepted = 0;

    for (uint64_t seed = 0; seed < GAMES; seed++)
        play_at_random(seed, &accepted);
    ck_assert_int_gt(accepted / GAMES, 30);
}

TEST(a_seed_always_plays_the_same)
{
    struct text first = {0};

    begin_as(builtin_find("scenarios/", "eylau"), "none", 5);
    play_until(QUESTION_NONE);
    text_put(&first, log_so_far());
    begin_as(builtin_find("scenarios/", "eylau"), "none", 5);
    play_until(QUESTION_NONE);
    ck_assert(strcmp(text_string(&first), log_so_far()) == 0);
    assert_has(log_so_far(), "gets the order to Attack");
    begin_as(builtin_find("scenarios/", "eylau"), "none", 6);
    play_until(QUESTION_NONE);
    ck_assert(strcmp(text_string(&first), log_so_far()) != 0);
    text_free(&first);
}
