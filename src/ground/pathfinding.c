#include "vedette/ground/pathfinding.h"

#include "ground/cache_lookup.h"
#include "vedette/ground/ground.h"
#include "vedette/ground/section.h"

enum {
    STEP = NARROWEST_LINE - 10,  /* so that no line can be stepped over */
    FINE_STEP = CENTIMETRE / 20, /* at a boundary */
    BERTH = INCH,                /* by which a route clears a corner */

    MOST_CORNERS = 400,
};

int rate_of_ground(const struct rules *rules, bit_set kinds)
{
    int slowest = 100;

    for (; kinds; kinds &= kinds - 1)
        if (rules->terrain[first_kind(kinds)].rate > 0)
            slowest = MIN(slowest, rules->terrain[first_kind(kinds)].rate);
    return slowest;
}

static length toll_between(const struct terrain *terrain, const struct walker *walker,
                           bit_set before, bit_set after)
{
    length toll = 0;

    for (bit_set entered = after & ~before; entered; entered &= entered - 1)
        toll += terrain->rules->terrain[first_kind(entered)].toll * terrain->scale;
    if ((before & WOODS) && !(after & WOODS))
        toll += walker->leaving_wood;
    if ((before & BUILDINGS) && !(after & BUILDINGS))
        toll += walker->leaving_building;
    return toll;
}

static struct walk walk_across(const struct terrain *all, const struct walker *walker,
                               struct point from, struct point toward, length limit,
                               length allowance)
{
    const length most = MIN(limit, allowance);
    struct feature met[MOST_NEARBY];
    const struct course course = course_between(from, toward);
    const struct point end = point_along(&course, most);
    struct terrain few = terrain_met(all, ~BIT(TERRAIN_ROAD), from, end, met);
    const struct terrain *terrain = &few;
    struct walk walk = {0};
    struct section section;

    if (few.count == 0)
        return (struct walk){.distance = most, .spent = most};

    /* A road matters only where it makes a gate. */
    if (terrain_meets(terrain, FENCES, from, end))
        few = terrain_met(all, ALL_TERRAIN, from, end, met);
    section_begin(&section, terrain, course, most);
    for (bit_set here = section_at(&section, 0); walk.distance < limit;) {
        const int rate = rate_of_ground(terrain->rules, here);
        const length each = STEP * 100 / rate;
        const length even = section_even_for(&section, walk.distance);
        const int steps =
            MIN(MIN(even, limit - walk.distance) / STEP, (allowance - walk.spent) / each);

        if (steps > 0) {
            walk.distance += steps * STEP;
            walk.spent += steps * each;
            continue;
        }

        length step = MIN(MIN(STEP, limit - walk.distance),
                          (length)((int64_t)(allowance - walk.spent) * rate / 100));
        bit_set next = section_at(&section, walk.distance + step);

        while (next != here && step > FINE_STEP) {
            step /= 2;
            next = section_at(&section, walk.distance + step);
        }

        const length cost = step * 100 / rate + toll_between(terrain, walker, here, next);

        /* A toll greater than a whole move takes that move, so that nobody is shut in for good. */
        walk.barred_by = next & ~here & walker->closed;
        if (step <= 0 || walk.barred_by || (walk.spent + cost > allowance && walk.distance > STEP))
            break;
        walk.distance += step;
        walk.spent = MIN(walk.spent + cost, allowance);
        walk.entered |= next & ~here;
        here = next;
    }

    /* It stops clear of closed ground, where rounding cannot put it over the line. */
    if (walk.barred_by)
        walk.distance = MAX(walk.distance - STEP / 2, 0);
    return walk;
}

struct walk terrain_walk(const struct terrain *all, const struct walker *walker, struct point from,
                         struct point toward, length limit, length allowance)
{
    const struct cache_key key = {
        from,
        toward,
        walker->closed,
        {limit, allowance, walker->leaving_wood, walker->leaving_building}};
    bool known = false;
    struct walk *kept = cached_walk(all, &key, &known);

    if (known)
        return *kept;

    const struct walk found = walk_across(all, walker, from, toward, limit, allowance);
    if (kept)
        *kept = found;
    return found;
}

