/* Looks for room along a course. Most places on it are taken by the same token as the last. */
#pragma once

#include "vedette/ground/ground.h"

struct room_search {
    const struct ground *ground;
    int mover;
    struct course course;
    double taken_from, taken_to; /* distances between which that token is sure to be in the way */
};

static inline struct room_search room_along(const struct ground *ground, int mover,
                                            struct point from, struct point toward)
{
    return (struct room_search){ground, mover, course_between(from, toward), 0, NONE};
}

/* False says nothing, and then the place has to be tried. */
static inline bool room_is_surely_taken(const struct room_search *search, length distance)
{
    return distance >= search->taken_from && distance <= search->taken_to;
}

/* Whether the mover would overlap another token there. */
bool room_is_taken(struct room_search *search, struct point at);
