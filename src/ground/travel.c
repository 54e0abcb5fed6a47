/* Where a move ends, among tokens and terrain. */
#include "ground/room_search.h"
#include "vedette/ground/token_index.h"

#include <stdlib.h>

enum {
    VEER_STEP = 5,
    SHORTENINGS = 12,
    MOST_NEIGHBOURS = 200,
    FILING_RADII = 4,    /* from just short of a friend of its own size to just beyond him */
    USUAL_PUSH = FOOT,   /* that a forced move goes on through friends, at most */
    FAR_OFF = 20 * FOOT, /* far enough off to stand for a direction */
};

/* A straight line, and how far a token can go along it. */
struct ray {
    struct point from;
    length span, clear;
    int enemy;
    bool at_edge;
};

/* One straight stretch of a move, with what is left of its allowance. */
struct leg {
    const struct ground *ground;
    int mover;
    const struct movement *movement;
    struct point from;
    length allowance;
};

/* The mover, and after it only the tokens that it could come up against. */
struct vicinity {
    struct ground ground;
    struct token tokens[MOST_NEIGHBOURS];
    int numbers[MOST_NEIGHBOURS]; /* that they have on the whole ground */
};

/* Those within a gap of where the mover is put. False if they are too many. */
static bool find_vicinity(const struct ground *ground, const struct token_index *index, int mover,
                          struct point at, length gap, struct vicinity *near)
{
    struct token there = ground->tokens[mover];
    struct token_search search =
        tokens_near(index, ground->token_count, EITHER_SIDE, at, there.radius + gap);
    int count = 1;

    near->tokens[0] = there;
    near->numbers[0] = mover;
    there.at = at;
    while (next_token(&search)) {
        const struct token *other = &ground->tokens[search.number];

        if (search.number == mover || !other->on_table || plainly_further(&there, other, gap))
            continue;
        if (count == MOST_NEIGHBOURS)
            return false;
        near->numbers[count] = search.number;
        near->tokens[count++] = *other;
    }
    near->ground = (struct ground){ground->size, near->tokens, count, ground->terrain};
    return true;
}

static struct journey on_whole_ground(const struct vicinity *near, struct journey journey)
{
    journey.enemy = journey.enemy == NONE ? NONE : near->numbers[journey.enemy];
    return journey;
}

static void stop_at_edge(struct ray *ray, length from, length toward, length size)
{
    const int64_t room = toward > from ? size - from : from;

    if (toward != from && room * ray->span / abs(toward - from) < ray->clear) {
        ray->clear = (length)(room * ray->span / abs(toward - from));
        ray->at_edge = true;
    }
}

static struct ray cast(const struct leg *leg, struct point toward, length limit)
{
    const struct ground *ground = leg->ground;
    const struct token *token = &ground->tokens[leg->mover];
    const struct course course = course_between(leg->from, toward);
    struct ray ray = {leg->from, course.span, limit, NONE, false};

    if (ray.span == 0) {
        ray.clear = 0;
        return ray;
    }
    stop_at_edge(&ray, ray.from.x, toward.x, ground->size.x);
    stop_at_edge(&ray, ray.from.y, toward.y, ground->size.y);
    for (int i = 0; i < ground->token_count; i++) {
        const struct token *other = &ground->tokens[i];

        if (other->side == token->side || !other->on_table)
            continue;

        const length met = meets_circle(&course, other->at,
                                        token->radius + other->radius + leg->movement->standoff);
        if (met != NONE && met <= ray.clear + TOUCH / 2) {
            ray.clear = met;
            ray.enemy = i;
            ray.at_edge = false;
        }
    }
    return ray;
}

/* As far as enemies, the table's edge and the terrain allow, with no thought for friends. */
static struct journey go_straight(const struct leg *leg, struct point toward, length limit)
{
    const struct ray ray = cast(leg, toward, MIN(limit, leg->allowance));
    const struct walk walk = terrain_walk(&leg->ground->terrain, &leg->movement->walker, leg->from,
                                          toward, ray.clear, leg->allowance + TOUCH / 2);
    const bool all_the_way = walk.distance == ray.clear;

