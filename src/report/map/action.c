/* Where on the table the map should look. */
#include "vedette/report/map.h"

#include <stdlib.h>

enum { CLOSE_QUARTERS = 16 * INCH };

static bool is_on_table(const struct view *view, int division)
{
    return division != NONE && view->divisions.at[division].token.on_table;
}

static struct map_action between(const struct view *view, int division, int other, bool asked)
{
    const struct point from = view->divisions.at[division].token.at;
    const struct point to = is_on_table(view, other) ? view->divisions.at[other].token.at : from;
    const bool close =
        is_on_table(view, other) &&
        distance_between(from, to) <= CLOSE_QUARTERS * battle_info_scale(view->rules, &view->info);

    return (struct map_action){division, asked, close, {(from.x + to.x) / 2, (from.y + to.y) / 2}};
}

/* The home division that is nearest to an enemy. */
static struct map_action closest_pair(const struct view *view)
{
    const struct seen_division *divisions = view->divisions.at;
    struct map_action action = {NONE, false, false, {view->info.size.x / 2, view->info.size.y / 2}};
    int64_t least = INT64_MAX;

    EACH(i, view->divisions) {
        if (divisions[i].side != view->home_side || !divisions[i].token.on_table)
            continue;
        EACH(j, view->divisions) {
            const int64_t apart = distance_squared(divisions[i].token.at, divisions[j].token.at);

            if (divisions[j].side != view->home_side && divisions[j].token.on_table &&
                apart < least) {
                least = apart;
                action = between(view, i, j, false);
            }
        }
    }
    return action;
}

/* The shot that is nearest to the middle of them all, so that the map shows as many as it can. */
static struct map_action middle_of_shots(const struct view *view)
{
    struct map_action action = {.division = NONE};
    int64_t least = INT64_MAX;
    int64_t east = 0;
    int64_t north = 0;
    int count = 0;

    for (int round = 0; round < 2; round++)
        EACH(i, view->shots) {
            const struct shot *shot = &view->shots.at[i];

            if (shot->done || !is_on_table(view, shot->division))
                continue;

            const struct map_action it = between(view, shot->division, shot->target, true);
            if (round == 0) {
                east += it.middle.x;
                north += it.middle.y;
                count++;
                continue;
            }

            const struct point mean = {(length)(east / MAX(count, 1)),
                                       (length)(north / MAX(count, 1))};
            if (distance_squared(it.middle, mean) < least) {
                least = distance_squared(it.middle, mean);
                action = it;
            }
        }
    return action;
}

struct map_action map_action_of(const struct view *view)
{
    EACH(i, view->combatants)
        if (is_on_table(view, view->combatants.at[i].division))
            return between(view, view->combatants.at[i].division, view->combatants.at[i].target,
                           true);
    if (is_on_table(view, view->question.division))
        return between(view, view->question.division, view->question.other, true);

    const struct map_action shots = middle_of_shots(view);
    return shots.division != NONE ? shots : closest_pair(view);
}

/* The very edge does not count, for a counter there has no room for its name. */
static bool is_well_inside(struct point centre, struct point span, struct point at)
{
    return abs(at.x - centre.x) <= span.x * 9 / 20 && abs(at.y - centre.y) <= span.y * 2 / 5;
}

/* Figures count for more than blinds. */
static int worth_of_looking(const struct view *view, struct point centre, struct point span)
{
    int worth = 0;

    EACH(i, view->divisions) {
        const struct seen_division *it = &view->divisions.at[i];

        if (it->token.on_table && is_well_inside(centre, span, it->token.at))
            worth += it->blind ? 1 : 2;
    }
    return worth;
}

struct point map_centre_for(const struct view *view, const struct map_frame *frame,
                            struct point point)
{
    enum { STEPS = 4, STEPS_A_SPAN = 14 };
    struct point best = point;
    int most = NONE;

    /* Of places that show as much, the nearest wins. */
    for (int east = -STEPS; east <= STEPS; east++)
        for (int north = -STEPS; north <= STEPS; north++) {
            const struct point centre = {point.x + east * frame->span.x / STEPS_A_SPAN,
                                         point.y + north * frame->span.y / STEPS_A_SPAN};
            const int worth = (worth_of_looking(view, centre, frame->span) + 1) * (2 * STEPS + 1) -
                              abs(east) - abs(north);

            if (worth > most) {
                most = worth;
                best = centre;
            }
        }
    return best;
}
