#include "battle/combat/retreat.h"

#include "battle/combat/leaders.h"
#include "battle/combat/losses.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/viewers.h"
#include "battle/move/orders.h"
#include "battle/move/spotting.h"
#include "battle/table/table.h"

#include <stdlib.h>

enum { SWERVE_STEP = 15 };

static bool is_router(const struct unit *unit)
{
    return in_the_battle(unit) && unit->morale == MORALE_DEMORALIZED;
}

static int router_bases(const struct battle *battle, int division)
{
    int bases = 0;

    EACH_UNIT(unit, battle, division)
        bases += is_router(unit) ? unit->bases : 0;
    return bases;
}

static bit_set kinds_where_routers(const struct rules *rules, enum routers fate)
{
    bit_set kinds = 0;

    for (enum terrain_kind kind = 0; kind < TERRAIN_COUNT; kind++)
        kinds |= rules->terrain[kind].routers == fate ? BIT(kind) : 0;
    return kinds;
}

static void emit_routers(struct battle_context *context, int division, struct strength before)
{
    const struct strength after = strength_of(context->battle, division);
    const int bases = before.infantry + before.cavalry - after.infantry - after.cavalry;

    emit_losses(context, division, bases > 0 ? bases : before.batteries - after.batteries,
                bases == 0);
}

/* The weakest routers never stop running. If the ground has trapped them, all are lost. */
static void lose_routers(struct battle_context *context, int division, bool trapped)
{
    const struct strength before = strength_of(context->battle, division);

    if (trapped)
        battle_emit(context, to_onlookers(context->battle, division), division, NONE,
                    (struct event){.kind = EVENT_TRAPPED});
    EACH_UNIT(unit, context->battle, division)
        if (is_router(unit) &&
            (trapped || unit->bases * context->rules->router_share <= unit->full_bases))
            unit->routed = true;
    emit_routers(context, division, before);
}

static struct movement retreat_on(const struct battle *battle, int division, int bearing,
                                  length distance)
{
    struct movement movement = table_move_on_bearing(battle, division, bearing, distance);

    movement.forced = true;
    movement.stops_short = battle->rules->forced_swerve > 0;
    return movement;
}

static struct journey try_retreat(const struct battle *battle, int division, int bearing,
                                  length distance, bit_set shunned)
{
    struct movement movement = retreat_on(battle, division, bearing, distance);

    movement.walker.closed = shunned;
    return table_try_move(battle, division, movement);
}

/* Ever wider, to either hand in turn. */
static int next_swerve(int swerve)
{
    return swerve > 0 ? -swerve : SWERVE_STEP - swerve;
}

static length way_made(struct point from, int away, const struct journey *journey)
{
    return point_on_bearing((struct point){0, 0}, bearing_to(from, journey->end) - away,
                            distance_between(from, journey->end))
        .y;
}

/* The shortest way through its friends to a free place, however far that is, if there is one. */
static void pass_through_friends(const struct battle *battle, int division, int away,
                                 length distance, struct journey *best)
{
    const struct point from = table_place(battle, division);
    length least = LONGEST_LENGTH;

    for (int swerve = 0; abs(swerve) <= battle->rules->forced_swerve;
         swerve = next_swerve(swerve)) {
        struct movement movement = retreat_on(battle, division, away + swerve, distance);

        movement.stops_short = false;

        const struct journey through = table_try_move(battle, division, movement);
        const length gone = distance_between(from, through.end);
        if (!through.at_edge && through.enemy == NONE && gone >= A_NUDGE && gone < least) {
            *best = through;
            least = gone;
        }
    }
}

/*
 * Straight back if it can. Held up by friends or closed ground, it takes the way that gains most,
 * and so it does when an enemy lets it get nowhere. Only if friends leave it no room at all does it
 * go further than its length.
 */
