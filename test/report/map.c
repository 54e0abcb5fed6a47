/* The battle map, as text and as the cells that a terminal would paint. */
#include "vedette/report/map.h"

#include "support/battle.h"
#include "vedette/base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 104, ROWS = 58, NO_GLYPH = -1 };

#define FAR_APART BLUE FOOT_AT("Friant", "20,10") RED FOOT_AT("Sacken", "80,90")
#define IN_SIGHT \
    BLUE FOOT_AT("Friant", "50,40") HORSE_AT("Murat", "55,41") RED FOOT_AT("Sacken", "50,45")

struct painted {
    int32_t glyph;
    enum tint tint, background;
};

static struct sheet sheet;
static struct text plain;
static struct map_frame frame;

static const char *drawn(struct map_window window)
{
    sheet_clear(&sheet, COLUMNS);
    map_sheet(&view, window, ROWS, &sheet);
    frame = map_frame_for(&view, window, COLUMNS, ROWS);
    text_truncate(&plain, 0);
    sheet_plain(&sheet, &plain);
    return text_string(&plain);
}

static struct point at(int x, int y)
{
    return (struct point){inches(x), inches(y)};
}

static struct painted painted_at(struct point point)
{
    const struct cell cell = map_cell(&frame, point);
    struct painted it = {NO_GLYPH, TINT_NONE, TINT_NONE};
    int column = 0;

    for (const char *line = sheet_line(&sheet, cell.row); *line && column <= cell.column;) {
        const int32_t character = unicode_next(&line);

        if (is_tint(character)) {
            it.tint = (enum tint)(character - FIRST_TINT_MARK);
            it.background = (enum tint)(unicode_next(&line) - FIRST_TINT_MARK);
        } else if (is_ink(character)) {
            it.tint = it.background = TINT_NONE;
        } else {
            it.glyph = character;
            column += unicode_columns(character);
        }
    }
    return it;
}

static void begin_in_sight(const char *scenario)
{
    begin(scenario);
    play_through_pass(2);
}

TEST(ground_is_painted_only_where_there_are_colours_for_it)
{
    begin(FAR_APART "area wood 40,40 60,60\n");
    drawn((struct map_window){.colours = COLOURS_RICH});
    ck_assert_int_eq(painted_at(at(50, 50)).background, TINT_WOOD);
    ck_assert_int_eq(painted_at(at(30, 50)).background, TINT_GROUND);
    drawn((struct map_window){.colours = COLOURS_BASIC});
    ck_assert_int_eq(painted_at(at(50, 50)).background, TINT_NONE);
    ck_assert_int_eq(painted_at(at(50, 50)).glyph, U'♣');
}

TEST(painted_ground_is_not_told_by_colour_alone)
{
    begin(FAR_APART "area wood 40,40 60,60\n");
    assert_has(drawn((struct map_window){.colours = COLOURS_RICH}), "♣   ♣   ♣");
}

TEST(a_slanting_road_is_unbroken)
{
    begin(FAR_APART "line road 30,30 70,70\n");
    assert_has(drawn((struct map_window){0}), "╭─╯");
}

TEST(a_counter_shows_side_arm_fight_left_and_facing)
{
    begin_in_sight(IN_SIGHT);
    assert_has(drawn((struct map_window){0}), "[1▆↑]");
    assert_has(text_string(&plain), "[♞2▆↑]");
    assert_has(text_string(&plain), "{3▆↓}");
    drawn((struct map_window){.colours = COLOURS_BASIC});
    ck_assert_int_eq(painted_at(at(50, 40)).background, TINT_OURS);
    ck_assert_int_eq(painted_at(at(50, 45)).background, TINT_THEIRS);
}

TEST(the_gauge_falls_with_losses_and_warns_of_a_wavering_division)
{
    begin_in_sight(IN_SIGHT);

    struct unit *unit = &view.units.at[seen("Friant")->first_unit];
    unit->bases = 4;
    assert_has(drawn((struct map_window){0}), "[1▄↑]");
    unit->bases = 2;
    assert_has(drawn((struct map_window){0}), "[1▂↑]");
    unit->bases = 1;
    assert_has(drawn((struct map_window){0}), "[1!↑]");
    unit->bases = 6;
    view.divisions.at[0].morale = MORALE_SHAKEN;
    assert_has(drawn((struct map_window){0}), "[1!↑]");
}

TEST(an_enemy_blind_looks_the_same_whatever_it_hides)
{
    const struct map_window window = {.zoom = 2, .centre = at(80, 90), .colours = COLOURS_RICH};
    struct text foot = {0};

    begin_as(FAR_APART, "Blue", 1);
    text_puts(&foot, drawn(window));
    assert_has(text_string(&foot), "?A?");
    begin_as(BLUE FOOT_AT("Friant", "20,10") RED HORSE_AT("Pahlen", "80,90"), "Blue", 1);
    ck_assert(strcmp(drawn(window), text_string(&foot)) == 0);
    text_free(&foot);
}

