#include "battle/combat/cavalry.h"

#include "battle/combat/assault_plan.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/move/apply_move.h"
#include "battle/move/movement.h"
#include "battle/move/orders.h"
#include "battle/move/reaction_odds.h"
#include "battle/table/table.h"

static bool attacks(const struct battle *battle, int division, int enemy)
{
    return pins(battle, division, enemy) || assault_target(battle, enemy) == division;
}

static bool attacks_mounted(const struct battle *battle, int division, int enemy)
{
    return main_arm(battle, enemy) == ARM_CAVALRY && attacks(battle, division, enemy);
}

static bool may_react(const struct battle *battle, int division)
{
    const struct division *it = &battle->divisions.at[division];

    return !it->this_pass.has_reacted && !it->this_pass.was_pinned && !it->done &&
           it->assaulted_pass != battle->progress.pass &&
           main_arm(battle, division) == ARM_CAVALRY &&
           table_enemy_within(battle, division, attacks, 0) != NONE &&
           !is_wavering(battle, division) && assault_target(battle, division) == NONE;
}

static bool may_retire(const struct battle *battle, int division)
{
    return battle->rules->cavalry_retires > 0 && order_of(battle, division) != ORDER_DEFEND &&
           table_enemy_within(battle, division, attacks_mounted, 0) == NONE;
}

static bool may_countercharge(const struct battle *battle, const struct assault_plan *assault)
{
    return battle->rules->countercharge && assault->count > 0 &&
           arm_of(assault->facts.attacker.troops) == ARM_CAVALRY &&
           assault->facts.facing == FACE_FRONT &&
           battle->divisions.at[assault->defender].formation != FORMATION_COLUMN;
}

/* It stands only where it is at least twice as likely to win as to lose. */
static bool had_better_stand(const struct battle *battle, const struct assault_plan *assault)
{
    if (assault->count == 0)
        return false;

    const struct assault_odds odds = assault_odds(battle->rules, &assault->facts);
    return odds.lost >= 2 * odds.won;
}

static void retire(struct battle_context *context, int division, int enemy)
{
    give_ground(context, division, enemy,
                context->rules->cavalry_retires * move_of(context->battle, division), EVENT_EVADED);
    if (!table_touching(context->battle, division, enemy))
        unlock_attacks_on(context, division);
}

static bool react(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct pass_effects *this_pass = &battle->divisions.at[division].this_pass;
    const int enemy = table_enemy_within(battle, division, attacks, 0);
    struct assault_plan assault;

    plan_assault(battle, division, &assault);

    const bool retires = may_retire(battle, division);
    const bool charges = may_countercharge(battle, &assault);
    enum choice choice = charges && assault.facts.cover == 0 ? CHOICE_COUNTERCHARGE : CHOICE_STAND;
    struct question question =
        question_about(battle, QUESTION_CAVALRY, division, enemy,
                       retires && !had_better_stand(battle, &assault) ? CHOICE_RETIRE : choice);

    question_allow(&question, CHOICE_RETIRE, retires);
    question_allow(&question, CHOICE_COUNTERCHARGE, charges);
    propose_best_reaction(battle, &question);

    /* A countercharge costs only its cover, so with none there is nothing to ask. */
    if ((retires || (charges && assault.facts.cover > 0)) &&
        !battle_ask(context, question, &choice))
        return false;
    this_pass->has_reacted = true;
    this_pass->countercharges = choice == CHOICE_COUNTERCHARGE;
    if (choice == CHOICE_COUNTERCHARGE)
        battle_emit(context, TO_ALL, division, assault.attackers[0],
                    (struct event){.kind = EVENT_COUNTERCHARGED});
    if (choice == CHOICE_RETIRE)
        retire(context, division, enemy);
    return true;
}

bool run_cavalry_reactions(struct battle_context *context)
{
    for (int division = 0; (division = first_token(context->battle, may_react)) != NONE;)
        if (!react(context, division))
            return false;
    return true;
}
