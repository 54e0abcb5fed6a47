#include "vedette/rules/morale.h"

const struct vocabulary fate_words =
    ENUM_VOCABULARY("fate", FATE_COUNT, "unhurt", "wounded", "killed", "captured", "fallen");

static void prepare_rally_roll(const struct rules *rules, const struct rally_facts *facts,
                               struct roll *roll)
{
    const int share = rules->rally_leader_share;

    roll_begin(roll, PURPOSE_RALLYING, rules->rally_roll);
    roll_modify(roll, rules->rally[facts->grade][facts->state],
                "its state's place on the row for its grade");
    roll_modify(roll, range_table_value(&rules->rally_losses, facts->lost), "its losses");
    roll_modify(roll, (facts->leader - (facts->leader < 0 ? share - 1 : 0)) / share, "its leader");
    roll_modify(roll, MIN(facts->supports, rules->rally_most_supports), "steady troops in support");
    roll_modify(roll, -MIN(facts->threats, rules->rally_most_threats), "the enemy is near");
    roll_modify(roll, facts->panicked ? rules->rally_after_panic : 0,
                "its division has just panicked");
    roll_modify(roll, facts->modifier, "other modifiers");
}

static enum morale read_rally_row(const int numbers[MORALE_COUNT], int total)
{
    enum morale state = MORALE_FORMED;

    while (state < MORALE_DEMORALIZED && total < numbers[state])
        state++;
    return state;
}

enum morale rally_by(const struct rules *rules, const struct rally_facts *facts, int natural)
{
    struct roll roll;

    prepare_rally_roll(rules, facts, &roll);
    return read_rally_row(rules->rally[facts->grade], natural + roll_added(&roll));
}

enum morale roll_rally(const struct rules *rules, const struct rally_facts *facts,
                       struct dice *dice)
{
    const int *numbers = rules->rally[facts->grade];
    struct roll roll;

    prepare_rally_roll(rules, facts, &roll);

    const enum morale state = read_rally_row(numbers, roll_dice(dice, &roll));

    DICE_READ(dice, "%s: the %s row is %d formed, %d, %d, %d shaken", morale_words.words[state],
              grade_words.words[facts->grade], numbers[MORALE_FORMED], numbers[MORALE_UNFORMED],
              numbers[MORALE_RATTLED], numbers[MORALE_SHAKEN]);
    return state;
}

static struct roll panic_roll(const struct rules *rules, const struct panic_facts *facts)
{
    struct roll roll = {.purpose = PURPOSE_PANIC, .formula = rules->panic_roll};

    roll_modify(&roll, facts->lost_leader, "the leader it has lost");
    roll_modify(&roll, facts->broken_units * rules->panic_each_broken,
                "demoralized or destroyed units");
    roll_modify(&roll, facts->unhurt ? rules->panic_unhurt : 0, "no unit has a hit");
    roll_modify(&roll, facts->modifier, "other modifiers");
    return roll;
}

static struct panicking read_panic_cell(const struct panic_cell *cell, int total)
{
    return total >= cell->needs ? (struct panicking){true, cell->move, cell->lost}
                                : (struct panicking){0};
}

struct panicking panic_by(const struct rules *rules, const struct panic_facts *facts, int natural)
{
    const struct roll roll = panic_roll(rules, facts);

    return read_panic_cell(&rules->panic[facts->grade][facts->level - 1],
                           natural + roll_added(&roll));
}

struct panicking roll_panic(const struct rules *rules, const struct panic_facts *facts,
                            struct dice *dice)
{
    const struct panic_cell *cell = &rules->panic[facts->grade][facts->level - 1];
    struct roll roll = panic_roll(rules, facts);
    const struct panicking result = read_panic_cell(cell, roll_dice(dice, &roll));

    DICE_READ(dice, "%s at level %d panics on %d", grade_words.words[facts->grade], facts->level,
              cell->needs);
    return result;
}

static struct roll risk_roll(const struct rules *rules, const struct risk_facts *facts)
{
    const int losses = rules->risk_most_losses > 0 ? MIN(facts->bases_lost, rules->risk_most_losses)
                                                   : facts->bases_lost;
    struct roll roll = {.purpose = PURPOSE_LEADER_RISK, .formula = rules->risk_roll};

    roll_modify(&roll, facts->attached ? rules->risk_attached : 0, "attached");
    roll_modify(&roll, losses * rules->risk_each_loss, "bases lost in this pass");
    roll_modify(&roll, facts->sniped ? rules->risk_sniped : 0, "hit by skirmishers");
    roll_modify(&roll, facts->in_cover ? rules->risk_in_cover : 0, "in cover");
    roll_modify(&roll, facts->modifier, "other modifiers");
    return roll;
}

enum fate roll_leader_risk(const struct rules *rules, const struct risk_facts *facts,
                           struct dice *dice)
{
    struct roll roll = risk_roll(rules, facts);
    const int total = roll_dice(dice, &roll);
    DICE_READ(dice, "wounded from %d, killed from %d", rules->risk_wounded, rules->risk_killed);
    if (total >= rules->risk_killed)
        return FATE_KILLED;
    return total >= rules->risk_wounded ? FATE_WOUNDED : FATE_UNHURT;
}

bool leader_is_at_risk(const struct rules *rules, const struct risk_facts *facts)
{
    const struct roll roll = risk_roll(rules, facts);

    return best_total(&roll) >= MIN(rules->risk_wounded, rules->risk_killed);
}
