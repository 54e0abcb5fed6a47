#include "weighing.h"

#include "vedette/ground/sight.h"

#include <math.h>
#include <stdlib.h>

static int gun_hits(const struct rules *rules, const struct artillery_facts *facts)
{
    const int points = fire_points(rules, facts);
    int needs[FIRE_RESULTS];
    int hits = 0;

    for (int column = 0; column < FIRE_RESULTS; column++)
        needs[column] = bands_value(&rules->fire_needs[column], points);
    for (int die = 1; die <= rules->fire_roll.sides && points > 0; die++) {
        int best = 0;

        for (int column = 0; column < FIRE_RESULTS; column++)
            if (die + facts->modifier >= needs[column])
                best = rules->fire_result[column].morale + rules->fire_result[column].lost;
        hits += best;
    }
    return 100 * hits / rules->fire_roll.sides;
}

/* The enemy's doctrine is a secret, so his skirmishers are taken to be many and good. */
struct fusillade weigh_fire(const struct view *view, const struct seen_division *it, length gap)
{
    const struct rules *rules = view->rules;
    const int scale = scene_scale(rules, &view->scene);
    const struct doctrine doctrine =
        it->ours ? view->sides[it->side].doctrine
                 : (struct doctrine){.drill = DRILL_FRENCH, .skirmishers = SKIRMISH_GOOD};
    struct artillery_facts guns = {.range = (gap + it->token.radius) / scale};
    int markers = 0;

    for (int i = 0; i < it->unit_count; i++) {
        const struct unit *unit = &view->units.at[it->first_unit + i];

        if (unit->routed || unit->bases == 0)
            continue;
        if (unit->kind.troops == TROOPS_ARTILLERY)
            guns.guns[unit->kind.calibre] += guns.range <= rules->gun_reach[unit->morale];
        else if (unit->morale < MORALE_RATTLED && unit->kind.troops == TROOPS_LIGHT)
            markers += unit->bases;
        else if (unit->morale < MORALE_RATTLED && unit->kind.troops == TROOPS_LINE)
            markers += doctrine.drill == DRILL_FRENCH;
    }
    if (gap > scale * (rules->skirmish_screen + rules->skirmish_range[doctrine.skirmishers]))
        markers = 0;
    return (struct fusillade){
        gun_hits(rules, &guns),
        100 * markers * (rules->skirmish_die + 1 - rules->skirmish_hits_on[doctrine.skirmishers]) /
            rules->skirmish_die};
}

static int front_units(const struct view *view, const struct seen_division *it)
{
    int count = 0;

    for (int i = 0; i < it->unit_count; i++)
        count += view->units.at[it->first_unit + i].front_place > 0;
    return MAX(count, 1);
}

/* The pips by which the fire on the way in is likely to help the attackers. */
static int fire_margin(const struct view *view, const struct strike *strike)
{
    const struct seen_division *target = strike->target;
    const struct fusillade close = weigh_fire(view, target, 0);
    const struct fusillade before =
        weigh_fire(view, target, gap_between(&target->token, &strike->by[0]->token));
    int taken = close.skirmishers + (strike->order == ORDER_ATTACK ? close.guns : 0) +
                (before.guns + before.skirmishers) * EARLY_FIRE_PERCENT / 100;
    int given = 0;
    int units = 0;

    for (int i = 0; i < strike->count; i++) {
        given += weigh_fire(view, strike->by[i], 0).skirmishers;
        units += front_units(view, strike->by[i]);
    }
    EACH_ENEMY(other, view)
        if (other != target && other->known &&
            gap_between(&other->token, &target->token) < inches_to_scale(view, 5))
            taken += weigh_fire(view, other, gap_between(&other->token, &target->token)).guns *
                     NEARBY_FIRE_PERCENT / 100;
    return (int)lround((given / (double)front_units(view, target) - taken / (double)units) *
                       FIRE_PIPS_PERCENT / 10000);
}

static void add_front(const struct view *view, const struct seen_division *it,
                      struct fighter *fighter, int *largest)
{
    for (int i = 0; i < it->unit_count; i++) {
        const struct unit *unit = &view->units.at[it->first_unit + i];

        if (unit->front_place == 0 || unit->routed)
            continue;
        fighter->bases += unit->bases;
        if (unit->bases <= *largest)
            continue;
        *largest = unit->bases;
        fighter->troops = unit->kind.troops;
        fighter->grade = unit->kind.grade;
        fighter->state = unit->morale;
    }
    if (it->leader.attached && !it->leader.lost)
        fighter->leader = MAX(fighter->leader, it->leader.rating);
}

/* A division wheels to meet one enemy, so its flank is open only to a second, or if it is pinned.
 */
