#include "battle/core/division.h"

#include "battle/core/clock.h"
#include "vedette/ground/token_index.h"

const struct doctrine *doctrine_for(const struct battle *battle, int division)
{
    return &battle->sides.at[battle->divisions.at[division].side].doctrine;
}

struct strength strength_of(const struct battle *battle, int division)
{
    struct strength strength = {0};

    EACH_UNIT(unit, battle, division) {
        const enum arm arm = arm_of(unit->kind.troops);
        const int bases = unit->routed ? 0 : unit->bases;

        strength.infantry += bases * (arm == ARM_INFANTRY);
        strength.cavalry += bases * (arm == ARM_CAVALRY);
        strength.batteries += bases * (arm == ARM_ARTILLERY);
        strength.full += unit->full_bases * (arm != ARM_ARTILLERY);
    }
    return strength;
}

int bases_of(const struct battle *battle, int division)
{
    const struct strength strength = strength_of(battle, division);

    return strength.infantry + strength.cavalry;
}

enum arm main_arm(const struct battle *battle, int division)
{
    const struct strength strength = strength_of(battle, division);

    if (strength.infantry + strength.cavalry == 0)
        return is_dummy(battle, division) ? ARM_INFANTRY : ARM_ARTILLERY;
    return strength.cavalry > strength.infantry ? ARM_CAVALRY : ARM_INFANTRY;
}

enum troops troops_of(const struct battle *battle, int division)
{
    int arms[ARM_COUNT] = {0};
    int troops[TROOPS_COUNT] = {0};

    EACH_UNIT(unit, battle, division)
        arms[arm_of(unit->kind.troops)] += unit->full_bases;

    const int arm = arms[ARM_INFANTRY] + arms[ARM_CAVALRY] > 0 ? largest_share(arms, ARM_ARTILLERY)
                                                               : ARM_ARTILLERY;
    EACH_UNIT(unit, battle, division)
        troops[unit->kind.troops] += (int)arm_of(unit->kind.troops) == arm ? unit->full_bases : 0;
    return (enum troops)largest_share(troops, TROOPS_COUNT);
}

bit_set closed_to(const struct battle *battle, int division)
{
    return battle->features.count > 0 ? kinds_closed_to(battle->rules, troops_of(battle, division))
                                      : 0;
}

static enum gait gait_of(const struct battle *battle, int division)
{
    const enum arm arm = main_arm(battle, division);
    int horse_less_foot = 0;

    if (arm != ARM_ARTILLERY)
        return arm == ARM_CAVALRY ? GAIT_MOUNTED : GAIT_FOOT;
    EACH_UNIT(unit, battle, division)
        if (in_the_battle(unit))
            horse_less_foot += unit->kind.horse_guns ? 1 : -1;
    return horse_less_foot > 0 ? GAIT_MOUNTED : GAIT_FOOT;
}

length move_of(const struct battle *battle, int division)
{
    return move_for(battle->rules, &battle->info, gait_of(battle, division));
}

enum morale morale_of(const struct battle *battle, int division)
{
    int bases[MORALE_COUNT] = {0};
    int all = 0;
    int so_far = 0;

    EACH_UNIT(unit, battle, division)
        if (in_the_battle(unit)) {
            bases[unit->morale] += unit->bases;
            all += unit->bases;
        }
    for (enum morale morale = MORALE_DEMORALIZED; morale > MORALE_FORMED; morale--) {
        so_far += bases[morale];
        if (so_far * 2 > all)
            return morale;
    }
    return MORALE_FORMED;
}

enum morale worst_morale(const struct battle *battle, int division)
{
    enum morale worst = MORALE_FORMED;

    EACH_UNIT(unit, battle, division)
        if (in_the_battle(unit))
            worst = MAX(worst, unit->morale);
    return worst;
}

bool is_wavering(const struct battle *battle, int division)
{
    return morale_of(battle, division) >= MORALE_SHAKEN;
}

bool is_exhausted(const struct battle *battle, int division)
{
    const struct strength strength = strength_of(battle, division);
    const int lost = strength.full - strength.infantry - strength.cavalry;

    return lost > 0 && lost * battle->rules->exhausted_share >= strength.full;
}

int skirmishers_of(const struct battle *battle, int division)
{
    return skirmish_markers(first_unit(battle, division), battle->divisions.at[division].unit_count,
                            doctrine_for(battle, division)->drill);
}

length skirmish_reach(const struct battle *battle, int division)
{
    return scaled(battle,
                  skirmish_range(battle->rules, doctrine_for(battle, division)->skirmishers));
}

static bool lately(const struct battle *battle, int pass)
{
    return pass != NONE && pass >= battle->progress.pass - 1;
}

bool moved_lately(const struct battle *battle, int division)
{
    return lately(battle, battle->divisions.at[division].moved_pass);
}

bool fired_lately(const struct battle *battle, int division)
{
    return lately(battle, battle->divisions.at[division].fired_pass);
}

bool serves_under(const struct battle *battle, int division, int headquarters)
{
    int above = battle->divisions.at[division].headquarters;

    while (above != NONE && above != headquarters)
        above = battle->headquarters.at[above].parent;
    return above != NONE;
}

void size_token(struct battle *battle, int division)
{
    const struct rules *rules = battle->rules;

    battle->tokens.at[division].radius =
        scaled(battle, battle->divisions.at[division].spotted
                           ? range_table_value(&rules->radius, bases_of(battle, division))
                           : rules->blind_radius);
    index_token(battle, division);
}

void index_token(struct battle *battle, int division)
{
    if (battle->index)
        token_index_update(battle->index, division, &battle->tokens.at[division]);
}

bool goes_before(const struct battle *battle, int division, int other)
{
    const struct division *all = battle->divisions.at;

    if (other == NONE)
        return true;
    return all[division].side == all[other].side ? all[division].label < all[other].label
                                                 : all[division].side == active_side(battle);
}

int first_token(const struct battle *battle, token_filter *wanted)
{
    int first = NONE;

    EACH(i, battle->divisions)
        if (battle->divisions.at[i].whereabouts == ON_TABLE && goes_before(battle, i, first) &&
            wanted(battle, i))
            first = i;
    return first;
}

/* Those with no letter come first. */
static int rank_by_label(const struct battle *battle, int division)
{
    return CLAMP(battle->divisions.at[division].label + 1, 0, MOST_DIVISIONS);
}

/* A counting sort, since this is asked for again after every question. */
void list_by_label(const struct battle *battle, int side, struct division_list *list)
{
    int before[MOST_DIVISIONS + 2];
    int ranks = 0;

    list->count = before[0] = 0;
    EACH(i, battle->divisions)
        if (battle->divisions.at[i].side == side) {
            while (ranks <= rank_by_label(battle, i))
                before[++ranks] = 0;
            before[rank_by_label(battle, i) + 1]++;
            list->count++;
        }
    for (int rank = 1; rank < ranks; rank++)
        before[rank] += before[rank - 1];
    EACH(i, battle->divisions)
        if (battle->divisions.at[i].side == side)
            list->at[before[rank_by_label(battle, i)]++] = i;
}

bool work_by_label(struct battle_context *context, int side, division_work *work)
{
    struct division_list list;

    list_by_label(context->battle, side, &list);
    EACH(i, list) {
        const int division = list.at[i];

        if (!on_table(context->battle, division) || context->battle->divisions.at[division].done)
            continue;
        if (!work(context, division))
            return false;
        context->battle->divisions.at[division].done = true;
    }
    return true;
}
