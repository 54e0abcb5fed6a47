/* The reaction phase of a play-out. */
#include "search/playout/playout.h"

struct dangers {
    int nearest, charger; /* or NONE */
    int touching;
    bool horse_near, horse_touching;
};

static bool is_horse(const struct playout *playout, int division)
{
    return division != NONE && playout->divisions[division].stock.arm == ARM_CAVALRY;
}

/* `victims` has, for each division, the enemy whom it is about to attack. */
static struct dangers dangers_to(const struct playout *playout, int division, const int *victims)
{
    const struct rules *rules = playout->field->rules;
    const struct rough_division *it = &playout->divisions[division];
    struct dangers dangers = {.nearest = NONE, .charger = NONE};
    const int moves = rules->moves[ORDER_ATTACK] + rules->charge_moves;
    const length longest = moves * MAX(playout->field->foot_pace, playout->field->mounted_pace);
    length least = LONGEST_LENGTH;

    EACH_WITHIN(i, playout, !it->token.side, &it->token, longest)
    {
        const struct rough_division *enemy = &playout->divisions[i];
        const length gap = rough_gap(playout, division, i);

        if (!enemy->spotted || gap > moves * enemy->pace)
            continue;
        dangers.touching += gap == 0;
        dangers.horse_near |= is_horse(playout, i);
        dangers.horse_touching |= is_horse(playout, i) && gap == 0;
        if ((victims[i] == division || (victims[i] != NONE && enemy->order.enemy == division)) &&
            !is_horse(playout, dangers.charger))
            dangers.charger = i;
        dangers.nearest = gap < least ? i : dangers.nearest;
        least = MIN(least, gap);
    }
    return dangers;
}

static void form_against(struct playout *playout, int division, const struct dangers *dangers)
{
    struct rough_division *it = &playout->divisions[division];
    const bool squares = it->formation == FORMATION_SQUARE
                             ? dangers->horse_near
                             : dangers->horse_touching || is_horse(playout, dangers->charger);

    if (it->stock.morale != MORALE_FORMED || (it->ground & (BRIDGES | BIT(TERRAIN_VILLAGE))))
        return;
    it->formation = squares && it->stock.arm == ARM_INFANTRY && !(it->ground & WOODS)
                        ? FORMATION_SQUARE
                        : FORMATION_LINE;
}

/* The enemy is taken to turn only when the umpire asks him. Ours are told to face the nearest. */
static void face_threat(struct playout *playout, int division, const struct dangers *dangers)
{
    const struct rules *rules = playout->field->rules;
    struct rough_division *it = &playout->divisions[division];
    const int enemy = dangers->charger != NONE ? dangers->charger : dangers->nearest;

    if (enemy == NONE || it->formation == FORMATION_SQUARE ||
        rough_face(playout, division, playout->divisions[enemy].token.at) == FACE_FRONT ||
        (it->token.side == THEM && dangers->charger == NONE &&
         rough_gap(playout, division, enemy) >
             rules->moves[ORDER_ATTACK] * playout->divisions[enemy].pace))
        return;

    const int turn = turn_between(it->token.facing, bearing_of(playout, division, enemy));
    it->token.facing = bearing_normal(it->token.facing +
                                      CLAMP(turn, -rules->reaction_wheel, rules->reaction_wheel));
}

static void react_in_line(struct playout *playout, int division, const struct dangers *dangers)
{
    const struct rules *rules = playout->field->rules;
    struct rough_division *it = &playout->divisions[division];

    if (it->order.order == ORDER_HOLD && dangers->touching > 1) {
        go_on_bearing(playout, division, bearing_of(playout, dangers->nearest, division),
                      rules->retire_moves * it->pace);
        return;
    }
    form_against(playout, division, dangers);
    if (dangers->touching > 0 && is_rough_pinned(playout, division))
        return;
    face_threat(playout, division, dangers);
    if (it->order.shifts)
        it->order.shifts =
            !go_toward(playout, division, it->order.at, it->pace * rules->shift_percent / 100, 0)
                 .reached;
}

static void react_on_probe(struct playout *playout, int division, const struct dangers *dangers)
{
    const struct rules *rules = playout->field->rules;
    const struct rough_division *it = &playout->divisions[division];

    if (dangers->charger != NONE && !wavers(it) && !is_rough_pinned(playout, division) &&
        rough_gap(playout, division, dangers->nearest) <
            rules->probe_distance_moves * it->pace - INCH / 4)
        go_on_bearing(playout, division, bearing_of(playout, dangers->charger, division),
                      rules->probe_back_moves * it->pace);
}

void react_rough_side(struct playout *playout, int side)
{
    int victims[SIDES * MOST_A_SIDE] = {0};

    EACH_ON_TABLE(i, playout, !side)
        victims[i] = is_locked(&playout->divisions[i]) ? attack_would_meet(playout, i) : NONE;
    EACH_ON_TABLE(i, playout, side) {
        const enum order order = playout->divisions[i].order.order;

        if (order == ORDER_PROBE || order_is_line(order)) {
            const struct dangers dangers = dangers_to(playout, i, victims);

            (order == ORDER_PROBE ? react_on_probe : react_in_line)(playout, i, &dangers);
        }
    }
}
