/* The close combat of a play-out. */
#include "search/playout/playout.h"

enum { MOST_TOGETHER = 4 };

struct rough_fight {
    int defender;
    int attackers[MOST_TOGETHER]; /* the first leads */
    int count;
    bool countercharged;
    struct rough_group stormers, defenders;
    struct assault_facts facts;
};

static bool means_to_assault(const struct rough_division *it)
{
    if (it->this_pass.done)
        return false;
    return it->order.order == ORDER_ENGAGE
               ? !wavers(it) && it->formation != FORMATION_SQUARE
               : is_locked(it) && it->stock.morale != MORALE_DEMORALIZED;
}

static bool can_be_assaulted(const struct playout *playout, int division, int enemy)
{
    const struct rough_division *other = &playout->divisions[enemy];

    return other->token.on_table && other->assaulted_pass != playout->pass &&
           !plainly_further(&playout->divisions[division].token, &other->token, 0);
}

static int target_of(const struct playout *playout, int division)
{
    const struct rough_division *it = &playout->divisions[division];

    if (!means_to_assault(it))
        return NONE;
    if (it->order.enemy != NONE && can_be_assaulted(playout, division, it->order.enemy))
        return it->order.enemy;
    EACH_OF(enemy, playout, !it->token.side)
        if (can_be_assaulted(playout, division, enemy))
            return enemy;
    return NONE;
}

static bool leads(const struct rough_division *it, const struct rough_division *other)
{
    return it->order.order != other->order.order ? it->order.order < other->order.order
                                                 : it->stock.front.bases > other->stock.front.bases;
}

static void gather_attackers(const struct playout *playout, struct rough_fight *fight)
{
    fight->count = 0;
    EACH_ON_TABLE(i, playout, active_in(playout)) {
        if (fight->count == MOST_TOGETHER || target_of(playout, i) != fight->defender)
            continue;

        int at = fight->count++;
        for (;
             at > 0 && leads(&playout->divisions[i], &playout->divisions[fight->attackers[at - 1]]);
             at--)
            fight->attackers[at] = fight->attackers[at - 1];
        fight->attackers[at] = i;
    }
}

static struct assault_side side_for(const struct playout *playout, int division)
{
    const struct rough_division *it = &playout->divisions[division];

    return (struct assault_side){.order = it->order.order,
                                 .formation = it->formation,
                                 .leader = it->attached,
                                 .bases_lost = it->this_pass.lost,
                                 .outflanking = playout->pass - it->outflanked_pass <
                                                playout->field->outflanking_passes};
}

/* Returns the face on which the defender is hit. */
static enum face gather_stormers(struct playout *playout, struct rough_fight *fight,
                                 struct assault_side *side)
{
    const struct rules *rules = playout->field->rules;
    const struct rough_division *defender = &playout->divisions[fight->defender];
    struct rough_group *group = &fight->stormers;
    enum face face = FACE_FRONT;

    group->count = group->division_count = 0;
    for (int i = 0; i < fight->count; i++) {
        const struct rough_division *it = &playout->divisions[fight->attackers[i]];
        const int before = side->units.bases;

        if (!it->token.on_table || it->order.order > ORDER_ENGAGE ||
            plainly_further(&it->token, &defender->token, 0))
            continue;
        EACH_ROUGH_UNIT(unit, playout, it)
            if (will_go_in(unit, defender->stock.arm, defender->garrison > 0)) {
                group->units[group->count++] = unit;
                tally_unit(&side->units, unit);
            }
        if (side->units.bases == before)
            continue;
        group->divisions[group->division_count++] = fight->attackers[i];
        side->leader = MAX(side->leader, it->attached);
        if ((side->units.bases - before) * rules->flank_share >= side->units.bases)
            face = MAX(face, rough_face(playout, fight->defender, it->token.at));
    }
    return face;
}

/* False if nobody will go in. */
static bool plan_round(struct playout *playout, struct rough_fight *fight)
{
    const struct rough_division *lead = &playout->divisions[fight->attackers[0]];
    const struct rough_division *defender = &playout->divisions[fight->defender];
    struct assault_side attacking = side_for(playout, fight->attackers[0]);
    struct assault_side defending = side_for(playout, fight->defender);
    const enum face face = gather_stormers(playout, fight, &attacking);

    if (fight->stormers.count == 0 || !defender->token.on_table || attacking.order > ORDER_ENGAGE)
        return false;

    struct line_of_sight sight = grid_sight(&playout->field->grid, &lead->token, lead->ground,
                                            &defender->token, defender->ground);
    gather_front(playout, fight->defender, &fight->defenders);
    defending.units = defender->stock.front;
    if (fight->countercharged && face == FACE_FRONT && sight.cover == 0)
        defending.formation = FORMATION_COLUMN;
    fight->facts = assault_facts_for(playout->field->rules, &attacking, &defending, &sight, face);
    return true;
}

static void overrun_guns(struct playout *playout, int division, bool taken)
{
    EACH_ROUGH_UNIT(unit, playout, &playout->divisions[division])
        if (unit->kind.troops == TROOPS_ARTILLERY) {
            unit->damaged = true;
            unit->bases = taken ? 0 : unit->bases;
        }
}

