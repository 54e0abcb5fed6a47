#include "report/prose/story.h"
#include "support/battle.h"
#include "support/games.h"
#include "support/shell.h"

#include <stdlib.h>

/* Closes the game. */
static const char *story_of(struct umpire *umpire, struct text *text)
{
    struct error error = {""};

    text_truncate(text, 0);
    ck_assert_msg(umpire_report(umpire, FORMAT_MARKDOWN, text, &error), "%s", error.text);
    umpire_close(umpire);
    return text_string(text);
}

static struct umpire *played_out(const char *scenario, const char *side, uint64_t seed)
{
    struct umpire *umpire = new_game(scenario, side, seed);

    while (!umpire_view(umpire)->over)
        order(umpire, "next");
    return umpire;
}

TEST(the_verdict_and_the_turning_point_come_first_and_the_tables_last)
{
    static const char *const parts[] = {
        "Victory goes to", "the first blow",  "## The turning point",
        "## The plans",    "## Turn by turn", "## The reckoning",
        "| Side",          "## The armies",   "| Division"};
    struct text text = {0};
    const char *story = story_of(played_out("waterloo", "none", 3), &text);

    for (int i = 1; i < COUNT(parts); i++) {
        ck_assert_msg(strstr(story, parts[i - 1]), "it lacks %s", parts[i - 1]);
        ck_assert_msg(strstr(story, parts[i]) > strstr(story, parts[i - 1]), "%s is out of place",
                      parts[i]);
    }
    ck_assert_ptr_nonnull(strstr(story, "a flank march brings"));
    text_free(&text);
}

TEST(no_sentence_of_the_turns_is_told_twice)
{
    struct text text = {0};

    for (int seed = 0; seed < 4; seed++) {
        const char *scenario = seed == 0 ? "waterloo" : random_scenario((uint64_t)seed);
        const char *at =
            strstr(story_of(played_out(scenario, "none", 4), &text), "## Turn by turn");
        const char *end = strstr(at, "## The reckoning");
        LIST(char *) sentences = {0};

        for (; at < end; at += strcspn(at, ".\n") + 1) {
            at += strspn(at, " *\n");
            *(char **)LIST_ADD(sentences) = strndup(at, strcspn(at, ".\n"));
        }
        ck_assert_int_gt(sentences.count, 20);
        EACH(i, sentences) {
            for (int j = i + 1; j < sentences.count; j++)
                if (strcmp(sentences.at[i], sentences.at[j]) == 0)
                    ck_abort_msg("told twice: %s", sentences.at[i]);
            free(sentences.at[i]);
        }
        free(sentences.at);
    }
    text_free(&text);
}

TEST(an_assault_that_is_drawn_and_then_won_is_one_fight_with_all_its_losses)
{
    const struct event log[] = {{.kind = EVENT_ASSAULT_GOES_ON, .who = "Friant", .whom = "Sacken"},
                                {.kind = EVENT_LOSS, .who = "Sacken", .count = 1},
                                {.kind = EVENT_ASSAULT_DRAWN, .who = "Friant", .whom = "Sacken"},
                                {.kind = EVENT_LOSS, .who = "Friant", .count = 2},
                                {.kind = EVENT_PASS},
                                {.kind = EVENT_ASSAULT_WON, .who = "Sacken", .whom = "Friant"},
                                {.kind = EVENT_LOSS, .who = "Friant", .count = 3},
                                {.kind = EVENT_FORCED, .who = "Friant", .forced = FORCED_ROUT}};
    const struct event *events[COUNT(log)];
    struct turn_record turn = {.events = {events, COUNT(log), COUNT(log)}};

    for (int i = 0; i < COUNT(log); i++)
        events[i] = &log[i];
    ck_assert(find_fights(&turn));
    ck_assert_int_eq(turn.fights.count, 1);
    ck_assert_int_eq(turn.fights.at[0].attacker_lost, 1);
    ck_assert_int_eq(turn.fights.at[0].defender_lost, 5);
    ck_assert_int_eq(turn.fights.at[0].flight, FORCED_ROUT);
    free(turn.fights.at);
}

TEST(places_are_named_by_the_nearest_landmark)
{
    struct narrator narrator = {0};

    begin(BLUE "landmark Windmill 20,20\nlandmark Eylau 80,80\n" FOOT_AT("Friant", "30,5")
              RED FOOT_AT("Sacken", "30,95"));
    ck_assert_str_eq(place_called(&narrator, &view, (struct point){inches(21), inches(20)}),
                     "at the Windmill");
    ck_assert_str_eq(place_called(&narrator, &view, (struct point){inches(70), inches(80)}),
                     "west of Eylau");
    ck_assert_str_eq(place_called(&narrator, &view, (struct point){inches(50), inches(50)}),
                     "in the centre");
    ck_assert(narrator_free(&narrator));
}

