#include "vedette/ground/ground.h"

#include <stdlib.h>

enum { RING_STEP = 15 };

int angle_off_front(const struct token *token, struct point to)
{
    return abs(turn_between(token->facing, bearing_to(token->at, to)));
}

int ground_taker(const struct ground *ground, int mover, struct point at)
{
    for (int i = 0; i < ground->token_count; i++)
        if (ground_overlaps(ground, mover, at, i) && i != mover && ground->tokens[i].on_table)
            return i;
    return NONE;
}

bool ground_is_free(const struct ground *ground, int mover, struct point at)
{
    return ground_taker(ground, mover, at) == NONE;
}

static bool is_fit_place(const struct ground *ground, int mover, bit_set closed,
                         const struct zone *zone, struct point place)
{
    return ground_contains(ground->size, place) && (!zone || zone_holds(zone, place)) &&
           ground_is_free(ground, mover, place) && !(terrain_at(&ground->terrain, place) & closed);
}

bool ground_free_place(const struct ground *ground, int mover, bit_set closed,
                       const struct zone *zone, struct point wanted, int facing,
                       struct point *place)
{
    const length step = MAX(ground->tokens[mover].radius / 3, INCH / 2);

    for (length ring = 0; ring <= ground->size.x + ground->size.y; ring += step)
        for (int i = 0; i < FULL_CIRCLE / RING_STEP; i++) {
            const int side = i % 2 ? -RIGHT_ANGLE : RIGHT_ANGLE;

            *place = point_on_bearing(wanted, facing + side + i / 2 * RING_STEP, ring);
            if (is_fit_place(ground, mover, closed, zone, *place))
                return true;
        }

    /* Far out the rings pass by many gaps, which a crowded zone cannot spare. */
    for (place->y = step; zone && place->y < ground->size.y; place->y += step)
        for (place->x = step; place->x < ground->size.x; place->x += step)
            if (is_fit_place(ground, mover, closed, zone, *place))
                return true;
    return false;
}

enum face face_toward(const struct rules *rules, const struct token *token, struct point to)
{
    return face_on_bearing(rules, token, bearing_to(token->at, to));
}

enum face face_on_bearing(const struct rules *rules, const struct token *token, int bearing)
{
    const int angle = abs(turn_between(token->facing, bearing));

    if (angle <= rules->front_arc)
        return FACE_FRONT;
    return angle > rules->rear_arc ? FACE_REAR : FACE_FLANK;
}
