#include "battle/core/viewers.h"

#include "battle/core/division.h"
#include "vedette/base/digits.h"

enum viewer battle_player_viewer(const struct battle *battle)
{
    /* A scenario that is being read may not have named both sides yet. */
    if (battle->sides.count < SIDES)
        return VIEWER_OPEN;

    const bool first = battle->sides.at[0].player_led;
    const bool second = battle->sides.at[1].player_led;

    if (first == second)
        return first ? VIEWER_BOTH : VIEWER_OPEN;
    return first ? VIEWER_FIRST : VIEWER_SECOND;
}

struct actor battle_player(const struct battle *battle)
{
    const bool open = battle->progress.peeked || battle->progress.stage == STAGE_OVER;
    struct actor player = {.viewer = open ? VIEWER_OPEN : battle_player_viewer(battle)};

    EACH(side, battle->sides)
        player.sides |= battle->sides.at[side].player_led ? BIT(side) : 0;
    return player;
}

struct actor battle_general(int side)
{
    return (struct actor){.viewer = (enum viewer)side, .sides = BIT(side)};
}

int battle_waits_for_program(const struct battle *battle)
{
    const int side = battle->question.side;

    return side != NONE && !battle->sides.at[side].player_led ? side : NONE;
}

bool knows_side(enum viewer viewer, int side)
{
    return (int)viewer != enemy_of(side);
}

bool knows_roster(const struct battle *battle, enum viewer viewer, int division)
{
    const struct division *it = &battle->divisions.at[division];

    return knows_side(viewer, it->side) || it->spotted;
}

bool knows_of(const struct battle *battle, enum viewer viewer, int division)
{
    return (on_table(battle, division) && !deployment_is_hidden(battle)) ||
           knows_roster(battle, viewer, division);
}

bool knows_commander(const struct battle *battle, enum viewer viewer, int headquarters)
{
    const struct headquarters *it = &battle->headquarters.at[headquarters];

    return knows_side(viewer, it->side) ||
           (it->rides_with != NONE && it->leader.name[0] && on_table(battle, it->rides_with) &&
            battle->divisions.at[it->rides_with].spotted);
}

int home_side(const struct battle *battle, enum viewer viewer)
{
    const enum viewer seat = viewer == VIEWER_OPEN ? battle_player_viewer(battle) : viewer;

    return seat == VIEWER_SECOND;
}

struct short_text division_id(const struct battle *battle, enum viewer viewer, int division)
{
    const struct division *it = &battle->divisions.at[division];
    const int home = home_side(battle, viewer);
    const bool one_sided = viewer < VIEWER_BOTH || battle_player_viewer(battle) < VIEWER_BOTH;

    if (it->side == home)
        return with_digits("", it->number);
    if (one_sided && it->label != NONE)
        return letters_for(it->label);
    return with_digits("", battle->sides.at[home].divisions + it->number);
}

/* Counts only those that are known, the home side's first, so that the numbers have no gaps. */
struct short_text headquarters_id(const struct battle *battle, enum viewer viewer, int headquarters)
{
    const int side = battle->headquarters.at[headquarters].side;
    int number = 0;

    EACH(i, battle->headquarters) {
        const int other = battle->headquarters.at[i].side;

        if (other == side ? i <= headquarters : other == home_side(battle, viewer))
            number += knows_commander(battle, viewer, i);
    }
    return headquarters_id_for(number);
}

struct short_text headquarters_id_for(int number)
{
    return with_digits("hq", number);
}

bool deployment_is_hidden(const struct battle *battle)
{
    return battle->progress.stage == STAGE_DEPLOY && battle->info.deployment == DEPLOY_HIDDEN;
}

bit_set to_owner(const struct battle *battle, int division)
{
    return to_side(battle->divisions.at[division].side);
}

bit_set to_onlookers(const struct battle *battle, int division)
{
    return battle->divisions.at[division].spotted ? TO_ALL : to_owner(battle, division);
}

bool goes_by_alias(const struct battle *battle, enum viewer viewer, int division)
{
    const struct division *it = &battle->divisions.at[division];

    return !it->spotted && !knows_side(viewer, it->side);
}

const char *name_for(const struct battle *battle, enum viewer viewer, int division)
{
    const struct division *it = &battle->divisions.at[division];

    return goes_by_alias(battle, viewer, division) ? it->alias : it->name;
}

int division_event_id(const struct battle *battle, int division)
{
    const struct division *it = &battle->divisions.at[division];

    return event_id(it->side, it->label == NONE ? -it->number : it->label);
}

int force_event_id(const struct battle *battle, int force)
{
    const int side = battle->forces.at[force].side;
    int earlier = 0;

    for (int i = 0; i < force; i++)
        earlier += battle->forces.at[i].side == side;
    return event_id(side, earlier);
}
