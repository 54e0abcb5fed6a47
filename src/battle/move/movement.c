#include "battle/move/movement.h"

#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/viewers.h"
#include "battle/move/advance.h"
#include "battle/move/apply_move.h"
#include "battle/move/orders.h"
#include "battle/offboard/forces.h"
#include "battle/table/table.h"

bool pins(const struct battle *battle, int division, int enemy)
{
    return order_of(battle, enemy) <= ORDER_ENGAGE && !is_wavering(battle, enemy) &&
           table_can_get_at(battle, enemy, division);
}

bool is_pinned(const struct battle *battle, int division)
{
    return on_table(battle, division) && table_enemy_within(battle, division, pins, 0) != NONE;
}

struct question question_about(const struct battle *battle, enum question_kind kind, int division,
                               int other, enum choice proposed)
{
    struct question question = question_for(kind, battle->divisions.at[division].side, proposed);

    question.division = division;
    question.other = other;
    return question;
}

void change_formation(struct battle_context *context, int division, enum formation formation)
{
    struct division *it = &context->battle->divisions.at[division];

    formation = table_formation(context->battle, division, formation);
    if (it->formation == formation)
        return;
    it->formation = formation;
    battle_emit(context, to_onlookers(context->battle, division), division, NONE,
                (struct event){.kind = EVENT_FORMED, .formation = formation});
}

bool could_square_against(const struct battle *battle, int division, int enemy)
{
    return battle->divisions.at[enemy].spotted && main_arm(battle, enemy) == ARM_CAVALRY &&
           main_arm(battle, division) == ARM_INFANTRY &&
           table_formation(battle, division, FORMATION_SQUARE) == FORMATION_SQUARE &&
           table_can_get_at(battle, enemy, division) &&
           (morale_of(battle, division) == MORALE_FORMED ||
            battle->divisions.at[division].formation == FORMATION_SQUARE);
}

bool hangs_back(const struct battle *battle, int division)
{
    const enum order order = order_of(battle, division);

    return order == ORDER_ENGAGE || order == ORDER_PROBE
               ? is_wavering(battle, division)
               : morale_of(battle, division) == MORALE_DEMORALIZED;
}

/* If friends stand on its objective, it has arrived when it is as near as there is room. */
static void arrive(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    const bool short_of_it =
        distance_between(table_place(battle, division), next_goal(battle, division)) >
        battle->tokens.at[division].radius;

    battle->divisions.at[division].arrived = true;
    end_order(context, division, short_of_it ? REASON_GONE_AS_FAR : REASON_ARRIVED);
}

static void march(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    const length standoff = context->rules->march_halt_moves * move_of(battle, division);
    int enemy = table_enemy_within(battle, division, any_enemy, standoff);

    if (hangs_back(battle, division))
        return;
    if (enemy == NONE) {
        struct advance advance = plan_advance(battle, division, next_goal(battle, division),
                                              moves_for(battle, division), standoff);

        make_advance(context, division, &advance, standoff);
        enemy = advance.journey.enemy;
        if (advance.journey.reached) {
            if (order_in_slot(battle, division, SLOT_PRESENT)->aim == AIM_EDGE)
                march_off(context, division);
            else
                arrive(context, division);
            return;
        }
    }
    if (enemy != NONE && queue_unless_queued(battle, division, context->rules->march_halts_to))
        battle_emit(context, to_owner(battle, division), division, enemy,
                    (struct event){.kind = EVENT_HALTED,
                                   .order = context->rules->march_halts_to,
                                   .distance = table_measure(battle, division, enemy).gap});
}

static length probe_distance(const struct battle *battle, int division)
{
    return battle->rules->probe_distance_moves * move_of(battle, division);
}

int crowding_enemy(const struct battle *battle, int division)
{
    if (battle->divisions.at[division].tactic == TACTIC_CLOSE)
        return NONE;
    return table_enemy_within(battle, division, any_enemy,
                              probe_distance(battle, division) - A_NUDGE);
}

static bool probe(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];
    const int crowder = crowding_enemy(battle, division);
    const length standoff = it->tactic == TACTIC_CLOSE ? 0 : probe_distance(battle, division);
    enum choice choice = CHOICE_STAND;

    if (hangs_back(battle, division) || it->arrived)
        return true;
    if (crowder != NONE && it->tactic == TACTIC_ASK) {
        if (!battle_ask(context,
                        question_about(battle, QUESTION_CROWDED, division, crowder, CHOICE_STAND),
                        &choice))
            return false;
        it->tactic = choice == CHOICE_BACK ? TACTIC_EVADE : TACTIC_SKIRMISH;
    }
    if (crowder != NONE && it->tactic == TACTIC_EVADE) {
        give_ground(context, division, crowder,
                    context->rules->probe_back_moves * move_of(battle, division),
                    EVENT_GAVE_GROUND);
    } else if (table_enemy_within(battle, division, any_enemy, 0) == NONE) {
        struct advance advance = plan_advance(battle, division, next_goal(battle, division),
                                              moves_for(battle, division), standoff);

        make_advance(context, division, &advance, standoff);
        if (advance.journey.reached)
            arrive(context, division);
    }
    return true;
}