    return (struct journey){
        .end = ground_clamp(leg->ground->size, point_toward(leg->from, toward, walk.distance)),
        .reached = walk.distance >= ray.span - TOUCH,
        .at_edge = all_the_way && ray.at_edge,
        .barred_by = walk.barred_by,
        .spent = walk.spent,
        .entered = walk.entered,
        .heading = bearing_to(leg->from, toward),
        .enemy = all_the_way ? ray.enemy : NONE};
}

/* Straight on first, and then ever wider to either hand. */
static int next_turn(int turn)
{
    return turn < 0 ? -turn : -turn - VEER_STEP;
}

/* The free place nearest to where the move would have ended, among those that touch an enemy. */
static bool veer_into_contact(const struct leg *leg, length limit, const struct journey *straight,
                              struct journey *best)
{
    int64_t least = INT64_MAX;

    for (int turn = 0; abs(turn) <= leg->movement->veer; turn = next_turn(turn)) {
        const struct point toward = point_on_bearing(leg->from, straight->heading + turn, FAR_OFF);
        const struct ray ray = cast(leg, toward, MIN(limit, leg->allowance));
        const struct point end =
            ground_clamp(leg->ground->size, point_toward(leg->from, toward, ray.clear));

        /* The terrain is slow to walk, so it comes last. */
        if (ray.enemy == NONE || distance_squared(end, straight->end) >= least ||
            !ground_is_free(leg->ground, leg->mover, end))
            continue;

        const struct journey whole = go_straight(leg, toward, limit);
        if (whole.enemy != NONE) {
            least = distance_squared(end, straight->end);
            *best = whole;
        }
    }
    return least < INT64_MAX;
}

/* The cheapest of the places on a line that are left, or NONE if none costs less than `least`. */
static int cheapest_part(const int64_t costs[SHORTENINGS + 1], int64_t least)
{
    int best = NONE;

    for (int part = SHORTENINGS; part >= 0; part--)
        if (costs[part] < least) {
            least = costs[part];
            best = part;
        }
    return best;
}

/* Takes the free place on one line that is nearest to `wanted`, if it is nearer than `least`. */
static void find_room_along(const struct leg *leg, struct point toward, length limit,
                            struct point wanted, int64_t *least, struct journey *best)
{
    const struct journey whole = go_straight(leg, toward, limit);
    const length distance = distance_between(leg->from, whole.end);
    struct room_search room = room_along(leg->ground, leg->mover, leg->from, toward);
    int64_t costs[SHORTENINGS + 1];
    bool any = false;

    for (int part = 0; part <= SHORTENINGS; part++) {
        const length along = distance * part / SHORTENINGS;

        costs[part] = INT64_MAX;
        if (part < SHORTENINGS && room_is_surely_taken(&room, along))
            continue;

        const struct point end = part == SHORTENINGS ? whole.end : point_along(&room.course, along);
        if (distance_squared(end, wanted) < *least && !room_is_taken(&room, end)) {
            costs[part] = distance_squared(end, wanted);
            any = true;
        }
    }
    for (int part = 0; any && (part = cheapest_part(costs, *least)) != NONE;
         costs[part] = INT64_MAX) {
        const struct journey shorter =
            part == SHORTENINGS ? whole : go_straight(leg, toward, distance * part / SHORTENINGS);

        if (ground_is_free(leg->ground, leg->mover, shorter.end)) {
            *least = costs[part];
            *best = shorter;
        }
    }
}

/* The free place nearest to where the move would have ended, among all. */
static bool veer_to_room(const struct leg *leg, length limit, const struct journey *straight,
                         struct journey *best)
{
    int64_t least = INT64_MAX;

