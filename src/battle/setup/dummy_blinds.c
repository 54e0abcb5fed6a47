#include "battle/setup/dummy_blinds.h"

#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/find_by_name.h"
#include "battle/move/orders.h"
#include "battle/move/spotting.h"
#include "battle/setup/armies.h"
#include "battle/setup/deploy_by_squares.h"
#include "battle/setup/deployment.h"
#include "battle/table/table.h"

static int dummies_of(const struct battle *battle, int side)
{
    int count = 0;

    EACH(i, battle->divisions)
        count += battle->divisions.at[i].side == side && is_dummy(battle, i);
    return count;
}

int dummies_left(const struct battle *battle, int side)
{
    const struct side *it = &battle->sides.at[side];
    const int raised = dummies_of(battle, side);
    int real = 0;

    /* Those on cards do not count, or the number of blinds would tell of them. */
    EACH(i, battle->divisions)
        real += battle->divisions.at[i].side == side && !is_dummy(battle, i) &&
                battle->divisions.at[i].force == NONE;

    const int usual = real / battle->rules->divisions_a_dummy;

    if (battle_player_viewer(battle) == VIEWER_BOTH && it->player_led)
        return 0;
    return MAX((it->dummies == NONE ? usual : it->dummies) - raised, 0);
}

static bool add_dummy(struct battle_context *context, int side)
{
    struct battle *battle = context->battle;
    const char *name = arena_format(battle->strings, "Dummy %d", dummies_of(battle, side) + 1);
    int army = 0;

    while (battle->headquarters.at[army].side != side)
        army++;
    if (!add_division(battle,
                      (struct division){.name = name,
                                        .title = name,
                                        .side = side,
                                        .headquarters = army,
                                        .leader = {.name = "", .replaced = NONE}},
                      context->error))
        return false;
    size_token(battle, battle->divisions.count - 1);
    return true;
}

/* A real blind for a dummy to stand beside, drawn by keeping the nth with a chance of one in n. */
static int any_companion(const struct battle *battle, int side)
{
    int chosen = NONE;
    int seen = 0;

    EACH(i, battle->divisions) {
        const uint64_t key =
            battle_dice_key(battle, side, key_mix((uint64_t)battle->divisions.count, (uint64_t)i));

        if (battle->divisions.at[i].side == side && on_table(battle, i) && !is_dummy(battle, i) &&
            key_pick(key_mix_text(key, "dummy"), ++seen) == 0)
            chosen = i;
    }
    return chosen;
}

static bool is_still_to_deploy(const struct battle *battle, int side)
{
    EACH(i, battle->divisions)
        if (battle->divisions.at[i].side == side && battle->divisions.at[i].awaited)
            return true;
    return false;
}

bool raise_dummies(struct battle_context *context, int side)
{
    struct battle *battle = context->battle;
    const bool awaited = is_still_to_deploy(battle, side);

    while (!battle->sides.at[side].player_led && dummies_left(battle, side) > 0 &&
           battle->divisions.count < MOST_DIVISIONS) {
        const int companion = any_companion(battle, side);
        const int dummy = battle->divisions.count;

        if (!awaited && companion == NONE)
            return true;
        if (!add_dummy(context, side))
            return false;
        battle->divisions.at[dummy].awaited = awaited;
        battle->divisions.at[dummy].placed = !awaited;
        if (awaited)
            table_lift(battle, dummy, OFF_TABLE);
        else if (!table_set_down(battle, dummy, table_place(battle, companion),
                                 table_facing(battle, companion)))
            table_lift(battle, dummy, OUT_OF_BATTLE);
    }
    return true;
}

bool deployment_was_watched(const struct battle *battle, int side)
{
    return battle->info.zoned && battle->info.deployment != DEPLOY_HIDDEN &&
           battle->progress.stage > STAGE_DEPLOY && !battle->sides.at[side].player_led &&
           battle->sides.at[enemy_of(side)].player_led;
}

bool leave_dummy_for(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    const int dummy = battle->divisions.count;

    if (!add_dummy(context, battle->divisions.at[division].side))
        return false;

    struct division *it = &battle->divisions.at[dummy];
    it->placed = true;
    it->label = battle->divisions.at[division].label;
    it->alias = battle->divisions.at[division].alias;
    battle->divisions.at[division].label = NONE;
    battle->tokens.at[dummy] = battle->tokens.at[division];
    take_order(battle, dummy, *order_in_slot(battle, division, SLOT_PRESENT));
    return true;
}

bool act_dummy(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    const int side = (int)battle_player_viewer(battle);
    const int dummy = battle->divisions.count;
    struct point at = action->place;

    if (side >= SIDES)
        return FAIL(context->error, "a dummy is for a player who leads one side");
    if (battle->progress.stage != STAGE_PLAYER_SETUP)
        return FAIL(context->error, "dummies go down once the armies have deployed");
    if (dummies_left(battle, side) == 0)
        return FAIL(context->error, "%s may have no more dummies", battle->sides.at[side].name);
    if (!add_dummy(context, side) || !find_room_in_square(context, dummy, &at) ||
        !check_zone(context, dummy, at) || !check_ground(context, dummy, at))
        return false;
    if (!table_set_down(battle, dummy, at, table_facing(battle, dummy)))
        return FAIL(context->error, "there is no room on the table for a dummy");
    battle->divisions.at[dummy].placed = true;
    label_side(battle, side);
    battle_emit(context, to_side(side), dummy, NONE,
                (struct event){.kind = EVENT_TAKES_POST, .at = table_place(battle, dummy)});
    return true;
}

bool state_dummies(struct battle_context *context, const struct arguments *arguments)
{
    const struct battle *battle = context->battle;

    if (battle->sides.count == 0)
        return FAIL(context->error, "name the side before its dummies");
    return number_parse(arguments->at[0], 0, MOST_DIVISIONS,
                        &battle->sides.at[battle->sides.count - 1].dummies, context->error);
}
