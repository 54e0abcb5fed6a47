#include "vedette/rules/terrain.h"

/* Those of enum access that let the troops in. */
static bit_set access_for(enum troops troops)
{
    const enum arm arm = arm_of(troops);

    return BIT(OPEN_TO_ALL) | (arm == ARM_INFANTRY ? BIT(OPEN_TO_FOOT) : 0) |
           (arm == ARM_INFANTRY || troops == TROOPS_LIGHT_CAVALRY
                ? BIT(OPEN_TO_FOOT_AND_LIGHT_HORSE)
                : 0) |
           (arm != ARM_ARTILLERY ? BIT(OPEN_TO_FOOT_AND_HORSE) : 0);
}

bool is_open_to(const struct rules *rules, enum terrain_kind kind, enum troops troops)
{
    return access_for(troops) & BIT(rules->terrain[kind].open_to);
}

bit_set kinds_closed_to(const struct rules *rules, enum troops troops)
{
    const bit_set barred = ~access_for(troops);
    bit_set closed = 0;

    for (enum terrain_kind kind = 0; kind < TERRAIN_COUNT; kind++)
        closed |= (barred >> rules->terrain[kind].open_to & 1) << kind;
    return closed;
}

static int save_in(const struct rules *rules, enum terrain_kind kind, bool edge)
{
    return edge && (BIT(kind) & WOODS) ? rules->edge_save : rules->terrain[kind].save;
}

struct terrain_effects terrain_effects(const struct rules *rules, const struct terrain_facts *facts)
{
    const struct terrain_rule *rule = &rules->terrain[facts->kind];
    const bool passable = is_open_to(rules, facts->kind, facts->troops);

    return (struct terrain_effects){.passable = passable,
                                    .rate = passable ? rule->rate : 0,
                                    .toll = passable ? rule->toll : 0,
                                    .save = save_in(rules, facts->kind, facts->edge),
                                    .melee = rule->melee,
                                    .points = rule->points,
                                    .routers = rule->routers};
}

struct saving roll_save(const struct rules *rules, const struct save_facts *facts,
                        enum purpose purpose, struct dice *dice)
{
    const int number = save_in(rules, facts->kind, facts->edge);
    struct roll roll = handful(purpose, facts->hits, rules->save_die, 1, number);

    if (number == 0 || facts->hits == 0)
        return (struct saving){0, facts->hits};

    const int saved = roll_dice(dice, &roll);
    DICE_READ(dice, "saved by the %s%s, on %d or less", terrain_words.words[facts->kind],
              facts->edge && (BIT(facts->kind) & WOODS) ? "'s edge" : "", number);
    return (struct saving){saved, facts->hits - saved};
}

int roll_ford(const struct rules *rules, const struct ford_facts *facts, struct dice *dice)
{
    struct roll roll = handful(PURPOSE_FORDING, facts->bases, rules->save_die,
                               facts->reactivity + 1, rules->save_die);

    if (facts->bases == 0)
        return 0;

    const int lost = roll_dice(dice, &roll);
    DICE_READ(dice, "lost, on more than %d", facts->reactivity);
    return lost;
}

bool building_check(const struct rules *rules, const struct garrison_facts *facts,
                    struct error *error)
{
    return MAX(facts->width, facts->depth) <= rules->building_side ||
           FAIL(error, "a building is at most %s a side; a larger place is a village of several",
                format_length(rules->building_side, MEASURE_CENTIMETRES).text);
}

int garrison_capacity(const struct rules *rules, const struct garrison_facts *facts)
{
    return (int)((int64_t)facts->width * facts->depth / CENTIMETRE / CENTIMETRE /
                 rules->garrison_area);
}