    for (int turn = 0; abs(turn) <= leg->movement->veer; turn = next_turn(turn)) {
        const struct point toward = point_on_bearing(leg->from, straight->heading + turn, FAR_OFF);
        const int64_t aside = point_on_bearing((struct point){0, 0}, MIN(abs(turn), RIGHT_ANGLE),
                                               distance_between(leg->from, straight->end))
                                  .x;

        /* Nothing on this line, or on a wider one, can be nearer than the best so far. */
        if (aside * aside > least)
            break;
        find_room_along(leg, toward, limit, straight->end, &least, best);
    }
    return least < INT64_MAX;
}

static bool has_terrain_within(const struct leg *leg, bit_set kinds, length reach)
{
    return terrain_may_meet(&leg->ground->terrain, kinds,
                            (struct point){leg->from.x - reach, leg->from.y - reach},
                            (struct point){leg->from.x + reach, leg->from.y + reach});
}

/* A move that would have made contact keeps it if it can. */
static bool veer(const struct leg *whole, length limit, struct journey *journey)
{
    const struct journey straight = *journey;
    const bool closing = straight.enemy != NONE && whole->movement->standoff == 0;
    const length reach = MIN(limit, whole->allowance) + whole->movement->standoff + INCH;
    struct feature kept[MOST_NEARBY];
    struct vicinity near;
    const bool few = find_vicinity(whole->ground, NULL, whole->mover, whole->from, reach, &near);
    const struct leg leg = {few ? &near.ground : whole->ground, few ? 0 : whole->mover,
                            whole->movement, whole->from, whole->allowance};

    /* Every line that is tried starts here, so the terrain is sifted once for them all. */
    if (few)
        near.ground.terrain = terrain_around(&whole->ground->terrain, whole->from, reach, kept);

    const bool found = (closing && veer_into_contact(&leg, limit, &straight, journey)) ||
                       veer_to_room(&leg, limit, &straight, journey);

    if (found && few)
        *journey = on_whole_ground(&near, *journey);
    journey->reached = straight.reached;
    journey->heading = straight.heading;
    return found;
}

/* Goes on to the first free place, or failing that stops short at the last one. */
static bool push_through(const struct leg *leg, struct point toward, struct journey *journey)
{
    const length planned = distance_between(leg->from, journey->end);
    struct leg unlimited = *leg;

    unlimited.allowance = LONGEST_LENGTH;

    /* Until something else stops it, a place is seen to be taken without making the move. */
    const length open =
        distance_between(leg->from, go_straight(&unlimited, toward, LONGEST_LENGTH).end);
    struct room_search room = room_along(leg->ground, leg->mover, leg->from, toward);

    for (int direction = leg->movement->stops_short ? -1 : 1; direction >= -1; direction -= 2)
        for (length distance = planned; distance > 0; distance += direction * INCH / 2) {
            if (distance < open - INCH &&
                (room_is_surely_taken(&room, distance) ||
                 room_is_taken(&room, point_along(&room.course, distance))))
                continue;

            const struct journey further = go_straight(&unlimited, toward, distance);
            if (ground_is_free(leg->ground, leg->mover, further.end)) {
                *journey = further;
                return true;
            }
            if (direction > 0 && (further.at_edge || further.barred_by || further.enemy != NONE))
                break;
        }
    return false;
}

static struct route route_for(const struct ground *ground, struct point start,
                              const struct movement *movement)
{
    if (movement->detour == 0)
        return (struct route){1, {movement->goal}};
    return find_route(&ground->terrain, ground->size, movement->walker.closed, start,
                      movement->goal, movement->detour);
}

/* A move along a route with no thought for friends, and the leg on which it ends. */
struct route_progress {
    struct journey journey; /* on that leg alone */
    struct leg leg;
    struct point goal;
    length spent_before;
    bit_set entered_before;
};

/* A route always has one leg at least. */
static struct route_progress follow_route(struct leg first, const struct route *route)
{
    struct route_progress so_far = {.leg = first};
    struct leg *leg = &so_far.leg;