/* Already in contact, it only turns to face the enemy, if it is free to. */
static bool keep_contact(struct battle *battle, int division)
{
    const int enemy = table_enemy_within(battle, division, table_can_get_at, 0);

    battle->divisions.at[division].this_pass.move_left =
        MAX(moves_for(battle, division) * move_of(battle, division) -
                table_cost_of_sally(battle, division),
            0);
    if (enemy != NONE && !is_pinned(battle, division))
        table_face(battle, division, table_measure(battle, division, enemy).bearing);
    return enemy != NONE;
}

/* Guns alone stand off instead of closing. */
static length closing_gap(const struct battle *battle, int division)
{
    return main_arm(battle, division) == ARM_ARTILLERY ? probe_distance(battle, division) : 0;
}

/* Which way an Engage deals with the enemy that it has come up to. */
static bool choose_tactic(struct battle_context *context, int division, int enemy,
                          enum tactic *tactic)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];
    const bool square = could_square_against(battle, division, enemy);
    const bool skirmish = battle->divisions.at[enemy].spotted &&
                          skirmishers_of(battle, division) > skirmishers_of(battle, enemy);
    enum choice choice = CHOICE_CLOSE;

    if (it->tactic == TACTIC_ASK && (square || skirmish)) {
        struct question question = question_about(battle, QUESTION_ENGAGE, division, enemy,
                                                  square ? CHOICE_SQUARE : CHOICE_CLOSE);

        question_allow(&question, CHOICE_SQUARE, square);
        question_allow(&question, CHOICE_SKIRMISH, skirmish);
        if (!battle_ask(context, question, &choice))
            return false;
        it->tactic = choice == CHOICE_SQUARE ? TACTIC_SQUARE : TACTIC_CLOSE;
        if (choice == CHOICE_SKIRMISH)
            it->tactic = TACTIC_SKIRMISH;
    }
    *tactic = TACTIC_CLOSE;
    if ((it->tactic == TACTIC_SQUARE && square) || (it->tactic == TACTIC_SKIRMISH && skirmish))
        *tactic = it->tactic;
    return true;
}

/* At its objective, an Engage turns on the nearest enemy that it can see, if one is near. */
static void seek_enemy(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct division_order *order = order_in_slot(battle, division, SLOT_PRESENT);
    const int enemy =
        table_enemy_within(battle, division, spotted_enemy,
                           context->rules->engage_seek_moves * move_of(battle, division));

    if (enemy == NONE) {
        end_order(context, division, REASON_NO_ENEMY_LEFT);
        return;
    }
    order->aim = AIM_ENEMY;
    order->enemy = enemy;
}

static bool engage(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];
    const struct point goal = next_goal(battle, division);
    const int moves = moves_for(battle, division);
    enum tactic tactic = TACTIC_CLOSE;

    if (hangs_back(battle, division) || keep_contact(battle, division))
        return true;

    struct advance advance =
        plan_advance(battle, division, goal, moves, skirmish_reach(battle, division));
    const int met = advance.journey.enemy;
    if (met != NONE && !choose_tactic(context, division, met, &tactic))
        return false;
    if (tactic == TACTIC_CLOSE)
        advance = plan_advance(battle, division, goal, moves, closing_gap(battle, division));
    if (tactic == TACTIC_SQUARE)
        advance.formation = it->formation;
    make_advance(context, division, &advance, 0);
    if (tactic == TACTIC_SQUARE)
        change_formation(context, division, FORMATION_SQUARE);

    const int enemy = advance.journey.enemy;
    const bool stands_off = enemy != NONE && !table_touching(battle, division, enemy);
    if (stands_off && !it->stands_off)
        battle_emit(context, to_owner(battle, division), division, enemy,
                    (struct event){.kind = EVENT_STOOD_OFF});
    it->stands_off = stands_off;
    if (advance.journey.reached && enemy == NONE)
        seek_enemy(context, division);
    return true;
}

static struct advance plan_attack(const struct battle *battle, int division, int extra_moves)
{
    return plan_advance(battle, division, next_goal(battle, division),
                        moves_for(battle, division) + extra_moves, closing_gap(battle, division));
}

static bit_set kinds_that_end_a_charge(const struct rules *rules)
{
    bit_set kinds = BUILDINGS;

    for (enum terrain_kind kind = 0; kind < TERRAIN_COUNT; kind++)
        kinds |= rules->terrain[kind].ends_charge ? BIT(kind) : 0;
    return kinds;
}

