#include "screen.h"
#include "support/battle.h"
#include "vedette/base/unicode.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

TEST(a_campaign_goes_from_the_map_to_the_table_and_back_by_keys)
{
    output_of("new test/campaign/released/zell.campaign mine --seed 5");
    output_of("do mine set checklist no");
    ck_assert(pty_start(&pty, 80, 24, (const char *[]){vedette_program(), "mine", NULL}, NULL));
    expect("Space closes");
    PRESS(" ", "Space begin");
    PRESS(" ", "The card of Keilig");
    PRESS("m", "[■Neustadt]");
    PRESS("l", "[★Zell]");
    PRESS("om", "How much horse");
    PRESS("A", "P play");
    PRESS("P", "A base stands for 100 men");
    PRESS(" :concede\r", "Really concede?");
    PRESS("y", "Victory goes to the League");
    PRESS(" ", "back to the campaign");
    PRESS(" ", "drives Keilig back");
    quit();
}

TEST(help_gives_no_capital_for_scrolling)
{
    output_of("new 1815 mine --seed 5");
    ck_assert(pty_start(&pty, 100, 60, (const char *[]){vedette_program(), "mine", NULL}, NULL));
    expect("Space closes");
    PRESS(" ", "Space begin");
    PRESS("?", "PgUp, PgDn, Home and End go further");
    pty_type(&pty, " ");
    quit();
}

TEST(where_two_roads_lead_to_a_box_the_menu_asks_which)
{
    const char *file = scratch_file(
        "diamond", "campaign Diamond\nbox Home 0,1\nbox Upper 1,0\nbox Lower 1,2\nbox Goal 2,1\n"
                   "box Mid 3,1\nbox Near 4,1\nbox Far 5,1\nroad Home Upper Goal Mid Near "
                   "Far\nroad Home Lower Goal\n"
                   "side Blue\narmy Blues Anton Home\ndivision D\nunit F 1000\n"
                   "side Red\narmy Reds Bruno Far\nmission hold Far\ndivision E\nunit F 1000\n");

    struct text line = {0};

    text_printf(&line, "new %s mine --seed 1", file);
    output_of(text_string(&line));
    text_free(&line);
    open_screen("mine", 80, 24, NULL);
    PRESS(" ", "The card of Anton");
    PRESS("og", "By which road?");
    PRESS("l", "Anton marches to Lower");
    quit();
}

TEST(the_past_is_stepped_through_filtered_and_written_up_by_keys)
{
    output_of("new pin-and-flank mine --seed 4");
    vedette_reading("do mine",
                    "set checklist no\nnext\nnext\nnext\nnext\nnext\nnext\nnext\nnext\n");
    open_screen("mine", 80, 24, NULL);
    PRESS("wt", "The end of turn");
    PRESS("\0251\r", "Turn 1 of 14 · 08:20");
    PRESS("[", "Turn 1 of 14 · 08:00");
    PRESS("o", "You are looking back");
    PRESS("wnmy note\r", "Noted.");
    PRESS("&i", "Which kind of event?");
    PRESS("m.", "only movement");
    pty_type(&pty, "\033");
    expect_gone("Looking back");
    PRESS("2?", "Falkenau is on");
    PRESS(" wr", "New file: report.html");
    pty_type(&pty, "\025");
    pty_type(&pty, scratch("mine.md"));
    PRESS("\r", "Written");
    quit();
    assert_has(output_of("report mine"), "> my note");
}

/* A game called "mine", at Blue's first chance to give orders. */
static void make_game(const char *scenario)
{
    struct text line = {0};

    text_printf(&line, "new %s mine --side both --seed 1", scratch_file("test.scenario", scenario));
    output_of(text_string(&line));
    output_of("do mine next");
    text_free(&line);
}

#define FACING                                                \
    BLUE FOOT_AT("Friant", "50,30") FOOT_AT("Gudin", "70,30") \
        RED FOOT_AT("Sacken", "50,60") "spotted Friant Sacken\n"
#define FIGHTING                                 \
    BLUE FOOT_AT("Friant", "50,46") RED FOOT_AT( \
        "Sacken",                                \
        "50,50") "spotted Friant Sacken\norder Sacken defend\norder Friant attack Sacken\n"

