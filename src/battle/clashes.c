#include "clashes.h"

#include "division.h"
#include "table.h"

static bool can_be_shot(const struct battle *battle, int division, int enemy)
{
    const struct sightline line = table_measure(battle, division, enemy);
    const bool all_round = battle->divisions.at[division].formation == FORMATION_SQUARE;

    return battle->divisions.at[enemy].spotted && line.clear && (line.ahead || all_round);
}

static int batteries_in_range(const struct battle *battle, int division, length reach)
{
    const bool moved = battle->divisions.at[division].moved_pass == battle->progress.pass;
    int batteries = 0;

    EACH_UNIT(unit, battle, division)
        batteries += unit->kind.troops == TROOPS_ARTILLERY && in_the_battle(unit) &&
                     (unit->kind.horse_guns || !moved) &&
                     reach <= scaled(battle, battle->rules->gun_reach[unit->morale]);
    return batteries;
}

bool shot_by(const struct battle *battle, int division, struct seen_clash *shot)
{
    if (!on_table(battle, division) || !battle->divisions.at[division].spotted)
        return false;

    const int target = table_nearest_enemy(battle, division, can_be_shot);
    if (target == NONE)
        return false;

    const struct sightline line = table_measure(battle, division, target);
    const bool firefight = line.gap == 0 && (order_of(battle, division) == ORDER_ENGAGE ||
                                             order_of(battle, target) == ORDER_ENGAGE);
    const int surplus = skirmishers_of(battle, division) - skirmishers_of(battle, target);
    *shot = (struct seen_clash){
        .division = division,
        .target = target,
        .batteries = firefight ? 0 : batteries_in_range(battle, division, line.reach),
        .skirmishers = line.gap <= skirmish_reach(battle, division) ? MAX(surplus, 0) : 0,
        .range = line.reach,
        .face = line.face,
        .cover = line.cover};
    return shot->batteries > 0 || shot->skirmishers > 0;
}

static bool means_to_assault(const struct battle *battle, int division)
{
    const struct division *it = &battle->divisions.at[division];

    switch (order_of(battle, division)) {
    case ORDER_ATTACK:
        return !it->spent;
    case ORDER_ENGAGE:
        return !is_wavering(battle, division) && it->formation != FORMATION_SQUARE;
    case ORDER_PROBE:
        return !is_wavering(battle, division) && it->tactic == TACTIC_CLOSE;
    default:
        return false;
    }
}

bool assault_by(const struct battle *battle, int division, struct seen_clash *assault)
{
    const struct division *it = &battle->divisions.at[division];
    const struct directive *order = directive_of(battle, division, SLOT_PRESENT);

    if (it->side != active_side(battle) || it->done || !on_table(battle, division) ||
        main_arm(battle, division) == ARM_ARTILLERY || !means_to_assault(battle, division))
        return false;

    const bool at_objective =
        order->aim == AIM_ENEMY && table_touching(battle, division, order->enemy);
    const int target =
        at_objective ? order->enemy : table_enemy_within(battle, division, any_enemy, 0);
    if (target == NONE)
        return false;

    const struct sightline line = table_measure(battle, division, target);
    const bool square = battle->divisions.at[target].formation == FORMATION_SQUARE;
    *assault = (struct seen_clash){.division = division,
                                   .target = target,
                                   .order = order->order,
                                   .target_order = order_of(battle, target),
                                   .face = square ? FACE_FRONT : line.face,
                                   .cover = line.cover,
                                   .charged = it->charged};
    return true;
}

bool morale_test_for(const struct battle *battle, int division, struct seen_clash *test)
{
    const struct division *it = &battle->divisions.at[division];

    *test = (struct seen_clash){.division = division, .target = NONE};
    return on_table(battle, division) && it->spotted && it->hurt_pass == battle->progress.pass;
}

bool clash_in_question(const struct battle *battle, int division, struct seen_clash *clash)
{
    switch (battle->question.kind) {
    case QUESTION_FIRE:
        return shot_by(battle, division, clash);
    case QUESTION_FIGHT:
        return assault_by(battle, division, clash) && clash->target == battle->question.other;
    case QUESTION_MORALE:
        return morale_test_for(battle, division, clash);
    default:
        return false;
    }
}
