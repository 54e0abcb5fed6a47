/* The fire phase of a play-out. */
#include "search/playout/playout.h"

struct rough_shot {
    int division, target;
    struct volley_facts facts;
};

struct rough_shots {
    struct rough_shot at[2 * SIDES * MOST_A_SIDE];
    int count;
};

static struct combatant combatant_for(const struct playout *playout, int division)
{
    const struct rough_division *it = &playout->divisions[division];

    return (struct combatant){.units = playout->units + it->first_unit,
                              .unit_count = it->unit_count,
                              .arm = it->stock.arm,
                              .order = it->order.order,
                              .formation = it->formation,
                              .doctrine = playout->field->doctrine,
                              .weather = playout->field->weather,
                              .moved_now = it->moved_pass == playout->pass,
                              .moved_lately = it->moved_pass >= playout->pass - 1,
                              .fired_lately = it->fired_pass >= playout->pass - 1,
                              .in_assault = it->assaulted_pass >= playout->pass - SIDES,
                              .garrison = it->garrison};
}

/* The nearest spotted enemy within reach to whom it is turned, and whom it can see; or NONE. */
static int find_target(const struct playout *playout, int division, length reach,
                       struct line_of_fire *fire)
{
    const struct rough_division *it = &playout->divisions[division];
    const bool all_round = it->formation == FORMATION_SQUARE || it->garrison > 0;
    const int side = !it->token.side;

    for (bit_set near = rough_near(playout, side, &it->token, reach); near;) {
        bit_set left = near;
        int target = take_first(playout, side, &left);

        fire->gap = rough_gap(playout, division, target);
        while (left) {
            const int other = take_first(playout, side, &left);
            const length gap = rough_gap(playout, division, other);

            target = gap <= fire->gap ? other : target;
            fire->gap = MIN(gap, fire->gap);
        }
        near &= ~BIT(target - playout->first[side]);

        const struct rough_division *enemy = &playout->divisions[target];
        fire->ahead = all_round || rough_face(playout, division, enemy->token.at) == FACE_FRONT;
        if (!fire->ahead || !enemy->spotted)
            continue;
        fire->sight =
            grid_sight(&playout->field->grid, &it->token, it->ground, &enemy->token, enemy->ground);
        if (!why_cannot_see(fire))
            return target;
    }
    return NONE;
}

static void lay_shots(struct playout *playout, int division, struct rough_shots *shots)
{
    const struct rules *rules = playout->field->rules;
    struct rough_division *it = &playout->divisions[division];
    const int scale = playout->field->scale;
    const length skirmishers_reach =
        it->stock.markers > 0 ? skirmish_range(rules, playout->field->doctrine.skirmishers) * scale
                              : NONE;
    const length guns_reach =
        it->stock.batteries > 0 ? rules->gun_reach[MORALE_FORMED] * scale - it->token.radius : NONE;

    if (!it->spotted || MAX(skirmishers_reach, guns_reach) < 0)
        return;

    struct line_of_fire fire;
    const int target = find_target(playout, division, MAX(skirmishers_reach, guns_reach), &fire);
    if (target == NONE)
        return;
    fire.scale = scale;
    fire.at_structure = false;
    fire.from = combatant_for(playout, division);
    fire.to = combatant_for(playout, target);
    fire.reach = fire.gap + it->token.radius;
    fire.face = rough_face(playout, target, it->token.at);

    struct rough_shot *shot = &shots->at[shots->count];
    if (fire.gap <= skirmishers_reach && !skirmisher_facts(rules, &fire, &shot->facts)) {
        shot->division = division;
        shot->target = target;
        shot = &shots->at[++shots->count];
    }
    if (fire.gap <= guns_reach && !gun_facts(rules, &fire, &shot->facts) &&
        guns_can_hit(rules, &shot->facts.guns)) {
        shot->division = division;
        shot->target = target;
        shots->count++;
        it->fired_pass = playout->pass;
    }
}

static int unsaved(struct playout *playout, const struct rough_shot *shot, int hits)
{
    const struct rules *rules = playout->field->rules;

    if (shot->facts.shelter == TERRAIN_OPEN || hits == 0)
        return hits;

    const struct terrain_facts shelter = {shot->facts.shelter, TROOPS_LINE, shot->facts.at_edge};
    const int save = terrain_effects(rules, &shelter).save;
    for (int i = hits; i > 0; i--)
        hits -= rough_draw(playout, shot->target, THROW_SAVE, rules->save_die) < save;
    return hits;
}

static struct fire_effect effect_of(struct playout *playout, const struct rough_shot *shot)
{
    const struct rules *rules = playout->field->rules;
    const struct skirmish_facts *skirmishers = &shot->facts.skirmishers;
    struct fire_effect effect = {0};

    for (int i = 0; i < skirmishers->markers; i++)
        effect.morale +=
            1 + rough_draw(playout, shot->division, THROW_SKIRMISH, rules->skirmish_die) >=
            rules->skirmish_hits_on[skirmishers->quality];
    if (skirmishers->markers == 0)
        effect = artillery_by(rules, &shot->facts.guns,
                              rough_throw(playout, shot->division, THROW_GUNS, rules->fire_roll));
    effect.morale = unsaved(playout, shot, effect.morale);
    effect.lost = unsaved(playout, shot, effect.lost);
    return effect;
}

/* A hit on a unit that is demoralized already is a level of panic. */
static void fire_shot(struct playout *playout, const struct rough_shot *shot)
{
    const struct fire_effect effect = effect_of(playout, shot);
    struct combat_result result = {.lost = effect.lost};
    struct rough_group front;

    if (effect.morale + effect.lost == 0 || !playout->divisions[shot->target].token.on_table)
        return;
    gather_front(playout, shot->target, &front);
    for (int i = 0; i < effect.morale && front.count > 0; i++) {
        struct unit *unit =
            front.units[rough_draw(playout, shot->target, THROW_VICTIM, front.count)];

        result.panic += unit->morale == MORALE_DEMORALIZED;
        hit_unit(unit, 1);
    }
    rough_result(playout, &front, result, playout->divisions[shot->target].stock.grade,
                 shot->division, 0);
}

void rough_fire(struct playout *playout)
{
    struct rough_shots shots;

    shots.count = 0;
    for (int i = 0; i < playout->first[SIDES]; i++)
        if (playout->divisions[i].token.on_table)
            lay_shots(playout, i, &shots);
    playout->gunfire |= shots.count > 0;
    for (int i = 0; i < shots.count; i++)
        fire_shot(playout, &shots.at[i]);
}
