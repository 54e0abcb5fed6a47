#include "opponent/assault_value.h"

#include "vedette/ground/sight.h"

#include <math.h>
#include <stdlib.h>

static int front_units(const struct view *view, const struct seen_division *it)
{
    int count = 0;

    for (int i = 0; i < it->unit_count; i++)
        count += view->units.at[it->first_unit + i].front_place > 0;
    return MAX(count, 1);
}

/* The fire of the pass in which the attackers close. */
struct closing_fire {
    struct firing_position at[MOST_ASSAILANTS];
    struct expected_hits given, taken;
    int aftermath; /* the worth of a further pass under the fire of the target's neighbours */
};

static void add_hits(struct expected_hits *sum, struct expected_hits hits)
{
    sum->lost += hits.lost;
    sum->morale += hits.morale;
}

static bool takes_part(const struct planned_assault *assault, const struct seen_division *it)
{
    for (int i = 0; i < assault->count; i++)
        if (assault->by[i].it == it)
            return true;
    return false;
}

/* A spotted friend that takes no part may draw an enemy's fire from those that do. */
static bool has_nearer_mark(const struct view *view, const struct planned_assault *assault,
                            const struct token *enemy, length gap)
{
    if (gap == 0)
        return false;
    EACH_NEAR(other, view, our_side(view), enemy->at, enemy->radius + gap)
        if (!other->blind && gap_between(&other->token, enemy) < gap && !takes_part(assault, other))
            return true;
    return false;
}

/* The attacker that an enemy would fire at, or NULL if it has a nearer mark. */
static const struct firing_position *mark_among(const struct view *view,
                                                const struct planned_assault *assault,
                                                const struct closing_fire *closing_fire,
                                                const struct seen_division *enemy)
{
    const struct firing_position *mark = NULL;
    length least = gun_range(view);

    for (int i = 0; i < assault->count; i++) {
        if (plainly_further(&closing_fire->at[i].token, &enemy->token, least))
            continue;

        const length gap = gap_between(&closing_fire->at[i].token, &enemy->token);
        if (gap < least) {
            mark = &closing_fire->at[i];
            least = gap;
        }
    }
    return mark && has_nearer_mark(view, assault, &enemy->token, least) ? NULL : mark;
}

static void estimate_closing_fire(struct weighed_shots *shots,
                                  const struct planned_assault *assault,
                                  struct closing_fire *closing_fire)
{
    const struct view *view = shots->view;
    const struct seen_division *target = assault->target;
    struct firing_position defender = position_of(target);
    length spread = 0; /* how far the attackers reach from the target's centre */

    closing_fire->given = closing_fire->taken = (struct expected_hits){0};
    closing_fire->aftermath = 0;
    if (!assault->by[0].it->pinned)
        defender.token.facing = bearing_to(target->token.at, assault->by[0].it->token.at);
    for (int i = 0; i < assault->count; i++) {
        const struct token *from = &assault->by[i].it->token;
        struct firing_position *at = &closing_fire->at[i];

        *at = (struct firing_position){assault->by[i].it, *from,
                                       assault->order == ORDER_ATTACK ? FORMATION_COLUMN
                                                                      : FORMATION_LINE,
                                       gap_between(from, &target->token) > 0, assault->order};
        at->token.at =
            point_toward(target->token.at, assault->by[i].end, from->radius + target->token.radius);
        at->token.facing = bearing_to(from->at, target->token.at);
        spread = MAX(spread, target->token.radius + 2 * from->radius + TOUCH);
        add_hits(&closing_fire->given, hits_on(shots, at, &defender));
    }
    EACH_NEAR(enemy, view, their_side(view), target->token.at, spread + gun_range(view)) {
        const struct firing_position *mark =
            enemy->blind ? NULL : mark_among(view, assault, closing_fire, enemy);

        if (!mark)
            continue;

        const struct firing_position theirs = position_of(enemy);
        const struct expected_hits hits = hits_on(shots, &theirs, mark);
        if (enemy == target ||
            angle_off_front(&enemy->token, mark->token.at) <= view->rules->front_arc)
            add_hits(&closing_fire->taken, hits);
        if (enemy != target)
            closing_fire->aftermath += worth_of_hits(hits, mark->it);
    }
}

