/*
 * Choosing one measurement for a move. Each candidate costs the distance by which it would miss the
 * token, and something more for being awkward to follow. The cheapest is taken.
 */
#include "report/checklist/move_search.h"
#include "vedette/ground/along_line.h"

#include <stdlib.h>

enum {
    LONGEST_STOP = 14 * INCH,
    SKETCH_ERROR = 3 * INCH, /* of a piece of terrain */
    TOKEN_ERROR = 2 * INCH,
    HAND_ERROR = INCH / 4, /* of anything that a player has put down */
    FAIR_MISS = INCH,      /* beyond this, nearness counts for much more than ease */
    MOST_PAIRED = 12,
};

static length cost_of(const struct move_search *search, struct point end)
{
    const length miss = distance_between(end, search->goal);

    return miss + 2 * MAX(miss - FAIR_MISS, 0);
}

/* No one stands figures there, and it cannot be known where he would put them instead. */
static bool is_in_deep_water(const struct move_search *search, struct point at)
{
    const struct terrain *terrain = &search->list->terrain;

    return terrain_at(terrain, at) & WATER & kinds_closed_to(terrain->rules, TROOPS_LIGHT);
}

static void consider(struct move_search *search, struct instruction move, struct point end,
                     int facing, length awkwardness)
{
    struct token ends = search->figures->stands;

    if (cost_of(search, end) + awkwardness >= search->least)
        return;
    ends.at = end;
    keep_clear_of_enemies(search->list, &ends);

    const length cost = cost_of(search, ends.at) + awkwardness + distance_between(end, ends.at);
    if (cost >= search->least || (move.kind != MOVE_CONTACT && is_in_deep_water(search, ends.at)))
        return;
    if (move.kind != MOVE_AWAY && !search->list->change.put_back)
        ends.facing = facing;
    search->least = cost;
    search->best = (struct chosen_move){move, ends};
}

static length on_tape(const struct move_search *search, length distance)
{
    return length_on_tape(distance, search->list->measure);
}

/* A forced move keeps the distance that the rules gave and the log tells. */
static length distance_to_tell(const struct move_search *search, length along)
{
    return on_tape(search, search->forced > 0 && along > 0 ? search->forced : along);
}

/* Sketched terrain may lie some way off, and near the enemy it is the tokens that matter. */
static length terrain_doubt(const struct move_search *search)
{
    return search->list->estimate && search->enemy_gap < NEAR_THE_ENEMY ? INCH * 3 / 2 : 0;
}

static length awkwardness_of(const struct move_search *search, const struct sighted *it,
                             length range, bool away)
{
    const enum reference_kind kind = it->reference.kind;
    const bool fixed = kind == REFERENCE_EDGE || kind == REFERENCE_CORNER;
    const length doubt = !search->list->estimate || fixed ? 0
                         : it->figures                    ? TOKEN_ERROR
                                                          : SKETCH_ERROR;
    length cost = (length)((int64_t)search->span * (it->breadth + HAND_ERROR + doubt / 2) / range);

    if (kind == REFERENCE_EDGE)
        cost += INCH / 3;
    else if (kind == REFERENCE_CORNER)
        cost += away ? INCH * 3 / 2 : INCH * 2 / 3;
    else if (it->figures && it->figures == search->opponent)
        cost += range / 60 - (away && search->figures->forced != FORCED_STAND ? INCH : INCH / 3);
    else if (is_enemy(search->figures, it->figures))
        cost += range / 60 + INCH / 4;
    else
        cost += range / 60 + (it->figures ? INCH / 2 : INCH / 6) + (away ? INCH / 2 : 0);
    return cost + (it->figures ? 0 : terrain_doubt(search) / (fixed ? 2 : 1));
}

/*
 * On a sketched table, measuring what is left takes out the errors of earlier moves. One that fell
 * short is given a distance, so that it goes no further than it may.
 */
static bool measures_what_is_left(const struct move_search *search, const struct sighted *it,
                                  length left)
{
    if (it->figures)
        return search->list->estimate && is_enemy(search->figures, it->figures) &&
               it->figures->settled && left > 0 && left <= LONGEST_STOP &&
               !search->figures->fell_short;
    return it->reference.kind == REFERENCE_LANDMARK && abs(left) <= INCH / 2;
}