/* The kinds that may give a way through the closed features that there are. */
static bit_set openings_in(const struct terrain *terrain, bit_set closed)
{
    bit_set kinds = 0;

    for (int i = 0; i < terrain->count; i++)
        kinds |= BIT(terrain->features[i].kind) & closed;
    return (kinds & WATER ? BRIDGES | BIT(TERRAIN_ICE) : 0) |
           (kinds & FENCES ? BIT(TERRAIN_OPEN) | BIT(TERRAIN_ROAD) : 0);
}

/* Most ways that are barred can be seen to be, without walking them. */
static bool is_plainly_barred(const struct terrain *terrain, bit_set closed, struct point from,
                              struct point to)
{
    for (int i = 0; i < terrain->count; i++) {
        const bit_set kind = BIT(terrain->features[i].kind) & closed;
        struct point at;

        if (kind && feature_crossing(terrain, i, from, to, &at) &&
            (terrain_at(terrain, terrain->features[i].is_line ? at : point_toward(at, to, STEP)) &
             kind))
            return true;
    }
    return false;
}

bool way_is_clear(const struct terrain *all, bit_set closed, struct point from, struct point to)
{
    struct feature met[MOST_NEARBY];
    struct terrain few = terrain_met(all, closed, from, to, met);
    const struct terrain *terrain = &few;

    if (few.count == 0)
        return true;

    const bit_set openings = openings_in(terrain, closed);
    if (terrain_meets(all, openings, from, to))
        few = terrain_met(all, closed | openings, from, to, met);
    else if (!terrain_at(terrain, from))
        return false;

    bit_set here = terrain_at(terrain, from) & closed;
    if (is_plainly_barred(terrain, closed & ~here, from, to))
        return false;

    const struct course course = course_between(from, to);
    struct section section;

    section_begin(&section, terrain, course, course.span);
    for (length gone = 0; gone < course.span;) {
        const length even = section_even_for(&section, gone);

        gone += MAX(MIN(even, course.span - gone) / STEP, 1) * STEP;

        const bit_set next = section_at(&section, MIN(gone, course.span)) & closed;
        if (next & ~here)
            return false;
        here = next;
    }
    return true;
}

/* The places where a shortest way may turn, with A*'s record of each. */
struct waypoints {
    const struct terrain *terrain;
    struct point size;
    bit_set closed;
    int count;
    length longest; /* of any way that is wanted */
    struct {
        struct point at;
        length so_far, to_go;
        int before;
        bool settled;
    } all[MOST_CORNERS];
};

static void add_waypoint(struct waypoints *points, struct point at)
{
    const length by_it =
        distance_between(points->all[0].at, at) + distance_between(at, points->all[1].at);

    if (points->count < MOST_CORNERS && by_it <= points->longest &&
        ground_contains(points->size, at) && !(terrain_at(points->terrain, at) & points->closed))
        points->all[points->count++].at = at;
}

/* Just outside each corner, on both sides of the bend; and past the ends of a line. */
static void add_corners(struct waypoints *points, const struct feature *it)
{
    const struct point *corners = points->terrain->corners + it->first_corner;
    const length reach = BERTH + (it->is_line ? it->width : 0);
    const int last = it->corner_count - 1;

    for (int i = 0; i <= last; i++) {
        const int back = bearing_to(corners[i], corners[i > 0 ? i - 1 : (it->is_line ? 1 : last)]);
        const int on =
            bearing_to(corners[i], corners[i < last ? i + 1 : (it->is_line ? last - 1 : 0)]);
        const int outward = back + turn_between(back, on) / 2 + ABOUT_TURN;

        if (it->is_line && (i == 0 || i == last)) {
            add_waypoint(points, point_on_bearing(corners[i], outward - RIGHT_ANGLE / 2, reach));
            add_waypoint(points, point_on_bearing(corners[i], outward + RIGHT_ANGLE / 2, reach));
        } else {
            add_waypoint(points, point_on_bearing(corners[i], outward, reach));
        }
    }
}