static enum follow_up fight_round(struct playout *playout, struct rough_fight *fight)
{
    const struct rules *rules = playout->field->rules;
    const struct assault_facts *facts = &fight->facts;
    const int ours = rules->order_die[facts->attacker.order];
    const int theirs = rules->order_die[facts->defender.order];
    const int thrown = rough_draw(playout, fight->defender, THROW_ATTACK, ours);
    const int answered = rough_draw(playout, fight->defender, THROW_DEFENCE, theirs);
    const int luck = 2 * (thrown - answered) - (ours - theirs);
    struct assault_result result =
        assault_by(rules, facts, thrown - answered + assault_margin(rules, facts));
    length repulse = 0;
    const int stake = (playout->divisions[fight->defender].stock.losses.value +
                       playout->divisions[fight->attackers[0]].stock.losses.value) /
                      2;

    playout->luck += (active_in(playout) == US ? luck : -luck) * stake;
    if (facts->defender.order == ORDER_ENGAGE) {
        repulse = result.defender.panic * rules->repulse[ORDER_ENGAGE];
        result.defender.panic = 0;
    }
    if (result.difference >= rules->guns_damaged_from)
        overrun_guns(playout, fight->defender,
                     facts->attacker.order == ORDER_ATTACK &&
                         result.difference >= rules->guns_taken_from);
    if (result.difference <= 0)
        rough_result(playout, &fight->stormers, result.attacker, facts->attacker.grade,
                     fight->defender, result.repulse * playout->field->scale);
    if (result.difference >= 0)
        rough_result(playout, &fight->defenders, result.defender, facts->defender.grade,
                     fight->attackers[0], repulse * playout->field->scale);
    return result.next;
}

/* Steady cavalry rides away from infantry, unless it is well placed to stand. */
static bool cavalry_retires(struct playout *playout, struct rough_fight *fight)
{
    enum { SAFE_MARGIN = -3 };
    const struct rules *rules = playout->field->rules;
    const struct rough_division *it = &playout->divisions[fight->defender];
    const struct rough_division *lead = &playout->divisions[fight->attackers[0]];

    if (it->stock.arm != ARM_CAVALRY || wavers(it) || it->this_pass.was_pinned)
        return false;
    for (int i = 0; i < fight->count; i++)
        fight->countercharged |= playout->divisions[fight->attackers[i]].stock.arm == ARM_CAVALRY;
    if (fight->countercharged || it->order.order == ORDER_DEFEND || !plan_round(playout, fight) ||
        assault_margin(rules, &fight->facts) <= SAFE_MARGIN ||
        go_on_bearing(playout, fight->defender, bearing_to(lead->token.at, it->token.at),
                      rules->cavalry_retires * it->pace)
            .held_up)
        return false;
    call_off_attacks(playout, fight->defender);
    return true;
}

/* Returns whether the leader has broken through to another enemy. */
static bool follow_up(struct playout *playout, int lead, struct point ground, enum follow_up next)
{
    struct rough_division *it = &playout->divisions[lead];
    const int onward = bearing_to(it->token.at, ground);

    if (next < FOLLOW_UP_CARRY || !it->token.on_table || it->stock.morale == MORALE_DEMORALIZED)
        return false;

    const length left = it->this_pass.move_left -
                        go_toward(playout, lead, ground, distance_between(it->token.at, ground),
                                  playout->field->rules->carry_gap * playout->field->scale)
                            .spent;
    it->this_pass.move_left = 0;
    return next == FOLLOW_UP_BREAKTHROUGH && it->order.order == ORDER_ATTACK && left > 0 &&
           go_on_bearing(playout, lead, onward, left).enemy != NONE;
}

static void finish_attacker(struct playout *playout, int division)
{
    struct rough_division *it = &playout->divisions[division];

    if (it->this_pass.charged) {
        EACH_ROUGH_UNIT(unit, playout, it)
            hit_unit(unit, unit->front_place > 0 ? playout->field->rules->charge_disorder : 0);
        take_stock(playout, division);
        it->hit_pass = playout->pass;
    }
    it->this_pass.charged = false;
    it->this_pass.done = true;
}

static void assault(struct playout *playout, int defender)
{
    const struct point ground = playout->divisions[defender].token.at;
    enum follow_up next = FOLLOW_UP_AGAIN;
    struct rough_fight fight;

    fight.defender = defender;
    fight.countercharged = false;
    gather_attackers(playout, &fight);
    reveal_rough(playout, defender);
    if (fight.count == 0 || cavalry_retires(playout, &fight))
        next = FOLLOW_UP_NONE;
    playout->divisions[defender].assaulted_pass = playout->pass;
    for (int round = 0; next == FOLLOW_UP_AGAIN && round < playout->field->rules->most_rounds &&
                        plan_round(playout, &fight);
         round++)
        next = fight_round(playout, &fight);
    for (int i = 0; i < fight.count; i++) {
        struct rough_division *it = &playout->divisions[fight.attackers[i]];
        const bool goes_on = i == 0 && follow_up(playout, fight.attackers[0], ground, next);

        finish_attacker(playout, fight.attackers[i]);
        if (goes_on) {
            it->this_pass.done = it->spent = false;
            it->order.enemy = NONE;
        } else if (it->order.order == ORDER_ATTACK) {
            finish_order(it);
        }
    }
}

void rough_assaults(struct playout *playout)
{
    EACH_ON_TABLE(i, playout, active_in(playout))
        for (int defender = 0;
             playout->divisions[i].token.on_table && (defender = target_of(playout, i)) != NONE;)
            assault(playout, defender);
    EACH_ON_TABLE(i, playout, active_in(playout))
        if (is_locked(&playout->divisions[i]) && playout->divisions[i].order.enemy == NONE &&
            enemy_within(playout, i, 0) != NONE)
            finish_order(&playout->divisions[i]);
}
