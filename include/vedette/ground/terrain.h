/* Terrain features as shapes, and what lies where. */
#pragma once

#include "vedette/base/geometry.h"
#include "vedette/rules/terrain.h"

enum { NARROWEST_LINE = INCH / 4 };

#define WATER (BIT(TERRAIN_STREAM) | BIT(TERRAIN_RIVER) | BIT(TERRAIN_LAKE))
#define FENCES \
    (HEDGES | BIT(TERRAIN_LOW_WALL) | BIT(TERRAIN_HIGH_WALL) | BIT(TERRAIN_CHEVAL_DE_FRISE))

/* An area with its corners, or a line through them. */
struct feature {
    enum terrain_kind kind;
    const char *name; /* or "" */
    bool is_line;
    length width;
    int first_corner, corner_count;
    struct point low, high; /* a box round all of it */
    int damage;
    bool copied; /* from the player's table, so that he need not lay it out */
    bool gone;   /* a bridge that is down */
};

/* Borrows its lists. */
struct terrain {
    const struct rules *rules;
    const struct feature *features;
    int count;
    const struct point *corners;
    int scale;                  /* of the lengths in the rules */
    struct ground_cache *cache; /* or NULL */
};

/* "rise" and "stone bridge", where a scenario has `bump` and `stone-bridge`. */
const char *terrain_name(enum terrain_kind kind);

/* Its own name, or else "the wood". */
const char *feature_name(const struct feature *feature);

/* Sets the box from the corners. */
void feature_enclose(struct feature *feature, const struct point *corners);

/* A point that is on it, or for an area as near its middle as can be told. */
struct point feature_middle(const struct terrain *terrain, int feature);

bool feature_covers(const struct terrain *terrain, int feature, struct point point);
bool feature_meets(const struct terrain *terrain, int feature, struct point from, struct point to);

/* The first feature of those kinds, from `start` on, that the way meets; or NONE. */
int next_feature_met(const struct terrain *terrain, int start, bit_set kinds, struct point from,
                     struct point to);
bool terrain_meets(const struct terrain *terrain, bit_set kinds, struct point from,
                   struct point to);
/* Quicker, for it goes by boxes: false only if none lies in the box that has those corners. */
bool terrain_may_meet(const struct terrain *terrain, bit_set kinds, struct point from,
                      struct point to);

enum { MOST_NEARBY = 16, NEARBY = NARROWEST_LINE + INCH / 16 };

/*
 * These two copy some features into `kept`, and cut each line down to the part by the way, so that
 * stepping along it is quick. If there are too many, they give the whole terrain. The first keeps
 * those of some kinds that the way meets, and the second all that matter within NEARBY of it.
 */
struct terrain terrain_met(const struct terrain *terrain, bit_set kinds, struct point from,
                           struct point to, struct feature kept[MOST_NEARBY]);
struct terrain terrain_nearby(const struct terrain *terrain, struct point from, struct point to,
                              struct feature kept[MOST_NEARBY]);

/* The same for every way that stays within reach of a point. It cuts no line down. */
struct terrain terrain_around(const struct terrain *terrain, struct point middle, length reach,
                              struct feature kept[MOST_NEARBY]);

/* A place where the way crosses a line's middle or an area's side. False if there is none. */
bool feature_crossing(const struct terrain *terrain, int feature, struct point from,
                      struct point to, struct point *at);

/* Of kinds that lie together: a bridge hides the water under it, and a road or a gap a wall. */
bit_set uncovered_kinds(bit_set kinds);

/* Sets of kinds have a BIT for each. */
bit_set terrain_at(const struct terrain *terrain, struct point point);

/* The last feature of those kinds that covers the point, or NONE. */
int feature_at(const struct terrain *terrain, struct point point, bit_set kinds);

/* The feature of those kinds that comes nearest to the point, within a distance, or NONE. */
int feature_near(const struct terrain *terrain, struct point point, bit_set kinds, length within,
                 struct point *nearest);

/* As it would be with 15mm figures, and the bases that it holds. */
struct garrison_facts building_size(const struct terrain *terrain, const struct feature *building);
int building_capacity(const struct terrain *terrain, const struct feature *building);
/* The bases that the building at a point holds, or 0 if there is none. */
int garrison_of(const struct terrain *terrain, struct point point);
/* The first of a set of kinds, which must not be empty. */
static inline enum terrain_kind first_kind(bit_set kinds)
{
    return (enum terrain_kind)__builtin_ctzll(kinds);
}