static bool charge_is_possible(const struct battle *battle, int division,
                               const struct advance *charge)
{
    const int enemy = charge->journey.enemy;

    return battle->progress.in_contact && enemy != NONE && charge->formation == FORMATION_COLUMN &&
           closing_gap(battle, division) == 0 &&
           !table_lies_between(battle, division, enemy,
                               kinds_that_end_a_charge(battle->rules) |
                                   closed_to(battle, division));
}

static bool can_attack(const struct battle *battle, int division)
{
    return order_of(battle, division) == ORDER_ATTACK && !battle->divisions.at[division].spent &&
           !hangs_back(battle, division);
}

int attack_would_reach(const struct battle *battle, int division)
{
    if (!can_attack(battle, division) || closing_gap(battle, division) > 0)
        return NONE;

    int enemy = table_enemy_within(battle, division, table_can_get_at, 0);
    if (enemy == NONE)
        enemy = plan_attack(battle, division, 0).journey.enemy;
    if (enemy != NONE)
        return table_can_get_at(battle, division, enemy) ? enemy : NONE;

    const struct advance charge = plan_attack(battle, division, battle->rules->charge_moves);
    return charge_is_possible(battle, division, &charge) ? charge.journey.enemy : NONE;
}

static enum reason why_attack_ends(const struct journey *journey, bool by_friends)
{
    if (by_friends)
        return REASON_BLOCKED_BY_FRIENDS;
    if (journey->barred_by || journey->enemy != NONE)
        return REASON_BLOCKED_BY_GROUND;
    return journey->reached ? REASON_NOBODY_THERE : REASON_NO_FURTHER;
}

static bool attack(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];
    const struct point from = table_place(battle, division);
    enum choice choice = CHOICE_HALT;

    if (it->spent || keep_contact(battle, division))
        return true;

    struct advance advance = plan_attack(battle, division, 0);
    const bool falls_short = can_attack(battle, division) && advance.journey.enemy == NONE;
    const struct advance charge =
        falls_short ? plan_attack(battle, division, context->rules->charge_moves) : advance;
    if (falls_short && charge_is_possible(battle, division, &charge) &&
        !battle_ask(
            context,
            question_about(battle, QUESTION_CHARGE, division, charge.journey.enemy, CHOICE_CHARGE),
            &choice))
        return false;
    if (choice == CHOICE_CHARGE) {
        advance = charge;
        it->charged = true;
        battle_emit(context, TO_ALL, division, charge.journey.enemy,
                    (struct event){.kind = EVENT_CHARGED});
    }
    if (can_attack(battle, division))
        make_advance(context, division, &advance, 0);

    const bool stuck = distance_between(from, table_place(battle, division)) < A_NUDGE &&
                       !advance.drilled && !it->reforms;
    const bool by_friends = stuck && can_attack(battle, division) && !advance.journey.barred_by &&
                            !advance.journey.reached && advance.journey.enemy == NONE;

    /* Friends may move out of its way, so it waits for them once. */
    const bool waits = by_friends && !it->stands_off;
    it->stands_off = waits;
    if (waits)
        battle_emit(context, to_owner(battle, division), division, NONE,
                    (struct event){.kind = EVENT_HELD_UP});
    if ((advance.journey.reached || stuck) && !waits &&
        table_enemy_within(battle, division, table_can_get_at, 0) == NONE) {
        it->spent = true;
        end_order(context, division, why_attack_ends(&advance.journey, by_friends));
    }
    return true;
}

static bool move_division(struct battle_context *context, int division)
{
    switch (order_of(context->battle, division)) {
    case ORDER_ATTACK:
        return attack(context, division);
    case ORDER_ENGAGE:
        return engage(context, division);
    case ORDER_PROBE:
        return is_pinned(context->battle, division) || probe(context, division);
    case ORDER_MARCH:
        march(context, division);
        return true;
    default:
        return true;
    }
}

/* Those nearest their objectives move first, and so clear the way for the rest. */
static int next_to_move(const struct battle *battle, int side, bit_set orders)
{
    int next = NONE;
    int64_t least = 0;

    EACH(i, battle->divisions) {
        const struct division *it = &battle->divisions.at[i];

        if (it->side != side || it->done || !on_table(battle, i) ||
            !(orders & BIT(order_of(battle, i))))
            continue;

        const int64_t distance =
            distance_squared(table_place(battle, i),
                             objective_place(battle, order_in_slot(battle, i, SLOT_PRESENT)));
        if (next == NONE || distance < least ||
            (distance == least && it->label < battle->divisions.at[next].label)) {
            next = i;
            least = distance;
        }
    }
    return next;
}

bool move_side(struct battle_context *context, int side, bit_set orders)
{
    for (int division = 0; (division = next_to_move(context->battle, side, orders)) != NONE;) {
        if (!move_division(context, division))
            return false;
        context->battle->divisions.at[division].done = true;
        context->battle->divisions.at[division].reforms = false;
    }
    return true;
}