TEST(a_newcomer_gets_from_the_start_screen_to_four_panes_and_back_again)
{
    open_screen(NULL, 80, 24, NULL);
    expect("Pin and flank");
    PRESS("p", "lead this side");
    PRESS("a", "The briefing");
    PRESS(" ", "1 Roster");
    expect("2 Orders");
    expect("3 Edges");
    expect("4 Log");
    expect("On the table");
    PRESS("  ", "begin the battle");
    PRESS(" ", "Blind 1 (Falkenau): ");
    quit();
    open_screen(NULL, 80, 24, NULL);
    expect("Continue");
    PRESS("\r", "The story so far");
    expect("Tiefenbach, to the east: due 10:40");
    PRESS(" ", "Blind 1 (Falkenau): ");
    quit();
}

TEST(an_order_takes_four_keys_and_shows_its_chance_first)
{
    make_game(FACING);
    open_screen("mine", 80, 24, NULL);
    PRESS("o2", "The chance of a new order is 80%");
    PRESS("e\r", "sent, 80%");
    expect("Gudin is sent an order: Engage Sacken");
    PRESS(" 4", "D10");
    PRESS("/d10\r\r", "efficient command needs 4");
    PRESS(" u", "Undone: next");
    PRESS("\022", "Redone: next");
    quit();
}

TEST(an_objective_and_a_waypoint_are_picked_on_the_map)
{
    make_game(FACING);
    open_screen("mine", 80, 24, NULL);
    PRESS("o1pm", "Choose the place");
    PRESS("lw", "via=");
    PRESS("kk\r", "Friant is sent an order: Probe to");
    PRESS("\r", "by way of");
    pty_type(&pty, " ");
    quit();
}

TEST(a_flank_march_shows_its_chances_before_it_is_sent)
{
    output_of("new pin-and-flank mine");
    open_screen("mine", 80, 24, NULL);
    PRESS("f3w\r", "Its chance of being on the table");
    assert_has(output_of("show mine orders"), "Szekely");
    PRESS("\r", "west  Szekely,");
    quit();
}

TEST(a_fight_is_entered_in_a_few_keys_and_a_rally_in_one)
{
    make_game("set combat own\n" FIGHTING);
    open_screen("mine", 80, 24, NULL);
    expect("Who wins?");
    PRESS("A12sf", "Sacken falls back 8in north");
    assert_has(output_of("show mine roster"), " 4/6  shaken");
    PRESS("  ", "Rally Sacken");
    PRESS("U", "Sacken rallies, and is unformed");
    quit();
}

TEST(a_fight_is_proposed_with_its_odds_and_can_be_changed_before_it_is_rolled)
{
    make_game(FIGHTING);
    open_screen("mine", 80, 24, NULL);
    expect("Odds     attacker");
    PRESS("ed2c2", "cover 2");
    PRESS(" ", "The verdict");
    pty_type(&pty, " ");
    quit();
    assert_has(output_of("show mine log"), " against D12 ");
}

TEST(the_charts_give_odds_and_take_typed_dice_from_the_start_screen)
{
    open_screen(NULL, 80, 24, NULL);
    expect("Dice charts");
    PRESS("d", "skirmishers fire");
    PRESS("jj\r", "40.0%");
    PRESS("l", "30.0%");
    PRESS("d8\r", "D10: 8");
    PRESS("qq", "Your own battle");
    quit();
}

TEST(the_map_zooms_and_its_cursor_measures_and_explains_the_ground)
{
    make_game(FACING "area wood 40,33 60,55\n");
    open_screen("mine", 80, 24, "NO_COLOR=1");
    PRESS("m++", "From Friant");
    PRESS("K", "· wood");
    PRESS("\r", "Infantry and light cavalry only");
    pty_type(&pty, " ");
    quit();
}

TEST(a_round_wood_is_painted_by_its_middle_and_its_radius)
{
    output_of("new pin-and-flank mine");
    open_screen("mine", 80, 24, NULL);
    expect("? help");
    PRESS("ea", "What kind?");
    PRESS("w=10,10\r.", "radius: ");
    PRESS("4\r.", "wood");
    quit();
}

/* Space turns the pages of the checklist, and then begins. */
TEST(a_random_battle_is_under_way_within_ten_keys)
{
    int keys = 3;

    open_screen(NULL, 80, 24, NULL);
    expect("A random battle");
    PRESS("r\r", "The briefing");
    pty_type(&pty, " ");
    expect_gone("The briefing");
    for (expect("? help"); !strstr(pty_screen(&pty), "Turn 1 of 12"); keys++) {
        PRESS(" ?", "Ctrl-R");
        pty_type(&pty, "q");
        expect_gone("Ctrl-R");
        expect("? help");
    }
    ck_assert_int_le(keys, 10);
    quit();
}

