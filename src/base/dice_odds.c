/* Exact chances, and the walk through every total. */
#include "base/dice_parts.h"

#include <math.h>

/* The chance that the dice sum to anything from `least` to `most`. */
static double chance_of_sums(struct formula formula, int least, int most)
{
    double ways[MOST_DICE * MOST_SIDES + 1];
    double all = 1;
    double found = 0;

    if (formula.count == 1)
        return (double)MAX(MIN(most, formula.sides) - MAX(least, 1) + 1, 0) / formula.sides;
    ways[0] = 1;
    for (int sum = 1; sum <= most; sum++)
        ways[sum] = 0;
    for (int die = 0; die < formula.count; die++) {
        all *= formula.sides;
        for (int sum = most; sum >= 0; sum--) {
            ways[sum] = 0;
            for (int face = 1; face <= MIN(sum, formula.sides); face++)
                ways[sum] += ways[sum - face];
        }
    }
    for (int sum = least; sum <= most; sum++)
        found += ways[sum];
    return found / all;
}

double chance_of_at_least(const struct roll *roll, int total)
{
    const int least = MAX(total - roll_added(roll), lowest_natural(roll));
    const int most = highest_natural(roll);

    return least > most ? 0 : chance_of_sums(roll->formula, least, most);
}

/* The chance that just so many of a handful count. */
static double chance_of_count(const struct roll *roll, int count)
{
    const double each =
        (double)MAX(roll->counts_to - roll->counts_from + 1, 0) / roll->formula.sides;
    double chance = 1;

    for (int i = 0; i < count; i++)
        chance *= each * (roll->formula.count - i) / (i + 1);
    for (int i = count; i < roll->formula.count; i++)
        chance *= 1 - each;
    return chance;
}

/* The chance that the two highest dice make just that sum, counted by the second highest. */
static double chance_of_best_two(struct formula formula, int sum)
{
    const int count = formula.count;
    double ways = 0;

    for (int second = 1; second <= formula.sides; second++) {
        const int best = sum - second;

        if (best > second && best <= formula.sides)
            ways += count * (pow(second, count - 1) - pow(second - 1, count - 1));
        else if (best == second)
            ways +=
                pow(second, count) - pow(second - 1, count) - count * pow(second - 1, count - 1);
    }
    return ways / pow(formula.sides, count);
}

static double chance_of_naturals(const struct roll *roll, int least, int most)
{
    double chance = 0;

    if (is_handful(roll))
        return chance_of_count(roll, most);
    if (roll->method != ROLL_AVERAGE_DIE && !keeps_two(roll))
        return chance_of_sums(roll->formula, least, most);
    for (int i = 0; i < COUNT(average_faces) && !keeps_two(roll); i++)
        chance +=
            average_faces[i] >= least && average_faces[i] <= most ? 1.0 / roll->formula.sides : 0;

    /* The lowest two are the highest two of dice that are read upside down. */
    for (int sum = least; sum <= most && keeps_two(roll); sum++)
        chance += chance_of_best_two(roll->formula, roll->method == ROLL_HIGHEST_TWO
                                                        ? sum
                                                        : 2 * (roll->formula.sides + 1) - sum);
    return chance;
}

/* Gives the roll its next total in the walk. Totals that give the same result count as one. */
void take_fork(struct dice *dice, struct roll *roll, int added)
{
    struct fork *fork = &dice->forks[dice->roll_count];
    const int highest = highest_natural(roll);

    if (dice->roll_count == dice->fork_count) {
        *fork = (struct fork){.natural = lowest_natural(roll)};
        dice->fork_count++;
    }
    roll->natural = fork->natural;
    if (fork->chance > 0)
        return;

    int last = roll->steps ? highest : fork->natural;
    for (int i = 0; roll->steps && i < roll->step_count; i++)
        if (roll->steps[i] - added > fork->natural)
            last = MIN(last, roll->steps[i] - added - 1);
    fork->chance = chance_of_naturals(roll, fork->natural, last);
    fork->next_natural = last < highest ? last + 1 : NONE;
}

double dice_chance(const struct dice *dice)
{
    double chance = 1;

    for (int i = 0; i < dice->fork_count; i++)
        chance *= dice->forks[i].chance;
    return chance;
}

bool dice_next(struct dice *dice)
{
    while (dice->fork_count > 0 && dice->forks[dice->fork_count - 1].next_natural == NONE)
        dice->fork_count--;
    if (dice->fork_count == 0)
        return false;

    struct fork *fork = &dice->forks[dice->fork_count - 1];
    *fork = (struct fork){.natural = fork->next_natural};
    dice->roll_count = 0;
    return true;
}
