#include "vedette/rules/setup.h"

const struct vocabulary battle_type_words =
    ENUM_VOCABULARY("type of battle", BATTLE_TYPE_COUNT, "pitched", "surprise", "flank");
const struct vocabulary victory_words =
    ENUM_VOCABULARY("victory condition", VICTORY_COUNT, "points", "objectives", "eagles");
const struct vocabulary deployment_words =
    ENUM_VOCABULARY("deployment", DEPLOYMENT_COUNT, "meeting", "hidden", "escalating");

const struct vocabulary margin_words =
    ENUM_VOCABULARY("margin", MARGIN_COUNT, "none", "marginal", "clear", "decisive");

static int roll_on(const struct rules *rules, const struct range_table *table,
                   const struct vocabulary *words, enum purpose purpose, struct dice *dice)
{
    struct roll roll = {.purpose = purpose, .formula = rules->setup_roll};
    const int row = range_table_value(table, roll_dice(dice, &roll));
    const int found = CLAMP(row - 1, 0, words->count - 1);

    DICE_READ(dice, "%s", words->words[found]);
    return found;
}

struct battle_kind roll_battle(const struct rules *rules, struct dice *dice)
{
    struct battle_kind kind;

    kind.type = (enum battle_type)roll_on(rules, &rules->battle_type, &battle_type_words,
                                          PURPOSE_BATTLE_TYPE, dice);
    kind.victory = (enum victory)roll_on(rules, &rules->victory_condition, &victory_words,
                                         PURPOSE_VICTORY, dice);
    kind.deployment = (enum deployment)roll_on(rules, &rules->deployment_method, &deployment_words,
                                               PURPOSE_DEPLOYMENT, dice);
    return kind;
}

static int divided_up(int value, int by)
{
    return (value + by - 1) / by;
}

struct courage army_courage(const struct rules *rules, const struct courage_facts *facts)
{
    const int now = facts->line + (facts->general ? rules->general_courage : 0);
    const int break_point = divided_up(facts->start + rules->general_courage, rules->break_share);

    return (struct courage){now, break_point, now <= break_point};
}

int usual_points(const struct rules *rules, enum troops troops, enum grade grade, int bases)
{
    return divided_up(bases * rules->base_points[arm_of(troops)] * rules->grade_percent[grade],
                      100);
}

int points_for_wavering(const struct rules *rules, int value)
{
    return (int)(((int64_t)value * rules->wavering_percent + 99) / 100);
}

int points_for_general(const struct rules *rules, int value)
{
    return value + rules->general_bounty;
}

int doctrine_percent(const struct rules *rules, enum command_class command, enum drill drill,
                     enum skirmish_quality skirmishers)
{
    return 100 + rules->command_price[command] + rules->drill_price[drill] +
           rules->skirmish_price[skirmishers];
}

int recovery_share(const struct rules *rules, bool beaten, int cavalry, int enemy_cavalry)
{
    const struct campaign_rules *table = &rules->campaign;

    if (!beaten)
        return table->winner_recovers;
    return enemy_cavalry > 0 && enemy_cavalry >= (int64_t)cavalry * table->pursuit_cavalry
               ? table->pursued_recovers
               : table->loser_recovers;
}
