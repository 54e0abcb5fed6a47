#include "support/battle.h"
#include "vedette/report/outcomes.h"
#include "vedette/report/report.h"

static void assert_reads_well(const struct event *event)
{
    struct text text = {0};

    format_event(event, MEASURE_INCHES, &text);
    ck_assert_int_gt(text.size, 0);
    assert_lacks(text_string(&text), "{");
    text_free(&text);
}

TEST(every_kind_of_event_has_a_sentence_whose_facts_all_exist)
{
    for (enum event_kind kind = 0; kind < EVENT_KIND_COUNT; kind++)
        assert_reads_well(&(struct event){.kind = kind});
}

TEST(every_reason_has_words_whose_facts_all_exist)
{
    for (enum reason reason = 0; reason < REASON_COUNT; reason++)
        assert_reads_well(&(struct event){.kind = EVENT_DECIDED, .reason = reason});
}

TEST(a_side_is_named_by_its_people_only_if_it_is_a_nation)
{
    static const char *const sides[][2] = {{"Saxon", "to the Saxons."},
                                           {"Allies", "to the Allies."},
                                           {"Maximilian", "to the Maximilian side."}};

    for (int i = 0; i < COUNT(sides); i++) {
        struct text text = {0};

        format_event(&(struct event){.kind = EVENT_FIRST_PASS, .who = sides[i][0]}, MEASURE_INCHES,
                     &text);
        assert_has(text_string(&text), sides[i][1]);
        text_free(&text);
    }
}

TEST(a_name_that_is_cut_short_keeps_the_part_that_tells_it_apart)
{
    static const char *const cases[][2] = {{"Prussian Reserve IV Corps", "Prussian Res…IV "},
                                           {"Imperial Guard Cavalry", "Imperial G…Cava "},
                                           {"Imperial Guard Infantry", "Imperial G…Infa "},
                                           {"Lefebvre-Desnouettes", "Lefebvre-Desno… "}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct sheet sheet = {.width = 40};
        struct text plain = {0};

        sheet_say(&sheet, "%s", cases[i][0]);
        sheet_tab(&sheet, 16);
        sheet_add(&sheet, "9");
        sheet_plain(&sheet, &plain);
        assert_has(text_string(&plain), cases[i][1]);
        text_free(&plain);
        sheet_free(&sheet);
    }
}

TEST(a_general_is_named_by_his_side)
{
    struct text text = {0};

    format_event(&(struct event){.kind = EVENT_REASON, .who = "Allies", .text = "Wait."},
                 MEASURE_INCHES, &text);
    ck_assert_str_eq(text_string(&text), "The general of the Allies: Wait.");
    text_free(&text);
}

#define TWO_DIVISIONS BLUE FOOT_AT("B", "50,10") RED FOOT_AT("R", "50,90")

TEST(a_digest_has_the_fights_and_then_the_rest_in_order_and_a_fight_implies_its_contact)
{
    struct event events[] = {
        {.kind = EVENT_HELD_UP, .who = "Friant"},
        {.kind = EVENT_TOUCHED, .who = "Dorsenne", .whom = "Paskevich"},
        {.kind = EVENT_TOUCHED, .who = "Gudin", .whom = "Duka", .face = FACE_FRONT},
        {.kind = EVENT_ASSAULT_LOST, .who = "Morand\nDorsenne", .whom = "Paskevich"}};
    struct text text = {0};

    begin(TWO_DIVISIONS);
    format_digest(&view, &view, &(event_list){events, COUNT(events), 0}, &text);
    ck_assert_str_eq(text_string(&text), "Paskevich throws back Morand and Dorsenne.\n"
                                         "Friant is held up by its own troops.\n"
                                         "Gudin closes on the front of Duka.");
    text_free(&text);
}

TEST(bases_lost_are_given_before_the_name_which_may_end_in_a_digit)
{
    struct text text = {0};

    begin(BLUE FOOT_AT("B2", "50,10") RED FOOT_AT("R", "50,90"));

    struct seen_division whole = *seen("B2");
    struct view before = view;
    whole.strength.infantry += 9;
    before.divisions.at = &whole;
    before.divisions.count = 1;
    format_digest(&before, &view, &(event_list){0}, &text);
    assert_has(text_string(&text), "Bases lost: 9 by ");
    assert_has(text_string(&text), "B2" PLAIN ".");
    text_free(&text);
}

