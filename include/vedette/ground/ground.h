/* The tracked table: tokens as circles, the gaps between them, and where a move ends. */
#pragma once

#include "vedette/ground/pathfinding.h"
#include "vedette/ground/zone.h"

#include <stdlib.h>

struct token {
    bool on_table;
    int side;
    struct point at;
    int facing;
    length radius;
};

/* Borrows its tokens and its terrain. */
struct ground {
    struct point size;
    const struct token *tokens;
    int token_count;
    struct terrain terrain;
};

/* Half a millimetre absorbs the rounding of a move that ends in contact. */
enum { TOUCH = 5 };

/* Between the two circles: 0 when they touch or overlap. */
static inline length gap_between(const struct token *a, const struct token *b)
{
    const length gap = distance_between(a->at, b->at) - a->radius - b->radius;

    return gap <= TOUCH ? 0 : gap;
}

/* True only if the gap is more than that, which for most pairs can be told without a root. */
static inline bool plainly_further(const struct token *a, const struct token *b, length gap)
{
    const int64_t apart = (int64_t)MAX(gap, TOUCH) + a->radius + b->radius + 1;

    return distance_squared(a->at, b->at) >= apart * apart;
}

/* How far along the course a circle is first met, or NONE. Leaving a circle is always allowed. */
static inline length meets_circle(const struct course *course, struct point centre, int64_t radius)
{
    const int64_t east = course->toward.x - course->from.x;
    const int64_t north = course->toward.y - course->from.y;
    const int64_t to_east = centre.x - course->from.x;
    const int64_t to_north = centre.y - course->from.y;
    const int64_t dot = to_east * east + to_north * north;
    const int64_t cross = llabs(to_east * north - to_north * east);

    if (cross >= (radius - TOUCH) * course->span || dot < course->span || course->span == 0)
        return NONE;

    const int64_t aside = cross / course->span;
    return (length)MAX(dot / course->span - whole_root(radius * radius - aside * aside), 0);
}

/* Degrees between a token's facing and the way to a point, from 0 to 180. */
int angle_off_front(const struct token *token, struct point to);

/* The side of the token that a point is on. */
enum face face_toward(const struct rules *rules, const struct token *token, struct point to);
enum face face_on_bearing(const struct rules *rules, const struct token *token, int bearing);

/* Whether the mover, if it were there, would overlap the other token. */
static inline bool ground_overlaps(const struct ground *ground, int mover, struct point at,
                                   int other)
{
    const int64_t apart = ground->tokens[other].radius + ground->tokens[mover].radius - TOUCH;

    return distance_squared(at, ground->tokens[other].at) < apart * apart;
}

/* The first token on the table that it would overlap there, or NONE. */
int ground_taker(const struct ground *ground, int mover, struct point at);

/* Whether the mover would overlap no other token there. */
bool ground_is_free(const struct ground *ground, int mover, struct point at);

struct movement {
    struct point goal;
    length allowance;
    length standoff; /* the least gap to keep from any enemy */
    int veer;        /* degrees it may turn aside rather than stop on a friend */
    struct walker walker;
    length detour;    /* how much further it will go to get round closed ground, rather than stop */
    bool forced;      /* goes on through friends to a free place */
    bool stops_short; /* a forced move stops before friends instead */
};

struct journey {
    struct point end;
    bool reached;      /* the goal, or as near as friends allow */
    bool at_edge;      /* stopped by the table's edge */
    bool held_up;      /* friends let it get nowhere */
    bit_set barred_by; /* the closed kinds of terrain that stopped it */
    length spent;
    bit_set entered; /* kinds of terrain */
    int first_heading, heading;
    int enemy; /* the token that stopped it, or NONE */
};

struct journey ground_travel(const struct ground *ground, int mover,
                             const struct movement *movement);

/*
 * The place nearest to `wanted` where the token overlaps no other and is on no `closed` kind of
 * ground, for choice to one side of that facing rather than ahead of it. The zone may be NULL.
 * False if there is no such place.
 */
bool ground_free_place(const struct ground *ground, int mover, bit_set closed,
                       const struct zone *zone, struct point wanted, int facing,
                       struct point *place);

static inline struct point ground_clamp(struct point size, struct point point)
{
    return (struct point){CLAMP(point.x, 0, size.x), CLAMP(point.y, 0, size.y)};
}

static inline bool ground_contains(struct point size, struct point point)
{
    return same_point(point, ground_clamp(size, point));
}