TEST(an_army_is_imported_corrected_and_played_on_a_free_table)
{
    open_screen(NULL, 80, 24, NULL);
    expect("Your own battle");
    PRESS("o1i", "Army list");
    pty_type(&pty, scratch_file("army.csv", "Division,Unit,Bayonets\nMorand,Ligne,2200\n"));
    PRESS("\r", "the list cannot be read");
    PRESS("c3m", "1 division, 1 unit, 4 bases");
    PRESS("uj\rb5\rqa", "5 bases, 50 points");
    PRESS("2t\rSacken\rMusketeers\r4 veteran\r\r\r", "4 bases of foot");
    PRESS("atfp", "The briefing");
    PRESS(" o1p\r ", "Probe Morand 8in ahead");
    PRESS("T", "a blind does not fire");
    PRESS("C12f", "Morand closes on the front of Sacken");
    PRESS(":concede\ry", "The verdict");
    pty_type(&pty, " ");
    quit();
}

TEST(own_dice_are_typed_as_digits)
{
    make_game(FACING "set dice orders\n");
    open_screen("mine", 80, 24, NULL);
    PRESS("o1r ", "What did you throw?");
    PRESS("10\r", "D10 10 +1 = 11");
    quit();
}

TEST(the_prompt_completes_recalls_and_explains_a_refusal)
{
    make_game(FACING);
    open_screen("mine", 80, 24, NULL);
    PRESS(":ord\tfri\tdef\t", ":order Friant defend");
    PRESS("\r", "Friant is sent an order: Defend");
    PRESS(":\033OA\027charge\r", "The order must be attack");
    PRESS(":peek\r", "Really peek?");
    PRESS("y", "You peeked");
    quit();
}

TEST(no_task_leaves_the_checklist_unread)
{
    output_of("new eylau mine");
    open_screen("mine", 80, 24, NULL);
    expect("Space done, show more");
    PRESS(" ", "Lay out Langersee");
    assert_has(output_of("show mine status"), "Set-up");
    quit();
}

TEST(enter_on_the_list_of_tasks_gives_their_coordinates)
{
    output_of("new pin-and-flank mine --seed 4");
    output_of("do mine next");
    open_screen("mine", 80, 24, NULL);
    PRESS("t", "Enter gives the coordinates");
    PRESS("\r", "At 24,13");
    pty_type(&pty, " ");
    expect_gone("At 24,13");
    quit();
}

TEST(a_game_killed_in_mid_phase_resumes_as_it_was)
{
    struct text before = {0};

    make_game(FIGHTING);
    open_screen("mine", 80, 24, NULL);
    PRESS(":loss sacken 1\r", "Sacken: take off");
    PRESS("?", "Ctrl-R");
    pty_type(&pty, " ");
    expect_gone("Ctrl-R");
    expect("? help");
    text_puts(&before, pty_screen(&pty));
    pty_finish(&pty, SIGKILL);
    pty_free(&pty);
    open_screen("mine", 80, 24, NULL);
    expect(text_string(&before));
    expect("8 Close combat");
    text_free(&before);
    quit();
}

TEST(the_map_stands_beside_the_panes_when_there_is_room)
{
    make_game(FACING);
    open_screen("mine", 140, 45, NULL);
    expect("5 Map");
    expect(" 1▆↑");
    pty_resize(&pty, 20, 5);
    expect("too small");
    pty_resize(&pty, 80, 24);
    expect("4 Log");
    assert_lacks(pty_screen(&pty), "5 Map");
    PRESS("m", " 3▆↓");
    PRESS("\033", "4 Log");
    PRESS("1", "»1 Roster");
    PRESS("jl", "6/6  formed");
    pty_type(&pty, "z");
    expect_gone("4 Log");
    quit();
}

TEST(the_map_opens_on_the_fight_and_the_question_stands_beside_it)
{
    make_game(BLUE FOOT_AT("Gudin", "10,5") FOOT_AT(
        "Friant", "80,80") "order Friant attack 80,99\n" RED FOOT_AT("Sacken", "80,88"));
    for (int i = 0; i < 10 && !strstr(output_of("show mine status"), "Odds"); i++)
        output_of("do mine next");
    open_screen("mine", 80, 24, "NO_COLOR=1");
    PRESS("m", "From Friant");
    expect("{3");
    expect("│Odds");
    assert_lacks(pty_screen(&pty), "(1)");
    quit();
}

