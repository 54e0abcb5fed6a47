#include "losses.h"

#include "division.h"
#include "orders.h"
#include "spotting.h"
#include "table.h"

void take_off_table(struct play *play, int division, enum whereabouts whereabouts)
{
    struct battle *battle = play->battle;

    unlock_attacks_on(play, division);
    forget_target(battle, division);
    table_lift(battle, division, whereabouts);
    take_order(battle, division, plain_order(ORDER_HOLD));
    *directive_of(battle, division, SLOT_QUEUED) = no_order();
    *directive_of(battle, division, SLOT_WRITTEN) = no_order();
}

static void put_out_of_battle(struct play *play, int division, const char *how)
{
    EACH_UNIT(unit, play->battle, division)
        unit->routed = true;
    tell(play, TO_ALL, division, NONE, (struct event){.kind = EVENT_OUT_OF_BATTLE, .text = how});
    take_off_table(play, division, OUT_OF_BATTLE);
}

int bases_to_lose(const struct battle *battle, int division)
{
    const int bases = bases_of(battle, division);

    return bases > 0 ? bases : strength_of(battle, division).batteries;
}

/* Fewest hits first, then the division's main arm, then the largest. Guns come last of all. */
static int front_rank(const struct unit *unit, enum arm main)
{
    const enum arm arm = arm_of(unit->kind.troops);
    const int steadiness = arm == ARM_ARTILLERY ? 0 : MORALE_COUNT - (int)unit->morale;

    return (steadiness * 2 + (arm == main)) * (MOST_BASES + 1) + unit->bases;
}

static struct unit *foremost_unit(const struct battle *battle, int division)
{
    const enum arm main = main_arm(battle, division);
    struct unit *foremost = NULL;

    EACH_UNIT(unit, battle, division)
        if (in_the_battle(unit) &&
            (!foremost || front_rank(unit, main) > front_rank(foremost, main)))
            foremost = unit;
    return foremost;
}

static void after_losses(struct play *play, int division)
{
    struct battle *battle = play->battle;

    if (!on_table(battle, division))
        return;
    if (bases_to_lose(battle, division) == 0) {
        put_out_of_battle(play, division, "has nothing left");
        return;
    }
    if (is_exhausted(battle, division) && order_of(battle, division) <= ORDER_ENGAGE) {
        tell(play, to_owner(battle, division), division, NONE,
             (struct event){.kind = EVENT_EXHAUSTED, .order = order_of(battle, division)});
        take_order(battle, division, plain_order(ORDER_HOLD));
    }
}

void take_losses(struct play *play, int division, int bases, struct unit *unit)
{
    struct battle *battle = play->battle;
    const struct strength before = strength_of(battle, division);

    if (bases == 0)
        return;
    for (int i = 0; i < bases; i++) {
        struct unit *loser = unit ? unit : foremost_unit(battle, division);

        if (loser && loser->bases > 0)
            loser->bases--;
    }
    battle->divisions.at[division].hurt_pass = battle->progress.pass;

    const struct strength after = strength_of(battle, division);
    const bool guns = after.batteries < before.batteries;
    const int audience = battle->divisions.at[division].whereabouts == ON_TABLE
                             ? to_onlookers(battle, division)
                             : to_owner(battle, division);
    tell(play, audience, division, NONE,
         (struct event){.kind = guns ? EVENT_GUNS_LOST : EVENT_LOSS,
                        .count = bases,
                        .other_count = guns ? after.batteries : after.infantry + after.cavalry});
    after_losses(play, division);
}

void set_morale(struct play *play, int division, enum morale morale, struct unit *unit)
{
    EACH_UNIT(each, play->battle, division)
        if (!unit || each == unit)
            each->morale = morale;
    tell(play, to_onlookers(play->battle, division), division, NONE,
         (struct event){.kind = EVENT_STATE,
                        .whom = unit ? unit->name : NULL,
                        .text = morale_words.words[morale]});
}

static void add_hits(struct unit *unit, int hits)
{
    unit->morale = (enum morale)MIN((int)unit->morale + hits, (int)MORALE_DEMORALIZED);
}

