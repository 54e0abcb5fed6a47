#include "battle/combat/fire_resolve.h"

#include "battle/combat/fire_plan.h"
#include "battle/combat/hits.h"
#include "battle/combat/leaders.h"
#include "battle/combat/retreat.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/table/table.h"
#include "battle/table/terrain_commands.h"

void hear_gunfire(struct battle_context *context)
{
    if (!context->battle->progress.gunfire)
        battle_emit(context, TO_ALL, NONE, NONE, (struct event){.kind = EVENT_GUNFIRE});
    context->battle->progress.gunfire = true;
}

static struct dice_request fire_request(const struct battle *battle, const struct shot *shot)
{
    return (struct dice_request){.kind = DICE_FIRE,
                                 .side = battle->divisions.at[shot->division].side,
                                 .subject =
                                     token_subject(battle, shot->division, is_skirmish(shot)),
                                 .division = shot->division,
                                 .other = shot->target,
                                 .force = NONE,
                                 .open = true};
}

static bool batter_structure(struct battle_context *context, const struct shot *shot)
{
    struct feature *it = &context->battle->features.at[shot->feature];
    const struct dice_request request = fire_request(context->battle, shot);
    const int points = context->rules->terrain[it->kind].points;
    struct dice dice;

    battle_dice_begin(context, &request, &dice);

    const int damage = roll_battering(context->rules, &shot->facts.guns, &dice);
    if (!battle_dice_end(context, &request, &dice))
        return false;
    it->damage = MIN(it->damage + damage, points);
    battle_emit(context, TO_ALL, shot->division, NONE,
                with_dice(context, &dice,
                          (struct event){.kind = EVENT_BATTERED,
                                         .whom = feature_name(it),
                                         .count = it->damage,
                                         .other_count = points}));
    if (it->damage == points)
        knock_down(context, shot->feature);
    return true;
}

static void land_hits(struct battle_context *context, const struct shot *shot,
                      struct fire_effect effect, struct event event)
{
    struct battle *battle = context->battle;
    struct pass_effects *this_pass = &battle->divisions.at[shot->target].this_pass;
    const struct dice_request request = fire_request(battle, shot);
    const uint64_t key = battle_dice_key(battle, request.side, request.subject);
    struct text working = {0};
    struct unit_group front;

    front_of(battle, shot->target, &front);

    const struct unit_tally tally = group_tally(&front);
    const enum grade grade = tallied_fighter(&tally).grade;
    text_puts(&working, event.working);
    kill_bases(&front, effect.lost, key);

    const enum forced_move move =
        take_panic(battle, &front, grade, scatter_hits(&front, effect.morale, key), &working);
    describe_hits(&front, &working);
    event.working = keep_text(context, &working);
    battle_emit(context, TO_ALL, shot->division, shot->target, event);
    battle->divisions.at[shot->target].hurt_pass = battle->progress.pass;
    this_pass->sniped |= is_skirmish(shot);
    this_pass->sheltered = shot->facts.shelter != TERRAIN_OPEN;
    endanger_leaders(battle, shot->target, HAZARD_FIRE);
    emit_hits(context, &front);
    force_back_once(context, shot->target, shot->division, (struct setback){.move = move});
}

/* The least total with which the guns do any harm. */
static int guns_need(const struct rules *rules, const struct artillery_facts *guns)
{
    const int points = fire_points(rules, guns);
    int least = range_table_value(&rules->fire_needs[0], points);

    for (int column = 1; column < FIRE_RESULTS; column++)
        least = MIN(least, range_table_value(&rules->fire_needs[column], points));
    return least;
}

static bool fire_volley(struct battle_context *context, const struct shot *shot)
{
    const struct dice_request request = fire_request(context->battle, shot);
    struct dice dice;

    battle_dice_begin(context, &request, &dice);

    const struct fire_effect effect = roll_volley(context->rules, &shot->facts, &dice);
    if (dice.state == DICE_RAN_OUT)
        dice_need_at_least(&dice, PURPOSE_ARTILLERY_FIRE,
                           guns_need(context->rules, &shot->facts.guns));
    if (!battle_dice_end(context, &request, &dice))
        return false;

    /* A miss is routine, unless the player threw the dice for it himself. */
    struct event event = with_dice(
        context, &dice,
        (struct event){.kind = dice.source == DICE_TYPED ? EVENT_THROWN_WIDE : EVENT_MISSED,
                       .reason = is_skirmish(shot) ? REASON_SKIRMISHERS : REASON_GUNS,
                       .count = effect.lost,
                       .other_count = effect.morale});
    if (effect.morale + effect.lost == 0) {
        battle_emit(context, TO_ALL, shot->division, shot->target, event);
        return true;
    }
    event.kind = EVENT_HIT;
    land_hits(context, shot, effect, event);
    return true;
}

bool fire_shots(struct battle_context *context)
{
    struct battle *battle = context->battle;

    EACH(i, battle->shots) {
        struct shot *shot = &battle->shots.at[i];
        const bool standing = shot->target == NONE ? is_structure(battle, shot->feature)
                                                   : on_table(battle, shot->target);

        if (!shot->done && standing && can_hurt(context->rules, shot)) {
            hear_gunfire(context);
            if (!(shot->target == NONE ? batter_structure : fire_volley)(context, shot))
                return false;
        }
        shot->done = true;
    }
    return true;
}

/* Once asked, the question stands even if what was typed since has emptied its list. */
static bool propose_shots(struct battle_context *context, enum choice *choice)
{
    struct battle *battle = context->battle;
    const bool built_in = battle->settings.combat == COMBAT_BUILT_IN;
    struct question question =
        question_for(QUESTION_FIRE, NONE, built_in ? CHOICE_ROLL : CHOICE_FIRED);

    question_allow(&question, CHOICE_SILENT, !built_in && !battle->progress.gunfire);
    if (!is_answering(context, QUESTION_FIRE)) {
        choose_fronts(battle);
        plan_shots(battle);
    }
    *choice = CHOICE_SILENT;
    return (battle->shots.count == 0 && battle->question.kind != QUESTION_FIRE) ||
           battle_ask(context, question, choice);
}

static void close_fire(struct battle_context *context, enum choice choice)
{
    struct battle *battle = context->battle;
    bool telling = false;

    EACH(i, battle->shots) {
        const struct shot *shot = &battle->shots.at[i];

        telling |= shot->target == NONE ||
                   battle->divisions.at[shot->target].hurt_pass == battle->progress.pass;
        if (choice != CHOICE_SILENT && !is_skirmish(shot))
            battle->divisions.at[shot->division].fired_pass = battle->progress.pass;
    }
    if (choice == CHOICE_ROLL && battle->shots.count > 0 && !telling &&
        !(battle->settings.own_dice & BIT(DICE_FIRE)))
        battle_emit(context, TO_ALL, NONE, NONE, (struct event){.kind = EVENT_FIRE_WASTED});
    if (choice == CHOICE_FIRED)
        hear_gunfire(context);
    EACH(i, battle->divisions)
        battle->divisions.at[i].target.holds_fire = false;
}

/* All the shots are laid before any is rolled for, so the two sides fire at the same moment. */
bool run_fire(struct battle_context *context)
{
    struct battle_progress *progress = &context->battle->progress;
    enum choice choice = CHOICE_ROLL;

    if (!progress->rolling && !propose_shots(context, &choice))
        return false;
    progress->rolling = choice == CHOICE_ROLL;
    if (progress->rolling && !(fire_shots(context) && test_fords(context) && test_leaders(context)))
        return false;
    close_fire(context, choice);
    return true;
}
