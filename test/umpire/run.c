/* `run`, its standing answers and its digest. */
#include "support/battle.h"
#include "support/games.h"

#define CHARGE                                       \
    "set checklist no\n" BLUE HORSE_AT("B", "50,36") \
        RED FOOT_AT("R", "50,50 south") "spotted B R\norder B attack R\n"

static struct umpire *start(const char *scenario)
{
    return new_game(scratch_file("test.scenario", scenario), "both", 1);
}

static enum question_kind asked_after(struct umpire *umpire, const char *line)
{
    order(umpire, line);
    return umpire_view(umpire)->question.kind;
}

TEST(a_waterloo_with_no_table_takes_at_most_45_runs)
{
    struct umpire *umpire = new_game("waterloo", "French", 1);
    int runs = 0;

    order(umpire, "set checklist no");
    order(umpire, "order erlon engage \"east ridge\"");
    order(umpire, "order reille engage \"west ridge\"");
    order(umpire, "order ney,lobau probe crossroads");
    for (; !umpire_view(umpire)->over; runs++)
        order(umpire, "run");
    ck_assert_int_le(runs, 45);
    ck_assert_int_ge(runs, umpire_view(umpire)->turn);
    umpire_close(umpire);
}

TEST(run_stops_for_a_charge_and_then_tells_who_won_in_one_step)
{
    struct umpire *umpire = start(CHARGE);

    ck_assert_int_eq(asked_after(umpire, "run"), QUESTION_CHARGED);
    ck_assert_int_eq(asked_after(umpire, "run"), QUESTION_ORDERS);
    assert_has(text_string(&umpire_reply(umpire)->digest), "square of R");
    ck_assert_int_eq(asked_after(umpire, "undo"), QUESTION_CHARGED);
    umpire_close(umpire);
}

/* Nothing that a base of militia on Hold can do gives it a chance against so many. */
#define HOPELESS                                                                          \
    "set checklist no\n" BLUE "division B\nunit Guard 12 elite line\nplace B 50,40\n" RED \
    "division R\nunit Few 1 militia line\nplace R 50,50 east\nspotted B R\norder B attack R\n"

TEST(run_does_not_stop_for_a_reaction_that_changes_nothing)
{
    struct umpire *umpire = start(HOPELESS);

    ck_assert_int_eq(asked_after(umpire, "next"), QUESTION_CHARGED);
    order(umpire, "undo");
    ck_assert_int_ne(asked_after(umpire, "run"), QUESTION_CHARGED);
    umpire_close(umpire);
}

TEST(a_standing_answer_is_given_and_is_saved)
{
    struct umpire *umpire = start(CHARGE);
    struct text log = {0};

    order(umpire, "set run charged stand");
    order(umpire, "set run fight ask");
    umpire = restart(umpire);
    ck_assert_int_eq(asked_after(umpire, "run"), QUESTION_ASSAULT);
    ck_assert_ptr_null(strstr(whole_log(umpire, &log), "forms square"));
    text_free(&log);
    umpire_close(umpire);
}

TEST(a_standing_answer_must_suit_its_question)
{
    struct umpire *umpire = start(CHARGE);

    assert_umpire_refuses(umpire, "set run fire square", "usual, ask or proposed");
    assert_umpire_refuses(umpire, "set run dice proposed", "no question is called");
    assert_umpire_refuses(umpire, "set run fire", "a question and one answer");
    umpire_close(umpire);
}

TEST(run_stops_for_own_dice)
{
    struct umpire *umpire = start("set dice assault\nset run charged proposed\n" CHARGE);

    ck_assert_int_eq(asked_after(umpire, "run"), QUESTION_DICE);
    umpire_close(umpire);
}

TEST(run_stops_for_a_fight_by_own_rules)
{
    struct umpire *umpire = start("set combat own\nset run charged proposed\n" CHARGE);

    ck_assert_int_ne(asked_after(umpire, "run"), QUESTION_ORDERS);
    umpire_close(umpire);
}

TEST(run_stops_whenever_figures_must_be_moved)
{
    struct umpire *umpire = start("set run charged proposed\n" CHARGE "set checklist yes\n");

    ck_assert_int_ne(asked_after(umpire, "run"), QUESTION_ORDERS);
    ck_assert_int_gt(umpire_tasks(umpire)->count, 0);
    umpire_close(umpire);
}

TEST(run_passes_the_end_of_a_month)
{
    struct umpire *umpire = new_game("zell", NULL, 1);

    for (int i = 0;
         i < 20 && umpire_view(umpire)->mode == MODE_CAMPAIGN && !umpire_view(umpire)->over; i++) {
        order(umpire, "run");
        ck_assert_int_ne(umpire_view(umpire)->map.question.kind, CAMPAIGN_QUESTION_MONTH_END);
    }
    umpire_close(umpire);
}