    for (int i = 0;; i++) {
        so_far.goal = route->at[i];
        so_far.journey = go_straight(leg, so_far.goal, distance_between(leg->from, so_far.goal));
        if (!so_far.journey.reached || i + 1 >= route->count)
            return so_far;
        so_far.entered_before |= so_far.journey.entered;
        so_far.spent_before += MIN(so_far.journey.spent, leg->allowance);
        leg->from = so_far.journey.end;
        leg->allowance = MAX(leg->allowance - so_far.journey.spent, 0);
    }
}

/* At a bridge there is no room to veer, so it files past its friends to the first free place. */
static bool file_past(struct leg leg, const struct route *route, struct route_progress *progress)
{
    const length furthest = leg.allowance + FILING_RADII * leg.ground->tokens[leg.mover].radius;

    if (!has_terrain_within(&leg, BRIDGES, furthest + INCH))
        return false;
    while ((leg.allowance += INCH) <= furthest) {
        const struct route_progress further = follow_route(leg, route);
        const struct journey *journey = &further.journey;

        if (ground_is_free(leg.ground, leg.mover, journey->end)) {
            if (!((further.entered_before | journey->entered) & BRIDGES))
                continue;
            *progress = further;
            return true;
        }
        if (journey->reached || journey->at_edge || journey->barred_by || journey->enemy != NONE)
            break;
    }
    return false;
}

/* Finds the end of a move that would stop on a friend. */
static void keep_off_friends(const struct leg *first, const struct route *route,
                             struct route_progress *progress)
{
    const struct leg *leg = &progress->leg;
    struct journey *journey = &progress->journey;
    const struct point planned = journey->end;
    const bool forced = first->movement->forced;
    const bool settled = forced ? push_through(leg, progress->goal, journey)
                                : veer(leg, distance_between(leg->from, progress->goal), journey);

    /* A token that starts on a friend may end on one, for it must be able to get away. */
    if (!settled && ground_is_free(first->ground, first->mover, first->from))
        *progress =
            (struct route_progress){.journey = {.end = first->from,
                                                .heading = bearing_to(first->from, route->at[0]),
                                                .enemy = NONE}};
    if (forced || journey->reached || journey->enemy != NONE ||
        2 * distance_between(journey->end, planned) <= distance_between(first->from, planned))
        return;
    if (!file_past(*first, route, progress))
        journey->held_up = distance_between(first->from, journey->end) < INCH / 4;
}

static struct journey travel(const struct ground *ground, int mover,
                             const struct movement *movement)
{
    const struct point start = ground->tokens[mover].at;
    const struct route route = route_for(ground, start, movement);
    const struct leg first = {ground, mover, movement, start, movement->allowance};
    struct route_progress progress = follow_route(first, &route);
    struct journey *journey = &progress.journey;

    if (!same_point(journey->end, start) && !ground_is_free(ground, mover, journey->end))
        keep_off_friends(&first, &route, &progress);
    journey->first_heading = bearing_to(start, route.at[0]);
    journey->entered |= progress.entered_before;
    journey->spent += progress.spent_before;
    return *journey;
}

struct journey indexed_travel(const struct ground *ground, const struct token_index *index,
                              int mover, const struct movement *movement)
{
    const struct token *token = &ground->tokens[mover];
    const length furthest =
        movement->allowance + FILING_RADII * token->radius + (movement->forced ? USUAL_PUSH : 0);
    struct vicinity near;

    if (!find_vicinity(ground, index, mover, token->at, furthest + movement->standoff + INCH,
                       &near))
        return travel(ground, mover, movement);

    /* A forced move has no limit, and one that ends so far off may have missed some tokens. */
    const struct journey journey = travel(&near.ground, 0, movement);
    return movement->forced && distance_between(token->at, journey.end) >= furthest
               ? travel(ground, mover, movement)
               : on_whole_ground(&near, journey);
}

struct journey ground_travel(const struct ground *ground, int mover,
                             const struct movement *movement)
{
    return indexed_travel(ground, NULL, mover, movement);
}
