#include "vedette/ground/ground.h"

#include <stdlib.h>

enum {
    TOUCH = 5, /* half a millimetre absorbs the rounding of a move that ends in contact */
    VEER_STEP = 5,
    SHORTENINGS = 12,
    RING_STEP = 15,
};

length gap_between(const struct token *a, const struct token *b)
{
    const length gap = distance_between(a->at, b->at) - a->radius - b->radius;

    return gap <= TOUCH ? 0 : gap;
}

int angle_off_front(const struct token *token, struct point to)
{
    return abs(turn_between(token->facing, bearing_to(token->at, to)));
}

bool ground_contains(struct point size, struct point point)
{
    return same_point(point, ground_clamp(size, point));
}

struct point ground_clamp(struct point size, struct point point)
{
    return (struct point){CLAMP(point.x, 0, size.x), CLAMP(point.y, 0, size.y)};
}

static bool is_free(const struct ground *ground, int mover, struct point at)
{
    for (int i = 0; i < ground->token_count; i++) {
        const struct token *other = &ground->tokens[i];
        const int64_t apart = other->radius + ground->tokens[mover].radius - TOUCH;

        if (i != mover && other->on_table && distance_squared(at, other->at) < apart * apart)
            return false;
    }
    return true;
}

/* A straight line from a token, and how far it can go along it. */
struct ray {
    struct point from, toward;
    length span, clear;
    int enemy;
    bool at_edge;
};

/* How far along the ray a circle is first met, or NONE. Leaving a circle is always allowed. */
static length meets_circle(const struct ray *ray, struct point centre, int64_t radius)
{
    const int64_t east = ray->toward.x - ray->from.x;
    const int64_t north = ray->toward.y - ray->from.y;
    const int64_t to_east = centre.x - ray->from.x;
    const int64_t to_north = centre.y - ray->from.y;
    const int64_t ahead = (to_east * east + to_north * north) / ray->span;
    const int64_t aside = (to_east * north - to_north * east) / ray->span;

    if (ahead <= 0 || llabs(aside) >= radius - TOUCH)
        return NONE;
    return (length)MAX(ahead - whole_root(radius * radius - aside * aside), 0);
}

static void stop_at_edge(struct ray *ray, length from, length toward, length size)
{
    const int64_t room = toward > from ? size - from : from;

    if (toward != from && room * ray->span / abs(toward - from) < ray->clear) {
        ray->clear = (length)(room * ray->span / abs(toward - from));
        ray->at_edge = true;
    }
}

static struct ray cast(const struct ground *ground, int mover, struct point toward, length limit,
                       length standoff)
{
    const struct token *token = &ground->tokens[mover];
    struct ray ray = {token->at, toward, distance_between(token->at, toward), limit, NONE, false};

    if (ray.span == 0) {
        ray.clear = 0;
        return ray;
    }
    stop_at_edge(&ray, ray.from.x, toward.x, ground->size.x);
    stop_at_edge(&ray, ray.from.y, toward.y, ground->size.y);
    for (int i = 0; i < ground->token_count; i++) {
        const struct token *other = &ground->tokens[i];

        if (!other->on_table || other->side == token->side)
            continue;

        const length met = meets_circle(&ray, other->at, token->radius + other->radius + standoff);
        if (met != NONE && met <= ray.clear + TOUCH / 2) {
            ray.clear = met;
            ray.enemy = i;
            ray.at_edge = false;
        }
    }
    return ray;
}

static struct point along(const struct ground *ground, const struct ray *ray, length distance)
{
    return ground_clamp(ground->size, point_toward(ray->from, ray->toward, distance));
}

/* The free place nearest to where the move would have ended; one that keeps its contact is best. */
static struct journey veer(const struct ground *ground, int mover, const struct movement *movement,
                           struct journey straight)
{
    const struct point from = ground->tokens[mover].at;
    const int heading = bearing_to(from, movement->goal);
    const length limit = MIN(movement->allowance, distance_between(from, movement->goal));
    const int64_t out_of_contact = (int64_t)LONGEST_LENGTH * LONGEST_LENGTH;
    const bool closing = straight.enemy != NONE && movement->standoff == 0;
    struct journey best = {.end = from, .reached = straight.reached, .enemy = NONE};
    int64_t least = distance_squared(from, straight.end) + (closing ? out_of_contact : 0);

    /* A token that starts on a friend must be able to get away. */
    if (!is_free(ground, mover, from)) {
        best = straight;
        least = INT64_MAX;
    }
    for (int turn = -movement->veer; turn <= movement->veer; turn += VEER_STEP) {
        const struct point toward = point_on_bearing(from, heading + turn, FOOT);
        const struct ray ray = cast(ground, mover, toward, limit, movement->standoff);

        for (int part = SHORTENINGS; part > 0; part--) {
            const struct point end = along(ground, &ray, ray.clear * part / SHORTENINGS);
            const int enemy = part == SHORTENINGS ? ray.enemy : NONE;
            const int64_t cost = distance_squared(end, straight.end) +
                                 (closing && enemy == NONE ? out_of_contact : 0);

            if (cost < least && is_free(ground, mover, end)) {
                least = cost;
                best = (struct journey){.end = end, .reached = straight.reached, .enemy = enemy};
            }
        }
    }
    return best;
}

/* Goes on to the first free place, or failing that stops short at the last one. */
static struct journey push_through(const struct ground *ground, int mover,
                                   const struct movement *movement, struct journey straight)
{
    const struct ray ray = cast(ground, mover, movement->goal, LONGEST_LENGTH, movement->standoff);
    const length planned = distance_between(ray.from, straight.end);

    for (length distance = planned; distance <= ray.clear; distance += INCH / 2)
        if (is_free(ground, mover, along(ground, &ray, distance)))
            return (struct journey){.end = along(ground, &ray, distance), .enemy = NONE};
    for (length distance = planned; distance > 0; distance -= INCH / 2) {
        straight.end = along(ground, &ray, distance);
        if (is_free(ground, mover, straight.end))
            return straight;
    }
    straight.end = ray.from;
    return straight;
}

struct journey ground_travel(const struct ground *ground, int mover,
                             const struct movement *movement)
{
    const length whole = distance_between(ground->tokens[mover].at, movement->goal);
    const struct ray ray =
        cast(ground, mover, movement->goal, MIN(whole, movement->allowance), movement->standoff);
    const struct journey straight = {.end = along(ground, &ray, ray.clear),
                                     .reached = ray.clear >= whole - TOUCH,
                                     .at_edge = ray.at_edge,
                                     .enemy = ray.enemy};

    if (ray.clear == 0 || is_free(ground, mover, straight.end))
        return straight;
    if (movement->forced)
        return push_through(ground, mover, movement, straight);
    return veer(ground, mover, movement, straight);
}

bool ground_free_place(const struct ground *ground, int mover, struct point wanted, int facing,
                       struct point *place)
{
    const length step = MAX(ground->tokens[mover].radius / 3, INCH / 2);

    for (length ring = 0; ring <= ground->size.x + ground->size.y; ring += step)
        for (int i = 0; i < FULL_CIRCLE / RING_STEP; i++) {
            const int side = i % 2 ? -RIGHT_ANGLE : RIGHT_ANGLE;

            *place = point_on_bearing(wanted, facing + side + i / 2 * RING_STEP, ring);
            if (ground_contains(ground->size, *place) && is_free(ground, mover, *place))
                return true;
        }
    return false;
}
