#include "leaders.h"

#include "division.h"
#include "lookup.h"

void seat_commanders(struct battle *battle)
{
    EACH(headquarters, battle->headquarters) {
        int *seat = &battle->headquarters.at[headquarters].rides_with;

        for (int i = 0; i < battle->divisions.count && (*seat == NONE || !on_table(battle, *seat));
             i++)
            if (serves_under(battle, i, headquarters) && (*seat == NONE || on_table(battle, i)))
                *seat = i;
    }
}

static void replace(struct play *play, int audience, struct leader *leader, const char *name)
{
    if (!leader->lost)
        return;
    *leader = (struct leader){.name = leader->name, .replaced = play->battle->progress.pass};
    tell(play, audience, NONE, NONE, (struct event){.kind = EVENT_LEADER_REPLACED, .who = name});
}

void replace_leaders(struct play *play)
{
    struct battle *battle = play->battle;
    const int side = active_side(battle);

    EACH(i, battle->headquarters)
        if (battle->headquarters.at[i].side == side)
            replace(play, to_side(side), &battle->headquarters.at[i].leader,
                    battle->headquarters.at[i].name);
    EACH(i, battle->divisions)
        if (battle->divisions.at[i].side == side)
            replace(play, to_onlookers(battle, i), &battle->divisions.at[i].leader,
                    battle->divisions.at[i].name);
}

bool command_ride(struct play *play, const struct arguments *arguments)
{
    struct battle *battle = play->battle;
    int headquarters = NONE;
    int division = NONE;

    if (!find_headquarters(play, arguments->at[0], &headquarters))
        return false;

    struct headquarters *it = &battle->headquarters.at[headquarters];
    if (!check_commands(play, it->side, it->name) ||
        !find_division(play, arguments->at[1], &division))
        return false;

    const char *name = name_for(battle, play->actor.viewer, division);
    if (!serves_under(battle, division, headquarters))
        return FAIL(play->error, "%s does not serve under %s", name, it->name);
    if (!setting_up(battle) &&
        (battle->progress.stage != STAGE_ORDERS || active_side(battle) != it->side))
        return FAIL(play->error,
                    "a commander moves only when his side changes orders, at the end of its pass");
    if (!setting_up(battle) && !on_table(battle, division))
        return FAIL(play->error, "%s is not on the table", name);
    it->rides_with = division;
    tell(play, to_side(it->side), NONE, division,
         (struct event){.kind = EVENT_RIDES, .who = it->name});
    return true;
}

bool command_fallen(struct play *play, const struct arguments *arguments)
{
    struct battle *battle = play->battle;
    struct formation_ref found;

    if (!find_formation(play, arguments->at[0], RANK_ARMY, &found))
        return false;

    struct headquarters *above =
        found.division == NONE ? &battle->headquarters.at[found.headquarters] : NULL;
    const int division = above ? above->rides_with : found.division;
    if (division == NONE || !on_table(battle, division) ||
        !knows_roster(battle, play->actor.viewer, division))
        return FAIL(play->error, "that leader has no figure on the table");

    struct leader *leader = above ? &above->leader : &battle->divisions.at[division].leader;
    const char *name = above ? above->name : battle->divisions.at[division].name;
    if (leader->lost)
        return FAIL(play->error, "%s has fallen already", name);
    leader->lost = true;
    battle->divisions.at[division].hurt_pass = battle->progress.pass;
    tell(play, to_onlookers(battle, division), NONE, NONE,
         (struct event){.kind = EVENT_LEADER_LOST, .who = name});
    return true;
}
