/* What the parts of a play-out share: its dice, and how a division stands. */
#include "search/playout/playout.h"
#include "search/tuning.h"

#include <string.h>

void playout_copy(struct playout *copy, const struct playout *playout)
{
    memcpy(copy, playout,
           offsetof(struct playout, divisions) +
               (size_t)playout->first[SIDES] * sizeof *playout->divisions);
    memcpy(copy->units, playout->units, (size_t)playout->unit_count * sizeof *playout->units);
}

int rough_draw(struct playout *playout, int division, enum throw_kind kind, int count)
{
    const uint64_t nth = (uint64_t)playout->divisions[division].throws[kind]++;
    const uint64_t key = key_mix(playout->seed, nth << 16 | (uint64_t)division << 4 | kind);

    return (int)((key >> 32) * (uint64_t)count >> 32);
}

int rough_throw(struct playout *playout, int division, enum throw_kind kind, struct formula dice)
{
    int natural = 0;

    for (int i = 0; i < dice.count; i++)
        natural += 1 + rough_draw(playout, division, kind, dice.sides);
    return natural;
}

void count_unit(const struct rules *rules, const struct unit *unit, struct army_losses *losses)
{
    const int harm_percent[MORALE_COUNT] = {0, HARM_IF_UNFORMED, HARM_IF_RATTLED, HARM_IF_SHAKEN,
                                            HARM_IF_DEMORALIZED};
    const bool fights = in_the_battle(unit);
    const bool line = unit->kind.troops == TROOPS_LINE;

    losses->value += unit->points;
    losses->full_line += line;
    losses->line += line && fights;
    if (unit->kind.troops != TROOPS_ARTILLERY) {
        losses->full_bases += unit->full_bases;
        losses->bases += fights ? unit->bases : 0;
    }
    if (!fights) {
        losses->routed += unit->points;
        return;
    }
    if (unit->morale >= MORALE_SHAKEN)
        losses->wavering += points_for_wavering(rules, unit->points);
    if (unit->morale != MORALE_FORMED || unit->bases < unit->full_bases || unit->damaged)
        losses->harm += unit->points *
                        (harm_percent[unit->morale] + (unit->damaged ? HARM_IF_DAMAGED : 0) +
                         HARM_OF_LOSSES * (unit->full_bases - unit->bases) / unit->full_bases) /
                        100;
}

static enum morale morale_of_most(const int bases[MORALE_COUNT])
{
    int all = 0;
    int so_far = 0;

    for (enum morale morale = 0; morale < MORALE_COUNT; morale++)
        all += bases[morale];
    for (enum morale morale = MORALE_DEMORALIZED; morale > MORALE_FORMED; morale--) {
        so_far += bases[morale];
        if (so_far * 2 > all)
            return morale;
    }
    return MORALE_FORMED;
}

void take_stock(struct playout *playout, int division)
{
    const struct rules *rules = playout->field->rules;
    struct rough_division *it = &playout->divisions[division];
    struct stock stock = {.front.garrison = it->garrison};
    int arms[ARM_COUNT] = {0};
    int states[MORALE_COUNT] = {0};

    EACH_ROUGH_UNIT(unit, playout, it) {
        count_unit(rules, unit, &stock.losses);
        if (!in_the_battle(unit))
            continue;
        arms[arm_of(unit->kind.troops)] += unit->bases;
        states[unit->morale] += unit->bases;
        stock.hurt |= unit->morale != MORALE_FORMED;
        stock.threats |= threat_to_rallies(unit);
        if (unit->front_place > 0)
            tally_unit(&stock.front, unit);
    }

    const struct fighter front = tallied_fighter(&stock.front);
    const int lost = stock.losses.full_bases - stock.losses.bases;
    stock.arm = arms[ARM_CAVALRY] > arms[ARM_INFANTRY] ? ARM_CAVALRY : ARM_INFANTRY;
    if (stock.losses.bases == 0 && it->unit_count > 0)
        stock.arm = ARM_ARTILLERY;
    stock.morale = morale_of_most(states);
    stock.grade = front.grade;
    stock.batteries = arms[ARM_ARTILLERY];
    stock.markers = skirmish_markers(playout->units + it->first_unit, it->unit_count,
                                     playout->field->doctrine.drill);
    stock.pips = rules->assault_grade[front.grade] + rules->assault_state[front.state] +
                 rules->assault_troops[front.troops] + it->attached;
    stock.exhausted = lost > 0 && lost * rules->exhausted_share >= stock.losses.full_bases;
    it->stock = stock;
}

void choose_rough_front(struct playout *playout, int division)
{
    const struct rough_division *it = &playout->divisions[division];
    struct unit *units = playout->units + it->first_unit;
    const struct frontage frontage = frontage_of(units, it->unit_count, it->stock.arm,
                                                 it->stock.arm == ARM_INFANTRY ? it->garrison : 0);

    fill_front(units, it->unit_count, &frontage);
    take_stock(playout, division);
}

int enemy_within(const struct playout *playout, int division, length gap)
{
    const struct token *token = &playout->divisions[division].token;
    int nearest = NONE;

    EACH_WITHIN(enemy, playout, !token->side, token, gap)
    {
        const struct token *other = &playout->divisions[enemy].token;

        if (gap_between(token, other) <= gap) {
            gap = gap_between(token, other);
            nearest = enemy;
        }
    }
    return nearest;
}

bool is_rough_pinned(const struct playout *playout, int division)
{
    const struct token *token = &playout->divisions[division].token;

    EACH_WITHIN(enemy, playout, !token->side, token, 0)
    {
        const struct rough_division *other = &playout->divisions[enemy];

        if (other->order.order <= ORDER_ENGAGE && !wavers(other))
            return true;
    }
    return false;
}

bool is_fit_to_assault(const struct playout *playout, int division)
{
    const struct rough_division *it = &playout->divisions[division];

    return it->stock.losses.bases > 0 && !it->stock.exhausted &&
           it->stock.morale < MORALE_RATTLED &&
           playout->pass - it->ran_pass > playout->field->rules->shy_turns * SIDES;
}

bool is_locked(const struct rough_division *it)
{
    return it->order.order == ORDER_ATTACK && !it->spent;
}

struct point goal_of(const struct playout *playout, const struct rough_order *order)
{
    return order->enemy == NONE ? order->at : playout->divisions[order->enemy].token.at;
}

void obey(struct rough_division *it, struct rough_order order)
{
    it->order = order;
    it->spent = false;
    it->arrived &= !order_is_arrow(order.order);
    if (!order_is_arrow(order.order) && it->stock.morale == MORALE_FORMED &&
        it->formation != FORMATION_SQUARE)
        it->formation = formation_for(order.order);
}

void finish_order(struct rough_division *it)
{
    it->spent = true;
    if (!it->queued.given)
        it->queued = order_alone(ORDER_HOLD);
}

void call_off_attacks(struct playout *playout, int target)
{
    EACH_ON_TABLE(i, playout, !playout->divisions[target].token.side)
        if (is_locked(&playout->divisions[i]) && playout->divisions[i].order.enemy == target)
            finish_order(&playout->divisions[i]);
}

void take_out(struct playout *playout, int division)
{
    struct rough_division *it = &playout->divisions[division];

    EACH_ROUGH_UNIT(unit, playout, it)
        unit->routed = true;
    call_off_attacks(playout, division);
    it->token.on_table = false;
    take_stock(playout, division);
}
