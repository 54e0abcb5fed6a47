#include "vedette/rules/offboard.h"

#include <limits.h>

const struct vocabulary screen_words = ENUM_VOCABULARY(
    "outcome", SCREEN_OUTCOME_COUNT, "clear", "halted", "blocked", "battle", "brushed-aside");
const struct vocabulary arrival_words = ENUM_VOCABULARY("outcome", ARRIVAL_OUTCOME_COUNT, "on-time",
                                                        "delayed", "lost", "hesitates", "astray");

static int term(struct text *working, int passes, const char *what, const char *which)
{
    if (working && passes != 0)
        text_printf(working, "%+5d  %s%s\n", passes, what, which);
    return passes;
}

int arrival_time(const struct rules *rules, const struct march_facts *facts, struct text *working)
{
    const int stages = (facts->distance + rules->march_stage - 1) / rules->march_stage;
    int passes = term(working, stages, "distance", "");

    passes += term(working, facts->own_edge ? rules->from_own_edge : 0, "from its own edge", "");
    passes +=
        term(working, rules->pace_passes[facts->pace], "army: ", pace_words.words[facts->pace]);
    passes +=
        term(working, rules->road_passes[facts->roads], "roads: ", roads_words.words[facts->roads]);
    passes += term(working, rules->going_passes[facts->going],
                   "terrain: ", going_words.words[facts->going]);
    passes = MAX(passes, rules->least_passes);
    passes += term(working, passes * MAX(facts->pass_scale - 1, 0), "for the shorter pass", "");
    if (working)
        text_printf(working, "= %3d  %s, if all goes well", passes,
                    passes == 1 ? "pass" : "passes");
    return passes;
}

bool makes_a_screen(const struct rules *rules, int battalions, int cavalry_figures)
{
    return battalions >= rules->screen_battalions || cavalry_figures >= rules->screen_cavalry;
}

static int ratio(int ours, int theirs)
{
    return theirs > 0 ? ours / theirs : INT_MAX;
}

static void add_cost(const struct screen_table *table, int ours, int theirs, struct screening *cost)
{
    const int odds = ratio(ours, theirs);

    cost->modifier += range_table_value(&table->modifier, odds);
    cost->fatigued += range_table_value(&table->fatigued, odds);
    cost->hits += (int)(((int64_t)theirs * range_table_value(&table->hits, odds) + 50) / 100);
}

struct screening roll_screen(const struct rules *rules, const struct screen_facts *facts)
{
    const int ours = facts->infantry + facts->cavalry;
    const int theirs = facts->enemy_infantry + facts->enemy_cavalry;
    struct screening result = {.outcome = SCREEN_BRUSHED_ASIDE};

    if (!makes_a_screen(rules, facts->enemy_battalions, facts->enemy_cavalry))
        return (struct screening){.outcome = SCREEN_CLEAR};
    if (!facts->led)
        return (struct screening){.outcome = SCREEN_HALTED};
    if (facts->enemy_cavalry > facts->cavalry)
        return (struct screening){.outcome = SCREEN_BLOCKED};
    if (facts->enemy_battalions >= rules->battle_battalions ||
        ratio(ours, theirs) < rules->battle_ratio)
        return (struct screening){.outcome = SCREEN_BATTLE};

    if (facts->enemy_cavalry > 0)
        add_cost(&rules->screen_by_cavalry, facts->cavalry, facts->enemy_cavalry, &result);
    add_cost(&rules->screen_by_all, ours, theirs, &result);
    result.hits = (int)((int64_t)result.hits * rules->screen_hits_percent[facts->going] / 100);

    const bool pursued = facts->pursuit && facts->cavalry > 0 &&
                         ratio(facts->cavalry, facts->enemy_cavalry) >= rules->pursuit_ratio;
    result.enemy_losses = pursued ? rules->pursuit_losses : rules->screen_losses;
    return result;
}

static struct roll roll_on(const struct range_table *table, struct formula formula,
                           enum purpose purpose)
{
    return (struct roll){
        .purpose = purpose, .formula = formula, .steps = table->from, .step_count = table->count};
}

/* Returns the delay, or NONE for a total below the table, which is read as `failure`. */
static int roll_delay(const struct rules *rules, struct roll *roll, const char *failure,
                      struct dice *dice)
{
    const struct range_table *table = &rules->arrival_delay;
    const int total = roll_dice(dice, roll);

    if (total < table->from[0]) {
        DICE_READ(dice, "row %d down: %s", table->from[0] - 1, failure);
        return NONE;
    }