/* The pips by which that fire, and all that he cannot know, is likely to help the attackers. */
static int hidden_margin(const struct view *view, const struct planned_assault *assault,
                         const struct closing_fire *closing_fire)
{
    const struct seen_division *target = assault->target;
    const bool attacking = target->formation == FORMATION_COLUMN && !is_beaten(target);
    int units = 0;

    for (int i = 0; i < assault->count; i++)
        units += front_units(view, assault->by[i].it);

    const double shaking = closing_fire->given.morale / (double)front_units(view, target) -
                           closing_fire->taken.morale / (double)units;
    return (int)lround((shaking * PIPS_OF_A_HIT / 100 + closing_fire->given.lost -
                        closing_fire->taken.lost - PIPS_OF_DOUBT -
                        (attacking ? PIPS_OF_A_COLUMN : 0)) /
                       100);
}

static int attached_rating(const struct seen_division *it)
{
    return it->leader.attached && !it->leader.lost ? it->leader.rating : 0;
}

/* A division wheels to meet one enemy, so its flank is open only to a second, or if pinned. */
static bool is_outflanked(const struct view *view, const struct planned_assault *assault)
{
    const struct token *target = &assault->target->token;
    const int first = bearing_to(target->at, assault->by[0].it->token.at);
    bool pinned = false;

    for (int i = 0; i < assault->count; i++) {
        const struct seen_division *it = assault->by[i].it;

        pinned |= it->order.order <= ORDER_ENGAGE && gap_between(&it->token, target) == 0;
        if (abs(turn_between(first, bearing_to(target->at, assault->by[i].end))) >
            view->rules->front_arc + FLANK_MARGIN)
            return true;
    }
    for (int i = 0; i < assault->count && pinned; i++)
        if (angle_off_front(target, assault->by[i].end) > view->rules->front_arc)
            return true;
    return false;
}

/* Steady infantry in line will meet cavalry in square. */
static enum formation likely_formation(const struct seen_division *target,
                                       const struct assault_side *attacker)
{
    const bool mounted = arm_of(tallied_fighter(&attacker->units).troops) == ARM_CAVALRY;

    return mounted && target->arm == ARM_INFANTRY && target->formation == FORMATION_LINE &&
                   target->morale == MORALE_FORMED
               ? FORMATION_SQUARE
               : target->formation;
}

struct assault_facts guess_assault_facts(const struct view *view,
                                         const struct planned_assault *assault)
{
    const struct seen_division *target = assault->target;
    const struct terrain terrain = view_terrain(view);
    const struct line_of_sight sight =
        line_of_sight_between(&terrain, &assault->by[0].it->token, &target->token,
                              battle_info_scale(view->rules, &view->info));
    struct assault_side attacker = {.order = assault->order,
                                    .formation = formation_for(assault->order),
                                    .outflanking = assault->by[0].it->change.outflanking};
    struct assault_side defender = {
        .units.garrison = sight.far & BUILDINGS ? garrison_at(view, target->token.at) : 0,
        .order = ORDER_HOLD,
        .leader = attached_rating(target)};

    for (int i = 0; i < assault->count; i++) {
        const struct seen_division *it = assault->by[i].it;

        for (int unit = it->first_unit; unit < it->first_unit + it->unit_count; unit++)
            if (will_go_in(&view->units.at[unit], target->arm, defender.units.garrison > 0))
                tally_unit(&attacker.units, &view->units.at[unit]);
        attacker.leader = MAX(attacker.leader, attached_rating(it));
    }
    for (int unit = target->first_unit; unit < target->first_unit + target->unit_count; unit++)
        if (view->units.at[unit].front_place > 0 && in_the_battle(&view->units.at[unit]))
            tally_unit(&defender.units, &view->units.at[unit]);
    defender.formation = likely_formation(target, &attacker);

    struct assault_facts facts =
        assault_facts_for(view->rules, &attacker, &defender, &sight,
                          is_outflanked(view, assault) ? FACE_FLANK : FACE_FRONT);
    facts.defender.state = (enum morale)MAX((int)facts.defender.state - 1, 0);
    return facts;
}

