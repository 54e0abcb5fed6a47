/* Which attacks a side orders in a play-out. Worth is in hundredths of a pip. */
#include "search/playout/policy.h"

enum { PIP = 100 };

/* The divisions that could attack one enemy, the best first. */
struct attack {
    int worth; /* of the target, whoever goes in */
    int count;
    int divisions[MOST_A_SIDE], worths[MOST_A_SIDE];
};

static bool stands(const struct rough_division *it)
{
    return order_is_line(it->order.order);
}

/* Leaving numbers aside. */
static int worth_of_attacker(const struct policy *policy, int division, int enemy)
{
    const struct playout *playout = policy->playout;
    const struct rough_division *it = &playout->divisions[division];
    const struct rough_division *other = &playout->divisions[enemy];
    const bool horse = it->stock.arm == ARM_CAVALRY;
    const int moves = PIP * policy_gap(policy, division, enemy) / it->pace;
    int worth = PIP * it->stock.pips + horse * WORTH_OF_HORSE -
                share_lost_by(it) * COST_OF_OWN_LOSSES / 10 -
                it->stock.losses.bases * COST_OF_OWN_BASES +
                it->stock.batteries * WORTH_OF_OWN_GUNS +
                (it->stock.markers - other->stock.markers) * WORTH_OF_A_MARKER_MORE -
                moves * COST_OF_A_MOVE / PIP;

    if (stands(other) && moves > 2 * PIP)
        worth -= COST_OF_A_CHARGE;
    if (horse && other->stock.arm == ARM_INFANTRY && stands(other) &&
        other->stock.morale == MORALE_FORMED)
        worth -= COST_OF_A_SQUARE;
    if (!horse && other->stock.arm == ARM_CAVALRY && !wavers(other))
        worth -= COST_OF_CHASING_HORSE;
    if (rough_face(playout, enemy, it->token.at) != FACE_FRONT)
        worth += WORTH_OF_A_FLANK;
    return worth;
}

/* Troops that rout off the table are lost for good. */
static bool is_near_an_edge(const struct playout *playout, const struct rough_division *it)
{
    const struct point size = playout->field->grid.size;
    const struct point at = it->token.at;

    return MIN(MIN(at.x, size.x - at.x), MIN(at.y, size.y - at.y)) < 2 * it->pace;
}

static int worth_of_target(const struct policy *policy, int enemy)
{
    const struct playout *playout = policy->playout;
    const struct rough_division *it = &playout->divisions[enemy];
    int worth = -PIP * it->stock.pips -
                grid_cell(&playout->field->grid, it->token.at)->cover * COST_OF_COVER +

                share_lost_by(it) * WORTH_OF_HIS_LOSSES / 10 + wavers(it) * WORTH_OF_WAVERING +
                (int)it->stock.grade * WORTH_OF_POOR_TROOPS -
                it->stock.batteries * COST_OF_HIS_GUNS +
                is_near_an_edge(playout, it) * WORTH_OF_AN_EDGE +
                (enemy == policy->style->quarry) * WORTH_OF_THE_QUARRY;

    EACH_ON_TABLE(i, playout, !policy->side) {
        const struct rough_division *other = &playout->divisions[i];

        if (i != enemy &&
            !plainly_further(&it->token, &other->token, other->pace * SUPPORT_REACH / 100))
            worth -= other->stock.batteries * COST_OF_SUPPORTING_GUNS +
                     (other->stock.morale < MORALE_RATTLED && !other->stock.exhausted) *
                         COST_OF_A_SUPPORT;
    }
    return worth;
}

static void list_attackers(const struct policy *policy, int enemy, struct attack *attack)
{
    attack->count = 0;
    for (bit_set left = policy->free & policy->fit; left; left &= left - 1) {
        const int division = policy->first + __builtin_ctzll(left);

        if (policy_gap(policy, division, enemy) >
                policy->playout->divisions[division].pace * ASSAULT_REACH / 100 ||
            !can_attack(policy->playout, division, enemy, ASSAULT_REACH))
            continue;

        const int worth = worth_of_attacker(policy, division, enemy);
        int at = attack->count++;
        for (; at > 0 && attack->worths[at - 1] < worth; at--) {
            attack->divisions[at] = attack->divisions[at - 1];
            attack->worths[at] = attack->worths[at - 1];
        }
        attack->divisions[at] = division;
        attack->worths[at] = worth;
    }
    if (attack->count > 0)
        attack->worth = worth_of_target(policy, enemy);
}

/* The most that its first few free divisions would be worth together, and who they are. */
static int weigh_attack(const struct policy *policy, int enemy, const struct attack *attack,
                        bit_set *members)
{
    const struct playout *playout = policy->playout;
    const struct range_table *outnumbered = &playout->field->rules->outnumbered;
    const int theirs = MAX(playout->divisions[enemy].stock.front.bases, 1);
    const int numbers = stands(&playout->divisions[enemy]) ? WORTH_OF_NUMBERS : 0;
    bit_set so_far = 0;
    int best = 0;
    int bases = 0;
    int weighted = 0;

    *members = 0;
    for (int i = 0, joined = 0; i < attack->count && joined < MOST_ON_ONE; i++) {
        const int its_bases = playout->divisions[attack->divisions[i]].stock.front.bases;

        if (!is_unassigned(policy, attack->divisions[i]) || its_bases == 0)
            continue;
        so_far |= BIT(attack->divisions[i] - policy->first);
        bases += its_bases;
        weighted += attack->worths[i] * its_bases;

        const int worth = weighted / bases + joined++ * WORTH_OF_A_COMPANION +
                          numbers * (range_table_value(outnumbered, theirs * 100 / bases) -
                                     range_table_value(outnumbered, bases * 100 / theirs));
        if (!*members || worth > best) {
            best = worth;
            *members = so_far;
        }
    }
    return best + attack->worth;
}

/* As dusk nears, a side that is ahead takes fewer risks, and one that is not takes more. */
static int least_worth(const struct policy *policy)
{
    const int lateness = MAX(DUSK_PASSES - policy->passes_left, 0);

    return LEAST_WORTH + policy->style->wariness +
           (policy->lead > 0 ? lateness * WARY_AT_DUSK : -lateness * BOLD_AT_DUSK);
}

void launch_attacks(struct policy *policy)
{
    const struct playout *playout = policy->playout;
    struct attack attacks[MOST_A_SIDE];
    bit_set targets = 0;

    EACH_ON_TABLE(enemy, playout, !policy->side)
        if (playout->divisions[enemy].spotted) {
            const int nth = enemy - policy->first_enemy;

            list_attackers(policy, enemy, &attacks[nth]);
            targets |= attacks[nth].count > 0 ? BIT(nth) : 0;
        }
    while (targets) {
        const int least = least_worth(policy);
        int best = least;
        int target = NONE;
        bit_set chosen = 0;

        for (bit_set left = targets; left; left &= left - 1) {
            const int nth = __builtin_ctzll(left);
            bit_set members = 0;
            const int worth =
                weigh_attack(policy, policy->first_enemy + nth, &attacks[nth], &members);

            if (!members || worth <= least) {
                targets &= ~BIT(nth);
            } else if (worth > best) {
                best = worth;
                target = nth;
                chosen = members;
            }
        }
        targets = target == NONE ? 0 : targets & ~BIT(target);
        for (; chosen; chosen &= chosen - 1)
            assign(policy, policy->first + __builtin_ctzll(chosen),
                   order_at_enemy(ORDER_ATTACK, policy->first_enemy + target));
    }
}
