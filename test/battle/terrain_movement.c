/* Terrain and movement. A March before contact goes 12in, or on horseback 18in. */
#include "support/battle.h"
#include "vedette/report/report.h"

#define FAR_OFF RED FOOT_AT("R", "95,95")
#define MARCHES(division, terrain) \
    BLUE terrain "\n" division("B", "50,10") "order B march 50,60\n" FAR_OFF
#define HEAVY_AT(name, place) \
    "division " name "\nunit Horse 6 cuirassiers\nplace " name " " place "\n"

static void march(const char *scenario)
{
    begin(scenario);
    play_through_pass(0);
}

TEST(the_slowest_rate_counts)
{
    march(MARCHES(FOOT_AT, "area mud 0,14 100,40"));
    assert_at("B", 50, 18);
    march(MARCHES(FOOT_AT, "area mud 0,14 100,40\nline stream 0,15 100,15 width=2"));
    assert_at("B", 50, 16);
    march(MARCHES(FOOT_AT, "line road 50,0 50,100"));
    assert_at("B", 50, 22);
}

TEST(a_hedge_takes_its_toll_and_shakes_those_who_climb_it)
{
    march(MARCHES(FOOT_AT, "line hedge 0,15 100,15"));
    assert_at("B", 50, 22 - 4 / 2.54);
    ck_assert_int_eq(seen("B")->morale, MORALE_UNFORMED);
    march(MARCHES(FOOT_AT, "line hedge 0,15 100,15\nline road 50,0 50,100"));
    assert_at("B", 50, 22);
    ck_assert_int_eq(seen("B")->morale, MORALE_FORMED);
}

TEST(line_infantry_spends_half_a_move_on_leaving_a_wood)
{
    march(MARCHES(FOOT_AT, "area wood 0,12 100,14"));
    assert_at("B", 50, 18);
    march(BLUE "area wood 0,12 100,14\ndivision B\nunit Foot 6 light\nplace B 50,10\norder B march "
               "50,60\n" FAR_OFF);
    assert_at("B", 50, 20);
}

TEST(light_horse_goes_through_a_wood_and_heavy_horse_round_it)
{
    march(MARCHES(HORSE_AT, "area wood 46,16 53,18"));
    assert_at("B", 50, 26);
    march(MARCHES(HEAVY_AT, "area wood 46,16 53,18"));
    ck_assert(seen("B")->token.at.x > inches(52) && seen("B")->token.at.y > inches(24));
}

TEST(a_river_is_crossed_by_its_bridge_in_column)
{
    begin(BLUE "line river 0,20 100,20\nline stone-bridge 58,18 58,22\n" FOOT_AT(
        "B", "50,14") "order B probe 50,30\n" FAR_OFF);
    play_through_pass(0);
    ck_assert(seen("B")->token.at.x > inches(55) && seen("B")->formation == FORMATION_LINE);
    play_through_pass(2);
    ck_assert(seen("B")->token.at.y > inches(20) && seen("B")->formation == FORMATION_COLUMN);
    play_through_pass(8);
    assert_at("B", 50, 30);
}

TEST(a_division_files_past_a_friend_who_chokes_a_bridge)
{
    begin(BLUE "line river 0,20 100,20\nline stone-bridge 50,18 50,22\n" FOOT_AT("F", "50,20")
              FOOT_AT("B", "50,15") "order F hold\norder B probe 50,40\n" FAR_OFF);
    play_through_pass(0);
    assert_at("F", 50, 20);
    ck_assert(seen("B")->token.at.y > inches(20));
    ck_assert_int_eq(gap_between(&seen("B")->token, &seen("F")->token) / INCH, 0);
}

TEST(a_division_that_cannot_get_past_its_friends_says_so)
{
    begin(
        BLUE "line river 0,20 100,20\nline stone-bridge 50,18 50,22\n" FOOT_AT("F", "50,20")
            FOOT_AT("G", "50,26") FOOT_AT("H", "50,32") FOOT_AT(
                "B",
                "50,14") "order F hold\norder G hold\norder H hold\norder B probe 50,60\n" FAR_OFF);
    play_through_pass(6);
    ck_assert(seen("B")->token.at.y < inches(20));
    assert_has(log_so_far(), "B is held up");
    ck_assert(!seen("F")->held_up);

    struct sheet narrow = {.width = 32};
    orders_sheet(&view, &narrow);
    assert_has(sheet_line(&narrow, 3), "held up");
    ck_assert_int_le(marked_width(sheet_line(&narrow, 3)), narrow.width);
    sheet_free(&narrow);
}