/* How far along a course the goal lies, which is less than 0 if it lies behind. */
static length distance_along(const struct course *course, struct point goal)
{
    const struct point from = course->from;

    return (length)(((int64_t)(goal.x - from.x) * (course->toward.x - from.x) +
                     (int64_t)(goal.y - from.y) * (course->toward.y - from.y)) /
                    MAX(course->span, 1));
}

static void try_straight(struct move_search *search, const struct sighted *it)
{
    const struct point from = search->from;
    const struct course course = course_between(from, it->at);

    if (course.span < INCH)
        return;

    const length along = distance_along(&course, search->goal);
    const bool away = along < 0;
    struct instruction move = {.kind = away ? MOVE_AWAY : MOVE_TOWARD,
                               .by = it->reference,
                               .distance = distance_to_tell(search, abs(along))};
    length awkwardness = awkwardness_of(search, it, course.span, away);
    length forward = away ? -move.distance : move.distance;

    if (move.distance == 0 || (away && it->reference.kind == REFERENCE_EDGE))
        return;
    if (!away && search->forced == 0 && measures_what_is_left(search, it, course.span - along)) {
        move.kind = MOVE_UNTIL;
        move.short_by = it->figures ? on_tape(search, course.span - along) : 0;
        forward = course.span - move.short_by;
        awkwardness = it->figures ? -INCH / 2 : terrain_doubt(search);
    } else if (along > course.span) {
        awkwardness += INCH / 2;
    }

    const struct point end = point_along(&course, forward);
    if (cost_of(search, end) + awkwardness < search->least)
        consider(search, move, end, bearing_to(from, it->at), awkwardness);
}

static void try_between(struct move_search *search, const struct sighted *first,
                        const struct sighted *second)
{
    const struct point middle = {(first->at.x + second->at.x) / 2,
                                 (first->at.y + second->at.y) / 2};
    const struct course course = course_between(search->from, middle);
    const length distance = distance_to_tell(search, MAX(distance_along(&course, search->goal), 0));

    if (course.span >= INCH && distance > 0)
        consider(search,
                 (struct instruction){.kind = MOVE_BETWEEN,
                                      .by = first->reference,
                                      .other = second->reference,
                                      .distance = distance},
                 point_along(&course, distance), bearing_to(search->from, middle),
                 INCH * 3 / 2 + distance_between(first->at, second->at) / 40 +
                     (first->figures && second->figures ? 0 : terrain_doubt(search)));
}

/* When nothing stands near enough to the line of the move, two things on either side of it may. */
static void try_pairs(struct move_search *search)
{
    struct reference_search references =
        references_for(search->list, search->figures, FURTHEST_TOKEN);
    const struct course course = course_between(search->from, search->goal);
    struct sighted ahead[MOST_PAIRED];
    int found = 0;

    while (found < MOST_PAIRED && next_reference(&references, &ahead[found])) {
        const struct sighted *it = &ahead[found];

        found += it->reference.kind != REFERENCE_EDGE &&
                 distance_along(&course, it->at) > distance_between(search->from, it->at) / 2;
    }
    for (int first = 0; first < found; first++)
        for (int second = first + 1; second < found; second++)
            try_between(search, &ahead[first], &ahead[second]);
}

static bool is_beside(const struct feature *feature, struct point at)
{
    return !feature->gone && at.x >= feature->low.x - INCH && at.x <= feature->high.x + INCH &&
           at.y >= feature->low.y - INCH && at.y <= feature->high.y + INCH;
}

static void try_near_edge(struct move_search *search, int feature)
{
    const struct point end = nearest_point_of(&search->list->terrain, feature, search->from);
    const length distance = on_tape(search, distance_between(search->from, end));

    if (distance >= INCH && distance_between(end, search->goal) <= INCH)
        consider(search,
                 (struct instruction){.kind = MOVE_UP_TO,
                                      .by = {REFERENCE_FEATURE, feature, NULL},
                                      .distance = distance},
                 end, bearing_to(search->from, end), terrain_doubt(search));
}

