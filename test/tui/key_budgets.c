/* How many keys the common jobs take, at 80x24 with four divisions and 30 bases a side. */
#include "screen.h"
#include "support/battle.h"

#define EIGHT(name) "division " name "\nunit First 4 line\nunit Second 4 line\n"
#define GUNS "battery Guns heavy\n"
#define SIX(name) "division " name "\nunit Foot 6 line\n"
#define ARMIES                                                                                     \
    BLUE EIGHT("Friant") GUNS EIGHT("Gudin") GUNS EIGHT("Morand") SIX("Leval") RED EIGHT("Sacken") \
        GUNS EIGHT("Essen") EIGHT("Markov") SIX("Fock")
#define ALL_SPOTTED "spotted Friant Gudin Morand Leval Sacken Essen Markov Fock\n"
#define FAR_APART                                                                    \
    "place Friant 20,10\nplace Gudin 40,10\nplace Morand 60,10\nplace Leval 80,10\n" \
    "place Sacken 20,90\nplace Essen 40,90\nplace Markov 60,90\nplace Fock 80,90\n"
#define CLOSE_UP                                                                     \
    "place Friant 10,43\nplace Gudin 35,43\nplace Morand 60,35\nplace Leval 90,10\n" \
    "place Sacken 10,50\nplace Essen 35,50\nplace Markov 60,50\nplace Fock 90,90\n"
#define ADVANCING "order Friant march\norder Gudin march\norder Morand march\n"

static int keys_pressed;

/* The help page opens only once all the keys before it have been dealt with. */
static void settle(void)
{
    PRESS("?", "Space closes");
    pty_type(&pty, "q");
    expect_gone("Space closes");
    expect("? help");
}

static void press(const char *keys)
{
    keys_pressed += (int)strlen(keys);
    pty_type(&pty, keys);
    settle();
}

static bool shows(const char *text)
{
    return strstr(pty_screen(&pty), text) != NULL;
}

/* At the first question of the first pass, with the figures set out. */
static void open_battle_of(const char *scenario)
{
    struct text line = {0};

    text_printf(&line, "new %s mine --side both --seed 1", scratch_file("test.scenario", scenario));
    output_of(text_string(&line));
    output_of("do mine next");
    text_free(&line);
    open_screen("mine", 80, 24, NULL);
    settle();
    keys_pressed = 0;
}

/* Every die shows 7, which is enough for hits, losses and a leader's test. */
static int play_out_the_pass(void)
{
    int throws = 0;

    while (shows("· 08:00 ·")) {
        const bool handful = shows("many hit?");
        const bool thrown = handful || shows("throw?");

        throws += thrown;
        press(thrown ? (handful ? "1\r" : "7\r") : " ");
        ck_assert_int_lt(keys_pressed, 100);
    }
    return throws;
}

TEST(a_quiet_pass_takes_two_keys_on_a_tracked_table)
{
    open_battle_of(ARMIES FAR_APART "order Friant march 20,40\norder Gudin march 40,40\n"
                                    "order Morand march 60,40\n");
    play_out_the_pass();
    ck_assert(keys_pressed >= 1 && keys_pressed <= 2);
    quit();
}

TEST(a_quiet_pass_takes_two_keys_on_a_free_table)
{
    open_battle_of("set table free\n" ARMIES ADVANCING);
    expect("March Morand");
    expect("Fock");
    play_out_the_pass();
    ck_assert_int_eq(keys_pressed, 2);
    quit();
}

TEST(a_quiet_pass_takes_two_keys_in_contact_with_blinds_left)
{
    open_battle_of("set table free\n" ARMIES ADVANCING "spotted Friant Sacken\n");
    expect("First each spots");
    play_out_the_pass();
    ck_assert_int_eq(keys_pressed, 2);
    quit();
}

TEST(a_shot_is_declared_in_three_keys)
{
    open_battle_of("set table free\n" ARMIES ALL_SPOTTED);
    press("T2m");
    ck_assert_int_eq(keys_pressed, 3);
    assert_has(output_of("show mine map"), "Gudin fires at Essen, at 11.8in");
    quit();
}

