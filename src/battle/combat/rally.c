#include "battle/combat/rally.h"

#include "battle/combat/front_line.h"
#include "battle/combat/manual_results.h"
#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/viewers.h"
#include "battle/table/table.h"

static bit_set threats_from(const struct battle *battle, int enemy, length gap)
{
    bit_set threats = gap <= skirmish_reach(battle, enemy) && skirmishers_of(battle, enemy) > 0
                          ? BIT(THREAT_SKIRMISHERS)
                          : 0;

    if (gap <= scaled(battle, battle->rules->rally_threat_range)) {
        EACH_UNIT(unit, battle, enemy)
            threats |= threat_to_rallies(unit);
    }
    return threats;
}

static length furthest_threat(const struct battle *battle, int division)
{
    const struct side *enemy = &battle->sides.at[enemy_of(battle->divisions.at[division].side)];

    return table_search_range(
        battle, scaled(battle, MAX(battle->rules->rally_threat_range,
                                   skirmish_range(battle->rules, enemy->doctrine.skirmishers))));
}

static struct rally_facts rally_facts_for(const struct battle *battle, int division,
                                          const struct unit *unit)
{
    const struct division *it = &battle->divisions.at[division];
    struct rally_facts facts = {.grade = unit->kind.grade,
                                .state = unit->morale,
                                .lost = (unit->full_bases - unit->bases) * 100 / unit->full_bases,
                                .leader = it->leader.lost ? 0 : it->leader.rating,
                                .panicked = it->panicked_pass != NONE &&
                                            it->panicked_pass >= battle->progress.pass - SIDES};
    bit_set threats = 0;

    EACH_UNIT(other, battle, division)
        facts.supports += is_steady_support(other);
    EACH_ENEMY_NEAR(near, battle, division, furthest_threat(battle, division))
        if (on_table(battle, near.number) && spotted_enemy(battle, division, near.number))
            threats |= threats_from(battle, near.number, table_gap(battle, division, near.number));
    for (; threats; threats &= threats - 1)
        facts.threats++;
    return facts;
}

/* The units of one division that came to each state in each way, to be told as one event. */
enum trend { TREND_RECOVERED, TREND_UNCHANGED, TREND_WORSENED, TREND_COUNT };

struct rally_summary {
    struct rally_group {
        struct text names, working;
    } groups[TREND_COUNT][MORALE_COUNT];
};

static bool is_foregone(const struct rules *rules, const struct rally_facts *facts)
{
    struct dice dice;
    bit_set states = 0;

    dice_every_total(&dice);
    do
        states |= BIT(roll_rally(rules, facts, &dice));
    while (dice_next(&dice));
    return (states & (states - 1)) == 0;
}

static bool rally_unit(struct battle_context *context, int division, struct unit *unit,
                       struct rally_summary *summary)
{
    const struct battle *battle = context->battle;
    const struct rally_facts facts = rally_facts_for(battle, division, unit);
    struct dice_request request =
        morale_request(battle, division, (int)(unit - first_unit(battle, division)));
    struct dice dice;

    request.whose = unit->name;
    request.open = request.open && !((battle->settings.own_dice & BIT(DICE_MORALE)) &&
                                     is_foregone(context->rules, &facts));
    battle_dice_begin(context, &request, &dice);

    const enum morale state = roll_rally(context->rules, &facts, &dice);
    dice_need_at_least(&dice, PURPOSE_RALLYING,
                       context->rules->rally[facts.grade][MAX((int)facts.state - 1, 0)]);
    if (!battle_dice_end(context, &request, &dice))
        return false;

    /* The player is told at once what each of his own throws has done. */
    if (dice.source == DICE_TYPED) {
        battle_emit(context, to_onlookers(battle, division), division, NONE,
                    with_dice(context, &dice,
                              (struct event){.kind = state < unit->morale ? EVENT_RALLIED
                                                                          : EVENT_NOT_RALLIED,
                                             .whom = unit->name,
                                             .morale = state}));
    } else {
        struct rally_group *group =
            &summary->groups[(state >= unit->morale) + (state > unit->morale)][state];

        text_separate(&group->names, "\n");
        text_puts(&group->names, unit->name);
        if (dice.explains) {
            text_separate(&group->working, "\n\n");
            text_printf(&group->working, "%s, %s", unit->name, morale_words.words[unit->morale]);
            dice_working(&dice, &group->working);
        }
    }
    unit->morale = state;
    unit->has_rolled = true;
    return true;
}

/* It frees the summary's texts. */
static void emit_rallies(struct battle_context *context, int division,
                         struct rally_summary *summary)
{
    static const enum reason reasons[TREND_COUNT] = {REASON_RECOVERED, REASON_UNCHANGED,
                                                     REASON_WORSENED};

    for (enum trend trend = 0; trend < TREND_COUNT; trend++)
        for (enum morale state = 0; state < MORALE_COUNT; state++) {
            struct rally_group *group = &summary->groups[trend][state];

            if (group->names.size > 0 || group->working.size > 0 || group->names.failed)
                battle_emit(context, to_onlookers(context->battle, division), division, NONE,
                            (struct event){.kind = EVENT_RALLY_ROLLED,
                                           .reason = reasons[trend],
                                           .morale = state,
                                           .text = keep_text(context, &group->names),
                                           .working = keep_text(context, &group->working)});
        }
}

static bool rally_units(struct battle_context *context, int division)
{
    struct rally_summary summary = {0};
    bool all = true;

    EACH_UNIT(unit, context->battle, division)
        if (all && in_the_battle(unit) && unit->morale != MORALE_FORMED && !unit->has_rolled)
            all = rally_unit(context, division, unit, &summary);
    emit_rallies(context, division, &summary);
    return all;
}

static bool rally_division(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    bool rolls = battle->settings.combat == COMBAT_BUILT_IN || battle->progress.rolling;

    if (!rolls && !rally_manually(context, division, &rolls))
        return false;
    battle->progress.rolling = rolls;
    if (rolls && !rally_units(context, division))
        return false;
    EACH_UNIT(unit, battle, division)
        unit->has_rolled = false;
    battle->progress.rolling = false;
    return true;
}

bool run_rallies(struct battle_context *context)
{
    if (!work_by_label(context, active_side(context->battle), rally_division))
        return false;
    choose_fronts(context->battle);
    return true;
}
