#include "opponent/approach.h"

#include <string.h>

enum { PASSES_REHEARSED = 3 };

bool is_a_bridge(const struct feature *feature)
{
    return (BIT(feature->kind) & BRIDGES) && !feature->gone;
}

/* He asks this too often for find_route, and only a river is worth going far round. */
struct way way_from(const struct view *view, const struct seen_division *it, struct point at,
                    struct point goal)
{
    const struct terrain terrain = view_terrain(view);
    struct way way = {.via = goal};

    if (!terrain_meets(&terrain, BIT(TERRAIN_RIVER), at, goal))
        return (struct way){way_is_clear(&terrain, closed_ground(view, it), at, goal), 0, goal};
    for (int i = 0; i < terrain.count; i++) {
        if (!is_a_bridge(&terrain.features[i]))
            continue;

        const struct point bridge = feature_middle(&terrain, i);
        const length detour = distance_between(at, bridge) + distance_between(bridge, goal) -
                              distance_between(at, goal);
        if (!way.open || detour < way.detour)
            way = (struct way){true, detour, bridge};
    }
    return way;
}

struct way way_to(const struct view *view, const struct seen_division *it, struct point goal)
{
    return way_from(view, it, it->token.at, goal);
}

bool is_a_defile(const struct view *view, const struct seen_division *it,
                 const struct seen_division *target)
{
    const struct terrain terrain = view_terrain(view);

    return terrain_meets(&terrain, closed_ground(view, it), it->token.at, target->token.at);
}

bool is_a_chase(const struct seen_division *it, const struct seen_division *target)
{
    return it->arm == ARM_INFANTRY && is_small_beside(target, it) && target->arm == ARM_CAVALRY &&
           gap_between(&it->token, &target->token) > 0;
}

static bool is_in_the_way(const struct seen_division *it, const struct seen_division *target,
                          const struct seen_division *other)
{
    const length distance = distance_between(it->token.at, other->token.at);

    return gap_between(&it->token, &other->token) + INCH <
               gap_between(&it->token, &target->token) &&
           distance_between(point_toward(it->token.at, target->token.at, distance),
                            other->token.at) < it->token.radius + other->token.radius;
}

static bool can_get_at(const struct view *view, const struct seen_division *it, struct point from,
                       const struct seen_division *target)
{
    const struct way way = way_from(view, it, from, target->token.at);

    return way.open && way.detour <= pace_of(view, it);
}

static int reach_in_moves(enum order order)
{
    return order == ORDER_ENGAGE ? ENGAGE_REACH : ATTACK_REACH;
}

length longest_reach(const struct view *view, enum order order)
{
    return longest_pace(view) / 100 * reach_in_moves(order);
}

bool can_reach(const struct view *view, const struct seen_division *it,
               const struct seen_division *target, enum order order)
{
    const length gap = gap_between(&it->token, &target->token);

    if (gap > moves_of(view, it, reach_in_moves(order)) || (it->pinned && gap > 0) ||
        it->arm == ARM_ARTILLERY)
        return false;
    EACH_NEAR(other, view, their_side(view), it->token.at, it->token.radius + gap)
        if (other != target && is_in_the_way(it, target, other))
            return false;
    return can_get_at(view, it, it->token.at, target);
}

struct setting_out setting_out(const struct view *view, const struct seen_division *it,
                               struct point goal, enum order order)
{
    const enum formation wanted = formation_for(order);
    const bool deploys = it->formation != wanted && it->morale == MORALE_FORMED;
    const bool wheels = angle_off_front(&it->token, goal) > view->rules->free_wheel;
    const bool charges = order == ORDER_ATTACK && (deploys || it->formation == wanted);

    return (struct setting_out){.drill = deploys + wheels >
                                         (view->sides[it->side].doctrine.drill == DRILL_FRENCH),
                                .charge = charges ? view->rules->charge_moves : 0};
}