static int worth_of_a_hit(const struct view *view)
{
    if (turns_left(view) <= 1)
        return WORTH_OF_A_LAST_HIT;
    return turns_left(view) <= DESPERATE_TURNS ? WORTH_OF_A_LATE_HIT : WORTH_OF_A_HIT;
}

/* In hundredths of a base. Only a rout scores, so a nearly spent front is worth finishing. */
static inline int harm_of(const struct rules *rules, int each_hit,
                          const struct combat_result *effect, const struct fighter *it,
                          bool exhausted)
{
    const bool runs =
        effect->panic > 0 && rules->panic[it->grade][effect->panic - 1].move == FORCED_ROUT;
    const int lost = effect->lost + effect->captured +
                     (effect->panic > 0 ? rules->panic[it->grade][effect->panic - 1].lost : 0);
    const bool routs =
        lost >= it->bases || (runs && (int)it->state + effect->morale >= MORALE_DEMORALIZED &&
                              (exhausted || 2 * lost >= it->bases));

    return 100 * lost + each_hit * effect->morale + WORTH_OF_PANIC * effect->panic +
           (routs ? WORTH_OF_A_ROUT : 0);
}

static int harm_to_guns(const struct rules *rules, const struct planned_assault *assault,
                        int difference)
{
    const bool taken = assault->order == ORDER_ATTACK && difference >= rules->guns_taken_from;
    const int damage = difference >= rules->guns_damaged_from ? WORTH_OF_DAMAGING_IT : 0;

    return assault->target->strength.batteries * (taken ? WORTH_OF_A_BATTERY : damage);
}

struct assault_value weigh_assault(struct weighed_shots *shots,
                                   const struct planned_assault *assault, int error)
{
    const struct view *view = shots->view;
    const struct rules *rules = view->rules;
    const struct assault_facts facts = guess_assault_facts(view, assault);
    struct closing_fire closing_fire;

    estimate_closing_fire(shots, assault, &closing_fire);

    const int margin =
        assault_margin(rules, &facts) + hidden_margin(view, assault, &closing_fire) + error;
    const int toll = (closing_fire.taken.lost - closing_fire.given.lost) * CLOSING_FIRE_PERCENT +
                     closing_fire.aftermath * AFTERMATH_PERCENT;
    const int ours = rules->order_die[facts.attacker.order];
    const int theirs = rules->order_die[facts.defender.order];
    const int ripeness = assault->target->exhausted ? EXHAUSTED_PERCENT : 100;
    const int care = 100 + CROWDING_PERCENT * (assault->count - 1);
    const int each_hit = worth_of_a_hit(view);
    int64_t worth = 0;
    int decided = 0;
    int won = 0;

    for (int thrown = 1 - theirs; thrown < ours; thrown++) {
        const int ways = ways_to_differ(ours, theirs, thrown);
        const struct assault_result result = assault_by(rules, &facts, thrown + margin);

        worth += (int64_t)ways *
                 (harm_of(rules, each_hit, &result.defender, &facts.defender,
                          assault->target->exhausted) *
                      ripeness +
                  harm_to_guns(rules, assault, result.difference) * 100 -
                  harm_of(rules, each_hit, &result.attacker, &facts.attacker, false) * care);
        decided += result.next == FOLLOW_UP_AGAIN ? 0 : ways;
        won += assault_verdict(&result) > 0 ? ways : 0;
    }
    decided = MAX(decided, 1);
    return (struct assault_value){.worth = ((double)worth / decided - toll) / (100 * 100),
                                  .won = (double)won / decided,
                                  .outflanks = facts.facing != FACE_FRONT};
}
