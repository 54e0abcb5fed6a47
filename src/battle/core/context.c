#include "battle/core/context.h"

#include "battle/core/clock.h"

struct battle_context battle_context_for(struct battle *battle, struct actor actor,
                                         event_list *events, struct error *error)
{
    return (struct battle_context){.battle = battle,
                                   .rules = battle->rules,
                                   .actor = actor,
                                   .events = events,
                                   .error = error,
                                   .answer = NONE};
}

bool battle_ask(struct battle_context *context, struct question question, enum choice *choice)
{
    const int answer = context->answer;

    context->answer = NONE;
    if (answer != NONE && (question.choices & BIT(answer))) {
        const bool players =
            question.side == NONE || context->battle->sides.at[question.side].player_led;

        context->battle->progress.stopped |= players && !setting_up(context->battle);
        *choice = (enum choice)answer;
        return true;
    }
    context->battle->question = question;
    return false;
}

uint64_t battle_dice_key(const struct battle *battle, int side, uint64_t subject)
{
    const uint64_t pass = key_mix(key_mix(0, game_dice_seed(&battle->progress.dice)),
                                  (uint64_t)battle->progress.pass);

    return key_mix(key_mix(pass, (uint64_t)side), subject);
}

uint64_t token_subject(const struct battle *battle, int division, int nth)
{
#define STAGE_ID(name, word, id) id,
    static const uint64_t stage_ids[] = {STAGES(STAGE_ID)};

    return key_mix(
        key_mix((uint64_t)battle->divisions.at[division].label, stage_ids[battle->progress.stage]),
        (uint64_t)nth);
}

struct dice_request morale_request(const struct battle *battle, int division, int nth)
{
    return (struct dice_request){.kind = DICE_MORALE,
                                 .side = battle->divisions.at[division].side,
                                 .subject = token_subject(battle, division, nth),
                                 .division = division,
                                 .other = NONE,
                                 .force = NONE,
                                 .open = battle->divisions.at[division].spotted};
}

/* Combat is in plain view, so the player may throw for the enemy too. */
static bool player_may_throw(const struct battle *battle, const struct dice_request *request)
{
    return request->open &&
           (battle->sides.at[request->side].player_led || request->kind >= DICE_FIRE);
}

void battle_dice_begin(const struct battle_context *context, const struct dice_request *request,
                       struct dice *dice)
{
    const struct battle *battle = context->battle;
    const uint64_t key = battle_dice_key(battle, request->side, request->subject);

    game_dice_begin(&battle->progress.dice, key,
                    player_may_throw(battle, request) &&
                        (battle->settings.own_dice & BIT(request->kind)),
                    dice);
    dice->explains = !battle->skips_working;
}

bool battle_dice_end(struct battle_context *context, const struct dice_request *request,
                     const struct dice *dice)
{
    struct battle *battle = context->battle;
    struct wanted_roll wanted;
    const enum dice_state state =
        game_dice_end(&battle->progress.dice, dice, &wanted, context->error);

    if (state == DICE_RAN_OUT) {
        struct question *question = &battle->question;

        *question = question_for(QUESTION_DICE,
                                 battle->sides.at[request->side].player_led ? request->side : NONE,
                                 CHOICE_ROLL);
        question->division = request->division;
        question->other = request->other;
        question->force = request->force;
        question->roll = wanted;
        question->roll.whose = request->whose;
        question->roll.needs = request->needs > 0 ? request->needs : wanted.needs;
    }
    context->refused = state == DICE_IMPOSSIBLE;
    return state == DICE_FINE;
}

uint64_t battle_opponent_seed(const struct battle *battle, int side)
{
    /* The word is part of the key, so a saved game needs it unchanged. */
    return key_mix_text(battle_dice_key(battle, side, 0), "whim");
}

void go_to(struct battle *battle, enum stage stage)
{
    battle->progress.stage = stage;
    battle->progress.rolling = false;
    battle->progress.dice.typed = "";
    battle->shots.count = battle->adjustments.count = 0;
    battle->assault = (struct assault_progress){.defender = NONE, .lead = NONE};
    battle->question = question_for(QUESTION_NONE, NONE, CHOICE_CONTINUE);
    EACH(i, battle->divisions)
        battle->divisions.at[i].done = false;
}
