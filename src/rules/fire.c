#include "vedette/rules/fire.h"

#include <math.h>

#define LABEL(name, rule, label, column) label,
const char *const fire_modifier_labels[] = {FIRE_MODIFIERS(LABEL)};

int roll_skirmish_fire(const struct rules *rules, const struct skirmish_facts *facts,
                       struct dice *dice)
{
    const int number = rules->skirmish_hits_on[facts->quality];
    struct roll roll = handful(PURPOSE_SKIRMISH_FIRE, facts->markers, rules->skirmish_die, number,
                               rules->skirmish_die);

    if (facts->markers == 0)
        return 0;

    const int hits = roll_dice(dice, &roll);
    DICE_READ(dice, "morale hits: %s skirmishers hit on %d", skirmish_words.words[facts->quality],
              number);
    return hits;
}

int fire_points(const struct rules *rules, const struct artillery_facts *facts)
{
    int bracket = 0;
    int64_t points = 0;

    while (bracket < RANGE_BRACKETS && facts->range > rules->range_bracket[bracket])
        bracket++;
    for (int calibre = 0; calibre < CALIBRE_COUNT && bracket < RANGE_BRACKETS; calibre++)
        points += (int64_t)facts->guns[calibre] * rules->fire_points[calibre][bracket];
    points *= facts->enfilade ? rules->enfilade_percent : 100;
    points *= facts->saved ? rules->saved_percent : 100;
    points *= facts->damaged ? rules->damaged_percent : 100;
    return (int)(points / 100 / 100 / 100);
}

static struct short_text format_points(const struct artillery_facts *facts, int points)
{
    return short_text("%d points%s%s%s", points, facts->enfilade ? ", enfilade" : "",
                      facts->saved ? ", saved" : "", facts->damaged ? ", damaged" : "");
}

static void prepare_fire_roll(const struct rules *rules, const struct artillery_facts *facts,
                              struct roll *roll)
{
    roll_begin(roll, PURPOSE_ARTILLERY_FIRE, rules->fire_roll);
    for (int i = 0; i < FIRE_MODIFIER_COUNT; i++)
        roll_modify(roll, facts->times[i] * rules->fire_modifier[i], fire_modifier_labels[i]);
    roll_modify(roll, facts->modifier, "other modifiers");
}

bool guns_can_hit(const struct rules *rules, const struct artillery_facts *facts)
{
    const int points = fire_points(rules, facts);
    struct roll roll;

    prepare_fire_roll(rules, facts, &roll);
    for (int column = 0; column < FIRE_RESULTS && points > 0; column++)
        if (best_total(&roll) >= range_table_value(&rules->fire_needs[column], points))
            return true;
    return false;
}

static struct fire_effect read_fire_table(const struct rules *rules, int points, int total)
{
    struct fire_effect effect = {.points = points};

    for (int column = 0; column < FIRE_RESULTS && points > 0; column++)
        if (total >= range_table_value(&rules->fire_needs[column], points)) {
            effect.morale = rules->fire_result[column].morale;
            effect.lost = rules->fire_result[column].lost;
        }
    return effect;
}

struct fire_effect artillery_by(const struct rules *rules, const struct artillery_facts *facts,
                                int natural)
{
    struct roll roll;

    prepare_fire_roll(rules, facts, &roll);
    return read_fire_table(rules, fire_points(rules, facts), natural + roll_added(&roll));
}

struct fire_effect roll_artillery(const struct rules *rules, const struct artillery_facts *facts,
                                  struct dice *dice)
{
    const int points = fire_points(rules, facts);
    struct roll roll;

    if (points == 0)
        return (struct fire_effect){0};
    prepare_fire_roll(rules, facts, &roll);

    const struct fire_effect effect = read_fire_table(rules, points, roll_dice(dice, &roll));
    DICE_READ(dice, "%s; row %s: %s", format_points(facts, effect.points).text,
              range_table_heading(rules->fire_needs, effect.points).text,
              effect.morale + effect.lost ? short_text("%dK %dM", effect.lost, effect.morale).text
                                          : "no effect");
    return effect;
}

struct fire_effect roll_volley(const struct rules *rules, const struct volley_facts *facts,
                               struct dice *dice)
{
    struct save_facts cover = {facts->shelter, facts->at_edge, 0};
    struct fire_effect effect = {0};

    if (facts->skirmishers.markers > 0)
        effect.morale = roll_skirmish_fire(rules, &facts->skirmishers, dice);
    else
        effect = roll_artillery(rules, &facts->guns, dice);
    cover.hits = effect.morale;
    effect.morale = roll_save(rules, &cover, PURPOSE_SAVING_MORALE_HITS, dice).hits;
    cover.hits = effect.lost;
    effect.lost = roll_save(rules, &cover, PURPOSE_SAVING_BASES, dice).hits;
    return effect;
}

static struct expected_hits expected_gun_hits(const struct rules *rules,
                                              const struct artillery_facts *facts)
{
    const int points = fire_points(rules, facts);
    double lost = 0;
    double morale = 0;
    double better = 0;
    struct roll roll;

    if (points == 0)
        return (struct expected_hits){0};
    prepare_fire_roll(rules, facts, &roll);
    for (int column = FIRE_RESULTS - 1; column >= 0; column--) {
        const double at_least =
            chance_of_at_least(&roll, range_table_value(&rules->fire_needs[column], points));
        const double chance = MAX(at_least - better, 0);

        lost += chance * rules->fire_result[column].lost;
        morale += chance * rules->fire_result[column].morale;
        better += chance;
    }
    return (struct expected_hits){(int)lround(100 * lost), (int)lround(100 * morale)};
}

struct expected_hits expected_hits(const struct rules *rules, const struct volley_facts *facts)
{
    const struct terrain_facts shelter = {facts->shelter, TROOPS_LINE, facts->at_edge};
    const int unsaved = MAX(rules->save_die - terrain_effects(rules, &shelter).save, 0);
    const int hitting =
        MAX(rules->skirmish_die + 1 - rules->skirmish_hits_on[facts->skirmishers.quality], 0);
    const struct expected_hits hits =
        facts->skirmishers.markers > 0
            ? (struct expected_hits){0, 100 * facts->skirmishers.markers * hitting /
                                            rules->skirmish_die}
            : expected_gun_hits(rules, &facts->guns);

    return (struct expected_hits){hits.lost * unsaved / rules->save_die,
                                  hits.morale * unsaved / rules->save_die};
}

struct volley_odds volley_odds(const struct rules *rules, const struct volley_facts *facts)
{
    struct volley_odds odds = {0};
    struct dice dice;

    dice_every_total(&dice);
    do {
        const struct fire_effect effect = roll_volley(rules, facts, &dice);

        odds.hit += effect.morale + effect.lost > 0 ? dice_chance(&dice) : 0;
        odds.kill += effect.lost > 0 ? dice_chance(&dice) : 0;
    } while (dice_next(&dice));
    return odds;
}

int roll_battering(const struct rules *rules, const struct artillery_facts *facts,
                   struct dice *dice)
{
    struct roll roll = {.purpose = PURPOSE_BATTERING, .formula = rules->batter_roll};

    roll_modify(&roll, fire_points(rules, facts), "the guns' fire points");
    roll_modify(&roll, facts->modifier, "other modifiers");

    const int damage = roll_dice(dice, &roll);
    DICE_READ(dice, "points of damage");
    return MAX(damage, 0);
}
