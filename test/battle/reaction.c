#include "report/battle/combat_questions.h"
#include "support/battle.h"

TEST(infantry_is_asked_to_form_square_when_cavalry_is_about_to_charge)
{
    begin(BLUE HORSE_AT("B", "50,36") RED FOOT_AT("R", "50,50") "spotted B R\norder B attack R\n");
    play_until(QUESTION_CHARGED);
    ck_assert(view.question.proposed == CHOICE_SQUARE && view.phase == PHASE_REACTION);
    give("next");
    ck_assert_int_eq(seen("R")->formation, FORMATION_SQUARE);
    play_until(QUESTION_ASSAULT);
    give("result defender 0 0 rout");
    play_through_pass(2);
    give("place B 5,5");
    play_through_pass(4);
    ck_assert_int_eq(seen("R")->formation, FORMATION_LINE);
}

TEST(nobody_is_warned_of_an_attack_by_cavalry_that_cannot_get_at_him)
{
    begin(BLUE "area wood 47,48.5 53,53\n"
               "division B\nunit Horse 6 cuirassiers\nplace B 50,46\n" RED
               "division R\nunit Foot 6 line\nplace R 50,50\n"
               "spotted B R\norder B attack R\n");
    assert_gap("B", "R", 0);
    while (view.pass < 1) {
        give("next");
        ck_assert_int_ne(view.question.kind, QUESTION_CHARGED);
    }
}

TEST(unformed_infantry_cannot_form_square)
{
    begin(BLUE HORSE_AT("B", "50,36") RED FOOT_AT("R", "50,50") "spotted B R\norder B attack R\n");
    give("morale R unformed");
    play_until(QUESTION_CHARGED);
    assert_refused("answer square", "the answer must be stand or back");
}

TEST(hold_wheels_ninety_degrees_and_shifts_half_a_move_in_each_reaction)
{
    begin(BLUE FOOT_AT("B", "50,10") RED FOOT_AT("R", "50,90") "spotted B R\n");
    give("wheel B south");
    give("shift B 60,10");
    play_through_pass(0);
    assert_at("B", 50, 10);
    play_through_pass(1);
    assert_at("B", 52, 10);
    ck_assert_int_eq(seen("B")->token.facing, 90);
    play_through_pass(3);
    ck_assert_int_eq(seen("B")->token.facing, 180);
}

TEST(defend_never_shifts_and_hold_never_forms_column)
{
    begin(BLUE FOOT_AT("A", "20,10") FOOT_AT("B", "50,10")
              RED FOOT_AT("R", "50,90") "spotted A B R\norder B defend\n");
    play_through_pass(2);
    assert_refused("shift B 60,10", "only Hold may shift");
    assert_refused("form A column", "only go into square");
    give("form B column");
    ck_assert_int_eq(seen("B")->formation, FORMATION_LINE);
    play_through_pass(3);
    ck_assert_int_eq(seen("B")->formation, FORMATION_COLUMN);
}

TEST(a_line_is_asked_to_face_an_enemy_on_its_flank)
{
    begin(BLUE FOOT_AT("B", "40,50") RED FOOT_AT("R", "50,50") "spotted B R\n");
    play_until(QUESTION_THREATENED);
    give("next");
    ck_assert_int_eq(seen("R")->token.facing, 270);
}

TEST(a_pinned_division_cannot_turn_to_meet_a_flank_attack)
{
    begin(BLUE FOOT_AT("Pin", "50,44") FOOT_AT("Flank", "40,50") RED FOOT_AT(
        "R", "50,50") "spotted Pin Flank R\norder Pin engage R\norder Flank attack R\n");
    give("wheel R west");
    play_until(QUESTION_ASSAULT);
    ck_assert(seen("R")->pinned && seen("R")->token.facing == 180);
    ck_assert_int_eq(view.combatants.count, 2);
    ck_assert(view.combatants.at[0].face == FACE_FLANK && view.combatants.at[1].face == FACE_FRONT);
    ck_assert_int_eq(view.assault.facts.facing, FACE_FLANK);
}

TEST(hold_touched_on_two_faces_retires_a_move)
{
    begin(BLUE FOOT_AT("A", "50,44") FOOT_AT("B", "44,50")
              RED FOOT_AT("R", "50,50") "spotted A B R\norder A engage R\norder B engage R\n");
    play_through_pass(0);
    assert_at("R", 52.83, 52.83);
}

TEST(a_reaction_has_the_odds_of_each_answer_and_those_of_the_fight_that_follows)
{
    begin(BLUE HORSE_AT("B", "50,40")
              RED FOOT_AT("R", "50,50 south") "spotted B R\norder B attack R\n");
    play_until(QUESTION_CHARGED);

    const struct assault_odds square = view.reactions[CHOICE_SQUARE].odds;
    ck_assert(square.won < view.reactions[CHOICE_STAND].odds.won);
    ck_assert(!view.reactions[CHOICE_BACK].escapes);
    while (view.question.kind != QUESTION_ASSAULT)
        give(view.question.kind == QUESTION_FIRE ? "fired" : "next");
    ck_assert_double_eq_tol(assault_odds(view.rules, &view.assault.facts).won, square.won, 1e-9);
}

TEST(a_weak_division_that_can_get_out_of_reach_is_advised_to)
{
    begin(BLUE FOOT_AT("B", "50,35") RED "division R\nunit Foot 2 militia\nplace R 50,50 south\n"
                                         "spotted B R\norder B attack R\n");
    play_until(QUESTION_CHARGED);
    ck_assert(view.reactions[CHOICE_BACK].escapes);
    ck_assert_int_eq(view.question.proposed, CHOICE_BACK);
}

static bool warns_of_another(const char *scenario)
{
    struct sheet sheet = {0};

    begin(scenario);
    play_until(QUESTION_CHARGED);
    combat_rows(&view, &sheet);

    const bool warns = strstr(sheet_line(&sheet, sheet.rows.count - 1), "Morand could join in");
    sheet_free(&sheet);
    return warns;
}

#define CHARGE_BESIDE(place, spotted)                    \
    BLUE HORSE_AT("B", "50,40") FOOT_AT("Morand", place) \
        RED FOOT_AT("R", "50,50") "spotted B R " spotted "\norder B attack R\n"

TEST(the_odds_of_a_reaction_name_another_enemy_who_is_seen_to_be_within_reach)
{
    ck_assert(warns_of_another(CHARGE_BESIDE("42,50", "Morand")));
    ck_assert(!warns_of_another(CHARGE_BESIDE("20,50", "Morand")));
}