TEST(a_probe_whose_objective_is_taken_by_a_friend_does_not_claim_to_have_reached_it)
{
    begin(BLUE FOOT_AT("F", "50,26")
              FOOT_AT("B", "50,18") "order F hold\norder B probe 50,26\n" FAR_OFF);
    play_through_pass(4);
    assert_has(log_so_far(), "B has gone as far as it can");
}

static const char *first_order_row(struct sheet *sheet)
{
    orders_sheet(&view, sheet);
    return sheet_line(sheet, 0);
}

TEST(a_probe_that_an_enemy_has_stopped_says_so)
{
    struct sheet sheet = {0};

    begin(BLUE FOOT_AT("B", "50,20") "order B probe 50,60\n" RED FOOT_AT("R", "50,40"));
    play_through_pass(6);
    assert_has(first_order_row(&sheet), "halted");
    sheet_free(&sheet);
}

TEST(a_probe_that_leads_away_from_a_near_enemy_is_not_halted)
{
    struct sheet sheet = {0};

    begin(BLUE FOOT_AT("B", "50,34") "order B probe 50,4\n" RED FOOT_AT("R", "50,40"));
    assert_lacks(first_order_row(&sheet), "halted");
    sheet_free(&sheet);
}

TEST(with_no_way_across_a_division_stops_at_the_bank_and_says_so)
{
    march(MARCHES(FOOT_AT, "line river 0,20 100,20"));
    ck_assert(seen("B")->token.at.y < inches(19) && seen("B")->token.at.y > inches(18));
    assert_has(log_so_far(), "B finds no way past the river");
}

TEST(any_arm_can_spend_a_move_on_a_gap_in_a_hedge)
{
    march(MARCHES(HORSE_AT, "line hedge 0,15 100,15"));
    assert_has(log_so_far(), "no way past the hedge");
    give("gap B");
    assert_refused("gap B", "gap at");
    assert_refused("gap R", "touches no hedge");

    const double from = (double)seen("B")->token.at.y / INCH;
    play_through_pass(2);
    assert_at("B", 50, from + 12);
    ck_assert_int_eq(seen("B")->morale, MORALE_FORMED);
}

TEST(the_streets_of_a_village_allow_only_column)
{
    begin(BLUE "area village 45,5 55,15\n" FOOT_AT("B", "50,10") FAR_OFF);
    ck_assert_int_eq(seen("B")->formation, FORMATION_COLUMN);
    assert_refused("form B line", "cannot stand on that ground in line");
}

#define CHARGE(division, from, terrain)                             \
    BLUE terrain "\n" division("B", from) RED FOOT_AT("R", "50,50") \
        FOOT_AT("Spare", "95,95") "spotted B R\norder R reserve\norder B attack R\n"

TEST(a_wall_or_a_sunken_road_ends_a_charge)
{
    march(CHARGE(FOOT_AT, "50,36", ""));
    assert_has(log_so_far(), "B charges R");
    march(CHARGE(FOOT_AT, "50,36", "line low-wall 0,49 100,49"));
    assert_at("B", 50, 44);
    march(CHARGE(FOOT_AT, "50,36", "line sunken-road 0,40 100,40"));
    assert_at("B", 50, 44);
}

TEST(cavalry_cannot_attack_across_a_cheval_de_frise_nor_anyone_across_a_river)
{
    march(CHARGE(HORSE_AT, "50,40", "line cheval-de-frise 0,48 100,48"));
    assert_lacks(log_so_far(), "against");
    march(CHARGE(FOOT_AT, "50,40", "line cheval-de-frise 0,48 100,48"));
    assert_has(log_so_far(), "against");
    march(CHARGE(FOOT_AT, "50,40", "line river 0,48 100,48"));
    assert_lacks(log_so_far(), "against");
    ck_assert(!seen("R")->pinned);
}