static bool is_outflanked(const struct view *view, const struct strike *strike)
{
    const struct token *target = &strike->target->token;
    const int first = bearing_to(target->at, strike->by[0]->token.at);
    bool pinned = false;

    for (int i = 0; i < strike->count; i++) {
        const struct seen_division *it = strike->by[i];

        pinned |= it->order.order <= ORDER_ENGAGE && gap_between(&it->token, target) == 0;
        if (abs(turn_between(first, bearing_to(target->at, it->token.at))) >
            view->rules->front_arc + FLANK_MARGIN)
            return true;
    }
    for (int i = 0; i < strike->count && pinned; i++)
        if (angle_off_front(target, strike->by[i]->token.at) > view->rules->front_arc)
            return true;
    return false;
}

/* The defender's order is a secret, and Hold stands in for it. He will have had a pass to rally. */
static struct assault_facts guess_facts(const struct view *view, const struct strike *strike)
{
    const struct seen_division *target = strike->target;
    const struct terrain terrain = view_terrain(view);
    const bool in_column = target->formation == FORMATION_COLUMN;
    struct assault_facts facts = {.attacker.order = strike->order, .defender.order = ORDER_HOLD};
    int largest = 0;

    for (int i = 0; i < strike->count; i++)
        add_front(view, strike->by[i], &facts.attacker, &largest);
    largest = 0;
    add_front(view, target, &facts.defender, &largest);
    facts.defender.state = (enum morale)MAX((int)facts.defender.state - 1, 0);

    const bool mounted = arm_of(facts.attacker.troops) == ARM_CAVALRY;
    facts.attacker.well_formed = mounted == (strike->order == ORDER_ATTACK);
    facts.defender.well_formed = in_column == (target->arm == ARM_CAVALRY);
    facts.square =
        target->formation == FORMATION_SQUARE ||
        (mounted && target->arm == ARM_INFANTRY && !in_column && target->morale == MORALE_FORMED);
    facts.facing = is_outflanked(view, strike) ? FACE_FLANK : FACE_FRONT;
    facts.cover = MIN(outlook_between(&terrain, &strike->by[0]->token, &target->token,
                                      scene_scale(view->rules, &view->scene))
                          .cover,
                      MOST_COVER);

    if (terrain_at(&terrain, target->token.at) & BUILDINGS)
        facts.attacker.bases = MIN(facts.attacker.bases, view->rules->building_stormers);
    facts.attacker.modifier = fire_margin(view, strike);
    return facts;
}

/* In hundredths of a base. Only a rout scores, so a front that is nearly spent is worth finishing.
 */
static int harm_of(const struct rules *rules, const struct blow *blow, const struct fighter *it,
                   bool exhausted)
{
    const bool runs =
        blow->panic > 0 && rules->panic[it->grade][blow->panic - 1].move == FORCED_ROUT;
    const int lost = blow->lost + blow->captured +
                     (blow->panic > 0 ? rules->panic[it->grade][blow->panic - 1].lost : 0);
    const bool routs =
        lost >= it->bases || (runs && (int)it->state + blow->morale >= MORALE_DEMORALIZED &&
                              (exhausted || 2 * lost >= it->bases));

    return 100 * lost + WORTH_OF_A_HIT * blow->morale + WORTH_OF_PANIC * blow->panic +
           (routs ? WORTH_OF_A_ROUT : 0);
}

struct prospect weigh_strike(const struct view *view, const struct strike *strike, int error)
{
    const struct rules *rules = view->rules;
    const struct assault_facts facts = guess_facts(view, strike);
    const int margin = assault_margin(rules, &facts) + error;
    const int ours = rules->order_die[facts.attacker.order];
    const int theirs = rules->order_die[facts.defender.order];
    const int ripeness = strike->target->exhausted ? EXHAUSTED_PERCENT : 100;
    const int care = OWN_HARM_PERCENT + CROWDING_PERCENT * (strike->count - 1);
    int64_t worth = 0;
    int decided = 0;
    int won = 0;

    for (int thrown = 1 - theirs; thrown < ours; thrown++) {
        const int ways = MIN(ours, theirs + thrown) - MAX(1, 1 + thrown) + 1;
        const struct assault_result result = assault_by(rules, &facts, thrown + margin);

        worth += (int64_t)ways *
                 (harm_of(rules, &result.defender, &facts.defender, strike->target->exhausted) *
                      ripeness -
                  harm_of(rules, &result.attacker, &facts.attacker, false) * care);
        decided += result.next == SEQUEL_AGAIN ? 0 : ways;
        won += assault_verdict(&result) > 0 ? ways : 0;
    }
    decided = MAX(decided, 1);
    return (struct prospect){.worth = (double)worth / (100 * 100 * decided),
                             .won = (double)won / decided,
                             .outflanks = facts.facing != FACE_FRONT};
}
