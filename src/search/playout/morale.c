/* Losses, forced moves, panic and rallying in a play-out. */
#include "search/playout/playout.h"

void gather_front(struct playout *playout, int division, struct rough_group *group)
{
    group->count = 0;
    group->divisions[0] = division;
    group->division_count = 1;
    EACH_ROUGH_UNIT(unit, playout, &playout->divisions[division])
        if (unit->front_place > 0 && in_the_battle(unit))
            group->units[group->count++] = unit;
}

static void remove_bases(struct playout *playout, const struct rough_group *group, int count)
{
    for (int i = 0; i < count && group->count > 0; i++) {
        const int drawn = rough_draw(playout, group->divisions[0], THROW_VICTIM, group->count);

        for (int past = 0; past < group->count; past++) {
            struct unit *unit = group->units[(drawn + past) % group->count];

            if (unit->bases > 0) {
                unit->bases--;
                break;
            }
        }
    }
}

static void count_losses(struct playout *playout, int division)
{
    struct rough_division *it = &playout->divisions[division];
    const int before = it->stock.losses.bases;

    take_stock(playout, division);
    it->hit_pass = playout->pass;
    it->this_pass.lost += before - it->stock.losses.bases;
    if (it->stock.losses.bases + it->stock.batteries == 0)
        take_out(playout, division);
    else if (it->stock.front.bases == 0)
        choose_rough_front(playout, division);
    if (it->stock.exhausted && it->order.order <= ORDER_ENGAGE)
        obey(it, order_alone(ORDER_HOLD));
}

/* The weakest routers never stop running. If the ground has trapped them, all are lost. */
static void lose_routers(struct playout *playout, int division, bool trapped)
{
    EACH_ROUGH_UNIT(unit, playout, &playout->divisions[division])
        unit->routed |=
            unit->morale == MORALE_DEMORALIZED &&
            (trapped || unit->bases * playout->field->rules->router_share <= unit->full_bases);
    count_losses(playout, division);
}

static void force_back(struct playout *playout, int division, int enemy, enum forced_move move,
                       length repulse)
{
    struct rough_division *it = &playout->divisions[division];
    const length distance = repulse + playout->field->rules->forced_moves[move] * it->pace;
    const length more = MAX(distance - it->this_pass.forced, 0);

    if (!it->token.on_table || (more == 0 && move <= it->this_pass.worst))
        return;
    it->this_pass.forced += more;
    it->this_pass.worst = MAX(it->this_pass.worst, move);
    enemy = enemy == NONE ? enemy_within(playout, division, LONGEST_LENGTH) : enemy;

    const int away = enemy == NONE ? playout->field->rear[it->token.side]
                                   : bearing_to(playout->divisions[enemy].token.at, it->token.at);
    const struct journey journey = fall_back(playout, division, away, more);
    it->token.facing = bearing_normal(move >= FORCED_RETREAT ? away : away + ABOUT_TURN);
    if (move >= FORCED_RETREAT) {
        it->ran_pass = playout->pass;
        it->formation = it->formation == FORMATION_SQUARE ? FORMATION_LINE : it->formation;
        it->queued = NO_ORDER;
        obey(it, order_alone(ORDER_HOLD));
        call_off_attacks(playout, division);
    }
    if (move == FORCED_ROUT && journey.at_edge)
        take_out(playout, division);
    else if (move == FORCED_ROUT)
        lose_routers(playout, division,
                     journey.held_up && (journey.barred_by & playout->field->grid.deadly));
}

void rough_result(struct playout *playout, const struct rough_group *group,
                  struct combat_result result, enum grade grade, int enemy, length repulse)
{
    const int level = MIN(result.panic, PANIC_LEVELS);
    const struct panic_cell cell = level > 0 ? playout->field->rules->panic[grade][level - 1]
                                             : (struct panic_cell){.move = FORCED_STAND};

    for (int i = 0; i < group->count; i++)
        hit_unit(group->units[i], result.morale);
    remove_bases(playout, group, result.lost + result.captured + cell.lost);
    for (int i = 0; i < group->division_count; i++) {
        struct rough_division *it = &playout->divisions[group->divisions[i]];

        it->this_pass.panic_level = MAX(it->this_pass.panic_level, level);
        count_losses(playout, group->divisions[i]);
        force_back(playout, group->divisions[i], enemy, cell.move, repulse);
    }
}