/* The next landmark that the road passes, or else the way that it sets off. */
static struct reference road_leads_to(const struct move_search *search, int road, length start,
                                      int sign, struct point end)
{
    const struct checklist *list = search->list;
    struct reference found = {REFERENCE_COMPASS, (int)compass_of(bearing_to(search->from, end)),
                              NULL};
    length least = LONGEST_LENGTH;

    EACH(i, list->after->landmarks) {
        const struct point at = list->after->landmarks.at[i].at;
        const length along = distance_along_line(&list->terrain, road, at);
        const length ahead = (along - start) * sign;

        if (ahead >= search->span && ahead < least &&
            distance_between(at, point_along_line(&list->terrain, road, along)) <= 2 * INCH) {
            least = ahead;
            found = (struct reference){REFERENCE_LANDMARK, i, NULL};
        }
    }
    return found;
}

static void try_road(struct move_search *search, int road)
{
    const struct terrain *terrain = &search->list->terrain;
    const length start = distance_along_line(terrain, road, search->from);
    const length along = distance_along_line(terrain, road, search->goal) - start;
    const int sign = along < 0 ? -1 : 1;
    const length distance = on_tape(search, abs(along));
    const struct point end = point_along_line(terrain, road, start + sign * distance);
    const struct point behind = point_along_line(terrain, road, start + sign * (distance - INCH));

    if (distance >= SMALL_MOVE && distance_between(end, search->goal) <= INCH &&
        distance_between(search->from, point_along_line(terrain, road, start)) <= INCH)
        consider(search,
                 (struct instruction){.kind = MOVE_ALONG,
                                      .by = road_leads_to(search, road, start, sign, end),
                                      .distance = distance,
                                      .road = road,
                                      .reversed = sign < 0},
                 end, bearing_to(behind, end), terrain_doubt(search) - INCH / 4);
}

void try_measurements(struct move_search *search)
{
    const struct checklist *list = search->list;
    struct reference_search references = references_for(list, search->figures, FURTHEST_TOKEN);
    struct sighted sighted;

    while (next_reference(&references, &sighted))
        try_straight(search, &sighted);
    for (int i = 0; i < list->terrain.count && search->forced == 0; i++) {
        const struct feature *it = &list->terrain.features[i];

        if (!is_beside(it, search->goal) || it->kind == TERRAIN_OPEN)
            continue;
        if (it->is_line && (it->kind == TERRAIN_ROAD || it->kind == TERRAIN_SUNKEN_ROAD))
            try_road(search, i);
        else
            try_near_edge(search, i);
    }
    if (distance_between(search->best.ends.at, search->goal) > FAIR_MISS)
        try_pairs(search);
}

static void try_angle(struct move_search *search, const struct figures *enemy, int angle,
                      bool direct)
{
    const struct rules *rules = search->list->after->rules;
    const struct token *stands = &enemy->stands;
    const int bearing = bearing_normal(stands->facing + angle);
    const struct point end =
        point_on_bearing(stands->at, bearing, stands->radius + search->figures->stands.radius);

    if (face_toward(rules, stands, end) == face_toward(rules, &enemy->is->token, search->goal))
        consider(
            search,
            (struct instruction){.kind = MOVE_CONTACT,
                                 .by = {REFERENCE_TOKEN, enemy->is->event_id, NULL},
                                 .distance = on_tape(search, distance_between(search->from, end)),
                                 .angle = bearing_normal(angle),
                                 .direct = direct},
            end, bearing_normal(bearing + ABOUT_TURN), direct ? 0 : INCH / 2);
}

/* Straight in, or else at the middle or an end of the face that the token touches. */
void try_contact(struct move_search *search, const struct figures *enemy)
{
    const int front = search->list->after->rules->front_arc;
    const int rear = search->list->after->rules->rear_arc;
    const int angles[] = {0,
                          front * 2 / 3,
                          (5 * front + rear) / 6,
                          (front + rear) / 2,
                          (front + 5 * rear) / 6,
                          (ABOUT_TURN + 2 * rear) / 3,
                          ABOUT_TURN};

    try_angle(search, enemy, bearing_to(enemy->stands.at, search->from) - enemy->stands.facing,
              true);
    for (int i = 0; i < COUNT(angles); i++) {
        try_angle(search, enemy, angles[i], false);
        try_angle(search, enemy, -angles[i], false);
    }
}
