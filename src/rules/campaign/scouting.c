#include "vedette/rules/campaign.h"

#include <stdlib.h>

struct patrols count_patrols(const struct rules *rules, const struct patrol_facts *facts)
{
    const struct campaign_rules *table = &rules->campaign;
    const int count = facts->light / facts->size +
                      (int)((int64_t)facts->horse * table->horse_percent / 100) / facts->size +
                      (int)((int64_t)facts->extra * table->extra_percent / 100) / facts->size;

    return (struct patrols){count, (enum scouting)range_table_value(&table->scouting, count)};
}

struct contact roll_contact(const struct rules *rules, const struct contact_facts *facts,
                            struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    const int strength = range_table_value(&table->scouting, facts->patrols);
    const int needs = table->contact_needs[strength];
    struct roll roll = {.purpose = PURPOSE_CONTACT, .formula = table->dice};

    if (facts->skirmish != 0) {
        roll.formula.count = MIN(roll.formula.count + abs(facts->skirmish), MOST_DICE);
        roll.method = facts->skirmish > 0 ? ROLL_LOWEST_TWO : ROLL_HIGHEST_TWO;
    }
    roll_modify(&roll, facts->ability.ours > facts->ability.theirs ? -table->contact_ability : 0,
                "the abler general");
    roll_modify(&roll, facts->ability.ours < facts->ability.theirs ? table->contact_ability : 0,
                "the less able general");
    roll_modify(&roll, table->weather_scouting[facts->weather], "the weather");

    const int total = roll_dice(dice, &roll);
    DICE_READ(dice, "%s scouts need %d or less; each point under is a report",
              scouting_words.words[strength], needs);
    return (struct contact){total <= needs, MAX(needs - total, 0)};
}

struct report roll_report(const struct rules *rules, int estimated_men, struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    const int percent = range_table_value(
        &table->report_percent,
        roll_dice(dice, &(struct roll){.purpose = PURPOSE_REPORT, .formula = table->dice}));

    DICE_READ(dice, "%d%% of his strength on paper, %d", percent, estimated_men);
    return (struct report){percent, (int)((int64_t)estimated_men * percent / 100)};
}

int roll_true_strength(const struct rules *rules, const struct intelligence *known,
                       struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    const bool exact = roll_dice(dice, &(struct roll){.purpose = PURPOSE_TRUE_STRENGTH,
                                                      .formula = table->die}) <= known->reports;

    DICE_READ(dice, "the reports are exact on %d or less", known->reports);
    if (exact)
        return known->mean;

    const int64_t departure = roll_report(rules, known->estimated_men, dice).percent - 100;
    const int64_t men = known->mean + known->mean * departure / 100 / (known->reports + 1);
    return (int)CLAMP(men, (int64_t)known->estimated_men * table->least_percent / 100,
                      (int64_t)known->estimated_men * table->most_percent / 100);
}

enum range_band roll_initial_range(const struct rules *rules, const struct range_facts *facts,
                                   struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    struct roll roll = {.purpose = PURPOSE_RANGE, .formula = table->dice};

    roll_modify(&roll, table->range_stance[facts->stance], "our general's stance");
    roll_modify(&roll, table->range_stance[facts->enemy_stance], "their general's stance");
    roll_modify(&roll, range_table_value(&table->range_patrols, facts->patrols), "our patrols");
    roll_modify(&roll, range_table_value(&table->range_patrols, facts->enemy_patrols),
                "their patrols");

    const int total = roll_dice(dice, &roll);
    const enum range_band range = (enum range_band)range_table_value(&table->initial_range, total);
    DICE_READ(dice, "row %s: %s", range_table_heading(&table->initial_range, total).text,
              range_words.words[range]);
    return range;
}