TEST(the_cursors_of_the_orders_and_the_roster_follow_one_another)
{
    make_game(FACING);
    open_screen("mine", 80, 24, NULL);
    PRESS("j1", "»1 Roster");
    PRESS("m", "From Gudin");
    quit();
}

TEST(the_mark_in_the_border_moves_with_the_row_that_follows_the_cursor)
{
    make_game(FACING);
    open_screen("mine", 80, 24, NULL);
    PRESS("j", "» ▸  2 Gudin");
    PRESS("k", "» ▸  1 Friant");
    assert_has(pty_screen(&pty), "│ ▸  2 Gudin");
    quit();
}

TEST(a_burst_of_cursor_keys_leaves_the_screen_as_a_whole_repaint_would)
{
    struct text panes = {0};

    output_of("new eylau mine --seed 1");
    open_screen("mine", 140, 45, NULL);
    PRESS("jjjkjjjkj:zzz", ":zzz");
    text_puts(&panes, pty_screen(&pty));
    text_truncate(&panes, (size_t)(strstr(panes.bytes, "4 Log") - panes.bytes));
    PRESS("\003", "? help");
    quit();
    open_screen("mine", 140, 45, NULL);
    pty_type(&pty, "jjjkjjjkj");
    ck_assert_msg(pty_wait_for(&pty, text_string(&panes)), "%.3500s", pty_screen(&pty));
    text_free(&panes);
    quit();
}

TEST(the_log_goes_back_to_the_division_under_the_cursor)
{
    make_game(FACING);
    output_of("do mine order Gudin defend");
    for (int i = 0; i < 12; i++)
        output_of("do mine note filler");
    open_screen("mine", 80, 24, NULL);
    assert_lacks(pty_screen(&pty), "Gudin is");
    PRESS("j", "Gudin is");
    pty_type(&pty, "k");
    expect_gone("Gudin is");
    quit();
}

TEST(a_long_log_opens_at_its_latest_line)
{
    make_game(FACING);

    struct umpire *umpire = umpire_resume(scratch("vedette/mine.vedette"), &(struct error){""});
    ck_assert_ptr_nonnull(umpire);
    for (int i = 0; i < 100; i++)
        ck_assert(umpire_do(umpire, short_text("note line %d.", i).text, &(struct error){""}));
    umpire_close(umpire);
    open_screen("mine", 80, 24, NULL);
    expect("line 99.");
    quit();
}

TEST(outside_utf8_the_screen_is_ascii_and_no_color_is_honoured)
{
    output_of("new eylau mine");
    open_screen("mine", 140, 45, "LC_ALL=C");
    expect("Bessieres");
    for (size_t i = 0; i < pty.raw.size; i++)
        if (pty.raw.bytes[i] & 0x80)
            ck_abort_msg("byte %zu is not ASCII", i);
    assert_has(text_string(&pty.raw), "38;5;");
    quit();
    open_screen("mine", 140, 45, "NO_COLOR=1");
    expect("Bessières");
    assert_lacks(text_string(&pty.raw), "38;5;");
    quit();
}

TEST(it_plays_on_each_kind_of_terminal_with_names_in_any_script)
{
    static const char *const settings[] = {"TERM=xterm-256color", "TERM=screen", "TERM=linux",
                                           "TERM=vt100", "LC_ALL=C"};

    make_game(BLUE FOOT_AT("Bessières", "20,5") FOOT_AT("Багратион", "40,5")
                  FOOT_AT("武田信玄", "60,5") RED FOOT_AT("Sacken", "50,95"));
    for (int i = 0; i < COUNT(settings); i++) {
        const bool ascii = i == COUNT(settings) - 1;

        open_screen("mine", 80, 24, settings[i]);
        expect(ascii ? "Bessieres" : "Багратион");
        expect(ascii ? "????????" : "武田信玄");
        PRESS("m", "5 Map");
        PRESS(":note ok\r", "5 Map");
        PRESS("m", "Note: ok");
        quit();
    }
}

TEST(a_damaged_game_is_restored_from_the_start_screen)
{
    output_of("new eylau mine");
    output_of("do mine next");
    scratch_file("vedette/mine.vedette", "rubbish");
    open_screen(NULL, 80, 24, NULL);
    expect("cannot be read");
    PRESS("c", "last good backup");
    PRESS("\r", "The story so far");
    PRESS(" ", "1 Roster");
    expect_gone("Space closes");
    quit();
    unlink(scratch("vedette/mine.vedette"));
    open_screen(NULL, 80, 24, NULL);
    PRESS("s", "has gone, but has a backup");
    PRESS("\r", "Forget it");
    PRESS("f", "Learn to play");
    expect_gone("Saved games");
    quit();
}

