#include "ground/room_search.h"

/* More than rounding can move a point of the course. */
enum { ROUNDING = 2 };

/* The course enters the circle and leaves it at the two roots of a quadratic. */
static void note_taker(struct room_search *search, const struct token *taker)
{
    const struct course *course = &search->course;
    const double apart =
        taker->radius + search->ground->tokens[search->mover].radius - TOUCH - ROUNDING;
    const double east = (double)(course->toward.x - course->from.x) / course->span;
    const double north = (double)(course->toward.y - course->from.y) / course->span;
    const double stretch = east * east + north * north; /* the span is rounded down */
    const double abreast =
        ((taker->at.x - course->from.x) * east + (taker->at.y - course->from.y) * north) / stretch;
    const double half_squared =
        abreast * abreast +
        (apart * apart - (double)distance_squared(course->from, taker->at)) / stretch;

    if (half_squared > 0) {
        search->taken_from = abreast - sqrt(half_squared);
        search->taken_to = abreast + sqrt(half_squared);
    }
}

bool room_is_taken(struct room_search *search, struct point at)
{
    const int taker = ground_taker(search->ground, search->mover, at);

    if (taker != NONE && search->course.span > 0)
        note_taker(search, &search->ground->tokens[taker]);
    return taker != NONE;
}