static void test_for_panic(struct playout *playout, int division)
{
    const struct rules *rules = playout->field->rules;
    struct rough_division *it = &playout->divisions[division];
    struct panic_facts facts = {.level = it->this_pass.panic_level, .unhurt = !it->stock.hurt};
    int grades[GRADE_COUNT] = {0};
    struct rough_group front;

    EACH_ROUGH_UNIT(unit, playout, it) {
        grades[unit->kind.grade] += in_the_battle(unit) ? unit->bases : 0;
        facts.broken_units += !in_the_battle(unit) || unit->morale == MORALE_DEMORALIZED;
    }
    facts.grade = (enum grade)largest_share(grades, GRADE_COUNT);

    const struct panicking result =
        panic_by(rules, &facts, rough_throw(playout, division, THROW_PANIC, rules->panic_roll));
    if (!result.panics)
        return;
    it->panicked_pass = playout->pass;
    EACH_ON_TABLE(i, playout, it->token.side)
        if (rough_gap(playout, division, i) <= rules->panic_spread * playout->field->scale)
            playout->divisions[i].this_pass.panic_level =
                MAX(playout->divisions[i].this_pass.panic_level, facts.level);
    gather_front(playout, division, &front);
    remove_bases(playout, &front, result.lost);
    count_losses(playout, division);
    force_back(playout, division, NONE, result.move, 0);
}

/* A panic may call for a test by a division that has been passed, so the search starts again. */
void rough_panics(struct playout *playout)
{
    for (int i = 0; i < playout->first[SIDES];) {
        struct rough_division *it = &playout->divisions[i++];

        if (it->this_pass.panic_level > 0 && !it->this_pass.tested && it->token.on_table &&
            it->unit_count > 0) {
            it->this_pass.tested = true;
            test_for_panic(playout, i - 1);
            i = 0;
        }
    }
}

static int threats_to(const struct playout *playout, int division)
{
    const struct battlefield *field = playout->field;
    const length reach = skirmish_range(field->rules, field->doctrine.skirmishers) * field->scale;
    const struct token *token = &playout->divisions[division].token;
    bit_set threats = 0;

    EACH_WITHIN(i, playout, !token->side, token,
                MAX(reach, field->rules->rally_threat_range * field->scale))
    {
        const struct rough_division *enemy = &playout->divisions[i];

        if (!plainly_further(token, &enemy->token, field->rules->rally_threat_range * field->scale))
            threats |= enemy->stock.threats;
        if (enemy->stock.markers > 0 && !plainly_further(token, &enemy->token, reach))
            threats |= BIT(THREAT_SKIRMISHERS);
    }
    return __builtin_popcountll(threats);
}

static void rally(struct playout *playout, int division)
{
    const struct rules *rules = playout->field->rules;
    const struct rough_division *it = &playout->divisions[division];
    struct rally_facts facts = {.leader = it->leader,
                                .threats = threats_to(playout, division),
                                .panicked = it->panicked_pass >= playout->pass - SIDES};

    EACH_ROUGH_UNIT(unit, playout, it)
        facts.supports += is_steady_support(unit);
    EACH_ROUGH_UNIT(unit, playout, it) {
        if (!in_the_battle(unit) || unit->morale == MORALE_FORMED)
            continue;
        facts.grade = unit->kind.grade;
        facts.state = unit->morale;
        facts.lost = (unit->full_bases - unit->bases) * 100 / unit->full_bases;
        unit->morale =
            rally_by(rules, &facts, rough_throw(playout, division, THROW_RALLY, rules->rally_roll));
    }
}

void rough_rallies(struct playout *playout)
{
    for (int i = 0; i < playout->first[SIDES]; i++) {
        const struct rough_division *it = &playout->divisions[i];
        const bool rallies = it->token.side == active_in(playout);

        if (!it->token.on_table || !it->stock.hurt ||
            !(rallies || it->hit_pass == playout->pass - 1))
            continue;
        if (rallies)
            rally(playout, i);
        choose_rough_front(playout, i);
    }
}
