#include "battle/move/reaction.h"

#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/viewers.h"
#include "battle/move/apply_move.h"
#include "battle/move/movement.h"
#include "battle/move/reaction_odds.h"
#include "battle/table/table.h"

#include <string.h>

static length shift_of(const struct battle *battle, int division)
{
    return move_of(battle, division) * battle->rules->shift_percent / 100;
}

/* Returns whether it now has that facing. */
static bool wheel_toward(struct battle_context *context, int division, int facing)
{
    struct battle *battle = context->battle;
    const int limit = context->rules->reaction_wheel;
    const int turn = turn_between(table_facing(battle, division), facing);

    table_face(battle, division, table_facing(battle, division) + CLAMP(turn, -limit, limit));
    if (turn != 0)
        battle_emit(
            context, to_onlookers(battle, division), division, NONE,
            (struct event){.kind = EVENT_WHEELED, .bearing = table_facing(battle, division)});
    return table_facing(battle, division) == facing;
}

static void follow_instructions(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct reaction *reaction = &battle->divisions.at[division].reaction;

    if (reaction->wheels)
        reaction->wheels = !wheel_toward(context, division, reaction->facing);
    if (reaction->shifts) {
        const struct point from = table_place(battle, division);
        const struct journey journey =
            table_try_move(battle, division,
                           (struct movement){.goal = reaction->to,
                                             .allowance = shift_of(battle, division),
                                             .detour = LONGEST_LENGTH});

        reaction->shifts = cross_ground(context, division, &journey) > 0 && !journey.reached;
        emit_move(context, division, from, EVENT_MOVED);
    }
}

/* By what can be seen: near enough to reach it, whatever his order is. */
static bool within_reach(const struct battle *battle, int division, int enemy, int moves)
{
    return battle->divisions.at[enemy].spotted &&
           table_gap(battle, division, enemy) <= moves * move_of(battle, enemy);
}

/* No enemy who is further off can reach it in one Attack. */
static length longest_charge(const struct battle *battle)
{
    const struct rules *rules = battle->rules;

    return table_search_range(
        battle, (rules->moves[ORDER_ATTACK] + rules->charge_moves) *
                    scaled(battle, MAX(rules->move[GAIT_FOOT], rules->move[GAIT_MOUNTED])));
}

static int nearest_in_reach(const struct battle *battle, int division, enemy_filter *wanted)
{
    return table_enemy_within(battle, division, wanted, longest_charge(battle));
}

static bool threatens(const struct battle *battle, int division, int enemy)
{
    return within_reach(battle, division, enemy, battle->rules->moves[ORDER_ATTACK]);
}

static bool cavalry_in_reach(const struct battle *battle, int division, int enemy)
{
    const struct rules *rules = battle->rules;

    return within_reach(battle, division, enemy,
                        rules->moves[ORDER_ATTACK] + rules->charge_moves) &&
           main_arm(battle, enemy) == ARM_CAVALRY;
}

bool has_cavalry_in_reach(const struct battle *battle, int division)
{
    return nearest_in_reach(battle, division, cavalry_in_reach) != NONE;
}

/* Whom each enemy's Attack would reach. It holds until one of those who react has moved. */
struct attack_reaches {
    bit_set known[INDEX_WORDS];
    int victims[MOST_DIVISIONS];
};

static bool is_charging(const struct battle *battle, struct attack_reaches *reaches, int division,
                        int enemy)
{
    bit_set *known = &reaches->known[enemy / TOKENS_A_WORD];

    if (!on_table(battle, enemy) || !any_enemy(battle, division, enemy) ||
        order_of(battle, enemy) != ORDER_ATTACK ||
        !within_reach(battle, division, enemy,
                      battle->rules->moves[ORDER_ATTACK] + battle->rules->charge_moves))
        return false;
    if (!(*known & BIT(enemy % TOKENS_A_WORD)))
        reaches->victims[enemy] = attack_would_reach(battle, enemy);
    *known |= BIT(enemy % TOKENS_A_WORD);
    return reaches->victims[enemy] == division;
}

/* Of several chargers, cavalry is the one to answer, and otherwise the nearest. */
static int charger_of(const struct battle *battle, struct attack_reaches *reaches, int division)
{
    int nearest = NONE;
    int horse = NONE;

    EACH_ENEMY_NEAR(near, battle, division, longest_charge(battle)) {
        if (!is_charging(battle, reaches, division, near.number))
            continue;
        if (nearest == NONE || table_is_nearer(battle, division, near.number, nearest))
            nearest = near.number;
        if (horse == NONE && main_arm(battle, near.number) == ARM_CAVALRY)
            horse = near.number;
    }
    return horse == NONE || main_arm(battle, nearest) == ARM_CAVALRY ? nearest : horse;
}

static bool retire_if_enveloped(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    const struct point from = table_place(battle, division);
    struct point press = from;
    bit_set faces = 0;

    EACH_ENEMY_NEAR(near, battle, division, 0) {
        if (!table_touching(battle, division, near.number))
            continue;

        /* The two flanks are two faces. */
        const struct measurement line = table_measure(battle, near.number, division);
        const bool left = turn_between(table_facing(battle, division), line.bearing) > 0;
        faces |= BIT(line.face == FACE_FLANK && left ? FACE_REAR + 1 : (int)line.face);
        press = point_on_bearing(press, line.bearing, FOOT);
    }
    if ((faces & (faces - 1)) == 0)
        return false;

    const struct movement away =
        table_move_on_bearing(battle, division, bearing_to(from, press),
                              context->rules->retire_moves * move_of(battle, division));
    const struct journey journey = table_try_move(battle, division, away);
    cross_ground(context, division, &journey);
    emit_move(context, division, from, EVENT_RETIRED);
    return true;
}