static struct journey find_way_back(const struct battle *battle, int division, int away,
                                    length distance)
{
    const struct point from = table_place(battle, division);
    struct journey best = try_retreat(battle, division, away, distance, 0);
    const bool has_met_enemy = best.enemy != NONE && distance_between(from, best.end) >= A_NUDGE;

    if (best.at_edge || has_met_enemy || best.spent >= distance - A_NUDGE)
        return best;
    for (int swerve = SWERVE_STEP; abs(swerve) <= battle->rules->forced_swerve;
         swerve = next_swerve(swerve)) {
        const struct journey aside = try_retreat(battle, division, away + swerve, distance, 0);

        if (!aside.at_edge && aside.enemy == NONE &&
            way_made(from, away, &aside) > way_made(from, away, &best) + A_NUDGE)
            best = aside;
    }
    if (distance_between(from, best.end) < A_NUDGE)
        pass_through_friends(battle, division, away, distance, &best);
    return best;
}

/* The least swerve that keeps routers clear of what would destroy them. False if none does. */
static bool find_way_round(const struct battle *battle, int division, int away, length distance,
                           struct journey *journey)
{
    const bit_set deadly = kinds_where_routers(battle->rules, ROUTERS_DESTROYED);

    for (int swerve = 0; abs(swerve) < RIGHT_ANGLE; swerve = next_swerve(swerve)) {
        const struct journey round = try_retreat(battle, division, away + swerve, distance, deadly);

        if (!(round.barred_by & deadly) &&
            (swerve == 0 || (!round.barred_by && round.enemy == NONE))) {
            *journey = round;
            return true;
        }
    }
    return false;
}

static void run(struct battle_context *context, int division, int away)
{
    struct battle *battle = context->battle;

    table_face(battle, division, away);
    battle->divisions.at[division].ran_pass = battle->progress.pass;
    take_order(battle, division, plain_order(ORDER_HOLD));
    *order_in_slot(battle, division, SLOT_QUEUED) = no_order();
    unlock_attacks_on(context, division);
}

static int way_away(const struct battle *battle, int division, int enemy)
{
    const enum edge rear = battle->sides.at[battle->divisions.at[division].side].rear;

    if (enemy == NONE || !on_table(battle, enemy))
        enemy = table_nearest_enemy(battle, division, any_enemy);
    return enemy == NONE ? edge_inward(edge_opposite(rear))
                         : table_measure(battle, enemy, division).bearing;
}

/* Why it went as far as it did. */
static const char *retreat_working(struct battle_context *context, int division, int away,
                                   length distance, const struct journey *journey)
{
    const struct battle *battle = context->battle;
    const enum measure measure = battle->settings.measure;
    const length gone = distance_between(table_place(battle, division), journey->end);
    const length before = battle->divisions.at[division].this_pass.forced - distance;
    struct text text = {0};

    text_printf(&text, "It had to go %s straight away from the enemy",
                format_length(distance, measure).text);
    if (before > 0)
        text_printf(&text, ", having been sent back %s already in this pass",
                    format_length(before, measure).text);
    if (gone > distance + A_NUDGE)
        text_puts(&text, ".\nFriends stood there, so it went on to the first free place");
    else if (gone >= A_NUDGE && abs(turn_between(away, journey->heading)) >= SWERVE_STEP / 2)
        text_puts(&text, ".\nThe way straight back was not clear, so it slipped aside");
    else if (journey->barred_by)
        text_printf(&text, ".\nThe %s stopped it", terrain_name(first_kind(journey->barred_by)));
    else if (journey->enemy != NONE || journey->at_edge)
        text_puts(&text, journey->at_edge ? ".\nThe table's edge stopped it"
                                          : ".\nAnother enemy stopped it");
    else if (gone < distance - A_NUDGE)
        text_puts(&text, journey->spent > gone + A_NUDGE
                             ? ".\nThe ground slowed it"
                             : ".\nFriends left it no room further back");
    text_puts(&text, ".");
    return keep_text(context, &text);
}

