#include "battle/combat/assault_resolve.h"

#include "battle/combat/assault_phase.h"
#include "battle/combat/hits.h"
#include "battle/combat/leaders.h"
#include "battle/combat/losses.h"
#include "battle/combat/retreat.h"
#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/events.h"

static enum forced_move apply_result(struct battle *battle, const struct unit_group *group,
                                     const struct fighter *fighter,
                                     const struct combat_result *effect, uint64_t key,
                                     struct text *working)
{
    hit_every_unit(group, effect->morale);
    kill_bases(group, effect->lost, key);
    capture_bases(group, effect->captured, key);
    if (effect->captured > 0)
        text_printf(working, "\n%s captured",
                    counted(effect->captured, "base is", "bases are").text);

    const enum forced_move move = take_panic(battle, group, fighter->grade, effect->panic, working);
    describe_hits(group, working);
    for (int i = 0; i < group->count; i++) {
        battle->divisions.at[group->at[i].division].hurt_pass = battle->progress.pass;
        if (!in_the_battle(group->at[i].unit))
            call_for_panic_test(battle, group->at[i].division, 1);
        endanger_leaders(battle, group->at[i].division, HAZARD_ASSAULT);
    }
    return move;
}

static void overrun_guns(struct battle_context *context, int division, bool taken)
{
    int lost = 0;
    bool damaged = false;

    EACH_UNIT(unit, context->battle, division) {
        if (unit->kind.troops != TROOPS_ARTILLERY || !in_the_battle(unit))
            continue;
        damaged |= !unit->damaged;
        unit->damaged = true;
        lost += taken ? unit->bases : 0;
        unit->bases = taken ? 0 : unit->bases;
    }
    if (taken ? lost > 0 : damaged)
        battle_emit(context, TO_ALL, division, NONE,
                    (struct event){.kind = taken ? EVENT_GUNS_TAKEN : EVENT_GUNS_DAMAGED});
    emit_losses(context, division, lost, true);
}

static enum event_kind kind_for(const struct assault_result *result, int verdict)
{
    if (verdict != 0)
        return verdict > 0 ? EVENT_ASSAULT_WON : EVENT_ASSAULT_LOST;
    return result->next == FOLLOW_UP_AGAIN ? EVENT_ASSAULT_GOES_ON : EVENT_ASSAULT_DRAWN;
}

static void apply_round(struct battle_context *context, const struct assault_plan *assault,
                        struct assault_result *result, const struct dice *dice)
{
    struct battle *battle = context->battle;
    const struct assault_facts *facts = &assault->facts;
    const bool overrun = facts->attacker.order == ORDER_ATTACK &&
                         result->difference >= context->rules->guns_taken_from;
    struct event event = {.kind = kind_for(result, assault_verdict(result))};
    struct setback attackers = {.repulse = scaled(battle, result->repulse)};
    struct setback defender = {0};
    struct text working = {0};

    if (facts->defender.order == ORDER_ENGAGE) {
        defender.repulse =
            scaled(battle, result->defender.panic * context->rules->repulse[ORDER_ENGAGE]);
        result->defender.panic = 0;
    }
    if (dice->explains)
        event.dice =
            arena_format(battle->strings, "%s against %s", format_roll(&dice->rolls[0]).text,
                         format_roll(&dice->rolls[1]).text);
    dice_working(dice, &working);
    attackers.move = apply_result(battle, &assault->stormers, &facts->attacker, &result->attacker,
                                  dice->key, &working);
    defender.move = apply_result(battle, &assault->defenders, &facts->defender, &result->defender,
                                 key_mix(dice->key, 1), &working);
    battle->divisions.at[assault->defender].this_pass.sheltered = facts->cover > 0;
    event.working = keep_text(context, &working);
    emit_assault(context, assault, event);
    emit_hits(context, &assault->stormers);
    emit_hits(context, &assault->defenders);
    if (overrun && context->rules->leaders_taken)
        capture_leaders(context, assault->defender);
    if (result->difference >= context->rules->guns_damaged_from)
        overrun_guns(context, assault->defender, overrun);
    for (int i = 0; i < assault->count; i++)
        force_back_once(context, assault->attackers[i], assault->defender, attackers);
    force_back_once(context, assault->defender, assault->attackers[0], defender);
}

bool assault_round(struct battle_context *context)
{
    struct battle *battle = context->battle;
    struct assault_progress *fight = &battle->assault;
    struct assault_plan assault;
    struct dice dice;

    plan_assault(battle, fight->defender, &assault);
    if (assault.count == 0) {
        end_assault(context, on_table(battle, fight->defender) ? FOLLOW_UP_NONE : FOLLOW_UP_CARRY);
        return true;
    }

    const struct dice_request request = {.kind = DICE_ASSAULT,
                                         .side = active_side(battle),
                                         .subject =
                                             token_subject(battle, fight->defender, fight->round),
                                         .division = assault.attackers[0],
                                         .other = fight->defender,
                                         .force = NONE,
                                         .open = true};
    battle_dice_begin(context, &request, &dice);

    struct assault_result result = roll_assault(context->rules, &assault.facts, &dice);
    dice_need_at_least(&dice, PURPOSE_DEFENDER, dice.rolls[0].total);
    if (!battle_dice_end(context, &request, &dice))
        return false;
    fight->lead = assault.attackers[0];
    if (++fight->round >= context->rules->most_rounds && result.next == FOLLOW_UP_AGAIN)
        result.next = FOLLOW_UP_NONE;
    apply_round(context, &assault, &result, &dice);
    if (result.next != FOLLOW_UP_AGAIN)
        end_assault(context, result.next);
    return true;
}