/* The question for a Hold or a Defend. If nothing calls for one, its only choice is to stand. */
static struct question line_question(const struct battle *battle, struct attack_reaches *reaches,
                                     int division)
{
    const struct division *it = &battle->divisions.at[division];
    const int charger = charger_of(battle, reaches, division);
    const int enemy = charger != NONE ? charger : nearest_in_reach(battle, division, threatens);
    const bool free = table_has_map(battle->info.table) && !is_pinned(battle, division) &&
                      it->formation != FORMATION_SQUARE;
    struct question question =
        question_about(battle, charger != NONE ? QUESTION_CHARGED : QUESTION_THREATENED, division,
                       enemy, CHOICE_STAND);

    if (enemy == NONE) {
        question.choices = BIT(CHOICE_STAND);
        return question;
    }

    const struct measurement line = table_measure(battle, division, enemy);
    const bool wheels = free && !line.ahead && !it->reaction.wheels;
    const bool squares = (charger != NONE || line.gap == 0) && it->formation != FORMATION_SQUARE &&
                         could_square_against(battle, division, enemy);

    question_allow(&question, CHOICE_BACK, free && order_of(battle, division) == ORDER_HOLD);
    question_allow(&question, CHOICE_WHEEL, wheels);
    question_allow(&question, CHOICE_SQUARE, squares);
    if (wheels || squares)
        question.proposed = squares ? CHOICE_SQUARE : CHOICE_WHEEL;
    propose_best_reaction(battle, &question);
    return question;
}

static void take_up_formation(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];

    if (it->wanted_formation == FORMATION_SQUARE && table_has_map(battle->info.table) &&
        !has_cavalry_in_reach(battle, division))
        it->wanted_formation = FORMATION_LINE;
    if (morale_of(battle, division) == MORALE_FORMED)
        change_formation(context, division, it->wanted_formation);
}

static bool react_in_line(struct battle_context *context, struct attack_reaches *reaches,
                          int division)
{
    struct battle *battle = context->battle;
    enum choice choice = CHOICE_STAND;

    if (order_of(battle, division) == ORDER_HOLD && retire_if_enveloped(context, division))
        return true;

    const bool asked =
        battle->question.division == division &&
        (is_answering(context, QUESTION_CHARGED) || is_answering(context, QUESTION_THREATENED));
    const struct question question =
        asked ? battle->question : line_question(battle, reaches, division);
    if (question.choices != BIT(CHOICE_STAND) && !battle_ask(context, question, &choice))
        return false;
    if (choice == CHOICE_SQUARE)
        battle->divisions.at[division].wanted_formation = FORMATION_SQUARE;
    take_up_formation(context, division);
    if (choice == CHOICE_WHEEL)
        wheel_toward(context, division, table_measure(battle, division, question.other).bearing);
    if (choice == CHOICE_BACK)
        give_ground(context, division, question.other, shift_of(battle, division),
                    EVENT_GAVE_GROUND);
    else if (!is_pinned(battle, division) && !battle->divisions.at[division].reforms)
        follow_instructions(context, division);
    battle->divisions.at[division].reforms = false;
    return true;
}

static bool react_on_probe(struct battle_context *context, struct attack_reaches *reaches,
                           int division)
{
    struct battle *battle = context->battle;
    const int crowder = crowding_enemy(battle, division);

    if (crowder == NONE || !table_has_map(battle->info.table) || is_pinned(battle, division) ||
        is_wavering(battle, division))
        return true;

    struct division *it = &battle->divisions.at[division];
    const int charger = charger_of(battle, reaches, division);
    const int enemy = charger != NONE ? charger : crowder;
    enum choice choice = it->tactic == TACTIC_EVADE ? CHOICE_BACK : CHOICE_STAND;
    struct question question =
        question_about(battle, charger != NONE ? QUESTION_CHARGED : QUESTION_CROWDED, division,
                       enemy, charger != NONE ? CHOICE_BACK : CHOICE_STAND);

    question.choices &= BIT(CHOICE_STAND) | BIT(CHOICE_BACK);
    propose_best_reaction(battle, &question);
    if ((charger != NONE || it->tactic == TACTIC_ASK) && !battle_ask(context, question, &choice))
        return false;
    if (charger == NONE)
        it->tactic = choice == CHOICE_BACK ? TACTIC_EVADE : TACTIC_SKIRMISH;
    if (choice == CHOICE_BACK)
        give_ground(context, division, enemy,
                    context->rules->probe_back_moves * move_of(battle, division),
                    EVENT_GAVE_GROUND);
    return true;
}

bool react_side(struct battle_context *context, int side)
{
    struct battle *battle = context->battle;
    struct attack_reaches reaches;
    struct division_list list;

    memset(reaches.known, 0, sizeof reaches.known);
    list_by_label(battle, side, &list);
    EACH(i, list) {
        const int division = list.at[i];
        const enum order order = order_of(battle, division);
        const struct point from = table_place(battle, division);

        if (!on_table(battle, division) || battle->divisions.at[division].done)
            continue;
        if ((order_is_line(order) && !react_in_line(context, &reaches, division)) ||
            (order == ORDER_PROBE && !react_on_probe(context, &reaches, division)))
            return false;
        battle->divisions.at[division].done = true;
        if (!same_point(from, table_place(battle, division)) || battle->info.table != TABLE_TRACKED)
            memset(reaches.known, 0, sizeof reaches.known);
    }
    return true;
}