TEST(a_pause_brings_the_backup_up_to_date)
{
    output_of("new eylau mine");
    open_screen("mine", 80, 24, NULL);
    PRESS(":note kept\r", "Note: kept");
    while (access(scratch("vedette/mine.vedette.bak1"), F_OK) != 0)
        pty_pump(&pty, 100);
    scratch_file("vedette/mine.vedette", "rubbish");
    PRESS(":note lost\r", "mine-rescued.vedette");
    pty_finish(&pty, SIGKILL);
    pty_free(&pty);
    assert_has(output_of("show mine-rescued log"), "Note: kept");
}

TEST(a_step_of_the_cursor_paints_what_a_whole_repaint_would)
{
    struct text stepped = {0};

    output_of("new waterloo mine");
    open_screen("mine", 80, 24, NULL);
    PRESS(":note one\r", "Note: one");
    pty_type(&pty, "1jjkj");
    PRESS("jjjjjjjjjjjjjjjjjjjjk", "↑");
    while (pty_pump(&pty, 300))
        continue;
    text_puts(&stepped, pty_screen(&pty));
    PRESS("?", "Space closes");
    pty_type(&pty, " ");
    expect(text_string(&stepped));
    text_free(&stepped);
    quit();
}

TEST(a_signal_or_a_closed_terminal_ends_the_program_cleanly)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGABRT};
    output_of("new eylau mine");
    for (int i = 0; i < COUNT(signals); i++) {
        struct termios mode;

        open_screen("mine", 80, 24, NULL);
        PRESS("o", "Which division");

        const int status = pty_finish(&pty, signals[i]);
        ck_assert(signals[i] == SIGABRT ? WIFSIGNALED(status) : WIFEXITED(status));
        ck_assert(strstr(text_string(&pty.raw), "\033[?1049l") &&
                  strstr(text_string(&pty.raw), "1000l"));
        ck_assert(tcgetattr(pty.master, &mode) == 0 && (mode.c_lflag & ECHO) &&
                  (mode.c_lflag & ICANON));
        pty_free(&pty);
    }
    open_screen("mine", 80, 24, NULL);
    close(pty.master);
    pty.master = -1;
    ck_assert(WIFEXITED(pty_finish(&pty, 0)));
    pty_free(&pty);
}

static void press_at_random(const char *game, uint64_t rng)
{
    static const char *const keys[] = {
        " ",    " ",    " ", " ", "\r", "\r", "\t", "o", "f",      "r",       "p",
        "a",    "m",    "z", "v", "x",  "t",  "i",  "s", "u",      "n",       "/",
        ":",    "?",    "j", "k", "h",  "l",  "g",  "G", "1",      "2",       "3",
        "4",    "5",    "A", "D", "e",  "w",  ".",  "é", "\033OA", "\033[6~", "\033[<0;30;9M",
        "\022", "\177", "[", "]", "{",  "&",  "b",  "c", "M",      "C",       "R",
        "+",    "\033 "};

    open_screen(game, 80, 24, NULL);
    for (int i = 0; i < (getenv("VEDETTE_TRIALS") ? 8000 : 700); i++) {
        pty_type(&pty, keys[draw(&rng, COUNT(keys))]);
        if (i % 10 == 0) {
            const int columns = 1 + draw(&rng, 300);

            pty_resize(&pty, i == 10 ? 1 : columns, i == 10 ? 1 : 1 + draw(&rng, 100));
        }
        for (bool more = pty_pump(&pty, 5); more;)
            more = pty_pump(&pty, 0);
    }

    const int status = pty_finish(&pty, SIGTERM);
    ck_assert_msg(WIFEXITED(status) && WEXITSTATUS(status) == 0, "%.3000s", pty_screen(&pty));
    pty_free(&pty);
}

/* The keys may write files, so the program is run in the test's own folder. */
TEST(random_keys_and_sizes_never_crash_it)
{
    char *program = realpath(vedette_program(), NULL);

    ck_assert(program && setenv("VEDETTE", program, 1) == 0 && chdir(scratch("")) == 0);
    output_of("new eylau mine --side both --seed 1");
    output_of("new saxony theirs --seed 1");
    press_at_random("mine", 3);
    press_at_random("theirs", 4);
    free(program);
}