/* Good until the next call. */
static const char *verdict_with(struct event *events, int count)
{
    static struct text text;
    struct sheet sheet = {0};

    text_truncate(&text, 0);
    verdict_sheet(&view, &(event_list){events, count, 0}, &sheet);
    sheet_plain(&sheet, &text);
    sheet_free(&sheet);
    return text_string(&text);
}

TEST(the_debrief_goes_by_turns_and_marks_the_orders_that_never_arrived)
{
    struct event log[] = {{.kind = EVENT_OPENING_ORDER, .who = "R"},
                          {.kind = EVENT_REASON, .who = "Red", .text = "Opening."},
                          {.kind = EVENT_PASS, .turn = 1},
                          {.kind = EVENT_ORDER_WRITTEN, .who = "R"},
                          {.kind = EVENT_REASON, .who = "Red", .text = "Replaced."},
                          {.kind = EVENT_ORDER_QUEUED, .who = "Another"},
                          {.kind = EVENT_PASS, .turn = 2},
                          {.kind = EVENT_ORDER_WRITTEN, .who = "R"},
                          {.kind = EVENT_REASON, .who = "Red", .text = "Late."},
                          {.kind = EVENT_ORDER_FAILED, .who = "R"},
                          {.kind = EVENT_ORDER_QUEUED, .who = "R"},
                          {.kind = EVENT_ORDER_WRITTEN, .who = "R"},
                          {.kind = EVENT_REASON, .who = "Red", .text = "Last."}};

    begin_as(TWO_DIVISIONS, "Blue", 1);
    give("next");
    give("concede");

    const char *shown = verdict_with(log, COUNT(log));
    assert_has(shown, "Before the battle\n • Opening.");
    assert_has(shown, "Turn 1, 00:00\n • Never arrived: Replaced.");
    assert_has(shown, "Turn 2, 00:00\n • Late.\n • Never arrived: Last.");
}

TEST(a_force_that_stayed_away_is_put_on_no_edge_by_the_debrief)
{
    begin_as(BLUE FOOT_AT("B", "50,10") "division Far\nunit Foot 6 line\nabsent Far\n" RED FOOT_AT(
                 "R", "50,90"),
             "Blue", 1);
    give("next");
    give("concede");
    assert_has(verdict_with(NULL, 0), "Far stayed away");
    assert_lacks(verdict_with(NULL, 0), "south");
}

TEST(an_unseen_enemy_has_no_count_of_bases)
{
    begin_as(TWO_DIVISIONS, "Blue", 1);
    assert_has(verdict_with(NULL, 0), "none seen");
}

TEST(a_score_says_which_number_is_the_enemys)
{
    struct text text = {0};

    begin("victory points\n" TWO_DIVISIONS);
    view.score.points[0] = 270;
    view.score.points[1] = 479;
    format_score(&view, &text);
    ck_assert_str_eq(text_string(&text), "score 270, enemy 479");
    text_free(&text);
}

static void assert_says(struct event event, const char *words)
{
    struct text text = {0};

    format_event(&event, MEASURE_INCHES, &text);
    assert_has(text_string(&text), words);
    text_free(&text);
}

TEST(the_log_names_the_corner_that_a_zone_is_in)
{
    assert_says((struct event){.kind = EVENT_ZONE,
                               .reason = REASON_DEFENDS,
                               .who = "Blue",
                               .edge = EDGE_SOUTH,
                               .battle_type = BATTLE_FLANK},
                "south-east quarter");
}

TEST(a_unit_that_bears_its_leaders_name_is_not_given_it_twice)
{
    assert_says((struct event){.kind = EVENT_RALLIED, .who = "Delort", .whom = "Delort's Horse"},
                "Delort's Horse rallies");
    assert_says((struct event){.kind = EVENT_RALLIED, .who = "Delort", .whom = "Dragoons"},
                "Dragoons of Delort rallies");
}

TEST(a_run_of_undos_leaves_one_note_in_the_log_pane)
{
    struct event events[] = {{.kind = EVENT_UNDONE}, {.kind = EVENT_UNDONE}};
    struct sheet sheet = {0};

    log_sheet(&(event_list){events, COUNT(events), COUNT(events)}, MEASURE_INCHES,
              (struct log_style){0}, &sheet);
    ck_assert_int_eq(sheet.rows.count, 1);
    sheet_free(&sheet);
}
