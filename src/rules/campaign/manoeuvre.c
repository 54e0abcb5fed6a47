#include "vedette/rules/campaign.h"

#include <stdlib.h>

int half_ability(int ability)
{
    return (ability + 1) / 2;
}

bool is_manoeuvre(enum option option)
{
    return option == OPTION_OUTMANOEUVRE || option == OPTION_BETTER_GROUND;
}

int most_adjustment(const struct rules *rules, const struct manoeuvre_facts *facts)
{
    return half_ability(facts->ability) +
           (facts->all_cavalry ? rules->campaign.cavalry_adjusts : 0);
}

int manoeuvre_by(const struct rules *rules, const struct manoeuvre_facts *facts, int thrown)
{
    return facts->intent +
           range_table_value(&rules->campaign.manoeuvre_bands, thrown + facts->adjust);
}

int roll_manoeuvre(const struct rules *rules, const struct manoeuvre_facts *facts,
                   struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_MANOEUVRE, .formula = rules->campaign.dice};

    roll_modify(&roll, facts->adjust, "the general's adjustment");

    const int change = manoeuvre_by(rules, facts, roll_dice(dice, &roll) - facts->adjust);
    const int slip = change - facts->intent;
    DICE_READ(dice, "%s",
              slip == 0
                  ? "as he meant"
                  : short_text("%s %d more than he meant", slip < 0 ? "closes" : "opens", abs(slip))
                        .text);
    return change;
}

int best_adjustment(const struct rules *rules, const struct manoeuvre_facts *facts, int thrown)
{
    const struct range_table *slips = &rules->campaign.manoeuvre_bands;
    int best = 0;

    for (int size = 1; size <= most_adjustment(rules, facts); size++)
        for (int adjust = -size; adjust <= size; adjust += 2 * size)
            if (abs(range_table_value(slips, thrown + adjust)) <
                abs(range_table_value(slips, thrown + best)))
                best = adjust;
    return best;
}

int roll_better_ground(const struct rules *rules, struct dice *dice)
{
    const int change =
        range_table_value(&rules->campaign.ground_bands,
                          roll_dice(dice, &(struct roll){.purpose = PURPOSE_BETTER_GROUND,
                                                         .formula = rules->campaign.die}));

    DICE_READ(dice, "%s",
              change == 0 ? "the range stays"
                          : short_text("%s %d", change < 0 ? "closes" : "opens", abs(change)).text);
    return change;
}

enum surprise roll_surprise(const struct rules *rules, const struct surprise_facts *facts,
                            struct dice *dice)
{
    const struct campaign_rules *table = &rules->campaign;
    struct roll roll = {.purpose = PURPOSE_SURPRISE, .formula = table->die};

    roll_modify(&roll, facts->skirmish, "the skirmish");
    roll_modify(&roll, table->surprise_against[facts->enemy_option], "what his enemy is doing");

    const int total = roll_dice(dice, &roll);
    const enum surprise outcome = (enum surprise)range_table_value(&table->surprise, total);
    DICE_READ(dice, "%s", surprise_words.words[outcome]);
    return outcome;
}

enum exploit roll_exploit(const struct rules *rules, const struct abilities *ability,
                          struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_ADVANTAGE, .formula = rules->campaign.die};

    roll_modify(&roll, ability->ours, "his ability");

    const int total = roll_dice(dice, &roll);
    DICE_READ(dice, "kept over %d, and reduced over %d", 2 * ability->theirs, ability->theirs);
    return (enum exploit)((total > ability->theirs) + (total > 2 * ability->theirs));
}

static bool roll_bring_on(const struct rules *rules, const struct abilities *ability,
                          enum option enemy_option, struct dice *dice)
{
    const bool unwilling = enemy_option == OPTION_OBSERVE || enemy_option == OPTION_BETTER_GROUND ||
                           enemy_option == OPTION_WITHDRAW;
    struct roll roll = {.purpose = PURPOSE_BRINGING_ON, .formula = rules->campaign.die};

    roll_modify(&roll,
                unwilling && ability->theirs > ability->ours ? rules->campaign.bring_on_unwilling
                                                             : 0,
                "an abler general wants no battle");
    roll_modify(&roll, enemy_option <= OPTION_ATTACK ? rules->campaign.bring_on_attacker : 0,
                "his enemy attacks");

    const bool brought = roll_dice(dice, &roll) < ability->ours;
    DICE_READ(dice, "he needs under his ability, %d", ability->ours);
    return brought;
}

struct advantage roll_advantage(const struct rules *rules, const struct abilities *ability,
                                enum surprise surprise, enum option enemy_option, struct dice *dice)
{
    if (surprise == SURPRISE_DEPLOYED)
        return (struct advantage){roll_bring_on(rules, ability, enemy_option, dice), surprise};

    const bool caught = surprise < SURPRISE_DEPLOYED;
    const struct abilities reversed = {ability->theirs, ability->ours};
    const enum exploit exploit = roll_exploit(rules, caught ? &reversed : ability, dice);

    if (exploit == EXPLOIT_REDUCED)
        surprise = (enum surprise)((int)surprise + (caught ? 1 : -1));
    return (struct advantage){exploit != EXPLOIT_NO_BATTLE, surprise};
}

bool roll_blunder(const struct rules *rules, int overshoot, int skirmish, struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_BLUNDERING_IN, .formula = rules->campaign.die};

    roll_modify(&roll, skirmish, "the skirmish");

    const bool blunders = roll_dice(dice, &roll) <= overshoot;
    DICE_READ(dice, "in line of march on %d or less", overshoot);
    return blunders;
}

int roll_caught(const struct rules *rules, const struct abilities *ability, struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_BEING_CAUGHT, .formula = rules->campaign.die};

    roll_modify(&roll, -ability->ours, "the pursuer's ability");
    roll_modify(&roll, ability->theirs, "that of the pursued");

    const int total = roll_dice(dice, &roll);
    DICE_READ(dice, "each regiment deploys on that or less");
    return total;
}

bool roll_for_ground(const struct rules *rules, int score, int skirmish, bool to_keep,
                     struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_GROUND, .formula = rules->campaign.dice};

    roll_modify(&roll, to_keep ? skirmish : -skirmish, "the skirmish");

    const int total = roll_dice(dice, &roll);
    DICE_READ(dice, "you need %s its score, %d", to_keep ? "over" : "under", score);
    return to_keep ? total > score : total < score;
}