static void flee(struct battle_context *context, int division, int away, enum forced_move move,
                 length distance)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];
    struct journey journey = find_way_back(battle, division, away, distance);
    const bool routers = move == FORCED_ROUT && router_bases(battle, division) > 0;
    const bool trapped = routers && !find_way_round(battle, division, away, distance, &journey);

    if (move == FORCED_ROUT && journey.at_edge) {
        put_out_of_battle(context, division, REASON_ROUTED_OFF);
        return;
    }

    const int bearing =
        same_point(journey.end, table_place(battle, division)) ? away : journey.heading;
    const char *working = retreat_working(context, division, away, distance, &journey);
    const length moved = table_move(battle, division, journey.end);
    battle_emit(context, TO_ALL, division, NONE,
                (struct event){.kind = moved < A_NUDGE ? EVENT_FORCED_IN_PLACE : EVENT_FORCED,
                               .forced = move,
                               .distance = moved,
                               .bearing = bearing,
                               .working = working});
    it->hurt_pass = battle->progress.pass;
    it->formation = table_formation(battle, division,
                                    it->formation == FORMATION_SQUARE && move >= FORCED_RETREAT
                                        ? FORMATION_LINE
                                        : it->formation);
    table_face(battle, division, away + ABOUT_TURN);
    reveal_contacts(context, division);
    if (move >= FORCED_RETREAT)
        run(context, division, away);
    if (move == FORCED_ROUT) {
        lose_routers(context, division, trapped);
        endanger_leaders(battle, division, HAZARD_ROUT);
    }
    it->this_pass.fording |=
        routers && (journey.entered & kinds_where_routers(context->rules, ROUTERS_TEST));
}

static length distance_of(const struct battle *battle, int division, struct setback setback)
{
    return setback.repulse + battle->rules->forced_moves[setback.move] * move_of(battle, division);
}

void force_back(struct battle_context *context, int division, int enemy, struct setback setback)
{
    const length distance = distance_of(context->battle, division, setback);

    if (distance > 0 && on_table(context->battle, division))
        flee(context, division, way_away(context->battle, division, enemy), setback.move, distance);
}

bool force_back_once(struct battle_context *context, int division, int enemy,
                     struct setback setback)
{
    struct pass_effects *this_pass = &context->battle->divisions.at[division].this_pass;
    const length more = MAX(distance_of(context->battle, division, setback) - this_pass->forced, 0);

    if (!on_table(context->battle, division) || (more == 0 && setback.move <= this_pass->worst))
        return false;
    this_pass->forced += more;
    this_pass->worst = MAX(this_pass->worst, setback.move);
    flee(context, division, way_away(context->battle, division, enemy), setback.move, more);
    return true;
}

static bool is_fording(const struct battle *battle, int division)
{
    return battle->divisions.at[division].this_pass.fording;
}

static bool test_ford(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    const struct strength before = strength_of(battle, division);
    const struct dice_request request = morale_request(battle, division, 0);
    int grades[GRADE_COUNT] = {0};
    struct dice dice;

    EACH_UNIT(unit, battle, division)
        grades[unit->kind.grade] += is_router(unit) ? unit->bases : 0;

    const struct ford_facts facts = {
        router_bases(battle, division),
        context->rules->reactivity[largest_share(grades, GRADE_COUNT)]};
    if (facts.bases == 0)
        return true;
    battle_dice_begin(context, &request, &dice);

    int lost = roll_ford(context->rules, &facts, &dice);
    if (!battle_dice_end(context, &request, &dice))
        return false;
    battle_emit(context, to_onlookers(battle, division), division, NONE,
                with_dice(context, &dice, (struct event){.kind = EVENT_FORDED}));
    while (lost > 0)
        EACH_UNIT(unit, battle, division)
            if (lost > 0 && is_router(unit)) {
                unit->bases--;
                lost--;
            }
    emit_routers(context, division, before);
    return true;
}

bool test_fords(struct battle_context *context)
{
    bool any = false;

    /* This comes before every stage, and there is seldom anybody. */
    EACH(i, context->battle->divisions)
        any |= is_fording(context->battle, i);
    for (int division = 0; any && (division = first_token(context->battle, is_fording)) != NONE;) {
        if (!test_ford(context, division))
            return false;
        context->battle->divisions.at[division].this_pass.fording = false;
    }
    return true;
}
