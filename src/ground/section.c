/* Floating point only finds where to look, with room to spare, so it can change no result. */
#include "vedette/ground/section.h"

#include <string.h>

/* More than rounding can move a point of the course, and the nearest point of a side. */
static const double ROUNDING = 3;

/* Distances along the course. It is empty if `to` is less than `from`. */
struct interval {
    double from, to;
};

/* A quantity that changes evenly along the course. */
struct slope {
    double start, rate;
};

/* The part of the interval in which the quantity lies between those limits. */
static struct interval where_between(struct interval interval, struct slope slope, double least,
                                     double most)
{
    if (slope.rate == 0)
        return slope.start >= least && slope.start <= most ? interval : (struct interval){1, 0};

    const double first = (least - slope.start) / slope.rate;
    const double second = (most - slope.start) / slope.rate;
    return (struct interval){MAX(interval.from, MIN(first, second)),
                             MIN(interval.to, MAX(first, second))};
}

/* Those that it touches become one with it, and so does a neighbour if there is no more room. */
static void add_boundary(struct section *section, double from, double to)
{
    struct stretch *all = section->boundaries;
    struct stretch added = {(length)from, (length)to + 1};
    int first = 0;

    while (first < section->count && all[first].to < added.from)
        first++;

    int after = first;
    while (after < section->count && all[after].from <= added.to)
        after++;
    if (after == first && section->count == MOST_BOUNDARIES) {
        first = MAX(first - 1, 0);
        after = first + 1;
    }
    if (after > first)
        added =
            (struct stretch){MIN(added.from, all[first].from), MAX(added.to, all[after - 1].to)};
    if (after < section->count)
        memmove(all + first + 1, all + after, (size_t)(section->count - after) * sizeof *all);
    all[first] = added;
    section->count += first + 1 - after;
}

/* An area's side has no reach. A line has a boundary where it is entered, and one where it is left.
 */
static void add_side(struct section *section, struct interval whole, struct point start,
                     struct point end, length reach)
{
    const struct course *course = &section->course;
    const double size = sqrt((double)distance_squared(start, end));
    const double east = size > 0 ? (end.x - start.x) / size : 1;
    const double north = size > 0 ? (end.y - start.y) / size : 0;
    const double x = course->from.x - start.x;
    const double y = course->from.y - start.y;
    const double x_rate = (double)(course->toward.x - course->from.x) / MAX(course->span, 1);
    const double y_rate = (double)(course->toward.y - course->from.y) / MAX(course->span, 1);
    const struct slope aside = {x * north - y * east, x_rate * north - y_rate * east};
    const struct slope along = {x * east + y * north, x_rate * east + y_rate * north};
    const double outer = reach + ROUNDING;
    const struct interval near =
        where_between(where_between(whole, aside, -outer, outer), along, -outer, size + outer);

    if (near.to < near.from)
        return;

    const double inner = reach - ROUNDING;
    const struct interval within =
        inner > 0 ? where_between(where_between(near, aside, -inner, inner), along, 0, size)
                  : (struct interval){1, 0};
    if (within.to < within.from) {
        add_boundary(section, near.from, near.to);
        return;
    }
    if (within.from > whole.from)
        add_boundary(section, near.from, within.from);
    if (within.to < whole.to)
        add_boundary(section, within.to, near.to);
}

/* Positive to the left of the course, in lengths times its span. */
static int64_t left_of(const struct course *course, struct point point)
{
    return (int64_t)(course->toward.x - course->from.x) * (point.y - course->from.y) -
           (int64_t)(course->toward.y - course->from.y) * (point.x - course->from.x);
}

static void add_feature(struct section *section, struct interval whole, const struct feature *it)
{
    const struct point *corners = section->terrain->corners + it->first_corner;
    const length reach = it->is_line ? it->width / 2 : 0;
    const int64_t clear = (reach + (int64_t)ROUNDING) * (section->course.span + 1);
    struct point last = corners[it->is_line ? 0 : it->corner_count - 1];
    int64_t before = left_of(&section->course, last);

    for (int i = it->is_line; i < it->corner_count; last = corners[i++]) {
        const int64_t side = left_of(&section->course, corners[i]);

        if (MIN(before, side) <= clear && MAX(before, side) >= -clear)
            add_side(section, whole, last, corners[i], reach);
        before = side;
    }
}

void section_begin(struct section *section, const struct terrain *terrain, struct course course,
                   length furthest)
{
    const struct point end = point_along(&course, furthest);

    section->terrain = terrain;
    section->course = course;
    section->count = 0;
    section->known = 0;
    for (int i = 0; i < terrain->count; i++)
        add_feature(section, (struct interval){0, furthest}, &terrain->features[i]);

    /* The table's west and south edges cut features off, where they have no side. */
    if (MIN(MIN(course.from.x, course.from.y), MIN(end.x, end.y)) < 0)
        add_boundary(section, 0, furthest);
    section->boundaries[section->count] = (struct stretch){INT32_MAX, INT32_MAX};
}

/* The one that the distance is in, or else the next. */
static int boundary_at(const struct section *section, length distance)
{
    int nth = 0;

    while (section->boundaries[nth].to < distance)
        nth++;
    return nth;
}

bit_set section_at(struct section *section, length distance)
{
    const int nth = boundary_at(section, distance);
    const bool even = distance < section->boundaries[nth].from;

    if (even && (section->known & BIT(nth)))
        return section->kinds[nth];

    const bit_set kinds = terrain_at(section->terrain, point_along(&section->course, distance));
    if (even) {
        section->kinds[nth] = kinds;
        section->known |= BIT(nth);
    }
    return kinds;
}

length section_even_for(const struct section *section, length distance)
{
    return MAX(section->boundaries[boundary_at(section, distance)].from - 1 - distance, 0);
}
