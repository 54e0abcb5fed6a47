/* Choosing what a division is to face. A candidate costs the degrees by which it would miss. */
#include "report/checklist/parts.h"

#include <stdlib.h>

enum {
    NOTICEABLE_TURN = 23, /* a point of the compass is never further out */
    TURN_IN_CONTACT = 12, /* an enemy is placed by its faces, so they must be truer */
    LEAST_TURN = 10,
    COMPASS_COST = 8,
    SKETCHED_COMPASS_COST = 16,
    LANDMARK_COST = 5,
    SKETCHED_LANDMARK_COST = 15,
    RANGE_A_DEGREE = 3 * INCH,
};

struct facing {
    struct reference reference;
    int bearing;
};

/* Figures that have just been put down face no way in particular, unless they have then moved. */
static bool has_a_facing(const struct checklist *list, const struct figures *figures)
{
    const enum move_kind kind = list->task.move.kind;

    return kind != MOVE_PUT && (!figures->was->blind ||
                                (kind != MOVE_NONE && kind != MOVE_AWAY && !list->change.put_back));
}

static struct facing best_facing(const struct checklist *list, const struct figures *figures,
                                 int most_miss)
{
    const int wanted = figures->is->token.facing;
    const int compass = (int)compass_of(wanted);
    const int landmark_cost = list->estimate ? SKETCHED_LANDMARK_COST : LANDMARK_COST;
    struct facing best = {{REFERENCE_COMPASS, compass, NULL},
                          compass * FULL_CIRCLE / COMPASS_POINTS};
    int least = abs(turn_between(best.bearing, wanted)) +
                (list->estimate ? SKETCHED_COMPASS_COST : COMPASS_COST);
    struct reference_search references = references_for(list, figures, NEAR_THE_ENEMY);
    struct sighted it;

    while (next_reference(&references, &it)) {
        if (!(is_enemy(figures, it.figures) || it.reference.kind == REFERENCE_LANDMARK))
            continue;

        const length range = distance_between(figures->stands.at, it.at);
        if (range < 2 * INCH || range > NEAR_THE_ENEMY)
            continue;

        const int bearing = bearing_to(figures->stands.at, it.at);
        const int miss = abs(turn_between(bearing, wanted));
        const int cost = miss + range / RANGE_A_DEGREE + (it.figures ? 0 : landmark_cost);
        if (cost < least && miss <= most_miss) {
            least = cost;
            best = (struct facing){it.reference, bearing};
        }
    }
    return best;
}

struct reference choose_facing(const struct checklist *list, struct figures *figures)
{
    const int wanted = figures->is->token.facing;
    const int miss = has_a_facing(list, figures) ? abs(turn_between(figures->stands.facing, wanted))
                                                 : FULL_CIRCLE;

    if (miss <= TURN_IN_CONTACT)
        return (struct reference){0};

    const int most_miss = !list->estimate && is_about_to_be_touched(list, figures)
                              ? TURN_IN_CONTACT
                              : NOTICEABLE_TURN;
    if (miss <= most_miss)
        return (struct reference){0};

    const struct facing best = best_facing(list, figures, most_miss);
    if (miss <= NOTICEABLE_TURN && miss - abs(turn_between(best.bearing, wanted)) < LEAST_TURN)
        return (struct reference){0};
    figures->stands.facing = best.bearing;
    return best.reference;
}