TEST(a_commander_who_falls_has_a_sentence_of_his_own)
{
    struct seen_headquarters army = {.leader.name = "Moore", .rank = RANK_ARMY, .ours = true};
    const struct event fall = {.kind = EVENT_LEADER_LOST,
                               .reason = REASON_HIMSELF,
                               .who = "Moore",
                               .fate = FATE_KILLED,
                               .sides = BIT(0)};
    const struct event *events[] = {&fall};
    const struct turn_record turn = {
        .view = {.sides = {{.name = "British"}, {.name = "French"}}, .headquarters = {&army, 1, 1}},
        .events = {events, 1, 1}};
    struct narrator narrator = {0};

    narrate_commanders(&narrator, &turn);
    assert_has(end_paragraph(&narrator), "Moore, who leads the whole army, is killed.");
    ck_assert(narrator_free(&narrator));
}

/* The French have so many points at the end of the first turn, and the British win 300 to 200. */
static const char *course_after(int french_points, struct narrator *narrator)
{
    static struct turn_record turns[3];

    for (int i = 0; i < COUNT(turns); i++)
        turns[i] = (struct turn_record){.clock = 9 * 60 + 40 * i,
                                        .view.sides = {{.name = "British"}, {.name = "French"}}};
    turns[1].view.score.points[1] = french_points;
    turns[2].view.score = (struct score){.points = {300, 200}};
    turns[2].view.over = true;
    narrate_course(narrator, &(struct battle_record){{turns, COUNT(turns), COUNT(turns)}});
    return end_paragraph(narrator);
}

TEST(a_lead_that_the_loser_threw_away_is_told_if_it_was_a_large_one)
{
    struct narrator narrator = {0};

    assert_has(course_after(150, &narrator), "At 10:20 the French lead by 150 points to none");
    assert_lacks(course_after(20, &narrator), "lead by");
    ck_assert(narrator_free(&narrator));
}

TEST(the_first_blow_has_the_hour_of_its_own_pass)
{
    struct text text = {0};

    /* Red has the second pass, which begins 20 minutes after dawn. */
    assert_has(
        story_of(played_out(
                     scratch_file(
                         "late.scenario",
                         BLUE "turns 1\n" FOOT_AT("Friant", "50,44") RED FOOT_AT(
                             "Sacken",
                             "50,50 south") "spotted Friant Sacken\norder Sacken attack Friant\n"),
                     "both", 1),
                 &text),
        "At 08:20 the Red side strikes the first blow");
    text_free(&text);
}

#define WEAK "division Weak\nunit Mob 1 militia line\nplace Weak 50,44\norder Weak defend north\n"
#define GUARD \
    "division Guard\nunit Guard 12 elite line\nplace Guard 50,50 south\nspotted Weak Guard\n"

TEST(the_turning_point_has_the_losses_of_its_own_turn_though_one_command_ran_past_it)
{
    struct text text = {0};
    const char *scenario =
        scratch_file("swept.scenario",
                     "set checklist no\n" BLUE "turns 3\n" WEAK FOOT_AT("Far", "5,5") RED GUARD);
    struct umpire *umpire = new_game(scenario, "blue", 1);

    while (!umpire_view(umpire)->over)
        order(umpire, "run");

    const char *told = strstr(story_of(umpire, &text), "The day swings");
    assert_has(told, ", when Guard breaks Weak");
    assert_has(told, "In that one turn the Blue side loses 1 base");
    text_free(&text);
}

TEST(a_force_that_stayed_away_is_missed_in_the_story)
{
    struct text text = {0};
    const char *scenario = scratch_file(
        "away.scenario",
        BLUE "turns 1\n" FOOT_AT(
            "Friant", "50,10") "division Grouchy\n"
                               "unit Line 4 line\nabsent Grouchy\n" RED FOOT_AT("Sacken", "50,50"));

    assert_has(story_of(played_out(scenario, "both", 1), &text), "Grouchy never reaches the field");
    text_free(&text);
}

TEST(a_free_table_is_told_by_its_marches_and_spotting)
{
    struct umpire *umpire =
        new_game(scratch_file("free.scenario",
                              "set table free\nside French\ndivision Friant\nunit Foot 6 line\n"
                              "side Russian\ndivision Sacken\nunit Foot 6 line\n"),
                 "both", 1);
    struct error error = {""};
    struct text text = {0};

    order(umpire, "order Friant march \"the church\"");
    while (umpire_view(umpire)->turn < 2)
        order(umpire, "next");
    while (!umpire_do(umpire, "spot Sacken", &error))
        order(umpire, "next");

    const char *story = story_of(umpire, &text);
    assert_has(story, "Friant marches on the church");
    assert_has(story, "The French spot Sacken");
    text_free(&text);
}