int passes_on_the_way(const struct view *view, const struct seen_division *it,
                      const struct seen_division *target)
{
    const struct terrain terrain = view_terrain(view);
    const length gap = gap_between(&it->token, &target->token);
    const struct setting_out start = setting_out(view, it, target->token.at, ORDER_ATTACK);
    const length stride = MAX(view->rules->moves[ORDER_ATTACK] * pace_of(view, it), 1);

    if (gap == 0)
        return 0;

    const struct walk walk = terrain_walk(&terrain, &(struct walker){0}, it->token.at,
                                          target->token.at, gap, LONGEST_LENGTH);
    const length far = walk.spent + way_to(view, it, target->token.at).detour +
                       (start.drill - start.charge) * pace_of(view, it);

    return MAX(far - 1, 0) / stride;
}

void begin_rehearsal(const struct view *view, struct rehearsal *table)
{
    table->ground =
        (struct ground){view->info.size, table->tokens, view->tokens.count, view_terrain(view)};
    memcpy(table->tokens, view->tokens.at, (size_t)view->tokens.count * sizeof *table->tokens);
    token_index_copy(&table->index, view->index, view->tokens.count);
}

void rehearsal_put(struct rehearsal *table, int mover, struct point at)
{
    table->tokens[mover].at = at;
    token_index_update(&table->index, mover, &table->tokens[mover]);
}

static struct journey try_pass(const struct view *view, const struct rehearsal *table,
                               const struct planned_assault *assault,
                               const struct seen_division *it, bool first)
{
    const struct setting_out start =
        setting_out(view, it, assault->target->token.at, assault->order);
    const int moves = MAX(view->rules->moves[assault->order] - (first ? start.drill : 0), 0);
    const int mover = (int)(it - view->divisions.at);
    struct movement movement = {.goal = assault->target->token.at,
                                .allowance = (moves + start.charge) * pace_of(view, it),
                                .veer = view->rules->veer,
                                .walker.closed = closed_ground(view, it),
                                .detour = pace_of(view, it)};

    if (start.charge > 0 &&
        gap_between(&table->tokens[mover], &assault->target->token) <= movement.allowance) {
        const struct journey charge =
            indexed_travel(&table->ground, &table->index, mover, &movement);

        if (charge.enemy != NONE)
            return charge;
    }
    movement.allowance = moves * pace_of(view, it);
    return indexed_travel(&table->ground, &table->index, mover, &movement);
}

static bool any_drills(const struct view *view, const struct planned_assault *assault)
{
    for (int i = 0; i < assault->count; i++)
        if (setting_out(view, assault->by[i].it, assault->target->token.at, assault->order).drill)
            return true;
    return false;
}

static bool rehearse(const struct view *view, struct rehearsal *table,
                     struct planned_assault *assault)
{
    bit_set on_the_way = 0;

    for (int i = 0; i < assault->count; i++)
        on_the_way |= gap_between(&assault->by[i].it->token, &assault->target->token) ? BIT(i) : 0;
    for (int pass = 0; pass < PASSES_REHEARSED && on_the_way; pass++) {
        bool any_moved = false;

        for (int i = 0; i < assault->count; i++) {
            struct assailant *by = &assault->by[i];
            const int mover = (int)(by->it - view->divisions.at);
            if (!(on_the_way & BIT(i)))
                continue;

            const struct journey journey = try_pass(view, table, assault, by->it, pass == 0);
            any_moved |= !same_point(journey.end, table->tokens[mover].at);
            rehearsal_put(table, mover, journey.end);
            by->end = journey.end;

            /* An Engage moves in the enemy's pass too. */
            by->delay = assault->order == ORDER_ATTACK ? pass : pass / SIDES;
            if (journey.enemy == NONE && pass < PASSES_REHEARSED - 1)
                continue;
            if (journey.enemy != assault->target - view->divisions.at ||
                !can_get_at(view, by->it, journey.end, assault->target))
                return false;
            on_the_way &= ~BIT(i);
        }

        /* The next pass would be the same, unless this one was lost to drill. */
        if (!any_moved && (pass > 0 || !any_drills(view, assault)))
            break;
    }
    return on_the_way == 0;
}

bool simulate_approach(const struct view *view, struct rehearsal *table,
                       struct planned_assault *assault)
{
    const bool arrives = rehearse(view, table, assault);

    for (int i = 0; i < assault->count; i++)
        rehearsal_put(table, (int)(assault->by[i].it - view->divisions.at),
                      assault->by[i].it->token.at);
    return arrives;
}