TEST(a_shot_may_go_into_a_flank_or_at_an_exact_range_and_is_asked_again_after_a_move)
{
    open_battle_of("set table free\n" ARMIES ALL_SPOTTED "order Sacken march\n");
    PRESS("T1/", "into the flank of which");
    press("b");
    PRESS("T2=6=7\r.", "Gudin");
    settle();
    assert_has(output_of("show mine map"), "Gudin fires at Essen, at 7in");
    while (!shows("What range now?"))
        press(" ");
    press("3");
    assert_has(output_of("show mine map"), "Friant fires at Sacken, at 7.9in");
    quit();
}

TEST(a_busy_pass_with_own_dice_takes_thirty_keys)
{
    open_battle_of("set dice all\n" ARMIES CLOSE_UP ALL_SPOTTED "order Morand attack Markov\n");

    const int throws = play_out_the_pass();
    const char *log = output_of("show mine log");

    assert_has(log, "guns of Friant");
    assert_has(log, "guns of Gudin");
    assert_has(log, "guns of Sacken");
    assert_has(log, "Morand charges");
    ck_assert_int_ge(throws, 5);
    ck_assert_int_le(keys_pressed, 30);
    quit();
}

TEST(a_refused_throw_stays_at_the_prompt_to_be_mended)
{
    open_battle_of("set dice orders\n" ARMIES FAR_APART ALL_SPOTTED);
    PRESS(":order Friant march 20,40\r:order Gudin march 40,40\r ", "It needs 3 or more.");
    PRESS("0,77\r", "from 1 to 10");
    expect("throws): 0,77");
    PRESS("\177\r", "D10 7 +1 = 8");
    expect("D10 10 +1 = 11");
    quit();
}

TEST(any_dice_are_rolled_by_a_key)
{
    open_battle_of(ARMIES FAR_APART);
    PRESS("d3d6\r", "rolled 3D6: ");
    quit();
}

/* Five corps and the division that goes for Hougoumont, by the menus, the roster and the prompt. */
TEST(the_french_at_waterloo_get_their_opening_orders_in_six)
{
    output_of("new waterloo mine --side French --seed 1");
    open_screen("mine", 80, 24, NULL);
    PRESS("o", "I Corps: 5 divisions");
    PRESS("dp", "Toward what?");
    PRESS("=East Ridge\r", "What would come of it");
    expect("Durutte to ");
    press("\r");
    press(":order reille probe \"west ridge\"\r");
    press(":order jerome engage hougoumont\r");
    press(":order lobau march 34,22\r");
    press(":order kellermann,milhaud hold\r");
    press(":order drouot march 34,12\r");

    const char *log = output_of("show mine log");
    int ordered = 0;
    for (; (log = strstr(log + 1, " will start on ")); ordered++)
        ;
    ck_assert_int_ge(ordered, 18);
    assert_has(output_of("show mine log"), "Lefebvre-Desnouettes will start on March");
    quit();
}

TEST(divisions_are_picked_in_the_roster_and_ordered_together)
{
    open_battle_of(ARMIES FAR_APART);
    PRESS("1j,jj,", "Picked: Friant, Morand.");
    PRESS("or", "What would come of it");
    press("\r");
    assert_has(output_of("show mine log"), "Friant is sent an order: Reserve");
    assert_has(output_of("show mine log"), "Morand is sent an order: Reserve");
    quit();
}

TEST(the_outcome_of_a_fight_stays_in_sight_until_the_next_key)
{
    open_battle_of("set checklist no\n" ARMIES CLOSE_UP ALL_SPOTTED "order Morand attack Markov\n");
    while (!shows("Odds "))
        press(" ");
    PRESS(" ", "\n » ");
    PRESS("j", "? help");
    expect_gone("\n » ");
    quit();
}

TEST(space_says_that_it_ticks_the_tasks_and_they_can_be_read_again)
{
    open_battle_of(ARMIES FAR_APART "order Friant march 20,40\n");
    expect("Space tick all, end the pass");
    press(">");
    PRESS("t", "Ticked off when you went on");
    expect("[x] ");
    press("q");
    quit();
}

TEST(every_key_of_the_free_tables_moves_is_in_sight)
{
    open_battle_of("set table free\n" ARMIES ADVANCING "spotted Friant Sacken\n");
    expect("P pull apart");
    expect("S spot");
    quit();
}