int fatigue_units(struct battle *battle, int division, enum arm arm, int units)
{
    int found = 0;

    EACH_UNIT(unit, battle, division)
        if (found < units && in_the_battle(unit) && arm_of(unit->kind.troops) == arm) {
            add_hits(unit, battle->rules->fatigue_hits);
            found++;
        }
    return found;
}

/* It falls on the front: half of the units that can fight, rounded up. */
void charge_disorder(struct play *play, int division)
{
    struct battle *battle = play->battle;
    const enum arm main = main_arm(battle, division);
    bool in_front[MOST_UNITS] = {false};
    int fighters = 0;

    EACH_UNIT(unit, battle, division)
        fighters += in_the_battle(unit) && unit->kind.troops != TROOPS_ARTILLERY;

    struct unit *units = first_unit(battle, division);
    for (int left = (fighters + 1) / 2; left > 0; left--) {
        int next = NONE;

        for (int i = 0; i < battle->divisions.at[division].unit_count; i++)
            if (!in_front[i] && in_the_battle(&units[i]) &&
                (next == NONE || front_rank(&units[i], main) > front_rank(&units[next], main)))
                next = i;
        in_front[MAX(next, 0)] = true;
        add_hits(&units[MAX(next, 0)], play->rules->charge_disorder);
    }
    tell(play, TO_ALL, division, NONE, (struct event){.kind = EVENT_DISORDERED});
}

/* A demoralized unit at half strength or less does not stop running. */
static void lose_routers(struct play *play, int division)
{
    const int before = bases_of(play->battle, division);

    EACH_UNIT(unit, play->battle, division)
        if (unit->morale == MORALE_DEMORALIZED && unit->bases * 2 <= unit->full_bases)
            unit->routed = true;

    const int left = bases_of(play->battle, division);
    if (left < before)
        tell(play, to_onlookers(play->battle, division), division, NONE,
             (struct event){.kind = EVENT_LOSS, .count = before - left, .other_count = left});
    after_losses(play, division);
}

static void run(struct play *play, int division, int away, enum forced_move move)
{
    struct battle *battle = play->battle;

    table_face(battle, division, away);
    battle->divisions.at[division].ran_pass = battle->progress.pass;
    take_order(battle, division, plain_order(ORDER_HOLD));
    *directive_of(battle, division, SLOT_QUEUED) = no_order();
    unlock_attacks_on(play, division);
    if (move == FORCED_ROUT)
        lose_routers(play, division);
}

void force_back(struct play *play, int division, int enemy, struct setback setback)
{
    static const char *const verbs[FORCED_COUNT] = {"is repulsed", "withdraws", "falls back",
                                                    "retreats", "routs"};
    struct battle *battle = play->battle;
    const length distance =
        setback.repulse + play->rules->forced_moves[setback.move] * move_of(battle, division);

    if (distance == 0 || !on_table(battle, division))
        return;
    if (enemy == NONE)
        enemy = table_nearest_enemy(battle, division, any_enemy);

    const enum edge rear = battle->sides.at[battle->divisions.at[division].side].rear;
    const int away = enemy == NONE ? edge_inward(edge_opposite(rear))
                                   : table_measure(battle, enemy, division).bearing;
    struct movement movement = table_move_on_bearing(battle, division, away, distance);
    movement.forced = true;

    const struct journey journey = table_try_move(battle, division, movement);
    if (setback.move == FORCED_ROUT && journey.at_edge) {
        put_out_of_battle(play, division, "routs off the table");
        return;
    }
    tell(play, TO_ALL, division, NONE,
         (struct event){.kind = EVENT_FORCED,
                        .text = verbs[setback.move],
                        .distance = table_move(battle, division, journey.end),
                        .bearing = away});
    battle->divisions.at[division].hurt_pass = battle->progress.pass;
    table_face(battle, division, away + ABOUT_TURN);
    reveal_contacts(play, division);
    if (setback.move >= FORCED_RETREAT)
        run(play, division, away, setback.move);
}