#define ROUTERS(terrain)                                            \
    "set dice morale\n" BLUE terrain "\n" FOOT_AT("B", "50,40") RED \
        "division R\nunit Broken 4\nunit Steady 3\nplace R 50,50\nspotted B R\n"

static void rout(const char *scenario)
{
    begin(scenario);
    give("next");
    give("morale R demoralized unit=broken");
    give("morale R rout");
}

TEST(routers_roll_for_each_base_in_a_stream)
{
    rout(ROUTERS("line stream 0,53 100,53"));
    throw_dice("3 4 6 1");
    ck_assert(unit_of("R", 0)->bases == 2 && unit_of("R", 1)->bases == 3);
}

TEST(routers_go_round_what_would_destroy_them_if_they_can)
{
    rout(ROUTERS("area lake 48,54 52,58"));
    ck_assert(bases_left("R") == 7 && seen("R")->token.at.y > inches(58));
    rout(ROUTERS("line river 0,53 100,53"));
    ck_assert(bases_left("R") == 3 && seen("R")->token.at.y < inches(52));
    rout(ROUTERS("area wood 0,52 100,70"));
    ck_assert_int_eq(bases_left("R"), 3);
    assert_at("R", 50, 57);
}

TEST(nobody_is_placed_on_closed_ground_or_on_an_enemy)
{
    begin(BLUE "area lake 10,10 20,20\narea orchard 30,10 40,20\n" HORSE_AT("B", "50,10") FAR_OFF);
    assert_refused("place B 15,15", "the lake is closed to it");
    assert_refused("place B 35,15", "the orchard is closed to it");
    assert_refused("place B 94,94", "on top of R");
    give("area lake 50,10 radius=3");
    ck_assert_int_ge(distance_between(seen("B")->token.at, (struct point){inches(50), inches(10)}),
                     inches(2));
    give("erase 15,15");
    give("place B 15,15");
    assert_scenario_refused(BLUE "area lake 10,10 20,20\n" FOOT_AT("B", "15,15") FAR_OFF,
                            "B cannot stand at 15,15");
}

TEST(terrain_that_breaks_the_rules_is_refused)
{
    begin(BLUE "area building 10,10 13,13 name=Farm\n" FOOT_AT("B", "50,10") FAR_OFF);
    assert_refused("area building 20,10 25,13", "at most 10cm a side");
    assert_refused("area building 14,10 16,13", "at least 5cm apart");
    assert_refused("line barricade 30,30 32,30", "of a building");
    assert_refused("area wood 20,20", "radius=");
    assert_refused("area wood 20,20 30,20", "no breadth");
    assert_refused("line road 20,20", "two places");
    assert_refused("area swamp 1,1 2,2", "kind of terrain");
    assert_refused("area wood 20,20 30,30 name=farm", "already");
    assert_refused("erase 70,70", "no terrain");
    give("line barricade 13,11 15,11");
    give("erase farm");
    give("area ruins 10,10 13,13 name=Farm");
    give("next");
    assert_refused("line cheval-de-frise 13,12 15,12", "no works");
}

TEST(an_attack_stops_at_a_river_unless_a_bridge_is_within_a_move_of_its_way)
{
    begin(BLUE "line river 0,20 100,20\nline stone-bridge 80,18 80,22\n" FOOT_AT("B", "50,14")
              RED FOOT_AT("R", "50,40") "spotted B R\norder B attack R\n");
    play_through_pass(2);
    ck_assert(seen("B")->token.at.x == inches(50) && seen("B")->token.at.y < inches(20));

    begin(BLUE "line river 0,20 100,20\nline stone-bridge 53,18 53,22\n" FOOT_AT("B", "50,14")
              RED FOOT_AT("R", "50,40") "spotted B R\norder B attack R\n");
    play_through_pass(2);
    ck_assert(seen("B")->token.at.y > inches(22));
}

TEST(a_demoralized_division_does_not_march)
{
    begin("set combat own\n" BLUE FOOT_AT("B", "50,10")
              RED FOOT_AT("R", "50,90") "spotted B R\norder B march 50,60\n");
    play_through_pass(0);
    give("morale B demoralized");

    const length reached = seen("B")->token.at.y;
    play_until(QUESTION_RALLY);
    give("answer demoralized");
    play_through_pass(2);
    ck_assert(reached > inches(10) && seen("B")->token.at.y == reached);
}
