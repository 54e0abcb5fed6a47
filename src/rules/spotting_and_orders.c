#include "vedette/rules/spotting_and_orders.h"

const struct vocabulary change_words =
    ENUM_VOCABULARY("outcome", CHANGE_COUNT, "changed", "failed", "locked");

static struct formula spotting_formula(const struct rules *rules, const struct spot_facts *facts)
{
    return rules->spotting[facts->order == ORDER_PROBE][facts->target];
}

int sight_percent(const struct rules *rules, bool in_fog, enum weather weather)
{
    return MIN(in_fog ? rules->fog_percent : 100, rules->weather_sight_percent[weather]);
}

/* Cover halves the range itself, so an odd total leaves half an inch. */
static length range_for(const struct rules *rules, const struct spot_facts *facts, int total)
{
    int64_t range = (int64_t)MAX(total, 0) * INCH * facts->scale;

    if (facts->in_cover)
        range = range * rules->cover_percent / 100;
    return (length)(range * sight_percent(rules, facts->in_fog, facts->weather) / 100);
}

struct sighting roll_spot(const struct rules *rules, const struct spot_facts *facts,
                          struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_SPOTTING, .formula = spotting_formula(rules, facts)};
    const length range = range_for(rules, facts, roll_dice(dice, &roll));
    const bool dim = sight_percent(rules, false, facts->weather) < 100;

    DICE_READ(dice, "inches: %s, target %s%s%s%s",
              facts->order == ORDER_PROBE ? "on Probe" : "not on Probe",
              motion_words.words[facts->target],
              facts->scale > 1 ? short_text(", times %d", facts->scale).text : "",
              facts->in_cover ? ", cut by cover" : "",
              facts->in_fog ? ", cut by fog"
              : dim         ? ", cut by the weather"
                            : "");
    return (struct sighting){.range = range, .spotted = facts->distance <= range};
}

int spot_needs(const struct rules *rules, const struct spot_facts *facts)
{
    const struct formula formula = spotting_formula(rules, facts);

    for (int sum = formula.count; sum <= formula.count * formula.sides; sum++)
        if (facts->distance <= range_for(rules, facts, sum + formula.bonus))
            return sum == formula.count ? ANY_THROW : sum;
    return NO_THROW;
}

static void modify_for_order(const struct rules *rules, const struct change_facts *facts,
                             struct roll *roll)
{
    static const char *const reasons[ORDER_COUNT] = {
        "on Attack", "on Engage", "on Probe", "on March", "on Hold", "on Defend", "in Reserve"};

    if (facts->order == ORDER_ENGAGE && facts->engaged)
        roll_modify(roll, rules->change_when_engaged, "engaged with the enemy");
    else if (facts->order == ORDER_MARCH && facts->gunfire)
        roll_modify(roll, rules->change_after_gunfire, "marching, and has heard the guns");
    else
        roll_modify(roll, rules->change_modifier[facts->order], reasons[facts->order]);
}

enum change roll_order_change(const struct rules *rules, const struct change_facts *facts,
                              struct dice *dice)
{
    const int needed = rules->command_class[facts->command];
    struct roll roll;

    if (facts->order == ORDER_ATTACK && !facts->spent)
        return CHANGE_LOCKED;
    if (facts->order == ORDER_RESERVE || facts->outflanking)
        return CHANGE_MADE;
    roll_begin(&roll, PURPOSE_ORDER_CHANGE, rules->change_roll);
    modify_for_order(rules, facts, &roll);

    const bool reached = roll_dice(dice, &roll) >= needed;
    const bool natural = !reached && roll.natural >= rules->change_always_on;
    DICE_READ(dice, "%s command needs %d%s", command_words.words[facts->command], needed,
              natural ? ", but this natural roll never fails" : "");
    return reached || natural ? CHANGE_MADE : CHANGE_FAILED;
}

int order_change_needs(const struct rules *rules, const struct change_facts *facts)
{
    struct dice dice;

    dice_every_total(&dice);
    do {
        if (roll_order_change(rules, facts, &dice) == CHANGE_MADE)
            return dice.roll_count == 0 || dice.rolls[0].natural == rules->change_roll.count
                       ? ANY_THROW
                       : dice.rolls[0].natural;
    } while (dice_next(&dice));
    return NO_THROW;
}

double order_change_chance(const struct rules *rules, const struct change_facts *facts)
{
    struct dice dice;
    double made = 0;

    dice_every_total(&dice);
    do {
        if (roll_order_change(rules, facts, &dice) == CHANGE_MADE)
            made += dice_chance(&dice);
    } while (dice_next(&dice));
    return made;
}