/* A bridge is crossed from end to end, a gate by its road, and a gap through its middle. */
static void add_opening(struct waypoints *points, int feature)
{
    const struct feature *it = &points->terrain->features[feature];
    const struct point *corners = points->terrain->corners + it->first_corner;

    if (it->kind != TERRAIN_ROAD)
        add_waypoint(points, feature_middle(points->terrain, feature));
    for (int i = 0; it->is_line && i < it->corner_count; i++)
        add_waypoint(points, corners[i]);
}

static int most_promising(const struct waypoints *points)
{
    int best = NONE;

    for (int i = 0; i < points->count; i++)
        if (!points->all[i].settled && points->all[i].so_far != NONE &&
            (best == NONE || points->all[i].so_far + points->all[i].to_go <
                                 points->all[best].so_far + points->all[best].to_go))
            best = i;
    return best;
}

/* From the first waypoint to the second. False if there is no way. */
static bool search_way(struct waypoints *points)
{
    for (int i = 0; i < points->count; i++) {
        points->all[i].so_far = i == 0 ? 0 : NONE;
        points->all[i].to_go = distance_between(points->all[i].at, points->all[1].at);
        points->all[i].settled = false;
    }
    for (int here = 0; here != 1; here = most_promising(points)) {
        if (here == NONE)
            return false;
        points->all[here].settled = true;
        for (int i = 1; i < points->count; i++) {
            const length so_far = points->all[here].so_far +
                                  distance_between(points->all[here].at, points->all[i].at);

            if (!points->all[i].settled &&
                (points->all[i].so_far == NONE || so_far < points->all[i].so_far) &&
                so_far + points->all[i].to_go <=
                    (points->all[1].so_far == NONE ? points->longest : points->all[1].so_far - 1) &&
                way_is_clear(points->terrain, points->closed, points->all[here].at,
                             points->all[i].at)) {
                points->all[i].so_far = so_far;
                points->all[i].before = here;
            }
        }
    }
    return true;
}

static struct point open_ground_short_of(const struct terrain *terrain, bit_set closed,
                                         struct point from, struct point goal)
{
    struct point at = goal;

    for (length back = distance_between(from, goal); back > 0 && (terrain_at(terrain, at) & closed);
         back -= BERTH / 2)
        at = point_toward(from, goal, MAX(back - BERTH / 2, 0));
    return at;
}

length route_detour(const struct route *route, struct point from)
{
    length detour = -distance_between(from, route->at[route->count - 1]);

    for (int i = 0; i < route->count; i++)
        detour += distance_between(i > 0 ? route->at[i - 1] : from, route->at[i]);
    return detour;
}

static struct route search_route(const struct terrain *terrain, struct point size, bit_set closed,
                                 struct point from, struct point goal, length detour)
{
    struct route route = {1, {open_ground_short_of(terrain, closed, from, goal)}};
    struct waypoints points;

    if (way_is_clear(terrain, closed, from, route.at[0]))
        return route;
    points.terrain = terrain;
    points.size = size;
    points.closed = closed;
    points.count = 2;
    points.longest = distance_between(from, route.at[0]) + detour;
    points.all[0].at = from;
    points.all[1].at = route.at[0];
    const bit_set openings = openings_in(terrain, closed);
    for (int i = 0; i < terrain->count; i++)
        if (!terrain->features[i].gone && (BIT(terrain->features[i].kind) & openings))
            add_opening(&points, i);
    for (int i = 0; i < terrain->count; i++)
        if (BIT(terrain->features[i].kind) & closed)
            add_corners(&points, &terrain->features[i]);
    if (!search_way(&points))
        return route;

    int legs = 0;
    for (int at = 1; at != 0; at = points.all[at].before)
        legs++;
    if (legs > MOST_LEGS)
        return route;
    route.count = legs;
    for (int at = 1; at != 0; at = points.all[at].before)
        route.at[--legs] = points.all[at].at;
    return route;
}

struct route find_route(const struct terrain *all, struct point size, bit_set closed,
                        struct point from, struct point goal, length detour)
{
    const struct cache_key key = {from, goal, closed, {detour, size.x, size.y}};
    bool known = false;
    struct route *kept = cached_route(all, &key, &known);

    if (known)
        return *kept;

    const struct route found = search_route(all, size, closed, from, goal, detour);
    if (kept)
        *kept = found;
    return found;
}
