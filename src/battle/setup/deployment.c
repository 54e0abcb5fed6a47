#include "battle/setup/deployment.h"

#include "battle/combat/leaders.h"
#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/find_by_name.h"
#include "battle/core/viewers.h"
#include "battle/move/movement.h"
#include "battle/move/orders.h"
#include "battle/move/spotting.h"
#include "battle/setup/roles_and_zones.h"
#include "battle/table/table.h"

enum { ABREAST = 5 };

bool starts_on_table(const struct battle *battle, int division)
{
    int light = 0;

    EACH_UNIT(unit, battle, division)
        light += unit->kind.troops == TROOPS_LIGHT || unit->kind.troops == TROOPS_LIGHT_CAVALRY
                     ? unit->bases
                     : 0;
    return !battle->divisions.at[division].late &&
           (!battle->info.zoned || battle->info.deployment != DEPLOY_ESCALATING ||
            light * 2 > bases_of(battle, division));
}

/* Foot takes the centre and horse the wings. Within an arm the order is chance, so it tells
 * nothing. */
static int next_to_deploy(const struct battle *battle, int side)
{
    int next = NONE;
    uint64_t least = 0;

    EACH(i, battle->divisions) {
        const struct division *it = &battle->divisions.at[i];

        if (it->side != side || !it->awaited || !starts_on_table(battle, i))
            continue;

        const uint64_t rank = (uint64_t)main_arm(battle, i) << 32 |
                              (uint32_t)battle_dice_key(battle, side, (uint64_t)it->number);
        if (next == NONE || rank < least) {
            next = i;
            least = rank;
        }
    }
    return next;
}

/* The line fills from its middle outward, and then a second forms behind it. */
static struct point place_in_line(const struct battle *battle, const struct zone *zone, int nth)
{
    const length spacing = scaled(battle, battle->rules->blind_radius) * 2 + INCH;
    const int file = (nth % ABREAST + 1) / 2 * (nth % ABREAST % 2 ? 1 : -1);
    const struct point rank = point_on_bearing(zone_front(zone), zone_facing(zone) + ABOUT_TURN,
                                               INCH + nth / ABREAST * spacing);

    return ground_clamp(zone->size,
                        point_on_bearing(rank, zone_facing(zone) + RIGHT_ANGLE, file * spacing));
}

bool check_zone(const struct battle_context *context, int division, struct point at)
{
    const struct battle *battle = context->battle;
    const struct zone zone = zone_of(battle, battle->divisions.at[division].side);

    return !battle->info.zoned || !setting_up(battle) || zone_holds(&zone, at) ||
           FAIL(context->error, "%s must deploy in its zone, %s",
                name_for(battle, context->actor.viewer, division), format_zone(&zone).text);
}

/* Someone who leads both sides has learnt nothing by seeing them. */
bool deployment_is_final(const struct battle *battle)
{
    return battle->info.zoned && battle->info.deployment == DEPLOY_HIDDEN && setting_up(battle) &&
           battle->progress.stage > STAGE_DEPLOY && battle_player_viewer(battle) != VIEWER_BOTH;
}

/* An attacker, and anyone who comes late, starts by probing toward the enemy's line. */
static bool take_the_field(struct battle *battle, int division, struct point at)
{
    struct division *it = &battle->divisions.at[division];
    const struct zone zone = zone_of(battle, it->side);
    const struct zone theirs = zone_of(battle, enemy_of(it->side));
    const bool advances = it->side == battle->info.attacker || it->late ||
                          battle->info.deployment == DEPLOY_ESCALATING;
    struct division_order order = plain_order(advances ? ORDER_PROBE : ORDER_HOLD);

    size_token(battle, division);
    if (!table_deploy(battle, division, at, &zone))
        return false;
    if (advances && table_has_map(battle->info.table)) {
        const struct point from = table_place(battle, division);
        const struct point ahead =
            point_on_bearing(from, zone_facing(&zone), distance_between(from, zone_front(&theirs)));

        order.aim = AIM_POINT;
        order.at =
            ground_clamp(zone.size, point_toward(ahead, zone_front(&theirs),
                                                 distance_between(ahead, zone_front(&theirs)) / 4));
        table_face(battle, division, bearing_to(from, order.at));
    }
    take_order(battle, division, order);
    it->formation = table_formation(battle, division, it->wanted_formation);
    it->awaited = false;
    it->placed = true;
    label_blind(battle, division);
    return true;
}

bool deploy_in_zone(struct battle_context *context, int division, const struct point *at)
{
    struct battle *battle = context->battle;
    const int side = battle->divisions.at[division].side;
    const struct zone zone = zone_of(battle, side);

    if (at && !(check_zone(context, division, *at) && check_ground(context, division, *at)))
        return false;
    if (!take_the_field(battle, division,
                        at ? *at : place_in_line(battle, &zone, battle->sides.at[side].labels)))
        return FAIL(context->error,
                    "there is no room on the table for the whole army of %s in %s; make the table "
                    "larger, clear some ground, or have divisions come late",
                    battle->sides.at[side].name, format_zone(&zone).text);
    if (at) {
        battle->tokens.at[division].at = *at;
        battle->divisions.at[division].formation =
            table_formation(battle, division, battle->divisions.at[division].wanted_formation);
    }
    battle_emit(context, deployment_is_hidden(battle) ? to_side(side) : TO_ALL, division, NONE,
                (struct event){.kind = EVENT_TAKES_POST, .at = table_place(battle, division)});
    if (battle->info.deployment == DEPLOY_MEETING && battle->progress.stage == STAGE_DEPLOY)
        battle->progress.in_hand = enemy_of(side);
    return true;
}

