/* Where points and ways stand to the shapes of features. */
#include "vedette/ground/terrain.h"

#include <stdlib.h>

/* Positive if the point is to the left of the way from one end to the other. */
static int64_t side_of(struct point from, struct point to, struct point point)
{
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

static struct point nearest_on(struct point from, struct point to, struct point point)
{
    const int64_t whole = distance_squared(from, to);
    const int64_t along = (int64_t)(point.x - from.x) * (to.x - from.x) +
                          (int64_t)(point.y - from.y) * (to.y - from.y);

    if (along <= 0 || along >= whole)
        return along <= 0 ? from : to;
    return (struct point){from.x + (length)((to.x - from.x) * along / whole),
                          from.y + (length)((to.y - from.y) * along / whole)};
}

struct box {
    struct point low, high;
};

static struct box box_round(struct point a, struct point b, length margin)
{
    return (struct box){{MIN(a.x, b.x) - margin, MIN(a.y, b.y) - margin},
                        {MAX(a.x, b.x) + margin, MAX(a.y, b.y) + margin}};
}

/* One test of the sign bits is quicker than four branches that cannot be foreseen. */
static bool boxes_meet(struct box a, struct box b)
{
    return ((a.high.x - b.low.x) | (b.high.x - a.low.x) | (a.high.y - b.low.y) |
            (b.high.y - a.low.y)) >= 0;
}

/* Whether two points are outside the same side of a box, and so is all that lies between them. */
static inline bool both_beyond(struct box box, struct point a, struct point b)
{
    return (a.x < box.low.x && b.x < box.low.x) || (a.x > box.high.x && b.x > box.high.x) ||
           (a.y < box.low.y && b.y < box.low.y) || (a.y > box.high.y && b.y > box.high.y);
}

static bool box_meets(const struct feature *it, struct box box)
{
    return boxes_meet((struct box){it->low, it->high}, box) && !it->gone;
}

static bool box_holds(const struct feature *it, struct point point)
{
    return box_meets(it, (struct box){point, point});
}

/* What side_of gives for a point that is a little more than `reach` to one side of the way. */
static int64_t side_beyond(struct point from, struct point to, length reach)
{
    enum { ROUNDING = 2 };

    return (int64_t)(reach + ROUNDING) * (abs(to.x - from.x) + abs(to.y - from.y));
}

static inline bool is_within(struct point from, struct point to, struct point point, length reach)
{
    return !both_beyond(box_round(point, point, reach), from, to) &&
           llabs(side_of(from, to, point)) <= side_beyond(from, to, reach) &&
           distance_squared(nearest_on(from, to, point), point) <= (int64_t)reach * reach;
}

/* The ground within some distance of a way, or a little more. */
struct corridor {
    struct point from, to;
    struct box box;
    int64_t beyond;
};

static struct corridor corridor_round(struct point from, struct point to, length reach)
{
    return (struct corridor){from, to, box_round(from, to, reach), side_beyond(from, to, reach)};
}

static inline bool side_is_outside(const struct corridor *corridor, const struct point side[2])
{
    if (both_beyond(corridor->box, side[0], side[1]))
        return true;

    const int64_t first = side_of(corridor->from, corridor->to, side[0]);
    const int64_t second = side_of(corridor->from, corridor->to, side[1]);
    return MIN(first, second) > corridor->beyond || MAX(first, second) < -corridor->beyond;
}

static bool segments_cross(struct point a, struct point b, struct point c, struct point d)
{
    return (side_of(a, b, c) > 0) != (side_of(a, b, d) > 0) &&
           (side_of(c, d, a) > 0) != (side_of(c, d, b) > 0);
}

/* An area's last side closes it. */
static int side_count(const struct feature *feature)
{
    return feature->corner_count - feature->is_line;
}

static struct point corner(const struct terrain *terrain, const struct feature *feature, int index)
{
    return terrain->corners[feature->first_corner + (index < feature->corner_count ? index : 0)];
}

static bool line_covers(const struct terrain *terrain, const struct feature *it, struct point point)
{
    const struct point *corners = terrain->corners + it->first_corner;

    for (int i = 1; i < it->corner_count; i++)
        if (is_within(corners[i - 1], corners[i], point, it->width / 2))
            return true;
    return false;
}

/* A ray to the east crosses an odd number of sides from inside. */
static bool area_covers(const struct terrain *terrain, const struct feature *it, struct point point)
{
    const struct point *corners = terrain->corners + it->first_corner;
    struct point from = corners[it->corner_count - 1];
    bool inside = false;

    for (int i = 0; i < it->corner_count; from = corners[i++])
        if ((from.y > point.y) != (corners[i].y > point.y))
            inside ^= (side_of(from, corners[i], point) > 0) == (corners[i].y > from.y);
    return inside;
}

static inline bool covers(const struct terrain *terrain, const struct feature *it,
                          struct point point)
{
    return box_holds(it, point) &&
           (it->is_line ? line_covers(terrain, it, point) : area_covers(terrain, it, point));
}

bool feature_covers(const struct terrain *terrain, int feature, struct point point)
{
    return covers(terrain, &terrain->features[feature], point);
}

static bool crosses_area_side(const struct terrain *terrain, const struct feature *it,
                              struct point from, struct point to)
{
    const struct point *corners = terrain->corners + it->first_corner;
    struct point last = corners[it->corner_count - 1];
    bool was_left = side_of(from, to, last) > 0;

    for (int i = 0; i < it->corner_count; last = corners[i++]) {
        if ((side_of(from, to, corners[i]) > 0) == was_left)
            continue;
        if ((side_of(last, corners[i], from) > 0) != (side_of(last, corners[i], to) > 0))
            return true;
        was_left = !was_left;
    }
    return false;
}

static bool line_meets(const struct terrain *terrain, const struct feature *it, struct point from,
                       struct point to)
{
    const struct point *corners = terrain->corners + it->first_corner;
    const length reach = it->width / 2;
    const struct corridor corridor = corridor_round(from, to, reach);

    for (int i = 1; i < it->corner_count; i++) {
        const struct point start = corners[i - 1];
        const struct point end = corners[i];

        if (side_is_outside(&corridor, corners + i - 1))
            continue;
        if (segments_cross(start, end, from, to) || is_within(from, to, start, reach) ||
            is_within(from, to, end, reach) ||
            (is_within(start, end, from, reach) && box_holds(it, from)) ||
            (is_within(start, end, to, reach) && box_holds(it, to)))
            return true;
    }
    return false;
}

static bool shape_meets(const struct terrain *terrain, const struct feature *it, struct point from,
                        struct point to)
{
    if (it->is_line)
        return line_meets(terrain, it, from, to);
    return crosses_area_side(terrain, it, from, to) || covers(terrain, it, from) ||
           covers(terrain, it, to);
}

bool feature_meets(const struct terrain *terrain, int feature, struct point from, struct point to)
{
    const struct feature *it = &terrain->features[feature];

    return box_meets(it, box_round(from, to, 0)) && shape_meets(terrain, it, from, to);
}

int next_feature_met(const struct terrain *terrain, int start, bit_set kinds, struct point from,
                     struct point to)
{
    const struct box way = box_round(from, to, 0);

    for (int i = start; i < terrain->count; i++) {
        const struct feature *it = &terrain->features[i];

        if ((BIT(it->kind) & kinds) && box_meets(it, way) && shape_meets(terrain, it, from, to))
            return i;
    }
    return NONE;
}

bool terrain_may_meet(const struct terrain *terrain, bit_set kinds, struct point from,
                      struct point to)
{
    const struct box way = box_round(from, to, 0);

    for (int i = 0; i < terrain->count; i++)
        if ((BIT(terrain->features[i].kind) & kinds) && box_meets(&terrain->features[i], way))
            return true;
    return false;
}

bool terrain_meets(const struct terrain *terrain, bit_set kinds, struct point from, struct point to)
{
    return next_feature_met(terrain, 0, kinds, from, to) != NONE;
}

/* Drops the sides at each end of a line that are nowhere near the way, which may leave none. */
static struct feature part_near(const struct terrain *terrain, struct feature it, struct point from,
                                struct point to)
{
    if (!it.is_line)
        return it;

    const struct corridor corridor = corridor_round(from, to, it.width / 2 + NEARBY);
    const struct point *first = terrain->corners + it.first_corner;
    const struct point *last = first + it.corner_count - 1;

    while (first < last && side_is_outside(&corridor, first))
        first++;
    while (first + 1 < last && side_is_outside(&corridor, last - 1))
        last--;
    it.first_corner = (int)(first - terrain->corners);
    it.corner_count = (int)(last - first) + 1;
    return it;
}

struct terrain terrain_met(const struct terrain *terrain, bit_set kinds, struct point from,
                           struct point to, struct feature kept[MOST_NEARBY])
{
    struct terrain few = {terrain->rules, kept, 0, terrain->corners, terrain->scale, NULL};

    for (int i = 0; (i = next_feature_met(terrain, i, kinds, from, to)) != NONE; i++) {
        if (few.count == MOST_NEARBY)
            return *terrain;
        kept[few.count++] = part_near(terrain, terrain->features[i], from, to);
    }
    return few;
}

struct terrain terrain_nearby(const struct terrain *terrain, struct point from, struct point to,
                              struct feature kept[MOST_NEARBY])
{
    const struct box way = box_round(from, to, NEARBY);
    struct terrain few = {terrain->rules, kept, 0, terrain->corners, terrain->scale, NULL};

    for (int i = 0; i < terrain->count; i++) {
        if (!box_meets(&terrain->features[i], way))
            continue;
        if (few.count == MOST_NEARBY)
            return *terrain;
        kept[few.count] = part_near(terrain, terrain->features[i], from, to);
        few.count += kept[few.count].corner_count > 1;
    }
    return few;
}

struct terrain terrain_around(const struct terrain *terrain, struct point middle, length reach,
                              struct feature kept[MOST_NEARBY])
{
    const struct box box = box_round(middle, middle, reach);
    struct terrain few = {terrain->rules, kept, 0, terrain->corners, terrain->scale, NULL};

    for (int i = 0; i < terrain->count; i++) {
        if (!box_meets(&terrain->features[i], box))
            continue;
        if (few.count == MOST_NEARBY)
            return *terrain;
        kept[few.count++] = terrain->features[i];
    }
    return few;
}

bool feature_crossing(const struct terrain *terrain, int feature, struct point from,
                      struct point to, struct point *at)
{
    const struct feature *it = &terrain->features[feature];

    for (int i = 0; i < side_count(it); i++) {
        const struct point start = corner(terrain, it, i);
        const struct point end = corner(terrain, it, i + 1);

        if (!segments_cross(start, end, from, to))
            continue;

        const int64_t before = side_of(start, end, from);
        const int64_t whole = before - side_of(start, end, to);
        *at = (struct point){from.x + (length)((to.x - from.x) * before / whole),
                             from.y + (length)((to.y - from.y) * before / whole)};
        return true;
    }
    return false;
}

bit_set uncovered_kinds(bit_set kinds)
{
    if (kinds & (BRIDGES | BIT(TERRAIN_ICE)))
        kinds &= ~WATER;
    if (kinds & (BIT(TERRAIN_OPEN) | BIT(TERRAIN_ROAD)))
        kinds &= ~FENCES;
    if (kinds & BUILDINGS)
        kinds &= ~BIT(TERRAIN_VILLAGE);
    return kinds;
}

bit_set terrain_at(const struct terrain *terrain, struct point point)
{
    bit_set kinds = 0;

    for (int i = 0; i < terrain->count; i++)
        if (covers(terrain, &terrain->features[i], point))
            kinds |= BIT(terrain->features[i].kind);
    return uncovered_kinds(kinds);
}

int feature_at(const struct terrain *terrain, struct point point, bit_set kinds)
{
    for (int i = terrain->count - 1; i >= 0; i--)
        if ((BIT(terrain->features[i].kind) & kinds) && feature_covers(terrain, i, point))
            return i;
    return NONE;
}

int feature_near(const struct terrain *terrain, struct point point, bit_set kinds, length within,
                 struct point *nearest)
{
    int found = feature_at(terrain, point, kinds);
    int64_t least = found == NONE ? (int64_t)within * within + 1 : 0;

    *nearest = point;
    for (int feature = 0; feature < terrain->count; feature++) {
        const struct feature *it = &terrain->features[feature];

        for (int i = 0; (BIT(it->kind) & kinds) && !it->gone && i < side_count(it); i++) {
            const struct point on =
                nearest_on(corner(terrain, it, i), corner(terrain, it, i + 1), point);

            if (distance_squared(on, point) < least) {
                least = distance_squared(on, point);
                found = feature;
                *nearest = on;
            }
        }
    }
    return found;
}