    const int delay = range_table_value(table, total);
    DICE_READ(dice, "row %s: %s", range_table_heading(table, total).text,
              delay ? counted(delay, "pass late", "passes late").text : "no delay");
    return delay;
}

struct arrival roll_finding_the_way(const struct rules *rules, const struct arrival_facts *facts,
                                    struct dice *dice)
{
    struct roll first = roll_on(&rules->arrival_delay, rules->arrival_roll, PURPOSE_ARRIVAL);
    struct roll second =
        roll_on(&rules->arrival_delay, rules->arrival_roll, PURPOSE_FINDING_THE_WAY);

    roll_modify(&first, facts->crm, "command rating");
    roll_modify(&first, facts->modifier, "screen or wing commander");
    roll_modify(&first, rules->arrival_visibility[facts->visibility], "visibility");
    roll_modify(&first, rules->arrival_roads[facts->roads], "roads");
    roll_modify(&first, rules->arrival_weather[facts->weather], "weather");

    int delay = roll_delay(rules, &first, "off course", dice);
    if (delay != NONE)
        return (struct arrival){.outcome = delay ? ARRIVAL_DELAYED : ARRIVAL_ON_TIME,
                                .delay = delay};

    roll_modify(&second, facts->crm, "command rating");
    delay = roll_delay(rules, &second, "lost for the day", dice);
    if (delay == NONE)
        return (struct arrival){.outcome = ARRIVAL_LOST};
    return (struct arrival){.outcome = ARRIVAL_HESITATES, .delay = delay};
}

struct arrival roll_daring(const struct rules *rules, const struct arrival_facts *facts,
                           struct dice *dice)
{
    struct roll daring = {.purpose = PURPOSE_DARING,
                          .formula = rules->daring_roll,
                          .steps = &rules->daring_needs,
                          .step_count = 1};
    struct roll where = roll_on(&rules->stray_inches, rules->stray_roll, PURPOSE_STRAYING);

    roll_modify(&daring, facts->crm, "command rating");
    roll_modify(&daring, facts->lrm, "leadership rating");

    const bool dares = roll_dice(dice, &daring) >= rules->daring_needs;
    DICE_READ(dice, "needs %d: he %s", rules->daring_needs, dares ? "comes on" : "hesitates");
    if (!dares)
        return (struct arrival){.outcome = ARRIVAL_HESITATES};

    const int inches = range_table_value(&rules->stray_inches, roll_dice(dice, &where));
    DICE_READ(dice, "row %s: %din to the %s",
              range_table_heading(&rules->stray_inches, where.total).text, MAX(inches, -inches),
              inches < 0 ? "left" : "right");
    return (struct arrival){.outcome = ARRIVAL_ASTRAY, .offset = inches * INCH};
}

struct arrival roll_arrival(const struct rules *rules, const struct arrival_facts *facts,
                            struct dice *dice)
{
    const struct arrival way = roll_finding_the_way(rules, facts, dice);

    if (way.outcome != ARRIVAL_HESITATES)
        return way;

    struct arrival daring = roll_daring(rules, facts, dice);
    daring.delay = way.delay;
    return daring;
}

double daring_chance(const struct rules *rules, const struct arrival_facts *facts, int passes)
{
    struct dice dice;
    double hesitates = 0;
    double still_out = 1;

    dice_every_total(&dice);
    do {
        if (roll_daring(rules, facts, &dice).outcome == ARRIVAL_HESITATES)
            hesitates += dice_chance(&dice);
    } while (dice_next(&dice));
    for (int pass = 0; pass <= passes; pass += rules->daring_passes)
        still_out *= hesitates;
    return 1 - still_out;
}

double arrival_chance(const struct rules *rules, const struct arrival_facts *facts, int passes)
{
    struct dice dice;
    double chance = 0;

    dice_every_total(&dice);
    do {
        const struct arrival way = roll_finding_the_way(rules, facts, &dice);

        if (way.outcome == ARRIVAL_HESITATES)
            chance += dice_chance(&dice) * daring_chance(rules, facts, passes - way.delay);
        else if (way.outcome != ARRIVAL_LOST && way.delay <= passes)
            chance += dice_chance(&dice);
    } while (dice_next(&dice));
    return chance;
}

struct straying roll_stray(const struct rules *rules, const struct stray_facts *facts)
{
    const length edge = MIN(facts->offset, facts->corner);

    return (struct straying){edge, (facts->offset - edge) * rules->stray_baseline_percent / 100};
}