TEST(a_contact_is_marked_between_the_two_counters)
{
    begin_in_sight(IN_SIGHT);
    drawn((struct map_window){0});
    ck_assert_int_ne(painted_at(at(50, 42)).glyph, U'✱');
    view.divisions.at[2].token.at = at(50, 44);
    drawn((struct map_window){0});
    ck_assert_int_eq(painted_at(at(50, 42)).glyph, U'✱');
}

TEST(a_name_stays_put_until_a_counter_stands_on_it)
{
    begin(FAR_APART "landmark Mill 50,50\n");
    drawn((struct map_window){0});
    ck_assert_int_eq(painted_at(at(48, 48)).glyph, 'M');
    view.divisions.at[0].token.at = at(56, 48);
    drawn((struct map_window){0});
    ck_assert_int_eq(painted_at(at(48, 48)).glyph, 'M');
    view.divisions.at[0].token.at = at(50, 48);
    assert_has(drawn((struct map_window){0}), "(1)");
    assert_has(text_string(&plain), "Mill");
}

TEST(the_chosen_division_shows_the_arc_of_its_guns)
{
    begin_in_sight(
        BLUE
        "division Drouot\nunit Foot 6 line\nbattery Guns medium\nplace Drouot 50,40\n" RED FOOT_AT(
            "Sacken", "80,90"));
    drawn((struct map_window){.colours = COLOURS_RICH, .chosen = seen("Drouot")});
    ck_assert_int_eq(painted_at(at(50, 48)).background, TINT_GROUND_LIT);
    ck_assert_int_eq(painted_at(at(50, 55)).background, TINT_GROUND);
    ck_assert_int_eq(painted_at(at(50, 32)).background, TINT_GROUND);
}

#define GUNS_AT_50_40                                                                       \
    BLUE "division Drouot\nunit Foot 6 line\nbattery Guns medium\nplace Drouot 50,40\n" RED \
        FOOT_AT("Sacken", "80,90")

TEST(the_ground_behind_a_wood_is_outside_the_arc)
{
    begin_in_sight(GUNS_AT_50_40 "area wood 44,44 50,46\n");
    drawn((struct map_window){.colours = COLOURS_RICH, .chosen = seen("Drouot")});
    ck_assert_int_eq(painted_at(at(47, 49)).background, TINT_GROUND);
    ck_assert_int_eq(painted_at(at(53, 49)).background, TINT_GROUND_LIT);
}

TEST(a_hill_is_outside_the_arc_of_guns_that_are_not_heavy)
{
    begin_in_sight(GUNS_AT_50_40 "area hill 44,44 56,54\n");
    drawn((struct map_window){.colours = COLOURS_RICH, .chosen = seen("Drouot")});
    ck_assert_int_eq(painted_at(at(50, 49)).background, TINT_HILL);
}

static int marks_of_reach(int west, int east)
{
    int marks = 0;

    for (int x = west; x <= east; x++)
        for (int y = 20; y <= 60; y++)
            marks += painted_at(at(x, y)).glyph == U'▫';
    return marks;
}

TEST(the_reach_of_a_division_stops_at_a_lake)
{
    begin_in_sight(GUNS_AT_50_40 "area lake 53,20 70,60\n");

    struct seen_division marching = *seen("Drouot");
    marching.order = (struct seen_order){.given = true, .order = ORDER_MARCH, .at = at(50, 41)};
    drawn((struct map_window){.chosen = &marching});
    ck_assert_int_gt(marks_of_reach(30, 46), 0);
    ck_assert_int_eq(marks_of_reach(55, 70), 0);
}

TEST(a_token_out_of_the_window_is_marked_at_the_edge_nearest_to_it)
{
    begin_in_sight(IN_SIGHT);
    assert_has(drawn((struct map_window){.zoom = 3, .centre = at(50, 5)}), "△1");
    assert_has(drawn((struct map_window){.zoom = 3, .centre = at(5, 40)}), "1▷");
    assert_lacks(drawn((struct map_window){0}), "△");
    view.divisions.at[0].morale = MORALE_SHAKEN;
    assert_has(drawn((struct map_window){.zoom = 3, .centre = at(50, 5)}), "△1!");
}