bool run_deployment(struct battle_context *context)
{
    struct battle *battle = context->battle;

    for (;;) {
        int side =
            battle->progress.in_hand == NONE ? defending_side(battle) : battle->progress.in_hand;
        enum choice choice = CHOICE_REST;

        side = next_to_deploy(battle, side) == NONE ? enemy_of(side) : side;

        struct question question = question_for(QUESTION_DEPLOY, side, CHOICE_REST);
        question.division = next_to_deploy(battle, side);
        if (question.division == NONE) {
            seat_commanders(battle);
            return true;
        }
        if (!battle->sides.at[side].deploys_itself && !battle_ask(context, question, &choice))
            return false;
        battle->sides.at[side].deploys_itself = choice == CHOICE_REST;
        context->refused = !deploy_in_zone(context, question.division, NULL);
        if (context->refused)
            return false;
    }
}

static bool roll_to_come_on(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];
    const struct dice_request request = {.kind = DICE_ARRIVALS,
                                         .side = it->side,
                                         .subject = (uint64_t)it->number,
                                         .division = division,
                                         .other = NONE,
                                         .force = NONE,
                                         .needs = context->rules->escalation_needs,
                                         .open = true};
    struct dice dice;

    battle_dice_begin(context, &request, &dice);

    const bool comes =
        roll_dice(&dice, &(struct roll){.purpose = PURPOSE_COMING_ON,
                                        .formula = context->rules->setup_roll}) >= request.needs;
    DICE_READ(&dice, "it comes on with %d or more", request.needs);
    if (!battle_dice_end(context, &request, &dice))
        return false;
    battle_emit(
        context, to_side(it->side), division, NONE,
        with_dice(context, &dice, (struct event){.kind = comes ? EVENT_COMES_UP : EVENT_NOT_UP}));
    it->coming_on = comes;
    return true;
}

static void come_on(struct battle_context *context, int division, struct entry entry)
{
    struct battle *battle = context->battle;
    const struct point at = entry_point(battle->info.size, entry);

    battle->divisions.at[division].coming_on = false;
    if (!take_the_field(battle, division, at))
        return;
    battle->divisions.at[division].moved_pass = battle->progress.pass;
    battle_emit(context, TO_ALL, division, NONE,
                (struct event){
                    .kind = EVENT_ENTERED,
                    .edge = entry.edge,
                    .at = table_has_map(battle->info.table) ? table_place(battle, division) : at});
}

bool come_on_near(struct battle_context *context, int division, struct point at)
{
    const struct zone zone = zone_of(context->battle, context->battle->divisions.at[division].side);
    struct entry best = {zone.rear, NONE};

    for (enum edge edge = EDGE_NORTH; edge < EDGE_COUNT; edge++)
        for (struct entry entry = {edge, 0}; entry.along <= edge_span(zone.size, edge);
             entry.along += INCH)
            if (zone_holds(&zone, entry_point(zone.size, entry)) &&
                (best.along == NONE || distance_squared(at, entry_point(zone.size, entry)) <
                                           distance_squared(at, entry_point(zone.size, best))))
                best = entry;
    best.along = MAX(best.along, 0);
    come_on(context, division, best);
    return true;
}

/* On a free table the player puts it where he likes, with no need to say. */
static bool ask_where_to_come_on(struct battle_context *context, int division)
{
    const struct battle *battle = context->battle;
    const struct side *side = &battle->sides.at[battle->divisions.at[division].side];
    const struct zone zone = zone_of(battle, battle->divisions.at[division].side);
    enum choice choice = CHOICE_CONTINUE;

    if (side->player_led && table_has_map(battle->info.table) &&
        !battle_ask(context, question_about(battle, QUESTION_COME_ON, division, NONE, choice),
                    &choice))
        return false;
    come_on(
        context, division,
        entry_nearest(zone.size, zone.rear, place_in_line(battle, &zone, side->labels % ABREAST)));
    return true;
}

bool run_escalation(struct battle_context *context)
{
    struct battle *battle = context->battle;

    EACH(i, battle->divisions) {
        struct division *it = &battle->divisions.at[i];

        if (!it->awaited || it->side != active_side(battle) ||
            turn_now(battle) < context->rules->escalation_turn)
            continue;
        if (!it->done && !roll_to_come_on(context, i))
            return false;
        it->done = true;
        if (it->coming_on && !ask_where_to_come_on(context, i))
            return false;
    }
    seat_commanders(battle);
    return true;
}
