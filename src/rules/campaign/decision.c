#include "vedette/rules/campaign.h"

static int64_t lead_over(struct rung rung, int ours, int theirs)
{
    return (int64_t)ours * rung.theirs - (int64_t)theirs * rung.ours;
}

int rung_for(const struct ladder *ladder, int ours, int theirs)
{
    int rung = ladder->words->count / 2;

    while (ours > theirs && rung + 1 < ladder->words->count &&
           lead_over(ladder->rungs[rung + 1], ours, theirs) >= 0)
        rung++;
    while (ours < theirs && rung > 0 && lead_over(ladder->rungs[rung - 1], ours, theirs) <= 0)
        rung--;
    return rung;
}

enum stance stance_for(const struct rules *rules, int caution, int impetuosity)
{
    return (enum stance)range_table_value(&rules->campaign.stance, impetuosity - caution);
}

static int caution_of(const struct campaign_rules *table, const struct decision_facts *facts,
                      int odds)
{
    const int stronger = (odds > EVEN_ODDS) - (odds < EVEN_ODDS);

    return MAX(1, facts->caution + table->odds_caution[odds] + facts->defeats * table->each_defeat +
                      range_table_value(&table->skirmish_caution, facts->skirmish) +
                      range_table_value(&table->ability_caution, facts->ability) +
                      (facts->enemy_entrenched ? table->entrenched_caution : 0) +
                      (facts->weather != WEATHER_FAIR ? table->weather_caution : 0) +
                      stronger * table->box_caution[facts->box]);
}

struct decision roll_decision(const struct rules *rules, const struct decision_facts *facts,
                              struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    const int true_odds = rung_for(&odds_ladder, facts->men, facts->enemy_men);
    struct roll up = average_die(PURPOSE_HOPES);
    struct roll down = average_die(PURPOSE_FEARS);
    struct decision it = {.odds = true_odds + roll_dice(dice, &up)};

    DICE_READ(dice, "rungs up from %s", ladder_words.words[true_odds]);
    it.odds -= roll_dice(dice, &down);
    it.odds = CLAMP(it.odds, 0, LADDER_RUNGS - 1);
    DICE_READ(dice, "rungs down, to %s", ladder_words.words[it.odds]);
    it.caution = caution_of(table, facts, it.odds);
    it.impetuosity = facts->impetuosity + table->odds_impetuosity[it.odds] +
                     facts->victories * table->each_victory +
                     range_table_value(&table->skirmish_impetuosity, facts->skirmish);
    it.approach = (enum approach)range_table_value(
        &table->approach[facts->activity],
        roll_dice(dice, &(struct roll){.purpose = PURPOSE_APPROACH, .formula = table->die}));

    const int temper = rung_for(&temper_ladder, it.impetuosity, it.caution);
    it.option = table->decision[it.approach][temper];
    DICE_READ(dice, "%s%s; impetuosity %d to caution %d is %s: %s",
              approach_words.words[it.approach],
              it.approach == APPROACH_DEMONSTRATIVE ? " (a feint)" : "", it.impetuosity, it.caution,
              temper_words.words[temper], option_words.words[it.option]);
    return it;
}