TEST(a_kept_background_gives_the_same_map_as_a_fresh_one)
{
    struct map_background background = {0};
    uint64_t rng = 7;

    begin_in_sight(IN_SIGHT "area wood 44,44 50,46\nline road 0,0 100,90\n");
    for (int i = 0; i < 20; i++) {
        struct map_window window = {.zoom = i / 4,
                                    .centre = at(50, 40),
                                    .colours = COLOURS_RICH,
                                    .chosen = &view.divisions.at[draw(&rng, view.divisions.count)]};
        struct sheet kept = {.width = COLUMNS};

        drawn(window);
        window.background = &background;
        map_sheet(&view, window, ROWS, &kept);
        ck_assert_uint_eq(kept.text.size, sheet.text.size);
        ck_assert(memcmp(kept.text.bytes, sheet.text.bytes, kept.text.size) == 0);
        sheet_free(&kept);
    }
    map_background_drop(&background);
}

TEST(a_move_of_the_last_pass_leaves_a_trail_and_an_older_one_does_not)
{
    event_list log = {0};

    begin(FAR_APART);
    ck_assert(event_list_add(&log, (struct event){.kind = EVENT_MOVED,
                                                  .who_id = seen("Friant")->event_id,
                                                  .bearing = RIGHT_ANGLE,
                                                  .distance = inches(10)}));
    drawn((struct map_window){.log = &log});
    ck_assert_int_eq(painted_at(at(13, 10)).glyph, U'•');
    for (int i = 0; i < 2; i++)
        ck_assert(event_list_add(&log, (struct event){.kind = EVENT_PASS}));
    drawn((struct map_window){.log = &log});
    ck_assert_int_eq(painted_at(at(13, 10)).glyph, ' ');
    free(log.at);
}

TEST(the_action_is_where_the_armies_are_closest)
{
    begin(IN_SIGHT);
    ck_assert_ptr_eq(&view.divisions.at[map_action_of(&view).division], seen("Friant"));
}

TEST(a_long_name_is_shown_by_its_first_words)
{
    begin(BLUE FOOT_AT("Lefebvre-Desnouettes", "50,40")
              RED FOOT_AT("Sacken", "50,52") "spotted Lefebvre Sacken\n");
    assert_has(drawn((struct map_window){.zoom = 3, .centre = at(50, 40)}), "Lefebvre");
    assert_lacks(text_string(&plain), "Desnouettes");
}

TEST(a_window_gives_up_empty_ground_to_show_more_troops)
{
    const struct map_frame window = {.span = at(40, 20)};

    /* Round Friant it would reach only to 50in. */
    begin(BLUE FOOT_AT("Friant", "50,40") RED FOOT_AT("Sacken", "50,52"));

    const struct point centre = map_centre_for(&view, &window, at(50, 40));
    ck_assert_int_eq(centre.x, inches(50));
    ck_assert_int_gt(centre.y + inches(10), inches(52));
    ck_assert_int_lt(centre.y - inches(10), inches(40));
}

TEST(any_window_fits_its_pane_and_can_show_each_corner_of_the_table)
{
    uint64_t rng = 1;

    begin(IN_SIGHT "area hill 0,0 30,30\nline stream 0,100 100,0\nlandmark 武田信玄 99,99\n");
    for (int i = 0; i < 200; i++) {
        const int rows = 6 + draw(&rng, 40);
        const struct map_window window = {.zoom = draw(&rng, CLOSEST_ZOOM + 1),
                                          .centre = at(100 * draw(&rng, 2), 100 * draw(&rng, 2)),
                                          .colours = (enum colours)draw(&rng, 3)};

        sheet_clear(&sheet, 58 + draw(&rng, 100));
        map_sheet(&view, window, rows, &sheet);
        frame = map_frame_for(&view, window, sheet.width, rows);
        ck_assert(map_shows(&frame, window.centre));
        ck_assert_int_le(sheet.rows.count, rows);
        EACH(row, sheet.rows)
            ck_assert_int_le(marked_width(sheet_line(&sheet, row)), sheet.width);
    }
}

TEST(a_sketched_map_says_that_it_is_an_estimate_and_gives_no_coordinates)
{
    struct text reading = {0};

    begin(FAR_APART);
    assert_lacks(drawn((struct map_window){0}), "An estimate");
    view.info.table = TABLE_SKETCHED;
    assert_has(drawn((struct map_window){0}), "An estimate");
    format_map_point(&view, at(30, 18), &reading);
    format_map_tape(&view, at(30, 18), at(40, 18), &reading);
    assert_has(text_string(&reading), "From C2");
    assert_lacks(text_string(&reading), "30,18");
    text_free(&reading);
}

TEST(the_key_gives_a_rise_before_the_signs_that_may_not_fit)
{
    begin(BLUE "area bump 40,40 60,40 60,60 40,60\n" FOOT_AT("Friant", "20,10")
              RED FOOT_AT("Sacken", "80,90"));

    const char *rise = strstr(drawn((struct map_window){0}), "' rise");
    ck_assert_ptr_nonnull(rise);
    assert_has(rise, "▆▄▂ strength");
    assert_lacks(rise + 1, "' rise");
}
