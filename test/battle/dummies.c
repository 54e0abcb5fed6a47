#include "support/battle.h"

#define THREE_BLUE BLUE FOOT_AT("B1", "20,5") FOOT_AT("B2", "30,5") FOOT_AT("B3", "40,5")
#define THREE_RED RED FOOT_AT("R1", "20,95") FOOT_AT("R2", "30,95") FOOT_AT("R3", "40,95")

static int blinds_of(int side)
{
    int count = 0;

    EACH(i, view.divisions)
        count += view.divisions.at[i].side == side && view.divisions.at[i].token.on_table;
    return count;
}

TEST(a_side_has_a_dummy_for_every_three_divisions_unless_the_scenario_says)
{
    begin_as(THREE_BLUE THREE_RED, "blue", 1);
    ck_assert_int_eq(blinds_of(1), 4);
    give("dummy 60,5");
    assert_refused("dummy 70,5", "no more dummies");
    ck_assert_int_eq(blinds_of(0), 4);

    begin_as(THREE_BLUE THREE_RED "dummies 3\n", "blue", 1);
    ck_assert_int_eq(blinds_of(1), 6);
}

TEST(the_number_of_dummies_does_not_tell_of_a_flank_march)
{
    begin_as(THREE_BLUE THREE_RED FOOT_AT("R4", "50,95") FOOT_AT("R5", "60,95")
                 FOOT_AT("R6", "70,95") "send R4,R5,R6 east\n",
             "blue", 1);
    ck_assert_int_eq(blinds_of(1), 4);
}

/* Each of the enemy's blinds, by its letter and place. */
static const char *blinds_shown(struct text *text)
{
    EACH(i, view.divisions) {
        const struct seen_division *it = &view.divisions.at[i];

        if (!it->ours && it->token.on_table)
            text_printf(text, "%s %d,%d\n", it->id.text, it->token.at.x, it->token.at.y);
    }
    return text_string(text);
}

#define FOOT(name) "division " name "\nunit Foot 6 line\n"
#define MEETING "table 60 40\nturns 14\nbattle pitched meeting\n"
#define SEVEN_BLUE \
    "side Blue\n" FOOT("B1") FOOT("B2") FOOT("B3") FOOT("B4") FOOT("B5") FOOT("B6") FOOT("B7")
#define OUTFLANKER "side Red nation=french year=1806\ndummies 0\nplan outflank\n"
#define DULL_CORPS "corps I Dull\n" FOOT("R1") FOOT("R2") FOOT("R3") FOOT("R4") FOOT("R6")
#define KEEN_CORPS "corps II Keen rating=3\n" FOOT("R5")

TEST(blinds_that_the_player_saw_deployed_stay_as_they_were_when_their_troops_march_round)
{
    struct text before = {0};
    struct text after = {0};

    /* Blue has one more to put down, so he sees all of Red's before the set-up. */
    begin_as(MEETING SEVEN_BLUE OUTFLANKER DULL_CORPS KEEN_CORPS "attacker Red\n", "blue", 1);
    while (view.question.kind != QUESTION_SETUP) {
        text_truncate(&before, 0);
        blinds_shown(&before);
        give(view.question.kind == QUESTION_DEPLOY ? "answer one" : "next");
    }
    ck_assert_int_eq(game.battle.forces.count, 1);
    ck_assert_int_eq(blinds_of(1), 6);
    ck_assert_str_eq(blinds_shown(&after), text_string(&before));
    text_free(&before);
    text_free(&after);
}

TEST(a_dummy_moves_but_spots_nothing_and_vanishes_when_it_is_spotted)
{
    begin_as(THREE_BLUE RED FOOT_AT("R", "90,50"), "blue", 1);
    give("dummy 90,20");
    give("order 4 probe 90,45");
    assert_refused("send 4 east", "a dummy cannot leave");
    while (seen("Dummy 1")->token.on_table && view.turn < 4)
        give("next");
    ck_assert(!seen("Dummy 1")->token.on_table);
    assert_lacks(log_so_far(), "Dummy 1 spots");
}
