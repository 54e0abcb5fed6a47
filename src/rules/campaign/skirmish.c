#include "vedette/rules/campaign.h"

#include <stdlib.h>

int cavalry_skirmish_dice(const struct rules *rules, const struct cavalry_skirmish_facts *facts,
                          bool ours)
{
    const int *by_odds = rules->campaign.skirmish_dice;
    const int men = ours ? facts->men : facts->enemy_men;
    const int rung =
        men == 0 ? 0 : rung_for(&skirmish_ladder, men, ours ? facts->enemy_men : facts->men);
    const int keener = (facts->aggression > facts->enemy_aggression) -
                       (facts->aggression < facts->enemy_aggression);

    return CLAMP(by_odds[rung] - (ours ? keener : -keener), 1, by_odds[0]);
}

static int margin_of(const struct rules *rules, const struct cavalry_skirmish_facts *facts,
                     bool ours, struct dice *dice)
{
    const int aim =
        rules->campaign.skirmish_ability * (ours ? facts->ability.ours : facts->ability.theirs);
    const int margin =
        aim - roll_dice(dice, &(struct roll){.purpose = ours ? PURPOSE_OUR_SKIRMISHERS
                                                             : PURPOSE_THEIR_SKIRMISHERS,
                                             .formula = {cavalry_skirmish_dice(rules, facts, ours),
                                                         rules->campaign.die.sides, 0}});

    DICE_READ(dice, "with %d men and aggression %d; taken from %d, a margin of %d",
              ours ? facts->men : facts->enemy_men,
              ours ? facts->aggression : facts->enemy_aggression, aim, margin);
    return margin;
}

struct cavalry_skirmish roll_cavalry_skirmish(const struct rules *rules,
                                              const struct cavalry_skirmish_facts *facts,
                                              struct dice *dice)
{
    const int ours = margin_of(rules, facts, true, dice);
    const int lead = ours - margin_of(rules, facts, false, dice);
    const int size = range_table_value(&rules->campaign.skirmish_result, abs(lead));

    return (struct cavalry_skirmish){lead < 0 ? -size : size,
                                     range_table_value(&rules->campaign.skirmish_control, size)};
}

int aggression_bonus_for(enum stance stance, int ability)
{
    return ((stance < STANCE_AVERAGE) - (stance > STANCE_AVERAGE)) * half_ability(ability);
}

int roll_aggression(const struct rules *rules, int aggression_bonus, struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_AGGRESSION, .formula = rules->campaign.dice};

    roll_modify(&roll, aggression_bonus, "the general's wish");

    const int aggression = range_table_value(&rules->campaign.aggression, roll_dice(dice, &roll));
    DICE_READ(dice, "aggression %d; the keener side throws a die fewer", aggression);
    return aggression;
}

int roll_enemy_commitment(const struct rules *rules, int estimated_men, struct dice *dice)
{
    const int share =
        range_table_value(&rules->campaign.enemy_commits,
                          roll_dice(dice, &(struct roll){.purpose = PURPOSE_ENEMY_COMMITMENT,
                                                         .formula = rules->campaign.dice}));

    DICE_READ(dice, "%d in each 1,000 that he has on paper", share);
    return (int)((int64_t)estimated_men * share / 1000);
}

int roll_actions(const struct rules *rules, enum range_band range, struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    const int needs = table->action_needs[range];

    if (needs == 0)
        return 0;

    const bool any =
        roll_dice(dice, &(struct roll){.purpose = PURPOSE_ACTIONS, .formula = table->die}) >= needs;
    DICE_READ(dice, "at %s range there are some on %d or more", range_words.words[range], needs);
    if (!any)
        return 0;

    const int count = range_table_value(
        &table->action_count,
        roll_dice(dice, &(struct roll){.purpose = PURPOSE_ACTION_COUNT, .formula = table->die}));
    DICE_READ(dice, "%s", counted(count, "action", "actions").text);
    return count;
}

struct outpost_action roll_action(const struct rules *rules, struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    struct outpost_action it = {.percent =
                                    table->action_percent *
                                    roll_dice(dice, &(struct roll){.purpose = PURPOSE_ACTION_SIZE,
                                                                   .formula = table->dice})};

    DICE_READ(dice, "%d%% of each army", it.percent);
    it.escalates =
        roll_dice(dice, &(struct roll){.purpose = PURPOSE_ESCALATION, .formula = table->die}) >=
        table->action_escalates;
    DICE_READ(dice, "it becomes a battle on %d", table->action_escalates);
    return it;
}
